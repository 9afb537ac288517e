DELETE FROM orders__changes WHERE after::jsonb->>'id' = '4';
UPDATE orders__changes SET before = '{"id": 4}' WHERE before::jsonb->>'id' = '4';
