-- The statements that committed while Rivet Views 0.2.0 deployed this project, with the loads in between, and then the
-- rows of the host's history. This is no dump, because a stored result notices that it was restored from one.

CREATE TABLE orders__changes (__op text, __pos text, __seq bigint, id bigint, tenant text, v text);
INSERT INTO orders__changes VALUES ('insert', '{"lsn":"0/1"}', 0, 1, 'a', 'old'), ('insert', '{"lsn":"0/2"}', 0, 1, 'b', 'other');
CREATE TABLE customers__changes (__op text, __pos text, __seq bigint, id bigint, name text);
INSERT INTO customers__changes VALUES ('insert', '{"lsn":"0/1"}', 0, 1, 'Ann'), ('update', '{"lsn":"0/2"}', 0, 1, 'Anne');
CREATE TABLE payments__changes (envelope jsonb);
INSERT INTO payments__changes VALUES
  ('{"op":"c","before":null,"after":{"id":1,"amount":8.50},"source":{"connector":"postgresql","db":"shop","schema":"public","table":"payments","snapshot":"false","ts_ms":1772359200100,"lsn":100,"sequence":"[\"50\",\"100\"]"}}'),
  ('{"op":"c","before":null,"after":{"id":2,"amount":1.00},"source":{"connector":"postgresql","db":"shop","schema":"public","table":"payments","snapshot":"false","ts_ms":1772359200200,"lsn":200,"sequence":"[\"150\",\"200\"]"}}'),
  ('{"op":"u","before":null,"after":{"id":1,"amount":9.50},"source":{"connector":"postgresql","db":"shop","schema":"public","table":"payments","snapshot":"false","ts_ms":1772359200300,"lsn":300,"sequence":"[\"250\",\"300\"]"}}'),
  ('{"op":"d","before":{"id":2,"amount":1.00},"after":null,"source":{"connector":"postgresql","db":"shop","schema":"public","table":"payments","snapshot":"false","ts_ms":1772359200400,"lsn":400,"sequence":"[\"350\",\"400\"]"}}');
CREATE TABLE stock__changes (__op text, __pos text, __seq bigint, id bigint, units bigint);
INSERT INTO stock__changes VALUES ('insert', '{"lsn":"0/1"}', 0, 1, 5), ('update', '{"lsn":"0/2"}', 0, 1, 4);

CREATE SCHEMA app;

CREATE TABLE prices__changes (__op text, __pos text, __seq bigint, id bigint, version bigint, v text);
INSERT INTO prices__changes (id, version, v) VALUES (1, 1, 'old'), (1, 2, 'new');

CREATE TABLE app.notes__changes (__op text, __pos text, __seq bigint, id bigint, version bigint, v text);
INSERT INTO app.notes__changes (id, version, v) VALUES (1, 1, 'old'), (1, 2, 'new');

CREATE TABLE app.tags__changes (__op text, __pos text, __seq bigint, id bigint, version bigint, v text);
INSERT INTO app.tags__changes (id, version, v) VALUES (1, 1, 'old'), (1, 2, 'new');

BEGIN;
CREATE TABLE "public"."flyway_schema_history" (
    "installed_rank" INT NOT NULL,
    "version" VARCHAR(50),
    "description" VARCHAR(200) NOT NULL,
    "type" VARCHAR(20) NOT NULL,
    "script" VARCHAR(1000) NOT NULL,
    "checksum" INTEGER,
    "installed_by" VARCHAR(100) NOT NULL,
    "installed_on" TIMESTAMP NOT NULL DEFAULT now(),
    "execution_time" INTEGER NOT NULL,
    "success" BOOLEAN NOT NULL
);
ALTER TABLE "public"."flyway_schema_history" ADD CONSTRAINT "flyway_schema_history_pk" PRIMARY KEY ("installed_rank");
CREATE INDEX "flyway_schema_history_s_idx" ON "public"."flyway_schema_history" ("success");
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'public';
  view_name text := 'orders_current';
  view_ref text := '"public"."orders_current"';
  view_comment text := 'rivet-views format=1 fingerprint=02450aff08c192e71387dc39a774736f96a1e0b0ead5fb6b061fcaa0b5262ecf';
  is_secure boolean := false;
  log_name text := '"public"."orders__changes"';
  view_query text := $sql$
SELECT
  COALESCE(__rivet_log.__rivet_deleted, CAST(__rivet_log.__rivet_fault AS bigint) = 0) AS "__is_deleted",
  __rivet_log."id",
  __rivet_log."tenant",
  __rivet_log."v"
FROM "public"."rivet_views_18e3cb28b2d22f97_rows" AS __rivet_log
WHERE (SELECT "public"."rivet_views_18e3cb28b2d22f97_fault"('"public"."orders__changes"'::regclass)::boolean IS NULL)
  AND COALESCE(__rivet_log.__rivet_deleted, CAST(__rivet_log.__rivet_fault AS bigint) = 0) IS NOT NULL
