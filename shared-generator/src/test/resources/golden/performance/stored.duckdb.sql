CREATE TABLE "shop"."rivet_views_18e3cb28b2d22f97_state" AS
SELECT count(*) AS changes, CAST(0 AS BIGINT) AS loads FROM "shop"."orders__changes";

CREATE TABLE "shop"."rivet_views_18e3cb28b2d22f97_rows" AS
WITH __rivet_parsed AS (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."id",
    __rivet_log."status",
    TRY(json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.lsn')) AS __rivet_lsn,
    TRY_CAST(__rivet_log."__seq" AS BIGINT) AS __rivet_lenient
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
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    COALESCE(__rivet_log.__rivet_position, CAST(NULL AS UTINYINT)) AS __rivet_term,
    COALESCE(__rivet_log.__rivet_position IS NULL AND __rivet_log.__rivet_position IS NULL AND NULLIF(__rivet_log."__pos", '') IS NOT NULL, FALSE)
      OR COALESCE(__rivet_log.__rivet_lenient IS NULL AND ('rivet-views: unreadable rank ' || CAST(__rivet_log."__seq" AS VARCHAR)) IS NOT NULL, FALSE) AS __rivet_bad,
    CASE
      WHEN __rivet_log.__rivet_position IS NULL AND __rivet_log.__rivet_position IS NULL AND NULLIF(__rivet_log."__pos", '') IS NOT NULL THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
      WHEN __rivet_log.__rivet_lenient IS NULL AND ('rivet-views: unreadable rank ' || CAST(__rivet_log."__seq" AS VARCHAR)) IS NOT NULL THEN 'rivet-views: unreadable rank ' || CAST(__rivet_log."__seq" AS VARCHAR)
    END AS __rivet_why
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(__rivet_log.__rivet_bad, 'ASC NULLS FIRST', __rivet_log.__rivet_term, 'ASC NULLS FIRST', __rivet_log.__rivet_lenient, 'ASC NULLS FIRST') DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_4 AS __rivet_log
)
SELECT
  CASE
    WHEN NOT __rivet_log.__rivet_bad THEN CASE
      WHEN __rivet_log."__op" = 'delete' THEN TRUE
      WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE
    END
  END AS __rivet_deleted,
  __rivet_log."id",
  __rivet_log."status",
  COALESCE(
    __rivet_log.__rivet_why,
    CASE
      WHEN NOT COALESCE(__rivet_log."__op" IS NULL
        OR __rivet_log."__op" IN ('insert', 'update', '')
        OR __rivet_log."__op" = 'delete', FALSE)
      THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS VARCHAR), 'NULL')
    END
  ) AS __rivet_fault,
  __rivet_log.__rivet_bad AS __rivet_unreadable,
  __rivet_log.__rivet_term AS __rivet_latest_1,
  __rivet_log.__rivet_lenient AS __rivet_latest_2
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
ORDER BY "id";

CREATE VIEW "shop"."rivet_views_18e3cb28b2d22f97_log" AS FROM "shop"."orders__changes";

CREATE MACRO "shop"."rivet_views_18e3cb28b2d22f97_winners"(__rivet_relation) AS TABLE
WITH __rivet_parsed AS (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."id",
    __rivet_log."status",
    TRY(json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.lsn')) AS __rivet_lsn,
    TRY_CAST(__rivet_log."__seq" AS BIGINT) AS __rivet_lenient
  FROM query_table(__rivet_relation) AS __rivet_log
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
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    COALESCE(__rivet_log.__rivet_position, CAST(NULL AS UTINYINT)) AS __rivet_term,
    COALESCE(__rivet_log.__rivet_position IS NULL AND __rivet_log.__rivet_position IS NULL AND NULLIF(__rivet_log."__pos", '') IS NOT NULL, FALSE)
      OR COALESCE(__rivet_log.__rivet_lenient IS NULL AND ('rivet-views: unreadable rank ' || CAST(__rivet_log."__seq" AS VARCHAR)) IS NOT NULL, FALSE) AS __rivet_bad,
    CASE
      WHEN __rivet_log.__rivet_position IS NULL AND __rivet_log.__rivet_position IS NULL AND NULLIF(__rivet_log."__pos", '') IS NOT NULL THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
      WHEN __rivet_log.__rivet_lenient IS NULL AND ('rivet-views: unreadable rank ' || CAST(__rivet_log."__seq" AS VARCHAR)) IS NOT NULL THEN 'rivet-views: unreadable rank ' || CAST(__rivet_log."__seq" AS VARCHAR)
    END AS __rivet_why
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(__rivet_log.__rivet_bad, 'ASC NULLS FIRST', __rivet_log.__rivet_term, 'ASC NULLS FIRST', __rivet_log.__rivet_lenient, 'ASC NULLS FIRST') DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_4 AS __rivet_log
)
SELECT
  CASE
    WHEN NOT __rivet_log.__rivet_bad THEN CASE
      WHEN __rivet_log."__op" = 'delete' THEN TRUE
      WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE
    END
  END AS __rivet_deleted,
  __rivet_log."id",
  __rivet_log."status",
  COALESCE(
    __rivet_log.__rivet_why,
    CASE
      WHEN NOT COALESCE(__rivet_log."__op" IS NULL
        OR __rivet_log."__op" IN ('insert', 'update', '')
        OR __rivet_log."__op" = 'delete', FALSE)
      THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS VARCHAR), 'NULL')
    END
  ) AS __rivet_fault,
  __rivet_log.__rivet_bad AS __rivet_unreadable,
  __rivet_log.__rivet_term AS __rivet_latest_1,
  __rivet_log.__rivet_lenient AS __rivet_latest_2
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1;

