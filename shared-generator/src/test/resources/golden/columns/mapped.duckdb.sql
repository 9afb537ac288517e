WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    COALESCE(
      CASE
        WHEN typeof(__rivet_log."tenant") IN ('BIGINT', 'INTEGER', 'SMALLINT', 'TINYINT') THEN CAST(__rivet_log."tenant" AS BIGINT)
        ELSE CAST(CASE
          WHEN regexp_full_match(CAST(__rivet_log."tenant" AS VARCHAR), '^[+-]?[0-9]+([.]0*)?$') THEN regexp_extract(CAST(__rivet_log."tenant" AS VARCHAR), '^[+-]?[0-9]+')
          ELSE 'rivet-views: not of type int: ' || CAST(__rivet_log."tenant" AS VARCHAR)
        END AS BIGINT)
      END,
      CAST('1' AS BIGINT)
    ) AS __rivet_key,
    json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.lsn') AS __rivet_lsn
  FROM "shop"."customers__changes" AS __rivet_log
  WHERE __rivet_log."load_epoch" >= 3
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
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.__rivet_key, __rivet_log."id"
      ORDER BY
        create_sort_key(
          CASE WHEN starts_with(typeof(__rivet_log."load_epoch"), 'VARCHAR') THEN encode(CAST(__rivet_log."load_epoch" AS VARCHAR)) END, 'ASC NULLS FIRST',
          __rivet_log."load_epoch", 'ASC NULLS FIRST',
          COALESCE(
            __rivet_log.__rivet_position,
            CAST(CASE WHEN __rivet_log.__rivet_position IS NULL THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END AS UTINYINT)
          ), 'ASC NULLS FIRST',
          CAST(__rivet_log."__seq" AS BIGINT), 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_3 AS __rivet_log
)
SELECT
  __rivet_log.__rivet_key AS "tenant",
  __rivet_log."id",
  COALESCE(__rivet_log."courier", __rivet_log."carrier") AS "courier",
  COALESCE(
    CASE
      WHEN typeof(__rivet_log."tier") IN ('TIMESTAMP WITH TIME ZONE') THEN COALESCE(CAST(make_timestamp(epoch_us(TRY_CAST(__rivet_log."tier" AS TIMESTAMPTZ))) AS VARCHAR) || '+00', CAST(__rivet_log."tier" AS VARCHAR))
      ELSE CAST(__rivet_log."tier" AS VARCHAR)
    END,
    'basic'
  ) AS "tier",
  (right(card, 4)) AS "card"
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND NOT COALESCE(__rivet_log."__op" = 'delete', FALSE)
  AND CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL
      OR __rivet_log."__op" IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
  END AS BIGINT) = 0;
