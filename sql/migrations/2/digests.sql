-- A long list of floats has one digest in both its stored forms, and vectors and UUIDs have sort keys of their own. So the
-- indexes that hold such a digest or key are built again.
CREATE FUNCTION ontograph.migrate_graph_2_digests(graph_schema name) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    defined record;
    is_outdated bool;
BEGIN
    FOR defined IN SELECT * FROM index_definition WHERE kind IN ('RANGE', 'TEXT', 'POINT') LOOP
        EXECUTE format('SELECT EXISTS (SELECT FROM %I, unnest($1) key '
            'WHERE %s AND ($2 AND ontograph.float_list_digest(properties -> key) IS NOT NULL '
            'OR properties -> key @? ''lax $."$type" ? (@ == "uuid" || @ == "vector")''))',
            defined.entity, ontograph.has_label(defined.entity, defined.labels[1]))
        INTO is_outdated USING defined.properties, defined.constraint_id IS NOT NULL;
        IF is_outdated THEN
            EXECUTE format('REINDEX INDEX %I', ontograph.index_name(defined.id, defined.name));
        END IF;
    END LOOP;
EXCEPTION WHEN unique_violation THEN
    RAISE unique_violation USING MESSAGE = format('Nothing was changed, since constraint `%s` in schema %I has let the same '
        'list of floats in twice. Remove one of them, or drop the constraint.', defined.name, graph_schema);
END $$;
