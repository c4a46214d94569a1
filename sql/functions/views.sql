-- Cypher with typed columns and parameters, and views made of it.

CREATE OR REPLACE FUNCTION public.og_param(name text, value anyelement) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET extra_float_digits = 1 AS $$
DECLARE
    stored jsonb;
BEGIN
    EXECUTE (SELECT 'SELECT ' || ontograph.stored_form('$1', kind, is_array) FROM ontograph.kind_of_type(pg_typeof(value), -1))
    INTO stored USING value;
    RETURN jsonb_build_object(name, jsonb_build_object('$type', 'stored', 'value', coalesce(stored, 'null')::text));
END $$;
COMMENT ON FUNCTION public.og_param(text, anyelement) IS
    'One parameter of a Cypher statement, with the type that a mapped column would have. Join several with ||.';

CREATE OR REPLACE FUNCTION public.og_param(name text, value text) RETURNS jsonb
LANGUAGE sql STABLE RETURN jsonb_build_object(name, value);
COMMENT ON FUNCTION public.og_param(text, text) IS 'One parameter of a Cypher statement, for a literal that has no type.';

CREATE OR REPLACE FUNCTION ontograph.use_untranslated_messages() RETURNS text
LANGUAGE sql SECURITY DEFINER RETURN set_config('lc_messages', 'C', true);
COMMENT ON FUNCTION ontograph.use_untranslated_messages IS 'Has errors worded in English until the subtransaction is undone.';

-- PL/pgSQL learns the caller's column list in one way only: the error for a wrong row names the first type that differs.
CREATE OR REPLACE FUNCTION public.og_query(graph text, query text, params jsonb = '{}') RETURNS SETOF record
LANGUAGE plpgsql ROWS 100 AS $$
DECLARE
    width pg_catalog.int4 := pg_catalog.cardinality(public.og_cypher_columns(query));
    declared pg_catalog.int4 := 0;
    nulls pg_catalog.text := '';
    columns pg_catalog.text;
    detail pg_catalog.text;
    expected pg_catalog.text;
BEGIN
    LOOP
        BEGIN
            PERFORM ontograph.use_untranslated_messages();
            RETURN QUERY EXECUTE pg_catalog.format('SELECT %s NULL::pg_catalog.void WHERE false', nulls);
        EXCEPTION WHEN datatype_mismatch THEN
            GET STACKED DIAGNOSTICS detail = PG_EXCEPTION_DETAIL;
        END;
        expected := pg_catalog.substring(detail, 'expected type (.+?) in column [0-9"]');
        EXIT WHEN expected IS NULL;
        declared := declared OPERATOR(pg_catalog.+) 1;
        nulls := pg_catalog.format('%s NULL::%s,', nulls, expected);
        columns := pg_catalog.concat_ws(', ', columns, pg_catalog.format('c%s %s', declared, expected));
        detail := NULL;
    END LOOP;
    IF declared OPERATOR(pg_catalog.<>) width THEN
        RAISE datatype_mismatch USING MESSAGE = pg_catalog.format(
            'The query returns %s columns, but the list after AS has %s.', width, declared);
    END IF;
    RETURN QUERY EXECUTE pg_catalog.format(
        'SELECT typed.* FROM ontograph.rows_from($1) r, pg_catalog.jsonb_to_record(r) AS typed (%s)', columns)
    USING ontograph.call_engine('TYPED', graph, query, params);
END $$;
COMMENT ON FUNCTION public.og_query IS
    'Runs a Cypher statement in the caller''s transaction, and gives its columns the types of the list after AS.';

CREATE OR REPLACE FUNCTION ontograph.integer_of(value jsonb) RETURNS int8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN jsonb_typeof(value) <> 'number' THEN NULL WHEN ontograph.element_type(value) = 'INTEGER' THEN value::int8 END;
COMMENT ON FUNCTION ontograph.integer_of IS 'A stored integer; null for any other value.';

