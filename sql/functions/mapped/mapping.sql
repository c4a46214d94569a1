-- The functions that add, rename and remove the tables of a mapped graph.

CREATE OR REPLACE FUNCTION ontograph.edit_mapping(graph text, may_create bool = false) RETURNS name
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.reserve_name(graph);
BEGIN
    IF may_create AND NOT EXISTS (SELECT FROM ontograph.graph WHERE schema_name = graph_schema) THEN
        EXECUTE format('CREATE SCHEMA %I', graph_schema);
        INSERT INTO ontograph.graph (name, schema_name) VALUES (lower(graph COLLATE "C"), graph_schema);
        PERFORM ontograph.define_catalog(graph_schema), ontograph.define_mapping(graph_schema);
        PERFORM ontograph.set_rights(part) FROM ontograph.parts_of_graph(graph_schema) part;
        PERFORM ontograph.define_routines(graph_schema);
    END IF;
    graph_schema := ontograph.schema_of(graph);
    IF NOT ontograph.is_mapped(graph_schema) THEN
        RAISE wrong_object_type USING MESSAGE = format('The graph %L is a stored one. Tables are mapped into a graph of their own.', graph);
    END IF;
    PERFORM ontograph.require_owner(graph_schema, graph, 'change its mapping');
    PERFORM set_config('search_path', ontograph.search_path_of(graph_schema), true);
    UPDATE state SET version = nextval('ontograph.schema_version');
    -- What migrations renamed is noted under its new name, so that all the names in a row are of one moment.
    UPDATE element_table e
    SET (relation, key, source_columns, source_key, target_columns, target_key, shown, hidden, as_text) = (l.relation,
        l.key, l.source_columns, l.source_key, l.target_columns, l.target_key, l.shown, l.hidden, l.as_text),
        relation_schema = (parse_ident(l.relation_name))[1], relation_name = (parse_ident(l.relation_name))[2],
        column_numbers = ontograph.column_numbers(l.relation), noted_in = e.tableoid
    FROM ontograph.located_tables(graph_schema) l
    WHERE l.id = e.id AND l.relation IS NOT NULL
        AND array_position(l.key || l.source_columns || l.source_key || l.target_columns || l.target_key, NULL) IS NULL;
    RETURN graph_schema;
END $$;
COMMENT ON FUNCTION ontograph.edit_mapping IS 'Begins a change to the mapping of a graph of the caller''s, and gives its schema.';

CREATE OR REPLACE FUNCTION ontograph.column_numbers(relation oid) RETURNS jsonb
LANGUAGE sql STABLE
RETURN (SELECT coalesce(jsonb_object_agg(attname, attnum), '{}') FROM pg_attribute
    WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped);
COMMENT ON FUNCTION ontograph.column_numbers IS 'The number of each column of a relation, by its name.';