$sql$;
  left_out text[] := ARRAY[]::text[];
  store_phases text[] := ARRAY['prepare', 'prepare', 'fill', 'prepare', 'prepare', 'prepare', 'careful fill', 'careful fill', 'prepare', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep']::text[];
  store_statements text[] := ARRAY[$sql$
CREATE VIEW /*
own*/_log AS SELECT "__op", "__pos", "__seq", "id", "tenant", "v" FROM ONLY "public"."orders__changes"
$sql$, $sql$
CREATE FUNCTION /*
own*/_try(__rivet_row record, __rivet_ranked boolean) RETURNS text LANGUAGE plpgsql STABLE AS /*
quote*/
#variable_conflict use_column
-- The error that a change's key, or its key and rank, would give a read. NULL if there is none.
BEGIN
  IF __rivet_ranked THEN
    PERFORM * FROM (
  SELECT
    __rivet_log."id",
    __rivet_log.__rivet_position,
    CAST(__rivet_log."__seq" AS bigint),
    __rivet_log."__op"
  FROM (
    SELECT
      __rivet_log.*,
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM (SELECT __rivet_row.f1 AS "id", __rivet_row.f2 AS "__pos", __rivet_row.f3 AS "__seq", __rivet_row.f4 AS "__op" OFFSET 0) AS __rivet_log
  ) AS __rivet_log
) AS __rivet_batch;
  ELSE
    PERFORM * FROM (
  SELECT
    __rivet_log."id"
  FROM (SELECT __rivet_row.f1 AS "id", __rivet_row.f2 AS "__pos", __rivet_row.f3 AS "__seq", __rivet_row.f4 AS "__op" OFFSET 0) AS __rivet_log
) AS __rivet_batch;
  END IF;
  RETURN NULL;
EXCEPTION WHEN data_exception OR program_limit_exceeded THEN
  RETURN SQLERRM;
END/*
quote*/

$sql$, $sql$
CREATE TABLE /*
own*/_rows WITH (fillfactor = 80) AS
SELECT
  DISTINCT ON (__rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
  __rivet_log."id",
  __rivet_log."tenant",
  __rivet_log."v",
  CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
  FALSE AS __rivet_unreadable,
  __rivet_log.__rivet_position AS __rivet_latest_1,
  CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
FROM (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CAST(COALESCE(
      CASE
        WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
          AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
          AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
        THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
        ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
      END,
      CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
    ) AS pg_lsn) AS __rivet_position
  FROM /*
own*/_log AS __rivet_log
) AS __rivet_log
ORDER BY __rivet_log."id",
  __rivet_log.__rivet_position DESC NULLS LAST,
  CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
$sql$, $sql$
ALTER TABLE /*
own*/_rows REPLICA IDENTITY FULL
$sql$, $sql$
CREATE UNIQUE INDEX ON /*
own*/_rows ("id")
$sql$, $sql$
CREATE UNIQUE INDEX ON /*
own*/_rows ((ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("id") > 0)
$sql$, $sql$
__rivet_batch AS MATERIALIZED (
  SELECT
    DISTINCT ON (__rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM (SELECT * FROM __rivet_source WHERE /*
own*/_try(ROW("id", "__pos", "__seq", "__op"), true) IS NULL OFFSET 0) AS __rivet_log
  ) AS __rivet_log
  ORDER BY __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE (num_nulls("id") > 0)
  ON CONFLICT ((ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE NOT (num_nulls("id") > 0)
ON CONFLICT ("id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END
$sql$, $sql$
__rivet_batch AS MATERIALIZED (
  SELECT
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    /*
own*/_try(ROW("id", "__pos", "__seq", "__op"), true) AS __rivet_fault,
    TRUE AS __rivet_unreadable
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      ROW_NUMBER() OVER (PARTITION BY __rivet_log."id") AS __rivet_rank
    FROM (SELECT * FROM __rivet_source WHERE /*
own*/_try(ROW("id", "__pos", "__seq", "__op"), true) IS NOT NULL AND /*
own*/_try(ROW("id", "__pos", "__seq", "__op"), false) IS NULL OFFSET 0) AS __rivet_log
  ) AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_fault, __rivet_unreadable)
  SELECT "id", "tenant", "v", __rivet_fault, __rivet_unreadable FROM __rivet_batch WHERE (num_nulls("id") > 0)
  ON CONFLICT ((ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_fault, __rivet_unreadable)
SELECT "id", "tenant", "v", __rivet_fault, __rivet_unreadable FROM __rivet_batch WHERE NOT (num_nulls("id") > 0)
ON CONFLICT ("id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END
$sql$, $sql$
ANALYZE /*
own*/_rows
$sql$, $sql$
CREATE TABLE /*
own*/_state AS SELECT ''::text AS writer, ''::text AS fault
$sql$, $sql$
CREATE FUNCTION /*
own*/_keep() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET row_security = off SET jit = off
SET TimeZone FROM CURRENT SET DateStyle FROM CURRENT SET IntervalStyle FROM CURRENT SET extra_float_digits FROM CURRENT SET bytea_output FROM CURRENT
AS /*
quote*/
#variable_conflict use_column
DECLARE
  __rivet_writer text := pg_current_xact_id() || ' ' || extract(epoch FROM now());
  __rivet_state record;
  __rivet_count bigint;
  __rivet_sql text;
  __rivet_cause text;
  __rivet_afresh boolean;
BEGIN
  SELECT * INTO __rivet_state FROM /*
own*/_state;
  IF NOT FOUND THEN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = /*
inner*//*
own*/_state/*
inner*/::regclass) THEN
      RAISE serialization_failure USING MESSAGE = 'rivet-views: a stored result was rebuilt after this transaction began. Run it again.';
    END IF;
    -- The tables were restored without their rows. Those may yet follow, and reads fail until then.
    RETURN NULL;
  ELSIF TG_LEVEL = 'ROW' THEN
    IF __rivet_state.writer <> __rivet_writer AND __rivet_state.fault = '' THEN
      UPDATE /*
own*/_state SET fault = 'logical replication wrote to its log';
    END IF;
    RETURN NULL;
  ELSIF TG_WHEN = 'BEFORE' THEN
    -- Loaders take turns on this row, so they cannot deadlock on keys. One whose snapshot lacks another's load fails here.
    IF __rivet_state.writer <> __rivet_writer THEN
      UPDATE /*
own*/_state SET writer = __rivet_writer;
    END IF;
    RETURN NULL;
  ELSIF TG_OP = 'INSERT' AND __rivet_state.fault <> '' THEN
    RETURN NULL;
  END IF;

  -- Triggers get a row's columns by name, and a child's rows among the log's. The plain view has neither.
  __rivet_cause := CASE
    WHEN regexp_replace(pg_get_viewdef(to_regclass(/*
inner*//*
own*/_log/*
inner*/)), '"[^"]*"', '', 'g') LIKE '% AS %' THEN 'a column of its log was renamed'
    WHEN TG_OP = 'UPDATE' AND EXISTS (SELECT FROM pg_inherits WHERE inhparent = TG_RELID) THEN 'its log had children during an update'
  END;
  IF __rivet_cause IS NOT NULL THEN
    UPDATE /*
own*/_state SET fault = __rivet_cause;
    RETURN NULL;
  END IF;

  -- Another trigger may alter new rows before they get here. Then only the log knows what became of them.
  __rivet_afresh := TG_OP = 'TRUNCATE' OR __rivet_state.fault <> ''
    OR pg_trigger_depth() < coalesce(nullif(current_setting('rivet_views.depth_' || TG_RELID, true), '')::int, 0) AND TG_OP <> 'DELETE';
  IF TG_OP <> 'INSERT' AND pg_trigger_depth() > coalesce(nullif(current_setting('rivet_views.depth_' || TG_RELID, true), '')::int, 1) THEN
    PERFORM set_config('rivet_views.depth_' || TG_RELID, pg_trigger_depth()::text, true);
  END IF;

  IF NOT __rivet_afresh THEN
    BEGIN
      IF TG_OP <> 'INSERT' THEN
        -- These two are planned each time, since a plan for one row would never end on a million.
        EXECUTE /*
inner*/DELETE FROM /*
own*/_rows AS __rivet_stored USING (
  SELECT
    DISTINCT ON (__rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM __rivet_removed AS __rivet_log
  ) AS __rivet_log
  ORDER BY __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
) AS __rivet_old
WHERE ARRAY[__rivet_stored."id"] = ARRAY[__rivet_old."id"] AND NOT (CASE
  WHEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1) <> (num_nulls(__rivet_old.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_old.__rivet_unreadable) = 1)
  WHEN __rivet_stored.__rivet_unreadable IS DISTINCT FROM __rivet_old.__rivet_unreadable THEN __rivet_stored.__rivet_unreadable > __rivet_old.__rivet_unreadable
  WHEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1) <> (num_nulls(__rivet_old.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_old.__rivet_latest_1) = 1)
  WHEN __rivet_stored.__rivet_latest_1 IS DISTINCT FROM __rivet_old.__rivet_latest_1 THEN __rivet_stored.__rivet_latest_1 > __rivet_old.__rivet_latest_1
  WHEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1) <> (num_nulls(__rivet_old.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_old.__rivet_latest_2) = 1)
  WHEN __rivet_stored.__rivet_latest_2 IS DISTINCT FROM __rivet_old.__rivet_latest_2 THEN __rivet_stored.__rivet_latest_2 > __rivet_old.__rivet_latest_2
  ELSE FALSE
END)/*
inner*/;
        GET DIAGNOSTICS __rivet_count = ROW_COUNT;
        IF __rivet_count > 0 THEN
          EXECUTE /*
inner*/WITH __rivet_batch AS MATERIALIZED (
  SELECT
    DISTINCT ON (__rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM /*
own*/_log AS __rivet_log
    WHERE EXISTS (SELECT 1 FROM (
        SELECT
          DISTINCT ON (__rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
          __rivet_log."id",
          __rivet_log."tenant",
          __rivet_log."v",
          CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
          FALSE AS __rivet_unreadable,
          __rivet_log.__rivet_position AS __rivet_latest_1,
          CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
        FROM (
          SELECT
            __rivet_log."__op",
            __rivet_log."__pos",
            __rivet_log."__seq",
            __rivet_log."id",
            __rivet_log."tenant",
            __rivet_log."v",
            CAST(COALESCE(
              CASE
                WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
                  AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
                  AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
                  AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
                  AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
                THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
                ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
              END,
              CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
            ) AS pg_lsn) AS __rivet_position
          FROM __rivet_removed AS __rivet_log
        ) AS __rivet_log
        ORDER BY __rivet_log."id",
          __rivet_log.__rivet_position DESC NULLS LAST,
          CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
      ) AS __rivet_wanted WHERE ARRAY[__rivet_log."id"] = ARRAY[__rivet_wanted."id"])
  ) AS __rivet_log
  ORDER BY __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE (num_nulls("id") > 0)
  ON CONFLICT ((ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE NOT (num_nulls("id") > 0)
ON CONFLICT ("id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END/*
inner*/;
        END IF;
      END IF;
      IF TG_OP <> 'DELETE' THEN
        WITH __rivet_batch AS MATERIALIZED (
  SELECT
    DISTINCT ON (__rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM __rivet_added AS __rivet_log
  ) AS __rivet_log
  ORDER BY __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE (num_nulls("id") > 0)
  ON CONFLICT ((ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE NOT (num_nulls("id") > 0)
ON CONFLICT ("id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END;
      END IF;
      RETURN NULL;
    EXCEPTION WHEN data_exception OR program_limit_exceeded OR syntax_error_or_access_rule_violation THEN
      __rivet_afresh := TG_OP <> 'INSERT';
    END;
  END IF;

  -- A bad row must fail the read and not the load, so each row is now tried alone.
  BEGIN
    IF __rivet_afresh THEN
      DELETE FROM /*
own*/_rows;
      UPDATE /*
own*/_state SET fault = '' WHERE fault <> '';
    END IF;
    FOREACH __rivet_sql IN ARRAY ARRAY[/*
inner*/__rivet_batch AS MATERIALIZED (
  SELECT
    DISTINCT ON (__rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM (SELECT * FROM __rivet_source WHERE /*
own*/_try(ROW("id", "__pos", "__seq", "__op"), true) IS NULL OFFSET 0) AS __rivet_log
  ) AS __rivet_log
  ORDER BY __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE (num_nulls("id") > 0)
  ON CONFLICT ((ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE NOT (num_nulls("id") > 0)
ON CONFLICT ("id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END/*
inner*/,
/*
inner*/__rivet_batch AS MATERIALIZED (
  SELECT
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    /*
own*/_try(ROW("id", "__pos", "__seq", "__op"), true) AS __rivet_fault,
    TRUE AS __rivet_unreadable
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      ROW_NUMBER() OVER (PARTITION BY __rivet_log."id") AS __rivet_rank
    FROM (SELECT * FROM __rivet_source WHERE /*
own*/_try(ROW("id", "__pos", "__seq", "__op"), true) IS NOT NULL AND /*
own*/_try(ROW("id", "__pos", "__seq", "__op"), false) IS NULL OFFSET 0) AS __rivet_log
  ) AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_fault, __rivet_unreadable)
  SELECT "id", "tenant", "v", __rivet_fault, __rivet_unreadable FROM __rivet_batch WHERE (num_nulls("id") > 0)
  ON CONFLICT ((ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_fault, __rivet_unreadable)
SELECT "id", "tenant", "v", __rivet_fault, __rivet_unreadable FROM __rivet_batch WHERE NOT (num_nulls("id") > 0)
ON CONFLICT ("id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END/*
inner*/] LOOP
      EXECUTE 'WITH __rivet_source AS NOT MATERIALIZED (TABLE '
        || CASE WHEN __rivet_afresh THEN /*
inner*//*
own*/_log/*
inner*/ ELSE '__rivet_added' END || '), ' || __rivet_sql;
    END LOOP;
  EXCEPTION WHEN data_exception OR program_limit_exceeded OR syntax_error_or_access_rule_violation THEN
    UPDATE /*
own*/_state SET fault = 'a load could not be stored (' || SQLERRM || ')';
  END;
  RETURN NULL;
END/*
quote*/

$sql$, $sql$
CREATE FUNCTION /*
own*/_fault(log regclass DEFAULT '"public"."orders__changes"'::regclass) RETURNS text
LANGUAGE plpgsql STABLE PARALLEL SAFE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS /*
quote*/
-- Why the stored result cannot be trusted. NULL if it can. Every read runs this, and plain scans start faster than one join.
DECLARE
  cause text;
  c record;
  triggers int;
BEGIN
  SELECT fault INTO cause FROM /*
own*/_state;
  IF NOT FOUND THEN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = /*
inner*//*
own*/_state/*
inner*/::regclass) THEN
      RAISE serialization_failure USING MESSAGE = 'rivet-views: a stored result was rebuilt after this transaction began. Run it again.';
    END IF;
    cause := 'it was restored without its rows';
  END IF;
  SELECT relrowsecurity, relpersistence, relhassubclass INTO c FROM pg_class WHERE oid = log;
  PERFORM FROM pg_trigger WHERE tgrelid = log AND tgfoid = /*
keeper*/::regproc
    AND tgenabled = CASE tgtype & 1 WHEN 0 THEN 'A'::"char" ELSE 'R' END;
  GET DIAGNOSTICS triggers = ROW_COUNT;
  IF c.relhassubclass THEN
    c.relhassubclass := EXISTS (SELECT FROM pg_inherits WHERE inhparent = log);
  END IF;
  cause := CASE
    WHEN cause <> '' THEN cause
    WHEN c.relrowsecurity THEN 'its log has row security'
    WHEN c.relpersistence <> 'p' THEN 'its log is unlogged'
    WHEN c.relhassubclass THEN 'its log has children'
    WHEN NOT has_any_column_privilege(log, 'SELECT') THEN 'its owner may not read its log'
    WHEN triggers <> 7 THEN 'a trigger on its log was dropped or disabled'
  END;
  RETURN 'rivet-views: a stored result has lost its upkeep: ' || cause || '. Undo that, and raise revision in a new migration.';
END/*
quote*/

$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_lock/*
schema*/ BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON "public"."orders__changes" FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_insert/*
schema*/ AFTER INSERT ON "public"."orders__changes" REFERENCING NEW TABLE AS __rivet_added FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_update/*
schema*/ AFTER UPDATE ON "public"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed NEW TABLE AS __rivet_added FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_delete/*
schema*/ AFTER DELETE ON "public"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_truncate/*
schema*/ AFTER TRUNCATE ON "public"."orders__changes" FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_replicated/*
schema*/ AFTER INSERT OR UPDATE OR DELETE ON "public"."orders__changes" FOR EACH ROW EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_unattached/*
schema*/ AFTER DELETE ON "public"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed FOR EACH ROW WHEN (false) EXECUTE FUNCTION /*
own*/_keep()
$sql$]::text[];
  stored_prefix text := 'rivet_views_18e3cb28b2d22f97';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      DECLARE
        own text := format('%I.%I', view_schema, stored_prefix);
        tag text := md5(random()::text);
        owner regrole := coalesce(old_view.relowner, (SELECT oid FROM pg_roles WHERE rolname = current_user));
        gaps jsonb;
        gap record;
        step record;
        command text;
        filled boolean := true;
      BEGIN
        IF current_setting('transaction_isolation') <> 'read committed' THEN
          RAISE EXCEPTION 'rivet-views: deploy % at READ COMMITTED. At a higher level, its stored result would miss a load that ends meanwhile.', view_ref;
        END IF;
        SELECT CASE
          WHEN c.relkind = 'p' OR EXISTS (SELECT FROM pg_inherits WHERE c.oid IN (inhrelid, inhparent))
            THEN 'has partitions or children, or is one, so rows can arrive without firing its triggers'
          WHEN c.relkind <> 'r' THEN 'is not an ordinary table, so rows can arrive without firing a trigger'
          WHEN c.relpersistence <> 'p' THEN 'is unlogged or temporary, so a crash empties it without firing a trigger'
          WHEN EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid = c.oid)
            THEN 'is filled by logical replication, which fires no statement trigger'
          WHEN c.relrowsecurity THEN 'has row security, which a stored copy would bypass'
        END INTO command FROM pg_class c WHERE c.oid = log_name::regclass;
        IF command IS NOT NULL THEN
          RAISE EXCEPTION 'rivet-views: stored: true cannot serve the log %, which %. Remove stored.', log_name, command;
        ELSIF EXISTS (SELECT FROM pg_options_to_table(old_view.reloptions) WHERE CASE option_name WHEN 'security_invoker' THEN option_value::boolean END) THEN
          RAISE EXCEPTION 'rivet-views: stored: true cannot serve %, whose security_invoker a stored copy would bypass. Remove stored.', view_ref;
        END IF;
        -- Loads wait from here on. Readers go on with the old result until the new one is whole.
        EXECUTE format('LOCK TABLE %s IN SHARE ROW EXCLUSIVE MODE', log_name);
        SELECT jsonb_build_object(
            'columns', string_agg(quote_ident(attname), ', ' ORDER BY attnum),
            'excluded', string_agg('excluded.' || quote_ident(attname), ', ' ORDER BY attnum),
            'quote', '$q' || tag || '$', 'inner', '$i' || tag || '$', 'keeper', quote_literal(own || '_keep'),
            'schema', '_' || left(md5(view_schema), 8), 'own', own || '_next') INTO gaps
        FROM pg_attribute WHERE attrelid = log_name::regclass AND attnum > 0 AND NOT attisdropped AND attname <> ALL (left_out);

        FOR step IN SELECT * FROM unnest(store_phases, store_statements) AS s (phase, statement) LOOP
          IF step.phase = 'upkeep' AND gaps ->> 'own' <> own THEN
            gaps := gaps || jsonb_build_object('own', own);
            IF old_view.oid IS NOT NULL THEN
              EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, owner);
            END IF;
            EXECUTE format('DROP FUNCTION IF EXISTS %s_keep() CASCADE', own);
            FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o ORDER BY starts_with(role, '_next') LOOP
              EXECUTE format('ALTER %s %s RENAME TO %I', item.kind, item.name,
                stored_prefix || CASE WHEN starts_with(item.role, '_next') THEN substr(item.role, 6) ELSE '_old' || item.role END);
            END LOOP;
          END IF;
          command := step.statement;
          FOR gap IN SELECT * FROM jsonb_each_text(gaps) LOOP
            command := replace(command, E'/*\n' || gap.key || '*/', gap.value);
          END LOOP;
          IF step.phase = 'fill' THEN
            BEGIN
              EXECUTE command;
            EXCEPTION WHEN data_exception OR program_limit_exceeded THEN
              filled := false;
              EXECUTE command || ' WITH NO DATA';
            END;
          ELSIF step.phase <> 'careful fill' THEN
            EXECUTE command;
          ELSIF NOT filled THEN
            EXECUTE format('WITH __rivet_source AS NOT MATERIALIZED (TABLE %s_next_log), %s', own, command);
          END IF;
        END LOOP;

        -- The statement triggers must fire even for a loader that sets session_replication_role.
        FOR item IN SELECT tgname, tgtype & 1 = 1 AS each_row FROM pg_trigger WHERE tgfoid = (own || '_keep')::regproc LOOP
          EXECUTE format('ALTER TABLE %s ENABLE %s TRIGGER %I', log_name, CASE WHEN item.each_row THEN 'REPLICA' ELSE 'ALWAYS' END, item.tgname);
        END LOOP;
        -- All of it acts with the rights of the view's owner, and default privileges give nobody else a way in.
        FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE NOT starts_with(role, '_old') LOOP
          EXECUTE format('ALTER %s %s OWNER TO %s', item.kind, item.name, owner);
          FOR gap IN SELECT DISTINCT grantee FROM aclexplode(item.acl) WHERE grantee <> owner LOOP
            EXECUTE format('REVOKE ALL ON %s %s FROM %s', replace(item.kind, 'VIEW', 'TABLE'), item.name,
              CASE gap.grantee WHEN 0 THEN 'PUBLIC' ELSE gap.grantee::regrole::text END);
          END LOOP;
        END LOOP;
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s_fault TO PUBLIC', own);
        -- A publication of all tables takes this in too, and would refuse to update it without an identity.
        EXECUTE format('ALTER TABLE %s_state REPLICA IDENTITY FULL', own);
        stale_role := '_old';
      END;

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'app';
  view_name text := 'notes_current';
  view_ref text := '"app"."notes_current"';
  view_comment text := 'rivet-views format=1 fingerprint=555876695be2e95555b445bb215ab29077e38f6a8f17bc783a4429e6cd1968ea';
  is_secure boolean := false;
  log_name text := '"app"."notes__changes"';
  meta_columns text[] := ARRAY['__op', '__pos', '__seq']::text[];
  query_around_columns text[] := ARRAY[$sql$
SELECT
  FALSE AS "__is_deleted",
  $sql$, $sql$
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(__rivet_log."version", NULL COLLATE "C") DESC NULLS LAST
    ) AS __rivet_rank
  FROM "app"."notes__changes" AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
$sql$]::text[];
  view_query text;
  stored_prefix text := 'rivet_views_5d07192f2040062d';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FILTER (WHERE attname <> ALL (meta_columns)) AS data,
        count(*) FILTER (WHERE attname = ANY (meta_columns)) AS meta INTO item
      FROM pg_attribute WHERE attrelid = log_name::regclass AND attnum > 0 AND NOT attisdropped;
      IF item.meta < cardinality(meta_columns) OR item.data IS NULL THEN
        RAISE EXCEPTION 'rivet-views: % must have data columns and the meta columns %. An incremental log without meta columns needs its columns listed in the definition.',
          log_name, array_to_string(meta_columns, ', ');
      END IF;
      view_query := array_to_string(query_around_columns, item.data);

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'public';
  view_name text := 'customers_current';
  view_ref text := '"public"."customers_current"';
  view_comment text := 'rivet-views format=1 fingerprint=97e6350a92d1dd3e9e86214f96e68eedef1cfa0dc0217cc31ca3de273818cf83';
  is_secure boolean := false;
  log_name text := '"public"."customers__changes"';
  view_query text := $sql$
SELECT
  CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
  END AS bigint) = 1 AS "__is_deleted",
  __rivet_log."id",
  __rivet_log."name"
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        __rivet_log.__rivet_position DESC NULLS LAST,
        CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
    ) AS __rivet_rank
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."name",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM "public"."customers__changes" AS __rivet_log
  ) AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
  END AS bigint) <> -1
$sql$;
  stored_prefix text := 'rivet_views_11bf55db1285db0f';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'public';
  view_name text := 'payments_current';
  view_ref text := '"public"."payments_current"';
  view_comment text := 'rivet-views format=1 fingerprint=db5f132947ea4253959dc8ac70e90de320f26cc7e8219b7a46ef88537adaa99c';
  is_secure boolean := false;
  log_name text := '"public"."payments__changes"';
  view_query text := $sql$
WITH __rivet_step_1 AS (
  SELECT
    __rivet_log."envelope",
    (to_json(__rivet_log."envelope") #>> '{}') AS __rivet_value_1
  FROM "public"."payments__changes" AS __rivet_log
  OFFSET 0
),
__rivet_step_2 AS (
  SELECT
    __rivet_log.*,
    (CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'op') AS __rivet_op_1
  FROM __rivet_step_1 AS __rivet_log
  WHERE (NULLIF(NULLIF(__rivet_log.__rivet_value_1, ''), 'null') IS NOT NULL)
  OFFSET 0
),
__rivet_step_3 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN __rivet_log.__rivet_op_1 IN ('d', 't')
      THEN (CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'before')
      ELSE (CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'after')
    END AS __rivet_value_2
  FROM __rivet_step_2 AS __rivet_log
  WHERE NOT COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE)
  OFFSET 0
),
__rivet_step_4 AS (
  SELECT
    __rivet_log."envelope",
    (to_json(__rivet_log."envelope") #>> '{}') AS __rivet_value_1
  FROM "public"."payments__changes" AS __rivet_log
  OFFSET 0
),
__rivet_step_5 AS (
  SELECT
    __rivet_log.*,
    (CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'op') AS __rivet_op_1
  FROM __rivet_step_4 AS __rivet_log
  WHERE (NULLIF(NULLIF(__rivet_log.__rivet_value_1, ''), 'null') IS NOT NULL)
  OFFSET 0
),
__rivet_step_6 AS (
  SELECT
    __rivet_log.*,
    (CAST(NULLIF((CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'source'), '') AS json) ->> 'sequence') AS __rivet_value_2
  FROM __rivet_step_5 AS __rivet_log
  WHERE COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE)
  OFFSET 0
),
__rivet_step_7 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE
      WHEN __rivet_log.__rivet_value_2 COLLATE "C" LIKE '["%","%"]' THEN split_part(__rivet_log.__rivet_value_2 COLLATE "C", '"', 2)
      WHEN __rivet_log.__rivet_value_2 COLLATE "C" ~ '^[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]$' THEN NULLIF(SUBSTRING(SUBSTRING(__rivet_log.__rivet_value_2 COLLATE "C" FROM '^[^,]*') FROM '[0-9]+'), '')
      ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_value_2, '')
    END AS bigint) AS __rivet_order_1,
    CAST(CASE
      WHEN __rivet_log.__rivet_value_2 COLLATE "C" LIKE '["%","%"]' THEN split_part(__rivet_log.__rivet_value_2 COLLATE "C", '"', 4)
      WHEN __rivet_log.__rivet_value_2 COLLATE "C" ~ '^[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]$' THEN NULLIF(SUBSTRING(SUBSTRING(__rivet_log.__rivet_value_2 COLLATE "C" FROM ',.*') FROM '[0-9]+'), '')
    END AS bigint) AS __rivet_order_2
  FROM __rivet_step_6 AS __rivet_log
  OFFSET 0
),
__rivet_step_8 AS (
  SELECT
    __rivet_log."envelope",
    (to_json(__rivet_log."envelope") #>> '{}') AS __rivet_value_1
  FROM "public"."payments__changes" AS __rivet_log
  OFFSET 0
),
__rivet_step_9 AS (
  SELECT
    __rivet_log.*,
    (CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'op') AS __rivet_op_1
  FROM __rivet_step_8 AS __rivet_log
  WHERE (NULLIF(NULLIF(__rivet_log.__rivet_value_1, ''), 'null') IS NOT NULL)
  OFFSET 0
),
__rivet_step_10 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN __rivet_log.__rivet_op_1 IN ('d', 't')
      THEN (CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'before')
      ELSE (CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'after')
    END AS __rivet_value_2
  FROM __rivet_step_9 AS __rivet_log
  WHERE NOT COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE)
  OFFSET 0
),
__rivet_step_11 AS (
  SELECT DISTINCT
    (CAST(NULLIF(__rivet_log.__rivet_value_2, '') AS json) ->> 'id') AS __rivet_field_1
  FROM __rivet_step_10 AS __rivet_log
),
__rivet_step_12 AS (
  SELECT
    (CAST(NULLIF((CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'source'), '') AS json) ->> 'sequence') AS __rivet_field_3,
    (CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'op') AS __rivet_field_4
  FROM __rivet_step_7 AS __rivet_log
  ORDER BY
    __rivet_log.__rivet_order_1 DESC NULLS LAST,
    CASE WHEN __rivet_log.__rivet_op_1 = 'r' THEN 0 ELSE 1 END DESC NULLS LAST,
    __rivet_log.__rivet_order_2 DESC NULLS LAST,
    CASE
      WHEN __rivet_log.__rivet_op_1 IN ('r', 'c', 'u') THEN 1
      WHEN COALESCE(__rivet_log.__rivet_op_1 = 't', FALSE) THEN -1
      WHEN __rivet_log.__rivet_op_1 IN ('d', 't') THEN 0
      ELSE 2
    END DESC NULLS LAST
  LIMIT 1
),
__rivet_step_13 AS (
  SELECT
    (CAST(NULLIF(__rivet_log.__rivet_value_2, '') AS json) ->> 'id') AS __rivet_field_1,
    (CAST(NULLIF(__rivet_log.__rivet_value_2, '') AS json) ->> 'amount') AS __rivet_field_2,
    (CAST(NULLIF((CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'source'), '') AS json) ->> 'sequence') AS __rivet_field_3,
    (CAST(NULLIF(__rivet_log.__rivet_value_1, '') AS json) ->> 'op') AS __rivet_field_4
  FROM __rivet_step_3 AS __rivet_log
  UNION ALL
  SELECT
    __rivet_keys.__rivet_field_1,
    CAST(NULL AS text),
    __rivet_log.__rivet_field_3,
    __rivet_log.__rivet_field_4
  FROM __rivet_step_12 AS __rivet_log
  CROSS JOIN __rivet_step_11 AS __rivet_keys
),
__rivet_step_14 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE
      WHEN __rivet_log.__rivet_field_1 ~ '^[+-]?[0-9]+([.]0*)?$' THEN SUBSTRING(__rivet_log.__rivet_field_1 FROM '^[+-]?[0-9]+')
      ELSE 'rivet-views: not of type int: ' || __rivet_log.__rivet_field_1
    END AS bigint) AS __rivet_key_1,
    CAST(CASE
      WHEN __rivet_log.__rivet_field_3 COLLATE "C" LIKE '["%","%"]' THEN split_part(__rivet_log.__rivet_field_3 COLLATE "C", '"', 2)
      WHEN __rivet_log.__rivet_field_3 COLLATE "C" ~ '^[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]$' THEN NULLIF(SUBSTRING(SUBSTRING(__rivet_log.__rivet_field_3 COLLATE "C" FROM '^[^,]*') FROM '[0-9]+'), '')
      ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field_3, '')
    END AS bigint) AS __rivet_order_1,
    CAST(CASE
      WHEN __rivet_log.__rivet_field_3 COLLATE "C" LIKE '["%","%"]' THEN split_part(__rivet_log.__rivet_field_3 COLLATE "C", '"', 4)
      WHEN __rivet_log.__rivet_field_3 COLLATE "C" ~ '^[^0-9"] ?(null|NULL|"?[0-9]{1,19}"?) ?, ?(null|NULL|"?[0-9]{1,19}"?) ?[]]$' THEN NULLIF(SUBSTRING(SUBSTRING(__rivet_log.__rivet_field_3 COLLATE "C" FROM ',.*') FROM '[0-9]+'), '')
    END AS bigint) AS __rivet_order_2
  FROM __rivet_step_13 AS __rivet_log
),
__rivet_step_15 AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.__rivet_key_1
      ORDER BY
        __rivet_log.__rivet_order_1 DESC NULLS LAST,
        CASE WHEN __rivet_log.__rivet_field_4 = 'r' THEN 0 ELSE 1 END DESC NULLS LAST,
        __rivet_log.__rivet_order_2 DESC NULLS LAST,
        CASE
          WHEN __rivet_log.__rivet_field_4 IN ('r', 'c', 'u') THEN 1
          WHEN COALESCE(__rivet_log.__rivet_field_4 = 't', FALSE) THEN -1
          WHEN __rivet_log.__rivet_field_4 IN ('d', 't') THEN 0
          ELSE 2
        END DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_step_14 AS __rivet_log
)
SELECT
  CAST(CASE
    WHEN __rivet_log.__rivet_field_4 IN ('d', 't') THEN '1'
    WHEN __rivet_log.__rivet_field_4 IN ('r', 'c', 'u') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_field_4, 'NULL')
  END AS bigint) = 1 AS "__is_deleted",
  __rivet_log.__rivet_key_1 AS "id",
  CAST(CASE
    WHEN (__rivet_log.__rivet_field_2 ~ '^([+-]?(0*[0-9]{1,8}([.][0-9]{0,2}0*)?|[.][0-9]{1,2}0*)|0[eE]-[0-9]{1,2})$'
      OR (__rivet_log.__rivet_field_2 ~ '^[+-]?[1-9]([.][0-9]+)?[eE][+-]?[0-9]{1,2}$'
        AND CAST(COALESCE(NULLIF(SUBSTRING(__rivet_log.__rivet_field_2 FROM '-?[0-9]{1,2}$'), ''), '0') AS bigint)
          BETWEEN COALESCE(LENGTH(NULLIF(SUBSTRING(__rivet_log.__rivet_field_2 FROM '[.][0-9]*[1-9]'), '')) - 1, 0) - 2 AND 7)) THEN __rivet_log.__rivet_field_2
    ELSE 'rivet-views: not of type decimal(10,2): ' || __rivet_log.__rivet_field_2
  END AS numeric(10,2)) AS "amount"
