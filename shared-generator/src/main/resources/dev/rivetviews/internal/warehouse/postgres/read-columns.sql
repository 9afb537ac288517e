      SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FILTER (WHERE attname <> ALL (meta_columns)) AS data,
        count(*) FILTER (WHERE attname = ANY (meta_columns)) AS meta INTO item
      FROM pg_attribute WHERE attrelid = log_name::regclass AND attnum > 0 AND NOT attisdropped;
      IF item.meta < cardinality(meta_columns) OR item.data IS NULL THEN
        RAISE EXCEPTION 'rivet-views: % must have data columns and the meta columns %. An incremental log without meta columns needs its columns listed in the definition.',
          log_name, array_to_string(meta_columns, ', ');
      END IF;
      view_query := replace(view_query, E'/*\ncolumns*/', item.data);

