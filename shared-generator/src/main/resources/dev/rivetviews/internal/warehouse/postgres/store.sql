      DECLARE
        own text := format('%I.%I', view_schema, stored_prefix);
        tag text := md5(random()::text);
        owner regrole := coalesce(old_view.relowner, (SELECT oid FROM pg_roles WHERE rolname = current_user));
        gaps jsonb;
        gap record;
        step record;
        command text;
        filled boolean := true;
      BEGIN
        IF current_setting('transaction_isolation') <> 'read committed' THEN
          RAISE EXCEPTION 'rivet-views: deploy % at READ COMMITTED. At a higher level, its stored result would miss a load that ends meanwhile.', view_ref;
        END IF;
        SELECT {{obstacle}} INTO command FROM pg_class c WHERE c.oid = log_name::regclass;
        IF command IS NOT NULL THEN
          RAISE EXCEPTION 'rivet-views: stored: true cannot serve the log %, which %. Remove stored.', log_name, command;
        ELSIF EXISTS (SELECT FROM pg_options_to_table(old_view.reloptions) WHERE CASE option_name WHEN 'security_invoker' THEN option_value::boolean END) THEN
          RAISE EXCEPTION 'rivet-views: stored: true cannot serve %, whose security_invoker a stored copy would bypass. Remove stored.', view_ref;
        END IF;
        -- Loads wait from here on. Readers go on with the old result until the new one is whole.
        EXECUTE format('LOCK TABLE %s IN SHARE ROW EXCLUSIVE MODE', log_name);
        SELECT jsonb_build_object(
            'columns', string_agg(quote_ident(attname), ', ' ORDER BY attnum),
            'excluded', string_agg('excluded.' || quote_ident(attname), ', ' ORDER BY attnum),
            'quote', '$q' || tag || '$', 'inner', '$i' || tag || '$', 'keeper', quote_literal(own || '_keep'),
            'schema', '_' || left(md5(view_schema), 8), 'own', own || '_next') || log_facts INTO gaps
        FROM pg_attribute WHERE attrelid = log_name::regclass AND attnum > 0 AND NOT attisdropped AND attname <> ALL (left_out);

        FOR step IN SELECT * FROM unnest(store_phases, store_statements) AS s (phase, statement) LOOP
          IF step.phase = 'upkeep' AND gaps ->> 'own' <> own THEN
            gaps := gaps || jsonb_build_object('own', own);
            IF old_view.oid IS NOT NULL THEN
              EXECUTE format('ALTER VIEW %s OWNER TO %s', view_ref, owner);
            END IF;
            EXECUTE format('DROP FUNCTION IF EXISTS %s_keep() CASCADE', own);
            FOR item IN SELECT * FROM ({{objects}}) AS o ORDER BY starts_with(role, '_next') LOOP
              EXECUTE format('ALTER %s %s RENAME TO %I', item.kind, item.name,
                stored_prefix || CASE WHEN starts_with(item.role, '_next') THEN substr(item.role, 6) ELSE '_old' || item.role END);
            END LOOP;
          END IF;
          command := step.statement;
          FOR gap IN SELECT * FROM jsonb_each_text(gaps) LOOP
            command := replace(command, E'/*\n' || gap.key || '*/', gap.value);
          END LOOP;
          IF step.phase = 'fill' THEN
            BEGIN
              EXECUTE command;
            EXCEPTION WHEN data_exception OR program_limit_exceeded THEN
              filled := false;
              EXECUTE command || ' WITH NO DATA';
            END;
          ELSIF step.phase <> 'lenient fill' THEN
            EXECUTE command;
          ELSIF NOT filled THEN
            EXECUTE format('WITH __rivet_source AS NOT MATERIALIZED (TABLE %s_next_log), %s', own, command);
          END IF;
        END LOOP;

        -- The statement triggers must fire even for a loader that sets session_replication_role.
        FOR item IN SELECT tgname, tgtype & 1 = 1 AS each_row FROM pg_trigger WHERE tgfoid = (own || '_keep')::regproc LOOP
          EXECUTE format('ALTER TABLE %s ENABLE %s TRIGGER %I', log_name, CASE WHEN item.each_row THEN 'REPLICA' ELSE 'ALWAYS' END, item.tgname);
        END LOOP;
        -- All of it acts with the rights of the view's owner, and default privileges give nobody else a way in.
        FOR item IN SELECT * FROM ({{objects}}) AS o WHERE NOT starts_with(role, '_old') LOOP
          EXECUTE format('ALTER %s %s OWNER TO %s', item.kind, item.name, owner);
          FOR gap IN SELECT DISTINCT grantee FROM aclexplode(item.acl) WHERE grantee <> owner LOOP
            EXECUTE format('REVOKE ALL ON %s %s FROM %s', replace(item.kind, 'VIEW', 'TABLE'), item.name,
              CASE gap.grantee WHEN 0 THEN 'PUBLIC' ELSE gap.grantee::regrole::text END);
          END LOOP;
        END LOOP;
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s_fault TO PUBLIC', own);
        -- A publication of all tables takes this in too, and would refuse to update it without an identity.
        EXECUTE format('ALTER TABLE %s_state REPLICA IDENTITY FULL', own);
        stale_role := '_old';
      END;

