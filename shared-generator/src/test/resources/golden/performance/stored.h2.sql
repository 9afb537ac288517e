SELECT
  CAST(CASE
    WHEN __rivet_log.`__op` = 'delete' THEN '1'
    WHEN __rivet_log.`__op` IS NULL OR __rivet_log.`__op` IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log.`__op`
  END AS BIGINT) = 1 AS `__is_deleted`,
  __rivet_log.`id`,
  __rivet_log.`status`
FROM (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        CAST(CASE
          WHEN __rivet_log.__rivet_position IS NOT NULL THEN '0'
          ELSE 'rivet-views: unreadable position ' || __rivet_log.`__pos`
        END AS BIGINT) DESC NULLS LAST,
        STRINGTOUTF8(__rivet_log.__rivet_position) DESC NULLS LAST,
        CAST(__rivet_log.`__seq` AS BIGINT) DESC NULLS LAST
    ) AS __rivet_rank
  FROM (
    SELECT
      __rivet_log.*,
      CASE
        WHEN NULLIF(__rivet_log.`__pos`, '') IS NULL THEN '0'
        WHEN REGEXP_LIKE(__rivet_log.__rivet_pos_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}$')
          THEN '1' || UPPER(LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_pos_lsn, '^[^/]+'), 8, '0'))
            || UPPER(LPAD(REGEXP_SUBSTR(__rivet_log.__rivet_pos_lsn, '[^/]+$'), 8, '0'))
      END AS __rivet_position
    FROM (
      SELECT
        __rivet_log.`__op`,
        __rivet_log.`__pos`,
        __rivet_log.`__seq`,
        __rivet_log.`id`,
        __rivet_log.`status`,
        TRIM(BOTH '"' FROM NULLIF(CAST((NULLIF(__rivet_log.`__pos`, '') FORMAT JSON)."lsn" AS VARCHAR), 'null')) AS __rivet_pos_lsn
      FROM `shop`.`orders__changes` AS __rivet_log
    ) AS __rivet_log
  ) AS __rivet_log
) AS __rivet_log
WHERE __rivet_log.__rivet_rank = 1
  AND CAST(CASE
    WHEN __rivet_log.`__op` = 'delete' THEN '1'
    WHEN __rivet_log.`__op` IS NULL OR __rivet_log.`__op` IN ('insert', 'update', '') OR __rivet_log.__rivet_rank > 1 THEN '0'
    ELSE 'rivet-views: unknown op ' || __rivet_log.`__op`
  END AS BIGINT) <> -1;
