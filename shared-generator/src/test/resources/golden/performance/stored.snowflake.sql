EXECUTE IMMEDIATE $$
DECLARE
  ddl VARCHAR;
BEGIN
  ddl := 'CREATE OR REPLACE DYNAMIC TABLE "SHOP"."RIVET_VIEWS_5CF68F6E83B8AAA5_ROWS" TARGET_LAG = ''3600 seconds'' WAREHOUSE = "'
    || REPLACE(CURRENT_WAREHOUSE(), '"', '""') || '" REFRESH_MODE = INCREMENTAL INITIALIZE = ON_CREATE AS
WITH __rivet_parsed AS (
  SELECT
    __rivet_log."__OP",
    __rivet_log."__POS",
    __rivet_log."__SEQ",
    __rivet_log."ID",
    __rivet_log."STATUS",
    TRY_PARSE_JSON(__rivet_log."__POS") AS __rivet_json,
    TRY_TO_NUMBER(CAST(__rivet_log."__SEQ" AS VARCHAR), 38, 0) AS __rivet_lenient
  FROM "SHOP"."ORDERS__CHANGES" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT __rivet_log.*, GET_PATH(__rivet_log.__rivet_json, ''"lsn"'')::VARCHAR AS __rivet_lsn
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN NULLIF(__rivet_log."__POS", '''') IS NULL THEN ''0''
      WHEN REGEXP_LIKE(__rivet_log.__rivet_lsn, ''^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$'') THEN ''1''
        || UPPER(LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_lsn, ''^[^/]+''), 8, ''0'') || LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_lsn, ''[^/]+$''), 8, ''0''))
    END AS __rivet_position
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE WHEN __rivet_log.__rivet_position IS NOT NULL THEN ''0'' END AS INTEGER) AS __rivet_term,
    COALESCE(NOT COALESCE(__rivet_log.__rivet_position IS NOT NULL, FALSE)
      AND (''rivet-views: unreadable position '' || NULLIF(__rivet_log."__POS", '''')) IS NOT NULL, FALSE)
      OR COALESCE(__rivet_log.__rivet_lenient IS NULL AND (''rivet-views: unreadable rank '' || CAST(__rivet_log."__SEQ" AS VARCHAR)) IS NOT NULL, FALSE) AS __rivet_bad,
    CASE
      WHEN NOT COALESCE(__rivet_log.__rivet_position IS NOT NULL, FALSE)
        AND (''rivet-views: unreadable position '' || NULLIF(__rivet_log."__POS", '''')) IS NOT NULL
      THEN ''rivet-views: unreadable position '' || NULLIF(__rivet_log."__POS", '''')
      WHEN __rivet_log.__rivet_lenient IS NULL AND (''rivet-views: unreadable rank '' || CAST(__rivet_log."__SEQ" AS VARCHAR)) IS NOT NULL THEN ''rivet-views: unreadable rank '' || CAST(__rivet_log."__SEQ" AS VARCHAR)
    END AS __rivet_why
  FROM __rivet_parsed_3 AS __rivet_log
)
SELECT
  CASE
    WHEN NOT __rivet_log.__rivet_bad THEN CASE
      WHEN __rivet_log."__OP" = ''delete'' THEN TRUE
      WHEN __rivet_log."__OP" IS NULL OR __rivet_log."__OP" IN (''insert'', ''update'', '''') THEN FALSE
    END
  END AS __rivet_deleted,
  __rivet_log."ID",
  __rivet_log."STATUS",
  COALESCE(
    __rivet_log.__rivet_why,
    CASE
      WHEN NOT COALESCE(__rivet_log."__OP" IS NULL
        OR __rivet_log."__OP" IN (''insert'', ''update'', '''')
        OR __rivet_log."__OP" = ''delete'', FALSE)
      THEN ''rivet-views: unknown op '' || COALESCE(CAST(__rivet_log."__OP" AS VARCHAR), ''NULL'')
    END
  ) AS __rivet_fault,
  __rivet_log.__rivet_bad AS __rivet_unreadable,
  __rivet_log.__rivet_term AS __rivet_latest_1,
  __rivet_log.__rivet_position AS __rivet_latest_2,
  __rivet_log.__rivet_lenient AS __rivet_latest_3
FROM __rivet_parsed_4 AS __rivet_log
QUALIFY ROW_NUMBER() OVER (
  PARTITION BY __rivet_log."ID"
  ORDER BY __rivet_log.__rivet_bad DESC NULLS LAST, __rivet_log.__rivet_term DESC NULLS LAST, __rivet_log.__rivet_position DESC NULLS LAST, __rivet_log.__rivet_lenient DESC NULLS LAST
) = 1';
  EXECUTE IMMEDIATE :ddl;
END;
$$;

SELECT
  COALESCE(__rivet_log.__rivet_deleted, CAST(__rivet_log.__rivet_fault AS INTEGER) = 0) AS "__IS_DELETED",
  __rivet_log."ID",
  __rivet_log."STATUS"
FROM "SHOP"."RIVET_VIEWS_5CF68F6E83B8AAA5_ROWS" AS __rivet_log
WHERE COALESCE(__rivet_log.__rivet_deleted, CAST(__rivet_log.__rivet_fault AS INTEGER) = 0) IS NOT NULL;
