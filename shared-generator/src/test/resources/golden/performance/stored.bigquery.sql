CREATE OR REPLACE MATERIALIZED VIEW `shop.rivet_views_18e3cb28b2d22f97_rows`
OPTIONS (
  enable_refresh = true,
  refresh_interval_minutes = 30,
  max_staleness = INTERVAL '1:0:0' HOUR TO SECOND,
  allow_non_incremental_definition = true
)
AS
WITH __rivet_parsed AS (
  SELECT
    __rivet_log.`__op`,
    __rivet_log.`__pos`,
    __rivet_log.`__seq`,
    __rivet_log.`id`,
    __rivet_log.`status`,
    CASE WHEN SAFE.PARSE_JSON(NULLIF(__rivet_log.`__pos`, ''), wide_number_mode => 'round') IS NOT NULL THEN COLLATE(__rivet_log.`__pos`, '') END AS __rivet_json
  FROM `shop.orders__changes` AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT __rivet_log.*, COALESCE(JSON_VALUE(__rivet_log.__rivet_json, '$."lsn"'), JSON_QUERY(__rivet_log.__rivet_json, '$."lsn"')) AS __rivet_lsn
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN NULLIF(__rivet_log.`__pos`, '') IS NULL THEN '0'
      WHEN REGEXP_CONTAINS(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '1'
        || UPPER(LPAD(REGEXP_EXTRACT(__rivet_log.__rivet_lsn, '^[^/]+'), 8, '0') || LPAD(REGEXP_EXTRACT(__rivet_log.__rivet_lsn, '[^/]+$'), 8, '0'))
    END AS __rivet_position
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        PARSE_NUMERIC(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log.`__pos`, '') END) DESC NULLS LAST,
        __rivet_log.__rivet_position DESC NULLS LAST,
        CAST(__rivet_log.`__seq` AS INT64) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_3 AS __rivet_log
)
SELECT
  CASE
    WHEN __rivet_log.`__op` = 'delete' THEN TRUE
    WHEN __rivet_log.`__op` IS NULL OR __rivet_log.`__op` IN ('insert', 'update', '') THEN FALSE
  END AS __rivet_deleted,
  __rivet_log.`id`,
  __rivet_log.`status`,
  CASE
    WHEN NOT COALESCE(__rivet_log.`__op` IS NULL
      OR __rivet_log.`__op` IN ('insert', 'update', '')
      OR __rivet_log.`__op` = 'delete', FALSE)
    THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log.`__op` AS STRING), 'NULL')
  END AS __rivet_fault,
  FALSE AS __rivet_unreadable,
  PARSE_NUMERIC(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log.`__pos`, '') END) AS __rivet_latest_1,
  __rivet_log.__rivet_position AS __rivet_latest_2,
  CAST(__rivet_log.`__seq` AS INT64) AS __rivet_latest_3
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1;

SELECT
  COALESCE(__rivet_log.__rivet_deleted, PARSE_NUMERIC(__rivet_log.__rivet_fault) = 0) AS `__is_deleted`,
  __rivet_log.`id`,
  __rivet_log.`status`
FROM `shop.rivet_views_18e3cb28b2d22f97_rows` AS __rivet_log
WHERE COALESCE(__rivet_log.__rivet_deleted, PARSE_NUMERIC(__rivet_log.__rivet_fault) = 0) IS NOT NULL;
