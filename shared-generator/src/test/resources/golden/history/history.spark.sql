WITH __rivet_parsed AS (
  SELECT
    __rivet_log.*,
    REGEXP_LIKE(__rivet_log.`__pos`, '^[{]"lsn":"[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}"(,"(?!lsn)[a-z_]+":"[ !#%-Z_a-z]*"){0,4}[}]\\z') AS __rivet_usual,
    to_number(CASE
      WHEN __rivet_log.`__op` = 'delete' THEN '1'
      WHEN __rivet_log.`__op` IS NULL OR __rivet_log.`__op` IN ('insert', 'update', '') THEN '0'
      ELSE 'rivet-views: unknown op ' || COALESCE(__rivet_log.`__op`, 'NULL')
    END, '9') AS __rivet_deleted,
    __rivet_log.`updated_at` AS __rivet_time
  FROM `shop`.`orders__changes` AS __rivet_log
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
    DENSE_RANK() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        CASE
          WHEN __rivet_log.__rivet_usual OR REGEXP_LIKE(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}\\z') THEN upper(LPAD(substring_index(__rivet_log.__rivet_lsn, '/', 1), 8, '0') || LPAD(substring_index(__rivet_log.__rivet_lsn, '/', -1), 8, '0'))
          WHEN __rivet_log.`__pos` <> '' THEN raise_error('rivet-views: unreadable position ' || NULLIF(__rivet_log.`__pos`, ''))
        END ASC NULLS FIRST,
        COALESCE(
          try_cast(__rivet_log.`__seq` AS BIGINT),
          CASE WHEN __rivet_log.`__seq` IS NOT NULL THEN raise_error('rivet-views: not of type int: ' || try_cast(__rivet_log.`__seq` AS STRING)) END
        ) ASC NULLS FIRST
    ) AS __rivet_place,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        CASE
          WHEN __rivet_log.__rivet_usual OR REGEXP_LIKE(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}\\z') THEN upper(LPAD(substring_index(__rivet_log.__rivet_lsn, '/', 1), 8, '0') || LPAD(substring_index(__rivet_log.__rivet_lsn, '/', -1), 8, '0'))
          WHEN __rivet_log.`__pos` <> '' THEN raise_error('rivet-views: unreadable position ' || NULLIF(__rivet_log.`__pos`, ''))
        END ASC NULLS FIRST,
        COALESCE(
          try_cast(__rivet_log.`__seq` AS BIGINT),
          CASE WHEN __rivet_log.`__seq` IS NOT NULL THEN raise_error('rivet-views: not of type int: ' || try_cast(__rivet_log.`__seq` AS STRING)) END
        ) ASC NULLS FIRST
    ) - RANK() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY
        CASE
          WHEN __rivet_log.__rivet_usual OR REGEXP_LIKE(__rivet_log.__rivet_lsn, '^[0-9A-Fa-f]{1,8}/[0-9A-Fa-f]{1,8}\\z') THEN upper(LPAD(substring_index(__rivet_log.__rivet_lsn, '/', 1), 8, '0') || LPAD(substring_index(__rivet_log.__rivet_lsn, '/', -1), 8, '0'))
          WHEN __rivet_log.`__pos` <> '' THEN raise_error('rivet-views: unreadable position ' || NULLIF(__rivet_log.`__pos`, ''))
        END ASC NULLS FIRST,
        COALESCE(
          try_cast(__rivet_log.`__seq` AS BIGINT),
          CASE WHEN __rivet_log.`__seq` IS NOT NULL THEN raise_error('rivet-views: not of type int: ' || try_cast(__rivet_log.`__seq` AS STRING)) END
        ) ASC NULLS FIRST
    ) AS __rivet_repeat
  FROM __rivet_parsed_2 AS __rivet_log
),
__rivet_versions AS (
  SELECT
    __rivet_log.*,
    ROW_NUMBER() OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_version,
    LEAD(__rivet_log.__rivet_place) OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_place,
    MAX(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_valid_from,
    LEAD(__rivet_log.__rivet_time) OVER (
      PARTITION BY __rivet_log.`id`
      ORDER BY __rivet_log.__rivet_place
    ) AS __rivet_next_time
  FROM __rivet_ranked AS __rivet_log
  WHERE __rivet_log.__rivet_repeat = 0
)
SELECT
  __rivet_log.__rivet_deleted = 1 AS `__is_deleted`,
  __rivet_log.__rivet_version AS `__version`,
  __rivet_log.__rivet_next_place IS NULL AS `__is_current`,
  __rivet_log.__rivet_valid_from AS `__valid_from`,
  CASE WHEN __rivet_log.__rivet_next_time < __rivet_log.__rivet_valid_from THEN __rivet_log.__rivet_valid_from ELSE __rivet_log.__rivet_next_time END AS `__valid_to`,
  __rivet_log.* EXCEPT (
    `__op`,
    `__pos`,
    `__seq`,
    __rivet_usual,
    __rivet_lsn,
    __rivet_place,
    __rivet_repeat,
    __rivet_deleted,
    __rivet_time,
    __rivet_version,
    __rivet_next_place,
    __rivet_valid_from,
    __rivet_next_time
  )
FROM __rivet_versions AS __rivet_log
WHERE to_number(CASE
  WHEN __rivet_log.__rivet_time IS NOT NULL OR __rivet_log.__rivet_valid_from IS NULL THEN '0'
  ELSE 'rivet-views: no time after ' || try_cast(__rivet_log.__rivet_valid_from AS STRING)
END, '9') = 0
  AND __rivet_log.__rivet_deleted <> -1;
