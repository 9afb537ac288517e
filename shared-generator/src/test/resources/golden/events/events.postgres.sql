WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    CAST(__rivet_log."op" AS text) AS __rivet_op,
    CAST(COALESCE(
      CASE
        WHEN ltrim(NULLIF(split_part(CAST(__rivet_log."file" AS text) COLLATE "C", '.', -1), ''), '0123456789') = ''
        THEN split_part(CAST(__rivet_log."file" AS text) COLLATE "C", '.', -1)
        ELSE NULLIF(substring(CAST(__rivet_log."file" AS text) COLLATE "C" FROM '[0-9]+$'), '')
      END,
      'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."file" AS text), '')
    ) AS BIGINT) AS __rivet_order,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."lsn" AS text), '') IS NULL
        OR (CAST(__rivet_log."lsn" AS text) COLLATE "C") ~ '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$'
      THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."lsn" AS text), '')
    END AS BIGINT) AS __rivet_order_2,
    UPPER(LPAD(substring(NULLIF(CAST(__rivet_log."lsn" AS text), '') COLLATE "C" FROM '^[^/]+'), 8, '0')
      || LPAD(substring(NULLIF(CAST(__rivet_log."lsn" AS text), '') COLLATE "C" FROM '[^/]+$'), 8, '0')) COLLATE "C" AS __rivet_order_3,
    CAST(CASE
      WHEN NULLIF(CAST(__rivet_log."mark" AS text), '') IS NULL
        OR (CAST(__rivet_log."mark" AS text) COLLATE "C") ~ '^:*[0-9A-Fa-f][0-9A-Fa-f:]*$'
      THEN '0'
      ELSE 'rivet-views: unreadable rank ' || NULLIF(CAST(__rivet_log."mark" AS text), '')
    END AS BIGINT) AS __rivet_order_4,
    NULLIF(substring(UPPER(REPLACE(CAST(__rivet_log."mark" AS text) COLLATE "C", ':', '')) COLLATE "C" FROM '[1-9A-F][0-9A-F]*$|0$'), '') AS __rivet_value,
    (to_json(__rivet_log."meta") #>> '{}') AS __rivet_document
  FROM "shop"."orders__changes" AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    LENGTH(__rivet_log.__rivet_value) AS __rivet_order_5,
    __rivet_log.__rivet_value COLLATE "C" AS __rivet_order_6,
    CAST(NULLIF(__rivet_log.__rivet_document, '') AS json) ->> 'seq' AS __rivet_field,
    CAST(NULLIF(__rivet_log.__rivet_document, '') AS json) ->> 'name' AS __rivet_field_2
  FROM __rivet_parsed AS __rivet_log
),
__rivet_parsed_3 AS (
  SELECT
    __rivet_log.*,
    CAST(CASE
      WHEN (__rivet_log.__rivet_field COLLATE "C") ~ '^-?[0-9]+([.]0*)?$' THEN __rivet_log.__rivet_field
      ELSE 'rivet-views: unreadable rank ' || NULLIF(__rivet_log.__rivet_field, '')
    END AS numeric(38,0)) AS __rivet_order_7,
    __rivet_log.__rivet_field_2 COLLATE "C" AS __rivet_order_8
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log."id"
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
  FROM __rivet_parsed_3 AS __rivet_log
)
SELECT
  /*
columns*/,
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
