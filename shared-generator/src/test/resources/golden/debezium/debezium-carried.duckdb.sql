WITH __rivet_step_1 AS (
  SELECT
    __rivet_log."id",
    __rivet_log."body",
    __rivet_log."sequence",
    __rivet_log."__op",
    CAST(CASE
      WHEN CAST(__rivet_log."sequence" AS VARCHAR) LIKE '["%","%"]' THEN string_split(CAST(__rivet_log."sequence" AS VARCHAR), '"')[2]
      WHEN regexp_full_match(CAST(__rivet_log."sequence" AS VARCHAR), '[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]') THEN NULLIF(regexp_extract(regexp_extract(CAST(__rivet_log."sequence" AS VARCHAR), '^[^,]*'), '[0-9]+'), '')
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."sequence" AS VARCHAR), '')
    END AS BIGINT) AS __rivet_order_1,
    CAST(__rivet_log."__op" AS VARCHAR) AS __rivet_op_1,
    CAST(CASE
      WHEN CAST(__rivet_log."sequence" AS VARCHAR) LIKE '["%","%"]' THEN string_split(CAST(__rivet_log."sequence" AS VARCHAR), '"')[4]
      WHEN regexp_full_match(CAST(__rivet_log."sequence" AS VARCHAR), '[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]') THEN NULLIF(regexp_extract(regexp_extract(CAST(__rivet_log."sequence" AS VARCHAR), ',.*'), '[0-9]+'), '')
    END AS BIGINT) AS __rivet_order_2
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_step_2 AS (
  SELECT
    __rivet_log.*,
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        __rivet_log.__rivet_order_1 ASC NULLS FIRST,
        CASE WHEN __rivet_log.__rivet_op_1 = 'r' THEN 0 ELSE 1 END ASC NULLS FIRST,
        __rivet_log.__rivet_order_2 ASC NULLS FIRST,
        CASE
          WHEN __rivet_log.__rivet_op_1 IN ('r', 'c', 'u') THEN 1
          WHEN __rivet_log.__rivet_op_1 = 'd' THEN 0
          ELSE 2
        END ASC NULLS FIRST
    ) AS __rivet_place
  FROM __rivet_step_1 AS __rivet_log
),
__rivet_step_3 AS (
  SELECT
    __rivet_log.*,
    MAX(CASE
      WHEN __rivet_log.__rivet_op_1 = 'd' THEN LPAD(CAST(__rivet_log.__rivet_place AS VARCHAR), 12, '0') || '=' || '__debezium_unavailable_value'
      WHEN __rivet_log."body" IS NULL THEN LPAD(CAST(__rivet_log.__rivet_place AS VARCHAR), 12, '0')
      WHEN __rivet_log."body" <> '__debezium_unavailable_value' THEN LPAD(CAST(__rivet_log.__rivet_place AS VARCHAR), 12, '0') || '=' || __rivet_log."body"
    END) OVER (PARTITION BY __rivet_log."id" ORDER BY __rivet_log.__rivet_place RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS __rivet_earlier_1
  FROM __rivet_step_2 AS __rivet_log
),
__rivet_step_4 AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          __rivet_log.__rivet_order_1, 'ASC NULLS FIRST',
          CASE WHEN __rivet_log.__rivet_op_1 = 'r' THEN 0 ELSE 1 END, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_2, 'ASC NULLS FIRST',
          CASE
            WHEN __rivet_log.__rivet_op_1 IN ('r', 'c', 'u') THEN 1
            WHEN __rivet_log.__rivet_op_1 = 'd' THEN 0
            ELSE 2
          END, 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_step_3 AS __rivet_log
)
SELECT
  CAST(CASE
    WHEN __rivet_log.__rivet_op_1 = 'd' THEN '1'
    WHEN __rivet_log.__rivet_op_1 IN ('r', 'c', 'u') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log."id",
  CASE
    WHEN __rivet_log."body" <> '__debezium_unavailable_value' OR __rivet_log."body" IS NULL OR __rivet_log.__rivet_earlier_1 IS NULL THEN __rivet_log."body"
    WHEN LENGTH(__rivet_log.__rivet_earlier_1) > 12 THEN SUBSTR(__rivet_log.__rivet_earlier_1, 14)
  END AS "body"
FROM __rivet_step_4 AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op_1 = 'd' THEN '1'
    WHEN __rivet_log.__rivet_op_1 IN ('r', 'c', 'u') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
  END AS BIGINT) <> -1;
