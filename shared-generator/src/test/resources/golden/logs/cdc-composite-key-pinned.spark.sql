WITH __rivet_parsed AS (
  SELECT
    __rivet_log.`__op`,
    __rivet_log.`__pos`,
    __rivet_log.`__seq`,
    __rivet_log.`tenant_id`,
    __rivet_log.`id`,
    __rivet_log.`status`,
    REGEXP_LIKE(__rivet_log.`__pos`, '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"(,"(?!lsn)[a-z_]+":"[ !#%-Z_a-z]*"){0,4}[}]\\z') AS __rivet_usual
  FROM `shop`.`public_orders__changes` AS __rivet_log
),
__rivet_parsed_2 AS (
  SELECT
    __rivet_log.*,
    CASE
      WHEN __rivet_log.__rivet_usual THEN substring_index(substring_index(__rivet_log.`__pos`, '"', 4), '"', -1)
      ELSE variant_get(try_parse_json('[' || __rivet_log.`__pos` || ']'), '$[0]["lsn"]', 'string')
    END AS __rivet_lsn
  FROM __rivet_parsed AS __rivet_log
),
__rivet_ranked AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`tenant_id`, __rivet_log.`id`
      ORDER BY
        CASE
          WHEN __rivet_log.__rivet_usual OR REGEXP_LIKE(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}\\z') THEN upper(LPAD(substring_index(__rivet_log.__rivet_lsn, '/', 1), 8, '0') || LPAD(substring_index(__rivet_log.__rivet_lsn, '/', -1), 8, '0'))
          WHEN __rivet_log.`__pos` <> '' THEN raise_error('rivet-views: unreadable position ' || NULLIF(__rivet_log.`__pos`, ''))
        END DESC NULLS LAST,
        COALESCE(
          try_cast(__rivet_log.`__seq` AS BIGINT),
          CASE WHEN __rivet_log.`__seq` IS NOT NULL THEN raise_error('rivet-views: not of type int: ' || try_cast(__rivet_log.`__seq` AS STRING)) END
        ) DESC NULLS LAST
    ) AS __rivet_rank
  FROM __rivet_parsed_2 AS __rivet_log
)
SELECT
  to_number(CASE
    WHEN __rivet_log.`__op` = 'delete' THEN '1'
    WHEN __rivet_log.`__op` IS NULL
      OR __rivet_log.`__op` IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.`__op`, 'NULL')
  END, '9') = 1 AS `__is_deleted`,
  __rivet_log.`tenant_id`,
  __rivet_log.`id`,
  __rivet_log.`status`
FROM __rivet_ranked AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND to_number(CASE
    WHEN __rivet_log.`__op` = 'delete' THEN '1'
    WHEN __rivet_log.`__op` IS NULL
      OR __rivet_log.`__op` IN ('insert', 'update', '')
      OR __rivet_log.__rivet_rank > 1
    THEN '0'
    ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.`__op`, 'NULL')
  END, '9') <> -1;
