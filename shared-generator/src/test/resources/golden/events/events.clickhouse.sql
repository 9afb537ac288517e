WITH __rivet_step_1 AS (
  SELECT
    __rivet_log.*,
    if(COALESCE(
      NULLIF(extract(toString(__rivet_log."file"), '[0-9]+$'), ''),
      'rivet-views: unreadable rank ' || NULLIF(toString(__rivet_log."file"), '')
    ) IS NULL, NULL, accurateCast(toInt128(assumeNotNull(COALESCE(
      NULLIF(extract(toString(__rivet_log."file"), '[0-9]+$'), ''),
      'rivet-views: unreadable rank ' || NULLIF(toString(__rivet_log."file"), '')
    ))), 'Int64')) AS __rivet_order_1,
    toInt64(ifNull(CASE
      WHEN NULLIF(toString(__rivet_log."lsn"), '') IS NULL OR match(toString(__rivet_log."lsn"), '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(toString(__rivet_log."lsn"), '')
    END, '0')) AS __rivet_order_2,
    (UPPER(LPAD(extract(NULLIF(toString(__rivet_log."lsn"), ''), '^[^/]+'), 8, '0'))
      || UPPER(LPAD(extract(NULLIF(toString(__rivet_log."lsn"), ''), '[^/]+$'), 8, '0'))) AS __rivet_order_3,
    NULLIF(extract(UPPER(REPLACE(toString(__rivet_log."mark"), ':', '')), '[1-9A-F][0-9A-F]*$|0$'), '') AS __rivet_value_1,
    toInt64(ifNull(CASE
      WHEN NULLIF(toString(__rivet_log."mark"), '') IS NULL OR match(toString(__rivet_log."mark"), '^:*[0-9A-Fa-f][0-9A-Fa-f:]*$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(toString(__rivet_log."mark"), '')
    END, '0')) AS __rivet_order_4,
    if(match(toTypeName(__rivet_log."meta"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
      toString(__rivet_log."meta"), NULLIF(toJSONString(__rivet_log."meta"), 'null')) AS __rivet_value_2,
    toString(__rivet_log."op") AS __rivet_op_1
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_step_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value_1) AS __rivet_order_5,
    if(toInt64(ifNull(CASE
      WHEN __rivet_log.__rivet_value_2 = '' OR isValidJSON(__rivet_log.__rivet_value_2) THEN '0'
      WHEN startsWith(__rivet_log.__rivet_value_2, 'rivet-views: ') THEN __rivet_log.__rivet_value_2
      ELSE 'rivet-views: not JSON: ' || __rivet_log.__rivet_value_2
    END, '0')) = 0, JSONExtract(__rivet_log.__rivet_value_2, 'seq', 'Nullable(String)'), NULL) AS __rivet_value_3,
    if(toInt64(ifNull(CASE
      WHEN __rivet_log.__rivet_value_2 = '' OR isValidJSON(__rivet_log.__rivet_value_2) THEN '0'
      WHEN startsWith(__rivet_log.__rivet_value_2, 'rivet-views: ') THEN __rivet_log.__rivet_value_2
      ELSE 'rivet-views: not JSON: ' || __rivet_log.__rivet_value_2
    END, '0')) = 0, JSONExtract(__rivet_log.__rivet_value_2, 'name', 'Nullable(String)'), NULL) AS __rivet_value_5
  FROM __rivet_step_1 AS __rivet_log
),
__rivet_step_3 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN match(__rivet_log.__rivet_value_3, '^-?[0-9]+([.]0*)?$') THEN __rivet_log.__rivet_value_3
      ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_value_3, '')
    END AS __rivet_value_4
  FROM __rivet_step_2 AS __rivet_log
),
__rivet_step_4 AS (
  SELECT
    __rivet_log.*,
    if(toInt64(ifNull(CASE
      WHEN CAST(toString(__rivet_log.__rivet_value_4) AS Nullable(Decimal(38, 0))) IS NOT NULL THEN '0'
      WHEN startsWith(toString(__rivet_log.__rivet_value_4), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_4)
      ELSE 'rivet-views: not of type decimal(38,0): ' || toString(__rivet_log.__rivet_value_4)
    END, '0')) = 0, CAST(toString(__rivet_log.__rivet_value_4) AS Nullable(Decimal(38, 0))), NULL) AS __rivet_order_6
  FROM __rivet_step_3 AS __rivet_log
),
__rivet_step_5 AS (
  SELECT
    __rivet_log.*
  FROM __rivet_step_4 AS __rivet_log
  ORDER BY
    __rivet_log."id",
    __rivet_log.__rivet_order_1 DESC NULLS LAST,
    __rivet_log.__rivet_order_2 DESC NULLS LAST,
    __rivet_log.__rivet_order_3 DESC NULLS LAST,
    __rivet_log.__rivet_order_4 DESC NULLS LAST,
    __rivet_log.__rivet_order_5 DESC NULLS LAST,
    __rivet_log.__rivet_value_1 DESC NULLS LAST,
    __rivet_log.__rivet_order_6 DESC NULLS LAST,
    __rivet_log.__rivet_value_5 DESC NULLS LAST,
    CASE
      WHEN __rivet_log.__rivet_op_1 IS NULL OR __rivet_log.__rivet_op_1 IN ('I', 'U', '') THEN 1
      WHEN __rivet_log.__rivet_op_1 = 'D' THEN 0
      ELSE 2
    END DESC NULLS LAST
  LIMIT 1 BY __rivet_log."id"
)
SELECT
  __rivet_log.* EXCEPT STRICT ("op", "meta", __rivet_order_1, __rivet_order_2, __rivet_order_3, __rivet_value_1, __rivet_order_4, __rivet_value_2, __rivet_op_1, __rivet_order_5, __rivet_value_3, __rivet_value_5, __rivet_value_4, __rivet_order_6),
  toBool(toInt64(ifNull(CASE
    WHEN __rivet_log.__rivet_op_1 = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op_1 IS NULL OR __rivet_log.__rivet_op_1 IN ('I', 'U', '') THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
  END, '0')) = 1) AS "__is_deleted"
FROM __rivet_step_5 AS __rivet_log
WHERE toInt64(ifNull(CASE
    WHEN __rivet_log.__rivet_op_1 = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op_1 IS NULL OR __rivet_log.__rivet_op_1 IN ('I', 'U', '') THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
  END, '0')) <> -1;
