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
