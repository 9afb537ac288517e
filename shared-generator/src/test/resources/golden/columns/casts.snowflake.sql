WITH __rivet_ranked AS (
  SELECT
    __rivet_log."ID",
    __rivet_log."A0",
    __rivet_log."B0",
    __rivet_log."C0",
    __rivet_log."D0",
    __rivet_log."E0",
    __rivet_log."F0",
    __rivet_log."G0",
    __rivet_log."H0",
    __rivet_log."I0",
    __rivet_log."DOC",
    __rivet_log."SEQ",
    __rivet_log."LOADED",
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."ID"
      ORDER BY __rivet_log."SEQ" DESC NULLS LAST
    ) AS __rivet_rank
  FROM "SHOP"."ORDERS__CHANGES" AS __rivet_log
  WHERE __rivet_log."LOADED" >= '2026-01-04'
    AND CASE
      WHEN TYPEOF(TO_VARIANT(__rivet_log."LOADED")) IN ('TIMESTAMP_TZ', 'TIMESTAMP_LTZ') THEN CAST(__rivet_log."LOADED" AS TIMESTAMP_TZ) >= '2026-01-05 12:00:00+00:00'
      ELSE __rivet_log."LOADED" >= '2026-01-05 12:00:00'
    END
),
__rivet_latest AS (
  SELECT
    __rivet_log.*,
    CASE WHEN TYPEOF(TO_VARIANT(__rivet_log."A0")) = 'DOUBLE' THEN AS_DOUBLE(TO_VARIANT(__rivet_log."A0")) END AS __rivet_float,
    COLLATE(CAST(__rivet_log."B0" AS VARCHAR), '') AS __rivet_text_2,
    COLLATE(CAST(__rivet_log."C0" AS VARCHAR), '') AS __rivet_text_3,
    COALESCE(
      TO_CHAR(AS_DATE(TO_VARIANT(__rivet_log."D0")), 'YYYY-MM-DD'),
      RTRIM(RTRIM(TO_CHAR(AS_TIMESTAMP_NTZ(TO_VARIANT(__rivet_log."D0")), 'YYYY-MM-DD HH24:MI:SS.FF9'), '0'), '.'),
      RTRIM(RTRIM(TO_CHAR(CAST(CONVERT_TIMEZONE('UTC', COALESCE(AS_TIMESTAMP_TZ(TO_VARIANT(__rivet_log."D0")), AS_TIMESTAMP_LTZ(TO_VARIANT(__rivet_log."D0")))) AS TIMESTAMP_NTZ), 'YYYY-MM-DD HH24:MI:SS.FF9'), '0'), '.')
        || '+00',
      COLLATE(CAST(__rivet_log."D0" AS VARCHAR), '')
    ) AS __rivet_text_4,
    COALESCE(
      RTRIM(RTRIM(TO_CHAR(AS_TIME(TO_VARIANT(__rivet_log."E0")), 'HH24:MI:SS.FF9'), '0'), '.'),
      COLLATE(CAST(__rivet_log."E0" AS VARCHAR), '')
    ) AS __rivet_text_5,
    COALESCE(
      TO_CHAR(AS_DATE(TO_VARIANT(__rivet_log."F0")), 'YYYY-MM-DD'),
      RTRIM(RTRIM(TO_CHAR(AS_TIMESTAMP_NTZ(TO_VARIANT(__rivet_log."F0")), 'YYYY-MM-DD HH24:MI:SS.FF9'), '0'), '.'),
      RTRIM(RTRIM(TO_CHAR(CAST(CONVERT_TIMEZONE('UTC', COALESCE(AS_TIMESTAMP_TZ(TO_VARIANT(__rivet_log."F0")), AS_TIMESTAMP_LTZ(TO_VARIANT(__rivet_log."F0")))) AS TIMESTAMP_NTZ), 'YYYY-MM-DD HH24:MI:SS.FF9'), '0'), '.')
        || '+00',
      COLLATE(CAST(__rivet_log."F0" AS VARCHAR), '')
    ) AS __rivet_text_6,
    COALESCE(
      TO_CHAR(AS_DATE(TO_VARIANT(__rivet_log."G0")), 'YYYY-MM-DD'),
      RTRIM(RTRIM(TO_CHAR(AS_TIMESTAMP_NTZ(TO_VARIANT(__rivet_log."G0")), 'YYYY-MM-DD HH24:MI:SS.FF9'), '0'), '.'),
      RTRIM(RTRIM(TO_CHAR(CAST(CONVERT_TIMEZONE('UTC', COALESCE(AS_TIMESTAMP_TZ(TO_VARIANT(__rivet_log."G0")), AS_TIMESTAMP_LTZ(TO_VARIANT(__rivet_log."G0")))) AS TIMESTAMP_NTZ), 'YYYY-MM-DD HH24:MI:SS.FF9'), '0'), '.')
        || '+00',
      COLLATE(CAST(__rivet_log."G0" AS VARCHAR), '')
    ) AS __rivet_text_7,
    CAST(TO_VARIANT(__rivet_log."DOC") AS VARCHAR) AS __rivet_document
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_latest_2 AS (
  SELECT
    __rivet_log.*,
    COALESCE(
      CASE
        WHEN __rivet_log.__rivet_float = FLOOR(__rivet_log.__rivet_float) AND ABS(__rivet_log.__rivet_float) < 1e15 THEN TO_CHAR(__rivet_log.__rivet_float, 'FM999999999999999')
        WHEN TRY_CAST(CAST(__rivet_log.__rivet_float AS VARCHAR) AS DOUBLE) = __rivet_log.__rivet_float THEN CAST(__rivet_log.__rivet_float AS VARCHAR)
        WHEN TRY_CAST(TO_CHAR(__rivet_log.__rivet_float, 'FM9.99999999999999EE') AS DOUBLE) = __rivet_log.__rivet_float THEN TO_CHAR(__rivet_log.__rivet_float, 'FM9.99999999999999EE')
        WHEN TRY_CAST(TO_CHAR(__rivet_log.__rivet_float, 'FM9.999999999999999EE') AS DOUBLE) = __rivet_log.__rivet_float THEN TO_CHAR(__rivet_log.__rivet_float, 'FM9.999999999999999EE')
        ELSE TO_CHAR(__rivet_log.__rivet_float, 'FM9.9999999999999999EE')
      END,
      COLLATE(CAST(__rivet_log."A0" AS VARCHAR), '')
    ) AS __rivet_text,
    PARSE_JSON(NULLIF(__rivet_log.__rivet_document, '')) AS __rivet_json
  FROM __rivet_latest AS __rivet_log
),
__rivet_latest_3 AS (
  SELECT __rivet_log.*, GET_PATH(__rivet_log.__rivet_json, '"Odd name"')::VARCHAR AS __rivet_field
  FROM __rivet_latest_2 AS __rivet_log
),
__rivet_latest_4 AS (
  SELECT __rivet_log.*, PARSE_JSON(NULLIF(__rivet_log.__rivet_field, '')) AS __rivet_json_2
  FROM __rivet_latest_3 AS __rivet_log
),
__rivet_latest_5 AS (
  SELECT __rivet_log.*, GET_PATH(__rivet_log.__rivet_json_2, '[0]')::VARCHAR AS __rivet_field_2
  FROM __rivet_latest_4 AS __rivet_log
)
SELECT
  FALSE AS "__IS_DELETED",
  __rivet_log."ID",
  COALESCE(
    TO_NUMBER(CASE
      WHEN REGEXP_LIKE(__rivet_log.__rivet_text, '^([+-]?(0*[0-9]{1,10}([.][0-9]{0,2}0*)?|[.][0-9]{1,2}0*)|0[eE]-[0-9]{1,2})$')
        OR (REGEXP_LIKE(__rivet_log.__rivet_text, '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
          AND CAST(COALESCE(NULLIF(REGEXP_SUBSTR(__rivet_log.__rivet_text, '-?[0-9]{1,2}$'), ''), '0') AS INTEGER) BETWEEN (COALESCE(LENGTH(NULLIF(REGEXP_SUBSTR(__rivet_log.__rivet_text, '[.][0-9]*[1-9]'), '')) - 1, 0) - 2) AND 9)
      THEN __rivet_log.__rivet_text
      ELSE 'rivet-views: not of type decimal(12,2): ' || __rivet_log.__rivet_text
    END, 12, 2),
    TO_NUMBER('1.5', 12, 2)
  ) AS "A",
  COALESCE(
    COALESCE(
      CAST(CASE WHEN REGEXP_LIKE(__rivet_log.__rivet_text_2, '^[+-]?(([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|nan|Infinity|inf)$') THEN NULL ELSE 'rivet-views: not of type float: ' || __rivet_log.__rivet_text_2 END AS FLOAT),
      CAST(__rivet_log."B0" AS FLOAT)
    ),
    CAST('1E+3' AS FLOAT)
  ) AS "B",
  COALESCE(
    CAST(CASE
      WHEN LOWER(__rivet_log.__rivet_text_3) IN ('true', 't', '1') THEN '1'
      WHEN LOWER(__rivet_log.__rivet_text_3) IN ('false', 'f', '0') THEN '0'
      ELSE 'rivet-views: not of type boolean: ' || __rivet_log.__rivet_text_3
    END AS INTEGER) = 1,
    CAST('true' AS BOOLEAN)
  ) AS "C",
  COALESCE(
    CAST(CASE WHEN REGEXP_LIKE(__rivet_log.__rivet_text_4, '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]00:00:00([.]0*)?)?$') THEN SUBSTR(__rivet_log.__rivet_text_4, 1, 10) ELSE 'rivet-views: not of type date: ' || __rivet_log.__rivet_text_4 END AS DATE),
    CAST('2026-01-05' AS DATE)
  ) AS "D",
  COALESCE(
    COALESCE(
      CAST(CASE WHEN REGEXP_LIKE(__rivet_log.__rivet_text_5, '^[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?$') THEN NULL ELSE 'rivet-views: not of type time: ' || __rivet_log.__rivet_text_5 END AS TIME),
      CAST(__rivet_log."E0" AS TIME)
    ),
    CAST('12:00:00' AS TIME)
  ) AS "E",
  COALESCE(
    COALESCE(
      CAST(CASE WHEN REGEXP_LIKE(__rivet_log.__rivet_text_6, '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?)?$') THEN NULL ELSE 'rivet-views: not of type timestamp: ' || __rivet_log.__rivet_text_6 END AS TIMESTAMP_NTZ),
      CAST(__rivet_log."F0" AS TIMESTAMP_NTZ)
    ),
    CAST('2026-01-05 12:00:00' AS TIMESTAMP_NTZ)
  ) AS "F",
  COALESCE(
    CASE
      WHEN TYPEOF(TO_VARIANT(__rivet_log."G0")) IN ('TIMESTAMP_TZ', 'TIMESTAMP_LTZ') THEN CAST(__rivet_log."G0" AS TIMESTAMP_TZ)
      ELSE COALESCE(
        CAST(CASE WHEN REGEXP_LIKE(__rivet_log.__rivet_text_7, '^[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)? ?(Z|[+-][0-9]{2}(:?[0-9]{2})?)$') THEN NULL ELSE 'rivet-views: not of type timestamptz: ' || __rivet_log.__rivet_text_7 END AS TIMESTAMP_TZ),
        CAST(__rivet_log."G0" AS TIMESTAMP_TZ)
      )
    END,
    CAST('2026-01-05 12:00:00+02:00' AS TIMESTAMP_TZ)
  ) AS "G",
  CAST(__rivet_log."H0" AS BINARY) AS "H",
  COALESCE(PARSE_JSON(NULLIF(CAST(TO_VARIANT(__rivet_log."I0") AS VARCHAR), '')), PARSE_JSON('{}')) AS "I",
  TO_NUMBER(CASE
    WHEN REGEXP_LIKE(__rivet_log.__rivet_field_2, '^([+-]?(0*[0-9]{1,29}([.][0-9]{0,9}0*)?|[.][0-9]{1,9}0*)|0[eE]-[0-9]{1,2})$')
      OR (REGEXP_LIKE(__rivet_log.__rivet_field_2, '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$')
        AND CAST(COALESCE(NULLIF(REGEXP_SUBSTR(__rivet_log.__rivet_field_2, '-?[0-9]{1,2}$'), ''), '0') AS INTEGER) BETWEEN (COALESCE(LENGTH(NULLIF(REGEXP_SUBSTR(__rivet_log.__rivet_field_2, '[.][0-9]*[1-9]'), '')) - 1, 0) - 9) AND 28)
    THEN __rivet_log.__rivet_field_2
    ELSE 'rivet-views: not of type decimal(38,9): ' || __rivet_log.__rivet_field_2
  END, 38, 9) AS "J"
FROM __rivet_latest_5 AS __rivet_log;
