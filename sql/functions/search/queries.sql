-- Vector indexes and vector search for SQL users.

CREATE OR REPLACE FUNCTION public.og_add_embedding(
    graph text, type_name text, prop text, dims int4, metric text = 'cosine', source_prop text = NULL) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.stored_schema_of(graph);
    similarity text := CASE
        WHEN lower(metric) = 'cosine' THEN 'COSINE'
        WHEN lower(metric) IN ('l2', 'euclidean') THEN 'EUCLIDEAN'
        WHEN lower(metric) IN ('ip', 'inner_product', 'dot') THEN 'INNER_PRODUCT' END;
    wanted jsonb := jsonb_strip_nulls(jsonb_build_object(
        'vector.dimensions', dims, 'vector.similarity_function', similarity, 'vector.source_property', source_prop));
    wanted_entity text;
    existing record;
BEGIN
    IF similarity IS NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = format('Unknown metric %L: use cosine, l2 or ip.', metric);
    ELSIF dims NOT BETWEEN 1 AND 4096 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('An embedding has 1 to 4096 dimensions, not %s.', dims);
    ELSIF (type_name <> '' AND prop <> '') IS NOT TRUE OR source_prop = prop THEN
        RAISE invalid_parameter_value USING MESSAGE = 'An embedding needs a type, and a property other than its source.';
    END IF;

    PERFORM set_config('search_path', ontograph.search_path_of(graph_schema), true);
    wanted_entity := coalesce(
        (SELECT CASE kind WHEN 'relation' THEN 'relationship' ELSE 'node' END FROM type_definition WHERE name = type_name),
        (SELECT min(CASE kind WHEN 'type' THEN 'relationship' WHEN 'label' THEN 'node' END) FROM token WHERE name = type_name),
        (SELECT 'node' WHERE type_name IN (SELECT ontograph.missed_names(graph_schema, 'label'))),
        (SELECT 'relationship' WHERE type_name IN (SELECT ontograph.missed_names(graph_schema, 'type'))),
        'node');
    SELECT * INTO existing FROM index_definition
    WHERE (kind, entity, labels, properties[1]) = ('VECTOR', wanted_entity, ARRAY[type_name], prop) ORDER BY id;
    IF existing.options @> wanted THEN
        RETURN;
    ELSIF existing.options @> (wanted - 'vector.source_property') AND NOT existing.options ? 'vector.source_property' THEN
        PERFORM ontograph.alter_graph(graph, 'drop_index', jsonb_build_object('name', existing.name));
        wanted := existing.options || wanted;
    ELSIF FOUND THEN
        RAISE duplicate_object USING MESSAGE = format(
            'The vector index %L on %s.%s has another width, metric or source: drop it first.', existing.name, type_name, prop);
    END IF;
    PERFORM ontograph.alter_graph(graph, 'create_index', jsonb_build_object(
        'name', coalesce(existing.name, type_name || '_' || prop), 'kind', 'VECTOR', 'entity', wanted_entity,
        'labels', ARRAY[type_name], 'properties', coalesce(existing.properties, ARRAY[prop]), 'options', wanted));
END $$;
COMMENT ON FUNCTION public.og_add_embedding IS
    'Creates the vector index <type_name>_<prop>, as CREATE VECTOR INDEX does. Metrics: cosine, l2, ip.';

