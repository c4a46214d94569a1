-- Indexes on properties. A function named change_* is reached through a graph's change_schema, which runs it as the
-- graph's owner, one at a time; it returns null when it changed nothing. SQLSTATEs of class OG stand for Neo4j's
-- schema errors.

CREATE OR REPLACE FUNCTION ontograph.describe_pattern(entity text, labels text[], properties text[]) RETURNS text
LANGUAGE sql STABLE
RETURN format(CASE entity WHEN 'node' THEN '(:%s)' ELSE '()-[:%s]-()' END, CASE
    WHEN cardinality(labels) > 0 THEN array_to_string(labels, ':') || ' {' || array_to_string(properties, ', ') || '}'
    WHEN entity = 'node' THEN '<any-labels>' ELSE '<any-types>' END);
COMMENT ON FUNCTION ontograph.describe_pattern IS 'What an index or a constraint covers, as Neo4j''s messages show it.';

CREATE OR REPLACE FUNCTION ontograph.has_label(entity text, label text) RETURNS text
LANGUAGE sql STABLE
RETURN format(CASE entity WHEN 'node' THEN '%L = ANY (labels)' ELSE 'type = %L' END, label);
COMMENT ON FUNCTION ontograph.has_label IS 'The predicate of an index on one label or type, as SQL.';

CREATE OR REPLACE FUNCTION ontograph.index_name(id int4, name text) RETURNS name
LANGUAGE sql IMMUTABLE
RETURN left('index_' || id::text || '_' || lower(regexp_replace(name COLLATE "C", '[^A-Za-z0-9]+', '_', 'g')), 63)::name;
COMMENT ON FUNCTION ontograph.index_name IS 'What PostgreSQL calls an index: unique by its id, and recognisable.';

CREATE OR REPLACE FUNCTION ontograph.build_index(
    schema_name name, index_name name, entity text, predicate text, properties text[], is_unique bool) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    -- A B-tree entry holds three sort keys at their longest; further properties only tell entries apart.
    columns text[] := ARRAY(
        SELECT format('(ontograph.%s(properties -> %L) COLLATE "C")', part, property)
        FROM unnest(properties) WITH ORDINALITY AS listed (property, place)
        JOIN (VALUES (1, 'sort_key'), (2, 'tiebreak'), (3, 'digest')) parts (rank, part)
            ON (place > 3) = (part = 'digest') AND (is_unique OR part = 'sort_key')
        ORDER BY rank, place);
BEGIN
    EXECUTE format('CREATE %s INDEX %I ON %I.%I (%s) WHERE %s', CASE WHEN is_unique THEN 'UNIQUE' END,
        index_name, schema_name, entity, array_to_string(columns, ', '), predicate);
    -- The planner ignores the statistics of a partial index, which would only slow ANALYZE down.
    FOR place IN 1 .. cardinality(columns) LOOP
        EXECUTE format('ALTER INDEX %I.%I ALTER %s SET STATISTICS 0', schema_name, index_name, place);
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.build_index IS 'Builds the B-tree of an index or a constraint on properties.';

CREATE OR REPLACE FUNCTION ontograph.build_defined_index(schema_name name, index_id int4) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    defined record;
BEGIN
    EXECUTE format('SELECT * FROM %I.index_definition WHERE id = $1', schema_name) INTO STRICT defined USING index_id;
    IF defined.kind IN ('RANGE', 'TEXT', 'POINT') THEN
        PERFORM ontograph.build_index(schema_name, ontograph.index_name(index_id, defined.name), defined.entity,
            ontograph.has_label(defined.entity, defined.labels[1]), defined.properties, defined.constraint_id IS NOT NULL);
    ELSIF defined.kind IN ('VECTOR', 'FULLTEXT') AND NOT ontograph.is_mapped(schema_name) THEN
        PERFORM ontograph.build_search_index(schema_name, index_id);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.build_defined_index IS 'Builds the index of a new catalog row, whatever its kind.';

CREATE OR REPLACE FUNCTION ontograph.definition_name(definition jsonb, prefix text) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    pattern jsonb := definition - '{name,if_not_exists,options}'::text[];
BEGIN
    IF btrim(definition ->> 'name') = '' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'Schema rule name cannot be the empty string or only contain whitespace.';
    ELSIF EXISTS (SELECT FROM jsonb_array_elements(definition -> 'properties') p GROUP BY p HAVING count(*) > 1) THEN
        RAISE SQLSTATE 'OG009' USING MESSAGE = format('%s on %s includes a property more than once.',
            initcap(prefix), definition -> 'properties');
    END IF;
    RETURN coalesce(definition ->> 'name', prefix || '_' || left(encode(sha256(jsonb_send(pattern)), 'hex'), 8));
