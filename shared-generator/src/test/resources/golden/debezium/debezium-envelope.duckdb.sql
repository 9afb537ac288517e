WITH __rivet_step_1 AS (
  SELECT
    __rivet_log."before",
    __rivet_log."after",
    __rivet_log."source",
    __rivet_log."op",
    CASE
      WHEN typeof(__rivet_log."before") = 'VARCHAR' THEN CAST(__rivet_log."before" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."before" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."before" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."before" AS JSON) AS VARCHAR), '$')
    END AS __rivet_value_1,
    CASE
      WHEN typeof(__rivet_log."after") = 'VARCHAR' THEN CAST(__rivet_log."after" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."after" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."after" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."after" AS JSON) AS VARCHAR), '$')
    END AS __rivet_value_2,
    CASE
      WHEN typeof(__rivet_log."source") = 'VARCHAR' THEN CAST(__rivet_log."source" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."source" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."source" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."source" AS JSON) AS VARCHAR), '$')
    END AS __rivet_value_3
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_step_2 AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log."op" AS VARCHAR) AS __rivet_op_1
  FROM __rivet_step_1 AS __rivet_log
  WHERE (NULLIF(NULLIF(__rivet_log.__rivet_value_1, ''), 'null') IS NOT NULL
    OR NULLIF(NULLIF(__rivet_log.__rivet_value_2, ''), 'null') IS NOT NULL
    OR NULLIF(NULLIF(__rivet_log.__rivet_value_3, ''), 'null') IS NOT NULL
    OR NULLIF(CAST(__rivet_log."op" AS VARCHAR), '') IS NOT NULL)
),
__rivet_step_3 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN __rivet_log.__rivet_op_1 IN ('d', 't')
      THEN __rivet_log.__rivet_value_1
      ELSE __rivet_log.__rivet_value_2
    END AS __rivet_value_4
  FROM __rivet_step_2 AS __rivet_log
  WHERE NOT COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE)
),
__rivet_step_4 AS (
  SELECT
    __rivet_log."before",
    __rivet_log."after",
    __rivet_log."source",
    __rivet_log."op",
    CASE
      WHEN typeof(__rivet_log."before") = 'VARCHAR' THEN CAST(__rivet_log."before" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."before" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."before" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."before" AS JSON) AS VARCHAR), '$')
    END AS __rivet_value_1,
    CASE
      WHEN typeof(__rivet_log."after") = 'VARCHAR' THEN CAST(__rivet_log."after" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."after" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."after" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."after" AS JSON) AS VARCHAR), '$')
    END AS __rivet_value_2,
    CASE
      WHEN typeof(__rivet_log."source") = 'VARCHAR' THEN CAST(__rivet_log."source" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."source" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."source" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."source" AS JSON) AS VARCHAR), '$')
    END AS __rivet_value_3
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_step_5 AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log."op" AS VARCHAR) AS __rivet_op_1
  FROM __rivet_step_4 AS __rivet_log
  WHERE (NULLIF(NULLIF(__rivet_log.__rivet_value_1, ''), 'null') IS NOT NULL
    OR NULLIF(NULLIF(__rivet_log.__rivet_value_2, ''), 'null') IS NOT NULL
    OR NULLIF(NULLIF(__rivet_log.__rivet_value_3, ''), 'null') IS NOT NULL
    OR NULLIF(CAST(__rivet_log."op" AS VARCHAR), '') IS NOT NULL)
),
__rivet_step_6 AS (
  SELECT
    __rivet_log.*,
    json_extract_string(NULLIF(__rivet_log.__rivet_value_3, ''), '$."sequence"') AS __rivet_value_4
  FROM __rivet_step_5 AS __rivet_log
  WHERE COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE)
),
__rivet_step_7 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE
      WHEN __rivet_log.__rivet_value_4 LIKE '["%","%"]' THEN string_split(__rivet_log.__rivet_value_4, '"')[2]
      WHEN regexp_full_match(__rivet_log.__rivet_value_4, '[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]') THEN NULLIF(regexp_extract(regexp_extract(__rivet_log.__rivet_value_4, '^[^,]*'), '[0-9]+'), '')
      ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_value_4, '')
    END AS BIGINT) AS __rivet_order_1,
    CAST(CASE
      WHEN __rivet_log.__rivet_value_4 LIKE '["%","%"]' THEN string_split(__rivet_log.__rivet_value_4, '"')[4]
      WHEN regexp_full_match(__rivet_log.__rivet_value_4, '[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]') THEN NULLIF(regexp_extract(regexp_extract(__rivet_log.__rivet_value_4, ',.*'), '[0-9]+'), '')
    END AS BIGINT) AS __rivet_order_2
  FROM __rivet_step_6 AS __rivet_log
),
__rivet_step_8 AS (
  SELECT
    __rivet_log."before",
    __rivet_log."after",
    __rivet_log."source",
    __rivet_log."op",
    CASE
      WHEN typeof(__rivet_log."before") = 'VARCHAR' THEN CAST(__rivet_log."before" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."before" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."before" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."before" AS JSON) AS VARCHAR), '$')
    END AS __rivet_value_1,
    CASE
      WHEN typeof(__rivet_log."after") = 'VARCHAR' THEN CAST(__rivet_log."after" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."after" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."after" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."after" AS JSON) AS VARCHAR), '$')
    END AS __rivet_value_2,
    CASE
      WHEN typeof(__rivet_log."source") = 'VARCHAR' THEN CAST(__rivet_log."source" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."source" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."source" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."source" AS JSON) AS VARCHAR), '$')
    END AS __rivet_value_3
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_step_9 AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log."op" AS VARCHAR) AS __rivet_op_1
  FROM __rivet_step_8 AS __rivet_log
  WHERE (NULLIF(NULLIF(__rivet_log.__rivet_value_1, ''), 'null') IS NOT NULL
    OR NULLIF(NULLIF(__rivet_log.__rivet_value_2, ''), 'null') IS NOT NULL
    OR NULLIF(NULLIF(__rivet_log.__rivet_value_3, ''), 'null') IS NOT NULL
    OR NULLIF(CAST(__rivet_log."op" AS VARCHAR), '') IS NOT NULL)
),
__rivet_step_10 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN __rivet_log.__rivet_op_1 IN ('d', 't')
      THEN __rivet_log.__rivet_value_1
      ELSE __rivet_log.__rivet_value_2
    END AS __rivet_value_4
  FROM __rivet_step_9 AS __rivet_log
  WHERE NOT COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE)
),
__rivet_step_11 AS (
  SELECT DISTINCT
    json_extract_string(NULLIF(__rivet_log.__rivet_value_4, ''), '$."id"') AS __rivet_field_1
  FROM __rivet_step_10 AS __rivet_log
),
__rivet_step_12 AS (
  SELECT
    json_extract_string(NULLIF(__rivet_log.__rivet_value_3, ''), '$."sequence"') AS __rivet_field_5,
    __rivet_log."op" AS __rivet_field_6
  FROM __rivet_step_7 AS __rivet_log
  ORDER BY
    __rivet_log.__rivet_order_1 DESC NULLS LAST,
    CASE WHEN __rivet_log.__rivet_op_1 = 'r' THEN 0 ELSE 1 END DESC NULLS LAST,
    __rivet_log.__rivet_order_2 DESC NULLS LAST,
    CASE
      WHEN __rivet_log.__rivet_op_1 IN ('r', 'c', 'u') THEN 1
      WHEN COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE) THEN -1
      WHEN __rivet_log.__rivet_op_1 IN ('d', 't') THEN 0
      ELSE 2
    END DESC NULLS LAST
  LIMIT 1
),
__rivet_step_13 AS (
  SELECT
    json_extract_string(NULLIF(__rivet_log.__rivet_value_4, ''), '$."id"') AS __rivet_field_1,
    json_extract_string(NULLIF(__rivet_log.__rivet_value_4, ''), '$."day"') AS __rivet_field_2,
    json_extract_string(NULLIF(__rivet_log.__rivet_value_4, ''), '$."at_time"') AS __rivet_field_3,
    json_extract_string(NULLIF(__rivet_log.__rivet_value_4, ''), '$."placed"') AS __rivet_field_4,
    json_extract_string(NULLIF(__rivet_log.__rivet_value_3, ''), '$."sequence"') AS __rivet_field_5,
    __rivet_log."op" AS __rivet_field_6
  FROM __rivet_step_3 AS __rivet_log
  UNION ALL
  SELECT
    __rivet_keys.__rivet_field_1,
    CAST(NULL AS VARCHAR),
    CAST(NULL AS VARCHAR),
    CAST(NULL AS VARCHAR),
    __rivet_log.__rivet_field_5,
    __rivet_log.__rivet_field_6
  FROM __rivet_step_12 AS __rivet_log
  CROSS JOIN __rivet_step_11 AS __rivet_keys
),
__rivet_step_14 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE
      WHEN regexp_full_match(__rivet_log.__rivet_field_1, '[+-]?[0-9]+([.]0*)?') THEN regexp_extract(__rivet_log.__rivet_field_1, '^[+-]?[0-9]+')
      ELSE 'rivet-views: not of type int: ' || __rivet_log.__rivet_field_1
    END AS BIGINT) AS __rivet_key_1,
    CAST(CASE
      WHEN __rivet_log.__rivet_field_5 LIKE '["%","%"]' THEN string_split(__rivet_log.__rivet_field_5, '"')[2]
      WHEN regexp_full_match(__rivet_log.__rivet_field_5, '[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]') THEN NULLIF(regexp_extract(regexp_extract(__rivet_log.__rivet_field_5, '^[^,]*'), '[0-9]+'), '')
      ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field_5, '')
    END AS BIGINT) AS __rivet_order_1,
    CAST(__rivet_log.__rivet_field_6 AS VARCHAR) AS __rivet_op_1,
    CAST(CASE
      WHEN __rivet_log.__rivet_field_5 LIKE '["%","%"]' THEN string_split(__rivet_log.__rivet_field_5, '"')[4]
      WHEN regexp_full_match(__rivet_log.__rivet_field_5, '[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]') THEN NULLIF(regexp_extract(regexp_extract(__rivet_log.__rivet_field_5, ',.*'), '[0-9]+'), '')
    END AS BIGINT) AS __rivet_order_2
  FROM __rivet_step_13 AS __rivet_log
),
__rivet_step_15 AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.__rivet_key_1
      ORDER BY
        create_sort_key(
          __rivet_log.__rivet_order_1, 'ASC NULLS FIRST',
          CASE WHEN __rivet_log.__rivet_op_1 = 'r' THEN 0 ELSE 1 END, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_2, 'ASC NULLS FIRST',
          CASE
            WHEN __rivet_log.__rivet_op_1 IN ('r', 'c', 'u') THEN 1
            WHEN COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE) THEN -1
            WHEN __rivet_log.__rivet_op_1 IN ('d', 't') THEN 0
            ELSE 2
          END, 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_step_14 AS __rivet_log
),
__rivet_step_16 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN NOT (regexp_full_match(__rivet_log.__rivet_field_2, '-?[0-9]{1,7}')) THEN __rivet_log.__rivet_field_2 END AS __rivet_value_1,
    CASE WHEN NOT (regexp_full_match(__rivet_log.__rivet_field_3, '([0-9]{1,10}|[0-7][0-9]{10}|8[0-5][0-9]{9}|86[0-3][0-9]{8})')) THEN __rivet_log.__rivet_field_3 END AS __rivet_value_2,
    CASE WHEN NOT (regexp_full_match(__rivet_log.__rivet_field_4, '-?[0-9]{1,18}')) THEN __rivet_log.__rivet_field_4 END AS __rivet_value_3
  FROM __rivet_step_15 AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
    AND NOT COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE)
    AND CAST(CASE
      WHEN __rivet_log.__rivet_op_1 IN ('d', 't') THEN '1'
      WHEN __rivet_log.__rivet_op_1 IN ('r', 'c', 'u') OR __rivet_log.__rivet_rank > 1 THEN '0'
      ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
    END AS BIGINT) <> -1
)
SELECT
  CAST(CASE
    WHEN __rivet_log.__rivet_op_1 IN ('d', 't') THEN '1'
    WHEN __rivet_log.__rivet_op_1 IN ('r', 'c', 'u') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log.__rivet_key_1 AS "id",
  COALESCE(
    CAST(make_timestamp(CAST(CASE WHEN regexp_full_match(__rivet_log.__rivet_field_2, '-?[0-9]{1,7}') THEN __rivet_log.__rivet_field_2 END AS BIGINT) * 86400000000) AS DATE),
    CAST(CASE
      WHEN regexp_full_match(__rivet_log.__rivet_value_1, '[0-9]{4}-[0-9]{2}-[0-9]{2}([T ]00:00:00([.]0*)?)?') THEN SUBSTR(__rivet_log.__rivet_value_1, 1, 10)
      ELSE 'rivet-views: not of type date: ' || __rivet_log.__rivet_value_1
    END AS DATE)
  ) AS "day",
  COALESCE(
    CAST(make_timestamp(CAST(CASE WHEN regexp_full_match(__rivet_log.__rivet_field_3, '([0-9]{1,10}|[0-7][0-9]{10}|8[0-5][0-9]{9}|86[0-3][0-9]{8})') THEN __rivet_log.__rivet_field_3 END AS BIGINT)) AS TIME),
    COALESCE(
      CAST(CASE
        WHEN regexp_full_match(__rivet_log.__rivet_value_2, '[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?') THEN NULL
        ELSE 'rivet-views: not of type time: ' || __rivet_log.__rivet_value_2
      END AS TIME),
      CAST(__rivet_log.__rivet_value_2 AS TIME)
    )
  ) AS "at_time",
  COALESCE(
    CAST(make_timestamp(CAST(CASE WHEN regexp_full_match(__rivet_log.__rivet_field_4, '-?[0-9]{1,18}') THEN __rivet_log.__rivet_field_4 END AS BIGINT)) AS TIMESTAMP),
    COALESCE(
      CAST(CASE
        WHEN regexp_full_match(__rivet_log.__rivet_value_3, '[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?)?') THEN NULL
        ELSE 'rivet-views: not of type timestamp: ' || __rivet_log.__rivet_value_3
      END AS TIMESTAMP),
      CAST(__rivet_log.__rivet_value_3 AS TIMESTAMP)
    )
  ) AS "placed"
FROM __rivet_step_16 AS __rivet_log;
