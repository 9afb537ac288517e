WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    if(match(__rivet_log."__pos", '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"[}]$'),
      substring(__rivet_log."__pos", 9, -2),
      JSONExtract(__rivet_log."__pos", 'lsn', 'Nullable(String)')) AS __rivet_lsn,
    toInt64(ifNull(CASE
      WHEN __rivet_log."__op" = 'delete' THEN '1'
      WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log."__op", 'NULL')
    END, '0')) AS __rivet_deleted,
    __rivet_log."updated_at" AS __rivet_time
  FROM "shop"."orders__changes" AS __rivet_log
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
        if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END, '0'))) ASC NULLS FIRST,
        (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) ASC NULLS FIRST,
        if(__rivet_log."__seq" IS NULL, NULL, accurateCast(toInt128(assumeNotNull(__rivet_log."__seq")), 'Int64')) ASC NULLS FIRST
    ) AS __rivet_place,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END, '0'))) ASC NULLS FIRST,
        (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) ASC NULLS FIRST,
        if(__rivet_log."__seq" IS NULL, NULL, accurateCast(toInt128(assumeNotNull(__rivet_log."__seq")), 'Int64')) ASC NULLS FIRST
    ) - RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        if(__rivet_log.__rivet_readable, 0, toInt64(ifNull(CASE WHEN __rivet_log.__rivet_readable THEN '0' ELSE 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') END, '0'))) ASC NULLS FIRST,
        (reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', 1)))) * 4294967296) + reinterpretAsUInt64(reverse(unhex(substringIndex(__rivet_log.__rivet_lsn, '/', -1)))) ASC NULLS FIRST,
        if(__rivet_log."__seq" IS NULL, NULL, accurateCast(toInt128(assumeNotNull(__rivet_log."__seq")), 'Int64')) ASC NULLS FIRST
    ) AS __rivet_repeat
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_versions AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_version,
    lead(toNullable(__rivet_log.__rivet_place)) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_place,
    MAX(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_valid_from,
    lead(toNullable(__rivet_log.__rivet_time)) OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_time
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_repeat = 0
)
SELECT
  toBool(__rivet_log.__rivet_deleted = 1) AS "__is_deleted",
  __rivet_log.__rivet_version AS "__version",
  toBool(__rivet_log.__rivet_next_place IS NULL) AS "__is_current",
  __rivet_log.__rivet_valid_from AS "__valid_from",
  CASE WHEN __rivet_log.__rivet_next_time < __rivet_log.__rivet_valid_from THEN __rivet_log.__rivet_valid_from ELSE __rivet_log.__rivet_next_time END AS "__valid_to",
  __rivet_log.* EXCEPT STRICT (
    "__op",
    "__pos",
    "__seq",
    __rivet_lsn,
    __rivet_readable,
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
WHERE toInt64(ifNull(CASE
  WHEN __rivet_log.__rivet_time IS NOT NULL OR __rivet_log.__rivet_valid_from IS NULL THEN '0'
  ELSE 'rivet-views: no time after ' || toString(__rivet_log.__rivet_valid_from)
END, '0')) = 0
  AND __rivet_log.__rivet_deleted <> -1;