CREATE OR REPLACE FUNCTION ontograph.vector_index_on(
    schema_name name, type_name text, prop text, OUT index_id int4, OUT entity text, OUT metric text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    known text;
BEGIN
    EXECUTE format('SELECT id, entity, options ->> ''vector.similarity_function'' FROM %I.index_definition '
        'WHERE kind = ''VECTOR'' AND labels = ARRAY[$1] AND properties[1] = $2 ORDER BY entity, id', schema_name)
    INTO index_id, entity, metric USING type_name, prop;
    IF index_id IS NULL THEN
        EXECUTE format('SELECT string_agg(labels[1] || ''.'' || properties[1], '', '') FROM %I.index_definition '
            'WHERE kind = ''VECTOR'' AND cardinality(labels) = 1', schema_name) INTO known;
        RAISE undefined_object USING MESSAGE = format('There is no vector index on %s.%s. %s', type_name, prop,
            coalesce('There is one on: ' || known || '.', 'og_add_embedding creates one.'));
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.vector_index_on IS 'The vector index on a type''s property. Its absence is an error.';

CREATE OR REPLACE FUNCTION ontograph.parse_vector(query text) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF btrim(query, E' \t\r\n') NOT LIKE '[%]' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'A query vector is written as [x, y, ...].';
    END IF;
    RETURN translate(query, '[]', '{}')::float8[];
END $$;
COMMENT ON FUNCTION ontograph.parse_vector IS 'Reads a vector that is written as [x, y, ...].';

CREATE OR REPLACE FUNCTION ontograph.similarity(distance float8, metric text) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE metric WHEN 'COSINE' THEN 1 - distance WHEN 'EUCLIDEAN' THEN 1 / (1 + distance) ELSE 0 - distance END;
COMMENT ON FUNCTION ontograph.similarity IS 'The score that the SQL functions give a distance. Higher is better.';

CREATE OR REPLACE FUNCTION ontograph.filter_of(filter text) RETURNS jsonb
LANGUAGE sql STABLE STRICT
RETURN CASE WHEN btrim(filter, E' \t\r\n') LIKE '{%' THEN filter::jsonb ELSE to_jsonb(filter) END;
COMMENT ON FUNCTION ontograph.filter_of IS 'Reads a filter: an object of property values, or else a Cypher predicate.';

CREATE OR REPLACE FUNCTION ontograph.accepted_ids(graph text, entity text, label text, filter jsonb) RETURNS int8[]
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ids int8[];
BEGIN
    IF jsonb_typeof(filter) = 'object' THEN
        -- Equality as a unique index tests it, which is Cypher's, and which an index on the property can answer.
        EXECUTE format('SELECT ARRAY(SELECT id FROM %I.%I WHERE %s AND %s %s)', ontograph.stored_schema_of(graph), entity,
            ontograph.has_any_label(entity, ARRAY[label]), ontograph.has_label(entity, label), (
                SELECT string_agg(format('AND ontograph.%1$s(properties -> %2$L) COLLATE "C" = ontograph.%1$s(%3$L)',
                    part, key, ontograph.with_key(value)), ' ')
                FROM jsonb_each(filter), unnest(ARRAY['sort_key', 'tiebreak']) part))
        INTO ids;
        RETURN ids;
    ELSIF to_regproc('public.og_cypher') IS NULL THEN
        RAISE feature_not_supported USING MESSAGE =
            'Without PL/Java a filter is a JSON object of property values, such as {"lang": "ko"}. It is never SQL.';
    END IF;
    RETURN ARRAY(
        SELECT jsonb_array_elements(answer -> 'ids')::int8
        FROM public.og_cypher(graph, 'CALL ontograph.filter($entity, $label, $filter)',
            jsonb_build_object('entity', entity, 'label', label, 'filter', filter)) answer);
END $$;
COMMENT ON FUNCTION ontograph.accepted_ids IS 'The ids of the entities of a type that a filter accepts.';

CREATE OR REPLACE FUNCTION ontograph.entity_json(stored jsonb, graph uuid, schema_name name) RETURNS jsonb
LANGUAGE sql
RETURN stored - '{source,target}'::text[] || CASE WHEN stored ? 'labels'
    THEN jsonb_build_object('$type', 'node', 'element_id', format('4:%s:%s', graph, stored -> 'id'), 'labels',
        ontograph.in_label_order(schema_name, ARRAY(SELECT jsonb_array_elements_text(stored -> 'labels'))))
    ELSE jsonb_build_object('$type', 'relationship', 'element_id', format('5:%s:%s', graph, stored -> 'id'),
        'start', stored -> 'source', 'end', stored -> 'target') END;
COMMENT ON FUNCTION ontograph.entity_json IS
    'A row of node or relationship with the keys that og_cypher gives it, and its properties as they are stored.';

CREATE OR REPLACE FUNCTION public.og_vector_search(
    graph text, type_name text, prop text, query text, k int4 = 10, filter text = NULL)
RETURNS TABLE (id int8, score float8, entity jsonb)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.stored_schema_of(graph);
    index record := ontograph.vector_index_on(graph_schema, type_name, prop);
BEGIN
    RETURN QUERY EXECUTE format($sql$
        SELECT entity_id, ontograph.similarity(distance, $4),
            (SELECT ontograph.entity_json(to_jsonb(hit), uuid, %1$L) FROM %1$I.state, %1$I.%3$I hit WHERE hit.id = entity_id)
        FROM %1$I.%2$I($1, $2, $3) $sql$, graph_schema, format('search_%s_nearest', index.index_id), index.entity)
    USING ontograph.parse_vector(query), k,
        ontograph.accepted_ids(graph, index.entity, type_name, ontograph.filter_of(filter)), index.metric;
END $$;
COMMENT ON FUNCTION public.og_vector_search IS
    'The k nearest entities, best first. The filter is a JSON object of property values or a Cypher predicate, never SQL.';
