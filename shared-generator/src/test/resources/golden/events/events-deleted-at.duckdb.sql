WITH __rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CASE WHEN starts_with(typeof(__rivet_log."updated_at"), 'VARCHAR') THEN encode(CAST(__rivet_log."updated_at" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."updated_at", 'ASC NULLS FIRST',
          CASE WHEN __rivet_log."deleted_at" IS NULL THEN 1 WHEN __rivet_log."deleted_at" IS NOT NULL THEN 0 ELSE 2 END, 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM "shop"."orders__changes" AS __rivet_log
  WHERE __rivet_log."loaded" >= '2026-01-04'
    AND CASE
      WHEN typeof(__rivet_log."loaded") IN ('TIMESTAMP WITH TIME ZONE') THEN CAST(__rivet_log."loaded" AS TIMESTAMPTZ) >= '2026-01-05 00:00:00+00:00'
      ELSE __rivet_log."loaded" >= '2026-01-05'
    END
)
SELECT
  CASE WHEN __rivet_log."deleted_at" IS NOT NULL THEN 1 ELSE 0 END = 1 AS "__is_deleted",
  __rivet_log.* EXCLUDE (__rivet_rank)
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CASE WHEN __rivet_log."deleted_at" IS NOT NULL THEN 1 ELSE 0 END <> -1;
