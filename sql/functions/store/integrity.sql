-- Verifying a graph. Every function ontograph.integrity_of_*(schema_name) takes part, with these four columns.

CREATE OR REPLACE FUNCTION ontograph.integrity_of_data(schema_name name)
RETURNS TABLE (problem text, entity text, id int8, detail text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_column
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    RETURN QUERY
    WITH entities AS NOT MATERIALIZED (
        SELECT 'node' COLLATE "C" AS entity, id, 'label' AS name_kind, labels AS names, properties,
            (SELECT last_value + is_called::int4 FROM node_id) AS next_id FROM node
        UNION ALL SELECT 'relationship', id, 'type', ARRAY[type], properties,
            (SELECT last_value + is_called::int4 FROM relationship_id) FROM relationship),
    entries AS NOT MATERIALIZED (
        SELECT entity, id, key COLLATE "C", value FROM entities, jsonb_each(properties)
        WHERE jsonb_typeof(properties) = 'object')
    SELECT 'dangling relationship', 'relationship', r.id, format('Node(%s) does not exist', end_id)
    FROM relationship r, LATERAL (SELECT source UNION SELECT target) ends (end_id)
    WHERE NOT EXISTS (SELECT FROM node WHERE node.id = end_id)
    UNION ALL
    SELECT 'unreserved id', entity COLLATE "default", id, format('The sequence %s_id has not given out this id', entity)
    FROM entities WHERE id < 0 OR id >= next_id
    UNION ALL
    SELECT 'malformed labels', 'node', id, labels::text COLLATE "default" FROM node
    WHERE array_position(labels, NULL) IS NOT NULL OR '' = ANY (labels)
        OR cardinality(labels) > 1 AND labels <> ontograph.relabel(labels, '{}', '{}')
    UNION ALL
    SELECT 'malformed properties', entity, id, 'The properties are no JSON object' FROM entities
    WHERE jsonb_typeof(properties) <> 'object'
    UNION ALL
    SELECT 'malformed properties', entity, id, format('Cypher cannot store the value of `%s`', key) COLLATE "default"
    FROM entries WHERE jsonb_typeof(value) NOT IN ('string', 'number', 'boolean')
        AND coalesce(ontograph.cypher_type(value) ~ 'MAP|ANY|LIST<(LIST|NULL)', true)
    UNION ALL
    SELECT 'malformed properties', entity, id, format('The value of `%s` lacks its key', key) COLLATE "default"
    FROM entries WHERE ontograph.may_lack_keys(jsonb_build_object('value', value))
        AND ontograph.cypher_type(value) !~ 'MAP|ANY'
    UNION ALL
    SELECT 'float list', entity, id, format(CASE WHEN list.value IS NULL THEN 'The list of `%s` is missing'
        ELSE 'The list of `%s` does not belong to the property' END, key) COLLATE "default"
    FROM (SELECT * FROM entries WHERE value ->> '$type' = 'floats') reference FULL JOIN float_list list USING (entity, id, key)
    WHERE (reference.value ->> 'size')::int4 IS DISTINCT FROM cardinality(list.value)
        OR (reference.value ->> 'first')::float8 <> list.value[1]
    UNION ALL
    SELECT 'missing token', NULL, NULL, format('The %s `%s` is in use but not listed', kind, name) COLLATE "default"
    FROM (SELECT name_kind COLLATE "C", unnest(names) FROM entities UNION SELECT 'key', key FROM entries
        EXCEPT SELECT kind, name FROM token) missing (kind, name)
    WHERE name IS NOT NULL;
END $$;
COMMENT ON FUNCTION ontograph.integrity_of_data IS 'Problems of a graph''s rows, float lists and tokens.';

CREATE OR REPLACE FUNCTION ontograph.integrity_of_schema(schema_name name)
RETURNS TABLE (problem text, entity text, id int8, detail text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_column
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    RETURN QUERY
    SELECT 'broken rule', ruled.entity COLLATE "default", violator, message COLLATE "default"
    FROM (SELECT entity, array_agg(label) AS labels FROM rule GROUP BY entity) ruled,
        ontograph.all_violations(schema_name, ruled.entity, labels)
    UNION ALL
    SELECT 'missing index', entity, NULL, format('Index `%s` has no valid index in PostgreSQL', name) COLLATE "default"
    FROM index_definition d WHERE kind IN ('RANGE', 'TEXT', 'POINT') AND NOT EXISTS (
        SELECT FROM pg_index WHERE indexrelid = to_regclass(ontograph.index_name(d.id, d.name)) AND indisvalid)
    UNION ALL
    SELECT fault || ' trigger', table_name, NULL, format('Trigger %s %s. Call og_repair_graph.', trigger_name, CASE fault
        WHEN 'weakened' THEN 'is no longer enabled ALWAYS' WHEN 'interrupted' THEN 'may have missed writes'
        ELSE 'is ' || fault END)
    FROM (
        SELECT * FROM ontograph.follower_faults(schema_name,
            ontograph.followers('node', 'follow', '{insert,update,delete,truncate}')
            || ontograph.followers('relationship', 'follow', '{insert,update,delete,truncate}')
            || ontograph.followers('float_list', 'follow_lists', '{update,delete,truncate}')
            || ARRAY(SELECT unnest(ontograph.search_followers(d.id, kind, entity)) FROM index_definition d
                WHERE kind IN ('VECTOR', 'FULLTEXT')))
        UNION
        SELECT relname::text COLLATE "default", tgname::text COLLATE "default",
            CASE tgenabled WHEN 'D' THEN 'disabled' ELSE 'weakened' END
        FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
        WHERE relnamespace = to_regnamespace(quote_ident(schema_name))
            AND (tgenabled = 'D' OR tgenabled <> 'A' AND tgfoid = 'ontograph.announce_write'::regproc)
            AND tgfoid IN (SELECT id FROM ontograph.parts_of_graph(schema_name) WHERE kind = 'ROUTINE'
                UNION ALL SELECT oid FROM pg_proc WHERE pronamespace = 'ontograph'::regnamespace)) faults;
END $$;
COMMENT ON FUNCTION ontograph.integrity_of_schema IS 'Broken rules of a graph, missing indexes, and faults of its triggers.';

CREATE OR REPLACE FUNCTION public.og_check_integrity(graph text)
RETURNS TABLE (problem text, entity text, id int8, detail text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    graph_schema name := ontograph.stored_schema_of(graph);
    part name;
BEGIN
    PERFORM ontograph.require_owner(graph_schema, graph, 'check all of it');
    FOR part IN SELECT proname FROM pg_proc
        WHERE pronamespace = to_regnamespace('ontograph') AND proname LIKE 'integrity\_of\_%' ORDER BY proname
    LOOP
        RETURN QUERY EXECUTE format('SELECT * FROM ontograph.%I($1)', part) USING graph_schema;
    END LOOP;
END $$;
COMMENT ON FUNCTION public.og_check_integrity IS
    'Verifies a graph with its derived data. Returns a row for each problem, and none for a sound graph.';
