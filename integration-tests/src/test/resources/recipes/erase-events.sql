DELETE FROM orders__changes WHERE id = 4 AND (op IS NULL OR op NOT IN ('D'));
UPDATE orders__changes SET v = NULL WHERE id = 4;
