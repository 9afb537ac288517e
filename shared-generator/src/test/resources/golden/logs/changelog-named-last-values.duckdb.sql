WITH __rivet_ranked AS (
  SELECT
    __rivet_log."changelog_op",
    __rivet_log."_changelog_row_id",
    __rivet_log."id",
    __rivet_log."status",
    FIRST_VALUE(__rivet_log."changelog_op") OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY CAST(__rivet_log."_changelog_row_id" AS BIGINT) DESC NULLS LAST
      ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW
    ) AS __rivet_last_op,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CASE WHEN __rivet_log."changelog_op" IN (2, 4) THEN 0 ELSE 1 END, 'ASC NULLS FIRST',
          CAST(__rivet_log."_changelog_row_id" AS BIGINT), 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM "shop"."orders__changes" AS __rivet_log
)
SELECT
  CAST(CASE
    WHEN __rivet_log.__rivet_last_op IN (2, 4) THEN '1'
    WHEN __rivet_log.__rivet_last_op IN (1, 3) OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log.__rivet_last_op AS VARCHAR), 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log."id",
  __rivet_log."status"
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_last_op IN (2, 4) THEN '1'
    WHEN __rivet_log.__rivet_last_op IN (1, 3) OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log.__rivet_last_op AS VARCHAR), 'NULL')
  END AS BIGINT) <> -1;