FROM __rivet_step_15 AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND NOT COALESCE(__rivet_log.__rivet_field_4 = 't', FALSE)
  AND CAST(CASE
    WHEN __rivet_log.__rivet_field_4 IN ('d', 't') THEN '1'
    WHEN __rivet_log.__rivet_field_4 IN ('r', 'c', 'u') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_field_4, 'NULL')
  END AS bigint) <> -1
$sql$;
  stored_prefix text := 'rivet_views_a0249da97a773b6c';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'public';
  view_name text := 'stock_current';
  view_ref text := '"public"."stock_current"';
  view_comment text := 'rivet-views format=1 fingerprint=b33284a3c89e0c0c7b008db33b4b2c4bd82bc2165e9ff247ec9e5f2f1d39bd6a';
  is_secure boolean := false;
  log_name text := '"public"."stock__changes"';
  view_query text := $sql$
SELECT
  __rivet_latest.__rivet_deleted AS "__is_deleted",
  __rivet_values.*
FROM (
  SELECT DISTINCT ON (__rivet_log."id") __rivet_log."id"
  FROM "public"."stock__changes" AS __rivet_log
  ORDER BY __rivet_log."id"
) AS rivet_views_eb8c17efcb56f6a9769d551b
CROSS JOIN LATERAL (
  SELECT
    (__rivet_winner."__op" = 'delete') IS TRUE AS __rivet_deleted,
    "id",
    "units"
  FROM (
    SELECT
      __rivet_log."__op",
      "id",
      "units",
      __rivet_log."__pos",
      CAST(CASE WHEN NULLIF(__rivet_log."__pos", '') IS NULL THEN '0/0' ELSE CASE
        WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
          AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
          AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
        THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
        ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
      END END AS pg_lsn) AS __rivet_position
    FROM "public"."stock__changes" AS __rivet_log
    WHERE __rivet_log."id" = rivet_views_eb8c17efcb56f6a9769d551b."id"
    ORDER BY
      (CAST(CASE WHEN NULLIF(__rivet_log."__pos", '') IS NULL THEN '0/0' ELSE CASE
        WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
          AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
          AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
        THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
        ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
      END END AS pg_lsn)) DESC NULLS FIRST,
      (NOT (NULLIF(__rivet_log."__pos", '') IS NULL)) DESC NULLS LAST,
      (CAST(__rivet_log."__seq" AS bigint)) DESC NULLS LAST
    LIMIT 1
  ) AS __rivet_winner
  WHERE CAST(CASE
      WHEN __rivet_winner.__rivet_position IS NOT NULL THEN '0'
      ELSE 'rivet-views: unreadable position ' || __rivet_winner."__pos"
    END AS bigint) = 0
    AND CAST(CASE
      WHEN __rivet_winner."__op" = 'delete' THEN '1'
      WHEN __rivet_winner."__op" IS NULL OR __rivet_winner."__op" IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || __rivet_winner."__op"
    END AS bigint) <> -1
  OFFSET 0
) AS __rivet_latest
CROSS JOIN LATERAL (
  SELECT
    "id",
    "units"
  FROM (SELECT rivet_views_eb8c17efcb56f6a9769d551b.*) AS __rivet_key
) AS __rivet_values
UNION ALL
SELECT
  CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
  END AS bigint) = 1 AS "__is_deleted",
  __rivet_log."id",
  __rivet_log."units"
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        __rivet_log.__rivet_position DESC NULLS LAST,
        CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
    ) AS __rivet_rank
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."units",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM "public"."stock__changes" AS __rivet_log
    WHERE __rivet_log."id" IS NULL
  ) AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log."__op" = 'delete' THEN '1'
    WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
  END AS bigint) <> -1