CREATE MACRO "shop"."rivet_views_18e3cb28b2d22f97_remaining"(__rivet_relation) AS TABLE
WITH __rivet_parsed AS (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."id",
    __rivet_log."status",
    TRY(json_extract_string(NULLIF(__rivet_log."__pos", ''), '$.lsn')) AS __rivet_lsn,
    TRY_CAST(__rivet_log."__seq" AS BIGINT) AS __rivet_lenient
  FROM "shop"."rivet_views_18e3cb28b2d22f97_log" AS __rivet_log
  WHERE EXISTS (
    SELECT 1
    FROM query_table(__rivet_relation) AS __rivet_wanted
    WHERE __rivet_log."id" IS NOT DISTINCT FROM __rivet_wanted."id"
  )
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
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    COALESCE(__rivet_log.__rivet_position, CAST(NULL AS UTINYINT)) AS __rivet_term,
    COALESCE(__rivet_log.__rivet_position IS NULL AND __rivet_log.__rivet_position IS NULL AND NULLIF(__rivet_log."__pos", '') IS NOT NULL, FALSE)
      OR COALESCE(__rivet_log.__rivet_lenient IS NULL AND ('rivet-views: unreadable rank ' || CAST(__rivet_log."__seq" AS VARCHAR)) IS NOT NULL, FALSE) AS __rivet_bad,
    CASE
      WHEN __rivet_log.__rivet_position IS NULL AND __rivet_log.__rivet_position IS NULL AND NULLIF(__rivet_log."__pos", '') IS NOT NULL THEN 'rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '')
      WHEN __rivet_log.__rivet_lenient IS NULL AND ('rivet-views: unreadable rank ' || CAST(__rivet_log."__seq" AS VARCHAR)) IS NOT NULL THEN 'rivet-views: unreadable rank ' || CAST(__rivet_log."__seq" AS VARCHAR)
    END AS __rivet_why
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(__rivet_log.__rivet_bad, 'ASC NULLS FIRST', __rivet_log.__rivet_term, 'ASC NULLS FIRST', __rivet_log.__rivet_lenient, 'ASC NULLS FIRST') DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_4 AS __rivet_log
)
SELECT
  CASE
    WHEN NOT __rivet_log.__rivet_bad THEN CASE
      WHEN __rivet_log."__op" = 'delete' THEN TRUE
      WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE
    END
  END AS __rivet_deleted,
  __rivet_log."id",
  __rivet_log."status",
  COALESCE(
    __rivet_log.__rivet_why,
    CASE
      WHEN NOT COALESCE(__rivet_log."__op" IS NULL
        OR __rivet_log."__op" IN ('insert', 'update', '')
        OR __rivet_log."__op" = 'delete', FALSE)
      THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS VARCHAR), 'NULL')
    END
  ) AS __rivet_fault,
  __rivet_log.__rivet_bad AS __rivet_unreadable,
  __rivet_log.__rivet_term AS __rivet_latest_1,
  __rivet_log.__rivet_lenient AS __rivet_latest_2
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1;

