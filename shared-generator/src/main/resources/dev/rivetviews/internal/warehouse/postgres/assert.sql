      FOR i IN 1..cardinality(assertions) LOOP
        FOR item IN EXECUTE assertions[i] LOOP
          RAISE EXCEPTION 'rivet-views: %', item.reason;
        END LOOP;
      END LOOP;

