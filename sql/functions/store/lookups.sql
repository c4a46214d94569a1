-- Lookups by an indexed property under row-level security. PostgreSQL tests a policy before any condition on
-- "properties", and so uses no such index for a role under one. Here the graph's owner opens a cursor over the index, and
-- the caller fetches from it: what the index finds stays inside the cursor until the caller's own policies have passed it.

CREATE OR REPLACE FUNCTION ontograph.visible_among(rows regclass, ids int8[]) RETURNS int8[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET debug_print_plan = off AS $$
DECLARE
    visible int8[];
BEGIN
    EXECUTE format('SELECT ARRAY(SELECT e.id FROM unnest($1) given (id), '
        'LATERAL (SELECT id FROM %s WHERE id = given.id OFFSET 0) e)', rows) INTO visible USING ids;
    RETURN visible;
END $$;
COMMENT ON FUNCTION ontograph.visible_among IS 'Those of some nodes or relationships that the current role may see.';

CREATE OR REPLACE FUNCTION ontograph.define_lookup(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    reader oid;
BEGIN
    PERFORM ontograph.define_routine(schema_name,
        'open_lookup(wanted text, names text[], keys text[], tuples jsonb[]) RETURNS refcursor', $$
        DECLARE
            label text := (
                SELECT labels[1] FROM index_definition
                WHERE kind IN ('RANGE', 'TEXT', 'POINT') AND entity = wanted AND labels[1] = ANY (names)
                    AND properties[1 : cardinality(keys)] = keys LIMIT 1);
            found_ids refcursor;
        BEGIN
            -- A policy that is forced on the owner could hide what the caller may see.
            IF label IS NULL OR row_security_active(wanted) THEN
                RETURN NULL;
            END IF;
            OPEN found_ids NO SCROLL FOR EXECUTE format(
                'SELECT ontograph.visible_among(%1$L, ARRAY(SELECT DISTINCT e.id FROM unnest($1) tuple, '
                'LATERAL (SELECT id FROM %1$I WHERE %2$s AND %3$s OFFSET 0) e))',
                wanted, ontograph.has_label(wanted, label), (
                    SELECT string_agg(format('ontograph.sort_key(properties -> %L) COLLATE "C" = '
                        'ontograph.sort_key(tuple -> %s) COLLATE "C"', key, place - 1), ' AND ')
                    FROM unnest(keys) WITH ORDINALITY listed (key, place)))
                USING tuples;
            RETURN found_ids;
        END $$, 'Opens a cursor over the ids that an index has for some values, and that the role which fetches may see.',
        'STABLE');
    FOR reader IN
        SELECT grantee FROM pg_class, aclexplode(relacl)
        WHERE oid = format('%I.node', schema_name)::regclass AND privilege_type = 'SELECT' AND grantee <> 0
    LOOP
        EXECUTE format('GRANT EXECUTE ON FUNCTION %I.open_lookup TO %s', schema_name, reader::regrole);
    END LOOP;
END $define$;
COMMENT ON FUNCTION ontograph.define_lookup IS 'Creates or replaces the function through which policies allow an index.';

CREATE OR REPLACE FUNCTION ontograph.look_up(schema_name name, entity text, names text[], keys text[], tuples jsonb[])
RETURNS int8[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    found_ids refcursor;
    ids int8[];
BEGIN
    IF has_function_privilege(format('%I.open_lookup(text, text[], text[], jsonb[])', schema_name), 'EXECUTE') THEN
        EXECUTE format('SELECT %I.open_lookup($1, $2, $3, $4)', schema_name) INTO found_ids USING entity, names, keys, tuples;
    END IF;
    IF found_ids IS NOT NULL THEN
        FETCH found_ids INTO ids;
        CLOSE found_ids;
    END IF;
    RETURN ids;
END $$;
COMMENT ON FUNCTION ontograph.look_up IS
    'The visible entities whose indexed keys may equal a tuple, given as a JSON array. Null if no index can tell.';
