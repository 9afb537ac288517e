UPDATE orders__changes SET v = NULL WHERE id = 4;
