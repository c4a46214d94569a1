-- Gives the graphs that exist this version's functions and triggers.

DO $$
DECLARE
    graph record;
BEGIN
    FOR graph IN
        SELECT name, schema_name, pg_get_userbyid(nspowner) AS owner
        FROM ontograph.graph JOIN pg_namespace n ON nspname = schema_name
        WHERE EXISTS (SELECT FROM pg_class WHERE relnamespace = n.oid AND relname = 'state') ORDER BY id
    LOOP
        DECLARE
            installer text := current_setting('role');
        BEGIN
            PERFORM set_config('role', graph.owner, true);
            PERFORM ontograph.refresh_graph(graph.name);
            PERFORM set_config('role', installer, true);
        EXCEPTION WHEN insufficient_privilege THEN
            RAISE WARNING 'Graph % keeps its old functions: %.', graph.name, SQLERRM USING HINT =
                format('Have role %I run: SELECT ontograph.refresh_graph(%L)', graph.owner, graph.name);
        END;
    END LOOP;
END $$;
