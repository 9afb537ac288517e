SELECT
  CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log.* EXCLUDE ("__op", "__pos", "__seq", __rivet_fields, __rivet_pos_ct, __rivet_pos_ord, __rivet_pos__data, __rivet_value_ct, __rivet_value_ord, __rivet_value__data, __rivet_rank)
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CAST(CASE
            WHEN __rivet_log.__rivet_value_ct IS NULL OR __rivet_log.__rivet_value_ord IS NULL OR __rivet_log.__rivet_value__data IS NULL
            THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
          END AS UTINYINT), 'ASC NULLS FIRST',
          __rivet_log.__rivet_value_ct, 'ASC NULLS FIRST',
          __rivet_log.__rivet_value_ord, 'ASC NULLS FIRST',
          __rivet_log.__rivet_value__data, 'ASC NULLS FIRST',
          CAST(__rivet_log."__seq" AS BIGINT), 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM (
    SELECT
      __rivet_log.*,
      CASE WHEN __rivet_log.__rivet_pos_ct IS NULL THEN -1 ELSE CASE WHEN regexp_full_match(__rivet_log.__rivet_pos_ct, '[0-9]{1,20}')
        THEN TRY_CAST(__rivet_log.__rivet_pos_ct AS HUGEINT) END END AS __rivet_value_ct,
      CASE WHEN __rivet_log.__rivet_pos_ord IS NULL THEN -1 ELSE CASE WHEN regexp_full_match(__rivet_log.__rivet_pos_ord, '[0-9]{1,20}')
        THEN TRY_CAST(__rivet_log.__rivet_pos_ord AS HUGEINT) END END AS __rivet_value_ord,
      CASE WHEN regexp_full_match(__rivet_log.__rivet_pos__data, '[0-9A-Fa-f]+')
        THEN encode(__rivet_log.__rivet_pos__data) END AS __rivet_value__data
    FROM (
      SELECT
        __rivet_log.*,
        __rivet_log.__rivet_fields[1] AS __rivet_pos_ct,
        __rivet_log.__rivet_fields[2] AS __rivet_pos_ord,
        __rivet_log.__rivet_fields[3] AS __rivet_pos__data
      FROM (
        SELECT
          __rivet_log.*,
          json_extract_string(NULLIF(__rivet_log."__pos", ''), ['$.ct', '$.ord', '$._data']) AS __rivet_fields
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
