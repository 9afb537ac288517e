SELECT
  to_number(CASE
    WHEN __rivet_log.`__op` = 'delete' THEN '1'
    WHEN __rivet_log.`__op` IS NULL OR __rivet_log.`__op` IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log.`__op`
  END, '9') = 1 AS `__is_deleted`,
  __rivet_log.`id`,
  __rivet_log.`status`
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        CASE
          WHEN __rivet_log.__rivet_usual
            OR regexp_like(__rivet_log.__rivet_pos_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}\\z')
          THEN upper(lpad(substring_index(__rivet_log.__rivet_pos_lsn, '/', 1), 8, '0')
            || lpad(substring_index(__rivet_log.__rivet_pos_lsn, '/', -1), 8, '0'))
          WHEN __rivet_log.`__pos` <> '' THEN raise_error('rivet-views: unreadable position ' || __rivet_log.`__pos`)
        END DESC NULLS LAST,
        COALESCE(try_cast(__rivet_log.`__seq` AS BIGINT),
          CASE WHEN __rivet_log.`__seq` IS NOT NULL THEN raise_error('rivet-views: not of type int: ' || try_cast(__rivet_log.`__seq` AS STRING)) END) DESC NULLS LAST
    ) AS __rivet_rank
  FROM (
    SELECT
      __rivet_log.*,
      CASE
        WHEN __rivet_log.__rivet_usual THEN substring_index(substring_index(__rivet_log.`__pos`, '"', 4), '"', -1)
        ELSE variant_get(try_parse_json('[' || __rivet_log.`__pos` || ']'), '$[0].lsn', 'string')
      END AS __rivet_pos_lsn
    FROM (
      SELECT
        __rivet_log.`__op`,
        __rivet_log.`__pos`,
        __rivet_log.`__seq`,
        __rivet_log.`id`,
        __rivet_log.`status`,
        regexp_like(__rivet_log.`__pos`, '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"(,"(?!lsn)[a-z_]+":"[ !#%-Z_a-z]*"){0,4}[}]\\z') AS __rivet_usual
      FROM `shop`.`orders__changes` AS __rivet_log
    ) AS __rivet_log
  ) AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND to_number(CASE
    WHEN __rivet_log.`__op` = 'delete' THEN '1'
    WHEN __rivet_log.`__op` IS NULL OR __rivet_log.`__op` IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log.`__op`
  END, '9') <> -1;
