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
      ORDER BY
        CASE WHEN __rivet_log.`seq` IS OF (VARCHAR, CHAR) THEN STRINGTOUTF8(CAST(__rivet_log.`seq` AS VARCHAR)) END DESC NULLS LAST,
        __rivet_log.`seq` DESC NULLS LAST
    ) AS __rivet_rank
  FROM `shop`.`orders__changes` AS __rivet_log
  WHERE __rivet_log.`loaded` >= '2026-01-04'
    AND CASE
      WHEN __rivet_log.`loaded` IS OF (TIMESTAMP WITH TIME ZONE) THEN CAST(__rivet_log.`loaded` AS TIMESTAMP WITH TIME ZONE) >= '2026-01-05 12:00:00+00:00'
      ELSE __rivet_log.`loaded` >= '2026-01-05 12:00:00'
    END
),
__rivet_latest AS (
  SELECT
    __rivet_log.*,
    CASE WHEN __rivet_log.`doc` IS OF (JSON) THEN COALESCE(STRINGDECODE(REGEXP_SUBSTR(CAST(__rivet_log.`doc` AS VARCHAR), '(?s)(?<=^").*(?="$)')), NULLIF(CAST(__rivet_log.`doc` AS VARCHAR), 'null')) ELSE CAST(__rivet_log.`doc` AS VARCHAR) END AS __rivet_document
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_latest_2 AS (
  SELECT
    __rivet_log.*,
    CAST(((NULLIF(__rivet_log.__rivet_document, '') FORMAT JSON))."Odd name" AS VARCHAR) AS __rivet_member
  FROM __rivet_latest AS __rivet_log
),
__rivet_latest_3 AS (
  SELECT __rivet_log.*, COALESCE(STRINGDECODE(REGEXP_SUBSTR(__rivet_log.__rivet_member, '(?s)(?<=^").*(?="$)')), NULLIF(__rivet_log.__rivet_member, 'null')) AS __rivet_field
  FROM __rivet_latest_2 AS __rivet_log
),
__rivet_latest_4 AS (
  SELECT
    __rivet_log.*,
    CAST(((NULLIF(__rivet_log.__rivet_field, '') FORMAT JSON))[1] AS VARCHAR) AS __rivet_member_2
  FROM __rivet_latest_3 AS __rivet_log
),
__rivet_latest_5 AS (
  SELECT __rivet_log.*, COALESCE(STRINGDECODE(REGEXP_SUBSTR(__rivet_log.__rivet_member_2, '(?s)(?<=^").*(?="$)')), NULLIF(__rivet_log.__rivet_member_2, 'null')) AS __rivet_field_2
  FROM __rivet_latest_4 AS __rivet_log
)
SELECT
  FALSE AS `__is_deleted`,
  __rivet_log.`id`,
  COALESCE(
    CAST(CASE
      WHEN REGEXP_LIKE(CASE WHEN __rivet_log.`a0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`a0` AS VARCHAR)) ELSE CAST(__rivet_log.`a0` AS VARCHAR) END, '^([+-]?(0*[0-9]{1,10}([.][0-9]{0,2}0*)?|[.][0-9]{1,2}0*)|0[eE]-[0-9]{1,2})\z')
        OR (REGEXP_LIKE(CASE WHEN __rivet_log.`a0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`a0` AS VARCHAR)) ELSE CAST(__rivet_log.`a0` AS VARCHAR) END, '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}\z')
          AND CAST(COALESCE(
            NULLIF(REGEXP_SUBSTR(CASE WHEN __rivet_log.`a0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`a0` AS VARCHAR)) ELSE CAST(__rivet_log.`a0` AS VARCHAR) END, '-?[0-9]{1,2}\z'), ''),
            '0'
          ) AS BIGINT) BETWEEN (COALESCE(LENGTH(NULLIF(REGEXP_SUBSTR(CASE WHEN __rivet_log.`a0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`a0` AS VARCHAR)) ELSE CAST(__rivet_log.`a0` AS VARCHAR) END, '[.][0-9]*[1-9]'), '')) - 1, 0) - 2) AND 9)
      THEN CASE WHEN __rivet_log.`a0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`a0` AS VARCHAR)) ELSE CAST(__rivet_log.`a0` AS VARCHAR) END
      ELSE 'rivet-views: not of type decimal(12,2): '
        || CASE WHEN __rivet_log.`a0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`a0` AS VARCHAR)) ELSE CAST(__rivet_log.`a0` AS VARCHAR) END
    END AS NUMERIC(12,2)),
    CAST('1.5' AS NUMERIC(12,2))
  ) AS `a`,
  COALESCE(
    COALESCE(
      CAST(CASE
        WHEN REGEXP_LIKE(CASE WHEN __rivet_log.`b0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`b0` AS VARCHAR)) ELSE CAST(__rivet_log.`b0` AS VARCHAR) END, '^[+-]?(([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|nan|Infinity|inf)\z')
        THEN NULL
        ELSE 'rivet-views: not of type float: '
          || CASE WHEN __rivet_log.`b0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`b0` AS VARCHAR)) ELSE CAST(__rivet_log.`b0` AS VARCHAR) END
      END AS DOUBLE PRECISION),
      CAST(__rivet_log.`b0` AS DOUBLE PRECISION)
    ),
    CAST('1E+3' AS DOUBLE PRECISION)
  ) AS `b`,
  COALESCE(
    CAST(CASE
      WHEN LOWER(CASE WHEN __rivet_log.`c0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`c0` AS VARCHAR)) ELSE CAST(__rivet_log.`c0` AS VARCHAR) END) IN ('true', 't', '1')
      THEN '1'
      WHEN LOWER(CASE WHEN __rivet_log.`c0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`c0` AS VARCHAR)) ELSE CAST(__rivet_log.`c0` AS VARCHAR) END) IN ('false', 'f', '0')
      THEN '0'
      ELSE 'rivet-views: not of type boolean: '
        || CASE WHEN __rivet_log.`c0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`c0` AS VARCHAR)) ELSE CAST(__rivet_log.`c0` AS VARCHAR) END
    END AS BIGINT) = 1,
    CAST('true' AS BOOLEAN)
  ) AS `c`,
  COALESCE(
    CAST(CASE
      WHEN REGEXP_LIKE(CASE WHEN __rivet_log.`d0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`d0` AS VARCHAR)) ELSE CAST(__rivet_log.`d0` AS VARCHAR) END, '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]00:00:00([.]0*)?)?\z')
      THEN SUBSTR(CASE WHEN __rivet_log.`d0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`d0` AS VARCHAR)) ELSE CAST(__rivet_log.`d0` AS VARCHAR) END, 1, 10)
      ELSE 'rivet-views: not of type date: '
        || CASE WHEN __rivet_log.`d0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`d0` AS VARCHAR)) ELSE CAST(__rivet_log.`d0` AS VARCHAR) END
    END AS DATE),
    CAST('2026-01-05' AS DATE)
  ) AS `d`,
  COALESCE(
    COALESCE(
      CAST(CASE
        WHEN REGEXP_LIKE(CASE WHEN __rivet_log.`e0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`e0` AS VARCHAR)) ELSE CAST(__rivet_log.`e0` AS VARCHAR) END, '^[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?\z')
        THEN NULL
        ELSE 'rivet-views: not of type time: '
          || CASE WHEN __rivet_log.`e0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`e0` AS VARCHAR)) ELSE CAST(__rivet_log.`e0` AS VARCHAR) END
      END AS TIME(6)),
      CAST(__rivet_log.`e0` AS TIME(6))
    ),
    CAST('12:00:00' AS TIME(6))
  ) AS `e`,
  COALESCE(
    COALESCE(
      CAST(CASE
        WHEN REGEXP_LIKE(CASE WHEN __rivet_log.`f0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`f0` AS VARCHAR)) ELSE CAST(__rivet_log.`f0` AS VARCHAR) END, '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?)?\z')
        THEN NULL
        ELSE 'rivet-views: not of type timestamp: '
          || CASE WHEN __rivet_log.`f0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`f0` AS VARCHAR)) ELSE CAST(__rivet_log.`f0` AS VARCHAR) END
      END AS TIMESTAMP),
      CAST(__rivet_log.`f0` AS TIMESTAMP)
    ),
    CAST('2026-01-05 12:00:00' AS TIMESTAMP)
  ) AS `f`,
  COALESCE(
    CASE
      WHEN __rivet_log.`g0` IS OF (TIMESTAMP WITH TIME ZONE) THEN CAST(__rivet_log.`g0` AS TIMESTAMP WITH TIME ZONE)
      ELSE COALESCE(
        CAST(CASE
          WHEN REGEXP_LIKE(CASE WHEN __rivet_log.`g0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`g0` AS VARCHAR)) ELSE CAST(__rivet_log.`g0` AS VARCHAR) END, '^[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)? ?(Z|[+-][0-9]{2}(:?[0-9]{2})?)\z')
          THEN NULL
          ELSE 'rivet-views: not of type timestamptz: '
            || CASE WHEN __rivet_log.`g0` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`g0` AS VARCHAR)) ELSE CAST(__rivet_log.`g0` AS VARCHAR) END
        END AS TIMESTAMP WITH TIME ZONE),
        CAST(__rivet_log.`g0` AS TIMESTAMP WITH TIME ZONE)
      )
    END,
    CAST('2026-01-05 12:00:00+02:00' AS TIMESTAMP WITH TIME ZONE)
  ) AS `g`,
  CAST(__rivet_log.`h0` AS VARBINARY) AS `h`,
  COALESCE(
    (NULLIF(CASE WHEN __rivet_log.`i0` IS OF (JSON) THEN COALESCE(STRINGDECODE(REGEXP_SUBSTR(CAST(__rivet_log.`i0` AS VARCHAR), '(?s)(?<=^").*(?="$)')), NULLIF(CAST(__rivet_log.`i0` AS VARCHAR), 'null')) ELSE CAST(__rivet_log.`i0` AS VARCHAR) END, '') FORMAT JSON),
    ('{}' FORMAT JSON)
  ) AS `i`,
  CAST(CASE
    WHEN REGEXP_LIKE(__rivet_log.__rivet_field_2, '^([+-]?(0*[0-9]{1,29}([.][0-9]{0,9}0*)?|[.][0-9]{1,9}0*)|0[eE]-[0-9]{1,2})\z')
      OR (REGEXP_LIKE(__rivet_log.__rivet_field_2, '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}\z')
        AND CAST(COALESCE(NULLIF(REGEXP_SUBSTR(__rivet_log.__rivet_field_2, '-?[0-9]{1,2}\z'), ''), '0') AS BIGINT) BETWEEN (COALESCE(LENGTH(NULLIF(REGEXP_SUBSTR(__rivet_log.__rivet_field_2, '[.][0-9]*[1-9]'), '')) - 1, 0) - 9) AND 28)
    THEN __rivet_log.__rivet_field_2
    ELSE 'rivet-views: not of type decimal(38,9): ' || __rivet_log.__rivet_field_2
  END AS NUMERIC(38,9)) AS `j`
FROM __rivet_latest_5 AS __rivet_log;