CREATE OR REPLACE FUNCTION ontograph.checked_columns(relation oid, names text[]) RETURNS name[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    wanted text;
BEGIN
    FOREACH wanted IN ARRAY coalesce(names, '{}') LOOP
        IF ontograph.column_numbers(relation) -> wanted IS NULL THEN
            RAISE undefined_column USING MESSAGE = format('%s has no column %L.', ontograph.qualified_name(relation), wanted);
        END IF;
    END LOOP;
    RETURN CASE WHEN names IS NOT NULL THEN ARRAY(SELECT unnest(names)) END;
END $$;
COMMENT ON FUNCTION ontograph.checked_columns IS 'The names that it is given. It fails unless the relation has such columns.';

CREATE OR REPLACE FUNCTION ontograph.checked_key(relation oid, names text[]) RETURNS name[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    key name[] := coalesce(ontograph.checked_columns(relation, names), ontograph.key_of(relation));
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = relation AND relkind IN ('r', 'p', 'v', 'm', 'f') AND relpersistence <> 't') THEN
        RAISE wrong_object_type USING MESSAGE = format('%s is no lasting table or view.', coalesce(relation::regclass::text, 'Null'));
    ELSIF coalesce(cardinality(key), 0) = 0 THEN
        RAISE invalid_parameter_value USING MESSAGE = format(
            '%s has no primary key. Name the columns that tell its rows apart, as in key => ''{id}''.', relation::regclass);
    ELSIF NOT ontograph.may_read(relation, key) THEN
        RAISE insufficient_privilege USING MESSAGE = format('permission denied for table %s', relation::regclass);
    END IF;
    -- Fails for a type without an order.
    EXECUTE format('SELECT FROM %s WHERE false ORDER BY %s', relation::regclass, ontograph.column_list(key));
    RETURN key;
END $$;
COMMENT ON FUNCTION ontograph.checked_key IS 'The given key of a relation, or else its own. It fails unless the relation can be mapped so.';

CREATE OR REPLACE FUNCTION ontograph.checked_labels(labels text[]) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF EXISTS (SELECT FROM unnest(labels) label WHERE (octet_length(label) BETWEEN 1 AND 2400 AND strpos(label, chr(1)) = 0) IS NOT TRUE) THEN
        RAISE invalid_name USING MESSAGE = 'A label or a relationship type must have 1 to 2400 bytes, and no U+0001.';
    END IF;
    RETURN ontograph.relabel(labels, '{}', '{}');
END $$;
COMMENT ON FUNCTION ontograph.checked_labels IS 'Labels or a type, each once. It fails unless they are valid names.';

CREATE OR REPLACE FUNCTION ontograph.pascal_case(name text) RETURNS text
LANGUAGE sql IMMUTABLE
RETURN coalesce((
    SELECT string_agg(upper(left(word, 1)) || substr(word, 2), '' ORDER BY place)
    FROM regexp_split_to_table(name COLLATE "default", '[_\s-]+') WITH ORDINALITY AS words (word, place) WHERE word <> ''), name);
COMMENT ON FUNCTION ontograph.pascal_case IS 'The label for a table: order_item gives OrderItem.';

CREATE OR REPLACE FUNCTION ontograph.upper_snake_case(name text) RETURNS text
LANGUAGE sql IMMUTABLE
RETURN upper(regexp_replace(regexp_replace(name COLLATE "default", '([[:lower:]])([[:upper:]])', '\1_\2', 'g'), '[\s-]+', '_', 'g'));
COMMENT ON FUNCTION ontograph.upper_snake_case IS 'The relationship type for a table or a column: order_item and OrderItem give ORDER_ITEM.';

-- A table that is mapped again keeps its id, and so its rows keep their element ids.
CREATE OR REPLACE FUNCTION ontograph.put_element_table(
    graph_schema name, replaced int4, new_labels text[], new_relation oid, new_key name[],
    new_source int4 = NULL, new_source_columns name[] = NULL, new_source_key name[] = NULL,
    new_target int4 = NULL, new_target_columns name[] = NULL, new_target_key name[] = NULL) RETURNS int4
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    is_own_row bool := new_source_columns = new_key OR new_target_columns = new_key;
    new_id int4;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(graph_schema), true);
    INSERT INTO element_table AS e (id, entity, labels, relation, relation_schema, relation_name, key,
        source, source_columns, source_key, target, target_columns, target_key, shown, hidden, column_numbers, noted_in)
    SELECT coalesce(replaced, (SELECT max(id) + 1 FROM element_table), 1),
        CASE WHEN new_source IS NULL THEN 'node' ELSE 'relationship' END, ontograph.checked_labels(new_labels),
        new_relation, nspname, relname, new_key,
        new_source, new_source_columns, new_source_key, new_target, new_target_columns, new_target_key,
        -- The columns of a row that is a node are that node's properties.
        CASE WHEN is_own_row AND EXISTS (SELECT FROM element_table WHERE id IN (new_source, new_target) AND relation = new_relation)
            THEN '{}'::name[] END,
        coalesce(new_source_columns || new_target_columns, '{}'), ontograph.column_numbers(new_relation), 'element_table'::regclass
    FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = new_relation
    ON CONFLICT (id) DO UPDATE SET (labels, relation, relation_schema, relation_name, key, source_columns, source_key,
        target_columns, target_key, column_numbers, noted_in, is_removed) = (excluded.labels, excluded.relation,
        excluded.relation_schema, excluded.relation_name, excluded.key, excluded.source_columns, excluded.source_key,
        excluded.target_columns, excluded.target_key, excluded.column_numbers, excluded.noted_in, false)
    RETURNING e.id INTO new_id;
    RETURN new_id;
END $$;
COMMENT ON FUNCTION ontograph.put_element_table IS 'Adds a vertex or an edge table, or replaces one, and gives its id.';

