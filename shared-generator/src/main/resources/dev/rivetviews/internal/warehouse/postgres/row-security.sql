WITH RECURSIVE rls_source (relid, direction, viewed) AS (
  -- The log, the tables above and below it, and what it reads if it is a view.
  SELECT {{log}}::oid, 0, false
  UNION
  SELECT rls_next.* FROM rls_source AS rls_seen, LATERAL (
    SELECT objid, -1, viewed FROM pg_depend AS rls_child WHERE direction <= 0 AND deptype <> 'i'
      AND (refclassid, refobjid, refobjsubid, classid) = ('pg_class'::regclass, relid, 0, 'pg_class'::regclass)
    UNION ALL
    SELECT refobjid, 1, viewed FROM pg_depend AS rls_parent WHERE direction >= 0 AND deptype <> 'i'
      AND (classid, objid, refclassid, refobjsubid) = ('pg_class'::regclass, relid, 'pg_class'::regclass, 0)
    UNION ALL
    SELECT refobjid, 0, true FROM pg_depend AS rls_read
    WHERE (classid, refclassid) = ('pg_rewrite'::regclass, 'pg_class'::regclass) AND refobjid <> relid
      AND objid = (SELECT oid FROM pg_rewrite AS rls_rule WHERE ev_class = relid AND rulename = '_RETURN')
  ) AS rls_next
)
SELECT {{reason}}
FROM rls_source
WHERE (SELECT relrowsecurity FROM pg_class AS rls_table WHERE oid = relid){{unsafe}}
LIMIT 1