CREATE OR REPLACE FUNCTION ontograph.input_text_of(value jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE jsonb_typeof(value)
    WHEN 'object' THEN CASE WHEN value = '{"$type": "nan"}' THEN 'NaN'
        WHEN value ->> '$type' = 'uuid' THEN value ->> 'value'
        WHEN ontograph.is_instant(value) THEN split_part(value ->> 'value', '[', 1) ELSE value::text END
    WHEN 'number' THEN CASE WHEN value > '1e308' THEN 'Infinity' WHEN value < '-1e308' THEN '-Infinity' ELSE value::text END
    ELSE value #>> '{}' END;
COMMENT ON FUNCTION ontograph.input_text_of IS 'A stored number, string, boolean, UUID or instant, as PostgreSQL reads one from text.';

CREATE OR REPLACE FUNCTION ontograph.refuse_view_value(value jsonb, type text) RETURNS bool
LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE datatype_mismatch USING MESSAGE = format('A column of the view is %s, but the graph has a value of type %s for it.',
        type, ontograph.cypher_type(value));
END $$;
COMMENT ON FUNCTION ontograph.refuse_view_value IS 'Fails for a stored value that does not fit its column, unless it is null.';

CREATE OR REPLACE FUNCTION ontograph.view_tag(view regclass) RETURNS text
LANGUAGE sql STABLE RETURN 'view_' || left(md5(ontograph.qualified_name(view)), 16);
COMMENT ON FUNCTION ontograph.view_tag IS 'How the names of what is made for a view start.';

-- An index of the graph holds sort keys, which no filter on a typed column can reach. So such a column gets an index of
-- its own, on an expression that no value makes fail.
CREATE OR REPLACE FUNCTION ontograph.define_stored_view(view text, graph_schema name, definition jsonb, types regtype[])
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = '10s' AS $$
DECLARE
    is_owner bool := (SELECT pg_has_role(nspowner, 'USAGE') FROM pg_namespace WHERE nspname = graph_schema);
    selected text[];
    checks text[] := '{true}';
    indexes text[] := '{}';
    described record;
    conversion text;
BEGIN
    FOR described IN
        SELECT place, types[place] AS type, value ->> 'name' AS name, value ->> 'label' AS label, value ->> 'key' AS key
        FROM jsonb_array_elements(definition -> 'columns') WITH ORDINALITY AS listed (value, place)
    LOOP
        conversion := CASE WHEN is_owner AND described.key IS NOT NULL THEN
            CASE described.type WHEN 'int8'::regtype THEN 'integer_of' WHEN 'text'::regtype THEN 'text_of' END END;
        IF conversion IS NULL THEN
            selected := selected || format('ontograph.input_text_of(c%s)::%s AS %I', described.place, described.type, described.name);
        ELSE
            selected := selected || format('ontograph.%s(c%s) AS %I', conversion, described.place, described.name);
            checks := checks || format('CASE WHEN c%1$s IS NULL OR ontograph.%2$s(c%1$s) IS NOT NULL THEN true '
                'ELSE ontograph.refuse_view_value(c%1$s, %3$L) END', described.place, conversion, described.type);
            -- A B-tree would refuse long text.
            indexes := indexes || format('_%s ON %I.node USING %s (ontograph.%s(nullif(properties -> %L, ''null''))) WHERE %s',
                described.place, graph_schema, CASE conversion WHEN 'text_of' THEN 'hash' ELSE 'btree' END, conversion,
                described.key, ontograph.has_label('node', described.label));
        END IF;
    END LOOP;
    EXECUTE format('CREATE VIEW %s WITH (security_barrier) AS SELECT %s FROM (%s) query WHERE %s',
        view, array_to_string(selected, ', '), definition ->> 'sql', array_to_string(checks, ' AND '));
    PERFORM ontograph.drop_view_indexes(view::regclass);
    FOREACH conversion IN ARRAY indexes LOOP
        EXECUTE 'CREATE INDEX ' || ontograph.view_tag(view::regclass) || conversion;
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.define_stored_view IS 'Creates a plain view of a stored graph''s tables.';

CREATE OR REPLACE FUNCTION ontograph.drop_view_indexes(view regclass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE coalesce((
        SELECT 'DROP INDEX ' || string_agg(c.oid::regclass::text, ', ')
        FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace JOIN ontograph.graph ON schema_name = nspname
        WHERE relkind IN ('i', 'I') AND NOT relispartition AND starts_with(relname, ontograph.view_tag(view) || '_')), '');
END $$;
COMMENT ON FUNCTION ontograph.drop_view_indexes IS 'Drops the indexes that were made for a view of this name.';

CREATE OR REPLACE FUNCTION ontograph.graph_of(part regclass) RETURNS text
LANGUAGE sql STABLE
RETURN (SELECT name FROM ontograph.graph JOIN pg_namespace n ON nspname = schema_name JOIN pg_class c ON relnamespace = n.oid
    WHERE c.oid = part);
COMMENT ON FUNCTION ontograph.graph_of IS 'The name of the graph that a table belongs to. A view names its graph so, to follow a rename.';

-- A view's reader calls its functions with their own rights. So this one has its owner's, anyone may call it, and it is
-- in a schema that nobody else may use, which only a view gets past.
CREATE OR REPLACE FUNCTION ontograph.define_engine_view(view text, graph text, query text, names text, types regtype[])
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    home name := 'ontograph_views_' || left(md5(current_user), 16);
    routine text := format('%I.%I', home, 'rows_' || left(md5(gen_random_uuid()::text), 16));
    columns text := (SELECT string_agg(format('c%s %s', place, type), ', ') FROM unnest(types) WITH ORDINALITY AS listed (type, place));
BEGIN
    IF to_regnamespace(home) IS NULL THEN
        EXECUTE format('CREATE SCHEMA %I', home);
        PERFORM ontograph.set_rights(o) FROM ontograph.schema_object o WHERE kind = 'SCHEMA' AND name = home;
    ELSIF (SELECT pg_get_userbyid(nspowner) FROM pg_namespace WHERE nspname = home) <> current_user THEN
        RAISE insufficient_privilege USING MESSAGE = format('The schema %I is for your views, but belongs to another role.', home);
    END IF;
    EXECUTE format('CREATE FUNCTION %1$s() RETURNS TABLE (%2$s) LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp '
        'BEGIN ATOMIC SELECT * FROM public.og_query(ontograph.graph_of(%3$L::regclass), %4$L) AS typed (%2$s); END',
        routine, columns, format('%I.state', ontograph.schema_of(graph)), query);
    EXECUTE format('GRANT EXECUTE ON FUNCTION %1$s TO PUBLIC; CREATE VIEW %2$s (%3$s) AS SELECT * FROM %1$s()', routine, view, names);
END $$;
COMMENT ON FUNCTION ontograph.define_engine_view IS 'Creates a view that runs a Cypher query with the rights of its creator.';

CREATE OR REPLACE FUNCTION public.og_create_view(
    name text, graph text, query text, types regtype[] = NULL, schema text = current_schema()) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    view text := format('%I.%I', schema, name);
    graph_schema name := ontograph.schema_of(graph);
    definition jsonb := ontograph.call_engine('VIEW', graph, query);
    names text;
    found_types regtype[];
    selected text;
BEGIN
    SELECT string_agg(quote_ident(value ->> 'name'), ', '), array_agg((value ->> 'type')::regtype),
        string_agg(format('c%s%s', place, '::' || types[place]), ', ')
    INTO names, found_types, selected FROM jsonb_array_elements(definition -> 'columns') WITH ORDINALITY AS listed (value, place);
    IF cardinality(types) <> cardinality(found_types) THEN
        RAISE datatype_mismatch USING MESSAGE = format(
            'The query returns %s columns, but %s types are given.', cardinality(found_types), cardinality(types));
    END IF;
    types := ARRAY(SELECT coalesce(given, seen) FROM unnest(types, found_types) AS pairs (given, seen));
    IF definition ->> 'sql' IS NOT NULL AND ontograph.is_mapped(graph_schema) THEN
        EXECUTE format('CREATE VIEW %s (%s) WITH (security_barrier) AS SELECT %s FROM (%s) query', view, names, selected, definition ->> 'sql');
    ELSIF definition ->> 'sql' IS NOT NULL AND NOT EXISTS (
        SELECT FROM unnest(types) type, ontograph.kind_of_type(type, -1)
        WHERE is_array OR kind IN ('JSON', 'VECTOR', 'INTERVAL', 'BYTEA', 'POINT'))
    THEN
        PERFORM ontograph.define_stored_view(view, graph_schema, definition, types);
    ELSE
        PERFORM ontograph.define_engine_view(view, graph, query, names, types);
        definition := definition - 'sql';
    END IF;
    EXECUTE format('COMMENT ON VIEW %s IS %L', view, format('Cypher on graph %s: %s', graph, query));
    RETURN CASE WHEN definition ->> 'sql' IS NULL THEN 'engine' ELSE 'sql' END;
END $$;
COMMENT ON FUNCTION public.og_create_view IS
    'Makes a view of a Cypher query, which a role can be granted without the graph. Tells what runs it: sql or the engine.';

CREATE OR REPLACE FUNCTION public.og_drop_view(view regclass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    routine regprocedure := (
        SELECT p.oid FROM pg_rewrite r JOIN pg_depend ON (classid, objid) = (r.tableoid, r.oid)
            JOIN pg_proc p ON (p.tableoid, p.oid) = (refclassid, refobjid)
        WHERE ev_class = view AND starts_with(pronamespace::regnamespace::text, 'ontograph_views_') LIMIT 1);
BEGIN
    PERFORM ontograph.drop_view_indexes(view);
    EXECUTE format('DROP VIEW %s; %s', view, 'DROP FUNCTION ' || routine);
END $$;
COMMENT ON FUNCTION public.og_drop_view IS 'Drops a view that og_create_view made, with the function or the indexes that were made for it.';
