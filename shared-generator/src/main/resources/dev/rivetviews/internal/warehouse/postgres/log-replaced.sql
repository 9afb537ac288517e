(
  SELECT format('rivet-views: this view still reads %s, but %s has taken that log''s name. Raise revision in a new migration to read the new log.',
    {{log}}, oid::regclass)
  FROM pg_class AS namesake
  WHERE relname = {{name}} AND CASE WHEN oid <> {{log}} THEN
    relnamespace IN ({{log_schema}}to_regnamespace((pg_identify_object('pg_class'::regclass, {{log}}, 0)).schema))
    -- A view of the renamed log alone is only another name for it.
    AND (relkind IN ('r', 'p', 'f', 'm') OR strpos(pg_get_viewdef(oid), 'UNION') > 0
      OR NOT starts_with(translate(split_part(pg_get_viewdef(oid), 'FROM ', 2), ';' || chr(10), '  '), {{log}} || ' '))
  END
  LIMIT 1
)
