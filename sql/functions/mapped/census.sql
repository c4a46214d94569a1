-- What a mapped graph's data looks like, as far as the caller may see it.

CREATE OR REPLACE FUNCTION ontograph.mapped_properties(graph_schema name)
RETURNS TABLE (id int4, kind text, labels text[], name text, data_type text, required bool, is_key bool, comment text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
BEGIN
    RETURN QUERY
    SELECT t.id, CASE t.entity WHEN 'node' THEN 'entity' ELSE 'relation' END, t.labels, c.name::text COLLATE "default",
        ontograph.data_type_of_kind(c.kind, c.is_array), c.not_null,
        t.key = ARRAY[c.name] OR c.name = ANY (unique_columns) IS TRUE, c.comment
    FROM (SELECT * FROM ontograph.element_tables(graph_schema) WHERE coalesce(damage, refusal) IS NULL AND properties <> '{}') t,
        LATERAL (SELECT array_agg(columns[1]) FROM ontograph.btrees_of(t.relation) WHERE is_unique AND cardinality(columns) = 1)
            indexed (unique_columns),
        ontograph.columns_of(t.relation, t.as_text, t.properties) c;
END $$;
COMMENT ON FUNCTION ontograph.mapped_properties IS 'The properties of each table of a mapped graph. It reads no rows.';

CREATE OR REPLACE FUNCTION ontograph.mapped_counts(graph_schema name, with_properties bool = false)
RETURNS TABLE (id int4, labels text[], source_labels text[], target_labels text[], instances int8, sources int8, occurrences jsonb)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    most_counted CONSTANT float8 := 500000;
    t record;
    share float8;
BEGIN
    FOR t IN SELECT * FROM ontograph.readable_tables(graph_schema) LOOP
        share := CASE WHEN (SELECT relkind IN ('r', 'p', 'm') FROM pg_class WHERE oid = t.relation)
            THEN most_counted / greatest(most_counted, ontograph.estimated_rows(t.relation)) ELSE 1 END;
        EXECUTE format('SELECT count(*) / $1, %s / $1, (SELECT jsonb_object_agg(name, round(seen / $1)) FROM unnest($2, ARRAY[%s]::int8[]) p (name, seen)) '
                'FROM %s e %s WHERE ROW(%s) IS NOT NULL %s',
            CASE WHEN t.source IS NULL OR t.source_columns = t.key THEN 'count(*)'
                ELSE format('count(DISTINCT (%s))', ontograph.column_list(t.source_columns)) END,
            (SELECT string_agg(format('count(e.%I)', name), ', ') FROM unnest(t.properties) name WHERE with_properties),
            t.relation_name, CASE WHEN share < 1 THEN format('TABLESAMPLE SYSTEM (%s) REPEATABLE (0)', 100 * share) END,
            ontograph.column_list(t.key),
            CASE WHEN t.source IS NOT NULL THEN format('AND EXISTS (SELECT FROM %s s WHERE %s) AND EXISTS (SELECT FROM %s t WHERE %s)',
                t.source_name, t.source_join, t.target_name, t.target_join) END)
        INTO instances, sources, occurrences USING share, CASE WHEN with_properties THEN t.properties END;
        SELECT t.id, t.labels, t.source_labels, t.target_labels INTO id, labels, source_labels, target_labels;
        RETURN NEXT;
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.mapped_counts IS
    'The rows of each table, the nodes that they start from, and perhaps how many have each property. A large table is sampled.';

CREATE OR REPLACE FUNCTION ontograph.described_tables(graph_schema name)
RETURNS TABLE (kind text, name text, instances int8, description jsonb)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH counted AS MATERIALIZED (
        SELECT *, CASE WHEN source_labels IS NULL THEN 'entity' ELSE 'relation' END AS kind
        FROM ontograph.mapped_counts(graph_schema), unnest(labels) label
    ), property AS (
        SELECT kind, label, jsonb_agg(jsonb_strip_nulls(jsonb_build_object('name', name, 'type', data_type,
            'required', required, 'key', is_key, 'description', comment)) ORDER BY is_key DESC, required DESC, name COLLATE "C") AS properties
        FROM (
            SELECT kind, label, name, min(data_type) AS data_type, min(comment) AS comment,
                count(*) FILTER (WHERE required) = min(tables) AS required, bool_and(is_key) AND min(tables) = 1 AS is_key
            FROM ontograph.mapped_properties(graph_schema) CROSS JOIN unnest(labels) label
                JOIN (SELECT kind, label, count(*) AS tables FROM counted GROUP BY 1, 2) shared USING (kind, label)
            GROUP BY 1, 2, 3) merged
        GROUP BY 1, 2
    ), role AS (
        SELECT label, jsonb_agg(jsonb_build_object('name', place, 'player_type', player, 'position', place, 'min', 0, 'max', NULL)
            ORDER BY place, player COLLATE "C") AS roles
        FROM (SELECT DISTINCT label, place, player
            FROM counted, LATERAL (VALUES ('source', source_labels), ('target', target_labels)) ends (place, players), unnest(players) player) played
        GROUP BY label
    ), described AS (
        SELECT kind, label, sum(instances)::int8 AS instances, string_agg(DISTINCT ontograph.comment_on(t.relation, t.key,
            t.source_columns, t.target_columns), ' ') FILTER (WHERE label = t.labels[1]) AS comment
        FROM counted JOIN ontograph.element_tables(graph_schema) t USING (id) GROUP BY 1, 2)
    SELECT described.kind, described.label, instances,
        jsonb_build_object('name', described.label, 'abstract', false, 'extends', '[]'::jsonb, 'instances', instances,
            'properties', coalesce(properties, '[]'))
        || jsonb_strip_nulls(jsonb_build_object('description', comment))
        || CASE described.kind WHEN 'relation' THEN jsonb_build_object('roles', roles) ELSE '{}' END
    FROM described LEFT JOIN property USING (kind, label) LEFT JOIN role ON role.label = described.label;
END $$;
COMMENT ON FUNCTION ontograph.described_tables IS 'As described_types, for a mapped graph, and with the comments on its tables.';

CREATE OR REPLACE FUNCTION ontograph.comment_on(relation oid, key name[], source_columns name[], target_columns name[])
RETURNS text LANGUAGE sql STABLE
RETURN CASE WHEN key IN (source_columns, target_columns)
    THEN (SELECT min(col_description(relation, attnum)) FROM pg_attribute
        WHERE attrelid = relation AND attname = ANY (source_columns || target_columns) AND attname <> ALL (key))
    ELSE obj_description(relation, 'pg_class') END;
COMMENT ON FUNCTION ontograph.comment_on IS 'The comment on a mapped table or, where a foreign key is the relationship, on its column.';
