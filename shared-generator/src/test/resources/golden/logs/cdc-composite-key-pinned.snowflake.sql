SELECT
  CAST(CASE
    WHEN __rivet_log."__OP" = 'delete' THEN '1'
    WHEN __rivet_log."__OP" IS NULL OR __rivet_log."__OP" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__OP"
  END AS INTEGER) = 1 AS "__IS_DELETED",
  __rivet_log."TENANT_ID",
  __rivet_log."ID",
  __rivet_log."STATUS"
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."TENANT_ID", __rivet_log."ID"
      ORDER BY
        CAST(CASE
          WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0'
          ELSE 'rivet-views: unreadable position ' || __rivet_log."__POS"
        END AS INTEGER) DESC NULLS LAST,
        __rivet_log.__rivet_position DESC NULLS LAST,
        CAST(__rivet_log."__SEQ" AS INTEGER) DESC NULLS LAST
    ) AS __rivet_rank
  FROM (
    SELECT
      __rivet_log.*,
      CASE
        WHEN NULLIF(__rivet_log."__POS", '') IS NULL THEN '0'
        WHEN REGEXP_LIKE(__rivet_log.__rivet_pos_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
          THEN '1' || UPPER(LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_pos_lsn, '^[^/]+'), 8, '0'))
            || UPPER(LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_pos_lsn, '[^/]+$'), 8, '0'))
      END AS __rivet_position
    FROM (
      SELECT
        __rivet_log."__OP",
        __rivet_log."__POS",
        __rivet_log."__SEQ",
        __rivet_log."TENANT_ID",
        __rivet_log."ID",
        __rivet_log."STATUS",
        TRY_PARSE_JSON(NULLIF(__rivet_log."__POS", '')):lsn::VARCHAR AS __rivet_pos_lsn
      FROM "SHOP"."PUBLIC_ORDERS__CHANGES" AS __rivet_log
    ) AS __rivet_log
  ) AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log."__OP" = 'delete' THEN '1'
    WHEN __rivet_log."__OP" IS NULL OR __rivet_log."__OP" IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log."__OP"
  END AS INTEGER) <> -1;
