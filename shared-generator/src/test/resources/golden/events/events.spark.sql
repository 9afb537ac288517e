WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    try_cast(__rivet_log.`op` AS STRING) AS __rivet_op,
    COALESCE(
      CASE
        WHEN ltrim(NULLIF(split_part(try_cast(__rivet_log.`file` AS STRING), '.', -1), ''), '0123456789') = '' THEN split_part(try_cast(__rivet_log.`file` AS STRING), '.', -1)
        ELSE NULLIF(REGEXP_SUBSTR(try_cast(__rivet_log.`file` AS STRING), '[0-9]+\\z'), '')
      END,
      'rivet-views: unreadable rank ' || NULLIF(try_cast(__rivet_log.`file` AS STRING), '')
    ) AS __rivet_value,
    to_number(CASE
      WHEN NULLIF(try_cast(__rivet_log.`lsn` AS STRING), '') IS NULL OR REGEXP_LIKE(try_cast(__rivet_log.`lsn` AS STRING), '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}\\z') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(try_cast(__rivet_log.`lsn` AS STRING), '')
    END, '9') AS __rivet_order_2,
    UPPER(LPAD(REGEXP_SUBSTR(NULLIF(try_cast(__rivet_log.`lsn` AS STRING), ''), '^[^/]+'), 8, '0')
      || LPAD(REGEXP_SUBSTR(NULLIF(try_cast(__rivet_log.`lsn` AS STRING), ''), '[^/]+\\z'), 8, '0')) COLLATE UTF8_BINARY AS __rivet_order_3,
    to_number(CASE
      WHEN NULLIF(try_cast(__rivet_log.`mark` AS STRING), '') IS NULL OR REGEXP_LIKE(try_cast(__rivet_log.`mark` AS STRING), '^:*[0-9A-Fa-f][0-9A-Fa-f:]*\\z') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(try_cast(__rivet_log.`mark` AS STRING), '')
    END, '9') AS __rivet_order_4,
    NULLIF(REGEXP_SUBSTR(UPPER(REPLACE(try_cast(__rivet_log.`mark` AS STRING), ':', '')), '[1-9A-F][0-9A-F]*\\z|0\\z'), '') AS __rivet_value_2,
    CASE
      WHEN typeof(__rivet_log.`meta`) IN ('string', 'variant') THEN try_cast(__rivet_log.`meta` AS STRING)
      ELSE variant_get(parse_json(to_json(array(__rivet_log.`meta`), map(
        'timestampFormat', 'yyyy-MM-dd\u0027T\u0027HH:mm:ss.SSSSSSXXXXX',
        'timestampNTZFormat', 'yyyy-MM-dd\u0027T\u0027HH:mm:ss.SSSSSS'))), '$[0]', 'string')
    END AS __rivet_document
  FROM `shop`.`orders__changes` AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    COALESCE(
      try_cast(__rivet_log.__rivet_value AS BIGINT),
      CASE WHEN __rivet_log.__rivet_value IS NOT NULL THEN raise_error('rivet-views: not of type int: ' || try_cast(__rivet_log.__rivet_value AS STRING)) END
    ) AS __rivet_order,
    LENGTH(__rivet_log.__rivet_value_2) AS __rivet_order_5,
    __rivet_log.__rivet_value_2 COLLATE UTF8_BINARY AS __rivet_order_6,
    parse_json('[' || __rivet_log.__rivet_document || ']') AS __rivet_json
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    variant_get(__rivet_log.__rivet_json, '$[0]["seq"]', 'string') AS __rivet_field,
    variant_get(__rivet_log.__rivet_json, '$[0]["name"]', 'string') AS __rivet_field_2
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    CASE WHEN REGEXP_LIKE(__rivet_log.__rivet_field, '^-?[0-9]+([.]0*)?\\z') THEN __rivet_log.__rivet_field ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field, '') END AS __rivet_value_3,
    __rivet_log.__rivet_field_2 COLLATE UTF8_BINARY AS __rivet_order_8
  FROM __rivet_parsed_3 AS __rivet_log
),
__rivet_parsed_5 AS (
  SELECT
    __rivet_log.*,
    COALESCE(
      try_cast(__rivet_log.__rivet_value_3 AS DECIMAL(38,0)),
      CASE WHEN __rivet_log.__rivet_value_3 IS NOT NULL THEN raise_error('rivet-views: not of type decimal(38,0): ' || try_cast(__rivet_log.__rivet_value_3 AS STRING)) END
    ) AS __rivet_order_7
  FROM __rivet_parsed_4 AS __rivet_log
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
  FROM __rivet_parsed_5 AS __rivet_log
)
SELECT
  __rivet_log.* EXCEPT (
    `op`,
    `meta`,
    __rivet_op,
    __rivet_value,
    __rivet_order,
    __rivet_order_2,
    __rivet_order_3,
    __rivet_order_4,
    __rivet_value_2,
    __rivet_order_5,
    __rivet_order_6,
    __rivet_document,
    __rivet_json,
    __rivet_field,
    __rivet_value_3,
    __rivet_order_7,
    __rivet_field_2,
    __rivet_order_8,
    __rivet_rank
  ),
  to_number(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END, '9') = 1 AS `__is_deleted`
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND to_number(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END, '9') <> -1;
