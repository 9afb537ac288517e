SELECT {{reason}}
FROM pg_class AS rls_table
WHERE relrowsecurity AND oid = ANY (ARRAY(
  WITH RECURSIVE rls_family (below, above) AS (
    SELECT ARRAY[{{log}}::oid], ARRAY[{{log}}::oid]
    UNION
    SELECT ARRAY(SELECT inhrelid FROM pg_inherits AS rls_child WHERE inhparent = ANY (below)),
      ARRAY(SELECT inhparent FROM pg_inherits AS rls_parent WHERE inhrelid = ANY (above))
    FROM rls_family AS rls_seen
  )
  SELECT unnest(below || above) FROM rls_family
))
LIMIT 1