$sql$;
  key_columns text[] := ARRAY['id']::text[];
  index_name text := 'rivet_views_eb8c17efcb56f6a9769d551b';
  create_index text := $sql$
CREATE INDEX "rivet_views_eb8c17efcb56f6a9769d551b" ON "public"."stock__changes" (
  "id",
  (CAST(CASE WHEN NULLIF("__pos", '') IS NULL THEN '0/0' ELSE CASE
    WHEN "__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
      AND "__pos" COLLATE "C" NOT LIKE '_________________%/%'
      AND "__pos" COLLATE "C" NOT LIKE '%/___________%'
      AND strpos("__pos" COLLATE "C", chr(92)) = 0
      AND btrim(substr(decode("__pos", 'escape'), 9, octet_length("__pos") - 10), '0123456789ABCDEFabcdef') = '/'
    THEN split_part("__pos" COLLATE "C", '"', 4)
    ELSE SUBSTRING((NULLIF("__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
  END END AS pg_lsn)) DESC NULLS FIRST,
  (NOT (NULLIF("__pos", '') IS NULL)) DESC NULLS LAST,
  (CAST("__seq" AS bigint)) DESC NULLS LAST
)
$sql$;
  stored_prefix text := 'rivet_views_746dd7943ef2304f';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      -- The indexed query takes a key from any of its rows, which is right only if equal keys look the same.
      FOR item IN
        SELECT a.attname, format_type(a.atttypid, a.atttypmod) AS type
        FROM pg_attribute a
        JOIN pg_type t ON t.oid = a.atttypid
        JOIN pg_type base ON base.oid = CASE t.typtype WHEN 'd' THEN t.typbasetype ELSE t.oid END
        LEFT JOIN pg_collation c ON c.oid = a.attcollation
        WHERE a.attrelid = log_name::regclass AND a.attname = ANY (key_columns)
          AND (NOT c.collisdeterministic OR NOT (base.typtype = 'e'
            OR base.typname IN ('int2', 'int4', 'int8', 'text', 'varchar', 'uuid', 'bool', 'bytea', 'date', 'time', 'timestamp', 'timestamptz')
            OR base.typname IN ('numeric', 'bpchar') AND greatest(a.atttypmod, t.typtypmod) >= 0))
      LOOP
        RAISE EXCEPTION 'rivet-views: index: true cannot serve the key column % (%), whose type or collation lets equal values differ, as 1.0 and 1.00 do. Remove index: true.',
          item.attname, item.type;
      END LOOP;
      PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(index_name));
      -- A log that was renamed to make way for a fresh one took the name along. Other views may still need that index.
      FOR item IN
        SELECT c.oid::regclass AS name, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid JOIN pg_class log ON log.relnamespace = c.relnamespace
        WHERE log.oid = log_name::regclass AND c.relname = index_name AND i.indrelid <> log.oid
      LOOP
        EXECUTE format('ALTER INDEX %s RENAME TO %I', item.name, index_name || '_' || item.indrelid);
        old_indexes := array_remove(old_indexes, item.name);
      END LOOP;
      SELECT i.indexrelid::regclass AS name, i.indisvalid AS valid INTO item
      FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid
      WHERE i.indrelid = log_name::regclass AND c.relname = index_name;
      IF NOT item.valid THEN
        EXECUTE format('DROP INDEX %s', item.name);
      END IF;
      IF item.valid IS NOT TRUE THEN
        EXECUTE create_index;
      END IF;

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'public';
  view_name text := 'customers_history';
  view_ref text := '"public"."customers_history"';
  view_comment text := 'rivet-views format=1 fingerprint=b96aded7a9446e5bcbaa76f96626b0daa54ff23cf296d1283d542360ccac8a5a';
  is_secure boolean := false;
  log_name text := '"public"."customers__changes"';
  view_query text := $sql$
WITH __rivet_step_1 AS (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."id",
    __rivet_log."name",
    CAST(COALESCE(
      CASE
        WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
          AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
          AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
        THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
        ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
      END,
      CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
    ) AS pg_lsn) AS __rivet_position
  FROM "public"."customers__changes" AS __rivet_log
),
__rivet_step_2 AS (
  SELECT
    __rivet_log.*,
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        __rivet_log.__rivet_position ASC NULLS FIRST,
        CAST(__rivet_log."__seq" AS bigint) ASC NULLS FIRST
    ) AS __rivet_place,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        __rivet_log.__rivet_position ASC NULLS FIRST,
        CAST(__rivet_log."__seq" AS bigint) ASC NULLS FIRST
    ) - RANK() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        __rivet_log.__rivet_position ASC NULLS FIRST,
        CAST(__rivet_log."__seq" AS bigint) ASC NULLS FIRST
    ) AS __rivet_repeat,
    CAST(CASE
      WHEN __rivet_log."__op" = 'delete' THEN '1'
      WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || __rivet_log."__op"
    END AS bigint) AS __rivet_deleted
  FROM __rivet_step_1 AS __rivet_log
),
__rivet_step_3 AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (PARTITION BY __rivet_log."id" ORDER BY __rivet_log.__rivet_place) AS __rivet_version,
    LEAD(__rivet_log.__rivet_place) OVER (PARTITION BY __rivet_log."id" ORDER BY __rivet_log.__rivet_place) AS __rivet_next_place
  FROM __rivet_step_2 AS __rivet_log
  WHERE __rivet_log.__rivet_repeat = 0
)
SELECT
  __rivet_log.__rivet_deleted = 1 AS "__is_deleted",
  __rivet_log.__rivet_version AS "__version",
  __rivet_log.__rivet_next_place IS NULL AS "__is_current",
  __rivet_log."id",
  __rivet_log."name"
