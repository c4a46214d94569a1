-- Finds a graph in the primary and foreign keys of a schema.

-- A foreign key that only partitions declare counts as their table's.
CREATE OR REPLACE FUNCTION ontograph.foreign_keys_of(relation oid)
RETURNS TABLE (columns name[], referenced oid, referenced_columns name[])
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT columns, referenced, referenced_columns FROM (
        SELECT ontograph.column_names(conrelid, conkey) AS columns, confrelid AS referenced,
            ontograph.column_names(confrelid, confkey) AS referenced_columns, conkey
        FROM pg_constraint
        WHERE contype = 'f' AND conparentid = 0
            AND conrelid = ANY (ARRAY(SELECT relid::oid FROM pg_partition_tree(relation)) || relation)) declared
    GROUP BY 1, 2, 3 ORDER BY min(conkey), 2;
END;
COMMENT ON FUNCTION ontograph.foreign_keys_of IS 'The foreign keys of a table, each once, in the order of their columns.';

CREATE OR REPLACE FUNCTION ontograph.is_join_table(relation oid, key name[]) RETURNS bool
LANGUAGE sql STABLE
RETURN cardinality(key) > 1 AND (
    WITH within AS (SELECT columns FROM ontograph.foreign_keys_of(relation) WHERE columns <@ key)
    SELECT (SELECT (count(*), count(DISTINCT columns)) = (2, 2) AND NOT bool_or(columns @> key) FROM within)
        AND key <@ ARRAY(SELECT unnest(columns) FROM within))
    AND NOT EXISTS (SELECT FROM pg_constraint WHERE contype = 'f' AND confrelid = relation);
COMMENT ON FUNCTION ontograph.is_join_table IS 'Whether the key of a table is exactly two foreign keys, and nothing refers to it.';

CREATE OR REPLACE FUNCTION ontograph.tables_in(user_schema oid)
RETURNS TABLE (relation oid, name name, key name[], is_join_table bool, obstacle text)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT c.oid, relname, key, key IS NOT NULL AND ontograph.is_join_table(c.oid, key), CASE
        WHEN relkind IN ('v', 'm', 'f') THEN format('a %s has no primary key; og_map_vertex_table and og_map_edge_table take one',
            CASE relkind WHEN 'f' THEN 'foreign table' ELSE 'view' END)
        WHEN key IS NULL THEN 'it has no primary key; og_map_vertex_table and og_map_edge_table take another key'
        WHEN NOT ontograph.may_read(c.oid, key) THEN 'you may not read it' END
    FROM pg_class c, ontograph.key_of(c.oid) key
    WHERE relnamespace = user_schema AND relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT relispartition
        AND NOT EXISTS (SELECT FROM pg_depend WHERE (classid, objid, deptype) = (c.tableoid, c.oid, 'e'))
    ORDER BY relname;
END;
COMMENT ON FUNCTION ontograph.tables_in IS 'The tables and views of a schema, and what keeps any from being mapped unasked.';

CREATE OR REPLACE FUNCTION ontograph.discover_vertex_tables(graph_schema name, user_schema oid) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    known oid[] := ARRAY(SELECT relation FROM ontograph.located_tables(graph_schema) WHERE relation IS NOT NULL);
    taken text[] := ARRAY(SELECT labels[1] FROM ontograph.located_tables(graph_schema) WHERE entity = 'node' AND NOT is_removed);
    candidate record;
    label text;
BEGIN
    FOR candidate IN
        SELECT * FROM ontograph.tables_in(user_schema) WHERE obstacle IS NULL AND NOT is_join_table AND relation <> ALL (known)
    LOOP
        label := ontograph.pascal_case(candidate.name);
        IF label = ANY (taken) THEN
            label := (SELECT ontograph.pascal_case(nspname) FROM pg_namespace WHERE oid = user_schema) || label;
        END IF;
        WHILE label = ANY (taken) LOOP
            label := label || '_';
        END LOOP;
        taken := taken || label;
        PERFORM ontograph.put_element_table(graph_schema, NULL, ARRAY[label], candidate.relation, candidate.key);
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.discover_vertex_tables IS 'Maps the tables of a schema that are new to a graph, and are no join tables.';

-- The foreign keys of tables from other schemas count too, since they may refer to those that are new.
CREATE OR REPLACE FUNCTION ontograph.discover_edge_tables(graph_schema name, user_schema oid) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    edge record;
BEGIN
    FOR edge IN
        WITH known AS MATERIALIZED (SELECT * FROM ontograph.located_tables(graph_schema)),
        vertex AS (SELECT DISTINCT ON (relation) * FROM known WHERE entity = 'node' AND NOT is_removed ORDER BY relation, id),
        joining AS (
            SELECT t.relation, t.name, t.key, f.columns, v.id AS vertex, f.referenced_columns, row_number() OVER (
                PARTITION BY t.relation ORDER BY (SELECT array_agg(array_position(t.key, part)) FROM unnest(f.columns) part)) AS place
            FROM ontograph.tables_in(user_schema) t CROSS JOIN ontograph.foreign_keys_of(t.relation) f
                JOIN vertex v ON v.relation = f.referenced
            WHERE t.obstacle IS NULL AND t.is_join_table AND f.columns <@ t.key
                AND NOT EXISTS (SELECT FROM known WHERE relation = t.relation)),
        found AS (
            SELECT CASE cardinality(f.columns)
                    WHEN 1 THEN regexp_replace(ontograph.upper_snake_case(f.columns[1]), '(?<=.)_ID$', '')
                    ELSE (SELECT ontograph.upper_snake_case(relname) FROM pg_class WHERE oid = f.referenced) END AS type,
                s.relation, s.key, s.id AS source, s.key AS source_columns, s.key AS source_key,
                t.id AS target, f.columns AS target_columns, f.referenced_columns AS target_key
            FROM vertex s CROSS JOIN ontograph.foreign_keys_of(s.relation) f JOIN vertex t ON t.relation = f.referenced
            WHERE array_position(s.key, NULL) IS NULL
                AND user_schema IN (SELECT relnamespace FROM pg_class WHERE oid IN (s.relation, t.relation))
                AND NOT EXISTS (SELECT FROM known k WHERE k.relation = s.relation
                    AND (t.id, f.columns) IN ((k.target, k.target_columns), (k.source, k.source_columns))
                    AND s.id IN (k.source, k.target))
            UNION ALL
            SELECT ontograph.upper_snake_case(s.name), s.relation, s.key,
                s.vertex, s.columns, s.referenced_columns, t.vertex, t.columns, t.referenced_columns
            FROM joining s JOIN joining t ON t.relation = s.relation AND (s.place, t.place) = (1, 2))
        SELECT * FROM found ORDER BY ontograph.qualified_name(relation) COLLATE "C", type COLLATE "C", target
    LOOP
        PERFORM ontograph.put_element_table(graph_schema, NULL, ARRAY[edge.type], edge.relation, edge.key,
            edge.source, edge.source_columns, edge.source_key, edge.target, edge.target_columns, edge.target_key);
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.discover_edge_tables IS 'Maps the foreign keys and the join tables of a schema that are new to a graph.';

