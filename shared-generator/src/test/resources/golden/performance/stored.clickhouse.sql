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
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    match(__rivet_log."__pos", '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"[}]$') OR match(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') OR ifNull(empty(__rivet_log."__pos"), 1) AS __rivet_readable
  FROM __rivet_parsed AS __rivet_log
),
__rivet_latest AS (
  SELECT __rivet_log.*
  FROM __rivet_parsed_2 AS __rivet_log
  ORDER BY
    __rivet_log."id",
    if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END, '0'))) DESC NULLS LAST,
    (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) DESC NULLS LAST,
    if(__rivet_log."__seq" IS NULL, NULL, accurateCast(toInt128(assumeNotNull(__rivet_log."__seq")), 'Int64')) DESC NULLS LAST
  LIMIT 1 BY __rivet_log."id"
)
SELECT
  toBool(toInt64(ifNull(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
  END, '0')) = 1) AS "__is_deleted",
  __rivet_log."id",
  __rivet_log."status"
FROM __rivet_latest AS __rivet_log
WHERE toInt64(ifNull(CASE
  WHEN __rivet_log."__op" = 'delete' THEN '1'
  WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN '0'
  ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
END, '0')) <> -1;
