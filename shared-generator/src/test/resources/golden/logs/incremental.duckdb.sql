WITH __rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CASE WHEN starts_with(typeof(__rivet_log."updated_at"), 'VARCHAR') THEN encode(CAST(__rivet_log."updated_at" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."updated_at", 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM "shop"."orders__changes" AS __rivet_log
)
SELECT
  FALSE AS "__is_deleted",
  __rivet_log.* EXCLUDE ("__op", "__pos", "__seq", __rivet_rank)
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1;
