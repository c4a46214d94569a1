-- Copies a mapped graph into a stored one. Each value must get the very form that the engine would store.

CREATE OR REPLACE FUNCTION ontograph.stored_float(number float8) RETURNS jsonb
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE
    WHEN number = 0 THEN CASE WHEN number::text = '-0' THEN to_jsonb(round(0, 33)) ELSE '0.0' END
    WHEN number = 'NaN' THEN '{"$type": "nan"}'
    WHEN abs(number) = 'Infinity' THEN to_jsonb(round(sign(number)::numeric * 1e309, 1))
    -- A float beyond 2^53 is even, and half of it is sure to fit an int8, which keeps every digit.
    WHEN abs(number) BETWEEN 9007199254740992 AND 9223372036854775808 THEN to_jsonb((number / 2)::int8 * 2.0)
    ELSE to_jsonb(number::text::numeric + 0.0) END;
COMMENT ON FUNCTION ontograph.stored_float IS 'The stored form of a float.';

CREATE OR REPLACE FUNCTION ontograph.iso_date(day date) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE
    WHEN day BETWEEN '0001-01-01' AND '9999-12-31' THEN to_char(day::timestamp, 'YYYY-MM-DD')
    WHEN day = 'infinity' THEN '+999999999-12-31'
    WHEN day = '-infinity' THEN '-999999999-01-01'
    ELSE CASE WHEN day > '0001-01-01' THEN '+' || extract(year FROM day)::text
        ELSE ltrim(to_char(extract(year FROM day) + 1, '0000')) END
        || to_char(extract(month FROM day), '"-"FM00') || to_char(extract(day FROM day), '"-"FM00') END;
COMMENT ON FUNCTION ontograph.iso_date IS 'Any date as Cypher spells it. The infinities are its first and last day.';

CREATE OR REPLACE FUNCTION ontograph.iso_clock(clock time) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN CASE WHEN clock = '24:00' THEN '23:59:59.999999999'
    ELSE substr(ontograph.iso_text(date '2000-01-01' + clock, to_char(date '2000-01-01' + clock, 'US')), 12) END;
COMMENT ON FUNCTION ontograph.iso_clock IS 'A time of day as Cypher spells it.';

CREATE OR REPLACE FUNCTION ontograph.iso_timestamp(moment timestamp) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ontograph.iso_date(moment::date) || 'T' || ontograph.iso_clock(
    CASE moment WHEN 'infinity' THEN '24:00' WHEN '-infinity' THEN '00:00' ELSE moment::time END);
COMMENT ON FUNCTION ontograph.iso_timestamp IS 'A date and time as Cypher spells it.';

CREATE OR REPLACE FUNCTION ontograph.stored_instant(tag text, iso text) RETURNS jsonb
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN jsonb_strip_nulls(jsonb_build_object('$type', tag,
        'value', concat(iso, CASE tag WHEN 'datetime' THEN 'Z' END),
        'key', CASE left(iso, 1) WHEN '-' THEN '!' WHEN '+' THEN '~'
            ELSE CASE tag WHEN 'datetime' THEN concat(iso, ' 200000') END END));
END $$;
COMMENT ON FUNCTION ontograph.stored_instant IS 'The stored form of a date, of a local time or date and time, or of one in UTC.';

CREATE OR REPLACE FUNCTION ontograph.stored_time(clock timetz) RETURNS jsonb
LANGUAGE sql STABLE STRICT PARALLEL SAFE
RETURN (
    SELECT jsonb_build_object('$type', 'time',
        'value', ontograph.iso_clock(clock::time) || CASE WHEN shift = 0 THEN 'Z' WHEN shift < 0 THEN '-' ELSE '+' END
            || CASE WHEN shift = 0 THEN '' ELSE ontograph.iso_clock(time '00:00' + make_interval(secs => abs(shift))) END,
        'key', ontograph.sortable(least(extract(epoch FROM clock::time) * 1e9, 86399999999999)::int8
            + (18 * 3600 - shift) * 1000000000::int8) || ' ' || (200000 + shift)::text)
    FROM CAST(extract(timezone FROM clock) AS int4) shift);
COMMENT ON FUNCTION ontograph.stored_time IS 'The stored form of a time with an offset.';

CREATE OR REPLACE FUNCTION ontograph.stored_duration(span interval) RETURNS jsonb
LANGUAGE sql STABLE STRICT PARALLEL SAFE
RETURN (
    SELECT ontograph.keyed_duration(jsonb_build_object(
        'months', substring(bits FROM 97 FOR 32)::bit(32)::int4, 'days', substring(bits FROM 65 FOR 32)::bit(32)::int4,
        'seconds', bits::bit(64)::int8 / 1000000, 'nanos', bits::bit(64)::int8 % 1000000 * 1000))
    FROM CAST('x' || encode(interval_send(span), 'hex') AS bit(128)) bits);
