WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log."OP" AS VARCHAR) AS __rivet_op,
    CAST(COALESCE(
      NULLIF(REGEXP_SUBSTR(COLLATE(CAST(__rivet_log."FILE" AS VARCHAR), ''), '[0-9]+$'), ''),
      'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."FILE" AS VARCHAR), '')
    ) AS INTEGER) AS __rivet_order,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."LSN" AS VARCHAR), '') IS NULL OR REGEXP_LIKE(CAST(__rivet_log."LSN" AS VARCHAR), '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."LSN" AS VARCHAR), '')
    END AS INTEGER) AS __rivet_order_2,
    UPPER(LPAD(REGEXP_SUBSTR(NULLIF(CAST(__rivet_log."LSN" AS VARCHAR), ''), '^[^/]+'), 8, '0')
      || LPAD(REGEXP_SUBSTR(NULLIF(CAST(__rivet_log."LSN" AS VARCHAR), ''), '[^/]+$'), 8, '0')) AS __rivet_order_3,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."MARK" AS VARCHAR), '') IS NULL OR REGEXP_LIKE(CAST(__rivet_log."MARK" AS VARCHAR), '^:*[0-9A-Fa-f][0-9A-Fa-f:]*$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."MARK" AS VARCHAR), '')
    END AS INTEGER) AS __rivet_order_4,
    NULLIF(REGEXP_SUBSTR(UPPER(REPLACE(COLLATE(CAST(__rivet_log."MARK" AS VARCHAR), ''), ':', '')), '[1-9A-F][0-9A-F]*$|0$'), '') AS __rivet_value,
    CAST(TO_VARIANT(__rivet_log."META") AS VARCHAR) AS __rivet_document
  FROM "SHOP"."ORDERS__CHANGES" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value) AS __rivet_order_5,
    PARSE_JSON(NULLIF(__rivet_log.__rivet_document, '')) AS __rivet_json
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    GET_PATH(__rivet_log.__rivet_json, '"seq"')::VARCHAR AS __rivet_field,
    GET_PATH(__rivet_log.__rivet_json, '"name"')::VARCHAR AS __rivet_field_2
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    TO_NUMBER(CASE WHEN REGEXP_LIKE(__rivet_log.__rivet_field, '^-?[0-9]+([.]0*)?$') THEN __rivet_log.__rivet_field ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field, '') END, 38, 0) AS __rivet_order_6
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY
        __rivet_log.__rivet_order DESC NULLS LAST,
        __rivet_log.__rivet_order_2 DESC NULLS LAST,
        __rivet_log.__rivet_order_3 DESC NULLS LAST,
        __rivet_log.__rivet_order_4 DESC NULLS LAST,
        __rivet_log.__rivet_order_5 DESC NULLS LAST,
        __rivet_log.__rivet_value DESC NULLS LAST,
        __rivet_log.__rivet_order_6 DESC NULLS LAST,
        __rivet_log.__rivet_field_2 DESC NULLS LAST,
        CASE
          WHEN __rivet_log.__rivet_op IS NULL OR __rivet_log.__rivet_op IN ('I', 'U', '') THEN 1
          WHEN __rivet_log.__rivet_op = 'D' THEN 0
          ELSE 2
        END DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_4 AS __rivet_log
)
SELECT
  __rivet_log.* EXCLUDE (
    "OP",
    "META",
    __rivet_op,
    __rivet_order,
    __rivet_order_2,
    __rivet_order_3,
    __rivet_order_4,
    __rivet_value,
    __rivet_order_5,
    __rivet_document,
    __rivet_json,
    __rivet_field,
    __rivet_order_6,
    __rivet_field_2,
    __rivet_rank
  ),
  CAST(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS INTEGER) = 1 AS "__IS_DELETED"
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS INTEGER) <> -1;
