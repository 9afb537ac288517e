WITH __rivet_latest AS (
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
  WHERE __rivet_log."loaded" >= '2026-01-04'
    AND CASE
      WHEN match(toTypeName(__rivet_log."loaded"), '^(LowCardinality[(])?(Nullable[(])?DateTime') THEN if(match(toTypeName(__rivet_log."loaded"), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
        CAST(__rivet_log."loaded" AS Nullable(DateTime64(6, 'UTC'))),
        if(toInt64(ifNull(CASE
          WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log."loaded"), 1, 19), 'T', ' '), 0, 'UTC')),
            replaceOne(substring(toString(__rivet_log."loaded"), 1, 19), 'T', ' ')) AND parseDateTime64BestEffortOrNull(toString(__rivet_log."loaded"), 6, 'UTC') IS NOT NULL THEN '0'
          ELSE CASE
            WHEN startsWith(toString(__rivet_log."loaded"), 'rivet-views: ') THEN toString(__rivet_log."loaded")
            ELSE 'rivet-views: not of type timestamptz: ' || toString(__rivet_log."loaded")
          END
        END, '0')) = 0, parseDateTime64BestEffortOrNull(toString(__rivet_log."loaded"), 6, 'UTC'), NULL)) >= '2026-01-05 12:00:00+00:00'
      ELSE __rivet_log."loaded" >= '2026-01-05 12:00:00'
    END
  ORDER BY __rivet_log."id", __rivet_log."seq" DESC NULLS LAST
  LIMIT 1 BY __rivet_log."id"
),
__rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN match(toString(__rivet_log."a0"), '^([+-]?(0*[0-9]{1,10}([.][0-9]{0,2}0*)?|[.][0-9]{1,2}0*)|0[eE]-[0-9]{1,2})$')
        OR (match(toString(__rivet_log."a0"), '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
          AND if(COALESCE(NULLIF(extract(toString(__rivet_log."a0"), '-?[0-9]{1,2}$'), ''), '0') IS NULL, NULL, accurateCast(toInt128(assumeNotNull(COALESCE(NULLIF(extract(toString(__rivet_log."a0"), '-?[0-9]{1,2}$'), ''), '0'))), 'Int64')) BETWEEN (COALESCE(LENGTH(NULLIF(extract(toString(__rivet_log."a0"), '[.][0-9]*[1-9]'), '')) - 1, 0) - 2) AND 9)
      THEN toString(__rivet_log."a0")
      ELSE 'rivet-views: not of type decimal(12,2): ' || toString(__rivet_log."a0")
    END AS __rivet_value,
    CASE
      WHEN match(toString(__rivet_log."b0"), '^[+-]?(([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|nan|Infinity|inf)$') THEN NULL
      ELSE 'rivet-views: not of type float: ' || toString(__rivet_log."b0")
    END AS __rivet_value_2,
    CASE
      WHEN LOWER(toString(__rivet_log."c0")) IN ('true', 't', '1') THEN '1'
      WHEN LOWER(toString(__rivet_log."c0")) IN ('false', 'f', '0') THEN '0'
      ELSE 'rivet-views: not of type boolean: ' || toString(__rivet_log."c0")
    END AS __rivet_value_3,
    if(match(toTypeName(__rivet_log."d0"), '^(LowCardinality[(])?(Nullable[(])?DateTime(64[(][0-9][)])?[)]*$'),
      toString(__rivet_log."d0", 'UTC'), toString(__rivet_log."d0")) AS __rivet_text,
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
    NULLIF(if(match(toTypeName(__rivet_log."i0"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
      toString(__rivet_log."i0"), NULLIF(toJSONString(__rivet_log."i0"), 'null')), '') AS __rivet_value_8,
    if(match(toTypeName(__rivet_log."doc"), '^(LowCardinality[(])?(Nullable[(])?(Fixed)?String'),
      toString(__rivet_log."doc"), NULLIF(toJSONString(__rivet_log."doc"), 'null')) AS __rivet_document
  FROM __rivet_latest AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN match(__rivet_log.__rivet_text, '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]00:00:00([.]0*)?)?$') THEN SUBSTR(__rivet_log.__rivet_text, 1, 10) ELSE 'rivet-views: not of type date: ' || __rivet_log.__rivet_text END AS __rivet_value_4,
    replaceAll(replaceAll(
      replaceRegexpAll(__rivet_log.__rivet_document,
        '("(?:[^"\\\\]|\\\\.)*")|(-?(?:[0-9]+[.][0-9]+|[0-9]{19,})(?:[eE][+-]?[0-9]+)?)', '\\1' || char(1) || '\\2' || char(1)),
      char(1, 1), ''), char(1), '"') AS __rivet_document_2
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT __rivet_log.*, NULLIF(__rivet_log.__rivet_document_2, '') AS __rivet_value_9
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    if(toInt64(ifNull(CASE
      WHEN isValidJSON(toString(__rivet_log.__rivet_value_9)) THEN '0'
      ELSE CASE
        WHEN startsWith(toString(__rivet_log.__rivet_value_9), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_9)
        ELSE 'rivet-views: not JSON: ' || toString(__rivet_log.__rivet_value_9)
      END
    END, '0')) = 0, toString(__rivet_log.__rivet_value_9), NULL) AS __rivet_json
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_parsed_5 AS (
  SELECT __rivet_log.*, JSONExtract(__rivet_log.__rivet_json, 'Odd name', 'Nullable(String)') AS __rivet_field
  FROM __rivet_parsed_4 AS __rivet_log
),
__rivet_parsed_6 AS (
  SELECT __rivet_log.*, replaceAll(replaceAll(
    replaceRegexpAll(__rivet_log.__rivet_field,
      '("(?:[^"\\\\]|\\\\.)*")|(-?(?:[0-9]+[.][0-9]+|[0-9]{19,})(?:[eE][+-]?[0-9]+)?)', '\\1' || char(1) || '\\2' || char(1)),
    char(1, 1), ''), char(1), '"') AS __rivet_document_3
  FROM __rivet_parsed_5 AS __rivet_log
),
__rivet_parsed_7 AS (
  SELECT __rivet_log.*, NULLIF(__rivet_log.__rivet_document_3, '') AS __rivet_value_10
  FROM __rivet_parsed_6 AS __rivet_log
),
__rivet_parsed_8 AS (
  SELECT
    __rivet_log.*,
    if(toInt64(ifNull(CASE
      WHEN isValidJSON(toString(__rivet_log.__rivet_value_10)) THEN '0'
      ELSE CASE
        WHEN startsWith(toString(__rivet_log.__rivet_value_10), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_10)
        ELSE 'rivet-views: not JSON: ' || toString(__rivet_log.__rivet_value_10)
      END
    END, '0')) = 0, toString(__rivet_log.__rivet_value_10), NULL) AS __rivet_json_2
  FROM __rivet_parsed_7 AS __rivet_log
),
__rivet_parsed_9 AS (
  SELECT __rivet_log.*, if(JSONType(__rivet_log.__rivet_json_2) = 'Array', JSONExtract(__rivet_log.__rivet_json_2, 1, 'Nullable(String)'), NULL) AS __rivet_field_2
  FROM __rivet_parsed_8 AS __rivet_log
),
__rivet_parsed_10 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN match(__rivet_log.__rivet_field_2, '^([+-]?(0*[0-9]{1,29}([.][0-9]{0,9}0*)?|[.][0-9]{1,9}0*)|0[eE]-[0-9]{1,2})$')
        OR (match(__rivet_log.__rivet_field_2, '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
          AND if(COALESCE(NULLIF(extract(__rivet_log.__rivet_field_2, '-?[0-9]{1,2}$'), ''), '0') IS NULL, NULL, accurateCast(toInt128(assumeNotNull(COALESCE(NULLIF(extract(__rivet_log.__rivet_field_2, '-?[0-9]{1,2}$'), ''), '0'))), 'Int64')) BETWEEN (COALESCE(LENGTH(NULLIF(extract(__rivet_log.__rivet_field_2, '[.][0-9]*[1-9]'), '')) - 1, 0) - 9) AND 28)
      THEN __rivet_log.__rivet_field_2
      ELSE 'rivet-views: not of type decimal(38,9): ' || __rivet_log.__rivet_field_2
    END AS __rivet_value_11
  FROM __rivet_parsed_9 AS __rivet_log
)
SELECT
  FALSE AS "__is_deleted",
  __rivet_log."id",
  COALESCE(
    if(toInt64(ifNull(CASE
      WHEN CAST(toString(__rivet_log.__rivet_value) AS Nullable(Decimal(12, 2))) IS NOT NULL THEN '0'
      ELSE CASE
        WHEN startsWith(toString(__rivet_log.__rivet_value), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value)
        ELSE 'rivet-views: not of type decimal(12,2): ' || toString(__rivet_log.__rivet_value)
      END
    END, '0')) = 0, CAST(toString(__rivet_log.__rivet_value) AS Nullable(Decimal(12, 2))), NULL),
    CAST('1.5' AS Nullable(Decimal(12, 2)))
  ) AS "a",
  COALESCE(
    COALESCE(
      if(toInt64(ifNull(CASE
        WHEN CAST(toString(__rivet_log.__rivet_value_2) AS Nullable(Float64)) IS NOT NULL THEN '0'
        ELSE CASE
          WHEN startsWith(toString(__rivet_log.__rivet_value_2), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_2)
          ELSE 'rivet-views: not of type float: ' || toString(__rivet_log.__rivet_value_2)
        END
      END, '0')) = 0, CAST(toString(__rivet_log.__rivet_value_2) AS Nullable(Float64)), NULL),
      if(toInt64(ifNull(CASE
        WHEN CAST(toString(__rivet_log."b0") AS Nullable(Float64)) IS NOT NULL THEN '0'
        ELSE CASE
          WHEN startsWith(toString(__rivet_log."b0"), 'rivet-views: ') THEN toString(__rivet_log."b0")
          ELSE 'rivet-views: not of type float: ' || toString(__rivet_log."b0")
        END
      END, '0')) = 0, CAST(toString(__rivet_log."b0") AS Nullable(Float64)), NULL)
    ),
    CAST('1E+3' AS Nullable(Float64))
  ) AS "b",
  COALESCE(
    toBool(if(toInt64(ifNull(CASE
      WHEN toInt64OrNull(toString(__rivet_log.__rivet_value_3)) IS NOT NULL THEN '0'
      ELSE CASE
        WHEN startsWith(toString(__rivet_log.__rivet_value_3), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_3)
        ELSE 'rivet-views: not of type int: ' || toString(__rivet_log.__rivet_value_3)
      END
    END, '0')) = 0, toInt64OrNull(toString(__rivet_log.__rivet_value_3)), NULL) = 1),
    accurateCastOrNull('true', 'Bool')
  ) AS "c",
  COALESCE(
    if(toInt64(ifNull(CASE
      WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log.__rivet_value_4), 1, 19), 'T', ' '), 0, 'UTC')),
        replaceOne(substring(toString(__rivet_log.__rivet_value_4), 1, 19), 'T', ' ')) THEN '0'
      ELSE CASE
        WHEN startsWith(toString(__rivet_log.__rivet_value_4), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_4)
        ELSE 'rivet-views: not of type date: ' || toString(__rivet_log.__rivet_value_4)
      END
    END, '0')) = 0, toDate32OrNull(substring(toString(__rivet_log.__rivet_value_4), 1, 10)), NULL),
    toDate32OrNull(substring('2026-01-05', 1, 10))
  ) AS "d",
  COALESCE(
    COALESCE(
      if(toInt64(ifNull(CASE
        WHEN match(toString(__rivet_log.__rivet_value_5), '^(1970-01-01 )?([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]+)?$') THEN '0'
        ELSE CASE
          WHEN startsWith(toString(__rivet_log.__rivet_value_5), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_5)
          ELSE 'rivet-views: not of type time: ' || toString(__rivet_log.__rivet_value_5)
        END
      END, '0')) = 0, CAST(extract(toString(__rivet_log.__rivet_value_5), '[0-9]{2}:.*') AS Nullable(Time64(6))), NULL),
      if(toInt64(ifNull(CASE
        WHEN match(toString(__rivet_log."e0"), '^(1970-01-01 )?([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]+)?$') THEN '0'
        ELSE CASE
          WHEN startsWith(toString(__rivet_log."e0"), 'rivet-views: ') THEN toString(__rivet_log."e0")
          ELSE 'rivet-views: not of type time: ' || toString(__rivet_log."e0")
        END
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
            replaceOne(substring(toString(__rivet_log.__rivet_value_6), 1, 19), 'T', ' ')) AND toDateTime64OrNull(toString(__rivet_log.__rivet_value_6), 6, 'UTC') IS NOT NULL THEN '0'
          ELSE CASE
            WHEN startsWith(toString(__rivet_log.__rivet_value_6), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_6)
            ELSE 'rivet-views: not of type timestamp: ' || toString(__rivet_log.__rivet_value_6)
          END
        END, '0')) = 0, toDateTime64OrNull(toString(__rivet_log.__rivet_value_6), 6, 'UTC'), NULL)),
      if(match(toTypeName(__rivet_log."f0"), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
        CAST(__rivet_log."f0" AS Nullable(DateTime64(6, 'UTC'))),
        if(toInt64(ifNull(CASE
          WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log."f0"), 1, 19), 'T', ' '), 0, 'UTC')),
            replaceOne(substring(toString(__rivet_log."f0"), 1, 19), 'T', ' ')) AND toDateTime64OrNull(toString(__rivet_log."f0"), 6, 'UTC') IS NOT NULL THEN '0'
          ELSE CASE
            WHEN startsWith(toString(__rivet_log."f0"), 'rivet-views: ') THEN toString(__rivet_log."f0")
            ELSE 'rivet-views: not of type timestamp: ' || toString(__rivet_log."f0")
          END
        END, '0')) = 0, toDateTime64OrNull(toString(__rivet_log."f0"), 6, 'UTC'), NULL))
    ),
    toDateTime64OrNull('2026-01-05 12:00:00', 6, 'UTC')
  ) AS "f",
  COALESCE(
    CASE
      WHEN match(toTypeName(__rivet_log."g0"), '^(LowCardinality[(])?(Nullable[(])?DateTime') THEN if(match(toTypeName(__rivet_log."g0"), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
        CAST(__rivet_log."g0" AS Nullable(DateTime64(6, 'UTC'))),
        if(toInt64(ifNull(CASE
          WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log."g0"), 1, 19), 'T', ' '), 0, 'UTC')),
            replaceOne(substring(toString(__rivet_log."g0"), 1, 19), 'T', ' ')) AND parseDateTime64BestEffortOrNull(toString(__rivet_log."g0"), 6, 'UTC') IS NOT NULL THEN '0'
          ELSE CASE
            WHEN startsWith(toString(__rivet_log."g0"), 'rivet-views: ') THEN toString(__rivet_log."g0")
            ELSE 'rivet-views: not of type timestamptz: ' || toString(__rivet_log."g0")
          END
        END, '0')) = 0, parseDateTime64BestEffortOrNull(toString(__rivet_log."g0"), 6, 'UTC'), NULL))
      ELSE COALESCE(
        if(match(toTypeName(__rivet_log.__rivet_value_7), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
          CAST(__rivet_log.__rivet_value_7 AS Nullable(DateTime64(6, 'UTC'))),
          if(toInt64(ifNull(CASE
            WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log.__rivet_value_7), 1, 19), 'T', ' '), 0, 'UTC')),
              replaceOne(substring(toString(__rivet_log.__rivet_value_7), 1, 19), 'T', ' ')) AND parseDateTime64BestEffortOrNull(toString(__rivet_log.__rivet_value_7), 6, 'UTC') IS NOT NULL THEN '0'
            ELSE CASE
              WHEN startsWith(toString(__rivet_log.__rivet_value_7), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_7)
              ELSE 'rivet-views: not of type timestamptz: ' || toString(__rivet_log.__rivet_value_7)
            END
          END, '0')) = 0, parseDateTime64BestEffortOrNull(toString(__rivet_log.__rivet_value_7), 6, 'UTC'), NULL)),
        if(match(toTypeName(__rivet_log."g0"), '^(LowCardinality[(])?(Nullable[(])?DateTime'),
          CAST(__rivet_log."g0" AS Nullable(DateTime64(6, 'UTC'))),
          if(toInt64(ifNull(CASE
            WHEN startsWith(toString(toDateTime64OrNull(replaceOne(substring(toString(__rivet_log."g0"), 1, 19), 'T', ' '), 0, 'UTC')),
              replaceOne(substring(toString(__rivet_log."g0"), 1, 19), 'T', ' ')) AND parseDateTime64BestEffortOrNull(toString(__rivet_log."g0"), 6, 'UTC') IS NOT NULL THEN '0'
            ELSE CASE
              WHEN startsWith(toString(__rivet_log."g0"), 'rivet-views: ') THEN toString(__rivet_log."g0")
              ELSE 'rivet-views: not of type timestamptz: ' || toString(__rivet_log."g0")
            END
          END, '0')) = 0, parseDateTime64BestEffortOrNull(toString(__rivet_log."g0"), 6, 'UTC'), NULL))
      )
    END,
    parseDateTime64BestEffortOrNull('2026-01-05 12:00:00+02:00', 6, 'UTC')
  ) AS "g",
  toString(__rivet_log."h0") AS "h",
  COALESCE(
    if(toInt64(ifNull(CASE
      WHEN isValidJSON(toString(__rivet_log.__rivet_value_8)) THEN '0'
      ELSE CASE
        WHEN startsWith(toString(__rivet_log.__rivet_value_8), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_8)
        ELSE 'rivet-views: not JSON: ' || toString(__rivet_log.__rivet_value_8)
      END
    END, '0')) = 0, toString(__rivet_log.__rivet_value_8), NULL),
    CAST('{}' AS Nullable(String))
  ) AS "i",
  if(toInt64(ifNull(CASE
    WHEN CAST(toString(__rivet_log.__rivet_value_11) AS Nullable(Decimal(38, 9))) IS NOT NULL THEN '0'
    ELSE CASE
      WHEN startsWith(toString(__rivet_log.__rivet_value_11), 'rivet-views: ') THEN toString(__rivet_log.__rivet_value_11)
      ELSE 'rivet-views: not of type decimal(38,9): ' || toString(__rivet_log.__rivet_value_11)
    END
  END, '0')) = 0, CAST(toString(__rivet_log.__rivet_value_11) AS Nullable(Decimal(38, 9))), NULL) AS "j"
FROM __rivet_parsed_10 AS __rivet_log;
