-- Constraints. They are created and dropped as indexes are, and share their names with them.

CREATE OR REPLACE FUNCTION ontograph.build_unique_index(
    schema_name name, index_name name, entity text, label text, properties text[], OUT duplicate text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    covered text := ontograph.has_label(entity, label);
BEGIN
    PERFORM ontograph.build_index(schema_name, index_name, entity, covered, properties, true);
EXCEPTION WHEN unique_violation THEN
    EXECUTE format($sql$
        SELECT format('Both %%1$s(%%2$s) and %%1$s(%%3$s) have the %%4$s `%%5$s` and %%6$s', $1, min(id), max(id), $2, $3,
            (SELECT string_agg(format('property `%%s` = %%s', key, left((held -> key)::text, 200)), ', ')
             FROM unnest($4) key))
        FROM (SELECT id, (SELECT jsonb_object_agg(key, properties -> key) FROM unnest($4) key) AS held
            FROM %I.%I WHERE %s AND properties ?& $4) keyed
        GROUP BY held HAVING count(*) > 1 LIMIT 1$sql$, schema_name, entity, covered)
    INTO duplicate USING initcap(entity), CASE entity WHEN 'node' THEN 'label' ELSE 'type' END, label, properties;
    duplicate := ontograph.unless_hidden(schema_name, coalesce(duplicate, SQLERRM));
END $$;
COMMENT ON FUNCTION ontograph.build_unique_index IS 'Builds a unique index, or describes a duplicate that prevents it.';

CREATE OR REPLACE FUNCTION ontograph.change_create_constraint(schema_name name, definition jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    new_name text := ontograph.definition_name(definition, 'constraint');
    wanted record;
    twin record;
    indexed bool;
    pattern text;
    described text;
    code text;
    message text;
    new_id int4;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    SELECT * INTO wanted FROM jsonb_to_record(definition)
        AS given (kind text, entity text, label text, properties text[], property_type text, if_not_exists bool);
    indexed := wanted.kind IN ('UNIQUE', 'KEY');
    pattern := ontograph.describe_pattern(wanted.entity, ARRAY[wanted.label], wanted.properties);
    SELECT *, (kind, property_type) IS NOT DISTINCT FROM (wanted.kind, wanted.property_type) AS same INTO twin
    FROM constraint_definition
    WHERE (entity, label, properties) = (wanted.entity, wanted.label, wanted.properties)
        AND (kind = wanted.kind OR indexed AND kind IN ('UNIQUE', 'KEY'));
    described := format('Constraint( name=''%s'', type=''%s'', schema=%s )', coalesce(twin.name, new_name),
        replace(coalesce(twin.kind, wanted.kind), 'UNIQUE', 'UNIQUENESS'), pattern);
    SELECT * INTO code, message FROM ontograph.name_conflict(schema_name, new_name);

    IF wanted.if_not_exists AND (twin.same OR code = 'OG002') THEN
        RETURN NULL;
    ELSIF twin.same AND twin.name = new_name THEN
        RAISE SQLSTATE 'OG001' USING MESSAGE = format('An equivalent constraint already exists, ''%s''.', described);
    ELSIF code IS NOT NULL THEN
        RAISE USING ERRCODE = code, MESSAGE = message;
    ELSIF twin.id IS NOT NULL THEN
        RAISE SQLSTATE 'OG004' USING MESSAGE = 'Constraint already exists: ' || described;
    ELSIF indexed AND EXISTS (SELECT FROM index_definition
        WHERE (kind, entity, labels, properties) = ('RANGE', wanted.entity, ARRAY[wanted.label], wanted.properties)) THEN
        RAISE SQLSTATE 'OG005' USING MESSAGE = format(
            'There already exists an index %s. A constraint cannot be created until the index has been dropped.', pattern);
    END IF;

    INSERT INTO constraint_definition (name, kind, entity, label, properties, property_type)
    VALUES (new_name, wanted.kind, wanted.entity, wanted.label, wanted.properties, wanted.property_type)
    RETURNING id INTO new_id;
    IF indexed THEN
        INSERT INTO index_definition (name, kind, entity, labels, properties, constraint_id)
        VALUES (new_name, 'RANGE', wanted.entity, ARRAY[wanted.label], wanted.properties, new_id)
        RETURNING id INTO new_id;
        message := ontograph.build_unique_index(
            schema_name, ontograph.index_name(new_id, new_name), wanted.entity, wanted.label, wanted.properties);
    END IF;
    IF message IS NULL AND wanted.kind <> 'UNIQUE' THEN
        message := ontograph.apply_rules(schema_name);
    END IF;
    IF message IS NOT NULL THEN
        RAISE SQLSTATE 'OG007' USING MESSAGE = format(
            E'Unable to create %s:\n%s. Note that only the first found violation is shown.', described, message);
    END IF;
    RETURN to_jsonb(new_name);
END $$;
COMMENT ON FUNCTION ontograph.change_create_constraint IS
    'Creates the constraint {name, kind, entity, label, properties, property_type, if_not_exists}; returns its name.';

CREATE OR REPLACE FUNCTION ontograph.change_drop_constraint(schema_name name, definition jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old_name text := definition ->> 'name';
    old record;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    SELECT * INTO old FROM constraint_definition WHERE name = old_name;
    IF NOT FOUND AND (definition -> 'if_exists')::bool THEN
        RETURN NULL;
    ELSIF NOT FOUND THEN
        RAISE SQLSTATE 'OG008' USING
            MESSAGE = format('Unable to drop constraint `%1$s`: No such constraint %1$s.', old_name);
    ELSIF old.kind IN ('UNIQUE', 'KEY') AND EXISTS (
        SELECT FROM property_definition WHERE is_key AND type_name = old.label AND ARRAY[name] = old.properties) THEN
        RAISE SQLSTATE 'OG008' USING MESSAGE = format('Unable to drop constraint `%s`: It enforces a declared key. '
            'Call og_add_property without is_key instead.', old_name);
    END IF;
    UPDATE index_definition SET constraint_id = NULL WHERE constraint_id = old.id;
    IF FOUND THEN
        PERFORM ontograph.change_drop_index(schema_name, definition);
    END IF;
    DELETE FROM constraint_definition WHERE id = old.id;
    IF old.kind <> 'UNIQUE' THEN
        PERFORM ontograph.apply_rules(schema_name);
    END IF;
    RETURN to_jsonb(old_name);
END $$;
COMMENT ON FUNCTION ontograph.change_drop_constraint IS 'Drops the constraint {name, if_exists} with its index.';