FROM __rivet_step_3 AS __rivet_log
WHERE __rivet_log.__rivet_deleted <> -1
$sql$;
  stored_prefix text := 'rivet_views_8f4d2d2dc445a46b';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'public';
  view_name text := 'prices_current';
  view_ref text := '"public"."prices_current"';
  view_comment text := E'Prices\nrivet-views format=1 fingerprint=7d4d5cd64eecc22e081861467644d3d7d49bcd36ee719ee3e027126f99be7200';
  is_secure boolean := false;
  log_name text := '"public"."prices__changes"';
  meta_columns text[] := ARRAY['__op', '__pos', '__seq']::text[];
  query_around_columns text[] := ARRAY[$sql$
SELECT
  FALSE AS "__is_deleted",
  $sql$, $sql$
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(__rivet_log."version", NULL COLLATE "C") DESC NULLS LAST
    ) AS __rivet_rank
  FROM "public"."prices__changes" AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
$sql$]::text[];
  view_query text;
  stored_prefix text := 'rivet_views_bbb70e5b25180506';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FILTER (WHERE attname <> ALL (meta_columns)) AS data,
        count(*) FILTER (WHERE attname = ANY (meta_columns)) AS meta INTO item
      FROM pg_attribute WHERE attrelid = log_name::regclass AND attnum > 0 AND NOT attisdropped;
      IF item.meta < cardinality(meta_columns) OR item.data IS NULL THEN
        RAISE EXCEPTION 'rivet-views: % must have data columns and the meta columns %. An incremental log without meta columns needs its columns listed in the definition.',
          log_name, array_to_string(meta_columns, ', ');
      END IF;
      view_query := array_to_string(query_around_columns, item.data);

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'app';
  view_name text := 'tags_current';
  view_ref text := '"app"."tags_current"';
  view_comment text := 'rivet-views format=1 fingerprint=39b3021b2579ba0546e179492378508c65152bedd5f3c5227e7b17511c708506';
  is_secure boolean := false;
  log_name text := '"app"."tags__changes"';
  meta_columns text[] := ARRAY['__op', '__pos', '__seq']::text[];
  query_around_columns text[] := ARRAY[$sql$
SELECT
  FALSE AS "__is_deleted",
  $sql$, $sql$
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(__rivet_log."version", NULL COLLATE "C") DESC NULLS LAST
    ) AS __rivet_rank
  FROM "app"."tags__changes" AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
$sql$]::text[];
  view_query text;
  stored_prefix text := 'rivet_views_a2deeeab929fd80d';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FILTER (WHERE attname <> ALL (meta_columns)) AS data,
        count(*) FILTER (WHERE attname = ANY (meta_columns)) AS meta INTO item
      FROM pg_attribute WHERE attrelid = log_name::regclass AND attnum > 0 AND NOT attisdropped;
      IF item.meta < cardinality(meta_columns) OR item.data IS NULL THEN
        RAISE EXCEPTION 'rivet-views: % must have data columns and the meta columns %. An incremental log without meta columns needs its columns listed in the definition.',
          log_name, array_to_string(meta_columns, ', ');
      END IF;
      view_query := array_to_string(query_around_columns, item.data);

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'public';
  view_name text := 'orders_current';
  view_ref text := '"public"."orders_current"';
  view_comment text := 'rivet-views format=1 fingerprint=26484e7a29d9b31ef2a8153c4488ddd8dcdba9d8f1062c1c70ee8b1df735f990';
  is_secure boolean := false;
  log_name text := '"public"."orders__changes"';
  view_query text := $sql$
SELECT
  COALESCE(__rivet_log.__rivet_deleted, CAST(__rivet_log.__rivet_fault AS bigint) = 0) AS "__is_deleted",
  __rivet_log."id",
  __rivet_log."tenant",
  __rivet_log."v"
FROM "public"."rivet_views_18e3cb28b2d22f97_rows" AS __rivet_log
WHERE (SELECT "public"."rivet_views_18e3cb28b2d22f97_fault"('"public"."orders__changes"'::regclass)::boolean IS NULL)
  AND COALESCE(__rivet_log.__rivet_deleted, CAST(__rivet_log.__rivet_fault AS bigint) = 0) IS NOT NULL
