WITH __rivet_parsed AS (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."tenant_id",
    __rivet_log."id",
    __rivet_log."status",
    if(match(__rivet_log."__pos", '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"[}]$'),
      substring(__rivet_log."__pos", 9, -2),
      JSONExtract(__rivet_log."__pos", 'lsn', 'Nullable(String)')) AS __rivet_lsn
  FROM "shop"."public_orders__changes" AS __rivet_log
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
    __rivet_log."tenant_id",
    __rivet_log."id",
    if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END, '0'))) DESC NULLS LAST,
    (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) DESC NULLS LAST,
    if(__rivet_log."__seq" IS NULL, NULL, accurateCast(toInt128(assumeNotNull(__rivet_log."__seq")), 'Int64')) DESC NULLS LAST
  LIMIT 1 BY __rivet_log."tenant_id", __rivet_log."id"
)
SELECT
  toBool(toInt64(ifNull(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
  END, '0')) = 1) AS "__is_deleted",
  __rivet_log."tenant_id",
  __rivet_log."id",
  __rivet_log."status"
FROM __rivet_latest AS __rivet_log
WHERE toInt64(ifNull(CASE
  WHEN __rivet_log."__op" = 'delete' THEN '1'
  WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN '0'
  ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
END, '0')) <> -1;
