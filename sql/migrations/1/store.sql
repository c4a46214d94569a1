-- The registry of graphs. Everything else about a graph lives in its own schema: see docs/storage.md.
CREATE TABLE ontograph.graph (
    id int4 GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text COLLATE "C" NOT NULL UNIQUE,
    schema_name name NOT NULL UNIQUE
);
COMMENT ON TABLE ontograph.graph IS 'The graphs of this database, and the schema that holds each.';

-- Whoever owns a schema may register it, and a row whose schema is gone may be removed.
ALTER TABLE ontograph.graph ENABLE ROW LEVEL SECURITY;
CREATE POLICY listed ON ontograph.graph FOR SELECT USING (true);
CREATE POLICY registered ON ontograph.graph FOR INSERT WITH CHECK (EXISTS (
    SELECT FROM pg_catalog.pg_namespace WHERE nspname = schema_name AND pg_catalog.pg_has_role(nspowner, 'USAGE')));
CREATE POLICY forgotten ON ontograph.graph FOR DELETE USING (NOT EXISTS (
    SELECT FROM pg_catalog.pg_namespace WHERE nspname = schema_name));
GRANT SELECT, INSERT, DELETE ON ontograph.graph TO PUBLIC;

CREATE SEQUENCE ontograph.schema_version;
COMMENT ON SEQUENCE ontograph.schema_version IS
    'Numbers the states of every graph''s schema, so that a change that was rolled back never shares its number.';
GRANT USAGE ON SEQUENCE ontograph.schema_version TO PUBLIC;
