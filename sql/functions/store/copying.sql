-- Copying a stored graph, with its ids, indexes, constraints and ontology.

CREATE OR REPLACE FUNCTION ontograph.copy_data(source_schema name, target_schema name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    entity text;
BEGIN
    EXECUTE format('INSERT INTO %2$I.token (kind, name) '
        'SELECT kind, name FROM %1$I.token GROUP BY kind, name ORDER BY min(place)', source_schema, target_schema);
    -- One statement, so that it is of one moment while others write.
    EXECUTE format($sql$
        WITH lists AS (INSERT INTO %2$I.float_list TABLE %1$I.float_list),
            nodes AS (INSERT INTO %2$I.node SELECT id, labels, properties FROM %1$I.node)
        INSERT INTO %2$I.relationship SELECT id, source, target, type, properties FROM %1$I.relationship $sql$,
        source_schema, target_schema);
    FOREACH entity IN ARRAY ARRAY['node', 'relationship'] LOOP
        EXECUTE format('SELECT setval(%L, max(id)) FROM %I.%I WHERE id >= 0',
            format('%I.%I', target_schema, entity || '_id'), target_schema, entity);
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.copy_data IS 'Fills a new graph with the nodes and relationships of another.';

-- What SQL cannot derive is taken over where the entity is as it was copied: split texts, and the sources of embeddings.
CREATE OR REPLACE FUNCTION ontograph.copy_search_state(source_schema name, target_schema name, index_id int4) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    defined record;
    columns text;
BEGIN
    EXECUTE format('SELECT * FROM %I.index_definition WHERE id = $1', target_schema) INTO STRICT defined USING index_id;
    columns := CASE WHEN defined.kind = 'FULLTEXT' THEN 'lexemes, tokens, lengths'
        WHEN defined.options ? 'vector.source_property' THEN 'source' END;
    IF columns IS NULL OR NOT ontograph.search_is_current(source_schema, index_id, defined.kind, defined.entity) THEN
        RETURN;
    END IF;
    EXECUTE format($sql$
        UPDATE %2$I.%3$I copied SET (%5$s) = (SELECT %5$s FROM %1$I.%3$I WHERE id = copied.id)
        WHERE id IN (SELECT id FROM %1$I.%3$I JOIN %1$I.%4$I original USING (id) JOIN %2$I.%4$I twin USING (id)
            WHERE original.properties = twin.properties) $sql$,
        source_schema, target_schema, 'search_' || index_id || CASE defined.kind WHEN 'VECTOR' THEN '_source' ELSE '' END,
        defined.entity, columns);
END $$;
COMMENT ON FUNCTION ontograph.copy_search_state IS 'Completes the copy of a search index from its original.';

CREATE OR REPLACE FUNCTION ontograph.copy_definitions(source_schema name, schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    index_id int4;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    DELETE FROM index_definition;
    EXECUTE format($sql$
        WITH constraints AS (INSERT INTO constraint_definition TABLE %1$I.constraint_definition RETURNING id),
            indexes AS (INSERT INTO index_definition TABLE %1$I.index_definition RETURNING id),
            types AS (INSERT INTO type_definition TABLE %1$I.type_definition RETURNING id),
            properties AS (INSERT INTO property_definition TABLE %1$I.property_definition RETURNING id),
            roles AS (INSERT INTO role_definition TABLE %1$I.role_definition)
        SELECT setval('definition_id', max(id))
        FROM (TABLE constraints UNION ALL TABLE indexes UNION ALL TABLE types UNION ALL TABLE properties) taken $sql$,
        source_schema);
    FOR index_id IN SELECT id FROM index_definition ORDER BY id LOOP
        PERFORM ontograph.build_defined_index(schema_name, index_id);
        PERFORM ontograph.copy_search_state(source_schema, schema_name, index_id);
    END LOOP;
    PERFORM ontograph.enforce_ontology(schema_name, 'the rules of the copy');
END $$;
COMMENT ON FUNCTION ontograph.copy_definitions IS 'Gives a new graph the indexes, constraints and ontology of another.';

CREATE OR REPLACE FUNCTION public.og_copy_graph(graph text, new_name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    source_schema name := ontograph.schema_of(graph);
    target_schema name := ontograph.reserve_free_name(new_name);
    is_mapped bool := ontograph.is_mapped(source_schema);
BEGIN
    PERFORM ontograph.require_every_row(source_schema, format('copy graph %L', graph)) WHERE NOT is_mapped;
    PERFORM public.og_create_graph(new_name);
    IF is_mapped THEN
        PERFORM ontograph.copy_mapped_data(source_schema, target_schema);
        PERFORM ontograph.copy_mapped_definitions(source_schema, new_name);
    ELSE
        PERFORM ontograph.copy_data(source_schema, target_schema);
        PERFORM ontograph.copy_definitions(source_schema, target_schema);
    END IF;
END $$;
COMMENT ON FUNCTION public.og_copy_graph IS
    'Creates a graph of the caller''s with the data, ids, indexes, constraints and ontology of another, but not its rights.';
