-- What PostgreSQL's catalog says of the user's tables. The kinds are the constants of ColumnKind in the engine.

CREATE OR REPLACE FUNCTION ontograph.kind_of_type(
    type oid, modifier int4, OUT kind text, OUT is_array bool, OUT base oid)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    described pg_type;
    digits int4;
    fraction int4;
BEGIN
    is_array := false;
    LOOP
        SELECT * INTO STRICT described FROM pg_type WHERE oid = type;
        IF described.typtype = 'd' THEN
            type := described.typbasetype;
            modifier := described.typtypmod;
            CONTINUE;
        END IF;
        base := coalesce(base, type);
        EXIT WHEN is_array OR described.typoutput <> 'array_out'::regproc;
        is_array := true;
        type := described.typelem;
    END LOOP;
    digits := (modifier - 4) >> 16;
    fraction := (modifier - 4) & 65535;
    kind := CASE
        WHEN described.typtype = 'e' THEN 'ENUM'
        WHEN described.typtype = 'c' THEN 'JSON'
        WHEN described.typnamespace <> 'pg_catalog'::regnamespace THEN CASE described.typname
            WHEN 'citext' THEN 'FOLDED' WHEN 'vector' THEN 'VECTOR' WHEN 'halfvec' THEN 'VECTOR' WHEN 'hstore' THEN 'JSON' END
        WHEN described.typname = 'numeric' THEN CASE
            WHEN digits BETWEEN 1 AND 18 AND fraction = 0 THEN 'WHOLE'
            WHEN digits BETWEEN 1 AND 15 AND fraction <= digits THEN 'DECIMAL' ELSE 'NUMERIC' END
        ELSE '{"int2": "INTEGER", "int4": "INTEGER", "int8": "BIGINT", "float4": "REAL", "float8": "DOUBLE",
            "money": "MONEY", "bool": "BOOLEAN", "text": "TEXT", "varchar": "TEXT", "bpchar": "FOLDED", "uuid": "UUID",
            "date": "DATE", "timestamp": "TIMESTAMP", "timestamptz": "TIMESTAMPTZ", "time": "TIME", "timetz": "TIMETZ",
            "interval": "INTERVAL", "bytea": "BYTEA", "json": "JSON", "jsonb": "JSON", "point": "POINT"}'::jsonb
            ->> described.typname END;
    IF is_array AND kind = 'VECTOR' THEN
        kind := NULL;
    END IF;
    kind := coalesce(kind, 'OTHER');
END $$;
COMMENT ON FUNCTION ontograph.kind_of_type IS
    'How a type, or each element of an array type, becomes a Cypher value; and the type without its domains.';

CREATE OR REPLACE FUNCTION ontograph.data_type_of_kind(kind text, is_array bool) RETURNS text
LANGUAGE sql IMMUTABLE
RETURN CASE
    WHEN kind IN ('INTEGER', 'BIGINT', 'WHOLE') THEN 'long'
    WHEN kind IN ('REAL', 'DOUBLE', 'DECIMAL', 'NUMERIC', 'MONEY') THEN 'float'
    ELSE coalesce('{"BOOLEAN": "bool", "DATE": "date", "TIMESTAMP": "localdatetime", "TIMESTAMPTZ": "datetime",
        "TIME": "localtime", "TIMETZ": "time", "INTERVAL": "duration", "BYTEA": "bytes", "JSON": "map", "POINT": "point",
        "VECTOR": "float[]"}'::jsonb ->> kind, 'string')
END || CASE WHEN is_array THEN '[]' ELSE '' END;
COMMENT ON FUNCTION ontograph.data_type_of_kind IS 'What census_type would say of a column''s values.';

