SELECT * FROM (
WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log."op" AS text) AS __rivet_op,
    CAST(COALESCE(
      CASE
        WHEN ltrim(NULLIF(split_part(CAST(__rivet_log."file" AS text) COLLATE "C", '.', -1), ''), '0123456789') = ''
        THEN split_part(CAST(__rivet_log."file" AS text) COLLATE "C", '.', -1)
        ELSE NULLIF(substring(CAST(__rivet_log."file" AS text) COLLATE "C" FROM '[0-9]+$'), '')
      END,
      'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."file" AS text), '')
    ) AS BIGINT) AS __rivet_order,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."lsn" AS text), '') IS NULL
        OR (CAST(__rivet_log."lsn" AS text) COLLATE "C") ~ '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$'
      THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."lsn" AS text), '')
    END AS BIGINT) AS __rivet_order_2,
    UPPER(LPAD(substring(NULLIF(CAST(__rivet_log."lsn" AS text), '') COLLATE "C" FROM '^[^/]+'), 8, '0')
      || LPAD(substring(NULLIF(CAST(__rivet_log."lsn" AS text), '') COLLATE "C" FROM '[^/]+$'), 8, '0')) COLLATE "C" AS __rivet_order_3,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."mark" AS text), '') IS NULL
        OR (CAST(__rivet_log."mark" AS text) COLLATE "C") ~ '^:*[0-9A-Fa-f][0-9A-Fa-f:]*$'
      THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."mark" AS text), '')
    END AS BIGINT) AS __rivet_order_4,
    NULLIF(substring(UPPER(REPLACE(CAST(__rivet_log."mark" AS text) COLLATE "C", ':', '')) COLLATE "C" FROM '[1-9A-F][0-9A-F]*$|0$'), '') AS __rivet_value,
    (to_json(__rivet_log."meta") #>> '{}') AS __rivet_document
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value) AS __rivet_order_5,
    __rivet_log.__rivet_value COLLATE "C" AS __rivet_order_6,
    CAST(NULLIF(__rivet_log.__rivet_document, '') AS json) ->> 'seq' AS __rivet_field,
    CAST(NULLIF(__rivet_log.__rivet_document, '') AS json) ->> 'name' AS __rivet_field_2
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE
      WHEN (__rivet_log.__rivet_field COLLATE "C") ~ '^-?[0-9]+([.]0*)?$' THEN __rivet_log.__rivet_field
      ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field, '')
    END AS numeric(38,0)) AS __rivet_order_7,
    __rivet_log.__rivet_field_2 COLLATE "C" AS __rivet_order_8
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        __rivet_log.__rivet_order DESC NULLS LAST,
        __rivet_log.__rivet_order_2 DESC NULLS LAST,
        __rivet_log.__rivet_order_3 DESC NULLS LAST,
        __rivet_log.__rivet_order_4 DESC NULLS LAST,
        __rivet_log.__rivet_order_5 DESC NULLS LAST,
        __rivet_log.__rivet_order_6 DESC NULLS LAST,
        __rivet_log.__rivet_order_7 DESC NULLS LAST,
        __rivet_log.__rivet_order_8 DESC NULLS LAST,
        CASE
          WHEN __rivet_log.__rivet_op IS NULL OR __rivet_log.__rivet_op IN ('I', 'U', '') THEN 1
          WHEN __rivet_log.__rivet_op = 'D' THEN 0
          ELSE 2
        END DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_3 AS __rivet_log
)
SELECT
  /*
columns*/,
  CAST(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted"
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) <> -1
) AS __rivet_rows
WHERE (
  WITH RECURSIVE rls_source (relid, direction, viewed) AS (
    -- The log, the tables above and below it, and what it reads if it is a view.
    SELECT '"shop"."orders__changes"'::regclass::oid, 0, false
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
  SELECT 'rivet-views: ' || relid::regclass || ' has row security, which this view cannot apply. Let the policies of the log itself test only key columns and set security_invoker on the view, or add accept: [row-security] to show every reader what the view''s owner sees. Then deploy it again.'
  FROM rls_source
  WHERE (SELECT relrowsecurity FROM pg_class AS rls_table WHERE oid = relid)
  /* under security_invoker */ AND (
    SELECT bool_and(EXISTS (SELECT FROM pg_options_to_table(rls_view.reloptions) AS rls_option WHERE CASE option_name WHEN 'security_invoker' THEN option_value::boolean END)
      AND NOT viewed AND NOT (direction = 0 AND row_security_active(relid) AND EXISTS (
        SELECT FROM pg_policy AS rls_policy
        WHERE polrelid = relid AND polcmd IN ('r', '*') AND (strpos(polqual::text, ':varattno 0 ') > 0 OR EXISTS (
          SELECT FROM pg_depend AS rls_tested JOIN pg_attribute AS rls_column ON attrelid = refobjid AND attnum = refobjsubid
          WHERE classid = 'pg_policy'::regclass AND objid = rls_policy.oid AND refobjid = relid
            AND attname <> ALL (ARRAY['id']::name[]) AND strpos(polqual::text, ':varattno ' || attnum || ' ') > 0)))))
    FROM pg_class AS rls_view JOIN pg_rewrite AS rls_own ON ev_class = rls_view.oid
    JOIN pg_depend AS rls_log ON classid = 'pg_rewrite'::regclass AND objid = rls_own.oid AND refobjid = '"shop"."orders__changes"'::regclass
    WHERE rls_view.relname = 'orders_current'
  ) IS NOT TRUE
  LIMIT 1
)::boolean IS NULL;
