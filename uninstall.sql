-- Removes Ontograph from the current database, in one transaction:
--
--     psql -d DATABASE -f uninstall.sql
--
-- It refuses while there are graphs. With -v drop_graphs=on it drops them, and all their data, too.
-- It refuses while other objects depend on Ontograph's, and lists them. With -v cascade=on it drops those too.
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

\if :{?cascade}
\else
    \set cascade off
\endif
\ir sql/functions/parts.sql
\set against_readers on
\ir sql/install/lock-graphs.sql

DROP EVENT TRIGGER IF EXISTS ontograph_row_security;
\if :cascade
\else
    SELECT ontograph.refuse_dependents(ARRAY(
            SELECT ontograph.parts_of_product() UNION ALL SELECT ontograph.parts_of_graph(schema_name) FROM ontograph.graph),
        'Ontograph', 'Drop them first, or drop them too with -v cascade=on.') AS checked \gset
\endif
SELECT format('DROP SCHEMA IF EXISTS %I CASCADE', schema_name) FROM ontograph.graph \gexec

\ir sql/install/remove-engine.sql
SELECT format('DROP ROUTINE %s CASCADE', string_agg(id::regprocedure::text, ', '))
FROM ontograph.parts_of_product() WHERE schema_name = 'public' \gexec
DROP SCHEMA ontograph CASCADE;

SET LOCAL client_min_messages = error;
COMMIT;

\echo Ontograph is removed from database :DBNAME.
