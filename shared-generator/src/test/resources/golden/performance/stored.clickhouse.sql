CREATE MATERIALIZED VIEW "shop"."rivet_views_18e3cb28b2d22f97_rows"
ENGINE = AggregatingMergeTree
ORDER BY ("id", __rivet_slot)
SETTINGS allow_nullable_key = 1
POPULATE AS
WITH __rivet_parsed AS (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."id",
    __rivet_log."status",
    if(match(__rivet_log."__pos", '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"[}]$'),
      substring(__rivet_log."__pos", 9, -2),
      JSONExtract(__rivet_log."__pos", 'lsn', 'Nullable(String)')) AS __rivet_lsn,
    toInt64OrNull(toString(__rivet_log."__seq")) AS __rivet_lenient
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    match(__rivet_log."__pos", '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"[}]$') OR match(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') OR ifNull(empty(__rivet_log."__pos"), 1) AS __rivet_readable,
    (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) AS __rivet_term_2,
    __rivet_log.__rivet_lenient AS __rivet_term_3
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' END, '0'))) AS __rivet_term
  FROM __rivet_parsed_2 AS __rivet_log
)
SELECT
  __rivet_log."id" AS "id",
  if(COALESCE(NOT COALESCE(__rivet_log.__rivet_readable, FALSE) AND ('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')) IS NOT NULL, FALSE)
    OR COALESCE(__rivet_log.__rivet_lenient IS NULL AND ('rivet-views: unreadable rank ' || toString(__rivet_log."__seq")) IS NOT NULL, FALSE),
    hex(SHA256(toString(tuple(__rivet_log."__op", __rivet_log."__pos", __rivet_log."__seq", __rivet_log."status")))),
    '') AS __rivet_slot,
  initializeAggregation('maxSimpleState', tuple(
    tuple(ifNull(__rivet_log.__rivet_term = __rivet_log.__rivet_term, -1), __rivet_log.__rivet_term, ifNull(__rivet_log.__rivet_term_2 = __rivet_log.__rivet_term_2, -1), __rivet_log.__rivet_term_2, ifNull(__rivet_log.__rivet_term_3 = __rivet_log.__rivet_term_3, -1), __rivet_log.__rivet_term_3),
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."status"
  )) AS __rivet_change
FROM __rivet_parsed_3 AS __rivet_log
SETTINGS materialized_views_populate_atomically = 1;