$sql$;
  left_out text[] := ARRAY[]::text[];
  store_phases text[] := ARRAY['prepare', 'prepare', 'fill', 'prepare', 'prepare', 'prepare', 'careful fill', 'careful fill', 'prepare', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep', 'upkeep']::text[];
  store_statements text[] := ARRAY[$sql$
CREATE VIEW /*
own*/_log AS SELECT "__op", "__pos", "__seq", "id", "tenant", "v" FROM ONLY "public"."orders__changes"
$sql$, $sql$
CREATE FUNCTION /*
own*/_try(__rivet_row record, __rivet_ranked boolean) RETURNS text LANGUAGE plpgsql STABLE AS /*
quote*/
#variable_conflict use_column
-- The error that a change's key, or its key and rank, would give a read. NULL if there is none.
BEGIN
  IF __rivet_ranked THEN
    PERFORM * FROM (
  SELECT
    __rivet_log."tenant",
    __rivet_log."id",
    __rivet_log.__rivet_position,
    CAST(__rivet_log."__seq" AS bigint),
    __rivet_log."__op"
  FROM (
    SELECT
      __rivet_log.*,
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM (SELECT __rivet_row.f1 AS "tenant", __rivet_row.f2 AS "id", __rivet_row.f3 AS "__pos", __rivet_row.f4 AS "__seq", __rivet_row.f5 AS "__op" OFFSET 0) AS __rivet_log
  ) AS __rivet_log
) AS __rivet_batch;
  ELSE
    PERFORM * FROM (
  SELECT
    __rivet_log."tenant",
    __rivet_log."id"
  FROM (SELECT __rivet_row.f1 AS "tenant", __rivet_row.f2 AS "id", __rivet_row.f3 AS "__pos", __rivet_row.f4 AS "__seq", __rivet_row.f5 AS "__op" OFFSET 0) AS __rivet_log
) AS __rivet_batch;
  END IF;
  RETURN NULL;
EXCEPTION WHEN data_exception OR program_limit_exceeded THEN
  RETURN SQLERRM;
END/*
quote*/

$sql$, $sql$
CREATE TABLE /*
own*/_rows WITH (fillfactor = 80) AS
SELECT
  DISTINCT ON (__rivet_log."tenant", __rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
  __rivet_log."id",
  __rivet_log."tenant",
  __rivet_log."v",
  CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
  FALSE AS __rivet_unreadable,
  __rivet_log.__rivet_position AS __rivet_latest_1,
  CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
FROM (
  SELECT
    __rivet_log."__op",
    __rivet_log."__pos",
    __rivet_log."__seq",
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CAST(COALESCE(
      CASE
        WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
          AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
          AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
          AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
        THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
        ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
      END,
      CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
    ) AS pg_lsn) AS __rivet_position
  FROM /*
own*/_log AS __rivet_log
) AS __rivet_log
ORDER BY __rivet_log."tenant", __rivet_log."id",
  __rivet_log.__rivet_position DESC NULLS LAST,
  CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
$sql$, $sql$
ALTER TABLE /*
own*/_rows REPLICA IDENTITY FULL
$sql$, $sql$
CREATE UNIQUE INDEX ON /*
own*/_rows ("tenant", "id")
$sql$, $sql$
CREATE UNIQUE INDEX ON /*
own*/_rows ((ARRAY["tenant"]), num_nulls("tenant"), (ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("tenant", "id") > 0)
$sql$, $sql$
__rivet_batch AS MATERIALIZED (
  SELECT
    DISTINCT ON (__rivet_log."tenant", __rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM (SELECT * FROM __rivet_source WHERE /*
own*/_try(ROW("tenant", "id", "__pos", "__seq", "__op"), true) IS NULL OFFSET 0) AS __rivet_log
  ) AS __rivet_log
  ORDER BY __rivet_log."tenant", __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE (num_nulls("tenant", "id") > 0)
  ON CONFLICT ((ARRAY["tenant"]), num_nulls("tenant"), (ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("tenant", "id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE NOT (num_nulls("tenant", "id") > 0)
ON CONFLICT ("tenant", "id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END
$sql$, $sql$
__rivet_batch AS MATERIALIZED (
  SELECT
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    /*
own*/_try(ROW("tenant", "id", "__pos", "__seq", "__op"), true) AS __rivet_fault,
    TRUE AS __rivet_unreadable
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      ROW_NUMBER() OVER (PARTITION BY __rivet_log."tenant", __rivet_log."id") AS __rivet_rank
    FROM (SELECT * FROM __rivet_source WHERE /*
own*/_try(ROW("tenant", "id", "__pos", "__seq", "__op"), true) IS NOT NULL AND /*
own*/_try(ROW("tenant", "id", "__pos", "__seq", "__op"), false) IS NULL OFFSET 0) AS __rivet_log
  ) AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_fault, __rivet_unreadable)
  SELECT "id", "tenant", "v", __rivet_fault, __rivet_unreadable FROM __rivet_batch WHERE (num_nulls("tenant", "id") > 0)
  ON CONFLICT ((ARRAY["tenant"]), num_nulls("tenant"), (ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("tenant", "id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_fault, __rivet_unreadable)
SELECT "id", "tenant", "v", __rivet_fault, __rivet_unreadable FROM __rivet_batch WHERE NOT (num_nulls("tenant", "id") > 0)
ON CONFLICT ("tenant", "id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END
$sql$, $sql$
ANALYZE /*
own*/_rows
$sql$, $sql$
CREATE TABLE /*
own*/_state AS SELECT ''::text AS writer, ''::text AS fault
$sql$, $sql$
CREATE FUNCTION /*
own*/_keep() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET row_security = off SET jit = off
SET TimeZone FROM CURRENT SET DateStyle FROM CURRENT SET IntervalStyle FROM CURRENT SET extra_float_digits FROM CURRENT SET bytea_output FROM CURRENT
AS /*
quote*/
#variable_conflict use_column
DECLARE
  __rivet_writer text := pg_current_xact_id() || ' ' || extract(epoch FROM now());
  __rivet_state record;
  __rivet_count bigint;
  __rivet_sql text;
  __rivet_cause text;
  __rivet_afresh boolean;
BEGIN
  SELECT * INTO __rivet_state FROM /*
own*/_state;
  IF NOT FOUND THEN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = /*
inner*//*
own*/_state/*
inner*/::regclass) THEN
      RAISE serialization_failure USING MESSAGE = 'rivet-views: a stored result was rebuilt after this transaction began. Run it again.';
    END IF;
    -- The tables were restored without their rows. Those may yet follow, and reads fail until then.
    RETURN NULL;
  ELSIF TG_LEVEL = 'ROW' THEN
    IF __rivet_state.writer <> __rivet_writer AND __rivet_state.fault = '' THEN
      UPDATE /*
own*/_state SET fault = 'logical replication wrote to its log';
    END IF;
    RETURN NULL;
  ELSIF TG_WHEN = 'BEFORE' THEN
    -- Loaders take turns on this row, so they cannot deadlock on keys. One whose snapshot lacks another's load fails here.
    IF __rivet_state.writer <> __rivet_writer THEN
      UPDATE /*
own*/_state SET writer = __rivet_writer;
    END IF;
    RETURN NULL;
  ELSIF TG_OP = 'INSERT' AND __rivet_state.fault <> '' THEN
    RETURN NULL;
  END IF;

  -- Triggers get a row's columns by name, and a child's rows among the log's. The plain view has neither.
  __rivet_cause := CASE
    WHEN regexp_replace(pg_get_viewdef(to_regclass(/*
inner*//*
own*/_log/*
inner*/)), '"[^"]*"', '', 'g') LIKE '% AS %' THEN 'a column of its log was renamed'
    WHEN TG_OP = 'UPDATE' AND EXISTS (SELECT FROM pg_inherits WHERE inhparent = TG_RELID) THEN 'its log had children during an update'
  END;
  IF __rivet_cause IS NOT NULL THEN
    UPDATE /*
own*/_state SET fault = __rivet_cause;
    RETURN NULL;
  END IF;

  -- Another trigger may alter new rows before they get here. Then only the log knows what became of them.
  __rivet_afresh := TG_OP = 'TRUNCATE' OR __rivet_state.fault <> ''
    OR pg_trigger_depth() < coalesce(nullif(current_setting('rivet_views.depth_' || TG_RELID, true), '')::int, 0) AND TG_OP <> 'DELETE';
  IF TG_OP <> 'INSERT' AND pg_trigger_depth() > coalesce(nullif(current_setting('rivet_views.depth_' || TG_RELID, true), '')::int, 1) THEN
    PERFORM set_config('rivet_views.depth_' || TG_RELID, pg_trigger_depth()::text, true);
  END IF;

  IF NOT __rivet_afresh THEN
    BEGIN
      IF TG_OP <> 'INSERT' THEN
        -- These two are planned each time, since a plan for one row would never end on a million.
        EXECUTE /*
inner*/DELETE FROM /*
own*/_rows AS __rivet_stored USING (
  SELECT
    DISTINCT ON (__rivet_log."tenant", __rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM __rivet_removed AS __rivet_log
  ) AS __rivet_log
  ORDER BY __rivet_log."tenant", __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
) AS __rivet_old
WHERE ARRAY[__rivet_stored."tenant"] = ARRAY[__rivet_old."tenant"] AND ARRAY[__rivet_stored."id"] = ARRAY[__rivet_old."id"] AND NOT (CASE
  WHEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1) <> (num_nulls(__rivet_old.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_old.__rivet_unreadable) = 1)
  WHEN __rivet_stored.__rivet_unreadable IS DISTINCT FROM __rivet_old.__rivet_unreadable THEN __rivet_stored.__rivet_unreadable > __rivet_old.__rivet_unreadable
  WHEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1) <> (num_nulls(__rivet_old.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_old.__rivet_latest_1) = 1)
  WHEN __rivet_stored.__rivet_latest_1 IS DISTINCT FROM __rivet_old.__rivet_latest_1 THEN __rivet_stored.__rivet_latest_1 > __rivet_old.__rivet_latest_1
  WHEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1) <> (num_nulls(__rivet_old.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_old.__rivet_latest_2) = 1)
  WHEN __rivet_stored.__rivet_latest_2 IS DISTINCT FROM __rivet_old.__rivet_latest_2 THEN __rivet_stored.__rivet_latest_2 > __rivet_old.__rivet_latest_2
  ELSE FALSE
END)/*
inner*/;
        GET DIAGNOSTICS __rivet_count = ROW_COUNT;
        IF __rivet_count > 0 THEN
          EXECUTE /*
inner*/WITH __rivet_batch AS MATERIALIZED (
  SELECT
    DISTINCT ON (__rivet_log."tenant", __rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM /*
own*/_log AS __rivet_log
    WHERE EXISTS (SELECT 1 FROM (
        SELECT
          DISTINCT ON (__rivet_log."tenant", __rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
          __rivet_log."id",
          __rivet_log."tenant",
          __rivet_log."v",
          CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
          FALSE AS __rivet_unreadable,
          __rivet_log.__rivet_position AS __rivet_latest_1,
          CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
        FROM (
          SELECT
            __rivet_log."__op",
            __rivet_log."__pos",
            __rivet_log."__seq",
            __rivet_log."id",
            __rivet_log."tenant",
            __rivet_log."v",
            CAST(COALESCE(
              CASE
                WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
                  AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
                  AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
                  AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
                  AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
                THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
                ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
              END,
              CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
            ) AS pg_lsn) AS __rivet_position
          FROM __rivet_removed AS __rivet_log
        ) AS __rivet_log
        ORDER BY __rivet_log."tenant", __rivet_log."id",
          __rivet_log.__rivet_position DESC NULLS LAST,
          CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
      ) AS __rivet_wanted WHERE ARRAY[__rivet_log."tenant"] = ARRAY[__rivet_wanted."tenant"] AND ARRAY[__rivet_log."id"] = ARRAY[__rivet_wanted."id"])
  ) AS __rivet_log
  ORDER BY __rivet_log."tenant", __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE (num_nulls("tenant", "id") > 0)
  ON CONFLICT ((ARRAY["tenant"]), num_nulls("tenant"), (ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("tenant", "id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE NOT (num_nulls("tenant", "id") > 0)
ON CONFLICT ("tenant", "id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END/*
inner*/;
        END IF;
      END IF;
      IF TG_OP <> 'DELETE' THEN
        WITH __rivet_batch AS MATERIALIZED (
  SELECT
    DISTINCT ON (__rivet_log."tenant", __rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM __rivet_added AS __rivet_log
  ) AS __rivet_log
  ORDER BY __rivet_log."tenant", __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE (num_nulls("tenant", "id") > 0)
  ON CONFLICT ((ARRAY["tenant"]), num_nulls("tenant"), (ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("tenant", "id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE NOT (num_nulls("tenant", "id") > 0)
ON CONFLICT ("tenant", "id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END;
      END IF;
      RETURN NULL;
    EXCEPTION WHEN data_exception OR program_limit_exceeded OR syntax_error_or_access_rule_violation THEN
      __rivet_afresh := TG_OP <> 'INSERT';
    END;
  END IF;

  -- A bad row must fail the read and not the load, so each row is now tried alone.
  BEGIN
    IF __rivet_afresh THEN
      DELETE FROM /*
own*/_rows;
      UPDATE /*
own*/_state SET fault = '' WHERE fault <> '';
    END IF;
    FOREACH __rivet_sql IN ARRAY ARRAY[/*
inner*/__rivet_batch AS MATERIALIZED (
  SELECT
    DISTINCT ON (__rivet_log."tenant", __rivet_log."id") CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END AS __rivet_deleted,
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    CASE WHEN CASE WHEN __rivet_log."__op" = 'delete' THEN TRUE WHEN __rivet_log."__op" IS NULL OR __rivet_log."__op" IN ('insert', 'update', '') THEN FALSE END IS NULL THEN 'rivet-views: unknown op ' || COALESCE(CAST(__rivet_log."__op" AS text), 'NULL') END AS __rivet_fault,
    FALSE AS __rivet_unreadable,
    __rivet_log.__rivet_position AS __rivet_latest_1,
    CAST(__rivet_log."__seq" AS bigint) AS __rivet_latest_2
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      CAST(COALESCE(
        CASE
          WHEN __rivet_log."__pos" COLLATE "C" LIKE '{"lsn":"_%/_%"}'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '_________________%/%'
            AND __rivet_log."__pos" COLLATE "C" NOT LIKE '%/___________%'
            AND strpos(__rivet_log."__pos" COLLATE "C", chr(92)) = 0
            AND btrim(substr(decode(__rivet_log."__pos", 'escape'), 9, octet_length(__rivet_log."__pos") - 10), '0123456789ABCDEFabcdef') = '/'
          THEN split_part(__rivet_log."__pos" COLLATE "C", '"', 4)
          ELSE SUBSTRING((NULLIF(__rivet_log."__pos", '')::json ->> 'lsn') COLLATE "C" FROM '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
        END,
        CAST(CAST('rivet-views: unreadable position ' || NULLIF(__rivet_log."__pos", '') AS bigint) AS text)
      ) AS pg_lsn) AS __rivet_position
    FROM (SELECT * FROM __rivet_source WHERE /*
own*/_try(ROW("tenant", "id", "__pos", "__seq", "__op"), true) IS NULL OFFSET 0) AS __rivet_log
  ) AS __rivet_log
  ORDER BY __rivet_log."tenant", __rivet_log."id",
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__seq" AS bigint) DESC NULLS LAST
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE (num_nulls("tenant", "id") > 0)
  ON CONFLICT ((ARRAY["tenant"]), num_nulls("tenant"), (ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("tenant", "id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
SELECT "id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2 FROM __rivet_batch WHERE NOT (num_nulls("tenant", "id") > 0)
ON CONFLICT ("tenant", "id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END/*
inner*/,
/*
inner*/__rivet_batch AS MATERIALIZED (
  SELECT
    __rivet_log."id",
    __rivet_log."tenant",
    __rivet_log."v",
    /*
own*/_try(ROW("tenant", "id", "__pos", "__seq", "__op"), true) AS __rivet_fault,
    TRUE AS __rivet_unreadable
  FROM (
    SELECT
      __rivet_log."__op",
      __rivet_log."__pos",
      __rivet_log."__seq",
      __rivet_log."id",
      __rivet_log."tenant",
      __rivet_log."v",
      ROW_NUMBER() OVER (PARTITION BY __rivet_log."tenant", __rivet_log."id") AS __rivet_rank
    FROM (SELECT * FROM __rivet_source WHERE /*
own*/_try(ROW("tenant", "id", "__pos", "__seq", "__op"), true) IS NOT NULL AND /*
own*/_try(ROW("tenant", "id", "__pos", "__seq", "__op"), false) IS NULL OFFSET 0) AS __rivet_log
  ) AS __rivet_log
  WHERE __rivet_log.__rivet_rank = 1
),
__rivet_with_nulls AS (
  INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_fault, __rivet_unreadable)
  SELECT "id", "tenant", "v", __rivet_fault, __rivet_unreadable FROM __rivet_batch WHERE (num_nulls("tenant", "id") > 0)
  ON CONFLICT ((ARRAY["tenant"]), num_nulls("tenant"), (ARRAY["id"]), num_nulls("id")) WHERE (num_nulls("tenant", "id") > 0) DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
    = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
  WHERE CASE
    WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
    WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
    WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
    WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
    WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
    WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
    ELSE FALSE
  END
)
INSERT INTO /*
own*/_rows AS __rivet_stored ("id", "tenant", "v", __rivet_fault, __rivet_unreadable)
SELECT "id", "tenant", "v", __rivet_fault, __rivet_unreadable FROM __rivet_batch WHERE NOT (num_nulls("tenant", "id") > 0)
ON CONFLICT ("tenant", "id") DO UPDATE SET ("id", "tenant", "v", __rivet_deleted, __rivet_fault, __rivet_unreadable, __rivet_latest_1, __rivet_latest_2)
  = ROW(excluded."id", excluded."tenant", excluded."v", excluded.__rivet_deleted, excluded.__rivet_fault, excluded.__rivet_unreadable, excluded.__rivet_latest_1, excluded.__rivet_latest_2)
WHERE CASE
  WHEN (num_nulls(excluded.__rivet_unreadable) = 1) <> (num_nulls(__rivet_stored.__rivet_unreadable) = 1) THEN (num_nulls(__rivet_stored.__rivet_unreadable) = 1)
  WHEN excluded.__rivet_unreadable IS DISTINCT FROM __rivet_stored.__rivet_unreadable THEN excluded.__rivet_unreadable > __rivet_stored.__rivet_unreadable
  WHEN (num_nulls(excluded.__rivet_latest_1) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_1) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_1) = 1)
  WHEN excluded.__rivet_latest_1 IS DISTINCT FROM __rivet_stored.__rivet_latest_1 THEN excluded.__rivet_latest_1 > __rivet_stored.__rivet_latest_1
  WHEN (num_nulls(excluded.__rivet_latest_2) = 1) <> (num_nulls(__rivet_stored.__rivet_latest_2) = 1) THEN (num_nulls(__rivet_stored.__rivet_latest_2) = 1)
  WHEN excluded.__rivet_latest_2 IS DISTINCT FROM __rivet_stored.__rivet_latest_2 THEN excluded.__rivet_latest_2 > __rivet_stored.__rivet_latest_2
  ELSE FALSE
END/*
inner*/] LOOP
      EXECUTE 'WITH __rivet_source AS NOT MATERIALIZED (TABLE '
        || CASE WHEN __rivet_afresh THEN /*
inner*//*
own*/_log/*
inner*/ ELSE '__rivet_added' END || '), ' || __rivet_sql;
    END LOOP;
  EXCEPTION WHEN data_exception OR program_limit_exceeded OR syntax_error_or_access_rule_violation THEN
    UPDATE /*
own*/_state SET fault = 'a load could not be stored (' || SQLERRM || ')';
  END;
  RETURN NULL;
END/*
quote*/

$sql$, $sql$
CREATE FUNCTION /*
own*/_fault(log regclass DEFAULT '"public"."orders__changes"'::regclass) RETURNS text
LANGUAGE plpgsql STABLE PARALLEL SAFE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS /*
quote*/
-- Why the stored result cannot be trusted. NULL if it can. Every read runs this, and plain scans start faster than one join.
DECLARE
  cause text;
  c record;
  triggers int;
BEGIN
  SELECT fault INTO cause FROM /*
own*/_state;
  IF NOT FOUND THEN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = /*
inner*//*
own*/_state/*
inner*/::regclass) THEN
      RAISE serialization_failure USING MESSAGE = 'rivet-views: a stored result was rebuilt after this transaction began. Run it again.';
    END IF;
    cause := 'it was restored without its rows';
  END IF;
  SELECT relrowsecurity, relpersistence, relhassubclass INTO c FROM pg_class WHERE oid = log;
  PERFORM FROM pg_trigger WHERE tgrelid = log AND tgfoid = /*
keeper*/::regproc
    AND tgenabled = CASE tgtype & 1 WHEN 0 THEN 'A'::"char" ELSE 'R' END;
  GET DIAGNOSTICS triggers = ROW_COUNT;
  IF c.relhassubclass THEN
    c.relhassubclass := EXISTS (SELECT FROM pg_inherits WHERE inhparent = log);
  END IF;
  cause := CASE
    WHEN cause <> '' THEN cause
    WHEN c.relrowsecurity THEN 'its log has row security'
    WHEN c.relpersistence <> 'p' THEN 'its log is unlogged'
    WHEN c.relhassubclass THEN 'its log has children'
    WHEN NOT has_any_column_privilege(log, 'SELECT') THEN 'its owner may not read its log'
    WHEN triggers <> 7 THEN 'a trigger on its log was dropped or disabled'
  END;
  RETURN 'rivet-views: a stored result has lost its upkeep: ' || cause || '. Undo that, and raise revision in a new migration.';
END/*
quote*/

$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_lock/*
schema*/ BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON "public"."orders__changes" FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_insert/*
schema*/ AFTER INSERT ON "public"."orders__changes" REFERENCING NEW TABLE AS __rivet_added FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_update/*
schema*/ AFTER UPDATE ON "public"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed NEW TABLE AS __rivet_added FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_delete/*
schema*/ AFTER DELETE ON "public"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_truncate/*
schema*/ AFTER TRUNCATE ON "public"."orders__changes" FOR EACH STATEMENT EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_replicated/*
schema*/ AFTER INSERT OR UPDATE OR DELETE ON "public"."orders__changes" FOR EACH ROW EXECUTE FUNCTION /*
own*/_keep()
$sql$, $sql$
CREATE TRIGGER rivet_views_18e3cb28b2d22f97_unattached/*
schema*/ AFTER DELETE ON "public"."orders__changes" REFERENCING OLD TABLE AS __rivet_removed FOR EACH ROW WHEN (false) EXECUTE FUNCTION /*
own*/_keep()
$sql$]::text[];
  stored_prefix text := 'rivet_views_18e3cb28b2d22f97';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      DECLARE
        own text := format('%I.%I', view_schema, stored_prefix);
        tag text := md5(random()::text);
        owner regrole := coalesce(old_view.relowner, (SELECT oid FROM pg_roles WHERE rolname = current_user));
        gaps jsonb;
        gap record;
        step record;
        command text;
        filled boolean := true;
      BEGIN
        IF current_setting('transaction_isolation') <> 'read committed' THEN
          RAISE EXCEPTION 'rivet-views: deploy % at READ COMMITTED. At a higher level, its stored result would miss a load that ends meanwhile.', view_ref;
        END IF;
        SELECT CASE
          WHEN c.relkind = 'p' OR EXISTS (SELECT FROM pg_inherits WHERE c.oid IN (inhrelid, inhparent))
            THEN 'has partitions or children, or is one, so rows can arrive without firing its triggers'
          WHEN c.relkind <> 'r' THEN 'is not an ordinary table, so rows can arrive without firing a trigger'
          WHEN c.relpersistence <> 'p' THEN 'is unlogged or temporary, so a crash empties it without firing a trigger'
          WHEN EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid = c.oid)
            THEN 'is filled by logical replication, which fires no statement trigger'
          WHEN c.relrowsecurity THEN 'has row security, which a stored copy would bypass'
        END INTO command FROM pg_class c WHERE c.oid = log_name::regclass;
        IF command IS NOT NULL THEN
          RAISE EXCEPTION 'rivet-views: stored: true cannot serve the log %, which %. Remove stored.', log_name, command;
        ELSIF EXISTS (SELECT FROM pg_options_to_table(old_view.reloptions) WHERE CASE option_name WHEN 'security_invoker' THEN option_value::boolean END) THEN
          RAISE EXCEPTION 'rivet-views: stored: true cannot serve %, whose security_invoker a stored copy would bypass. Remove stored.', view_ref;
        END IF;
        -- Loads wait from here on. Readers go on with the old result until the new one is whole.
        EXECUTE format('LOCK TABLE %s IN SHARE ROW EXCLUSIVE MODE', log_name);
        SELECT jsonb_build_object(
            'columns', string_agg(quote_ident(attname), ', ' ORDER BY attnum),
            'excluded', string_agg('excluded.' || quote_ident(attname), ', ' ORDER BY attnum),
            'quote', '$q' || tag || '$', 'inner', '$i' || tag || '$', 'keeper', quote_literal(own || '_keep'),
            'schema', '_' || left(md5(view_schema), 8), 'own', own || '_next') INTO gaps
        FROM pg_attribute WHERE attrelid = log_name::regclass AND attnum > 0 AND NOT attisdropped AND attname <> ALL (left_out);

        FOR step IN SELECT * FROM unnest(store_phases, store_statements) AS s (phase, statement) LOOP
          IF step.phase = 'upkeep' AND gaps ->> 'own' <> own THEN
            gaps := gaps || jsonb_build_object('own', own);
            IF old_view.oid IS NOT NULL THEN
              EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, owner);
            END IF;
            EXECUTE format('DROP FUNCTION IF EXISTS %s_keep() CASCADE', own);
            FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o ORDER BY starts_with(role, '_next') LOOP
              EXECUTE format('ALTER %s %s RENAME TO %I', item.kind, item.name,
                stored_prefix || CASE WHEN starts_with(item.role, '_next') THEN substr(item.role, 6) ELSE '_old' || item.role END);
            END LOOP;
          END IF;
          command := step.statement;
          FOR gap IN SELECT * FROM jsonb_each_text(gaps) LOOP
            command := replace(command, E'/*\n' || gap.key || '*/', gap.value);
          END LOOP;
          IF step.phase = 'fill' THEN
            BEGIN
              EXECUTE command;
            EXCEPTION WHEN data_exception OR program_limit_exceeded THEN
              filled := false;
              EXECUTE command || ' WITH NO DATA';
            END;
          ELSIF step.phase <> 'careful fill' THEN
            EXECUTE command;
          ELSIF NOT filled THEN
            EXECUTE format('WITH __rivet_source AS NOT MATERIALIZED (TABLE %s_next_log), %s', own, command);
          END IF;
        END LOOP;

        -- The statement triggers must fire even for a loader that sets session_replication_role.
        FOR item IN SELECT tgname, tgtype & 1 = 1 AS each_row FROM pg_trigger WHERE tgfoid = (own || '_keep')::regproc LOOP
          EXECUTE format('ALTER TABLE %s ENABLE %s TRIGGER %I', log_name, CASE WHEN item.each_row THEN 'REPLICA' ELSE 'ALWAYS' END, item.tgname);
        END LOOP;
        -- All of it acts with the rights of the view's owner, and default privileges give nobody else a way in.
        FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE NOT starts_with(role, '_old') LOOP
          EXECUTE format('ALTER %s %s OWNER TO %s', item.kind, item.name, owner);
          FOR gap IN SELECT DISTINCT grantee FROM aclexplode(item.acl) WHERE grantee <> owner LOOP
            EXECUTE format('REVOKE ALL ON %s %s FROM %s', replace(item.kind, 'VIEW', 'TABLE'), item.name,
              CASE gap.grantee WHEN 0 THEN 'PUBLIC' ELSE gap.grantee::regrole::text END);
          END LOOP;
        END LOOP;
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s_fault TO PUBLIC', own);
        -- A publication of all tables takes this in too, and would refuse to update it without an identity.
        EXECUTE format('ALTER TABLE %s_state REPLICA IDENTITY FULL', own);
        stale_role := '_old';
      END;

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

BEGIN;
DO $rivet$
DECLARE
  view_schema text := 'public';
  view_name text := 'prices_current';
  view_ref text := '"public"."prices_current"';
  view_comment text := E'Our prices\nrivet-views format=1 fingerprint=3a31598a1aecf535b2ecc57a49f52ba162ddbff46f531ae5cfd6e4e8aa7b22a1';
  is_secure boolean := false;
  log_name text := '"public"."prices__changes"';
  meta_columns text[] := ARRAY['__op', '__pos', '__seq']::text[];
  query_around_columns text[] := ARRAY[$sql$
SELECT
  FALSE AS "__is_deleted",
  $sql$, $sql$
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        COALESCE(__rivet_log."version", NULL COLLATE "C") DESC NULLS LAST
    ) AS __rivet_rank
  FROM "public"."prices__changes" AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
$sql$]::text[];
  view_query text;
  stored_prefix text := 'rivet_views_bbb70e5b25180506';
  stamp_pattern text := '^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?';
  index_pattern text := '^rivet_views_[0-9a-f]+$';
  own_timeout text := current_setting('lock_timeout');
  own_messages text := current_setting('client_min_messages');
  old_view pg_class;
  old_indexes regclass[];
  dependents text;
  stale_role text := '';
  item record;
BEGIN
  -- New readers queue behind a waiting replacement, so wait briefly, let them through, and try again.
  IF own_timeout = '0' THEN
    PERFORM set_config('lock_timeout', '2s', true);
  END IF;
  -- Dropping a function lists the triggers that go with it.
  PERFORM set_config('client_min_messages', 'warning', true);
  FOR attempt IN 1..5 LOOP
    BEGIN
      SELECT * INTO old_view FROM pg_class WHERE oid = to_regclass(view_ref);
      IF old_view.relkind <> 'v' THEN
        RAISE EXCEPTION 'rivet-views: % exists and is not a view, so it was left untouched. Use another viewName.', view_ref;
      END IF;
      -- A view that needs one of our indexes has the index's name in its text.
      SELECT array_agg(DISTINCT i.indexrelid::regclass) INTO old_indexes
      FROM pg_rewrite r
      JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
      JOIN pg_index i ON i.indrelid = d.refobjid
      JOIN pg_class c ON c.oid = i.indexrelid
      WHERE r.ev_class = old_view.oid
        AND CASE WHEN c.relname ~ index_pattern THEN strpos(pg_get_viewdef(old_view.oid), c.relname) > 0 END;
      -- What would block a DROP VIEW, or vanish with it.
      SELECT string_agg(DISTINCT CASE WHEN r.rulename = '_RETURN'
          THEN pg_describe_object('pg_class'::regclass, r.ev_class, 0)
          ELSE pg_describe_object(d.classid, d.objid, d.objsubid) END, ', ') INTO dependents
      FROM pg_depend d
      LEFT JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
      WHERE d.deptype IN ('n', 'a')
        AND (r.oid IS NULL OR r.ev_class <> old_view.oid OR r.rulename <> '_RETURN')
        AND (d.refclassid = 'pg_class'::regclass AND d.refobjid = old_view.oid
          OR d.refclassid = 'pg_type'::regclass AND d.refobjid = old_view.reltype);

      SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FILTER (WHERE attname <> ALL (meta_columns)) AS data,
        count(*) FILTER (WHERE attname = ANY (meta_columns)) AS meta INTO item
      FROM pg_attribute WHERE attrelid = log_name::regclass AND attnum > 0 AND NOT attisdropped;
      IF item.meta < cardinality(meta_columns) OR item.data IS NULL THEN
        RAISE EXCEPTION 'rivet-views: % must have data columns and the meta columns %. An incremental log without meta columns needs its columns listed in the definition.',
          log_name, array_to_string(meta_columns, ', ');
      END IF;
      view_query := array_to_string(query_around_columns, item.data);

      DECLARE
        old_comment text := coalesce(obj_description(old_view.oid, 'pg_class'), '');
        old_stamp text[] := regexp_match(old_comment, stamp_pattern);
        kept_comment text := nullif(ltrim(regexp_replace(old_comment, stamp_pattern, ''), E'\n'), '');
        create_view text;
        restore jsonb;
      BEGIN
        IF old_view.oid IS NOT NULL AND old_stamp IS NULL THEN
          RAISE WARNING 'rivet-views: replacing %, which has no Rivet Views stamp.', view_ref;
        END IF;
        -- A replacement resets the options that it does not restate. A barrier that a definition set is its to remove.
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', view_ref, 'WITH (' || string_agg(option, ', ') || ')', view_query)
        INTO create_view
        FROM (
          SELECT option FROM unnest(old_view.reloptions) AS option
          WHERE NOT (starts_with(option, 'security_barrier=') AND (is_secure OR old_stamp[2] IS NOT NULL))
          UNION ALL SELECT 'security_barrier=true' WHERE is_secure
        ) AS options;
        BEGIN
          EXECUTE create_view;
        EXCEPTION WHEN invalid_table_definition THEN
          -- Columns were removed, moved or retyped. Renaming them would rebind dependents to the wrong data.
          IF old_view.oid IS NULL THEN
            RAISE;
          ELSIF dependents IS NOT NULL THEN
            RAISE EXCEPTION 'rivet-views: % must be recreated (%), but these depend on it: %. Drop them first and recreate them afterwards, or only append columns.',
              view_ref, SQLERRM, dependents;
          END IF;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          SELECT jsonb_agg(saved) INTO restore FROM (
            SELECT acl.attname, format('GRANT %s %s ON %s TO %s %s', p.privilege_type, '(' || quote_ident(acl.attname) || ')', view_ref,
              CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END,
              CASE WHEN p.is_grantable THEN 'WITH GRANT OPTION' END) AS statement
            FROM (
              SELECT NULL::name AS attname, coalesce(relacl, acldefault('r', relowner)) AS items FROM pg_class WHERE oid = old_view.oid
              UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = old_view.oid
            ) AS acl, aclexplode(acl.items) AS p
            UNION ALL
            SELECT attname, format('COMMENT ON COLUMN %s.%I IS %L', view_ref, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = old_view.oid
          ) AS saved;
          EXECUTE format('DROP VIEW %s', view_ref);
          EXECUTE create_view;
          EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, old_view.relowner::regrole);
          -- Default privileges may have granted what the old view had revoked.
          FOR item IN
            SELECT DISTINCT CASE p.grantee WHEN 0 THEN 'PUBLIC' ELSE p.grantee::regrole::text END AS grantee
            FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) AS p WHERE oid = to_regclass(view_ref)
          LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s', view_ref, item.grantee);
          END LOOP;
          FOR item IN
            SELECT statement FROM jsonb_to_recordset(restore) AS saved (attname name, statement text)
            WHERE saved.attname IS NULL OR saved.attname IN (SELECT a.attname FROM pg_attribute a WHERE a.attrelid = to_regclass(view_ref))
          LOOP
            EXECUTE item.statement;
          END LOOP;
        END;
        EXECUTE format('COMMENT ON VIEW %s IS %L', view_ref, concat_ws(E'\n', view_comment, kept_comment));
      END;

      -- What stored the view's result until now. The triggers go with their function.
      FOR item IN SELECT * FROM (SELECT kind, name, substr(o.own_name, length(stored_prefix) + 1) AS role, acl
        FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, relname AS own_name, relnamespace AS schema, relacl AS acl
          FROM pg_class WHERE relkind IN ('r', 'v') AND relname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
          UNION ALL
          SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace, coalesce(proacl, acldefault('f', proowner))
          FROM pg_proc WHERE proname BETWEEN stored_prefix::name AND (stored_prefix || '~')::name
        ) AS o JOIN pg_namespace n ON n.oid = o.schema AND n.nspname = view_schema
        ) AS o WHERE starts_with(role, stale_role) ORDER BY kind LOOP
        EXECUTE format('DROP %s %s %s', item.kind, item.name, CASE item.role WHEN '_keep' THEN 'CASCADE' END);
      END LOOP;
      FOR item IN
        SELECT c.oid::regclass AS name, c.relname, i.indrelid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid WHERE i.indexrelid = ANY (old_indexes)
      LOOP
        PERFORM pg_advisory_xact_lock(hashtext('rivet-views'), hashtext(item.relname));
        IF NOT EXISTS (
          SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          WHERE CASE WHEN d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
            THEN strpos(pg_get_viewdef(r.ev_class), item.relname) > 0 END
            AND d.refclassid = 'pg_class'::regclass AND d.refobjid = item.indrelid
        ) THEN
          EXECUTE format('DROP INDEX %s', item.name);
        END IF;
      END LOOP;
      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 5 THEN
        RAISE lock_not_available USING MESSAGE = format(
          'rivet-views: gave up waiting for a lock on %s or its log, which a long transaction holds. Nothing was changed. Run again when it has ended, or set lock_timeout to wait longer.',
          view_ref);
      END IF;
      PERFORM pg_sleep(0.5);
    END;
  END LOOP;
  PERFORM set_config('lock_timeout', own_timeout, true);
  PERFORM set_config('client_min_messages', own_messages, true);
END
$rivet$;
COMMIT;

INSERT INTO orders__changes VALUES ('update', '{"lsn":"0/3"}', 0, 1, 'a', 'new');

INSERT INTO flyway_schema_history VALUES ('1', '0', '<< Flyway Baseline >>', 'BASELINE', '<< Flyway Baseline >>', NULL, 'postgres', '2026-12-30T08:38:00.041515', '0', 'true');
INSERT INTO flyway_schema_history VALUES ('2', '1', 'orders create', 'CUSTOM', 'V1__orders_create.rivet.yaml', '-1385953342', 'postgres', '2026-12-30T08:38:00.098779', '105', 'true');
INSERT INTO flyway_schema_history VALUES ('3', '1.1', 'notes', 'CUSTOM', 'V1.1__notes', '2093682617', 'postgres', '2026-12-30T08:38:00.228826', '27', 'true');
INSERT INTO flyway_schema_history VALUES ('4', '2', 'customers create', 'CUSTOM', 'V2__customers_create.rivet.yaml', '1769640472', 'postgres', '2026-12-30T08:38:00.271621', '21', 'true');
INSERT INTO flyway_schema_history VALUES ('5', '3', 'payments create', 'CUSTOM', 'V3__payments_create.rivet.yaml', '781240137', 'postgres', '2026-12-30T08:38:00.300163', '34', 'true');
INSERT INTO flyway_schema_history VALUES ('6', '4', 'stock create', 'CUSTOM', 'V4__stock_create.rivet.yaml', '343049304', 'postgres', '2026-12-30T08:38:00.3418', '23', 'true');
INSERT INTO flyway_schema_history VALUES ('7', '5', 'customers history create', 'CUSTOM', 'V5__customers_history_create.rivet.yaml', '1865004445', 'postgres', '2026-12-30T08:38:00.370083', '13', 'true');
INSERT INTO flyway_schema_history VALUES ('8', NULL, 'prices', 'CUSTOM', 'R__prices.rivet.yaml', '1050190618', 'postgres', '2026-12-30T08:38:00.38694', '13', 'true');
INSERT INTO flyway_schema_history VALUES ('9', NULL, 'tags', 'CUSTOM', 'R__tags', '811665380', 'postgres', '2026-12-30T08:38:00.403839', '11', 'true');
INSERT INTO flyway_schema_history VALUES ('10', '6', 'orders key', 'CUSTOM', 'V6__orders_key.rivet.yaml', '-1619868546', 'postgres', '2026-12-30T08:38:00.720193', '65', 'true');
INSERT INTO flyway_schema_history VALUES ('11', NULL, 'prices', 'CUSTOM', 'R__prices.rivet.yaml', '-430659842', 'postgres', '2026-12-30T08:38:00.792427', '29', 'true');