COMMENT ON FUNCTION ontograph.stored_duration IS 'The stored form of an interval.';

CREATE OR REPLACE FUNCTION ontograph.nested_array(elements jsonb[], dimensions text) RETURNS jsonb
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lengths int4[] := ARRAY(SELECT bounds[2]::int4 - bounds[1]::int4 + 1 FROM regexp_matches(dimensions, '(-?\d+):(-?\d+)', 'g') bounds);
BEGIN
    FOR depth IN REVERSE cardinality(lengths)..2 LOOP
        elements := ARRAY(SELECT to_jsonb(elements[first:first + lengths[depth] - 1])
            FROM generate_series(1, cardinality(elements), lengths[depth]) first);
    END LOOP;
    RETURN to_jsonb(elements);
END $$;
COMMENT ON FUNCTION ontograph.nested_array IS 'The elements of an array as JSON, nested as array_dims describes.';

CREATE OR REPLACE FUNCTION ontograph.stored_form(value text, kind text, is_array bool) RETURNS text
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF kind = 'VECTOR' THEN
        RETURN ontograph.stored_form(format('translate(%s::text, ''[]'', ''{}'')::float8[]', value), 'DOUBLE', true);
    ELSIF is_array THEN
        RETURN format('CASE WHEN %1$s IS NOT NULL THEN ontograph.nested_array('
            'ARRAY(SELECT %2$s FROM (SELECT unnest(%1$s) AS element) elements), coalesce(array_dims(%1$s), '''')) END',
            value, ontograph.stored_form('element', kind, false));
    END IF;
    RETURN format('CASE WHEN num_nonnulls(%1$s) = 1 THEN ' || CASE
        WHEN kind IN ('INTEGER', 'BIGINT', 'BOOLEAN', 'UUID') THEN 'to_jsonb(%1$s)'
        WHEN kind = 'JSON' THEN
            'CASE pg_typeof(%1$s) WHEN ''jsonb''::regtype THEN to_jsonb(%1$s) ELSE ontograph.jsonb_of(to_json(%1$s)) END'
        WHEN kind = 'WHOLE' THEN 'to_jsonb(nullif(%1$s, ''NaN''))'
        WHEN kind = 'DOUBLE' THEN 'ontograph.stored_float(%1$s)'
        WHEN kind = 'REAL' THEN 'ontograph.stored_float(%1$s::text::float8)'
        WHEN kind IN ('DECIMAL', 'NUMERIC', 'MONEY') THEN 'ontograph.stored_float(ontograph.float_of(%1$s::numeric))'
        WHEN kind = 'DATE' THEN 'ontograph.stored_instant(''date'', ontograph.iso_date(%1$s))'
        WHEN kind = 'TIME' THEN 'ontograph.stored_instant(''localtime'', ontograph.iso_clock(%1$s))'
        WHEN kind = 'TIMESTAMP' THEN 'ontograph.stored_instant(''localdatetime'', ontograph.iso_timestamp(%1$s))'
        WHEN kind = 'TIMESTAMPTZ' THEN 'ontograph.stored_instant(''datetime'', ontograph.iso_timestamp(%1$s AT TIME ZONE ''UTC''))'
        WHEN kind = 'TIMETZ' THEN 'ontograph.stored_time(%1$s)'
        WHEN kind = 'INTERVAL' THEN 'ontograph.stored_duration(%1$s)'
        WHEN kind = 'BYTEA' THEN 'jsonb_build_object(''$type'', ''bytes'', ''value'', encode(%1$s, ''hex''))'
        WHEN kind = 'POINT' THEN 'ontograph.keyed_point(jsonb_build_object(''$type'', ''point'', ''srid'', 7203, '
            '''x'', ontograph.stored_float((%1$s)[0]), ''y'', ontograph.stored_float((%1$s)[1])))'
        ELSE 'to_jsonb(replace(' || CASE kind WHEN 'OTHER' THEN 'concat(%1$s)' ELSE '%1$s::text' END
            || ' COLLATE "C", chr(1), chr(1) || chr(3)))'
    END || ' END', value);
END $$;
COMMENT ON FUNCTION ontograph.stored_form IS 'SQL for the stored form of an SQL value of some kind.';

CREATE OR REPLACE FUNCTION ontograph.stored_properties(relation oid, properties name[], as_text name[]) RETURNS text
LANGUAGE sql STABLE
RETURN (
    SELECT format('(SELECT coalesce(jsonb_object_agg(key, value), ''{}'') FROM unnest(%L::text[], ARRAY[%s]::jsonb[]) '
            'AS property (key, value) WHERE value <> ''null'')', coalesce(array_agg(name ORDER BY number), '{}'),
        string_agg(ontograph.stored_form('e.' || quote_ident(name), kind, is_array), ', ' ORDER BY number))
    FROM ontograph.columns_of(relation, as_text) WHERE name = ANY (properties));
