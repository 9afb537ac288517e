SELECT
  CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log.* EXCLUDE ("__op", "__pos", "__seq", __rivet_pos_commit_scn, __rivet_pos_ct, __rivet_pos_ord, __rivet_pos__data, __rivet_pos_lsn, __rivet_pos_file, __rivet_pos_pos, __rivet_position, __rivet_rank)
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CAST(CASE
            WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0'
            ELSE 'rivet-views: unreadable position ' || __rivet_log."__pos"
          END AS BIGINT), 'ASC NULLS FIRST',
          encode(__rivet_log.__rivet_position), 'ASC NULLS FIRST',
          CAST(__rivet_log."__seq" AS BIGINT), 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM (
    SELECT
      __rivet_log.*,
      CASE
        WHEN NULLIF(__rivet_log."__pos", '') IS NULL THEN '0'
        WHEN regexp_full_match(__rivet_log.__rivet_pos_lsn, '[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}')
          THEN '5' || UPPER(LPAD(regexp_extract(__rivet_log.__rivet_pos_lsn, '^[^/]+'), 8, '0'))
            || UPPER(LPAD(regexp_extract(__rivet_log.__rivet_pos_lsn, '[^/]+$'), 8, '0'))
        WHEN regexp_full_match(__rivet_log.__rivet_pos_file, '(.*[^0-9])?[0-9]{1,20}')
          AND regexp_full_match(__rivet_log.__rivet_pos_pos, '[0-9]{1,20}')
          THEN '4' || LPAD(regexp_extract(__rivet_log.__rivet_pos_file, '[0-9]+$'), 20, '0')
            || LPAD(__rivet_log.__rivet_pos_pos, 20, '0')
        WHEN regexp_full_match(__rivet_log.__rivet_pos_lsn, '[0-9A-Fa-f]{20}')
          THEN '3' || UPPER(__rivet_log.__rivet_pos_lsn)
        WHEN (__rivet_log.__rivet_pos_ct IS NULL OR regexp_full_match(__rivet_log.__rivet_pos_ct, '[0-9]{1,20}'))
          AND (__rivet_log.__rivet_pos_ord IS NULL OR regexp_full_match(__rivet_log.__rivet_pos_ord, '[0-9]{1,20}'))
          AND regexp_full_match(__rivet_log.__rivet_pos__data, '[0-9A-Fa-f]+')
          THEN '2' || COALESCE(LPAD(__rivet_log.__rivet_pos_ct, 20, '0'), '-')
            || COALESCE(LPAD(__rivet_log.__rivet_pos_ord, 20, '0'), '-')
            || __rivet_log.__rivet_pos__data
        WHEN regexp_full_match(__rivet_log.__rivet_pos_commit_scn, '[0-9]{1,20}')
          THEN '1' || LPAD(__rivet_log.__rivet_pos_commit_scn, 20, '0')
      END AS __rivet_position
    FROM (
      SELECT
        __rivet_log.*,
        json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.commit_scn') AS __rivet_pos_commit_scn,
        json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.ct') AS __rivet_pos_ct,
        json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.ord') AS __rivet_pos_ord,
        json_extract_string(NULLIF(__rivet_log."__pos", ''), '$._data') AS __rivet_pos__data,
        json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.lsn') AS __rivet_pos_lsn,
        json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.file') AS __rivet_pos_file,
        json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.pos') AS __rivet_pos_pos
      FROM "shop"."orders__changes" AS __rivet_log
    ) AS __rivet_log
  ) AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
  END AS BIGINT) <> -1;
