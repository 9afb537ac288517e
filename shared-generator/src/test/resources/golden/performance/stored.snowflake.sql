EXECUTE IMMEDIATE $$
DECLARE
  ddl VARCHAR;
BEGIN
  ddl := 'CREATE OR REPLACE DYNAMIC TABLE "SHOP"."RIVET_VIEWS_5CF68F6E83B8AAA5_ROWS" TARGET_LAG = ''3600 seconds'' WAREHOUSE = "'
    || REPLACE(CURRENT_WAREHOUSE(), '"', '""') || '" REFRESH_MODE = INCREMENTAL INITIALIZE = ON_CREATE AS
SELECT
  CASE WHEN NOT __rivet_log.__rivet_bad_1 THEN CASE WHEN __rivet_log."__OP" = ''delete'' THEN TRUE WHEN __rivet_log."__OP" IS NULL OR __rivet_log."__OP" IN (''insert'', ''update'', '''') THEN FALSE END END AS __rivet_deleted,
  __rivet_log."ID",
  __rivet_log."STATUS",
  COALESCE(__rivet_log.__rivet_why_1, CASE WHEN CASE WHEN __rivet_log."__OP" = ''delete'' THEN TRUE WHEN __rivet_log."__OP" IS NULL OR __rivet_log."__OP" IN (''insert'', ''update'', '''') THEN FALSE END IS NULL THEN ''rivet-views: unknown op '' || COALESCE(CAST(__rivet_log."__OP" AS VARCHAR), ''NULL'') END) AS __rivet_fault,
  __rivet_log.__rivet_bad_1 AS __rivet_unreadable,
  CAST(0 AS INTEGER) AS __rivet_latest_1,
  __rivet_log.__rivet_position AS __rivet_latest_2,
  CAST(__rivet_log."__SEQ" AS INTEGER) AS __rivet_latest_3
FROM (
  SELECT
    __rivet_log.*,
    __rivet_log.__rivet_position IS NULL AS __rivet_bad_1,
    CASE WHEN __rivet_log.__rivet_position IS NULL THEN ''rivet-views: unreadable change with'' || '' "ID" = '' || COALESCE(CAST(__rivet_log."ID" AS VARCHAR), ''NULL'') || '' "__POS" = '' || COALESCE(CAST(__rivet_log."__POS" AS VARCHAR), ''NULL'') || '' "__SEQ" = '' || COALESCE(CAST(__rivet_log."__SEQ" AS VARCHAR), ''NULL'') || '' "__OP" = '' || COALESCE(CAST(__rivet_log."__OP" AS VARCHAR), ''NULL'') END AS __rivet_why_1
  FROM (
    SELECT
      __rivet_log.*,
      CASE
        WHEN NULLIF(__rivet_log."__POS", '''') IS NULL THEN ''0''
        WHEN REGEXP_LIKE(__rivet_log.__rivet_pos_lsn, ''^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$'')
          THEN ''1'' || UPPER(LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_pos_lsn, ''^[^/]+''), 8, ''0''))
            || UPPER(LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_pos_lsn, ''[^/]+$''), 8, ''0''))
      END AS __rivet_position
    FROM (
      SELECT
        __rivet_log."__OP",
        __rivet_log."__POS",
        __rivet_log."__SEQ",
        __rivet_log."ID",
        __rivet_log."STATUS",
        TRY_PARSE_JSON(NULLIF(__rivet_log."__POS", '''')):lsn::VARCHAR AS __rivet_pos_lsn
      FROM "SHOP"."ORDERS__CHANGES" AS __rivet_log
    ) AS __rivet_log
  ) AS __rivet_log
) AS __rivet_log
QUALIFY ROW_NUMBER() OVER (
  PARTITION BY __rivet_log."ID"
  ORDER BY
    __rivet_log.__rivet_bad_1 DESC NULLS LAST,
    CAST(0 AS INTEGER) DESC NULLS LAST,
    __rivet_log.__rivet_position DESC NULLS LAST,
    CAST(__rivet_log."__SEQ" AS INTEGER) DESC NULLS LAST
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