COMMENT ON FUNCTION ontograph.stored_properties IS 'SQL for the stored properties of the row e of a mapped table.';

CREATE OR REPLACE FUNCTION ontograph.copy_mapped_data(source_schema name, target_schema name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off SET extra_float_digits = 1 AS $$
DECLARE
    damage text := (SELECT min(t.damage) FROM ontograph.element_tables(source_schema) t);
    copying text;
BEGIN
    IF damage IS NOT NULL THEN
        RAISE undefined_table USING MESSAGE = format('The graph cannot be copied: %s.', damage),
            HINT = 'og_map_remove takes it out of the graph.';
    END IF;
    -- One statement, so that it is of one moment while others write. Each vertex table is read once, and keeps the
    -- columns that are referred to in a row of its own.
    WITH tables AS MATERIALIZED (SELECT * FROM ontograph.readable_tables(source_schema))
    SELECT string_agg(format('v%s AS MATERIALIZED (SELECT nextval(%L) AS "ontograph id", %s AS "ontograph properties", %s '
            'FROM (SELECT %s FROM %s WHERE ROW(%s) IS NOT NULL ORDER BY %7$s) e), ',
            id, format('%I.node_id', target_schema), ontograph.stored_properties(relation, properties, as_text),
            ontograph.column_list(referred), ontograph.column_list(ARRAY(SELECT DISTINCT unnest(referred || properties))),
            relation_name, ontograph.column_list(key)), '' ORDER BY id) FILTER (WHERE entity = 'node')
        || format('nodes AS (INSERT INTO %I.node (id, labels, properties) %s) ', target_schema,
            string_agg(format('SELECT "ontograph id", %L::text[], "ontograph properties" FROM v%s', labels, id), ' UNION ALL ' ORDER BY id)
                FILTER (WHERE entity = 'node'))
        || coalesce(format('INSERT INTO %I.relationship (source, target, type, properties) ', target_schema)
            || string_agg(format('SELECT s."ontograph id", t."ontograph id", %L, %s FROM %s e JOIN v%s s ON %s JOIN v%s t ON %s '
                'WHERE ROW(%s) IS NOT NULL', labels[1], ontograph.stored_properties(relation, properties, as_text), relation_name,
                source, source_join, target, target_join, (SELECT string_agg('e.' || quote_ident(name), ', ') FROM unnest(key) name)),
                ' UNION ALL ' ORDER BY id) FILTER (WHERE entity = 'relationship'), 'SELECT')
    INTO copying
    FROM tables t, LATERAL (SELECT ARRAY(
        SELECT unnest(t.key) UNION SELECT unnest(e.source_key) FROM tables e WHERE e.source = t.id
        UNION SELECT unnest(e.target_key) FROM tables e WHERE e.target = t.id)) needed (referred);
    IF copying IS NOT NULL THEN
        EXECUTE 'WITH ' || copying;
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.copy_mapped_data IS 'Fills a new stored graph with all that the caller sees of a mapped one.';

-- Only what means the same on stored values is unique in the copy.
CREATE OR REPLACE FUNCTION ontograph.copy_mapped_definitions(source_schema name, graph text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    wanted record;
BEGIN
    FOR wanted IN
        WITH tables AS MATERIALIZED (SELECT * FROM ontograph.readable_tables(source_schema))
        SELECT t.entity, t.labels[1] AS label, i.columns, bool_or(i.is_unique
            AND NOT EXISTS (SELECT FROM tables other WHERE other.id <> t.id AND t.labels[1] = ANY (other.labels))
            AND NOT EXISTS (SELECT FROM pg_class WHERE oid = t.relation AND relkind = 'r' AND relhassubclass)
            AND NOT EXISTS (SELECT FROM ontograph.columns_of(t.relation)
                WHERE name = ANY (i.columns) AND kind IN ('NUMERIC', 'MONEY', 'JSON'))) AS is_unique
        FROM tables t, ontograph.btrees_of(t.relation) i WHERE i.columns <@ t.properties GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    LOOP
        PERFORM ontograph.alter_graph(graph, CASE WHEN wanted.is_unique THEN 'create_constraint' ELSE 'create_index' END,
            jsonb_build_object('entity', wanted.entity, 'properties', wanted.columns) || CASE WHEN wanted.is_unique
                THEN jsonb_build_object('kind', 'UNIQUE', 'label', wanted.label)
                ELSE jsonb_build_object('kind', 'RANGE', 'labels', ARRAY[wanted.label]) END);
    END LOOP;
    FOR wanted IN EXECUTE format('SELECT name, kind, entity, labels, properties, options FROM %I.index_definition '
        'WHERE kind = ''VECTOR'' ORDER BY id', source_schema)
    LOOP
        PERFORM ontograph.alter_graph(graph, 'create_index', to_jsonb(wanted));
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.copy_mapped_definitions IS 'Gives the stored copy of a mapped graph the indexes and unique keys of the tables.';
