WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    json_extract_string(NULLIF(__rivet_log."__pos", ''), ['$.ct', '$.ord', '$._data']) AS __rivet_fields
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    __rivet_log.__rivet_fields[1] AS __rivet_ct,
    __rivet_log.__rivet_fields[2] AS __rivet_ord,
    __rivet_log.__rivet_fields[3] AS __rivet__data
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN __rivet_log.__rivet_ct IS NULL THEN -1
      ELSE CASE WHEN regexp_full_match(__rivet_log.__rivet_ct, '^[0-9]{1,20}$') THEN TRY_CAST(__rivet_log.__rivet_ct AS HUGEINT) END
    END AS __rivet_position,
    CASE
      WHEN __rivet_log.__rivet_ord IS NULL THEN -1
      ELSE CASE WHEN regexp_full_match(__rivet_log.__rivet_ord, '^[0-9]{1,20}$') THEN TRY_CAST(__rivet_log.__rivet_ord AS HUGEINT) END
    END AS __rivet_position_2,
    CASE WHEN regexp_full_match(__rivet_log.__rivet__data, '^[0-9A-Fa-f]+$') THEN encode(__rivet_log.__rivet__data) END AS __rivet_position_3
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
            WHEN __rivet_log.__rivet_position IS NULL OR __rivet_log.__rivet_position_2 IS NULL OR __rivet_log.__rivet_position_3 IS NULL THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
          END AS UTINYINT), 'ASC NULLS FIRST',
          __rivet_log.__rivet_position, 'ASC NULLS FIRST',
          __rivet_log.__rivet_position_2, 'ASC NULLS FIRST',
          __rivet_log.__rivet_position_3, 'ASC NULLS FIRST',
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
    __rivet_ct,
    __rivet_position,
    __rivet_ord,
    __rivet_position_2,
    __rivet__data,
    __rivet_position_3,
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
