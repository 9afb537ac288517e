WITH __rivet_ranked AS (
  SELECT
    __rivet_log."id",
    __rivet_log."status",
    __rivet_log."updated_at",
    __rivet_log."created_at",
    __rivet_log."_rivet_exported_at",
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CASE
            WHEN starts_with(typeof(COALESCE(__rivet_log."updated_at", __rivet_log."created_at")), 'VARCHAR') THEN encode(CAST(COALESCE(__rivet_log."updated_at", __rivet_log."created_at") AS VARCHAR))
          END, 'ASC NULLS FIRST',
          COALESCE(__rivet_log."updated_at", __rivet_log."created_at"), 'ASC NULLS FIRST',
          CASE WHEN starts_with(typeof(__rivet_log."updated_at"), 'VARCHAR') THEN encode(CAST(__rivet_log."updated_at" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."updated_at", 'ASC NULLS FIRST',
          CASE WHEN starts_with(typeof(__rivet_log."created_at"), 'VARCHAR') THEN encode(CAST(__rivet_log."created_at" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."created_at", 'ASC NULLS FIRST',
          CASE WHEN starts_with(typeof(__rivet_log."_rivet_exported_at"), 'VARCHAR') THEN encode(CAST(__rivet_log."_rivet_exported_at" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."_rivet_exported_at", 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM "shop"."orders__changes" AS __rivet_log
)
SELECT FALSE AS "__is_deleted", __rivet_log."id", __rivet_log."status"
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1;
