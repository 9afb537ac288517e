SELECT
  CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log."id",
  __rivet_log."status"
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CASE WHEN starts_with(typeof(__rivet_log."epoch"), 'VARCHAR') THEN encode(CAST(__rivet_log."epoch" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."epoch", 'ASC NULLS FIRST',
          CAST(CASE
            WHEN __rivet_log.__rivet_value_file IS NULL OR __rivet_log.__rivet_value_pos IS NULL
            THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
          END AS UTINYINT), 'ASC NULLS FIRST',
          __rivet_log.__rivet_value_file, 'ASC NULLS FIRST',
          __rivet_log.__rivet_value_pos, 'ASC NULLS FIRST',
          CAST(__rivet_log."__seq" AS BIGINT), 'ASC NULLS FIRST',
          CASE WHEN starts_with(typeof(__rivet_log."loaded_at"), 'VARCHAR') THEN encode(CAST(__rivet_log."loaded_at" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."loaded_at", 'ASC NULLS FIRST',
          CASE WHEN starts_with(typeof(__rivet_log."batch"), 'VARCHAR') THEN encode(CAST(__rivet_log."batch" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."batch", 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM (
    SELECT
      __rivet_log.*,
      TRY_CAST(regexp_extract(__rivet_log.__rivet_pos_file, '(?:^|[^0-9])([0-9]{1,20})$', 1) AS HUGEINT) AS __rivet_value_file,
      CASE WHEN regexp_full_match(__rivet_log.__rivet_pos_pos, '[0-9]{1,20}')
        THEN TRY_CAST(__rivet_log.__rivet_pos_pos AS HUGEINT) END AS __rivet_value_pos
    FROM (
      SELECT
        __rivet_log.*,
        __rivet_log.__rivet_fields[1] AS __rivet_pos_file,
        __rivet_log.__rivet_fields[2] AS __rivet_pos_pos
      FROM (
        SELECT
          __rivet_log."__op",
          __rivet_log."__pos",
          __rivet_log."__seq",
          __rivet_log."id",
          __rivet_log."status",
          __rivet_log."epoch",
          __rivet_log."loaded_at",
          __rivet_log."batch",
          json_extract_string(NULLIF(__rivet_log."__pos", ''), ['$.file', '$.pos']) AS __rivet_fields
        FROM "shop"."orders__changes" AS __rivet_log
      ) AS __rivet_log
    ) AS __rivet_log
  ) AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
  END AS BIGINT) <> -1;
