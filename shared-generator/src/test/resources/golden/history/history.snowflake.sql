WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    TRY_PARSE_JSON(__rivet_log."__POS") AS __rivet_json,
    CAST(CASE
      WHEN __rivet_log."__OP" = 'delete' THEN '1'
      WHEN __rivet_log."__OP" IS NULL OR __rivet_log."__OP" IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__OP", 'NULL')
    END AS INTEGER) AS __rivet_deleted,
    __rivet_log."UPDATED_AT" AS __rivet_time
  FROM "SHOP"."ORDERS__CHANGES" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT __rivet_log.*, GET_PATH(__rivet_log.__rivet_json, '"lsn"')::VARCHAR AS __rivet_lsn
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN NULLIF(__rivet_log."__POS", '') IS NULL THEN '0'
      WHEN REGEXP_LIKE(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '1'
        || UPPER(LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_lsn, '^[^/]+'), 8, '0') || LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_lsn, '[^/]+$'), 8, '0'))
    END AS __rivet_position
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY
        CAST(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__POS", '') END AS INTEGER) ASC NULLS FIRST,
        __rivet_log.__rivet_position ASC NULLS FIRST,
        CAST(__rivet_log."__SEQ" AS INTEGER) ASC NULLS FIRST
    ) AS __rivet_place,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY
        CAST(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__POS", '') END AS INTEGER) ASC NULLS FIRST,
        __rivet_log.__rivet_position ASC NULLS FIRST,
        CAST(__rivet_log."__SEQ" AS INTEGER) ASC NULLS FIRST
    ) - RANK() OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY
        CAST(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__POS", '') END AS INTEGER) ASC NULLS FIRST,
        __rivet_log.__rivet_position ASC NULLS FIRST,
        CAST(__rivet_log."__SEQ" AS INTEGER) ASC NULLS FIRST
    ) AS __rivet_repeat
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_versions AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_version,
    LEAD(__rivet_log.__rivet_place) OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_place,
    MAX(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_valid_from,
    LEAD(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_time
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_repeat = 0
)
SELECT
  __rivet_log.__rivet_deleted = 1 AS "__IS_DELETED",
  __rivet_log.__rivet_version AS "__VERSION",
  __rivet_log.__rivet_next_place IS NULL AS "__IS_CURRENT",
  __rivet_log.__rivet_valid_from AS "__VALID_FROM",
  CASE WHEN __rivet_log.__rivet_next_time < __rivet_log.__rivet_valid_from THEN __rivet_log.__rivet_valid_from ELSE __rivet_log.__rivet_next_time END AS "__VALID_TO",
  __rivet_log.* EXCLUDE (
    "__OP",
    "__POS",
    "__SEQ",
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
WHERE CAST(CASE
  WHEN __rivet_log.__rivet_time IS NOT NULL OR __rivet_log.__rivet_valid_from IS NULL THEN '0'
  ELSE 'rivet-views: no time after ' || CAST(__rivet_log.__rivet_valid_from AS VARCHAR)
END AS INTEGER) = 0
  AND __rivet_log.__rivet_deleted <> -1;
