-- Labels get their order of first use. The old table tells which statement brought a label, unless it was restored from a
-- dump; the labels of one statement follow the nodes that have them.
CREATE FUNCTION ontograph.migrate_graph_2_tokens(graph_schema name) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    labels text[] := ARRAY(
        SELECT name
        FROM (SELECT name, ctid AS written, min(ctid) OVER (PARTITION BY xmin::text, cmin::text) AS statement
            FROM token WHERE kind = 'label') listed
        LEFT JOIN ontograph.names_in_use(graph_schema, 'label') WITH ORDINALITY AS used (name, place) USING (name)
        ORDER BY statement, place, written);
    types text[] := ARRAY(SELECT name FROM token WHERE kind = 'type');
    keys text[] := ARRAY(SELECT name FROM token WHERE kind = 'key');
BEGIN
    TRUNCATE token;
    PERFORM ontograph.define_token_order(graph_schema);
    PERFORM ontograph.set_rights(o) FROM ontograph.schema_object o WHERE kind = 'SEQUENCE' AND id = 'token_place'::regclass;
    PERFORM ontograph.add_tokens(graph_schema, 'label', labels), ontograph.add_tokens(graph_schema, 'type', types),
        ontograph.add_tokens(graph_schema, 'key', keys);
    PERFORM ontograph.add_declared_labels(graph_schema);
END $$;

DROP FUNCTION IF EXISTS ontograph.entity_json(jsonb, uuid);