CREATE OR REPLACE FUNCTION ontograph.named_tables(graph_schema name, name text, in_relation oid = NULL, of_entity text = NULL)
RETURNS int4[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ids int4[] := ARRAY(
        SELECT id FROM ontograph.located_tables(graph_schema)
        WHERE labels[1] = name AND NOT is_removed AND (in_relation IS NULL OR relation = in_relation)
            AND entity = coalesce(of_entity, entity));
BEGIN
    IF ids = '{}' THEN
        RAISE undefined_object USING HINT = 'og_mapping lists what is mapped.', MESSAGE = format('The graph has no %s %L%s.',
            CASE of_entity WHEN 'node' THEN 'label' ELSE 'label or relationship type' END, name,
            ' from ' || ontograph.qualified_name(in_relation));
    END IF;
    RETURN ids;
END $$;
COMMENT ON FUNCTION ontograph.named_tables IS 'The ids of the tables that a label or a type is mapped from. It fails if there are none.';

CREATE OR REPLACE FUNCTION public.og_map_vertex_table(
    graph text, relation regclass, label text = NULL, key text[] = NULL, other_labels text[] = '{}') RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    checked name[] := ontograph.checked_key(relation, key);
    graph_schema name := ontograph.edit_mapping(graph, may_create => true);
    new_label text := coalesce(label, (SELECT ontograph.pascal_case(relname) FROM pg_class WHERE oid = relation));
    holder record;
BEGIN
    SELECT * INTO holder FROM ontograph.located_tables(graph_schema) t
    WHERE entity = 'node' AND labels[1] = new_label AND (NOT is_removed OR t.relation = og_map_vertex_table.relation)
    ORDER BY is_removed LIMIT 1;
    IF holder.relation <> relation THEN
        RAISE duplicate_object USING MESSAGE = format('The label %L is mapped from %s already.', new_label, holder.relation_name),
            HINT = 'Tables can share a label that is among their other_labels.';
    END IF;
    PERFORM ontograph.put_element_table(graph_schema, holder.id, new_label || other_labels, relation, checked);
END $$;
COMMENT ON FUNCTION public.og_map_vertex_table IS
    'Makes each row of a table or a view a node, in a mapped graph that is created if need be. The key defaults to the primary key.';

CREATE OR REPLACE FUNCTION public.og_map_edge_table(
    graph text, relation regclass, type text, source text, source_columns text[], target text, target_columns text[],
    key text[] = NULL) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    graph_schema name := ontograph.edit_mapping(graph);
    starts record;
    ends record;
    checked name[];
BEGIN
    SELECT * INTO starts FROM ontograph.element_tables(graph_schema) t
    WHERE t.id = ANY (ontograph.named_tables(graph_schema, source, of_entity => 'node'));
    SELECT * INTO ends FROM ontograph.element_tables(graph_schema) t
    WHERE t.id = ANY (ontograph.named_tables(graph_schema, target, of_entity => 'node'));
    IF coalesce(starts.damage, ends.damage) IS NOT NULL THEN
        RAISE undefined_table USING MESSAGE = format('%L cannot be mapped: %s.', type, coalesce(starts.damage, ends.damage));
    ELSIF (cardinality(source_columns), cardinality(target_columns))
        IS DISTINCT FROM (cardinality(starts.key), cardinality(ends.key))
    THEN
        RAISE invalid_parameter_value USING MESSAGE = format('The source columns must match the key %s of %s, and the '
            'target columns the key %s of %s.', starts.key, starts.relation_name, ends.key, ends.relation_name);
    END IF;
    checked := ontograph.checked_key(relation, coalesce(key, CASE relation::oid
        WHEN starts.relation THEN starts.key WHEN ends.relation THEN ends.key END::text[]));
    -- Fails for columns that cannot be compared.
    EXECUTE format('SELECT FROM %s e JOIN %s s ON %s JOIN %s t ON %s WHERE false', relation,
        starts.relation_name, ontograph.join_condition(
            relation, ontograph.checked_columns(relation, source_columns), 's', starts.relation, starts.key),
        ends.relation_name, ontograph.join_condition(
            relation, ontograph.checked_columns(relation, target_columns), 't', ends.relation, ends.key));
    PERFORM ontograph.put_element_table(graph_schema,
        (SELECT min(t.id) FROM ontograph.located_tables(graph_schema) t
         WHERE (t.labels[1], t.relation, t.source, t.source_columns, t.target, t.target_columns)
            = (type, relation::oid, starts.id, source_columns::name[], ends.id, target_columns::name[])),
        ARRAY[type], relation, checked, starts.id, source_columns::name[], starts.key, ends.id, target_columns::name[], ends.key);
END $$;
COMMENT ON FUNCTION public.og_map_edge_table IS
    'Makes each row of a table or a view a relationship between the nodes, of two labels, whose keys its columns hold.';

CREATE OR REPLACE FUNCTION public.og_map_rename(graph text, name text, new_name text, relation regclass = NULL) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    graph_schema name := ontograph.edit_mapping(graph);
    ids int4[] := ontograph.named_tables(graph_schema, name, relation);
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(graph_schema), true);
    UPDATE element_table e SET labels = ontograph.checked_labels(new_name || e.labels[2:]) WHERE e.id = ANY (ids);
    IF (SELECT count(*) FROM element_table e WHERE e.entity = 'node' AND e.labels[1] = new_name AND NOT e.is_removed) > 1 THEN
        RAISE duplicate_object USING MESSAGE = format('The graph has a label %L already.', new_name);
    END IF;
    UPDATE index_definition i SET labels = ARRAY[new_name]
    WHERE i.labels = ARRAY[name] AND NOT EXISTS (SELECT FROM element_table e WHERE name = ANY (e.labels) AND NOT e.is_removed);