WITH __rivet_kept AS (
  SELECT
    "id",
    tupleElement(__rivet_change, 2) AS "__op",
    tupleElement(__rivet_change, 3) AS "__pos",
    tupleElement(__rivet_change, 4) AS "__seq",
    tupleElement(__rivet_change, 5) AS "status"
  FROM "shop"."rivet_views_18e3cb28b2d22f97_rows"
),
__rivet_parsed AS (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."id",
    __rivet_log."status",
    if(match(__rivet_log."__pos", '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"[}]$'),
      substring(__rivet_log."__pos", 9, -2),
      JSONExtract(__rivet_log."__pos", 'lsn', 'Nullable(String)')) AS __rivet_lsn
  FROM __rivet_kept AS __rivet_log
  WHERE NOT COALESCE(__rivet_log."id" IS NULL
    OR (__rivet_log."__op" IN ('update', 'delete') AND NULLIF(__rivet_log."__pos", '') IS NULL), FALSE)
    OR toInt64(ifNull(COALESCE(
      CASE
        WHEN __rivet_log."id" IS NULL THEN 'rivet-views: null-key: the key' || ' (' || COALESCE(toString(__rivet_log."id"), 'NULL') || ') has a NULL part, so its changes cannot be told from those of other rows. Check primaryKey, and that the source logs every key column in a delete. If it is harmless, set accept: [null-key].'
        WHEN __rivet_log."__op" IN ('update', 'delete') AND NULLIF(__rivet_log."__pos", '') IS NULL THEN 'rivet-views: positionless-changes: the key' || ' (' || COALESCE(toString(__rivet_log."id"), 'NULL') || ') has a streamed change without a position, which would lose to older ones. Check engine and positionColumns against the producer. If it is harmless, set accept: [positionless-changes].'
      END,
      '0'
    ), '0')) = 0
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    match(__rivet_log."__pos", '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"[}]$') OR match(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') OR ifNull(empty(__rivet_log."__pos"), 1) AS __rivet_readable
  FROM __rivet_parsed AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END, '0'))) DESC NULLS LAST,
        (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) DESC NULLS LAST,
        if(__rivet_log."__seq" IS NULL, NULL, accurateCast(toInt128(assumeNotNull(__rivet_log."__seq")), 'Int64')) DESC NULLS LAST
    ) AS __rivet_place,
    COUNT(1) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END, '0'))) DESC NULLS LAST,
        (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) DESC NULLS LAST,
        if(__rivet_log."__seq" IS NULL, NULL, accurateCast(toInt128(assumeNotNull(__rivet_log."__seq")), 'Int64')) DESC NULLS LAST
    ) AS __rivet_peers,
    FIRST_VALUE(CASE WHEN COALESCE(__rivet_log."__op" = 'delete', FALSE) THEN 1 ELSE 0 END) RESPECT NULLS OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END, '0'))) DESC NULLS LAST,
        (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) DESC NULLS LAST,
        if(__rivet_log."__seq" IS NULL, NULL, accurateCast(toInt128(assumeNotNull(__rivet_log."__seq")), 'Int64')) DESC NULLS LAST
    ) AS __rivet_ended
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_contenders AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN __rivet_log.__rivet_place = 1 THEN CASE WHEN COALESCE(__rivet_log."__op" = 'delete', FALSE) THEN 1 ELSE 0 END
    END AS __rivet_flag,
    CASE
      WHEN __rivet_log.__rivet_place = 1 AND __rivet_log.__rivet_peers > 1 THEN toString(tuple(__rivet_log."status"))
    END AS __rivet_digest,
    MAX(CASE
      WHEN __rivet_log.__rivet_place = 2 THEN CASE WHEN __rivet_log."__op" = 'insert' THEN COALESCE(toString(__rivet_log."__pos"), '') END
    END) OVER (PARTITION BY __rivet_log."id") AS __rivet_inserted,
    MAX(CASE
      WHEN __rivet_log.__rivet_place = 3
        AND (__rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', ''))
      THEN 1
    END) OVER (PARTITION BY __rivet_log."id") AS __rivet_was_live
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_place <= 3
    AND (__rivet_log.__rivet_place = 1 OR __rivet_log.__rivet_ended = 1)
),
__rivet_compared AS (
  SELECT
    __rivet_log.*,
    MIN(__rivet_log.__rivet_flag) OVER (PARTITION BY __rivet_log."id") AS __rivet_least_flag,
    MAX(__rivet_log.__rivet_flag) OVER (PARTITION BY __rivet_log."id") AS __rivet_most_flag,
    MIN(__rivet_log.__rivet_digest) OVER (PARTITION BY __rivet_log."id") AS __rivet_least_digest,
    MAX(__rivet_log.__rivet_digest) OVER (PARTITION BY __rivet_log."id") AS __rivet_most_digest
  FROM __rivet_contenders AS __rivet_log
),
__rivet_latest AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END, '0'))) DESC NULLS LAST,
        (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) DESC NULLS LAST,
        if(__rivet_log."__seq" IS NULL, NULL, accurateCast(toInt128(assumeNotNull(__rivet_log."__seq")), 'Int64')) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_compared AS __rivet_log
  WHERE (NOT COALESCE(__rivet_log.__rivet_least_flag <> __rivet_log.__rivet_most_flag
    OR __rivet_log.__rivet_least_digest <> __rivet_log.__rivet_most_digest
    OR (__rivet_log.__rivet_place = 1
      AND COALESCE(__rivet_log."__op" = 'delete', FALSE)
      AND __rivet_log.__rivet_inserted = COALESCE(toString(__rivet_log."__pos"), '')
      AND __rivet_log.__rivet_was_live = 1), FALSE)
    OR toInt64(ifNull(COALESCE(
      CASE
        WHEN __rivet_log.__rivet_least_flag <> __rivet_log.__rivet_most_flag THEN 'rivet-views: live-over-deleted: the key' || ' (' || COALESCE(toString(__rivet_log."id"), 'NULL') || ') has a delete and a live row that tie. Add to the order what tells them apart, such as tieBreakers. If it is harmless, set accept: [live-over-deleted].'
        WHEN __rivet_log.__rivet_least_digest <> __rivet_log.__rivet_most_digest THEN 'rivet-views: full-tie: the key' || ' (' || COALESCE(toString(__rivet_log."id"), 'NULL') || ') has rows that tie and differ. Add tieBreakers, such as _rivet_exported_at, or check that primaryKey is the whole key. If it is harmless, set accept: [full-tie].'
        WHEN __rivet_log.__rivet_place = 1
          AND COALESCE(__rivet_log."__op" = 'delete', FALSE)
          AND __rivet_log.__rivet_inserted = COALESCE(toString(__rivet_log."__pos"), '')
          AND __rivet_log.__rivet_was_live = 1
        THEN 'rivet-views: key-shift: the key' || ' (' || COALESCE(toString(__rivet_log."id"), 'NULL') || ') has an insert over a live row and then a delete, as when one UPDATE shifts keys, so it may still be live. Update the row in the source, or snapshot it again. If it is harmless, set accept: [key-shift].'
      END,
      '0'
    ), '0')) = 0)
    AND toInt64(ifNull(CASE
      WHEN __rivet_log."__op" = 'delete' THEN '1'
      WHEN __rivet_log."__op" IS NULL
        OR __rivet_log."__op" IN ('insert', 'update', '')
        OR NOT (__rivet_log.__rivet_place = 1)
      THEN '0'
      ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
    END, '0')) <> -1
)
SELECT
  toBool(COALESCE(__rivet_log."__op" = 'delete', FALSE)) AS "__is_deleted",
  __rivet_log."id",
  __rivet_log."status"
FROM __rivet_latest AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1;
