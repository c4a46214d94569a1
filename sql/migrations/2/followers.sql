-- Whatever format 1 derived is derived anew, since its triggers did not vouch for it. That would make the engine split
-- every text again, so a full-text index is kept if its triggers were never touched and it has the right entries.
-- The name sorts last: this needs the tables in their final form.
CREATE FUNCTION ontograph.migrate_graph_with_followers(graph_schema name) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    wrong text[];
BEGIN
    IF EXISTS (SELECT FROM index_definition WHERE kind = 'FULLTEXT') THEN
        PERFORM ontograph.shield_tables(graph_schema);
        wrong := ARRAY(SELECT DISTINCT detail FROM ontograph.integrity_of_search(graph_schema));
        PERFORM ontograph.define_search_routines(graph_schema, defined.id) FROM index_definition defined
        WHERE kind = 'FULLTEXT' AND name <> ALL (wrong) AND (
            SELECT count(*) = 4 FROM pg_trigger t
            WHERE tgrelid = defined.entity::regclass AND tgname ~ format('^search_%s_', defined.id) AND tgenabled = 'O'
                AND t.xmin = (SELECT d.xmin FROM pg_depend d WHERE (classid, objid) = (t.tableoid, t.oid) LIMIT 1));
    END IF;
END $$;
