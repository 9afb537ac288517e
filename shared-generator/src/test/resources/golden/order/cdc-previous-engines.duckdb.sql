WITH __rivet_parsed AS (
  SELECT __rivet_log.*, CASE WHEN json_valid(__rivet_log."__pos") THEN __rivet_log."__pos" END AS __rivet_json
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    json_extract_string(__rivet_log.__rivet_json, '$."lsn"') AS __rivet_lsn,
    json_extract_string(__rivet_log.__rivet_json, '$."file"') AS __rivet_file,
    json_extract_string(__rivet_log.__rivet_json, '$."pos"') AS __rivet_pos,
    json_extract_string(__rivet_log.__rivet_json, '$."ct"') AS __rivet_ct,
    json_extract_string(__rivet_log.__rivet_json, '$."ord"') AS __rivet_ord,
    json_extract_string(__rivet_log.__rivet_json, '$."_data"') AS __rivet__data,
    json_extract_string(__rivet_log.__rivet_json, '$."commit_scn"') AS __rivet_commit_scn
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN NULLIF(__rivet_log."__pos", '') IS NULL THEN '0'
      WHEN regexp_full_match(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '5'
        || UPPER(LPAD(regexp_extract(__rivet_log.__rivet_lsn, '^[^/]+'), 8, '0') || LPAD(regexp_extract(__rivet_log.__rivet_lsn, '[^/]+$'), 8, '0'))
      WHEN regexp_full_match(__rivet_log.__rivet_file, '^(.*[^0-9])?[0-9]{1,20}$') AND regexp_full_match(__rivet_log.__rivet_pos, '^[0-9]{1,20}$') THEN '4' || LPAD(regexp_extract(__rivet_log.__rivet_file, '[0-9]+$'), 20, '0') || LPAD(__rivet_log.__rivet_pos, 20, '0')
      WHEN regexp_full_match(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{20}$') THEN '3' || UPPER(__rivet_log.__rivet_lsn)
      WHEN (__rivet_log.__rivet_ct IS NULL OR regexp_full_match(__rivet_log.__rivet_ct, '^[0-9]{1,20}$'))
        AND (__rivet_log.__rivet_ord IS NULL OR regexp_full_match(__rivet_log.__rivet_ord, '^[0-9]{1,20}$'))
        AND regexp_full_match(__rivet_log.__rivet__data, '^[0-9A-Fa-f]+$')
      THEN '2'
        || COALESCE(LPAD(__rivet_log.__rivet_ct, 20, '0'), '-')
        || COALESCE(LPAD(__rivet_log.__rivet_ord, 20, '0'), '-')
        || __rivet_log.__rivet__data
      WHEN regexp_full_match(__rivet_log.__rivet_commit_scn, '^[0-9]{1,20}$') THEN '1' || LPAD(__rivet_log.__rivet_commit_scn, 20, '0')
    END AS __rivet_position
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CAST(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END AS BIGINT), 'ASC NULLS FIRST',
          encode(__rivet_log.__rivet_position), 'ASC NULLS FIRST',
          CAST(__rivet_log."__seq" AS BIGINT), 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_3 AS __rivet_log
)
SELECT
  CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL
      OR __rivet_log."__op" IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
  END AS BIGINT) = 1 AS "__is_deleted",
  __rivet_log.* EXCLUDE (
    "__op",
    "__pos",
    "__seq",
    __rivet_json,
    __rivet_lsn,
    __rivet_file,
    __rivet_pos,
    __rivet_ct,
    __rivet_ord,
    __rivet__data,
    __rivet_commit_scn,
    __rivet_position,
    __rivet_rank
  )
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL
      OR __rivet_log."__op" IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
  END AS BIGINT) <> -1;
