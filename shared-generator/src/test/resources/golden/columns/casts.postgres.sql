SELECT * FROM (
WITH __rivet_ranked AS (
  SELECT
    __rivet_log."id",
    __rivet_log."a0",
    __rivet_log."b0",
    __rivet_log."c0",
    __rivet_log."d0",
    __rivet_log."e0",
    __rivet_log."f0",
    __rivet_log."g0",
    __rivet_log."h0",
    __rivet_log."i0",
    __rivet_log."doc",
    __rivet_log."seq",
    __rivet_log."loaded",
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY COALESCE(__rivet_log."seq", NULL COLLATE "C") DESC NULLS LAST
    ) AS __rivet_rank
  FROM "shop"."orders__changes" AS __rivet_log
  WHERE __rivet_log."loaded" >= '2026-01-04'
    AND CASE
      WHEN pg_typeof(__rivet_log."loaded") = 'timestamptz'::regtype THEN CAST(__rivet_log."loaded" AS timestamptz) >= '2026-01-05 12:00:00+00:00'
      ELSE __rivet_log."loaded" >= '2026-01-05 12:00:00'
    END
),
__rivet_latest AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN CASE WHEN pg_typeof(__rivet_log."a0") = 'float8'::regtype THEN position(float8send(CAST(CAST(__rivet_log."a0" AS text) AS float8)) IN array_send(ARRAY[__rivet_log."a0"])) = 0 END THEN CAST(__rivet_log."a0" AS text) || ', rounded because extra_float_digits is below 1'
      WHEN CASE WHEN pg_typeof(__rivet_log."a0") = 'float4'::regtype THEN position(float4send(CAST(CAST(__rivet_log."a0" AS text) AS float4)) IN array_send(ARRAY[__rivet_log."a0"])) = 0 END THEN CAST(__rivet_log."a0" AS text) || ', rounded because extra_float_digits is below 1'
      ELSE CAST(__rivet_log."a0" AS text)
    END AS __rivet_text,
    CASE
      WHEN pg_typeof(__rivet_log."d0") IN ('date'::regtype, 'timestamp'::regtype) THEN replace((to_json(__rivet_log."d0") #>> '{}'), 'T', ' ')
      WHEN pg_typeof(__rivet_log."d0") = 'timestamptz'::regtype THEN regexp_replace((to_json(CAST((to_json(__rivet_log."d0") #>> '{}') AS timestamptz) AT TIME ZONE 'UTC') #>> '{}'), 'T([0-9:.]+)', E' \\1+00')
      ELSE CAST(__rivet_log."d0" AS text)
    END AS __rivet_text_2,
    CASE
      WHEN pg_typeof(__rivet_log."f0") IN ('date'::regtype, 'timestamp'::regtype) THEN replace((to_json(__rivet_log."f0") #>> '{}'), 'T', ' ')
      WHEN pg_typeof(__rivet_log."f0") = 'timestamptz'::regtype THEN regexp_replace((to_json(CAST((to_json(__rivet_log."f0") #>> '{}') AS timestamptz) AT TIME ZONE 'UTC') #>> '{}'), 'T([0-9:.]+)', E' \\1+00')
      ELSE CAST(__rivet_log."f0" AS text)
    END AS __rivet_text_3,
    (to_json(__rivet_log."doc") #>> '{}') AS __rivet_document
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_latest_2 AS (
  SELECT __rivet_log.*, CAST(NULLIF(__rivet_log.__rivet_document, '') AS json) ->> 'Odd name' AS __rivet_field
  FROM __rivet_latest AS __rivet_log
),
__rivet_latest_3 AS (
  SELECT __rivet_log.*, CAST(NULLIF(__rivet_log.__rivet_field, '') AS json) ->> 0 AS __rivet_field_2
  FROM __rivet_latest_2 AS __rivet_log
)
SELECT
  FALSE AS "__is_deleted",
  __rivet_log."id",
  COALESCE(
    CAST(CASE
      WHEN (__rivet_log.__rivet_text COLLATE "C") ~ '^([+-]?(0*[0-9]{1,10}([.][0-9]{0,2}0*)?|[.][0-9]{1,2}0*)|0[eE]-[0-9]{1,2})$'
        OR ((__rivet_log.__rivet_text COLLATE "C") ~ '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$'
          AND CAST(COALESCE(NULLIF(substring(__rivet_log.__rivet_text COLLATE "C" FROM '-?[0-9]{1,2}$'), ''), '0') AS BIGINT) BETWEEN (COALESCE(LENGTH(NULLIF(substring(__rivet_log.__rivet_text COLLATE "C" FROM '[.][0-9]*[1-9]'), '')) - 1, 0) - 2) AND 9)
      THEN __rivet_log.__rivet_text
      ELSE 'rivet-views: not of type decimal(12,2): ' || __rivet_log.__rivet_text
    END AS numeric(12,2)),
    CAST('1.5' AS numeric(12,2))
  ) AS "a",
  COALESCE(
    COALESCE(
      CAST(CASE
        WHEN (CAST(__rivet_log."b0" AS text) COLLATE "C") ~ '^[+-]?(([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|nan|Infinity|inf)$' THEN NULL
        ELSE 'rivet-views: not of type float: ' || CAST(__rivet_log."b0" AS text)
      END AS double precision),
      CAST(__rivet_log."b0" AS double precision)
    ),
    CAST('1E+3' AS double precision)
  ) AS "b",
  COALESCE(
    CAST(CASE
      WHEN LOWER(CAST(__rivet_log."c0" AS text)) IN ('true', 't', '1') THEN '1'
      WHEN LOWER(CAST(__rivet_log."c0" AS text)) IN ('false', 'f', '0') THEN '0'
      ELSE 'rivet-views: not of type boolean: ' || CAST(__rivet_log."c0" AS text)
    END AS bigint) = 1,
    CAST('true' AS boolean)
  ) AS "c",
  COALESCE(
    CASE
      WHEN pg_typeof(__rivet_log."d0") = 'date'::regtype THEN CAST(__rivet_log."d0" AS date)
      ELSE CAST(CASE
        WHEN (__rivet_log.__rivet_text_2 COLLATE "C") ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]00:00:00([.]0*)?)?$' THEN SUBSTR(__rivet_log.__rivet_text_2, 1, 10)
        ELSE 'rivet-views: not of type date: ' || __rivet_log.__rivet_text_2
      END AS date)
    END,
    CAST('2026-01-05' AS date)
  ) AS "d",
  COALESCE(
    CASE
      WHEN pg_typeof(__rivet_log."e0") = 'time'::regtype THEN CAST(__rivet_log."e0" AS time)
      ELSE COALESCE(
        CAST(CASE
          WHEN (CAST(__rivet_log."e0" AS text) COLLATE "C") ~ '^[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?$' THEN NULL
          ELSE 'rivet-views: not of type time: ' || CAST(__rivet_log."e0" AS text)
        END AS time),
        CAST(__rivet_log."e0" AS time)
      )
    END,
    CAST('12:00:00' AS time)
  ) AS "e",
  COALESCE(
    CASE
      WHEN pg_typeof(__rivet_log."f0") = 'timestamp'::regtype THEN CAST(__rivet_log."f0" AS timestamp)
      ELSE COALESCE(
        CAST(CASE WHEN (__rivet_log.__rivet_text_3 COLLATE "C") ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?)?$' THEN NULL ELSE 'rivet-views: not of type timestamp: ' || __rivet_log.__rivet_text_3 END AS timestamp),
        CAST(__rivet_log."f0" AS timestamp)
      )
    END,
    CAST('2026-01-05 12:00:00' AS timestamp)
  ) AS "f",
  COALESCE(
    CASE
      WHEN pg_typeof(__rivet_log."g0") = 'timestamptz'::regtype THEN CAST(__rivet_log."g0" AS timestamptz)
      ELSE COALESCE(
        CAST(CASE
          WHEN (CAST(__rivet_log."g0" AS text) COLLATE "C") ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)? ?(Z|[+-][0-9]{2}(:?[0-9]{2})?)$' THEN NULL
          ELSE 'rivet-views: not of type timestamptz: ' || CAST(__rivet_log."g0" AS text)
        END AS timestamptz),
        CAST(__rivet_log."g0" AS timestamptz)
      )
    END,
    CAST('2026-01-05 12:00:00+02:00' AS timestamptz)
  ) AS "g",
  CAST(__rivet_log."h0" AS bytea) AS "h",
  COALESCE(CAST(NULLIF((to_json(__rivet_log."i0") #>> '{}'), '') AS jsonb), CAST('{}' AS jsonb)) AS "i",
  CAST(CASE
    WHEN (__rivet_log.__rivet_field_2 COLLATE "C") ~ '^([+-]?(0*[0-9]{1,29}([.][0-9]{0,9}0*)?|[.][0-9]{1,9}0*)|0[eE]-[0-9]{1,2})$'
      OR ((__rivet_log.__rivet_field_2 COLLATE "C") ~ '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$'
        AND CAST(COALESCE(NULLIF(substring(__rivet_log.__rivet_field_2 COLLATE "C" FROM '-?[0-9]{1,2}$'), ''), '0') AS BIGINT) BETWEEN (COALESCE(LENGTH(NULLIF(substring(__rivet_log.__rivet_field_2 COLLATE "C" FROM '[.][0-9]*[1-9]'), '')) - 1, 0) - 9) AND 28)
    THEN __rivet_log.__rivet_field_2
    ELSE 'rivet-views: not of type decimal(38,9): ' || __rivet_log.__rivet_field_2
  END AS numeric(38,9)) AS "j"
FROM __rivet_latest_3 AS __rivet_log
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
