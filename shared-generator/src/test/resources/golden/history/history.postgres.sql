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
    ) AS pg_lsn) AS __rivet_position,
    CAST(CASE
      WHEN __rivet_log."__op" = 'delete' THEN '1'
      WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
    END AS BIGINT) AS __rivet_deleted,
    __rivet_log."updated_at" AS __rivet_time
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_position ASC NULLS FIRST, CAST(__rivet_log."__seq" AS BIGINT) ASC NULLS FIRST
    ) AS __rivet_place,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_position ASC NULLS FIRST, CAST(__rivet_log."__seq" AS BIGINT) ASC NULLS FIRST
    ) - RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_position ASC NULLS FIRST, CAST(__rivet_log."__seq" AS BIGINT) ASC NULLS FIRST
    ) AS __rivet_repeat
  FROM __rivet_parsed AS __rivet_log
),
__rivet_versions AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_version,
    LEAD(__rivet_log.__rivet_place) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_place,
    MAX(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_valid_from,
    LEAD(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_time
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_repeat = 0
)
SELECT
  __rivet_log.__rivet_deleted = 1 AS "__is_deleted",
  __rivet_log.__rivet_version AS "__version",
  __rivet_log.__rivet_next_place IS NULL AS "__is_current",
  __rivet_log.__rivet_valid_from AS "__valid_from",
  CASE WHEN __rivet_log.__rivet_next_time < __rivet_log.__rivet_valid_from THEN __rivet_log.__rivet_valid_from ELSE __rivet_log.__rivet_next_time END AS "__valid_to",
  /*
columns*/
FROM __rivet_versions AS __rivet_log
WHERE CAST(CASE
  WHEN __rivet_log.__rivet_time IS NOT NULL OR __rivet_log.__rivet_valid_from IS NULL THEN '0'
  ELSE 'rivet-views: no time after ' || CAST(__rivet_log.__rivet_valid_from AS text)
END AS BIGINT) = 0
  AND __rivet_log.__rivet_deleted <> -1;
