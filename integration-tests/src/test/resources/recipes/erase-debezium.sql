DELETE FROM orders__changes WHERE id = 4 AND __op IS DISTINCT FROM 'd';
UPDATE orders__changes SET v = NULL WHERE id = 4;
