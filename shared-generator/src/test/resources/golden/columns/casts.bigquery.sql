WITH __rivet_ranked AS (
  SELECT
    __rivet_log.`id`,
    __rivet_log.`a0`,
    __rivet_log.`b0`,
    __rivet_log.`c0`,
    __rivet_log.`d0`,
    __rivet_log.`e0`,
    __rivet_log.`f0`,
    __rivet_log.`g0`,
    __rivet_log.`h0`,
    __rivet_log.`i0`,
    __rivet_log.`doc`,
    __rivet_log.`seq`,
    __rivet_log.`loaded`,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY __rivet_log.`seq` DESC NULLS LAST
    ) AS __rivet_rank
  FROM `shop.orders__changes` AS __rivet_log
  WHERE __rivet_log.`loaded` >= '2026-01-04'
    AND CASE
      WHEN ENDS_WITH(TO_JSON_STRING(__rivet_log.`loaded`), 'Z"') AND NOT ENDS_WITH(CAST(__rivet_log.`loaded` AS STRING), 'Z') THEN CAST(__rivet_log.`loaded` AS TIMESTAMP) >= '2026-01-05 12:00:00+00:00'
      ELSE __rivet_log.`loaded` >= '2026-01-05 12:00:00'
    END
),
__rivet_latest AS (
  SELECT __rivet_log.*, COALESCE(JSON_VALUE(TO_JSON_STRING(__rivet_log.`doc`), '$'), NULLIF(TO_JSON_STRING(__rivet_log.`doc`), 'null')) AS __rivet_document
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_latest_2 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN PARSE_JSON(NULLIF(__rivet_log.__rivet_document, ''), wide_number_mode => 'round') IS NOT NULL THEN COLLATE(__rivet_log.__rivet_document, '') END AS __rivet_json
  FROM __rivet_latest AS __rivet_log
),
__rivet_latest_3 AS (
  SELECT __rivet_log.*, COALESCE(JSON_VALUE(__rivet_log.__rivet_json, '$."Odd name"'), JSON_QUERY(__rivet_log.__rivet_json, '$."Odd name"')) AS __rivet_field
  FROM __rivet_latest_2 AS __rivet_log
),
__rivet_latest_4 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN PARSE_JSON(NULLIF(__rivet_log.__rivet_field, ''), wide_number_mode => 'round') IS NOT NULL THEN COLLATE(__rivet_log.__rivet_field, '') END AS __rivet_json_2
  FROM __rivet_latest_3 AS __rivet_log
),
__rivet_latest_5 AS (
  SELECT __rivet_log.*, COALESCE(JSON_VALUE(__rivet_log.__rivet_json_2, '$[0]'), JSON_QUERY(__rivet_log.__rivet_json_2, '$[0]')) AS __rivet_field_2
  FROM __rivet_latest_4 AS __rivet_log
)
SELECT
  FALSE AS `__is_deleted`,
  __rivet_log.`id`,
  COALESCE(
    CAST(CASE
      WHEN REGEXP_CONTAINS(COLLATE(CAST(__rivet_log.`a0` AS STRING), ''), '^([+-]?(0*[0-9]{1,10}([.][0-9]{0,2}0*)?|[.][0-9]{1,2}0*)|0[eE]-[0-9]{1,2})$')
        OR (REGEXP_CONTAINS(COLLATE(CAST(__rivet_log.`a0` AS STRING), ''), '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
          AND CAST(COALESCE(NULLIF(REGEXP_EXTRACT(COLLATE(CAST(__rivet_log.`a0` AS STRING), ''), '-?[0-9]{1,2}$'), ''), '0') AS INT64) BETWEEN (COALESCE(LENGTH(NULLIF(REGEXP_EXTRACT(COLLATE(CAST(__rivet_log.`a0` AS STRING), ''), '[.][0-9]*[1-9]'), '')) - 1, 0) - 2) AND 9)
      THEN COLLATE(CAST(__rivet_log.`a0` AS STRING), '')
      ELSE 'rivet-views: not of type decimal(12,2): ' || COLLATE(CAST(__rivet_log.`a0` AS STRING), '')
    END AS NUMERIC),
    CAST('1.5' AS NUMERIC)
  ) AS `a`,
  COALESCE(
    COALESCE(
      CAST(CASE
        WHEN REGEXP_CONTAINS(COLLATE(CAST(__rivet_log.`b0` AS STRING), ''), '^[+-]?(([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|nan|Infinity|inf)$') THEN NULL
        ELSE 'rivet-views: not of type float: ' || COLLATE(CAST(__rivet_log.`b0` AS STRING), '')
      END AS FLOAT64),
      CAST(__rivet_log.`b0` AS FLOAT64)
    ),
    CAST('1E+3' AS FLOAT64)
  ) AS `b`,
  COALESCE(
    CAST(CASE
      WHEN LOWER(COLLATE(CAST(__rivet_log.`c0` AS STRING), '')) IN ('true', 't', '1') THEN '1'
      WHEN LOWER(COLLATE(CAST(__rivet_log.`c0` AS STRING), '')) IN ('false', 'f', '0') THEN '0'
      ELSE 'rivet-views: not of type boolean: ' || COLLATE(CAST(__rivet_log.`c0` AS STRING), '')
    END AS INT64) = 1,
    CAST('true' AS BOOL)
  ) AS `c`,
  COALESCE(
    CAST(CASE
      WHEN REGEXP_CONTAINS(COLLATE(CAST(__rivet_log.`d0` AS STRING), ''), '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]00:00:00([.]0*)?)?$') THEN SUBSTR(COLLATE(CAST(__rivet_log.`d0` AS STRING), ''), 1, 10)
      ELSE 'rivet-views: not of type date: ' || COLLATE(CAST(__rivet_log.`d0` AS STRING), '')
    END AS DATE),
    CAST('2026-01-05' AS DATE)
  ) AS `d`,
  COALESCE(
    COALESCE(
      CAST(CASE
        WHEN REGEXP_CONTAINS(COLLATE(CAST(__rivet_log.`e0` AS STRING), ''), '^[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?$') THEN NULL
        ELSE 'rivet-views: not of type time: ' || COLLATE(CAST(__rivet_log.`e0` AS STRING), '')
      END AS TIME),
      CAST(__rivet_log.`e0` AS TIME)
    ),
    CAST('12:00:00' AS TIME)
  ) AS `e`,
  COALESCE(
    COALESCE(
      CAST(CASE
        WHEN REGEXP_CONTAINS(COLLATE(CAST(__rivet_log.`f0` AS STRING), ''), '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?)?$') THEN NULL
        ELSE 'rivet-views: not of type timestamp: ' || COLLATE(CAST(__rivet_log.`f0` AS STRING), '')
      END AS DATETIME),
      CAST(__rivet_log.`f0` AS DATETIME)
    ),
    CAST('2026-01-05 12:00:00' AS DATETIME)
  ) AS `f`,
  COALESCE(
    CASE
      WHEN ENDS_WITH(TO_JSON_STRING(__rivet_log.`g0`), 'Z"') AND NOT ENDS_WITH(CAST(__rivet_log.`g0` AS STRING), 'Z') THEN CAST(__rivet_log.`g0` AS TIMESTAMP)
      ELSE COALESCE(
        CAST(CASE
          WHEN REGEXP_CONTAINS(COLLATE(CAST(__rivet_log.`g0` AS STRING), ''), '^[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)? ?(Z|[+-][0-9]{2}(:?[0-9]{2})?)$') THEN NULL
          ELSE 'rivet-views: not of type timestamptz: ' || COLLATE(CAST(__rivet_log.`g0` AS STRING), '')
        END AS TIMESTAMP),
        CAST(__rivet_log.`g0` AS TIMESTAMP)
      )
    END,
    CAST('2026-01-05 12:00:00+02:00' AS TIMESTAMP)
  ) AS `g`,
  CAST(__rivet_log.`h0` AS BYTES) AS `h`,
  COALESCE(PARSE_JSON(NULLIF(COALESCE(JSON_VALUE(TO_JSON_STRING(__rivet_log.`i0`), '$'), NULLIF(TO_JSON_STRING(__rivet_log.`i0`), 'null')), ''), wide_number_mode => 'round'), PARSE_JSON('{}', wide_number_mode => 'round')) AS `i`,
  CAST(CASE
    WHEN REGEXP_CONTAINS(__rivet_log.__rivet_field_2, '^([+-]?(0*[0-9]{1,29}([.][0-9]{0,9}0*)?|[.][0-9]{1,9}0*)|0[eE]-[0-9]{1,2})$')
      OR (REGEXP_CONTAINS(__rivet_log.__rivet_field_2, '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
        AND CAST(COALESCE(NULLIF(REGEXP_EXTRACT(__rivet_log.__rivet_field_2, '-?[0-9]{1,2}$'), ''), '0') AS INT64) BETWEEN (COALESCE(LENGTH(NULLIF(REGEXP_EXTRACT(__rivet_log.__rivet_field_2, '[.][0-9]*[1-9]'), '')) - 1, 0) - 9) AND 28)
    THEN __rivet_log.__rivet_field_2
    ELSE 'rivet-views: not of type decimal(38,9): ' || __rivet_log.__rivet_field_2
  END AS NUMERIC) AS `j`
FROM __rivet_latest_5 AS __rivet_log;
