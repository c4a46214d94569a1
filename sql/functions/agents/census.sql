-- What a graph's data looks like, as far as the caller may see it.

CREATE OR REPLACE FUNCTION ontograph.scalar_type(value jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE jsonb_typeof(value)
    WHEN 'number' THEN CASE scale(value::numeric) WHEN 0 THEN 'long' ELSE 'float' END
    WHEN 'boolean' THEN 'bool'
    WHEN 'object' THEN coalesce(replace(replace(ontograph.tag_of(value), 'floats', 'float[]'), 'nan', 'float'), 'map')
    WHEN 'array' THEN 'list'
    ELSE 'string'
END;
COMMENT ON FUNCTION ontograph.scalar_type IS 'What census_type gives without looking into a JSON array.';

CREATE OR REPLACE FUNCTION ontograph.census_type(value jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE jsonb_typeof(value)
    WHEN 'null' THEN NULL
    WHEN 'array' THEN ontograph.scalar_type(value -> 0) || '[]'
    ELSE ontograph.scalar_type(value)
END;
COMMENT ON FUNCTION ontograph.census_type IS
    'The type of a stored property value, such as long, date, map or string[]; null for JSON''s null, which is no value.';

-- Listing every row's keys is slow, and most rows have the same ones. So the keys of a sample are subtracted, and only
-- the rows that keep some are looked into.
CREATE OR REPLACE FUNCTION ontograph.observed_properties(
    schema_name name, relationship_percent float4 = 100, among_nodes int8[] = NULL)
RETURNS TABLE (kind text, type_name text, name text, data_type text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    ends_are_visible text := CASE WHEN row_security_active(to_regclass(format('%I.node', schema_name)))
        THEN format('source IN (SELECT id FROM %1$I.node) AND target IN (SELECT id FROM %1$I.node)', schema_name)
        ELSE 'true' END;
BEGIN
    IF ontograph.is_mapped(schema_name) THEN
        RETURN QUERY SELECT p.kind, label, p.name, p.data_type FROM ontograph.mapped_properties(schema_name) p, unnest(labels) label;
        RETURN;
    END IF;
    RETURN QUERY EXECUTE format($sql$
        WITH nodes AS NOT MATERIALIZED (
            SELECT * FROM %1$I.node WHERE $2 IS NULL OR id = ANY ($2)
        ), sample AS (
            (SELECT 'entity' AS kind, labels AS owners, id, properties FROM nodes ORDER BY id LIMIT 1000)
            UNION ALL
            SELECT 'relation', ARRAY[type], id, properties
            FROM (SELECT name FROM %1$I.token WHERE kind = 'type' UNION SELECT ontograph.missed_names(%1$L, 'type')) types,
            LATERAL (
                SELECT * FROM %1$I.relationship r
                WHERE type COLLATE "POSIX" BETWEEN types.name AND types.name ORDER BY type COLLATE "POSIX" LIMIT 100) few
        ), sampled AS (
            SELECT kind, owners, key, min(id) AS id FROM sample, jsonb_object_keys(properties) key
            WHERE properties -> key <> 'null' GROUP BY 1, 2, 3
        ), known AS MATERIALIZED (
            SELECT kind, owners, owners[1] AS type, array_agg(key) AS keys FROM sampled GROUP BY 1, 2
        ), example AS (
            TABLE sampled
            UNION ALL
            SELECT 'entity', labels, key, min(id) FROM (
                SELECT id, labels, properties - coalesce(keys, '{}') AS rest
                FROM nodes LEFT JOIN known ON kind = 'entity' AND owners = labels
                WHERE properties - coalesce(keys, '{}') <> '{}') unusual, jsonb_object_keys(rest) key
            WHERE rest -> key <> 'null' GROUP BY 2, 3
            UNION ALL
            SELECT 'relation', ARRAY[type], key, min(id) FROM (
                SELECT id, r.type, properties - coalesce(keys, '{}') AS rest
                FROM %1$I.relationship r TABLESAMPLE SYSTEM ($1) REPEATABLE (0)
                LEFT JOIN known ON kind = 'relation' AND known.type = r.type
                WHERE properties <> '{}' AND properties - coalesce(keys, '{}') <> '{}' AND %2$s OFFSET 0) unusual,
                jsonb_object_keys(rest) key
            WHERE rest -> key <> 'null' GROUP BY type, key
        )
        SELECT kind, owner COLLATE "default", key, ontograph.census_type(CASE kind
            WHEN 'entity' THEN (SELECT properties -> key FROM %1$I.node WHERE id = first)
            ELSE (SELECT properties -> key FROM %1$I.relationship WHERE id = first) END)
        FROM (SELECT kind, owner, key, min(id) AS first FROM example, unnest(owners) owner GROUP BY 1, 2, 3) firsts
        $sql$, schema_name, ends_are_visible) USING relationship_percent, among_nodes;
END $$;
COMMENT ON FUNCTION ontograph.observed_properties IS
    'The property keys of each label and type, with the type of one value. It can be held to a sample of the'
    ' relationships, and to some nodes.';
