WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    json_extract_string(NULLIF(__rivet_log."__pos", ''), ['$.file', '$.pos']) AS __rivet_fields
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    __rivet_log.__rivet_fields[1] AS __rivet_file,
    __rivet_log.__rivet_fields[2] AS __rivet_pos
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    TRY_CAST(regexp_extract(__rivet_log.__rivet_file, '(?:^|[^0-9])([0-9]{1,20})$', 1) AS HUGEINT) AS __rivet_position,
    CASE WHEN regexp_full_match(__rivet_log.__rivet_pos, '^[0-9]{1,20}$') THEN TRY_CAST(__rivet_log.__rivet_pos AS HUGEINT) END AS __rivet_position_2
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          CAST(CASE
            WHEN __rivet_log.__rivet_position IS NULL OR __rivet_log.__rivet_position_2 IS NULL THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
          END AS UTINYINT), 'ASC NULLS FIRST',
          __rivet_log.__rivet_position, 'ASC NULLS FIRST',
          __rivet_log.__rivet_position_2, 'ASC NULLS FIRST',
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
    __rivet_fields,
    __rivet_file,
    __rivet_position,
    __rivet_pos,
    __rivet_position_2,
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
