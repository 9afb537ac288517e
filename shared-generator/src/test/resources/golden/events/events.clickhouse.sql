WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    toString(__rivet_log."op") AS __rivet_op,
    if(COALESCE(
      NULLIF(extract(toString(__rivet_log."file"), '[0-9]+$'), ''),
      'rivet-views: unreadable rank ' || NULLIF(toString(__rivet_log."file"), '')
    ) IS NULL, NULL, accurateCast(toInt128(assumeNotNull(COALESCE(
      NULLIF(extract(toString(__rivet_log."file"), '[0-9]+$'), ''),
      'rivet-views: unreadable rank ' || NULLIF(toString(__rivet_log."file"), '')
    ))), 'Int64')) AS __rivet_order,
    toInt64(ifNull(CASE
      WHEN NULLIF(toString(__rivet_log."lsn"), '') IS NULL OR match(toString(__rivet_log."lsn"), '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(toString(__rivet_log."lsn"), '')
    END, '0')) AS __rivet_order_2,
    UPPER(LPAD(extract(NULLIF(toString(__rivet_log."lsn"), ''), '^[^/]+'), 8, '0')
      || LPAD(extract(NULLIF(toString(__rivet_log."lsn"), ''), '[^/]+$'), 8, '0')) AS __rivet_order_3,
    toInt64(ifNull(CASE
      WHEN NULLIF(toString(__rivet_log."mark"), '') IS NULL OR match(toString(__rivet_log."mark"), '^:*[0-9A-Fa-f][0-9A-Fa-f:]*$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(toString(__rivet_log."mark"), '')
    END, '0')) AS __rivet_order_4,
    NULLIF(extract(UPPER(REPLACE(toString(__rivet_log."mark"), ':', '')), '[1-9A-F][0-9A-F]*$|0$'), '') AS __rivet_value,
    if(match(toTypeName(__rivet_log."meta"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
      toString(__rivet_log."meta"), NULLIF(toJSONString(__rivet_log."meta"), 'null')) AS __rivet_document
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value) AS __rivet_order_5,
    NULLIF(__rivet_log.__rivet_document, '') AS __rivet_value_2
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    if(toInt64(ifNull(CASE
      WHEN isValidJSON(toString(__rivet_log.__rivet_value_2)) THEN '0'
      ELSE CASE
        WHEN startsWith(toString(__rivet_log.__rivet_value_2), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_2)
        ELSE 'rivet-views: not JSON: ' || toString(__rivet_log.__rivet_value_2)
      END
    END, '0')) = 0, toString(__rivet_log.__rivet_value_2), NULL) AS __rivet_json
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    JSONExtract(__rivet_log.__rivet_json, 'seq', 'Nullable(String)') AS __rivet_field,
    JSONExtract(__rivet_log.__rivet_json, 'name', 'Nullable(String)') AS __rivet_field_2
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_parsed_5 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN match(__rivet_log.__rivet_field, '^-?[0-9]+([.]0*)?$') THEN __rivet_log.__rivet_field ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field, '') END AS __rivet_value_3
  FROM __rivet_parsed_4 AS __rivet_log
),
__rivet_parsed_6 AS (
  SELECT
    __rivet_log.*,
    if(toInt64(ifNull(CASE
      WHEN CAST(toString(__rivet_log.__rivet_value_3) AS Nullable(Decimal(38, 0))) IS NOT NULL THEN '0'
      ELSE CASE
        WHEN startsWith(toString(__rivet_log.__rivet_value_3), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_3)
        ELSE 'rivet-views: not of type decimal(38,0): ' || toString(__rivet_log.__rivet_value_3)
      END
    END, '0')) = 0, CAST(toString(__rivet_log.__rivet_value_3) AS Nullable(Decimal(38, 0))), NULL) AS __rivet_order_6
  FROM __rivet_parsed_5 AS __rivet_log
),
__rivet_latest AS (
  SELECT __rivet_log.*
  FROM __rivet_parsed_6 AS __rivet_log
  ORDER BY
    __rivet_log."id",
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
  LIMIT 1 BY __rivet_log."id"
)
SELECT
  __rivet_log.* EXCEPT STRICT (
    "op",
    "meta",
    __rivet_op,
    __rivet_order,
    __rivet_order_2,
    __rivet_order_3,
    __rivet_order_4,
    __rivet_value,
    __rivet_order_5,
    __rivet_document,
    __rivet_value_2,
    __rivet_json,
    __rivet_field,
    __rivet_value_3,
    __rivet_order_6,
    __rivet_field_2
  ),
  toBool(toInt64(ifNull(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL OR __rivet_log.__rivet_op IN ('I', 'U', '') THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END, '0')) = 1) AS "__is_deleted"
FROM __rivet_latest AS __rivet_log
WHERE toInt64(ifNull(CASE
  WHEN __rivet_log.__rivet_op = 'D' THEN '1'
  WHEN __rivet_log.__rivet_op IS NULL OR __rivet_log.__rivet_op IN ('I', 'U', '') THEN '0'
  ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
END, '0')) <> -1;