CREATE OR REPLACE FUNCTION ontograph.columns_of(relation oid, as_text name[] = '{}', among name[] = NULL)
RETURNS TABLE (name name, number int2, kind text, is_array bool, type_id oid, type_name text, operator_schema text,
    collation_name text, sorts_by_code_point bool, not_null bool, is_readable bool, comment text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    WITH attribute AS MATERIALIZED (
        SELECT attname, attnum, atttypid, atttypmod, attcollation, attnotnull FROM pg_attribute
        WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped AND (among IS NULL OR attname = ANY (among))
    ), typed AS MATERIALIZED (
        SELECT * FROM (SELECT DISTINCT atttypid, atttypmod FROM attribute) used, ontograph.kind_of_type(atttypid, atttypmod))
    SELECT attname, attnum,
        CASE WHEN attname = ANY (as_text) AND typed.kind NOT IN ('TEXT', 'FOLDED', 'UUID', 'ENUM') THEN 'OTHER'
            WHEN typed.kind = 'TEXT' AND NOT c.collisdeterministic THEN 'FOLDED' ELSE typed.kind END,
        typed.is_array, t.oid, format('%s.%I', t.typnamespace::regnamespace, t.typname) COLLATE "default",
        coalesce((SELECT oprnamespace::regnamespace::text FROM pg_operator
            WHERE (oprname, oprleft, oprright, oprnamespace) = ('=', t.oid, t.oid, t.typnamespace)), 'pg_catalog'),
        CASE WHEN c.oid IS NOT NULL THEN format('%s.%I', c.collnamespace::regnamespace, c.collname) END COLLATE "default",
        coalesce(CASE c.collprovider
            WHEN 'd' THEN (SELECT datlocprovider = 'b' OR datlocprovider = 'c' AND datcollate IN ('C', 'POSIX')
                FROM pg_database WHERE datname = current_database())
            WHEN 'c' THEN c.collcollate IN ('C', 'POSIX') ELSE c.collprovider = 'b' END, false),
        attnotnull, has_column_privilege(relation, attnum, 'SELECT'), col_description(relation, attnum)
    FROM attribute JOIN typed USING (atttypid, atttypmod) JOIN pg_type t ON t.oid = typed.base
        LEFT JOIN pg_collation c ON c.oid = attcollation
    ORDER BY attnum;
END $$;
COMMENT ON FUNCTION ontograph.columns_of IS 'The columns of a relation, or some, with all that is needed to write SQL on them.';

CREATE OR REPLACE FUNCTION ontograph.column_names(relation oid, numbers int2[]) RETURNS name[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN ARRAY(SELECT (SELECT attname FROM pg_attribute WHERE (attrelid, attnum) = (relation, number)) FROM unnest(numbers) number);
END $$;
COMMENT ON FUNCTION ontograph.column_names IS 'The names of some columns, with null for an expression of an index.';

CREATE OR REPLACE FUNCTION ontograph.btrees_of(relation oid)
RETURNS TABLE (name name, columns name[], is_unique bool, is_primary bool)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    SELECT relname, keys[:coalesce(array_position(keys, NULL) - 1, indnkeyatts)],
        indisunique AND array_position(keys, NULL) IS NULL, indisprimary
    FROM pg_index JOIN pg_class c ON c.oid = indexrelid JOIN pg_am am ON am.oid = relam,
        ontograph.column_names(relation, (indkey::int2[])[0:indnkeyatts - 1]) keys
    WHERE indrelid = relation AND amname = 'btree' AND indisvalid AND indpred IS NULL AND keys[1] IS NOT NULL
    ORDER BY indisprimary DESC, indnkeyatts, relname;
END $$;
COMMENT ON FUNCTION ontograph.btrees_of IS 'The B-trees that hold every row of a relation, and the columns that they start with.';

CREATE OR REPLACE FUNCTION ontograph.key_of(relation oid) RETURNS name[]
LANGUAGE sql STABLE
RETURN (
    SELECT columns FROM ontograph.btrees_of(relation)
    WHERE is_unique AND columns <@ ARRAY(SELECT attname FROM pg_attribute WHERE attrelid = relation AND attnotnull) LIMIT 1);
COMMENT ON FUNCTION ontograph.key_of IS 'The primary key of a relation, or else unique columns that are never null.';

CREATE OR REPLACE FUNCTION ontograph.qualified_name(relation oid) RETURNS text
LANGUAGE sql STABLE
RETURN (SELECT format('%s.%I', relnamespace::regnamespace, relname) COLLATE "default" FROM pg_class WHERE oid = relation);
COMMENT ON FUNCTION ontograph.qualified_name IS 'A relation as SQL names it under any search_path.';

CREATE OR REPLACE FUNCTION ontograph.estimated_rows(relation oid) RETURNS float8
LANGUAGE sql STABLE
RETURN (
    SELECT sum(CASE WHEN reltuples >= 0 THEN reltuples
        WHEN relkind IN ('r', 'm') THEN coalesce(pg_relation_size(oid), 0) / 100 ELSE 1000 END)
    FROM pg_class
    WHERE relkind <> 'p' AND oid = ANY (ARRAY(SELECT relid::oid FROM pg_partition_tree(relation)) || relation));
COMMENT ON FUNCTION ontograph.estimated_rows IS 'About how many rows a relation has, with its partitions.';

CREATE OR REPLACE FUNCTION ontograph.float_of(number numeric) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (CASE
    WHEN abs(number) BETWEEN 3e-324 AND 1.797693134862315807e308 OR number = 'NaN' THEN number
    WHEN abs(number) < 1 THEN 0
    ELSE number * 'Infinity' END)::float8;
COMMENT ON FUNCTION ontograph.float_of IS 'The nearest float, also where a cast fails: then zero or an infinity.';

-- Escaped backslashes are spelled in another way first, so that none is taken for the start of an escape.
CREATE OR REPLACE FUNCTION ontograph.jsonb_of(value json) RETURNS jsonb
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN replace(replace(value::text COLLATE "C", E'\\\\', E'\\u005c'), E'\\u0000', E'\\u0001\\u0002')::jsonb;
COMMENT ON FUNCTION ontograph.jsonb_of IS 'JSON as jsonb, with each NUL, which jsonb cannot hold, as a stored string has it.';
