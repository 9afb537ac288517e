WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CASE WHEN SAFE.PARSE_JSON(NULLIF(__rivet_log.`__pos`, ''), wide_number_mode => 'round') IS NOT NULL THEN COLLATE(__rivet_log.`__pos`, '') END AS __rivet_json,
    PARSE_NUMERIC(CASE
      WHEN __rivet_log.`__op` = 'delete' THEN '1'
      WHEN __rivet_log.`__op` IS NULL OR __rivet_log.`__op` IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.`__op`, 'NULL')
    END) AS __rivet_deleted,
    __rivet_log.`updated_at` AS __rivet_time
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
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        PARSE_NUMERIC(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log.`__pos`, '') END) ASC NULLS FIRST,
        __rivet_log.__rivet_position ASC NULLS FIRST,
        CAST(__rivet_log.`__seq` AS INT64) ASC NULLS FIRST
    ) AS __rivet_place,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        PARSE_NUMERIC(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log.`__pos`, '') END) ASC NULLS FIRST,
        __rivet_log.__rivet_position ASC NULLS FIRST,
        CAST(__rivet_log.`__seq` AS INT64) ASC NULLS FIRST
    ) - RANK() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        PARSE_NUMERIC(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log.`__pos`, '') END) ASC NULLS FIRST,
        __rivet_log.__rivet_position ASC NULLS FIRST,
        CAST(__rivet_log.`__seq` AS INT64) ASC NULLS FIRST
    ) AS __rivet_repeat
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_versions AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_version,
    LEAD(__rivet_log.__rivet_place) OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_place,
    MAX(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_valid_from,
    LEAD(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_time
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_repeat = 0
)
SELECT
  __rivet_log.__rivet_deleted = 1 AS `__is_deleted`,
  __rivet_log.__rivet_version AS `__version`,
  __rivet_log.__rivet_next_place IS NULL AS `__is_current`,
  __rivet_log.__rivet_valid_from AS `__valid_from`,
  CASE WHEN __rivet_log.__rivet_next_time < __rivet_log.__rivet_valid_from THEN __rivet_log.__rivet_valid_from ELSE __rivet_log.__rivet_next_time END AS `__valid_to`,
  __rivet_log.* EXCEPT (
    `__op`,
    `__pos`,
    `__seq`,
    __rivet_json,
    __rivet_lsn,
    __rivet_position,
    __rivet_place,
    __rivet_repeat,
    __rivet_deleted,
    __rivet_time,
    __rivet_version,
    __rivet_next_place,
    __rivet_valid_from,
    __rivet_next_time
  )
FROM __rivet_versions AS __rivet_log
WHERE PARSE_NUMERIC(CASE
  WHEN __rivet_log.__rivet_time IS NOT NULL OR __rivet_log.__rivet_valid_from IS NULL THEN '0'
  ELSE 'rivet-views: no time after ' || CAST(__rivet_log.__rivet_valid_from AS STRING)
END) = 0
  AND __rivet_log.__rivet_deleted <> -1;
