-- A trigger guards the registry, since pg_dump refuses a table with row-level security.
DROP POLICY listed ON ontograph.graph;
DROP POLICY registered ON ontograph.graph;
DROP POLICY forgotten ON ontograph.graph;
ALTER TABLE ontograph.graph DISABLE ROW LEVEL SECURITY;

\if :has_pljava
\else
    DROP TABLE IF EXISTS ontograph.secret;
\endif

DROP FUNCTION IF EXISTS ontograph.refresh_graph(text);
DROP FUNCTION IF EXISTS ontograph.write_server_file, ontograph.define_source_record, ontograph.define_search_triggers,
    ontograph.define_wanted_vectors, ontograph.define_vector_table, ontograph.define_vector_routines,
    ontograph.define_staleness;

-- The install set this for the PL/Java host, whose backends now wake by themselves.
SELECT format('ALTER DATABASE %I RESET client_connection_check_interval', datname)
FROM pg_database JOIN pg_db_role_setting ON (setdatabase, setrole) = (oid, 0)
WHERE datname = current_database() AND to_regproc('ontograph.answer_sql') IS NOT NULL
    AND 'client_connection_check_interval=250ms' = ANY (setconfig) \gexec

-- A role's id outlasts a rename, and its name a dump. The id counts only in the very table that it was noted in.
ALTER TABLE ontograph.role_limit ADD role_id oid, ADD noted_in oid;
