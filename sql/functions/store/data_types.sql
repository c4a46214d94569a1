-- The types of stored values, for type constraints and declared properties.

CREATE OR REPLACE FUNCTION ontograph.is_instant(value jsonb) RETURNS bool
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE jsonb_typeof(value) WHEN 'object' THEN value - '{$type,key,value}'::text[] = '{}'
    AND (value ->> '$type') || ' ' || (value ->> 'value') COLLATE "C" ~ replace(replace(replace(
        '^(date DAY|localtime CLOCK|time CLOCKSHIFT|localdatetime DAY[Tt]CLOCK|datetime DAY[Tt]CLOCKSHIFT(\[.+\])?)$',
        'DAY', '(\d{4}|[+-]\d{4,9})-((0[1-9]|1[0-2])-(0[1-9]|[12]\d)|(0[13-9]|1[0-2])-30|(0[13578]|1[02])-31)'),
        'CLOCK', '([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{0,9})?)?'),
        'SHIFT', '([Zz]|[+-][01]\d(:[0-5]\d){0,2})') END;
COMMENT ON FUNCTION ontograph.is_instant IS 'True for an object that has the form of a stored date, time or both.';

CREATE OR REPLACE FUNCTION ontograph.dimension_of(value jsonb) RETURNS int4
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE
    WHEN jsonb_typeof(value) = 'array' THEN jsonb_array_length(value)
    WHEN jsonb_typeof(value -> 'value') = 'array' THEN jsonb_array_length(value -> 'value')
    WHEN value -> 'size' BETWEEN '1' AND '2147483647' THEN (value -> 'size')::int4
END;
COMMENT ON FUNCTION ontograph.dimension_of IS 'The length of a stored list or vector, also of one that is stored apart.';

CREATE OR REPLACE FUNCTION ontograph.tag_of(value jsonb) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tag text := value ->> '$type';
    fields jsonb := value - '{$type,key}'::text[];
BEGIN
    IF tag IN ('floats', 'vector') AND value ->> 'coordinates' ~ '^(INTEGER(8|16|32|64)|FLOAT(32|64))$' THEN
        RETURN CASE WHEN ontograph.dimension_of(value) BETWEEN 1 AND 4096 AND (tag = 'floats'
            OR value - '{$type,coordinates,value}'::text[] = '{}'
                AND NOT value @? 'strict $.value[*] ? (@.type() != "number")') THEN 'vector' END;
    END IF;
    RETURN CASE WHEN CASE tag
        WHEN 'uuid' THEN value - '{$type,value}'::text[] = '{}'
            AND value ->> 'value' COLLATE "C" ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
        WHEN 'nan' THEN value - '$type' = '{}'
        WHEN 'floats' THEN value @? 'strict $.size ? (@ > 0)'
        WHEN 'duration' THEN fields - '{months,days,seconds,nanos}'::text[] = '{}'
            AND NOT fields @? 'strict $.* ? (@.type() != "number" || @.floor() != @)'
        WHEN 'point' THEN fields - '{srid,x,y,z}'::text[] = '{}' AND fields ?& '{x,y}'
            AND NOT fields @? 'strict $.* ? (@.type() != "number")'
            AND CASE WHEN fields ? 'z' THEN '[4979, 9157]' ELSE '[4326, 7203]' END::jsonb @> (fields -> 'srid')
        WHEN 'bytes' THEN fields - 'value' = '{}' AND value @? 'strict $.value ? (@ like_regex "^([0-9a-fA-F]{2})*$")'
        ELSE ontograph.is_instant(value)
    END THEN tag END;
END $$;
COMMENT ON FUNCTION ontograph.tag_of IS 'The $type of an object that has the form of that type; null for a map.';

