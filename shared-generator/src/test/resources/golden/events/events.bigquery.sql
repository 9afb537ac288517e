WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log.`op` AS STRING) AS __rivet_op,
    CAST(COALESCE(
      NULLIF(REGEXP_EXTRACT(COLLATE(CAST(__rivet_log.`file` AS STRING), ''), '[0-9]+$'), ''),
      'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log.`file` AS STRING), '')
    ) AS INT64) AS __rivet_order,
    PARSE_NUMERIC(CASE
      WHEN NULLIF(CAST(__rivet_log.`lsn` AS STRING), '') IS NULL OR REGEXP_CONTAINS(CAST(__rivet_log.`lsn` AS STRING), '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log.`lsn` AS STRING), '')
    END) AS __rivet_order_2,
    UPPER(LPAD(REGEXP_EXTRACT(NULLIF(CAST(__rivet_log.`lsn` AS STRING), ''), '^[^/]+'), 8, '0')
      || LPAD(REGEXP_EXTRACT(NULLIF(CAST(__rivet_log.`lsn` AS STRING), ''), '[^/]+$'), 8, '0')) AS __rivet_order_3,
    PARSE_NUMERIC(CASE
      WHEN NULLIF(CAST(__rivet_log.`mark` AS STRING), '') IS NULL OR REGEXP_CONTAINS(CAST(__rivet_log.`mark` AS STRING), '^:*[0-9A-Fa-f][0-9A-Fa-f:]*$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log.`mark` AS STRING), '')
    END) AS __rivet_order_4,
    NULLIF(REGEXP_EXTRACT(UPPER(REPLACE(COLLATE(CAST(__rivet_log.`mark` AS STRING), ''), ':', '')), '[1-9A-F][0-9A-F]*$|0$'), '') AS __rivet_value,
    COALESCE(JSON_VALUE(TO_JSON_STRING(__rivet_log.`meta`), '$'), NULLIF(TO_JSON_STRING(__rivet_log.`meta`), 'null')) AS __rivet_document
  FROM `shop.orders__changes` AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value) AS __rivet_order_5,
    CASE WHEN PARSE_JSON(NULLIF(__rivet_log.__rivet_document, ''), wide_number_mode => 'round') IS NOT NULL THEN COLLATE(__rivet_log.__rivet_document, '') END AS __rivet_json
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    COALESCE(JSON_VALUE(__rivet_log.__rivet_json, '$."seq"'), JSON_QUERY(__rivet_log.__rivet_json, '$."seq"')) AS __rivet_field,
    COALESCE(JSON_VALUE(__rivet_log.__rivet_json, '$."name"'), JSON_QUERY(__rivet_log.__rivet_json, '$."name"')) AS __rivet_field_2
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_parsed_4 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE WHEN REGEXP_CONTAINS(__rivet_log.__rivet_field, '^-?[0-9]+([.]0*)?$') THEN __rivet_log.__rivet_field ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field, '') END AS BIGNUMERIC) AS __rivet_order_6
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
        __rivet_log.__rivet_value DESC NULLS LAST,
        __rivet_log.__rivet_order_6 DESC NULLS LAST,
        __rivet_log.__rivet_field_2 DESC NULLS LAST,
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
    __rivet_document,
    __rivet_json,
    __rivet_field,
    __rivet_order_6,
    __rivet_field_2,
    __rivet_rank
  ),
  PARSE_NUMERIC(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END) = 1 AS `__is_deleted`
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND PARSE_NUMERIC(CASE
    WHEN __rivet_log.__rivet_op = 'D' THEN '1'
    WHEN __rivet_log.__rivet_op IS NULL
      OR __rivet_log.__rivet_op IN ('I', 'U', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.__rivet_op, 'NULL')
  END) <> -1;
