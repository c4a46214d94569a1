-- Each vector index gets a table for the vectors that it has yet to link.
CREATE FUNCTION ontograph.migrate_graph_2_backlogs(graph_schema name) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM ontograph.define_backlog(graph_schema, id, entity) FROM index_definition WHERE kind = 'VECTOR';
END $$;
