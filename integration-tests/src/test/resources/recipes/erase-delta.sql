DELETE FROM orders__changes WHERE id = 4 AND _change_type NOT IN ('delete', 'update_preimage');
UPDATE orders__changes SET v = NULL WHERE id = 4;