CREATE TRIGGER "rivet_views_18e3cb28b2d22f97_insert shop" AFTER INSERT ON "shop"."orders__changes" REFERENCING NEW TABLE AS __rivet_added FOR EACH STATEMENT
MERGE INTO "shop"."rivet_views_18e3cb28b2d22f97_rows" AS __rivet_stored
USING (
  SELECT unnest(cast_to_type(__rivet_batch, (SELECT __rivet_stored FROM "shop"."rivet_views_18e3cb28b2d22f97_rows" AS __rivet_stored LIMIT 0))) FROM (
    FROM "shop"."rivet_views_18e3cb28b2d22f97_winners"('__rivet_added')
  ) AS __rivet_batch
) AS __rivet_batch
ON __rivet_stored."id" IS NOT DISTINCT FROM __rivet_batch."id"
WHEN MATCHED AND CASE
  WHEN (__rivet_batch.__rivet_unreadable IS NULL) <> (__rivet_stored.__rivet_unreadable IS NULL) THEN __rivet_stored.__rivet_unreadable IS NULL
  WHEN __rivet_batch.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN __rivet_batch.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (__rivet_batch.__rivet_latest_1 IS NULL) <> (__rivet_stored.__rivet_latest_1 IS NULL) THEN __rivet_stored.__rivet_latest_1 IS NULL
  WHEN __rivet_batch.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN __rivet_batch.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (__rivet_batch.__rivet_latest_2 IS NULL) <> (__rivet_stored.__rivet_latest_2 IS NULL) THEN __rivet_stored.__rivet_latest_2 IS NULL
  WHEN __rivet_batch.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN __rivet_batch.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END THEN UPDATE
WHEN NOT MATCHED THEN INSERT
RETURNING *;

CREATE TRIGGER "rivet_views_18e3cb28b2d22f97_count_insert shop" AFTER INSERT ON "shop"."orders__changes" REFERENCING NEW TABLE AS __rivet_added FOR EACH STATEMENT
UPDATE "shop"."rivet_views_18e3cb28b2d22f97_state" SET changes = changes + (SELECT count(*) FROM __rivet_added),
  loads = loads + CASE WHEN (SELECT count(*) FROM __rivet_added) > 0 AND changes = (SELECT count(*) FROM "shop"."rivet_views_18e3cb28b2d22f97_log")
    THEN error('rivet-views: this log has a stored result. USE its database and schema before you change it.') ELSE 1 END;

CREATE TRIGGER "rivet_views_18e3cb28b2d22f97_update shop" AFTER UPDATE ON "shop"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed NEW TABLE AS __rivet_added FOR EACH STATEMENT
MERGE INTO "shop"."rivet_views_18e3cb28b2d22f97_rows" AS __rivet_stored
USING (
  SELECT unnest(cast_to_type(__rivet_batch, (SELECT __rivet_stored FROM "shop"."rivet_views_18e3cb28b2d22f97_rows" AS __rivet_stored LIMIT 0))) FROM (
    WITH __rivet_changes AS (FROM __rivet_removed UNION ALL FROM __rivet_added),
    __rivet_touched AS MATERIALIZED (FROM "shop"."rivet_views_18e3cb28b2d22f97_winners"('__rivet_changes')),
    __rivet_left AS MATERIALIZED (FROM "shop"."rivet_views_18e3cb28b2d22f97_remaining"('__rivet_touched'))
    FROM __rivet_left
    UNION ALL BY NAME
    SELECT "id" FROM __rivet_touched ANTI JOIN __rivet_left ON __rivet_touched."id" IS NOT DISTINCT FROM __rivet_left."id"
  ) AS __rivet_batch
) AS __rivet_batch
ON __rivet_stored."id" IS NOT DISTINCT FROM __rivet_batch."id"
WHEN MATCHED AND __rivet_batch.__rivet_unreadable IS NULL THEN DELETE
WHEN MATCHED THEN UPDATE
WHEN NOT MATCHED AND __rivet_batch.__rivet_unreadable IS NULL THEN DO NOTHING
WHEN NOT MATCHED THEN INSERT
RETURNING *;

CREATE TRIGGER "rivet_views_18e3cb28b2d22f97_count_update shop" AFTER UPDATE ON "shop"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed NEW TABLE AS __rivet_added FOR EACH STATEMENT
UPDATE "shop"."rivet_views_18e3cb28b2d22f97_state" SET changes = changes,
  loads = loads + CASE WHEN EXISTS (FROM information_schema.tables WHERE table_catalog = 'temp' AND lower(table_name) = lower('orders__changes'))
    THEN error('rivet-views: this log has a stored result. Drop the temporary table of its name before you change it.')
    WHEN (SELECT count(*) FROM __rivet_added) > (SELECT count(*) FROM "shop"."rivet_views_18e3cb28b2d22f97_log" AS __rivet_log WHERE hash(__rivet_log) IN (SELECT hash(__rivet_log) FROM __rivet_added AS __rivet_log))
    THEN error('rivet-views: this log has a stored result. USE its database and schema before you change it.') ELSE 1 END;

