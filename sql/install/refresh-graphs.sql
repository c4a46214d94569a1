-- Gives the graphs that exist this version's format, functions and triggers.

DO $$
DECLARE
    installer text := current_setting('role');
    migrations regproc[] := ARRAY(
        SELECT oid FROM pg_proc
        WHERE pronamespace = 'ontograph'::regnamespace AND proname LIKE 'migrate\_graph\_%' ORDER BY proname);
    migration regproc;
    graph record;
BEGIN
    FOREACH migration IN ARRAY migrations LOOP
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO PUBLIC', migration);
    END LOOP;
    FOR graph IN
        SELECT name, schema_name, pg_get_userbyid(nspowner) AS owner
        FROM ontograph.graph JOIN pg_namespace n ON nspname = schema_name
        WHERE EXISTS (SELECT FROM pg_class WHERE relnamespace = n.oid AND relname = 'state') ORDER BY id
    LOOP
        BEGIN
            PERFORM set_config('role', graph.owner, true);
            PERFORM ontograph.refresh_graph(graph.name, migrations);
            PERFORM set_config('role', installer, true);
        EXCEPTION WHEN insufficient_privilege THEN
            IF cardinality(migrations) > 0 THEN
                RAISE;
            END IF;
            RAISE WARNING 'Graph % keeps its old functions: %.', graph.name, SQLERRM USING HINT =
                format('Have role %I run: SELECT ontograph.refresh_graph(%L)', graph.owner, graph.name);
        END;
    END LOOP;
    FOREACH migration IN ARRAY migrations LOOP
        EXECUTE format('DROP FUNCTION %s', migration);
    END LOOP;
END $$;