CREATE OR REPLACE FUNCTION ontograph.column_list(columns name[]) RETURNS text
LANGUAGE sql IMMUTABLE
RETURN (SELECT string_agg(quote_ident(name), ', ') COLLATE "default" FROM unnest(columns) name);
COMMENT ON FUNCTION ontograph.column_list IS 'Columns as SQL lists them.';

CREATE OR REPLACE FUNCTION public.og_map_tables(graph text, schema text = 'public')
RETURNS TABLE (status text, relation text, name text, detail text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
#variable_conflict use_column
DECLARE
    user_schema oid := (SELECT oid FROM pg_namespace WHERE nspname = schema);
    graph_schema name;
BEGIN
    IF user_schema IS NULL THEN
        RAISE invalid_schema_name USING MESSAGE = format('There is no schema %L.', schema);
    ELSIF NOT has_schema_privilege(user_schema, 'USAGE') THEN
        RAISE insufficient_privilege USING MESSAGE = format('permission denied for schema %I', schema);
    END IF;
    graph_schema := ontograph.edit_mapping(graph, may_create => true);
    PERFORM ontograph.discover_vertex_tables(graph_schema, user_schema);
    PERFORM ontograph.discover_edge_tables(graph_schema, user_schema);

    RETURN QUERY
    SELECT CASE WHEN problem IS NULL THEN 'mapped' ELSE 'left out' END, relation, name, coalesce(problem, pattern)
    FROM public.og_mapping(graph) WHERE starts_with(relation, quote_ident(schema) || '.');

    RETURN QUERY
    WITH known AS MATERIALIZED (SELECT * FROM ontograph.located_tables(graph_schema)),
    mapped AS (SELECT * FROM known WHERE NOT is_removed),
    candidate AS MATERIALIZED (SELECT * FROM ontograph.tables_in(user_schema))
    SELECT 'left out', ontograph.qualified_name(relation), NULL, coalesce(
        (SELECT 'it was removed with og_map_remove' FROM known k WHERE k.relation = c.relation LIMIT 1), obstacle,
        'a table that it joins is not mapped')
    FROM candidate c WHERE NOT EXISTS (SELECT FROM mapped m WHERE m.relation = c.relation)
    UNION ALL
    SELECT 'left out', ontograph.qualified_name(relation), NULL, format('its foreign key (%s) %s', ontograph.column_list(f.columns),
        CASE WHEN EXISTS (SELECT FROM mapped m WHERE m.relation = c.relation AND entity = 'node')
            THEN format('refers to %s, which is not mapped', ontograph.qualified_name(f.referenced))
            ELSE 'is only a property, since the table is a relationship' END)
    FROM candidate c, ontograph.foreign_keys_of(relation) f
    WHERE EXISTS (SELECT FROM mapped m WHERE m.relation = c.relation) AND NOT EXISTS (
        SELECT FROM known k JOIN mapped v ON v.relation = f.referenced AND v.entity = 'node'
        WHERE k.relation = c.relation AND (v.id, f.columns) IN ((k.source, k.source_columns), (k.target, k.target_columns)))
    UNION ALL
    (SELECT 'no index', relation_name, min(labels[1]), format('CREATE INDEX ON %s (%s)', relation_name, ontograph.column_list(columns))
     FROM mapped m JOIN pg_class c ON c.oid = m.relation, LATERAL (VALUES (source_columns), (target_columns)) ends (columns)
     WHERE relnamespace = user_schema AND relkind IN ('r', 'p') AND array_position(columns, NULL) IS NULL AND columns IS NOT NULL
        AND EXISTS (
            SELECT FROM unnest(coalesce((SELECT array_agg(relid::oid) FROM pg_partition_tree(c.oid) WHERE isleaf), ARRAY[c.oid])) leaf
            WHERE NOT EXISTS (SELECT FROM ontograph.btrees_of(leaf) i
                WHERE i.columns[:cardinality(ends.columns)] @> ends.columns OR i.is_unique AND i.columns <@ ends.columns))
     GROUP BY relation_name, columns ORDER BY 2, 4);
END $$;
COMMENT ON FUNCTION public.og_map_tables IS
    'Maps a schema''s tables into a graph by their primary and foreign keys, and copies nothing. Tells what is mapped, what is'
    ' left out and why, and which foreign keys have no index. A repeat adds what is new.';
