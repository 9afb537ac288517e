WITH __rivet_step_1 AS (
  SELECT
    __rivet_log.*,
    CAST(COALESCE(
      NULLIF(REGEXP_SUBSTR(CASE WHEN __rivet_log.`file` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`file` AS VARCHAR)) ELSE CAST(__rivet_log.`file` AS VARCHAR) END, '[0-9]+$'), ''),
      'rivet-views: unreadable rank ' || NULLIF(CASE WHEN __rivet_log.`file` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`file` AS VARCHAR)) ELSE CAST(__rivet_log.`file` AS VARCHAR) END, '')
    ) AS BIGINT) AS __rivet_order_1,
    CAST(CASE
      WHEN NULLIF(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, '') IS NULL OR REGEXP_LIKE(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, '')
    END AS BIGINT) AS __rivet_order_2,
    STRINGTOUTF8((UPPER(LPAD(REGEXP_SUBSTR(NULLIF(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, ''), '^[^/]+'), 8, '0'))
      || UPPER(LPAD(REGEXP_SUBSTR(NULLIF(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, ''), '[^/]+$'), 8, '0')))) AS __rivet_order_3,
    NULLIF(REGEXP_SUBSTR(UPPER(REPLACE(CASE WHEN __rivet_log.`mark` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`mark` AS VARCHAR)) ELSE CAST(__rivet_log.`mark` AS VARCHAR) END, ':', '')), '[1-9A-F][0-9A-F]*$|0$'), '') AS __rivet_value_1,
    CAST(CASE
      WHEN NULLIF(CASE WHEN __rivet_log.`mark` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`mark` AS VARCHAR)) ELSE CAST(__rivet_log.`mark` AS VARCHAR) END, '') IS NULL OR REGEXP_LIKE(CASE WHEN __rivet_log.`mark` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`mark` AS VARCHAR)) ELSE CAST(__rivet_log.`mark` AS VARCHAR) END, '^:*[0-9A-Fa-f][0-9A-Fa-f:]*$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CASE WHEN __rivet_log.`mark` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`mark` AS VARCHAR)) ELSE CAST(__rivet_log.`mark` AS VARCHAR) END, '')
    END AS BIGINT) AS __rivet_order_4,
    CAST((NULLIF(CASE WHEN __rivet_log.`meta` IS OF (JSON) THEN COALESCE(STRINGDECODE(REGEXP_SUBSTR(CAST(__rivet_log.`meta` AS VARCHAR), '(?s)(?<=^").*(?="$)')), NULLIF(CAST(__rivet_log.`meta` AS VARCHAR), 'null')) ELSE CAST(__rivet_log.`meta` AS VARCHAR) END, '') FORMAT JSON)."seq" AS VARCHAR) AS __rivet_value_2,
    CAST((NULLIF(CASE WHEN __rivet_log.`meta` IS OF (JSON) THEN COALESCE(STRINGDECODE(REGEXP_SUBSTR(CAST(__rivet_log.`meta` AS VARCHAR), '(?s)(?<=^").*(?="$)')), NULLIF(CAST(__rivet_log.`meta` AS VARCHAR), 'null')) ELSE CAST(__rivet_log.`meta` AS VARCHAR) END, '') FORMAT JSON)."name" AS VARCHAR) AS __rivet_value_4,
    CASE WHEN __rivet_log.`op` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`op` AS VARCHAR)) ELSE CAST(__rivet_log.`op` AS VARCHAR) END AS __rivet_op_1
  FROM `shop`.`orders__changes` AS __rivet_log
),
__rivet_step_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value_1) AS __rivet_order_5,
    STRINGTOUTF8(__rivet_log.__rivet_value_1) AS __rivet_order_6,
    COALESCE(STRINGDECODE(REGEXP_SUBSTR(__rivet_log.__rivet_value_2, '(?s)(?<=^").*(?="$)')), NULLIF(__rivet_log.__rivet_value_2, 'null')) AS __rivet_value_3,
    COALESCE(STRINGDECODE(REGEXP_SUBSTR(__rivet_log.__rivet_value_4, '(?s)(?<=^").*(?="$)')), NULLIF(__rivet_log.__rivet_value_4, 'null')) AS __rivet_value_5
  FROM __rivet_step_1 AS __rivet_log
),
__rivet_step_3 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE
      WHEN REGEXP_LIKE(__rivet_log.__rivet_value_3, '^-?[0-9]+([.]0*)?$') THEN __rivet_log.__rivet_value_3
      ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_value_3, '')
    END AS NUMERIC(38,0)) AS __rivet_order_7,
    STRINGTOUTF8(__rivet_log.__rivet_value_5) AS __rivet_order_8
  FROM __rivet_step_2 AS __rivet_log
),
__rivet_step_4 AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        __rivet_log.__rivet_order_1 DESC NULLS LAST,
        __rivet_log.__rivet_order_2 DESC NULLS LAST,
        __rivet_log.__rivet_order_3 DESC NULLS LAST,
        __rivet_log.__rivet_order_4 DESC NULLS LAST,
        __rivet_log.__rivet_order_5 DESC NULLS LAST,
        __rivet_log.__rivet_order_6 DESC NULLS LAST,
        __rivet_log.__rivet_order_7 DESC NULLS LAST,
        __rivet_log.__rivet_order_8 DESC NULLS LAST,
        CASE
          WHEN __rivet_log.__rivet_op_1 IS NULL OR __rivet_log.__rivet_op_1 IN ('I', 'U', '') THEN 1
          WHEN __rivet_log.__rivet_op_1 = 'D' THEN 0
          ELSE 2
        END DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_step_3 AS __rivet_log
)
SELECT
  __rivet_log.* EXCEPT (`op`, `meta`, __rivet_order_1, __rivet_order_2, __rivet_order_3, __rivet_value_1, __rivet_order_4, __rivet_value_2, __rivet_value_4, __rivet_op_1, __rivet_order_5, __rivet_order_6, __rivet_value_3, __rivet_value_5, __rivet_order_7, __rivet_order_8, __rivet_rank),
  CAST(CASE
    WHEN __rivet_log.__rivet_op_1 = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op_1 IS NULL OR __rivet_log.__rivet_op_1 IN ('I', 'U', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
  END AS BIGINT) = 1 AS `__is_deleted`
FROM __rivet_step_4 AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op_1 = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op_1 IS NULL OR __rivet_log.__rivet_op_1 IN ('I', 'U', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op_1, 'NULL')
  END AS BIGINT) <> -1;
