-- The log gets an entry for each statement, with ranges of ids. No copy of a graph outlives the upgrade, so it starts empty.
CREATE FUNCTION ontograph.migrate_graph_2_change_log(graph_schema name) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    TRUNCATE change;
    ALTER TABLE change DROP CONSTRAINT change_pkey, DROP ids, ALTER entity DROP NOT NULL, ALTER operation DROP NOT NULL;
    PERFORM ontograph.define_change_log(graph_schema);
    PERFORM ontograph.set_rights(o) FROM ontograph.schema_object o WHERE kind = 'SEQUENCE' AND id = 'change_part'::regclass;
END $$;