CREATE TRIGGER "rivet_views_18e3cb28b2d22f97_delete shop" AFTER DELETE ON "shop"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed FOR EACH STATEMENT
MERGE INTO "shop"."rivet_views_18e3cb28b2d22f97_rows" AS __rivet_stored
USING (
  SELECT unnest(cast_to_type(__rivet_batch, (SELECT __rivet_stored FROM "shop"."rivet_views_18e3cb28b2d22f97_rows" AS __rivet_stored LIMIT 0))) FROM (
    WITH __rivet_changes AS (FROM __rivet_removed),
    __rivet_touched AS MATERIALIZED (FROM "shop"."rivet_views_18e3cb28b2d22f97_winners"('__rivet_changes')),
    __rivet_left AS MATERIALIZED (FROM "shop"."rivet_views_18e3cb28b2d22f97_remaining"('__rivet_touched'))
    FROM __rivet_left
    UNION ALL BY NAME
    SELECT "id" FROM __rivet_touched ANTI JOIN __rivet_left ON __rivet_touched."id" IS NOT DISTINCT FROM __rivet_left."id"
  ) AS __rivet_batch
) AS __rivet_batch
ON __rivet_stored."id" IS NOT DISTINCT FROM __rivet_batch."id"
WHEN MATCHED AND __rivet_batch.__rivet_unreadable IS NULL THEN DELETE
WHEN MATCHED THEN UPDATE
WHEN NOT MATCHED AND __rivet_batch.__rivet_unreadable IS NULL THEN DO NOTHING
WHEN NOT MATCHED THEN INSERT
RETURNING *;

CREATE TRIGGER "rivet_views_18e3cb28b2d22f97_count_delete shop" AFTER DELETE ON "shop"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed FOR EACH STATEMENT
UPDATE "shop"."rivet_views_18e3cb28b2d22f97_state" SET changes = changes - (SELECT count(*) FROM __rivet_removed),
  loads = loads + CASE WHEN EXISTS (FROM information_schema.tables WHERE table_catalog = 'temp' AND lower(table_name) = lower('orders__changes'))
    THEN error('rivet-views: this log has a stored result. Drop the temporary table of its name before you change it.')
    WHEN (SELECT count(*) FROM __rivet_removed) > 0 AND changes = (SELECT count(*) FROM "shop"."rivet_views_18e3cb28b2d22f97_log")
    THEN error('rivet-views: this log has a stored result. USE its database and schema before you change it.') ELSE 1 END;

CREATE TRIGGER "rivet_views_18e3cb28b2d22f97_witness shop" AFTER DELETE ON "shop"."rivet_views_18e3cb28b2d22f97_state" FOR EACH STATEMENT
DELETE FROM "shop"."rivet_views_18e3cb28b2d22f97_rows";

SELECT
  COALESCE(__rivet_log.__rivet_deleted, CAST(__rivet_log.__rivet_fault AS BIGINT) = 0) AS "__is_deleted",
  __rivet_log."id",
  __rivet_log."status"
FROM (
  SELECT * FROM "shop"."rivet_views_18e3cb28b2d22f97_rows"
  UNION ALL
  SELECT unnest(cast_to_type(error('rivet-views: a stored result has lost its upkeep, as when its log is replaced. Raise revision in a new migration.'), (SELECT __rivet_stored FROM "shop"."rivet_views_18e3cb28b2d22f97_rows" AS __rivet_stored LIMIT 0)))
  WHERE CASE WHEN (SELECT count(*) FILTER (list_contains(['rivet_views_18e3cb28b2d22f97_insert shop', 'rivet_views_18e3cb28b2d22f97_count_insert shop', 'rivet_views_18e3cb28b2d22f97_update shop', 'rivet_views_18e3cb28b2d22f97_count_update shop', 'rivet_views_18e3cb28b2d22f97_delete shop', 'rivet_views_18e3cb28b2d22f97_count_delete shop'], trigger_name))
      >= 6 * greatest(1, count(*) FILTER (trigger_name = 'rivet_views_18e3cb28b2d22f97_witness shop')) FROM duckdb_triggers())
    AND (SELECT changes FROM "shop"."rivet_views_18e3cb28b2d22f97_state") = (SELECT count(*) FROM "shop"."orders__changes") THEN FALSE ELSE error('rivet-views: a stored result has lost its upkeep, as when its log is replaced. Raise revision in a new migration.') END
) AS __rivet_log
WHERE COALESCE(__rivet_log.__rivet_deleted, CAST(__rivet_log.__rivet_fault AS BIGINT) = 0) IS NOT NULL;
