-- Renaming, adopting and measuring a graph.

CREATE OR REPLACE FUNCTION ontograph.move_graph(old_schema name, new_name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = '10s' AS $$
DECLARE
    new_schema name := ontograph.reserve_free_name(new_name);
BEGIN
    PERFORM ontograph.lock_graph(old_schema);
    IF old_schema <> new_schema THEN
        EXECUTE format('ALTER SCHEMA %I RENAME TO %I', old_schema, new_schema);
    END IF;
    DELETE FROM ontograph.graph WHERE to_regnamespace(quote_ident(schema_name)) IS NULL;
    INSERT INTO ontograph.graph (name, schema_name) VALUES (lower(new_name COLLATE "C"), new_schema);
    -- A version from another database could pass for one that a connection remembers.
    EXECUTE format('UPDATE %I.state SET version = nextval(''ontograph.schema_version'')', new_schema);
    -- The graph's own functions name its schema.
    PERFORM ontograph.refresh_as_owner(new_name, thoroughly => false);
END $$;
COMMENT ON FUNCTION ontograph.move_graph IS 'Registers the graph in a schema under a name, and renames the schema to suit.';

CREATE OR REPLACE FUNCTION public.og_rename_graph(name text, new_name text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM ontograph.require_owner(ontograph.schema_of(name), name, 'rename it');
    PERFORM ontograph.move_graph(ontograph.schema_of(name), new_name);
END $$;
COMMENT ON FUNCTION public.og_rename_graph IS 'Renames a graph and its schema. Ids, rights and views stay. Only its owner may.';

CREATE OR REPLACE FUNCTION public.og_adopt_graph(name text, schema text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    parts name[] := ARRAY(SELECT part.name FROM ontograph.parts_of_graph(schema::name) part);
    known_as text := (SELECT g.name FROM ontograph.graph g WHERE schema_name = schema);
BEGIN
    IF NOT (parts @> '{state,node,relationship,index_definition}' OR parts @> '{state,element_table}') THEN
        RAISE invalid_schema_name USING MESSAGE = format('There is no schema %L that holds a graph.', schema);
    ELSIF NOT parts && '{change_rows,element_table}' THEN
        RAISE feature_not_supported USING MESSAGE = format('Schema %L is in storage format 1. Restore it into a database '
            'of the version that made it, add it to ontograph.graph, and run install.sql there.', schema);
    ELSIF known_as = lower(name COLLATE "C") THEN
        RETURN;
    ELSIF known_as IS NOT NULL THEN
        RAISE duplicate_object USING
            MESSAGE = format('Schema %L holds the graph %L. og_rename_graph gives it another name.', schema, known_as);
    END IF;
    PERFORM ontograph.require_owner(schema::name, schema, 'adopt it');
    PERFORM ontograph.move_graph(schema::name, name);
END $$;
COMMENT ON FUNCTION public.og_adopt_graph IS
    'Takes up a graph''s schema that was restored alone or renamed, and names the schema after the graph. Only its owner may.';

CREATE OR REPLACE FUNCTION public.og_graph_size(graph text)
RETURNS TABLE (part text, live_rows int8, dead_rows int8, table_bytes int8, index_bytes int8, last_vacuum timestamptz)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.stored_schema_of(graph);
    index_names jsonb;
BEGIN
    PERFORM ontograph.require_every_row(graph_schema, format('measure graph %L', graph));
    EXECUTE format('SELECT jsonb_object_agg(id, name) FROM %I.index_definition', graph_schema) INTO index_names;
    RETURN QUERY
    SELECT coalesce('index ' || (index_names ->> substring(own.name FROM '^search_(\d+)')),
            substring(own.name FROM '^(node|relationship|float_list|change)(?:_rows)?$'), 'catalog') COLLATE "default",
        sum(n_live_tup)::int8, sum(n_dead_tup)::int8, sum(pg_table_size(relid))::int8, sum(pg_indexes_size(relid))::int8,
        max(greatest(stats.last_vacuum, last_autovacuum))
    FROM ontograph.parts_of_graph(graph_schema) own JOIN pg_stat_all_tables stats ON relid = own.id AND own.kind = 'TABLE'
    WHERE pg_relation_filenode(relid) IS NOT NULL
    GROUP BY 1 ORDER BY sum(pg_total_relation_size(relid)) DESC, 1;
END $$;
COMMENT ON FUNCTION public.og_graph_size IS
    'The space that each part of a graph takes, and its live and dead rows as PostgreSQL''s statistics count them.';