END $$;
COMMENT ON FUNCTION public.og_map_rename IS 'Renames a label or a relationship type, or only the one that comes from a relation.';

CREATE OR REPLACE FUNCTION public.og_map_remove(graph text, name text, relation regclass = NULL) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.edit_mapping(graph);
BEGIN
    EXECUTE format('UPDATE %I.element_table SET is_removed = true WHERE id = ANY ($1)', graph_schema)
    USING ontograph.named_tables(graph_schema, name, relation);
END $$;
COMMENT ON FUNCTION public.og_map_remove IS
    'Takes a label with its relationships, or a relationship type, out of a mapped graph. The table stays as it is.';

CREATE OR REPLACE FUNCTION public.og_map_columns(
    graph text, name text, shown text[] = NULL, hidden text[] = '{}', as_text text[] = '{}', relation regclass = NULL)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.edit_mapping(graph);
BEGIN
    EXECUTE format($sql$
        UPDATE %I.element_table SET shown = ontograph.checked_columns(relation, $2),
            hidden = coalesce(ontograph.checked_columns(relation, $3), '{}')
                || CASE WHEN $2 IS NULL THEN source_columns || target_columns END,
            as_text = coalesce(ontograph.checked_columns(relation, $4), '{}')
        WHERE id = ANY ($1) $sql$, graph_schema)
    USING ontograph.named_tables(graph_schema, name, relation), shown, hidden, as_text;
END $$;
COMMENT ON FUNCTION public.og_map_columns IS
    'Sets which columns of a label or a type are properties: the shown ones, or else all, less the hidden. Some may be read as text.';

CREATE OR REPLACE FUNCTION public.og_mapping(graph text)
RETURNS TABLE (kind text, name text, relation text, key text[], pattern text, properties text[], problem text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.schema_of(graph);
BEGIN
    IF NOT ontograph.is_mapped(graph_schema) THEN
        RAISE wrong_object_type USING MESSAGE = format('The graph %L is a stored one, so it has no mapping.', graph);
    END IF;
    RETURN QUERY
    WITH tables AS MATERIALIZED (SELECT * FROM ontograph.element_tables(graph_schema))
    SELECT e.entity, e.labels[1], e.relation_name, e.key::text[] COLLATE "default",
        CASE e.entity WHEN 'node' THEN format('(:%s)', array_to_string(e.labels, ':'))
            ELSE format('(:%s)-[:%s]->(:%s)', s.labels[1], e.labels[1], t.labels[1]) END,
        e.properties::text[] COLLATE "default", coalesce(e.damage, e.refusal)
    FROM tables e LEFT JOIN tables s ON s.id = e.source LEFT JOIN tables t ON t.id = e.target ORDER BY e.entity, e.id;
END $$;
COMMENT ON FUNCTION public.og_mapping IS 'The vertex and edge tables of a mapped graph, and what keeps the caller from reading any.';
