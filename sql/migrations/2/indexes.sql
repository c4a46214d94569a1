-- The packed graph serves traversals, so the indexes of relationships no longer need to cover them.
CREATE FUNCTION ontograph.migrate_graph_2_indexes(graph_schema name) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DROP INDEX IF EXISTS relationship_source, relationship_target, relationship_type;
    PERFORM ontograph.index_relationships(graph_schema);
END $$;
