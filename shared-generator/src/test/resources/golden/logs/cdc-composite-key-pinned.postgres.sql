WITH __rivet_parsed AS (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."tenant_id",
    __rivet_log."id",
    __rivet_log."status",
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
  FROM "shop"."public_orders__changes" AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."tenant_id", __rivet_log."id"
      ORDER BY __rivet_log.__rivet_position DESC NULLS LAST, CAST(__rivet_log."__seq" AS BIGINT) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed AS __rivet_log
)
SELECT
  CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL
      OR __rivet_log."__op" IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log."tenant_id",
  __rivet_log."id",
  __rivet_log."status"
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL
      OR __rivet_log."__op" IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
  END AS BIGINT) <> -1;
