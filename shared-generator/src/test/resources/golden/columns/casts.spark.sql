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
  FROM `shop`.`orders__changes` AS __rivet_log
  WHERE __rivet_log.`loaded` >= '2026-01-04'
    AND CASE
      WHEN typeof(__rivet_log.`loaded`) = 'timestamp' THEN COALESCE(
        try_cast(__rivet_log.`loaded` AS TIMESTAMP_LTZ),
        CASE WHEN __rivet_log.`loaded` IS NOT NULL THEN raise_error('rivet-views: not of type timestamptz: ' || try_cast(__rivet_log.`loaded` AS STRING)) END
      ) >= '2026-01-05 12:00:00+00:00'
      ELSE __rivet_log.`loaded` >= '2026-01-05 12:00:00'
    END
),
__rivet_latest AS (
  SELECT
    __rivet_log.*,
    COALESCE(NULLIF(REGEXP_SUBSTR(try_cast(__rivet_log.`a0` AS STRING), '-?[0-9]{1,2}\\z'), ''), '0') AS __rivet_value,
    CASE
      WHEN REGEXP_LIKE(try_cast(__rivet_log.`b0` AS STRING), '^[+-]?(([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|nan|Infinity|inf)\\z') THEN NULL
      ELSE 'rivet-views: not of type float: ' || try_cast(__rivet_log.`b0` AS STRING)
    END AS __rivet_value_3,
    CASE
      WHEN LOWER(try_cast(__rivet_log.`c0` AS STRING)) IN ('true', 't', '1') THEN '1'
      WHEN LOWER(try_cast(__rivet_log.`c0` AS STRING)) IN ('false', 'f', '0') THEN '0'
      ELSE 'rivet-views: not of type boolean: ' || try_cast(__rivet_log.`c0` AS STRING)
    END AS __rivet_value_4,
    CASE WHEN typeof(__rivet_log.`d0`) = 'timestamp' THEN regexp_replace(variant_get(parse_json(to_json(array(__rivet_log.`d0`),
      map('timeZone', 'UTC', 'timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSS'))), '$[0]', 'string'), '[.]?0*$', '') ELSE try_cast(__rivet_log.`d0` AS STRING) END AS __rivet_text,
    CASE
      WHEN REGEXP_LIKE(try_cast(__rivet_log.`e0` AS STRING), '^[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?\\z') THEN NULL
      ELSE 'rivet-views: not of type time: ' || try_cast(__rivet_log.`e0` AS STRING)
    END AS __rivet_value_6,
    CASE
      WHEN REGEXP_LIKE(try_cast(__rivet_log.`f0` AS STRING), '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?)?\\z') THEN NULL
      ELSE 'rivet-views: not of type timestamp: ' || try_cast(__rivet_log.`f0` AS STRING)
    END AS __rivet_value_7,
    CASE
      WHEN REGEXP_LIKE(try_cast(__rivet_log.`g0` AS STRING), '^[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)? ?(Z|[+-][0-9]{2}(:?[0-9]{2})?)\\z') THEN NULL
      ELSE 'rivet-views: not of type timestamptz: ' || try_cast(__rivet_log.`g0` AS STRING)
    END AS __rivet_value_8,
    CASE
      WHEN typeof(__rivet_log.`doc`) IN ('string', 'variant') THEN try_cast(__rivet_log.`doc` AS STRING)
      ELSE variant_get(parse_json(to_json(array(__rivet_log.`doc`), map(
        'timestampFormat', 'yyyy-MM-dd\u0027T\u0027HH:mm:ss.SSSSSSXXXXX',
        'timestampNTZFormat', 'yyyy-MM-dd\u0027T\u0027HH:mm:ss.SSSSSS'))), '$[0]', 'string')
    END AS __rivet_document
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_latest_2 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN REGEXP_LIKE(try_cast(__rivet_log.`a0` AS STRING), '^([+-]?(0*[0-9]{1,10}([.][0-9]{0,2}0*)?|[.][0-9]{1,2}0*)|0[eE]-[0-9]{1,2})\\z')
        OR (REGEXP_LIKE(try_cast(__rivet_log.`a0` AS STRING), '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}\\z')
          AND COALESCE(
            try_cast(__rivet_log.__rivet_value AS BIGINT),
            CASE WHEN __rivet_log.__rivet_value IS NOT NULL THEN raise_error('rivet-views: not of type int: ' || try_cast(__rivet_log.__rivet_value AS STRING)) END
          ) BETWEEN (COALESCE(LENGTH(NULLIF(REGEXP_SUBSTR(try_cast(__rivet_log.`a0` AS STRING), '[.][0-9]*[1-9]'), '')) - 1, 0) - 2) AND 9)
      THEN try_cast(__rivet_log.`a0` AS STRING)
      ELSE 'rivet-views: not of type decimal(12,2): ' || try_cast(__rivet_log.`a0` AS STRING)
    END AS __rivet_value_2,
    CASE WHEN REGEXP_LIKE(__rivet_log.__rivet_text, '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]00:00:00([.]0*)?)?\\z') THEN SUBSTR(__rivet_log.__rivet_text, 1, 10) ELSE 'rivet-views: not of type date: ' || __rivet_log.__rivet_text END AS __rivet_value_5,
    parse_json('[' || __rivet_log.__rivet_document || ']') AS __rivet_json
  FROM __rivet_latest AS __rivet_log
),
__rivet_latest_3 AS (
  SELECT __rivet_log.*, variant_get(__rivet_log.__rivet_json, '$[0]["Odd name"]', 'string') AS __rivet_field
  FROM __rivet_latest_2 AS __rivet_log
),
__rivet_latest_4 AS (
  SELECT __rivet_log.*, parse_json('[' || __rivet_log.__rivet_field || ']') AS __rivet_json_2
  FROM __rivet_latest_3 AS __rivet_log
),
__rivet_latest_5 AS (
  SELECT __rivet_log.*, variant_get(__rivet_log.__rivet_json_2, '$[0][0]', 'string') AS __rivet_field_2
  FROM __rivet_latest_4 AS __rivet_log
),
__rivet_latest_6 AS (
  SELECT
    __rivet_log.*,
    COALESCE(NULLIF(REGEXP_SUBSTR(__rivet_log.__rivet_field_2, '-?[0-9]{1,2}\\z'), ''), '0') AS __rivet_value_9
  FROM __rivet_latest_5 AS __rivet_log
),
__rivet_latest_7 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN REGEXP_LIKE(__rivet_log.__rivet_field_2, '^([+-]?(0*[0-9]{1,29}([.][0-9]{0,9}0*)?|[.][0-9]{1,9}0*)|0[eE]-[0-9]{1,2})\\z')
        OR (REGEXP_LIKE(__rivet_log.__rivet_field_2, '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}\\z')
          AND COALESCE(
            try_cast(__rivet_log.__rivet_value_9 AS BIGINT),
            CASE WHEN __rivet_log.__rivet_value_9 IS NOT NULL THEN raise_error('rivet-views: not of type int: ' || try_cast(__rivet_log.__rivet_value_9 AS STRING)) END
          ) BETWEEN (COALESCE(LENGTH(NULLIF(REGEXP_SUBSTR(__rivet_log.__rivet_field_2, '[.][0-9]*[1-9]'), '')) - 1, 0) - 9) AND 28)
      THEN __rivet_log.__rivet_field_2
      ELSE 'rivet-views: not of type decimal(38,9): ' || __rivet_log.__rivet_field_2
    END AS __rivet_value_10
  FROM __rivet_latest_6 AS __rivet_log
)
SELECT
  FALSE AS `__is_deleted`,
  __rivet_log.`id`,
  COALESCE(
    COALESCE(
      try_cast(__rivet_log.__rivet_value_2 AS DECIMAL(12,2)),
      CASE WHEN __rivet_log.__rivet_value_2 IS NOT NULL THEN raise_error('rivet-views: not of type decimal(12,2): ' || try_cast(__rivet_log.__rivet_value_2 AS STRING)) END
    ),
    CAST('1.5' AS DECIMAL(12,2))
  ) AS `a`,
  COALESCE(
    COALESCE(
      COALESCE(
        try_cast(__rivet_log.__rivet_value_3 AS DOUBLE),
        CASE WHEN __rivet_log.__rivet_value_3 IS NOT NULL THEN raise_error('rivet-views: not of type float: ' || try_cast(__rivet_log.__rivet_value_3 AS STRING)) END
      ),
      COALESCE(
        try_cast(__rivet_log.`b0` AS DOUBLE),
        CASE WHEN __rivet_log.`b0` IS NOT NULL THEN raise_error('rivet-views: not of type float: ' || try_cast(__rivet_log.`b0` AS STRING)) END
      )
    ),
    CAST('1E+3' AS DOUBLE)
  ) AS `b`,
  COALESCE(
    COALESCE(
      try_cast(__rivet_log.__rivet_value_4 AS BIGINT),
      CASE WHEN __rivet_log.__rivet_value_4 IS NOT NULL THEN raise_error('rivet-views: not of type int: ' || try_cast(__rivet_log.__rivet_value_4 AS STRING)) END
    ) = 1,
    CAST('true' AS BOOLEAN)
  ) AS `c`,
  COALESCE(
    COALESCE(
      try_cast(__rivet_log.__rivet_value_5 AS DATE),
      CASE WHEN __rivet_log.__rivet_value_5 IS NOT NULL THEN raise_error('rivet-views: not of type date: ' || try_cast(__rivet_log.__rivet_value_5 AS STRING)) END
    ),
    CAST('2026-01-05' AS DATE)
  ) AS `d`,
  COALESCE(
    COALESCE(
      COALESCE(
        CASE WHEN REGEXP_LIKE(try_cast(__rivet_log.__rivet_value_6 AS STRING), '^(1970-01-01 )?([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]+)?\\z') THEN REGEXP_SUBSTR(try_cast(__rivet_log.__rivet_value_6 AS STRING), '[0-9]{2}:[0-9]{2}:[0-9]{2}(?:[.][0-9]{0,5}[1-9])?') END,
        CASE WHEN __rivet_log.__rivet_value_6 IS NOT NULL THEN raise_error('rivet-views: not of type time: ' || try_cast(__rivet_log.__rivet_value_6 AS STRING)) END
      ),
      COALESCE(
        CASE WHEN REGEXP_LIKE(try_cast(__rivet_log.`e0` AS STRING), '^(1970-01-01 )?([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]+)?\\z') THEN REGEXP_SUBSTR(try_cast(__rivet_log.`e0` AS STRING), '[0-9]{2}:[0-9]{2}:[0-9]{2}(?:[.][0-9]{0,5}[1-9])?') END,
        CASE WHEN __rivet_log.`e0` IS NOT NULL THEN raise_error('rivet-views: not of type time: ' || try_cast(__rivet_log.`e0` AS STRING)) END
      )
    ),
    CAST('12:00:00' AS STRING)
  ) AS `e`,
  COALESCE(
    COALESCE(
      COALESCE(
        CASE WHEN typeof(__rivet_log.__rivet_value_7) = 'timestamp' THEN NULL ELSE try_cast(__rivet_log.__rivet_value_7 AS TIMESTAMP_NTZ) END,
        CASE WHEN __rivet_log.__rivet_value_7 IS NOT NULL THEN raise_error('rivet-views: not of type timestamp: ' || try_cast(__rivet_log.__rivet_value_7 AS STRING)) END
      ),
      COALESCE(
        CASE WHEN typeof(__rivet_log.`f0`) = 'timestamp' THEN NULL ELSE try_cast(__rivet_log.`f0` AS TIMESTAMP_NTZ) END,
        CASE WHEN __rivet_log.`f0` IS NOT NULL THEN raise_error('rivet-views: not of type timestamp: ' || try_cast(__rivet_log.`f0` AS STRING)) END
      )
    ),
    CAST('2026-01-05 12:00:00' AS TIMESTAMP_NTZ)
  ) AS `f`,
  COALESCE(
    CASE
      WHEN typeof(__rivet_log.`g0`) = 'timestamp' THEN COALESCE(
        try_cast(__rivet_log.`g0` AS TIMESTAMP_LTZ),
        CASE WHEN __rivet_log.`g0` IS NOT NULL THEN raise_error('rivet-views: not of type timestamptz: ' || try_cast(__rivet_log.`g0` AS STRING)) END
      )
      ELSE COALESCE(
        COALESCE(
          try_cast(__rivet_log.__rivet_value_8 AS TIMESTAMP_LTZ),
          CASE WHEN __rivet_log.__rivet_value_8 IS NOT NULL THEN raise_error('rivet-views: not of type timestamptz: ' || try_cast(__rivet_log.__rivet_value_8 AS STRING)) END
        ),
        COALESCE(
          try_cast(__rivet_log.`g0` AS TIMESTAMP_LTZ),
          CASE WHEN __rivet_log.`g0` IS NOT NULL THEN raise_error('rivet-views: not of type timestamptz: ' || try_cast(__rivet_log.`g0` AS STRING)) END
        )
      )
    END,
    CAST('2026-01-05 12:00:00+02:00' AS TIMESTAMP_LTZ)
  ) AS `g`,
  COALESCE(
    try_cast(__rivet_log.`h0` AS BINARY),
    CASE WHEN __rivet_log.`h0` IS NOT NULL THEN raise_error('rivet-views: not of type binary: ' || try_cast(__rivet_log.`h0` AS STRING)) END
  ) AS `h`,
  COALESCE(
    to_json(variant_get(parse_json('['
      || NULLIF(CASE
        WHEN typeof(__rivet_log.`i0`) IN ('string', 'variant') THEN try_cast(__rivet_log.`i0` AS STRING)
        ELSE variant_get(parse_json(to_json(array(__rivet_log.`i0`), map(
          'timestampFormat', 'yyyy-MM-dd\u0027T\u0027HH:mm:ss.SSSSSSXXXXX',
          'timestampNTZFormat', 'yyyy-MM-dd\u0027T\u0027HH:mm:ss.SSSSSS'))), '$[0]', 'string')
      END, '')
      || ']'), '$[0]')),
    to_json(variant_get(parse_json('[' || '{}' || ']'), '$[0]'))
  ) AS `i`,
  COALESCE(
    try_cast(__rivet_log.__rivet_value_10 AS DECIMAL(38,9)),
    CASE WHEN __rivet_log.__rivet_value_10 IS NOT NULL THEN raise_error('rivet-views: not of type decimal(38,9): ' || try_cast(__rivet_log.__rivet_value_10 AS STRING)) END
  ) AS `j`
FROM __rivet_latest_7 AS __rivet_log;
