CREATE FUNCTION {{own}}_fault(log regclass DEFAULT {{log}}) RETURNS text
LANGUAGE plpgsql STABLE PARALLEL SAFE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS {{quote}}
-- Why the stored result cannot be trusted. NULL if it can. Every read runs this, and plain scans start faster than one join.
DECLARE
  cause text;
  c record;
  triggers int;
BEGIN
  SELECT fault INTO cause FROM {{own}}_state;
  IF NOT FOUND THEN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = {{inner}}{{own}}_state{{inner}}::regclass) THEN
      RAISE serialization_failure USING MESSAGE = 'rivet-views: a stored result was rebuilt after this transaction began. Run it again.';
    END IF;
    cause := 'it was restored without its rows';
  END IF;
  SELECT relrowsecurity, relpersistence, relhassubclass INTO c FROM pg_class WHERE oid = log;
  PERFORM FROM pg_trigger WHERE tgrelid = log AND tgfoid = {{keeper}}::regproc
    AND tgenabled = CASE tgtype & 1 WHEN 0 THEN 'A'::"char" ELSE 'R' END;
  GET DIAGNOSTICS triggers = ROW_COUNT;
  IF c.relhassubclass THEN
    c.relhassubclass := EXISTS (SELECT FROM pg_inherits WHERE inhparent = log);
  END IF;
  cause := CASE
    WHEN cause <> '' THEN cause
    WHEN {{policies}} THEN 'its log has row security'
    WHEN c.relpersistence <> 'p' THEN 'its log is unlogged'
    WHEN c.relhassubclass THEN 'its log has children'
    WHEN NOT has_any_column_privilege(log, 'SELECT') THEN 'its owner may not read its log'
    WHEN triggers <> {{triggers}} THEN 'a trigger on its log was dropped or disabled'
  END;
  RETURN 'rivet-views: a stored result has lost its upkeep: ' || cause || '. Undo that, and raise revision in a new migration.';
END{{quote}}
