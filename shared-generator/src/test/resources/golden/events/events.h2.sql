WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CASE WHEN __rivet_log.`op` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`op` AS VARCHAR)) ELSE CAST(__rivet_log.`op` AS VARCHAR) END AS __rivet_op,
    CAST(COALESCE(
      NULLIF(REGEXP_SUBSTR(CASE WHEN __rivet_log.`file` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`file` AS VARCHAR)) ELSE CAST(__rivet_log.`file` AS VARCHAR) END, '[0-9]+\z'), ''),
      'rivet-views: unreadable rank '
        || NULLIF(CASE WHEN __rivet_log.`file` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`file` AS VARCHAR)) ELSE CAST(__rivet_log.`file` AS VARCHAR) END, '')
    ) AS BIGINT) AS __rivet_order,
    CAST(CASE
      WHEN NULLIF(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, '') IS NULL
        OR REGEXP_LIKE(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}\z')
      THEN '0'
      ELSE 'rivet-views: unreadable rank '
        || NULLIF(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, '')
    END AS BIGINT) AS __rivet_order_2,
    STRINGTOUTF8(UPPER(LPAD(REGEXP_SUBSTR(NULLIF(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, ''), '^[^/]+'), 8, '0')
      || LPAD(REGEXP_SUBSTR(NULLIF(CASE WHEN __rivet_log.`lsn` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`lsn` AS VARCHAR)) ELSE CAST(__rivet_log.`lsn` AS VARCHAR) END, ''), '[^/]+\z'), 8, '0'))) AS __rivet_order_3,
    CAST(CASE
      WHEN NULLIF(CASE WHEN __rivet_log.`mark` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`mark` AS VARCHAR)) ELSE CAST(__rivet_log.`mark` AS VARCHAR) END, '') IS NULL
        OR REGEXP_LIKE(CASE WHEN __rivet_log.`mark` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`mark` AS VARCHAR)) ELSE CAST(__rivet_log.`mark` AS VARCHAR) END, '^:*[0-9A-Fa-f][0-9A-Fa-f:]*\z')
      THEN '0'
      ELSE 'rivet-views: unreadable rank '
        || NULLIF(CASE WHEN __rivet_log.`mark` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`mark` AS VARCHAR)) ELSE CAST(__rivet_log.`mark` AS VARCHAR) END, '')
    END AS BIGINT) AS __rivet_order_4,
    NULLIF(REGEXP_SUBSTR(UPPER(REPLACE(CASE WHEN __rivet_log.`mark` IS OF (BOOLEAN) THEN LOWER(CAST(__rivet_log.`mark` AS VARCHAR)) ELSE CAST(__rivet_log.`mark` AS VARCHAR) END, ':', '')), '[1-9A-F][0-9A-F]*\z|0\z'), '') AS __rivet_value,
    CASE WHEN __rivet_log.`meta` IS OF (JSON) THEN COALESCE(STRINGDECODE(REGEXP_SUBSTR(CAST(__rivet_log.`meta` AS VARCHAR), '(?s)(?<=^").*(?="$)')), NULLIF(CAST(__rivet_log.`meta` AS VARCHAR), 'null')) ELSE CAST(__rivet_log.`meta` AS VARCHAR) END AS __rivet_document
  FROM `shop`.`orders__changes` AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value) AS __rivet_order_5,
    STRINGTOUTF8(__rivet_log.__rivet_value) AS __rivet_order_6,
    CAST(((NULLIF(__rivet_log.__rivet_document, '') FORMAT JSON))."seq" AS VARCHAR) AS __rivet_member,
    CAST(((NULLIF(__rivet_log.__rivet_document, '') FORMAT JSON))."name" AS VARCHAR) AS __rivet_member_2
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    COALESCE(STRINGDECODE(REGEXP_SUBSTR(__rivet_log.__rivet_member, '(?s)(?<=^").*(?="$)')), NULLIF(__rivet_log.__rivet_member, 'null')) AS __rivet_field,
    COALESCE(STRINGDECODE(REGEXP_SUBSTR(__rivet_log.__rivet_member_2, '(?s)(?<=^").*(?="$)')), NULLIF(__rivet_log.__rivet_member_2, 'null')) AS __rivet_field_2
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE WHEN REGEXP_LIKE(__rivet_log.__rivet_field, '^-?[0-9]+([.]0*)?\z') THEN __rivet_log.__rivet_field ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field, '') END AS NUMERIC(38,0)) AS __rivet_order_7,
    STRINGTOUTF8(__rivet_log.__rivet_field_2) AS __rivet_order_8
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        __rivet_log.__rivet_order DESC NULLS LAST,
        __rivet_log.__rivet_order_2 DESC NULLS LAST,
        __rivet_log.__rivet_order_3 DESC NULLS LAST,
        __rivet_log.__rivet_order_4 DESC NULLS LAST,
        __rivet_log.__rivet_order_5 DESC NULLS LAST,
        __rivet_log.__rivet_order_6 DESC NULLS LAST,
        __rivet_log.__rivet_order_7 DESC NULLS LAST,
        __rivet_log.__rivet_order_8 DESC NULLS LAST,
        CASE
          WHEN __rivet_log.__rivet_op IS NULL OR __rivet_log.__rivet_op IN ('I', 'U', '') THEN 1
          WHEN __rivet_log.__rivet_op = 'D' THEN 0
          ELSE 2
        END DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_4 AS __rivet_log
)
SELECT
  __rivet_log.* EXCEPT (
    `op`,
    `meta`,
    __rivet_op,
    __rivet_order,
    __rivet_order_2,
    __rivet_order_3,
    __rivet_order_4,
    __rivet_value,
    __rivet_order_5,
    __rivet_order_6,
    __rivet_document,
    __rivet_member,
    __rivet_field,
    __rivet_order_7,
    __rivet_member_2,
    __rivet_field_2,
    __rivet_order_8,
    __rivet_rank
  ),
  CAST(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) = 1 AS `__is_deleted`
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END AS BIGINT) <> -1;
