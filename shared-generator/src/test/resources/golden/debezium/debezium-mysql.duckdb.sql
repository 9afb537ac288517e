WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log."__op" AS VARCHAR) AS __rivet_op,
    CAST(COALESCE(
      CASE
        WHEN ltrim(NULLIF(string_split(CAST(__rivet_log."__source_file" AS VARCHAR), '.')[-1], ''), '0123456789') = '' THEN string_split(CAST(__rivet_log."__source_file" AS VARCHAR), '.')[-1]
        ELSE NULLIF(regexp_extract(CAST(__rivet_log."__source_file" AS VARCHAR), '[0-9]+$'), '')
      END,
      'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."__source_file" AS VARCHAR), '')
    ) AS BIGINT) AS __rivet_order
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
          CAST(__rivet_log."__source_pos" AS BIGINT), 'ASC NULLS FIRST',
          CASE WHEN __rivet_log.__rivet_op = 'r' THEN 0 ELSE 1 END, 'ASC NULLS FIRST',
          CAST(__rivet_log."__source_row" AS BIGINT), 'ASC NULLS FIRST',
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
  __rivet_log.* EXCLUDE ("__deleted", "__op", "__source_file", "__source_pos", "__source_row", __rivet_op, __rivet_order, __rivet_rank)
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op = 'd' THEN '1'
    WHEN __rivet_log.__rivet_op IN ('r', 'c', 'u')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) <> -1;
