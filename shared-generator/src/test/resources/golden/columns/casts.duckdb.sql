WITH __rivet_ranked AS (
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
    __rivet_log."loaded",
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CASE WHEN starts_with(typeof(__rivet_log."seq"), 'VARCHAR') THEN encode(CAST(__rivet_log."seq" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."seq", 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM "shop"."orders__changes" AS __rivet_log
  WHERE __rivet_log."loaded" >= '2026-01-04'
    AND CASE
      WHEN typeof(__rivet_log."loaded") IN ('TIMESTAMP WITH TIME ZONE') THEN CAST(__rivet_log."loaded" AS TIMESTAMPTZ) >= '2026-01-05 12:00:00+00:00'
      ELSE __rivet_log."loaded" >= '2026-01-05 12:00:00'
    END
),
__rivet_latest AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN typeof(__rivet_log."doc") = 'VARCHAR' THEN CAST(__rivet_log."doc" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."doc" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."doc" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."doc" AS JSON) AS VARCHAR), '$')
    END AS __rivet_document
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_latest_2 AS (
  SELECT __rivet_log.*, replace(replace(
    regexp_replace(__rivet_log.__rivet_document,
      '("(?:[^"\\]|\\.)*")|(-?(?:[0-9]+[.][0-9]+|[0-9]{19,})(?:[eE][+-]?[0-9]+)?)', '\1' || chr(1) || '\2' || chr(1), 'g'),
    chr(1) || chr(1), ''), chr(1), '"') AS __rivet_document_2
  FROM __rivet_latest AS __rivet_log
),
__rivet_latest_3 AS (
  SELECT __rivet_log.*, json_extract_string(NULLIF(__rivet_log.__rivet_document_2, ''), '$."Odd name"') AS __rivet_field
  FROM __rivet_latest_2 AS __rivet_log
),
__rivet_latest_4 AS (
  SELECT __rivet_log.*, replace(replace(
    regexp_replace(__rivet_log.__rivet_field,
      '("(?:[^"\\]|\\.)*")|(-?(?:[0-9]+[.][0-9]+|[0-9]{19,})(?:[eE][+-]?[0-9]+)?)', '\1' || chr(1) || '\2' || chr(1), 'g'),
    chr(1) || chr(1), ''), chr(1), '"') AS __rivet_document_3
  FROM __rivet_latest_3 AS __rivet_log
),
__rivet_latest_5 AS (
  SELECT __rivet_log.*, json_extract_string(NULLIF(__rivet_log.__rivet_document_3, ''), '$[0]') AS __rivet_field_2
  FROM __rivet_latest_4 AS __rivet_log
)
SELECT
  FALSE AS "__is_deleted",
  __rivet_log."id",
  COALESCE(
    CAST(CASE
      WHEN regexp_full_match(CAST(__rivet_log."a0" AS VARCHAR), '^([+-]?(0*[0-9]{1,10}([.][0-9]{0,2}0*)?|[.][0-9]{1,2}0*)|0[eE]-[0-9]{1,2})$')
        OR (regexp_full_match(CAST(__rivet_log."a0" AS VARCHAR), '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
          AND CAST(COALESCE(NULLIF(regexp_extract(CAST(__rivet_log."a0" AS VARCHAR), '-?[0-9]{1,2}$'), ''), '0') AS BIGINT) BETWEEN (COALESCE(LENGTH(NULLIF(regexp_extract(CAST(__rivet_log."a0" AS VARCHAR), '[.][0-9]*[1-9]'), '')) - 1, 0) - 2) AND 9)
      THEN CAST(__rivet_log."a0" AS VARCHAR)
      ELSE 'rivet-views: not of type decimal(12,2): ' || CAST(__rivet_log."a0" AS VARCHAR)
    END AS DECIMAL(12,2)),
    CAST('1.5' AS DECIMAL(12,2))
  ) AS "a",
  COALESCE(
    COALESCE(
      CAST(CASE
        WHEN regexp_full_match(CAST(__rivet_log."b0" AS VARCHAR), '^[+-]?(([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|nan|Infinity|inf)$') THEN NULL
        ELSE 'rivet-views: not of type float: ' || CAST(__rivet_log."b0" AS VARCHAR)
      END AS DOUBLE),
      CAST(__rivet_log."b0" AS DOUBLE)
    ),
    CAST('1E+3' AS DOUBLE)
  ) AS "b",
  COALESCE(
    CAST(CASE
      WHEN LOWER(CAST(__rivet_log."c0" AS VARCHAR)) IN ('true', 't', '1') THEN '1'
      WHEN LOWER(CAST(__rivet_log."c0" AS VARCHAR)) IN ('false', 'f', '0') THEN '0'
      ELSE 'rivet-views: not of type boolean: ' || CAST(__rivet_log."c0" AS VARCHAR)
    END AS BIGINT) = 1,
    CAST('true' AS BOOLEAN)
  ) AS "c",
  COALESCE(
    CASE
      WHEN typeof(__rivet_log."d0") IN ('DATE') THEN CAST(__rivet_log."d0" AS DATE)
      ELSE CAST(CASE
        WHEN regexp_full_match(CAST(__rivet_log."d0" AS VARCHAR), '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]00:00:00([.]0*)?)?$') THEN SUBSTR(CAST(__rivet_log."d0" AS VARCHAR), 1, 10)
        ELSE 'rivet-views: not of type date: ' || CAST(__rivet_log."d0" AS VARCHAR)
      END AS DATE)
    END,
    CAST('2026-01-05' AS DATE)
  ) AS "d",
  COALESCE(
    CASE
      WHEN typeof(__rivet_log."e0") IN ('TIME') THEN CAST(__rivet_log."e0" AS TIME)
      ELSE COALESCE(
        CAST(CASE
          WHEN regexp_full_match(CAST(__rivet_log."e0" AS VARCHAR), '^[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?$') THEN NULL
          ELSE 'rivet-views: not of type time: ' || CAST(__rivet_log."e0" AS VARCHAR)
        END AS TIME),
        CAST(__rivet_log."e0" AS TIME)
      )
    END,
    CAST('12:00:00' AS TIME)
  ) AS "e",
  COALESCE(
    CASE
      WHEN typeof(__rivet_log."f0") IN ('TIMESTAMP') THEN CAST(__rivet_log."f0" AS TIMESTAMP)
      ELSE COALESCE(
        CAST(CASE
          WHEN regexp_full_match(CAST(__rivet_log."f0" AS VARCHAR), '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?)?$') THEN NULL
          ELSE 'rivet-views: not of type timestamp: ' || CAST(__rivet_log."f0" AS VARCHAR)
        END AS TIMESTAMP),
        CAST(__rivet_log."f0" AS TIMESTAMP)
      )
    END,
    CAST('2026-01-05 12:00:00' AS TIMESTAMP)
  ) AS "f",
  COALESCE(
    CASE
      WHEN typeof(__rivet_log."g0") IN ('TIMESTAMP WITH TIME ZONE') THEN CAST(__rivet_log."g0" AS TIMESTAMPTZ)
      ELSE COALESCE(
        CAST(CASE
          WHEN regexp_full_match(CAST(__rivet_log."g0" AS VARCHAR), '^[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)? ?(Z|[+-][0-9]{2}(:?[0-9]{2})?)$') THEN NULL
          ELSE 'rivet-views: not of type timestamptz: ' || CAST(__rivet_log."g0" AS VARCHAR)
        END AS TIMESTAMPTZ),
        CAST(__rivet_log."g0" AS TIMESTAMPTZ)
      )
    END,
    CAST('2026-01-05 12:00:00+02:00' AS TIMESTAMPTZ)
  ) AS "g",
  CAST(__rivet_log."h0" AS BLOB) AS "h",
  COALESCE(
    CAST(NULLIF(CASE
      WHEN typeof(__rivet_log."i0") = 'VARCHAR' THEN CAST(__rivet_log."i0" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."i0" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."i0" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."i0" AS JSON) AS VARCHAR), '$')
    END, '') AS JSON),
    CAST('{}' AS JSON)
  ) AS "i",
  CAST(CASE
    WHEN regexp_full_match(__rivet_log.__rivet_field_2, '^([+-]?(0*[0-9]{1,29}([.][0-9]{0,9}0*)?|[.][0-9]{1,9}0*)|0[eE]-[0-9]{1,2})$')
      OR (regexp_full_match(__rivet_log.__rivet_field_2, '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
        AND CAST(COALESCE(NULLIF(regexp_extract(__rivet_log.__rivet_field_2, '-?[0-9]{1,2}$'), ''), '0') AS BIGINT) BETWEEN (COALESCE(LENGTH(NULLIF(regexp_extract(__rivet_log.__rivet_field_2, '[.][0-9]*[1-9]'), '')) - 1, 0) - 9) AND 28)
    THEN __rivet_log.__rivet_field_2
    ELSE 'rivet-views: not of type decimal(38,9): ' || __rivet_log.__rivet_field_2
  END AS DECIMAL(38,9)) AS "j"
FROM __rivet_latest_5 AS __rivet_log;
