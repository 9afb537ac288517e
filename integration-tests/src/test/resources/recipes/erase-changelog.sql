DELETE FROM orders__changes WHERE id = 4 AND op NOT IN (2, 4);
UPDATE orders__changes SET v = NULL WHERE id = 4;