CREATE OR REPLACE FUNCTION ontograph.element_type(value jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE jsonb_typeof(value)
    WHEN 'string' THEN 'STRING'
    WHEN 'boolean' THEN 'BOOLEAN'
    WHEN 'number' THEN CASE WHEN scale(value::numeric) = 0
        AND value BETWEEN '-9223372036854775808' AND '9223372036854775807' THEN 'INTEGER' ELSE 'FLOAT' END
    WHEN 'array' THEN 'LIST'
    WHEN 'object' THEN coalesce('{"nan": "FLOAT", "date": "DATE", "time": "ZONED TIME", "localtime": "LOCAL TIME",
        "datetime": "ZONED DATETIME", "localdatetime": "LOCAL DATETIME", "duration": "DURATION", "point": "POINT",
        "uuid": "UUID", "bytes": "LIST<INTEGER NOT NULL>", "floats": "LIST<FLOAT NOT NULL>"}'::jsonb ->> ontograph.tag_of(value),
        CASE WHEN ontograph.tag_of(value) = 'vector'
            THEN 'VECTOR<' || replace(value ->> 'coordinates', '64', '')
                || ' NOT NULL>(' || ontograph.dimension_of(value)::text || ')'
            ELSE 'MAP' END)
END;
COMMENT ON FUNCTION ontograph.element_type IS 'The Cypher type of a stored value, without looking into a JSON array.';

CREATE OR REPLACE FUNCTION ontograph.list_type(list jsonb) RETURNS text
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN (
    SELECT 'LIST<' || CASE count(*) WHEN 0 THEN 'NOTHING' WHEN 1 THEN coalesce(min(type) || ' NOT NULL', 'NULL')
        ELSE 'ANY' END || '>'
    FROM (SELECT DISTINCT ontograph.element_type(element) FROM jsonb_array_elements(list) element) types (type));
COMMENT ON FUNCTION ontograph.list_type IS 'The Cypher type of a stored JSON array.';

