-- Replacing a graph's functions and triggers, and deriving anew what the old ones may have missed.

CREATE OR REPLACE FUNCTION ontograph.require_read_committed(action text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF current_setting('transaction_isolation') IN ('repeatable read', 'serializable') THEN
        RAISE invalid_transaction_state USING
            MESSAGE = format('%s at READ COMMITTED, so that it misses no other transaction''s write.', action);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.require_read_committed IS 'Fails in a transaction that cannot see the latest commits.';

CREATE OR REPLACE FUNCTION ontograph.lift_forced_policies(schema_name name) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    forced regclass;
    undo text := '';
BEGIN
    FOR forced IN SELECT oid FROM pg_class WHERE relforcerowsecurity AND relname IN ('node', 'relationship')
        AND relnamespace = to_regnamespace(quote_ident(schema_name))
    LOOP
        EXECUTE format('ALTER TABLE %s NO FORCE ROW LEVEL SECURITY', forced);
        undo := undo || format('ALTER TABLE %s FORCE ROW LEVEL SECURITY;', forced);
    END LOOP;
    RETURN undo;
END $$;
COMMENT ON FUNCTION ontograph.lift_forced_policies IS
    'Shows a graph''s owner every row, and returns the SQL that must undo this before the transaction ends.';

CREATE OR REPLACE FUNCTION ontograph.rearm_checks(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    SET CONSTRAINTS ALL IMMEDIATE;
    ALTER TABLE suspect ENABLE TRIGGER rules, ENABLE TRIGGER existence;
    PERFORM ontograph.arm_rules(schema_name, entity) FROM unnest(ARRAY['node', 'relationship']) entity;
    DELETE FROM float_list list WHERE CASE entity
        WHEN 'node' THEN (SELECT properties FROM node WHERE id = list.id)
        ELSE (SELECT properties FROM relationship WHERE id = list.id) END -> key ->> '$type' IS DISTINCT FROM 'floats';
END $$;
COMMENT ON FUNCTION ontograph.rearm_checks IS
    'Puts back the triggers of a graph''s rules, and removes the float lists that lost their owner.';

CREATE OR REPLACE FUNCTION ontograph.add_missed_keys(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM ontograph.add_keys(schema_name, entity) FROM unnest(ARRAY['node', 'relationship']) entity;
    SET CONSTRAINTS ALL IMMEDIATE;
EXCEPTION WHEN data_exception OR integrity_constraint_violation THEN
    RAISE WARNING 'Values in schema % still lack their keys, so lookups miss them: %', schema_name, SQLERRM
        USING HINT = 'Mend that value, and call og_repair_graph.';
END $$;
COMMENT ON FUNCTION ontograph.add_missed_keys IS 'Adds the keys of stored values, unless that shows the data to be wrong.';

CREATE OR REPLACE FUNCTION ontograph.renew_graph(schema_name name, migrations regproc[], thoroughly bool) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    migration regproc;
    is_behind bool;
    outdated int4[];
    reimpose text := '';
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    PERFORM FROM state FOR NO KEY UPDATE;
    IF ontograph.is_mapped(schema_name) THEN
        PERFORM ontograph.define_routines(schema_name);
        RETURN;
    END IF;
    LOCK TABLE node, relationship, float_list IN SHARE ROW EXCLUSIVE MODE;
    FOREACH migration IN ARRAY migrations LOOP
        reimpose := reimpose || ontograph.lift_forced_policies(schema_name);
        EXECUTE format('SELECT %s($1)', migration) USING schema_name;
    END LOOP;
    PERFORM ontograph.shield_tables(schema_name);

    -- New followers vouch for what the old ones derived, so the old ones are judged first.
    is_behind := thoroughly OR NOT ontograph.tokens_are_complete(schema_name);
    outdated := ARRAY(SELECT id FROM index_definition WHERE kind IN ('VECTOR', 'FULLTEXT')
        AND (thoroughly OR NOT ontograph.search_is_current(schema_name, id, kind, entity)));
    IF is_behind OR outdated <> '{}' THEN
        PERFORM ontograph.require_read_committed('A graph must be repaired');
        reimpose := reimpose || ontograph.lift_forced_policies(schema_name);
    END IF;

    PERFORM ontograph.define_routines(schema_name);
    PERFORM ontograph.define_search_routines(schema_name, id) FROM index_definition WHERE kind IN ('VECTOR', 'FULLTEXT');
    PERFORM ontograph.add_tokens(schema_name, kind, ARRAY(SELECT ontograph.names_in_use(schema_name, kind)))
    FROM unnest(ARRAY['label', 'type', 'key']) kind WHERE is_behind;
    PERFORM ontograph.fill_search_index(schema_name, id) FROM unnest(outdated) id;
    PERFORM ontograph.add_missed_keys(schema_name) WHERE is_behind;
    PERFORM ontograph.rearm_checks(schema_name) WHERE thoroughly;
    SET CONSTRAINTS ALL IMMEDIATE;
    EXECUTE reimpose;
END $$;
COMMENT ON FUNCTION ontograph.renew_graph IS 'Does the work of refresh_graph.';

-- The owner controls what reading the graph's tables runs. Within a function that runs as the owner, that cannot get
-- back to the rights of an installer who has merely set its role.
CREATE OR REPLACE FUNCTION ontograph.refresh_graph(graph text, migrations regproc[] = '{}', thoroughly bool = false)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    schema_name name := ontograph.schema_of(graph);
BEGIN
    PERFORM ontograph.define_routine(schema_name, 'refresh(migrations regproc[], thoroughly bool) RETURNS void', $$
        BEGIN
            PERFORM ontograph.renew_graph(current_schema(), migrations, thoroughly);
        END $$, 'Replaces the functions and triggers of this graph.', 'SET enable_seqscan = on SET plan_cache_mode = auto');
    EXECUTE format('SELECT %1$I.refresh($1, $2); DROP FUNCTION %1$I.refresh(regproc[], bool)', schema_name)
    USING migrations, thoroughly;
END $define$;
COMMENT ON FUNCTION ontograph.refresh_graph IS
    'Gives a graph of the caller''s the functions and triggers of the installed version, and derives anew what the old'
    ' ones may have missed or, if told to be thorough, everything.';

CREATE OR REPLACE FUNCTION ontograph.refresh_as_owner(graph text, thoroughly bool) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = '10s' AS $$
DECLARE
    holder name := ontograph.require_owner(ontograph.schema_of(graph), graph, 'repair it');
    caller text := current_setting('role');
BEGIN
    PERFORM set_config('role', holder, true) WHERE holder <> current_user;
    PERFORM ontograph.refresh_graph(graph, thoroughly => thoroughly);
    PERFORM set_config('role', caller, true) WHERE caller <> current_setting('role');
END $$;
COMMENT ON FUNCTION ontograph.refresh_as_owner IS 'Runs refresh_graph for any role that has the rights of the owner.';

CREATE OR REPLACE FUNCTION public.og_repair_graph(graph text) RETURNS void
LANGUAGE sql RETURN ontograph.refresh_as_owner(graph, thoroughly => true);
COMMENT ON FUNCTION public.og_repair_graph IS
    'Puts a graph''s triggers back as they were made, and rebuilds all that they derive. Only its owner may.';
