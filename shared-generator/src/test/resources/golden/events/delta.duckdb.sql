WITH __rivet_parsed AS (
  SELECT __rivet_log.*, CAST(__rivet_log."change_type" AS VARCHAR) AS __rivet_op
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CAST(__rivet_log."_commit_version" AS BIGINT), 'ASC NULLS FIRST',
          CASE
            WHEN __rivet_log.__rivet_op IN ('insert', 'update_postimage') THEN 1
            WHEN __rivet_log.__rivet_op IN ('delete', 'update_preimage') THEN 0
            ELSE 2
          END, 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed AS __rivet_log
)
SELECT
  CAST(CASE
    WHEN __rivet_log.__rivet_op IN ('delete', 'update_preimage') THEN '1'
    WHEN __rivet_log.__rivet_op IN ('insert', 'update_postimage') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log.* EXCLUDE ("change_type", "_commit_version", __rivet_op, __rivet_rank)
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op IN ('delete', 'update_preimage') THEN '1'
    WHEN __rivet_log.__rivet_op IN ('insert', 'update_postimage') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) <> -1;
