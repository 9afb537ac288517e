WITH __rivet_step_1 AS (
  SELECT
    __rivet_log.*,
    CAST(COALESCE(
      NULLIF(REGEXP_SUBSTR(CAST(__rivet_log."FILE" AS VARCHAR), '[0-9]+$'), ''),
      'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."FILE" AS VARCHAR), '')
    ) AS INTEGER) AS __rivet_order_1,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."LSN" AS VARCHAR), '') IS NULL OR REGEXP_LIKE(CAST(__rivet_log."LSN" AS VARCHAR), '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."LSN" AS VARCHAR), '')
    END AS INTEGER) AS __rivet_order_2,
    (UPPER(LPAD(REGEXP_SUBSTR(NULLIF(CAST(__rivet_log."LSN" AS VARCHAR), ''), '^[^/]+'), 8, '0'))
      || UPPER(LPAD(REGEXP_SUBSTR(NULLIF(CAST(__rivet_log."LSN" AS VARCHAR), ''), '[^/]+$'), 8, '0'))) AS __rivet_order_3,
    NULLIF(REGEXP_SUBSTR(UPPER(REPLACE(CAST(__rivet_log."MARK" AS VARCHAR), ':', '')), '[1-9A-F][0-9A-F]*$|0$'), '') AS __rivet_value_1,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."MARK" AS VARCHAR), '') IS NULL OR REGEXP_LIKE(CAST(__rivet_log."MARK" AS VARCHAR), '^:*[0-9A-Fa-f][0-9A-Fa-f:]*$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."MARK" AS VARCHAR), '')
    END AS INTEGER) AS __rivet_order_4,
    GET_PATH(PARSE_JSON(NULLIF(CAST(__rivet_log."META" AS VARCHAR), '')), '"seq"')::VARCHAR AS __rivet_value_2,
    GET_PATH(PARSE_JSON(NULLIF(CAST(__rivet_log."META" AS VARCHAR), '')), '"name"')::VARCHAR AS __rivet_value_3,
    CAST(__rivet_log."OP" AS VARCHAR) AS __rivet_op_1
  FROM "SHOP"."ORDERS__CHANGES" AS __rivet_log
),
__rivet_step_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value_1) AS __rivet_order_5,
    TO_NUMBER(CASE
      WHEN REGEXP_LIKE(__rivet_log.__rivet_value_2, '^-?[0-9]+([.]0*)?$') THEN __rivet_log.__rivet_value_2
      ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_value_2, '')
    END, 38, 0) AS __rivet_order_6
  FROM __rivet_step_1 AS __rivet_log
),
__rivet_step_3 AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY
        __rivet_log.__rivet_order_1 DESC NULLS LAST,
        __rivet_log.__rivet_order_2 DESC NULLS LAST,
        __rivet_log.__rivet_order_3 DESC NULLS LAST,
        __rivet_log.__rivet_order_4 DESC NULLS LAST,
        __rivet_log.__rivet_order_5 DESC NULLS LAST,
        __rivet_log.__rivet_value_1 DESC NULLS LAST,
        __rivet_log.__rivet_order_6 DESC NULLS LAST,
        __rivet_log.__rivet_value_3 DESC NULLS LAST,
        CASE
          WHEN __rivet_log.__rivet_op_1 IS NULL OR __rivet_log.__rivet_op_1 IN ('I', 'U', '') THEN 1
          WHEN __rivet_log.__rivet_op_1 = 'D' THEN 0
          ELSE 2
        END DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_step_2 AS __rivet_log
)
SELECT
  __rivet_log.* EXCLUDE ("OP", "META", __rivet_order_1, __rivet_order_2, __rivet_order_3, __rivet_value_1, __rivet_order_4, __rivet_value_2, __rivet_value_3, __rivet_op_1, __rivet_order_5, __rivet_order_6, __rivet_rank),
  CAST(CASE
    WHEN __rivet_log.__rivet_op_1 = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op_1 IS NULL OR __rivet_log.__rivet_op_1 IN ('I', 'U', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
  END AS INTEGER) = 1 AS "__IS_DELETED"
FROM __rivet_step_3 AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op_1 = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op_1 IS NULL OR __rivet_log.__rivet_op_1 IN ('I', 'U', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
  END AS INTEGER) <> -1;