END $$;
COMMENT ON FUNCTION ontograph.definition_name IS 'Checks a new index or constraint, and names it if it has no name.';

CREATE OR REPLACE FUNCTION ontograph.name_conflict(schema_name name, wanted text, OUT code text, OUT message text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    IF EXISTS (SELECT FROM constraint_definition WHERE name = wanted) THEN
        SELECT 'OG002', format('There already exists a constraint called ''%s''.', wanted) INTO code, message;
    ELSIF EXISTS (SELECT FROM index_definition WHERE name = wanted) THEN
        SELECT 'OG003', format('There already exists an index called ''%s''.', wanted) INTO code, message;
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.name_conflict IS 'The error for a name that an index or a constraint has; else nulls.';

CREATE OR REPLACE FUNCTION ontograph.change_create_index(schema_name name, definition jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    new_name text := ontograph.definition_name(definition, 'index');
    wanted record;
    twin record;
    pattern text;
    code text;
    message text;
    new_id int4;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    SELECT * INTO wanted FROM jsonb_to_record(definition)
        AS given (kind text, entity text, labels text[], properties text[], options jsonb, if_not_exists bool);
    pattern := ontograph.describe_pattern(wanted.entity, wanted.labels, wanted.properties);
    SELECT * INTO twin FROM index_definition
    WHERE (kind, entity, labels, properties) = (wanted.kind, wanted.entity, wanted.labels, wanted.properties);
    SELECT * INTO code, message FROM ontograph.name_conflict(schema_name, new_name);

    IF twin.name = new_name AND twin.constraint_id IS NULL THEN
        code := 'OG001';
        message := format('An equivalent index already exists, ''Index( id=%s, name=''%s'', type=''%s'', schema=%s )''.',
            twin.id, twin.name, twin.kind, pattern);
    ELSIF code IS NULL AND twin.constraint_id IS NOT NULL THEN
        code := 'OG004';
        message := format('There is a uniqueness constraint on %s, so an index is already created that matches this.',
            pattern);
    ELSIF code IS NULL AND twin.id IS NOT NULL THEN
        code := 'OG005';
        message := format('There already exists an index %s.', pattern);
    END IF;
    IF code IS NOT NULL AND wanted.if_not_exists THEN
        RETURN NULL;
    ELSIF code IS NOT NULL THEN
        RAISE USING ERRCODE = code, MESSAGE = message;
    END IF;

    INSERT INTO index_definition (name, kind, entity, labels, properties, options)
    VALUES (new_name, wanted.kind, wanted.entity, wanted.labels, wanted.properties, coalesce(wanted.options, '{}'))
    RETURNING id INTO new_id;
    PERFORM ontograph.build_defined_index(schema_name, new_id);
    RETURN to_jsonb(new_name);
END $$;
COMMENT ON FUNCTION ontograph.change_create_index IS
    'Creates the index {name, kind, entity, labels, properties, options, if_not_exists} and returns its name.';

CREATE OR REPLACE FUNCTION ontograph.change_drop_index(schema_name name, definition jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old_name text := definition ->> 'name';
    old record;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    SELECT * INTO old FROM index_definition WHERE name = old_name;
    IF NOT FOUND AND (definition -> 'if_exists')::bool THEN
        RETURN NULL;
    ELSIF NOT FOUND THEN
        RAISE SQLSTATE 'OG006' USING
            MESSAGE = format('Unable to drop index called `%s`. There is no such index.', old_name);
    ELSIF old.constraint_id IS NOT NULL THEN
        RAISE SQLSTATE 'OG006' USING
            MESSAGE = format('Unable to drop index: Index belongs to constraint: `%s`', old_name);
    ELSIF old.kind IN ('VECTOR', 'FULLTEXT') THEN
        PERFORM ontograph.drop_search_index(schema_name, old.id);
    ELSIF old.kind <> 'LOOKUP' THEN
        EXECUTE format('DROP INDEX %I', ontograph.index_name(old.id, old.name));
    END IF;
    DELETE FROM index_definition WHERE id = old.id;
    RETURN to_jsonb(old_name);
END $$;
COMMENT ON FUNCTION ontograph.change_drop_index IS 'Drops the index {name, if_exists}.';
