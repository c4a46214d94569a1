-- Removes Ontograph from the current database, in one transaction:
--
--     psql -d DATABASE -f uninstall.sql
--
-- It refuses while there are graphs. With -v drop_graphs=on it drops them, and all their data, too.
-- The extensions pljava and vector stay, since others may use them.

\ir sql/install/begin.sql

CALL pg_temp.require(to_regclass('ontograph.graph') IS NOT NULL, 'Ontograph is not installed in this database.');

\if :{?drop_graphs}
\else
    \set drop_graphs off
\endif
SELECT coalesce(string_agg(name, ', ' ORDER BY name), '') AS graphs FROM ontograph.graph \gset
CALL pg_temp.require(:'drop_graphs' OR :'graphs' = '', format(
    'These graphs would be lost: %s. Drop them with og_drop_graph, or run this with -v drop_graphs=on.', :'graphs'));
SELECT count(public.og_drop_graph(name)) AS dropped FROM ontograph.graph \gset

\ir sql/install/remove-engine.sql

DO $$
BEGIN
    -- In one statement and without CASCADE, so that they may need each other but nothing of the user's may need them.
    EXECUTE (
        SELECT 'DROP ROUTINE ' || string_agg(oid::regprocedure::text, ', ') FROM pg_proc
        WHERE pronamespace = 'public'::regnamespace AND proname LIKE 'og\_%'
            AND coalesce(pg_get_function_sqlbody(oid), prosrc) ~ 'ontograph\.|public\.og_');
END
$$;
DROP SCHEMA ontograph CASCADE;

COMMIT;

\echo Ontograph is removed from database :DBNAME.
