WITH __rivet_parsed AS (
  SELECT
    __rivet_log."__OP",
    __rivet_log."__POS",
    __rivet_log."__SEQ",
    __rivet_log."TENANT_ID",
    __rivet_log."ID",
    __rivet_log."STATUS",
    TRY_PARSE_JSON(__rivet_log."__POS") AS __rivet_json
  FROM "SHOP"."PUBLIC_ORDERS__CHANGES" AS __rivet_log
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
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."TENANT_ID", __rivet_log."ID"
      ORDER BY
        CAST(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__POS", '') END AS INTEGER) DESC NULLS LAST,
        __rivet_log.__rivet_position DESC NULLS LAST,
        CAST(__rivet_log."__SEQ" AS INTEGER) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_3 AS __rivet_log
)
SELECT
  CAST(CASE
    WHEN __rivet_log."__OP" = 'delete' THEN '1'
    WHEN __rivet_log."__OP" IS NULL
      OR __rivet_log."__OP" IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__OP", 'NULL')
  END AS INTEGER) = 1 AS "__IS_DELETED",
  __rivet_log."TENANT_ID",
  __rivet_log."ID",
  __rivet_log."STATUS"
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log."__OP" = 'delete' THEN '1'
    WHEN __rivet_log."__OP" IS NULL
      OR __rivet_log."__OP" IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__OP", 'NULL')
  END AS INTEGER) <> -1;
