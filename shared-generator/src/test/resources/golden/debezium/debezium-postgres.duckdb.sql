WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log."__op" AS VARCHAR) AS __rivet_op,
    CAST(CASE
      WHEN CAST(__rivet_log."__source_sequence" AS VARCHAR) LIKE '["%","%"]' THEN string_split(CAST(__rivet_log."__source_sequence" AS VARCHAR), '"')[2]
      WHEN regexp_full_match(CAST(__rivet_log."__source_sequence" AS VARCHAR), '^[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]$') THEN NULLIF(regexp_extract(regexp_extract(CAST(__rivet_log."__source_sequence" AS VARCHAR), '^[^,]*'), '[0-9]+'), '')
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."__source_sequence" AS VARCHAR), '')
    END AS BIGINT) AS __rivet_order,
    CAST(CASE
      WHEN CAST(__rivet_log."__source_sequence" AS VARCHAR) LIKE '["%","%"]' THEN string_split(CAST(__rivet_log."__source_sequence" AS VARCHAR), '"')[4]
      WHEN regexp_full_match(CAST(__rivet_log."__source_sequence" AS VARCHAR), '^[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]$') THEN NULLIF(regexp_extract(regexp_extract(CAST(__rivet_log."__source_sequence" AS VARCHAR), ',.*'), '[0-9]+'), '')
    END AS BIGINT) AS __rivet_order_2
  FROM "shop"."orders__changes" AS __rivet_log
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
  FROM __rivet_parsed AS __rivet_log
)
SELECT
  CAST(CASE
    WHEN __rivet_log.__rivet_op = 'd' THEN '1'
    WHEN __rivet_log.__rivet_op IN ('r', 'c', 'u')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log.* EXCLUDE ("__deleted", "__op", "__source_sequence", __rivet_op, __rivet_order, __rivet_order_2, __rivet_rank)
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op = 'd' THEN '1'
    WHEN __rivet_log.__rivet_op IN ('r', 'c', 'u')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) <> -1;
