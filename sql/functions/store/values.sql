-- Functions over stored property values. Indexes are built on them, so their results belong to the storage format.

-- A restore builds indexes as their owner, who may not use this schema until rights are restored.
CREATE OR REPLACE FUNCTION ontograph.rare_sort_key(value jsonb) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 1 SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    CASE jsonb_typeof(value)
    WHEN 'boolean' THEN
        RETURN CASE WHEN value::bool THEN 't1' ELSE 't0' END;
    WHEN 'array' THEN
        RETURN 'a' || coalesce(ontograph.sort_key(value -> 0), '');
    WHEN 'object' THEN
        IF value ->> '$type' IN ('floats', 'vector') AND ontograph.tag_of(value) = 'vector' THEN
            RETURN 'bv' || array_position('{INTEGER8,INTEGER16,INTEGER32,INTEGER64,FLOAT32,FLOAT64}', value ->> 'coordinates')
                || lpad(ontograph.dimension_of(value)::text, 4, '0')
                || ontograph.sort_key(coalesce(value -> 'first', value -> 'value' -> 0));
        ELSIF value ->> '$type' = 'floats' THEN
            RETURN 'a' || ontograph.sort_key(value -> 'first');
        END IF;
        RETURN CASE value ->> '$type'
                WHEN 'bytes' THEN 'b' WHEN 'point' THEN 'c' WHEN 'datetime' THEN 'd' WHEN 'localdatetime' THEN 'e'
                WHEN 'date' THEN 'f' WHEN 'time' THEN 'g' WHEN 'localtime' THEN 'h' WHEN 'duration' THEN 'i'
                WHEN 'uuid' THEN CASE WHEN ontograph.tag_of(value) = 'uuid' THEN 'tu' ELSE 'A' END
                WHEN 'nan' THEN 'w' ELSE 'A'
            END || left(coalesce(value ->> 'key', value ->> 'value', ''), 200);
    ELSE
        RETURN NULL;
    END CASE;
END $$;
COMMENT ON FUNCTION ontograph.rare_sort_key IS 'The cases of sort_key that are not worth inlining.';

-- Shifted by 2e19, every 64-bit integer has twenty digits, so that numbers sort as text.
CREATE OR REPLACE FUNCTION ontograph.sort_key(value jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE jsonb_typeof(value)
    WHEN 'string' THEN 's' || left(value #>> '{}', 200)
    WHEN 'number' THEN 'u' || trim_scale(least(greatest(value::numeric, -1e19), 1e19) + 2e19)::text
    ELSE ontograph.rare_sort_key(value)
END;
COMMENT ON FUNCTION ontograph.sort_key IS
    'A short text that never sorts against Cypher''s order of values under COLLATE "C". Equal values share a key.';

CREATE OR REPLACE FUNCTION ontograph.float_list_digest(value jsonb) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 1 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF jsonb_typeof(value) = 'object' THEN
        RETURN CASE WHEN value ->> '$type' = 'floats' THEN (value ->> 'digest') || coalesce(value ->> 'coordinates', '') END;
    ELSIF value -> 63 IS NULL
        OR value @? 'strict $[*] ? (@.type() != "number" || @.abs() > 1.7976931348623157e308)' THEN
        RETURN NULL;
    END IF;
    RETURN (
        SELECT left(encode(sha256(string_agg(float8send(number), '' ORDER BY place)), 'hex'), 32)
        FROM jsonb_array_elements(value) WITH ORDINALITY AS elements (element, place),
            CAST(CASE WHEN abs(element::numeric) < 3e-324 THEN '0' ELSE element END AS float8) number
        HAVING bool_or(number <> round(number)));
END $$;
COMMENT ON FUNCTION ontograph.float_list_digest IS
    'The digest that the engine gives a long list of floats, whether it is stored apart or as an array; else null.';

-- Without a setting of its own, each statement that writes a unique key would parse this body in the hope of inlining it.
CREATE OR REPLACE FUNCTION ontograph.digest(value jsonb) RETURNS text
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE COST 1 SET search_path = pg_catalog, pg_temp
RETURN coalesce(ontograph.float_list_digest(value), (
    SELECT encode(sha256(convert_to(jsonb_typeof(value) || coalesce(string_agg(
        CASE jsonb_typeof(element) WHEN 'number' THEN trim_scale(element::numeric)::text ELSE element::text END,
        ',' ORDER BY place), ''), 'UTF8')), 'base64')
    FROM jsonb_array_elements('[]' || value) WITH ORDINALITY AS elements (element, place)));
COMMENT ON FUNCTION ontograph.digest IS 'A hash that only equal values share, 1 and 1.0 among them.';

CREATE OR REPLACE FUNCTION ontograph.tiebreak(value jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE
    WHEN CASE jsonb_typeof(value)
        WHEN 'string' THEN octet_length(value #>> '{}') < 200 WHEN 'number' THEN abs(value::numeric) < 1e19 END THEN ''
    ELSE ontograph.digest(value)
END;
COMMENT ON FUNCTION ontograph.tiebreak IS 'What a unique index needs beside sort_key to tell two values apart.';

CREATE OR REPLACE FUNCTION ontograph.relabel(labels text[], added text[], removed text[]) RETURNS text[]
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN ARRAY(
    SELECT label FROM unnest(labels || added) WITH ORDINALITY AS listed (label, place)
    WHERE label <> ALL (removed) GROUP BY label ORDER BY min(place));
COMMENT ON FUNCTION ontograph.relabel IS 'Labels with some added and some removed, each once and in their order.';
