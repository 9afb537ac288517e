WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.lsn') AS __rivet_lsn,
    CAST(CASE
      WHEN __rivet_log."__op" = 'delete' THEN '1'
      WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
    END AS BIGINT) AS __rivet_deleted,
    __rivet_log."updated_at" AS __rivet_time
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    TRY_CAST('0x' || replace(__rivet_log.__rivet_lsn, '/', '') AS UBIGINT) AS __rivet_digits,
    CASE WHEN regexp_full_match(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN CAST(4 * (strlen(__rivet_log.__rivet_lsn) - strpos(__rivet_log.__rivet_lsn, '/')) AS UBIGINT) END AS __rivet_low_bits
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT __rivet_log.*, (__rivet_log.__rivet_digits >> __rivet_log.__rivet_low_bits) * CAST(4294967296 AS UBIGINT)
    + (__rivet_log.__rivet_digits & ((CAST(1 AS UBIGINT) << __rivet_log.__rivet_low_bits) - 1)) AS __rivet_position
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(
          __rivet_log.__rivet_position,
          CAST(CASE WHEN __rivet_log.__rivet_position IS NULL THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END AS UTINYINT)
        ) ASC NULLS FIRST,
        CAST(__rivet_log."__seq" AS BIGINT) ASC NULLS FIRST
    ) AS __rivet_place,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(
          __rivet_log.__rivet_position,
          CAST(CASE WHEN __rivet_log.__rivet_position IS NULL THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END AS UTINYINT)
        ) ASC NULLS FIRST,
        CAST(__rivet_log."__seq" AS BIGINT) ASC NULLS FIRST
    ) - RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(
          __rivet_log.__rivet_position,
          CAST(CASE WHEN __rivet_log.__rivet_position IS NULL THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END AS UTINYINT)
        ) ASC NULLS FIRST,
        CAST(__rivet_log."__seq" AS BIGINT) ASC NULLS FIRST
    ) AS __rivet_repeat
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_versions AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_version,
    LEAD(__rivet_log.__rivet_place) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_place,
    MAX(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_valid_from,
    LEAD(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_time
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_repeat = 0
)
SELECT
  __rivet_log.__rivet_deleted = 1 AS "__is_deleted",
  __rivet_log.__rivet_version AS "__version",
  __rivet_log.__rivet_next_place IS NULL AS "__is_current",
  __rivet_log.__rivet_valid_from AS "__valid_from",
  CASE WHEN __rivet_log.__rivet_next_time < __rivet_log.__rivet_valid_from THEN __rivet_log.__rivet_valid_from ELSE __rivet_log.__rivet_next_time END AS "__valid_to",
  __rivet_log.* EXCLUDE (
    "__op",
    "__pos",
    "__seq",
    __rivet_lsn,
    __rivet_digits,
    __rivet_low_bits,
    __rivet_position,
    __rivet_place,
    __rivet_repeat,
    __rivet_deleted,
    __rivet_time,
    __rivet_version,
    __rivet_next_place,
    __rivet_valid_from,
    __rivet_next_time
  )
FROM __rivet_versions AS __rivet_log
WHERE CAST(CASE
  WHEN __rivet_log.__rivet_time IS NOT NULL OR __rivet_log.__rivet_valid_from IS NULL THEN '0'
  ELSE 'rivet-views: no time after ' || CAST(__rivet_log.__rivet_valid_from AS VARCHAR)
END AS BIGINT) = 0
  AND __rivet_log.__rivet_deleted <> -1;
