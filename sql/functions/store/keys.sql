-- Zoned times, durations and points are found and sorted by their key. Where plain SQL left it out, it is added, and the
-- value is spelled as the engine would.

CREATE OR REPLACE FUNCTION ontograph.may_lack_keys(properties jsonb) RETURNS bool
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN properties @? 'lax $.* ? (exists(@."$type") && !exists(@.key))."$type"
    ? (@ == "datetime" || @ == "time" || @ == "duration" || @ == "point")';
COMMENT ON FUNCTION ontograph.may_lack_keys IS 'A quick test for properties that with_keys may change.';

CREATE OR REPLACE FUNCTION ontograph.sortable(number int8) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN lpad(to_hex(number # (1::int8 << 63)), 16, '0');
COMMENT ON FUNCTION ontograph.sortable IS 'A text that sorts as the number does.';

CREATE OR REPLACE FUNCTION ontograph.keyed_point(point jsonb) RETURNS jsonb
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (
    SELECT point || jsonb_build_object('key',
        (point ->> 'srid') || ontograph.sortable(CASE WHEN bits < 0 THEN bits # 9223372036854775807 ELSE bits END))
    FROM CAST(('x' || encode(float8send((point -> 'x')::float8), 'hex'))::bit(64) AS int8) bits);
COMMENT ON FUNCTION ontograph.keyed_point IS 'The stored form of a point.';

CREATE OR REPLACE FUNCTION ontograph.keyed_duration(duration jsonb) RETURNS jsonb
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (
    SELECT jsonb_build_object('$type', 'duration', 'months', months, 'days', days,
        'seconds', seconds + carried, 'nanos', nanos - carried * 1000000000,
        'key', ontograph.sortable(months * 2629746 + days * 86400 + seconds + carried))
    FROM jsonb_to_record('{"months": 0, "days": 0, "seconds": 0, "nanos": 0}' || duration)
            AS given (months int8, days int8, seconds int8, nanos int8),
        CAST(floor(nanos * 1e-9) AS int8) carried);
COMMENT ON FUNCTION ontograph.keyed_duration IS 'The stored form of a duration.';

CREATE OR REPLACE FUNCTION ontograph.keyed_time(iso text) RETURNS jsonb
LANGUAGE sql STABLE
RETURN (
    SELECT jsonb_build_object('$type', 'time', 'value', substr(moment ->> 'value', 12), 'key',
        ontograph.sortable((extract(epoch FROM clock[1]::time)::int8 + 18 * 3600 - (shift - 200000)) * 1000000000
            + rpad(coalesce(clock[2], ''), 9, '0')::int8) || ' ' || shift::text)
    FROM ontograph.parse_datetime('2000-01-01T' || upper(iso)) moment,
        regexp_match(iso, '^([\d:]+)(?:\.(\d+))?') clock, CAST(split_part(moment ->> 'key', ' ', 2) AS int4) shift
    WHERE moment IS NOT NULL);
COMMENT ON FUNCTION ontograph.keyed_time IS 'The stored form of an ISO time with an offset; null if that is too unusual.';

CREATE OR REPLACE FUNCTION ontograph.keyed_datetime(iso text) RETURNS jsonb
LANGUAGE sql STABLE
RETURN (
    SELECT CASE
        WHEN zone IS NULL THEN moment
        WHEN zone ~ '^[A-Z]\w+(/|$)' AND stamp::timestamptz AT TIME ZONE zone = stamp::timestamp THEN moment
            || jsonb_build_object('value', (moment ->> 'value') || '[' || zone || ']', 'key', (moment ->> 'key') || zone) END
    FROM upper(split_part(iso, '[', 1)) stamp, ontograph.parse_datetime(stamp) moment, substring(iso FROM '\[(.+)\]$') zone);
COMMENT ON FUNCTION ontograph.keyed_datetime IS
    'The stored form of an ISO date and time, with an offset that suits its zone; null if that is too unusual.';

CREATE OR REPLACE FUNCTION ontograph.with_key(value jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    keyed jsonb;
BEGIN
    IF jsonb_typeof(value) = 'array' AND value @? 'lax $."$type"' THEN
        RETURN (SELECT jsonb_agg(ontograph.with_key(element) ORDER BY place)
            FROM jsonb_array_elements(value) WITH ORDINALITY AS elements (element, place));
    ELSIF jsonb_typeof(value) <> 'object' OR value ? 'key' THEN
        RETURN value;
    END IF;
    CASE ontograph.tag_of(value)
        WHEN 'point' THEN keyed := ontograph.keyed_point(value);
        WHEN 'duration' THEN keyed := ontograph.keyed_duration(value);
        WHEN 'time' THEN keyed := ontograph.keyed_time(value ->> 'value');
        WHEN 'datetime' THEN keyed := ontograph.keyed_datetime(value ->> 'value');
        ELSE keyed := value;
    END CASE;
    IF keyed IS NULL THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('The value %s has no key, and SQL cannot work it out. Set it through Cypher.', value);
    END IF;
    RETURN keyed;
END $$;
COMMENT ON FUNCTION ontograph.with_key IS 'A stored value, or a list of them, with the key that it needs.';

CREATE OR REPLACE FUNCTION ontograph.with_keys(properties jsonb) RETURNS jsonb
LANGUAGE sql STABLE
RETURN CASE WHEN jsonb_typeof(properties) = 'object' AND ontograph.may_lack_keys(properties)
    THEN (SELECT jsonb_object_agg(key, ontograph.with_key(value)) FROM jsonb_each(properties)) ELSE properties END;
COMMENT ON FUNCTION ontograph.with_keys IS 'Properties whose values have the keys that they need.';

CREATE OR REPLACE FUNCTION ontograph.add_keys(schema_name name, entity text, ids int8[] = NULL) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format('UPDATE %I.%I SET properties = ontograph.with_keys(properties) '
        'WHERE %s AND properties <> ontograph.with_keys(properties)', schema_name, entity,
        CASE WHEN ids IS NULL THEN 'ontograph.may_lack_keys(properties)' ELSE 'id = ANY ($1)' END) USING ids;
END $$;
COMMENT ON FUNCTION ontograph.add_keys IS 'Adds the missing keys to some nodes or relationships, or to all.';
