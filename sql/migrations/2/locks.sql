-- The unique index arbitrates between merges, and a violation tells whether it may wait for the commit.

DROP FUNCTION IF EXISTS ontograph.lock_keys(int4, int4[]);

CREATE FUNCTION ontograph.migrate_graph_violations(schema_name name) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    DROP FUNCTION violations(text, int8[]);
END $$;
