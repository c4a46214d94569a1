-- Creating, finding and dropping graphs.

CREATE OR REPLACE FUNCTION ontograph.schema_of(graph text) RETURNS name
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    found_schema name := (SELECT schema_name FROM ontograph.graph g WHERE g.name = lower(schema_of.graph COLLATE "C"));
BEGIN
    IF found_schema IS NULL THEN
        RAISE invalid_catalog_name USING MESSAGE = format('Graph not found: %s', graph);
    END IF;
    RETURN found_schema;
END $$;
COMMENT ON FUNCTION ontograph.schema_of IS 'The schema that holds a graph. An unknown graph is an error.';

CREATE OR REPLACE FUNCTION ontograph.guard_registry() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        RETURN CASE WHEN NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = OLD.schema_name) THEN OLD END;
    ELSIF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = NEW.schema_name AND pg_has_role(nspowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = format('Only the owner of schema %I may register it.', NEW.schema_name);
    END IF;
    RETURN NEW;
END $$;
COMMENT ON FUNCTION ontograph.guard_registry IS
    'Whoever owns a schema may register it as a graph, and a row whose schema is gone may be removed.';
CREATE OR REPLACE TRIGGER guard BEFORE INSERT OR DELETE ON ontograph.graph
    FOR EACH ROW EXECUTE FUNCTION ontograph.guard_registry();

CREATE OR REPLACE FUNCTION ontograph.define_routines(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
BEGIN
    IF NOT ontograph.is_mapped(schema_name) THEN
        PERFORM ontograph.define_derived_data(schema_name);
        PERFORM ontograph.define_referential_checks(schema_name);
        PERFORM ontograph.define_rule_checks(schema_name);
        PERFORM ontograph.define_lookup(schema_name);
    ELSIF to_regproc(format('%I.mark_write', schema_name)) IS NOT NULL THEN
        PERFORM ontograph.define_write_marks(schema_name);
    END IF;
    PERFORM ontograph.define_routine(schema_name, 'change_schema(action text, definition jsonb) RETURNS jsonb', $$
        DECLARE
            is_mapped bool := ontograph.is_mapped(current_schema());
            outcome jsonb;
        BEGIN
            -- Changes queue on this row. Only then does a timeout start, for the wait on readers and writers.
            PERFORM FROM state FOR NO KEY UPDATE;
            PERFORM set_config('lock_timeout', '10s', true);
            IF is_mapped THEN
                outcome := ontograph.change_mapped_schema(current_schema(), action, definition);
            ELSE
                EXECUTE format('SELECT ontograph.%I($1, $2)', 'change_' || action)
                    INTO outcome USING current_schema(), definition;
            END IF;
            IF outcome IS NOT NULL THEN
                PERFORM ontograph.add_declared_labels(current_schema()) WHERE NOT is_mapped;
                UPDATE state SET version = nextval('ontograph.schema_version');
            END IF;
            RETURN outcome;
        END $$, 'Runs one of the functions ontograph.change_* on this graph. The right to call it is the schema right.',
        'SET lock_timeout = 0 SET enable_seqscan = on SET plan_cache_mode = auto');
END $define$;
COMMENT ON FUNCTION ontograph.define_routines IS 'Creates or replaces the functions and triggers of a graph.';

CREATE OR REPLACE FUNCTION ontograph.alter_graph(graph text, action text, definition jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    outcome jsonb;
BEGIN
    EXECUTE format('SELECT %I.change_schema($1, $2)', ontograph.schema_of(graph)) INTO outcome USING action, definition;
    RETURN outcome;
END $$;
COMMENT ON FUNCTION ontograph.alter_graph IS
    'Runs ontograph.change_<action>(schema, definition) as the graph''s owner. Null means that nothing changed.';

CREATE OR REPLACE FUNCTION ontograph.reserve_name(name text) RETURNS name
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_name text := lower(name COLLATE "C");
BEGIN
    IF graph_name IS NULL OR length(graph_name) NOT BETWEEN 1 AND 63 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'A graph''s name must have 1 to 63 characters.';
    ELSIF graph_name IN ('neo4j', 'system') THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('A graph cannot be named %L: over Bolt that means the default graph.', graph_name);
    END IF;
    PERFORM pg_advisory_xact_lock(hashtextextended('ontograph.graph ' || graph_name, 0));
    DELETE FROM ontograph.graph g WHERE g.name = graph_name AND to_regnamespace(quote_ident(g.schema_name)) IS NULL;
    RETURN 'graph_' || CASE WHEN graph_name COLLATE "C" ~ '^[a-z0-9_]{1,40}$' THEN graph_name
        ELSE left(regexp_replace(graph_name COLLATE "C", '[^a-z0-9]', '_', 'g'), 24) || '_' || md5(graph_name) END;
END $$;
COMMENT ON FUNCTION ontograph.reserve_name IS
    'Checks a graph''s name, keeps others from taking it until the transaction ends, and gives the name of its schema.';

CREATE OR REPLACE FUNCTION ontograph.reserve_free_name(name text) RETURNS name
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    reserved name := ontograph.reserve_name(name);
BEGIN
    IF EXISTS (SELECT FROM ontograph.graph WHERE schema_name = reserved) THEN
        RAISE duplicate_object USING MESSAGE = format('There is a graph named %L already.', name);
    END IF;
    RETURN reserved;
END $$;
COMMENT ON FUNCTION ontograph.reserve_free_name IS 'As reserve_name, but fails if a graph has the name.';

CREATE OR REPLACE FUNCTION ontograph.require_owner(graph_schema name, graph text, action text) RETURNS name
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    holder name := (SELECT pg_get_userbyid(nspowner) FROM pg_namespace WHERE nspname = graph_schema);
BEGIN
    IF NOT pg_has_role(holder, 'USAGE') THEN
        RAISE insufficient_privilege USING MESSAGE = format('Only the owner of graph %L can %s.', graph, action);
    END IF;
    RETURN holder;
END $$;
COMMENT ON FUNCTION ontograph.require_owner IS 'The owner of a graph. It fails unless the caller has that role''s rights.';

CREATE OR REPLACE FUNCTION ontograph.require_every_row(graph_schema name, action text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF EXISTS (SELECT FROM unnest(ARRAY['node', 'relationship']) entity, format('%I.%I', graph_schema, entity) rows
        WHERE row_security_active(rows) OR NOT has_table_privilege(rows, 'SELECT'))
    THEN
        RAISE insufficient_privilege USING MESSAGE = format('Only a role that may read all of it may %s.', action);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.require_every_row IS 'Fails if any node or relationship is hidden from the caller.';

-- Every statement reads state first. Locking it first waits for those that run, and cannot deadlock with them.
CREATE OR REPLACE FUNCTION ontograph.lock_graph(graph_schema name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE coalesce((
        SELECT 'LOCK TABLE ' || string_agg(id::regclass::text, ', ' ORDER BY name DESC)
        FROM ontograph.parts_of_graph(graph_schema) WHERE name IN ('state', 'relationship', 'node')), '');
END $$;
COMMENT ON FUNCTION ontograph.lock_graph IS 'Keeps all other transactions out of a graph.';

CREATE OR REPLACE FUNCTION public.og_create_graph(name text) RETURNS int4
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_name text := lower(name COLLATE "C");
    new_schema name := ontograph.reserve_name(name);
    graph_id int4;
BEGIN
    SELECT g.id INTO graph_id FROM ontograph.graph g WHERE g.name = graph_name;
    IF NOT FOUND THEN
        EXECUTE format('CREATE SCHEMA %I', new_schema);
        INSERT INTO ontograph.graph (name, schema_name) VALUES (graph_name, new_schema) RETURNING id INTO graph_id;
        PERFORM ontograph.define_data(new_schema);
        PERFORM ontograph.define_catalog(new_schema);
        PERFORM ontograph.set_rights(part) FROM ontograph.parts_of_graph(new_schema) part;
        PERFORM ontograph.shield_tables(new_schema);
        PERFORM ontograph.define_routines(new_schema);
    END IF;
    RETURN graph_id;
END $$;
COMMENT ON FUNCTION public.og_create_graph IS
    'Creates a graph that the caller owns, unless it exists, and returns its id. Needs CREATE on the database.';

CREATE OR REPLACE FUNCTION public.og_drop_graph(name text, cascade bool) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET client_min_messages = warning AS $$
DECLARE
    old_schema name := ontograph.schema_of(name);
    old_nodes oid := to_regclass(format('%I.node', old_schema));
    old_namespace oid := to_regnamespace(quote_ident(old_schema));
BEGIN
    PERFORM ontograph.lock_graph(old_schema);
    -- The triggers of og_map_pack are on the user's tables, but are the graph's own.
    EXECUTE format('DROP FUNCTION IF EXISTS %I.mark_write CASCADE', old_schema);
    IF cascade IS NOT TRUE THEN
        PERFORM ontograph.refuse_dependents(ARRAY(SELECT ontograph.parts_of_graph(old_schema)), format('graph %s', name),
            format('Drop them first, or drop them too with og_drop_graph(%L, cascade => true).', name));
    END IF;
    EXECUTE format('DROP SCHEMA IF EXISTS %I CASCADE', old_schema);
    DELETE FROM ontograph.graph WHERE schema_name = old_schema;
    IF to_regproc('ontograph.forget_packed_graph') IS NOT NULL THEN
        PERFORM ontograph.forget_packed_graph(old_nodes), ontograph.forget_projections(old_namespace);
    END IF;
END $$;
COMMENT ON FUNCTION public.og_drop_graph(text, bool) IS
    'Removes a graph with all its data and, if told to cascade, the objects that depend on it. Only its owner may.';

CREATE OR REPLACE FUNCTION public.og_drop_graph(name text) RETURNS void
LANGUAGE sql RETURN public.og_drop_graph(name, cascade => false);
COMMENT ON FUNCTION public.og_drop_graph(text) IS 'Removes a graph with all its data, unless other objects depend on it.';
