WITH __rivet_step_1 AS (
  SELECT
    __rivet_log."id",
    __rivet_log."a0",
    __rivet_log."b0",
    __rivet_log."c0",
    __rivet_log."d0",
    __rivet_log."e0",
    __rivet_log."f0",
    __rivet_log."g0",
    __rivet_log."h0",
    __rivet_log."i0",
    __rivet_log."doc",
    __rivet_log."seq",
    __rivet_log."loaded"
  FROM "shop"."orders__changes" AS __rivet_log
  WHERE CASE WHEN match(toTypeName(__rivet_log."loaded"), '^(LowCardinality[(])?(Nullable[(])?DateTime')
      THEN CAST(__rivet_log."loaded" AS Nullable(DateTime64(6, 'UTC'))) >= '2026-01-05 12:00:00+00:00'
      ELSE __rivet_log."loaded" >= '2026-01-05 12:00:00'
    END
  ORDER BY
    __rivet_log."id",
    __rivet_log."seq" DESC NULLS LAST
  LIMIT 1 BY __rivet_log."id"
),
__rivet_step_2 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN (match(toString(__rivet_log."a0"), '^([+-]?(0*[0-9]{1,10}([.][0-9]{0,2}0*)?|[.][0-9]{1,2}0*)|0[eE]-[0-9]{1,2})$')
        OR (match(toString(__rivet_log."a0"), '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
          AND if(COALESCE(NULLIF(extract(toString(__rivet_log."a0"), '-?[0-9]{1,2}$'), ''), '0') IS NULL, NULL, accurateCast(toInt128(assumeNotNull(COALESCE(NULLIF(extract(toString(__rivet_log."a0"), '-?[0-9]{1,2}$'), ''), '0'))), 'Int64'))
            BETWEEN COALESCE(LENGTH(NULLIF(extract(toString(__rivet_log."a0"), '[.][0-9]*[1-9]'), '')) - 1, 0) - 2 AND 9)) THEN toString(__rivet_log."a0")
      ELSE 'rivet-views: not of type decimal(12,2): ' || toString(__rivet_log."a0")
    END AS __rivet_value_1,
    CASE
      WHEN match(toString(__rivet_log."b0"), '^[+-]?(([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|nan|Infinity|inf)$') THEN NULL
      ELSE 'rivet-views: not of type float: ' || toString(__rivet_log."b0")
    END AS __rivet_value_2,
    CASE
      WHEN LOWER(toString(__rivet_log."c0")) IN ('true', 't', '1') THEN 'true'
      WHEN LOWER(toString(__rivet_log."c0")) IN ('false', 'f', '0') THEN 'false'
      ELSE 'rivet-views: not of type boolean: ' || toString(__rivet_log."c0")
    END AS __rivet_value_3,
    CASE
      WHEN match(toString(__rivet_log."d0"), '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]00:00:00([.]0*)?)?$') THEN SUBSTR(toString(__rivet_log."d0"), 1, 10)
      ELSE 'rivet-views: not of type date: ' || toString(__rivet_log."d0")
    END AS __rivet_value_4,
    CASE
      WHEN match(toString(__rivet_log."e0"), '^[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?$') THEN NULL
      ELSE 'rivet-views: not of type time: ' || toString(__rivet_log."e0")
    END AS __rivet_value_5,
    CASE
      WHEN match(toString(__rivet_log."f0"), '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?)?$') THEN NULL
      ELSE 'rivet-views: not of type timestamp: ' || toString(__rivet_log."f0")
    END AS __rivet_value_6,
    CASE
      WHEN match(toString(__rivet_log."g0"), '^[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)? ?(Z|[+-][0-9]{2}(:?[0-9]{2})?)$') THEN NULL
      ELSE 'rivet-views: not of type timestamptz: ' || toString(__rivet_log."g0")
    END AS __rivet_value_7,
    replaceAll(replaceAll(
      replaceRegexpAll(if(match(toTypeName(__rivet_log."doc"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
      toString(__rivet_log."doc"), NULLIF(toJSONString(__rivet_log."doc"), 'null')),
        '("(?:[^"\\\\]|\\\\.)*")|(-?(?:[0-9]+[.][0-9]+|[0-9]{19,})(?:[eE][+-]?[0-9]+)?)', '\\1' || char(1) || '\\2' || char(1)),
      char(1, 1), ''), char(1), '"') AS __rivet_value_8
  FROM __rivet_step_1 AS __rivet_log
),
__rivet_step_3 AS (
  SELECT
    __rivet_log.*,
    replaceAll(replaceAll(
      replaceRegexpAll(if(toInt64(ifNull(CASE
      WHEN __rivet_log.__rivet_value_8 = '' OR isValidJSON(__rivet_log.__rivet_value_8) THEN '0'
      WHEN startsWith(__rivet_log.__rivet_value_8, 'rivet-views: ') THEN __rivet_log.__rivet_value_8
      ELSE 'rivet-views: not JSON: ' || __rivet_log.__rivet_value_8
    END, '0')) = 0, JSONExtract(__rivet_log.__rivet_value_8, 'Odd name', 'Nullable(String)'), NULL),
        '("(?:[^"\\\\]|\\\\.)*")|(-?(?:[0-9]+[.][0-9]+|[0-9]{19,})(?:[eE][+-]?[0-9]+)?)', '\\1' || char(1) || '\\2' || char(1)),
      char(1, 1), ''), char(1), '"') AS __rivet_value_9
  FROM __rivet_step_2 AS __rivet_log
),
__rivet_step_4 AS (
  SELECT
    __rivet_log.*,
    if(toInt64(ifNull(CASE
      WHEN __rivet_log.__rivet_value_9 = '' OR isValidJSON(__rivet_log.__rivet_value_9) THEN '0'
      WHEN startsWith(__rivet_log.__rivet_value_9, 'rivet-views: ') THEN __rivet_log.__rivet_value_9
      ELSE 'rivet-views: not JSON: ' || __rivet_log.__rivet_value_9
    END, '0')) = 0, if(JSONType(__rivet_log.__rivet_value_9) = 'Array', JSONExtract(__rivet_log.__rivet_value_9, 1, 'Nullable(String)'), NULL), NULL) AS __rivet_value_10
  FROM __rivet_step_3 AS __rivet_log
),
__rivet_step_5 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN (match(__rivet_log.__rivet_value_10, '^([+-]?(0*[0-9]{1,29}([.][0-9]{0,9}0*)?|[.][0-9]{1,9}0*)|0[eE]-[0-9]{1,2})$')
        OR (match(__rivet_log.__rivet_value_10, '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
          AND if(COALESCE(NULLIF(extract(__rivet_log.__rivet_value_10, '-?[0-9]{1,2}$'), ''), '0') IS NULL, NULL, accurateCast(toInt128(assumeNotNull(COALESCE(NULLIF(extract(__rivet_log.__rivet_value_10, '-?[0-9]{1,2}$'), ''), '0'))), 'Int64'))
            BETWEEN COALESCE(LENGTH(NULLIF(extract(__rivet_log.__rivet_value_10, '[.][0-9]*[1-9]'), '')) - 1, 0) - 9 AND 28)) THEN __rivet_log.__rivet_value_10
      ELSE 'rivet-views: not of type decimal(38,9): ' || __rivet_log.__rivet_value_10
    END AS __rivet_value_11
  FROM __rivet_step_4 AS __rivet_log
)
SELECT
  FALSE AS "__is_deleted",
  __rivet_log."id",
  COALESCE(
    if(toInt64(ifNull(CASE
      WHEN CAST(toString(__rivet_log.__rivet_value_1) AS Nullable(Decimal(12, 2))) IS NOT NULL THEN '0'
      WHEN startsWith(toString(__rivet_log.__rivet_value_1), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_1)
      ELSE 'rivet-views: not of type decimal(12,2): ' || toString(__rivet_log.__rivet_value_1)
    END, '0')) = 0, CAST(toString(__rivet_log.__rivet_value_1) AS Nullable(Decimal(12, 2))), NULL),
    CAST('1.5' AS Nullable(Decimal(12, 2)))
  ) AS "a",
  COALESCE(
    COALESCE(
      if(toInt64(ifNull(CASE
        WHEN CAST(toString(__rivet_log.__rivet_value_2) AS Nullable(Float64)) IS NOT NULL THEN '0'
        WHEN startsWith(toString(__rivet_log.__rivet_value_2), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_2)
        ELSE 'rivet-views: not of type float: ' || toString(__rivet_log.__rivet_value_2)
      END, '0')) = 0, CAST(toString(__rivet_log.__rivet_value_2) AS Nullable(Float64)), NULL),
      if(toInt64(ifNull(CASE
        WHEN CAST(toString(__rivet_log."b0") AS Nullable(Float64)) IS NOT NULL THEN '0'
        WHEN startsWith(toString(__rivet_log."b0"), 'rivet-views: ') THEN toString(__rivet_log."b0")
        ELSE 'rivet-views: not of type float: ' || toString(__rivet_log."b0")
      END, '0')) = 0, CAST(toString(__rivet_log."b0") AS Nullable(Float64)), NULL)
    ),
    CAST('1E+3' AS Nullable(Float64))
  ) AS "b",
  COALESCE(
    if(toInt64(ifNull(CASE
      WHEN accurateCastOrNull(toString(__rivet_log.__rivet_value_3), 'Bool') IS NOT NULL THEN '0'
      WHEN startsWith(toString(__rivet_log.__rivet_value_3), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_3)
      ELSE 'rivet-views: not of type boolean: ' || toString(__rivet_log.__rivet_value_3)
    END, '0')) = 0, accurateCastOrNull(toString(__rivet_log.__rivet_value_3), 'Bool'), NULL),
    accurateCastOrNull('true', 'Bool')
  ) AS "c",
  COALESCE(
    if(toInt64(ifNull(CASE
      WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log.__rivet_value_4), 1, 19), 'T', ' '), 0, 'UTC')),
        replaceOne(substring(toString(__rivet_log.__rivet_value_4), 1, 19), 'T', ' ')) THEN '0'
      WHEN startsWith(toString(__rivet_log.__rivet_value_4), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_4)
      ELSE 'rivet-views: not of type date: ' || toString(__rivet_log.__rivet_value_4)
    END, '0')) = 0, toDate32OrNull(substring(toString(__rivet_log.__rivet_value_4), 1, 10)), NULL),
    toDate32OrNull(substring('2026-01-05', 1, 10))
  ) AS "d",
  COALESCE(
    COALESCE(
      if(toInt64(ifNull(CASE
        WHEN match(toString(__rivet_log.__rivet_value_5), '^(1970-01-01 )?([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]+)?$') THEN '0'
        WHEN startsWith(toString(__rivet_log.__rivet_value_5), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_5)
        ELSE 'rivet-views: not of type time: ' || toString(__rivet_log.__rivet_value_5)
      END, '0')) = 0, CAST(extract(toString(__rivet_log.__rivet_value_5), '[0-9]{2}:.*') AS Nullable(Time64(6))), NULL),
      if(toInt64(ifNull(CASE
        WHEN match(toString(__rivet_log."e0"), '^(1970-01-01 )?([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]+)?$') THEN '0'
        WHEN startsWith(toString(__rivet_log."e0"), 'rivet-views: ') THEN toString(__rivet_log."e0")
        ELSE 'rivet-views: not of type time: ' || toString(__rivet_log."e0")
      END, '0')) = 0, CAST(extract(toString(__rivet_log."e0"), '[0-9]{2}:.*') AS Nullable(Time64(6))), NULL)
    ),
    CAST(extract('12:00:00', '[0-9]{2}:.*') AS Nullable(Time64(6)))
  ) AS "e",
  COALESCE(
    COALESCE(
      if(match(toTypeName(__rivet_log.__rivet_value_6), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
        CAST(__rivet_log.__rivet_value_6 AS Nullable(DateTime64(6, 'UTC'))),
        if(toInt64(ifNull(CASE
          WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log.__rivet_value_6), 1, 19), 'T', ' '), 0, 'UTC')),
            replaceOne(substring(toString(__rivet_log.__rivet_value_6), 1, 19), 'T', ' '))
            AND toDateTime64OrNull(toString(__rivet_log.__rivet_value_6), 6, 'UTC') IS NOT NULL THEN '0'
          WHEN startsWith(toString(__rivet_log.__rivet_value_6), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_6)
          ELSE 'rivet-views: not of type timestamp: ' || toString(__rivet_log.__rivet_value_6)
        END, '0')) = 0, toDateTime64OrNull(toString(__rivet_log.__rivet_value_6), 6, 'UTC'), NULL)),
      if(match(toTypeName(__rivet_log."f0"), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
        CAST(__rivet_log."f0" AS Nullable(DateTime64(6, 'UTC'))),
        if(toInt64(ifNull(CASE
          WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log."f0"), 1, 19), 'T', ' '), 0, 'UTC')),
            replaceOne(substring(toString(__rivet_log."f0"), 1, 19), 'T', ' '))
            AND toDateTime64OrNull(toString(__rivet_log."f0"), 6, 'UTC') IS NOT NULL THEN '0'
          WHEN startsWith(toString(__rivet_log."f0"), 'rivet-views: ') THEN toString(__rivet_log."f0")
          ELSE 'rivet-views: not of type timestamp: ' || toString(__rivet_log."f0")
        END, '0')) = 0, toDateTime64OrNull(toString(__rivet_log."f0"), 6, 'UTC'), NULL))
    ),
    toDateTime64OrNull('2026-01-05 12:00:00', 6, 'UTC')
  ) AS "f",
  COALESCE(
    CASE WHEN match(toTypeName(__rivet_log."g0"), '^(LowCardinality[(])?(Nullable[(])?DateTime') THEN if(match(toTypeName(__rivet_log."g0"), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
      CAST(__rivet_log."g0" AS Nullable(DateTime64(6, 'UTC'))),
      if(toInt64(ifNull(CASE
        WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log."g0"), 1, 19), 'T', ' '), 0, 'UTC')),
          replaceOne(substring(toString(__rivet_log."g0"), 1, 19), 'T', ' '))
          AND parseDateTime64BestEffortOrNull(toString(__rivet_log."g0"), 6, 'UTC') IS NOT NULL THEN '0'
        WHEN startsWith(toString(__rivet_log."g0"), 'rivet-views: ') THEN toString(__rivet_log."g0")
        ELSE 'rivet-views: not of type timestamptz: ' || toString(__rivet_log."g0")
      END, '0')) = 0, parseDateTime64BestEffortOrNull(toString(__rivet_log."g0"), 6, 'UTC'), NULL))
    ELSE COALESCE(
      if(match(toTypeName(__rivet_log.__rivet_value_7), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
        CAST(__rivet_log.__rivet_value_7 AS Nullable(DateTime64(6, 'UTC'))),
        if(toInt64(ifNull(CASE
          WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log.__rivet_value_7), 1, 19), 'T', ' '), 0, 'UTC')),
            replaceOne(substring(toString(__rivet_log.__rivet_value_7), 1, 19), 'T', ' '))
            AND parseDateTime64BestEffortOrNull(toString(__rivet_log.__rivet_value_7), 6, 'UTC') IS NOT NULL THEN '0'
          WHEN startsWith(toString(__rivet_log.__rivet_value_7), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_7)
          ELSE 'rivet-views: not of type timestamptz: ' || toString(__rivet_log.__rivet_value_7)
        END, '0')) = 0, parseDateTime64BestEffortOrNull(toString(__rivet_log.__rivet_value_7), 6, 'UTC'), NULL)),
      if(match(toTypeName(__rivet_log."g0"), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
        CAST(__rivet_log."g0" AS Nullable(DateTime64(6, 'UTC'))),
        if(toInt64(ifNull(CASE
          WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log."g0"), 1, 19), 'T', ' '), 0, 'UTC')),
            replaceOne(substring(toString(__rivet_log."g0"), 1, 19), 'T', ' '))
            AND parseDateTime64BestEffortOrNull(toString(__rivet_log."g0"), 6, 'UTC') IS NOT NULL THEN '0'
          WHEN startsWith(toString(__rivet_log."g0"), 'rivet-views: ') THEN toString(__rivet_log."g0")
          ELSE 'rivet-views: not of type timestamptz: ' || toString(__rivet_log."g0")
        END, '0')) = 0, parseDateTime64BestEffortOrNull(toString(__rivet_log."g0"), 6, 'UTC'), NULL))
    ) END,
    parseDateTime64BestEffortOrNull('2026-01-05 12:00:00+02:00', 6, 'UTC')
  ) AS "g",
  toString(__rivet_log."h0") AS "h",
  COALESCE(
    if(toInt64(ifNull(CASE
      WHEN isValidJSON(NULLIF(if(match(toTypeName(__rivet_log."i0"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
        toString(__rivet_log."i0"), NULLIF(toJSONString(__rivet_log."i0"), 'null')), '')) THEN '0'
      WHEN startsWith(NULLIF(if(match(toTypeName(__rivet_log."i0"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
      toString(__rivet_log."i0"), NULLIF(toJSONString(__rivet_log."i0"), 'null')), ''), 'rivet-views: ') THEN NULLIF(if(match(toTypeName(__rivet_log."i0"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
      toString(__rivet_log."i0"), NULLIF(toJSONString(__rivet_log."i0"), 'null')), '')
      ELSE 'rivet-views: not JSON: ' || NULLIF(if(match(toTypeName(__rivet_log."i0"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
      toString(__rivet_log."i0"), NULLIF(toJSONString(__rivet_log."i0"), 'null')), '')
    END, '0')) = 0, NULLIF(if(match(toTypeName(__rivet_log."i0"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
      toString(__rivet_log."i0"), NULLIF(toJSONString(__rivet_log."i0"), 'null')), ''), NULL),
    if(toInt64(ifNull(CASE
      WHEN isValidJSON('{}') THEN '0'
      WHEN startsWith('{}', 'rivet-views: ') THEN '{}'
      ELSE 'rivet-views: not JSON: ' || '{}'
    END, '0')) = 0, '{}', NULL)
  ) AS "i",
  if(toInt64(ifNull(CASE
    WHEN CAST(toString(__rivet_log.__rivet_value_11) AS Nullable(Decimal(38, 9))) IS NOT NULL THEN '0'
    WHEN startsWith(toString(__rivet_log.__rivet_value_11), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_11)
    ELSE 'rivet-views: not of type decimal(38,9): ' || toString(__rivet_log.__rivet_value_11)
  END, '0')) = 0, CAST(toString(__rivet_log.__rivet_value_11) AS Nullable(Decimal(38, 9))), NULL) AS "j"
FROM __rivet_step_5 AS __rivet_log;
