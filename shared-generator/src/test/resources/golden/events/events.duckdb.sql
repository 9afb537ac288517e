WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log."op" AS VARCHAR) AS __rivet_op,
    CAST(COALESCE(
      CASE
        WHEN ltrim(NULLIF(string_split(CAST(__rivet_log."file" AS VARCHAR), '.')[-1], ''), '0123456789') = '' THEN string_split(CAST(__rivet_log."file" AS VARCHAR), '.')[-1]
        ELSE NULLIF(regexp_extract(CAST(__rivet_log."file" AS VARCHAR), '[0-9]+$'), '')
      END,
      'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."file" AS VARCHAR), '')
    ) AS BIGINT) AS __rivet_order,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."lsn" AS VARCHAR), '') IS NULL OR regexp_full_match(CAST(__rivet_log."lsn" AS VARCHAR), '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."lsn" AS VARCHAR), '')
    END AS BIGINT) AS __rivet_order_2,
    encode(UPPER(LPAD(regexp_extract(NULLIF(CAST(__rivet_log."lsn" AS VARCHAR), ''), '^[^/]+'), 8, '0')
      || LPAD(regexp_extract(NULLIF(CAST(__rivet_log."lsn" AS VARCHAR), ''), '[^/]+$'), 8, '0'))) AS __rivet_order_3,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."mark" AS VARCHAR), '') IS NULL OR regexp_full_match(CAST(__rivet_log."mark" AS VARCHAR), '^:*[0-9A-Fa-f][0-9A-Fa-f:]*$') THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."mark" AS VARCHAR), '')
    END AS BIGINT) AS __rivet_order_4,
    NULLIF(regexp_extract(UPPER(REPLACE(CAST(__rivet_log."mark" AS VARCHAR), ':', '')), '[1-9A-F][0-9A-F]*$|0$'), '') AS __rivet_value,
    CASE
      WHEN typeof(__rivet_log."meta") = 'VARCHAR' THEN CAST(__rivet_log."meta" AS VARCHAR)
      WHEN json_type(CAST(CAST(__rivet_log."meta" AS JSON) AS VARCHAR)) IN ('OBJECT', 'ARRAY') THEN CAST(CAST(__rivet_log."meta" AS JSON) AS VARCHAR)
      ELSE json_extract_string(CAST(CAST(__rivet_log."meta" AS JSON) AS VARCHAR), '$')
    END AS __rivet_document
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value) AS __rivet_order_5,
    encode(__rivet_log.__rivet_value) AS __rivet_order_6,
    json_extract_string(NULLIF(__rivet_log.__rivet_document, ''), '$."seq"') AS __rivet_field,
    json_extract_string(NULLIF(__rivet_log.__rivet_document, ''), '$."name"') AS __rivet_field_2
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE WHEN regexp_full_match(__rivet_log.__rivet_field, '^-?[0-9]+([.]0*)?$') THEN __rivet_log.__rivet_field ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field, '') END AS DECIMAL(38,0)) AS __rivet_order_7,
    encode(__rivet_log.__rivet_field_2) AS __rivet_order_8
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
      ORDER BY
        create_sort_key(
          __rivet_log.__rivet_order, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_2, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_3, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_4, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_5, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_6, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_7, 'ASC NULLS FIRST',
          __rivet_log.__rivet_order_8, 'ASC NULLS FIRST',
          CASE
            WHEN __rivet_log.__rivet_op IS NULL OR __rivet_log.__rivet_op IN ('I', 'U', '') THEN 1
            WHEN __rivet_log.__rivet_op = 'D' THEN 0
            ELSE 2
          END, 'ASC NULLS FIRST'
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_3 AS __rivet_log
)
SELECT
  __rivet_log.* EXCLUDE (
    "op",
    "meta",
    __rivet_op,
    __rivet_order,
    __rivet_order_2,
    __rivet_order_3,
    __rivet_order_4,
    __rivet_value,
    __rivet_order_5,
    __rivet_order_6,
    __rivet_document,
    __rivet_field,
    __rivet_order_7,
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
  END AS BIGINT) = 1 AS "__is_deleted"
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
