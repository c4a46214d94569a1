-- Vector indexes of a mapped graph. One is only a name for a pgvector column: searches use whatever index that has.

CREATE OR REPLACE FUNCTION ontograph.mapped_vector_options(graph_schema name, entity text, label text, property text, options jsonb)
RETURNS jsonb LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    found record;
BEGIN
    SELECT count(*) AS tables, min(t.relation_name) AS relation_name, bool_and(c.kind IS NOT DISTINCT FROM 'VECTOR') AS is_vector,
        max(nullif(a.atttypmod, -1)) AS width, min((
            SELECT CASE substring(opcname FROM '_(\w+)_ops$')
                WHEN 'cosine' THEN 'COSINE' WHEN 'l2' THEN 'EUCLIDEAN' WHEN 'ip' THEN 'INNER_PRODUCT' END
            FROM pg_index JOIN pg_opclass o ON o.oid = indclass[0]
            WHERE indrelid = t.relation AND indkey[0] = c.number ORDER BY 1 LIMIT 1)) AS metric
    INTO found
    FROM ontograph.readable_tables(graph_schema) t
        LEFT JOIN ontograph.columns_of(t.relation, t.as_text) c ON c.name = property AND c.name = ANY (t.properties)
        LEFT JOIN pg_attribute a ON (attrelid, attnum) = (t.relation, c.number)
    WHERE t.entity = mapped_vector_options.entity AND label = ANY (t.labels);
    IF found.tables = 0 OR NOT found.is_vector THEN
        RAISE feature_not_supported USING MESSAGE = format(
            'A vector index of a mapped graph needs a column of type vector or halfvec, and %s has none named %L.',
            coalesce(found.relation_name, label), property);
    ELSIF options ? 'vector.source_property' THEN
        RAISE feature_not_supported USING MESSAGE = 'Cypher only reads a mapped graph, so it cannot keep its embeddings current.';
    ELSIF (options -> 'vector.dimensions')::int4 <> found.width THEN
        RAISE invalid_parameter_value USING MESSAGE = format('The column %I of %s has %s dimensions, not %s.',
            property, found.relation_name, found.width, options -> 'vector.dimensions');
    END IF;
    RETURN jsonb_strip_nulls(jsonb_build_object(
        'vector.dimensions', found.width, 'vector.similarity_function', coalesce(found.metric, 'COSINE'))) || options;
END $$;
COMMENT ON FUNCTION ontograph.mapped_vector_options IS 'Checks a new vector index, and takes what it leaves open from its column.';

CREATE OR REPLACE FUNCTION ontograph.change_mapped_schema(schema_name name, action text, definition jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    dropped text;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    IF action = 'create_index' AND definition ->> 'kind' = 'VECTOR' THEN
        RETURN ontograph.change_create_index(schema_name, jsonb_set(definition, '{options}', ontograph.mapped_vector_options(
            schema_name, definition ->> 'entity', definition #>> '{labels,0}', definition #>> '{properties,0}',
            coalesce(definition -> 'options', '{}'))));
    ELSIF action = 'drop_index' THEN
        DELETE FROM index_definition WHERE name = definition ->> 'name' AND kind = 'VECTOR' RETURNING name INTO dropped;
        IF FOUND OR NOT EXISTS (
            SELECT FROM ontograph.element_tables(schema_name) t, ontograph.btrees_of(t.relation) i WHERE i.name = definition ->> 'name')
        THEN
            RETURN coalesce(to_jsonb(dropped), CASE WHEN NOT FOUND THEN ontograph.change_drop_index(schema_name, definition) END);
        END IF;
    END IF;
    RAISE feature_not_supported USING MESSAGE = format(
        'The indexes, constraints and types of a mapped graph are those of its tables, so change them in SQL%s.',
        (SELECT ': on ' || string_agg(DISTINCT relation_name, ', ') FROM ontograph.element_tables(schema_name)
         WHERE coalesce(definition ->> 'label', definition #>> '{labels,0}') = ANY (labels)));
END $$;
COMMENT ON FUNCTION ontograph.change_mapped_schema IS 'Does the work of change_schema for a mapped graph, which has only vector indexes.';

-- Whenever an approximate index comes up short, as under a policy or a filter, the engine asks again for an exact scan.
CREATE OR REPLACE FUNCTION ontograph.run_nearest(statement text, k int4) RETURNS SETOF bytea
LANGUAGE plpgsql STABLE AS $$
DECLARE
    effort pg_catalog.text := pg_catalog.current_setting('hnsw.ef_search', true);
BEGIN
    PERFORM pg_catalog.set_config('hnsw.ef_search', least(greatest(nullif(effort, '')::pg_catalog.int4,
        50 OPERATOR(pg_catalog.+) (2::pg_catalog.int8 OPERATOR(pg_catalog.*) k)), 1000)::pg_catalog.text, true);
    RETURN QUERY EXECUTE statement;
    PERFORM pg_catalog.set_config('hnsw.ef_search', coalesce(nullif(effort, ''), '40'), true);
END $$;
COMMENT ON FUNCTION ontograph.run_nearest IS 'As run_planned, for a search in which HNSW must find k neighbours.';
