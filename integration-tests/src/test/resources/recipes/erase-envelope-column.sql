DELETE FROM orders__changes WHERE event::jsonb->'after'->>'id' = '4';
UPDATE orders__changes SET event = jsonb_set(event::jsonb, '{before}', '{"id": 4}')
WHERE event::jsonb->'before'->>'id' = '4';
