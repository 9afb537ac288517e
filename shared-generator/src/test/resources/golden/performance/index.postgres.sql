CREATE INDEX "rivet_views_6866d900e7b39b6ac0073d9a" ON "shop"."orders__changes" (
  "id",
  (CAST(CASE
    WHEN NULLIF("__pos", '') IS NULL THEN '0/0'
    ELSE CASE
      WHEN ("__pos" COLLATE "C") LIKE '{"lsn":"_%/_%"}'
        AND ("__pos" COLLATE "C") NOT LIKE '_________________%/%'
        AND ("__pos" COLLATE "C") NOT LIKE '%/___________%'
        AND strpos("__pos" COLLATE "C", chr(92)) = 0
        AND btrim(substr(decode("__pos", 'escape'), 9, octet_length("__pos") - 10), '0123456789ABCDEFabcdef') = '/'
      THEN split_part("__pos" COLLATE "C", '"', 4)
      ELSE substring((CAST(NULLIF("__pos", '') AS json) ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
    END
  END AS pg_lsn)) DESC NULLS FIRST,
  (NOT (NULLIF("__pos", '') IS NULL)) DESC NULLS LAST,
  (CAST("__seq" AS BIGINT)) DESC NULLS LAST
);

SELECT * FROM (
WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CAST(COALESCE(
      CASE
        WHEN (__rivet_log."__pos" COLLATE "C") LIKE '{"lsn":"_%/_%"}'
          AND (__rivet_log."__pos" COLLATE "C") NOT LIKE '_________________%/%'
          AND (__rivet_log."__pos" COLLATE "C") NOT LIKE '%/___________%'
          AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
          AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
        THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
        ELSE substring((CAST(NULLIF(__rivet_log."__pos", '') AS json) ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
      END,
      CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS BIGINT) AS text)
    ) AS pg_lsn) AS __rivet_position
  FROM "shop"."orders__changes" AS __rivet_log
  WHERE __rivet_log."id" IS NULL
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_position DESC NULLS LAST, CAST(__rivet_log."__seq" AS BIGINT) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed AS __rivet_log
)
SELECT __rivet_latest.__rivet_deleted AS "__is_deleted", __rivet_values.*
FROM (
  SELECT DISTINCT ON (__rivet_log."id") __rivet_log."id"
  FROM "shop"."orders__changes" AS __rivet_log
  ORDER BY __rivet_log."id"
) AS rivet_views_6866d900e7b39b6ac0073d9a
CROSS JOIN LATERAL (
  SELECT COALESCE(__rivet_winner."__op" = 'delete', FALSE) AS __rivet_deleted, /*
columns*/
  FROM (
    SELECT
      __rivet_log."__op",
      /*
columns*/,
      __rivet_log."__pos",
      CAST(CASE
        WHEN NULLIF(__rivet_log."__pos", '') IS NULL THEN '0/0'
        ELSE CASE
          WHEN (__rivet_log."__pos" COLLATE "C") LIKE '{"lsn":"_%/_%"}'
            AND (__rivet_log."__pos" COLLATE "C") NOT LIKE '_________________%/%'
            AND (__rivet_log."__pos" COLLATE "C") NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE substring((CAST(NULLIF(__rivet_log."__pos", '') AS json) ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END
      END AS pg_lsn) AS __rivet_position
    FROM "shop"."orders__changes" AS __rivet_log
    WHERE __rivet_log."id" = rivet_views_6866d900e7b39b6ac0073d9a."id"
    ORDER BY
      (CAST(CASE
        WHEN NULLIF(__rivet_log."__pos", '') IS NULL THEN '0/0'
        ELSE CASE
          WHEN (__rivet_log."__pos" COLLATE "C") LIKE '{"lsn":"_%/_%"}'
            AND (__rivet_log."__pos" COLLATE "C") NOT LIKE '_________________%/%'
            AND (__rivet_log."__pos" COLLATE "C") NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE substring((CAST(NULLIF(__rivet_log."__pos", '') AS json) ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END
      END AS pg_lsn)) DESC NULLS FIRST,
      (NOT (NULLIF(__rivet_log."__pos", '') IS NULL)) DESC NULLS LAST,
      (CAST(__rivet_log."__seq" AS BIGINT)) DESC NULLS LAST
    LIMIT 1
  ) AS __rivet_winner
  WHERE CAST(CASE WHEN __rivet_winner.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_winner."__pos", '') END AS BIGINT) = 0
    AND CAST(CASE
      WHEN __rivet_winner."__op" = 'delete' THEN '1'
      WHEN __rivet_winner."__op" IS NULL OR __rivet_winner."__op" IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_winner."__op", 'NULL')
    END AS BIGINT) <> -1
  OFFSET 0
) AS __rivet_latest
CROSS JOIN LATERAL (
  SELECT /*
columns*/
  FROM (SELECT rivet_views_6866d900e7b39b6ac0073d9a.*) AS __rivet_key
) AS __rivet_values
UNION ALL
SELECT
  CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL
      OR __rivet_log."__op" IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted",
  /*
columns*/
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL
      OR __rivet_log."__op" IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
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
