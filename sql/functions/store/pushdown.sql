-- Cypher's operations on stored values, for the parts of a plan that run as SQL. PostgreSQL inlines them.

CREATE OR REPLACE FUNCTION ontograph.text_of(value jsonb) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN jsonb_typeof(value) = 'string' THEN value #>> '{}' END;
COMMENT ON FUNCTION ontograph.text_of IS 'A stored string as text; null for any other value.';

CREATE OR REPLACE FUNCTION ontograph.number_of(value jsonb) RETURNS numeric
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN jsonb_typeof(value) = 'number' THEN value::numeric END;
COMMENT ON FUNCTION ontograph.number_of IS 'A stored number; null for any other value.';

CREATE OR REPLACE FUNCTION ontograph.precedence(a jsonb, b jsonb) RETURNS int4
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE
    WHEN jsonb_typeof(a) <> jsonb_typeof(b) THEN
        CASE WHEN '{"$type": "nan"}' IN (a, b) AND 'number' IN (jsonb_typeof(a), jsonb_typeof(b)) THEN 1 END
    WHEN jsonb_typeof(a) = 'string' THEN bttextcmp((a #>> '{}') COLLATE "C", b #>> '{}')
    -- Of two zeros, -0.0 is the lesser, and the one with 33 decimal places.
    WHEN jsonb_typeof(a) <> 'object' THEN CASE WHEN a = '0' AND b = '0'
        THEN (scale(b::numeric) = 33)::int4 - (scale(a::numeric) = 33)::int4 ELSE jsonb_cmp(a, b) END
    WHEN a ->> '$type' = b ->> '$type' AND ontograph.is_instant(a) AND ontograph.is_instant(b) THEN
        -- Plain SQL may spell a time with more or fewer zeros at its end.
        bttextcmp(coalesce(a ->> 'key', rtrim(a ->> 'value', '0:.')) COLLATE "C",
            coalesce(b ->> 'key', rtrim(b ->> 'value', '0:.')))
END;
COMMENT ON FUNCTION ontograph.precedence IS
    'Negative if a < b in Cypher, not positive if a <= b, null if that is. One is a string, boolean, number or instant.';

CREATE OR REPLACE FUNCTION ontograph.has_other_spelling(value jsonb) RETURNS bool
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE jsonb_typeof(value)
    WHEN 'array' THEN jsonb_typeof(value -> 63) = 'number'
    WHEN 'object' THEN value ->> '$type' = 'bytes' OR value ->> '$type' = 'vector' AND value -> 'value' -> 63 IS NOT NULL
        OR value ->> '$type' LIKE 'local%' AND value ->> 'value' ~ ':\d\d:00$|\.(\d{3})*\d\d?$'
END;
COMMENT ON FUNCTION ontograph.has_other_spelling IS
    'True if a value that is equal in Cypher may differ as jsonb. It is true of at least one of two such values.';

CREATE OR REPLACE FUNCTION ontograph.sorts_exactly(value jsonb) RETURNS bool
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE jsonb_typeof(value)
    WHEN 'number' THEN abs(value::numeric) < 9007199254740992 AND scale(value::numeric) < 33
    WHEN 'string' THEN octet_length(value #>> '{}') < 200
    WHEN 'array' THEN false
    WHEN 'object' THEN coalesce(ontograph.is_instant(value) AND value ->> '$type' <> 'time'
        AND NOT ontograph.has_other_spelling(value)
        AND coalesce(value ->> 'key', '') NOT IN ('!', '~'), false)
    ELSE true
END;
COMMENT ON FUNCTION ontograph.sorts_exactly IS 'Whether sort_key alone gives a value its place in Cypher''s order.';
