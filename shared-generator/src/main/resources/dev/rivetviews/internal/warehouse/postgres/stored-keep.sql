CREATE FUNCTION {{own}}_keep() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET row_security = off SET jit = off
SET TimeZone FROM CURRENT SET DateStyle FROM CURRENT SET IntervalStyle FROM CURRENT SET extra_float_digits FROM CURRENT SET bytea_output FROM CURRENT
AS {{quote}}
#variable_conflict use_column
DECLARE
  __rivet_writer text := pg_current_xact_id() || ' ' || extract(epoch FROM now());
  __rivet_state record;
  __rivet_count bigint;
  __rivet_cause text;
  __rivet_afresh boolean;
  __rivet_taken boolean := false;
  __rivet_unsettled tid[];
BEGIN
  SELECT * INTO __rivet_state FROM {{own}}_state;
  IF NOT FOUND THEN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = {{inner}}{{own}}_state{{inner}}::regclass) THEN
      RAISE serialization_failure USING MESSAGE = 'rivet-views: a stored result was rebuilt after this transaction began. Run it again.';
    END IF;
    -- The tables were restored without their rows. Those may yet follow, and reads fail until then.
    RETURN NULL;
  ELSIF TG_LEVEL = 'ROW' THEN
    IF __rivet_state.writer <> __rivet_writer AND __rivet_state.fault = '' THEN
      UPDATE {{own}}_state SET fault = 'logical replication wrote to its log';
    END IF;
    RETURN NULL;
  ELSIF TG_WHEN = 'BEFORE' THEN
    -- Loaders take turns on this row, so they cannot deadlock on keys. One whose snapshot lacks another's load fails here.
    IF __rivet_state.writer <> __rivet_writer THEN
      UPDATE {{own}}_state SET writer = __rivet_writer;
    END IF;
    RETURN NULL;
  ELSIF TG_OP = 'INSERT' AND __rivet_state.fault <> '' THEN
    RETURN NULL;
  END IF;

  -- Triggers get a row's columns by name, and a child's rows among the log's. The plain view has neither.
  __rivet_cause := CASE
    WHEN regexp_replace(pg_get_viewdef(to_regclass({{inner}}{{own}}_log{{inner}})), '"[^"]*"', '', 'g') LIKE '% AS %' THEN 'a column of its log was renamed'
    WHEN TG_OP = 'UPDATE' AND EXISTS (SELECT FROM pg_inherits WHERE inhparent = TG_RELID) THEN 'its log had children during an update'
  END;
  IF __rivet_cause IS NOT NULL THEN
    UPDATE {{own}}_state SET fault = __rivet_cause;
    RETURN NULL;
  END IF;

  -- Another trigger may alter new rows before they get here. Then only the log knows what became of them.
  __rivet_afresh := TG_OP = 'TRUNCATE' OR __rivet_state.fault <> ''
    OR pg_trigger_depth() < coalesce(nullif(current_setting('rivet_views.depth_' || TG_RELID, true), '')::int, 0) AND TG_OP <> 'DELETE';
  IF TG_OP <> 'INSERT' AND pg_trigger_depth() > coalesce(nullif(current_setting('rivet_views.depth_' || TG_RELID, true), '')::int, 1) THEN
    PERFORM set_config('rivet_views.depth_' || TG_RELID, pg_trigger_depth()::text, true);
  END IF;

  IF NOT __rivet_afresh THEN
    BEGIN
      IF TG_OP <> 'INSERT' THEN
        -- These two are planned each time, since a plan for one row would never end on a million.
        EXECUTE {{inner}}{{forget}}{{inner}};
        GET DIAGNOSTICS __rivet_count = ROW_COUNT;
        IF __rivet_count > 0 THEN
          EXECUTE {{inner}}{{recompute}}{{inner}};
        END IF;
      END IF;
      IF TG_OP <> 'DELETE' THEN
        {{add}} INTO __rivet_unsettled;
      END IF;
      __rivet_taken := true;
    EXCEPTION WHEN data_exception OR program_limit_exceeded OR syntax_error_or_access_rule_violation THEN
      __rivet_afresh := TG_OP <> 'INSERT';
    END;
  END IF;

  IF __rivet_taken AND __rivet_unsettled IS NULL THEN
    RETURN NULL;
  END IF;
  -- A bad row must fail the read and not the load, so the rows are now ranked leniently.
  BEGIN
    IF __rivet_afresh THEN
      DELETE FROM {{own}}_rows;
      UPDATE {{own}}_state SET fault = '' WHERE fault <> '';
    END IF;
    IF NOT __rivet_taken THEN
      EXECUTE 'WITH __rivet_source AS NOT MATERIALIZED (TABLE '
        || CASE WHEN __rivet_afresh THEN {{inner}}{{own}}_log{{inner}} ELSE '__rivet_added' END || '), ' || {{inner}}{{leniently}}{{inner}} INTO __rivet_unsettled;
    END IF;
    -- A load may have brought these keys into doubt, or out of it. Only the log can tell.
    IF __rivet_unsettled IS NOT NULL THEN
      EXECUTE {{inner}}{{settle}}{{inner}} USING __rivet_unsettled;
    END IF;
  EXCEPTION WHEN data_exception OR program_limit_exceeded OR syntax_error_or_access_rule_violation THEN
    UPDATE {{own}}_state SET fault = 'a load could not be stored (' || SQLERRM || ')';
  END;
  RETURN NULL;
END{{quote}}
