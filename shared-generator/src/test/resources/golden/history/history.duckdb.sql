WITH __rivet_step_1 AS (
  SELECT
    __rivet_log.*,
    json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.lsn') AS __rivet_pos_lsn
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_step_2 AS (
  SELECT
    __rivet_log.*,
    TRY_CAST('0x' || replace(__rivet_log.__rivet_pos_lsn, '/', '') AS UBIGINT) AS __rivet_digits_lsn,
    CASE WHEN regexp_full_match(__rivet_log.__rivet_pos_lsn, '[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}')
      THEN CAST(4 * (strlen(__rivet_log.__rivet_pos_lsn) - strpos(__rivet_log.__rivet_pos_lsn, '/')) AS UBIGINT) END AS __rivet_low_bits_lsn
  FROM __rivet_step_1 AS __rivet_log
),
__rivet_step_3 AS (
  SELECT
    __rivet_log.*,
    (__rivet_log.__rivet_digits_lsn >> __rivet_log.__rivet_low_bits_lsn) * CAST(4294967296 AS UBIGINT)
      + (__rivet_log.__rivet_digits_lsn & ((CAST(1 AS UBIGINT) << __rivet_log.__rivet_low_bits_lsn) - 1)) AS __rivet_value_lsn
  FROM __rivet_step_2 AS __rivet_log
),
__rivet_step_4 AS (
  SELECT
    __rivet_log.*,
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(__rivet_log.__rivet_value_lsn, CAST(CASE
          WHEN __rivet_log.__rivet_value_lsn IS NULL
          THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
        END AS UTINYINT)) ASC NULLS FIRST,
        CAST(__rivet_log."__seq" AS BIGINT) ASC NULLS FIRST
    ) AS __rivet_place,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(__rivet_log.__rivet_value_lsn, CAST(CASE
          WHEN __rivet_log.__rivet_value_lsn IS NULL
          THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
        END AS UTINYINT)) ASC NULLS FIRST,
        CAST(__rivet_log."__seq" AS BIGINT) ASC NULLS FIRST
    ) - RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(__rivet_log.__rivet_value_lsn, CAST(CASE
          WHEN __rivet_log.__rivet_value_lsn IS NULL
          THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
        END AS UTINYINT)) ASC NULLS FIRST,
        CAST(__rivet_log."__seq" AS BIGINT) ASC NULLS FIRST
    ) AS __rivet_repeat,
    CAST(CASE
      WHEN __rivet_log."__op" = 'delete' THEN '1'
      WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
    END AS BIGINT) AS __rivet_deleted,
    __rivet_log."updated_at" AS __rivet_time
  FROM __rivet_step_3 AS __rivet_log
),
__rivet_step_5 AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (PARTITION BY __rivet_log."id" ORDER BY __rivet_log.__rivet_place) AS __rivet_version,
    LEAD(__rivet_log.__rivet_place) OVER (PARTITION BY __rivet_log."id" ORDER BY __rivet_log.__rivet_place) AS __rivet_next_place,
    MAX(__rivet_log.__rivet_time) OVER (PARTITION BY __rivet_log."id" ORDER BY __rivet_log.__rivet_place) AS __rivet_valid_from,
    LEAD(__rivet_log.__rivet_time) OVER (PARTITION BY __rivet_log."id" ORDER BY __rivet_log.__rivet_place) AS __rivet_next_time
  FROM __rivet_step_4 AS __rivet_log
  WHERE __rivet_log.__rivet_repeat = 0
)
SELECT
  __rivet_log.__rivet_deleted = 1 AS "__is_deleted",
  __rivet_log.__rivet_version AS "__version",
  __rivet_log.__rivet_next_place IS NULL AS "__is_current",
  __rivet_log.__rivet_valid_from AS "__valid_from",
  CASE WHEN __rivet_log.__rivet_next_time < __rivet_log.__rivet_valid_from THEN __rivet_log.__rivet_valid_from ELSE __rivet_log.__rivet_next_time END AS "__valid_to",
  __rivet_log.* EXCLUDE ("__op", "__pos", "__seq", __rivet_pos_lsn, __rivet_digits_lsn, __rivet_low_bits_lsn, __rivet_value_lsn, __rivet_place, __rivet_repeat, __rivet_deleted, __rivet_time, __rivet_version, __rivet_next_place, __rivet_valid_from, __rivet_next_time)
FROM __rivet_step_5 AS __rivet_log
WHERE CAST(CASE
    WHEN __rivet_log.__rivet_time IS NOT NULL OR __rivet_log.__rivet_valid_from IS NULL THEN '0'
    ELSE 'rivet-views: no time after ' || CAST(__rivet_log.__rivet_valid_from AS VARCHAR)
  END AS BIGINT) = 0
  AND __rivet_log.__rivet_deleted <> -1;
