WITH __rivet_parsed AS (
  SELECT
    __rivet_log."id",
    __rivet_log."body",
    __rivet_log."sequence",
    __rivet_log."__op",
    CAST(CASE
      WHEN CAST(__rivet_log."sequence" AS VARCHAR) LIKE '["%","%"]' THEN string_split(CAST(__rivet_log."sequence" AS VARCHAR), '"')[2]
      WHEN regexp_full_match(CAST(__rivet_log."sequence" AS VARCHAR), '^[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]$') THEN NULLIF(regexp_extract(regexp_extract(CAST(__rivet_log."sequence" AS VARCHAR), '^[^,]*'), '[0-9]+'), '')
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."sequence" AS VARCHAR), '')
    END AS BIGINT) AS __rivet_order,
    CAST(__rivet_log."__op" AS VARCHAR) AS __rivet_op,
    CAST(CASE
      WHEN CAST(__rivet_log."sequence" AS VARCHAR) LIKE '["%","%"]' THEN string_split(CAST(__rivet_log."sequence" AS VARCHAR), '"')[4]
      WHEN regexp_full_match(CAST(__rivet_log."sequence" AS VARCHAR), '^[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]$') THEN NULLIF(regexp_extract(regexp_extract(CAST(__rivet_log."sequence" AS VARCHAR), ',.*'), '[0-9]+'), '')
    END AS BIGINT) AS __rivet_order_2
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        __rivet_log.__rivet_order ASC NULLS FIRST,
        CASE WHEN __rivet_log.__rivet_op = 'r' THEN 0 ELSE 1 END ASC NULLS FIRST,
        __rivet_log.__rivet_order_2 ASC NULLS FIRST,
        CASE
          WHEN __rivet_log.__rivet_op IN ('r', 'c', 'u') THEN 1
          WHEN __rivet_log.__rivet_op = 'd' THEN 0
          ELSE 2
        END ASC NULLS FIRST
    ) AS __rivet_step
  FROM __rivet_parsed AS __rivet_log
),
__rivet_carried AS (
  SELECT
    __rivet_log.*,
    MAX(CASE
      WHEN __rivet_log.__rivet_op = 'd' THEN LPAD(CAST(__rivet_log.__rivet_step AS VARCHAR), 12, '0') || '=' || '__debezium_unavailable_value'
      WHEN __rivet_log."body" IS NULL THEN LPAD(CAST(__rivet_log.__rivet_step AS VARCHAR), 12, '0')
      WHEN __rivet_log."body" <> '__debezium_unavailable_value' THEN LPAD(CAST(__rivet_log.__rivet_step AS VARCHAR), 12, '0') || '=' || __rivet_log."body"
    END) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_step
      RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
    ) AS __rivet_earlier
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          __rivet_log.__rivet_order, 'ASC NULLS FIRST',
          CASE WHEN __rivet_log.__rivet_op = 'r' THEN 0 ELSE 1 END, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_2, 'ASC NULLS FIRST',
          CASE
            WHEN __rivet_log.__rivet_op IN ('r', 'c', 'u') THEN 1
            WHEN __rivet_log.__rivet_op = 'd' THEN 0
            ELSE 2
          END, 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_carried AS __rivet_log
)
SELECT
  CAST(CASE
    WHEN __rivet_log.__rivet_op = 'd' THEN '1'
    WHEN __rivet_log.__rivet_op IN ('r', 'c', 'u')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log."id",
  CASE
    WHEN __rivet_log."body" <> '__debezium_unavailable_value' OR __rivet_log."body" IS NULL OR __rivet_log.__rivet_earlier IS NULL THEN __rivet_log."body"
    WHEN LENGTH(__rivet_log.__rivet_earlier) > 12 THEN SUBSTR(__rivet_log.__rivet_earlier, 14)
  END AS "body"
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op = 'd' THEN '1'
    WHEN __rivet_log.__rivet_op IN ('r', 'c', 'u')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) <> -1;