CREATE OR REPLACE FUNCTION ontograph.cypher_type(value jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE jsonb_typeof(value) WHEN 'array' THEN ontograph.list_type(value) ELSE ontograph.element_type(value) END;
COMMENT ON FUNCTION ontograph.cypher_type IS 'The Cypher type of a stored value; null when it is absent.';

CREATE OR REPLACE FUNCTION ontograph.canonical_data_type(data_type text) RETURNS text
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    spelled text := lower(replace(data_type, ' ', '') COLLATE "C");
    spellings text[];
BEGIN
    IF spelled ~ '^vector\([1-9][0-9]{0,4}\)$' THEN
        RETURN spelled;
    END IF;
    FOR spellings IN SELECT string_to_array(line, ' ') FROM unnest(ARRAY[
        'string text str', 'int integer int4', 'long bigint int8', 'float double float8', 'real float4', 'bool boolean',
        'datetime timestamp timestamptz', 'date', 'uuid', 'numeric decimal', 'json jsonb', 'string[] text[]',
        'int[] bigint[]']) line
    LOOP
        IF spelled = ANY (spellings) THEN
            RETURN spellings[1];
        END IF;
    END LOOP;
    RAISE invalid_parameter_value USING MESSAGE = format('Unknown data type %L. Use string, int, long, float, real, '
        'bool, datetime, date, uuid, numeric, json, string[], int[] or vector(N).', data_type);
END $$;
COMMENT ON FUNCTION ontograph.canonical_data_type IS 'The one spelling of a declared property''s data type.';

CREATE OR REPLACE FUNCTION ontograph.allowed_types(data_type text) RETURNS text[]
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE
    WHEN data_type = 'string' THEN ARRAY['STRING']
    WHEN data_type = 'uuid' THEN ARRAY['STRING', 'UUID']
    WHEN data_type IN ('int', 'long') THEN ARRAY['INTEGER']
    WHEN data_type IN ('float', 'real') THEN ARRAY['FLOAT']
    WHEN data_type = 'numeric' THEN ARRAY['INTEGER', 'FLOAT']
    WHEN data_type = 'bool' THEN ARRAY['BOOLEAN']
    WHEN data_type = 'date' THEN ARRAY['DATE']
    WHEN data_type = 'datetime' THEN ARRAY['ZONED DATETIME']
    WHEN data_type = 'string[]' THEN ARRAY['LIST<STRING NOT NULL>', 'LIST<NOTHING>']
    WHEN data_type = 'int[]' THEN ARRAY['LIST<INTEGER NOT NULL>', 'LIST<NOTHING>']
    WHEN data_type LIKE 'vector%' THEN ARRAY['LIST<FLOAT NOT NULL>', 'LIST<INTEGER NOT NULL>'] || ARRAY(
        SELECT 'VECTOR<' || type || ' NOT NULL>' || substr(data_type, 7)
        FROM unnest('{INTEGER8,INTEGER16,INTEGER32,INTEGER,FLOAT32,FLOAT}'::text[]) type)
END;
COMMENT ON FUNCTION ontograph.allowed_types IS 'The Cypher types that a declared data type allows; null for any.';

CREATE OR REPLACE FUNCTION ontograph.in_range(value jsonb, data_type text) RETURNS bool
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE
    WHEN data_type = 'int' THEN value BETWEEN '-2147483648' AND '2147483647'
    WHEN data_type = 'uuid' THEN
        coalesce(value ->> 'value', value #>> '{}') ~ '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'
    WHEN data_type LIKE 'vector%' THEN data_type = 'vector(' || coalesce(ontograph.dimension_of(value), 0)::text || ')'
    ELSE true
END;
COMMENT ON FUNCTION ontograph.in_range IS 'Whether a value of the right Cypher type also fits a declared data type.';

-- Text must equal what the engine writes, which is java.time's: no zero seconds, and fractions in threes.
CREATE OR REPLACE FUNCTION ontograph.iso_text(moment timestamp, fraction text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN regexp_replace(
    to_char(moment, 'YYYY-MM-DD"T"HH24:MI:SS.') || rpad(fraction, 9, '0'), '(:00\.0{9}|\.0{9}|0{6}|0{3})$', '');
COMMENT ON FUNCTION ontograph.iso_text IS 'A local date and time as stored values spell it.';

CREATE OR REPLACE FUNCTION ontograph.parse_datetime(iso text) RETURNS jsonb
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    part text[] := regexp_match(iso, '^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?)'
        '(?:(?<=:\d\d:\d\d)\.(\d{1,9}))?(?:Z|([+-])(0\d|1[0-7])(?::?([0-5]\d))?)?)?$');
    local_time timestamp := part[1] || ' ' || coalesce(part[2], '00:00');
    fraction text := coalesce(part[3], '');
    shift int4 := coalesce((part[4] || '60')::int4 * (part[5]::int4 * 60 + coalesce(part[6]::int4, 0)), 0);
    utc timestamp := local_time - make_interval(secs => shift);
BEGIN
    RETURN CASE WHEN part IS NOT NULL THEN jsonb_build_object('$type', 'datetime',
        'value', ontograph.iso_text(local_time, fraction)
            || CASE shift WHEN 0 THEN 'Z' ELSE part[4] || part[5] || ':' || coalesce(part[6], '00') END,
        'key', CASE WHEN utc >= '10000-01-01' THEN '~' ELSE regexp_replace(ontograph.iso_text(utc, fraction), '^0001',
            CASE WHEN utc < '0001-01-01' THEN '0000' ELSE '0001' END) || ' ' || (200000 + shift) END) END;
END $$;
COMMENT ON FUNCTION ontograph.parse_datetime IS 'The stored form of an ISO date and time, in UTC unless it has an offset.';

CREATE OR REPLACE FUNCTION ontograph.convert_value(value jsonb, data_type text) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    given text := ontograph.element_type(value);
    iso text := value #>> '{}';
BEGIN
    RETURN coalesce(CASE
        -- A float beyond 2^53 is even, and half of it is sure to fit an int8, which keeps every digit.
        WHEN data_type IN ('float', 'real') AND given = 'INTEGER' THEN to_jsonb(round(CASE
            WHEN abs(value::numeric) > 9007199254740992 THEN (value::float8 / 2)::int8 * 2::numeric
            ELSE value::numeric END, 1))
        WHEN data_type = 'datetime' AND given = 'STRING' THEN ontograph.parse_datetime(iso)
        WHEN data_type = 'date' AND given = 'STRING' AND iso ~ '^\d{4}-\d\d-\d\d$' THEN
            jsonb_build_object('$type', 'date', 'value', iso::date)
    END, value);
EXCEPTION WHEN datetime_field_overflow THEN
    RETURN value;
END $$;
COMMENT ON FUNCTION ontograph.convert_value IS
    'An ISO string as the declared date or datetime, or an integer as the declared float; any other value as it is.';
