-- Declaring types, their properties and their roles: see docs/ontology.md.

CREATE OR REPLACE FUNCTION ontograph.declared_kind(schema_name name, type_name text) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    kind text;
BEGIN
    EXECUTE format('SELECT kind FROM %I.type_definition WHERE name = $1', schema_name) INTO kind USING type_name;
    IF kind IS NULL THEN
        RAISE undefined_object USING
            MESSAGE = format('Type %L is not declared: call og_create_type first.', type_name);
    END IF;
    RETURN kind;
END $$;
COMMENT ON FUNCTION ontograph.declared_kind IS 'The kind of a declared type. An unknown type is an error.';

CREATE OR REPLACE FUNCTION ontograph.enforce_ontology(schema_name name, declared text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    problem text;
    key record;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    SELECT format('Type %s would have the property %s as both %s and %s', t.name, p.name, min(data_type), max(data_type))
    INTO problem FROM type_definition t JOIN property_definition p ON p.type_name = ANY (t.name || t.ancestors)
    GROUP BY t.name, p.name HAVING count(DISTINCT data_type) > 1;
    problem := coalesce(problem, ontograph.apply_rules(schema_name));
    IF problem IS NOT NULL THEN
        RAISE check_violation USING MESSAGE = format('Cannot declare %s. %s.', declared, problem);
    END IF;

    -- A relationship has no ancestors' types, so a key that subtypes share needs an index over them all.
    FOR key IN
        SELECT ontograph.index_name(p.id, p.type_name || '.' || p.name) AS index_name, p.name, is_key,
            p.type_name || array_agg(sub.name) AS family
        FROM property_definition p JOIN type_definition sub ON p.type_name = ANY (sub.ancestors) AND sub.kind = 'relation'
        GROUP BY p.id
    LOOP
        IF to_regclass(key.index_name) IS NOT NULL THEN
            EXECUTE format('DROP INDEX %I', key.index_name);
        END IF;
        IF key.is_key THEN
            PERFORM ontograph.build_index(
                schema_name, key.index_name, 'relationship', format('type = ANY (%L)', key.family), ARRAY[key.name], true);
        END IF;
    END LOOP;
EXCEPTION WHEN unique_violation THEN
    GET STACKED DIAGNOSTICS problem = PG_EXCEPTION_DETAIL;
    RAISE check_violation USING MESSAGE = format(
        'Cannot declare %s. %s.', declared, ontograph.unless_hidden(schema_name, rtrim(problem, '.')));
END $$;
COMMENT ON FUNCTION ontograph.enforce_ontology IS 'Puts a declaration into force, or refuses it for the data there is.';

CREATE OR REPLACE FUNCTION ontograph.change_create_type(schema_name name, definition jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    new_name text := definition ->> 'name';
    new_parents text[] := ARRAY(SELECT jsonb_array_elements_text(definition -> 'parents'));
    new_kind text := CASE
        WHEN lower(definition ->> 'kind') IN ('entity', 'e', 'node') THEN 'entity'
        WHEN lower(definition ->> 'kind') IN ('relation', 'r', 'rel', 'edge') THEN 'relation'
        WHEN lower(definition ->> 'kind') IN ('attribute', 'a', 'attr') THEN 'attribute' END;
    parent text;
    new_id int4;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    IF coalesce(new_name, '') = '' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'A type needs a name.';
    ELSIF new_kind IS NULL THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('Unknown kind %L. Use entity, relation or attribute.', definition ->> 'kind');
    ELSIF EXISTS (SELECT FROM type_definition WHERE name = new_name) THEN
        RAISE duplicate_object USING MESSAGE = format('Type %L already exists.', new_name);
    END IF;
    FOREACH parent IN ARRAY new_parents LOOP
        IF ontograph.declared_kind(schema_name, parent) <> new_kind THEN
            RAISE invalid_parameter_value USING
                MESSAGE = format('Type %L cannot be a parent of %L: it is not of kind %s.', parent, new_name, new_kind);
        END IF;
    END LOOP;

    INSERT INTO type_definition (name, kind, parents, ancestors, is_abstract)
    VALUES (new_name, new_kind, ontograph.relabel(new_parents, '{}', '{}'), ontograph.relabel(new_parents,
        ARRAY(SELECT unnest(ancestors) FROM type_definition WHERE name = ANY (new_parents) ORDER BY id), '{}'),
        (definition -> 'is_abstract')::bool)
    RETURNING id INTO new_id;
    PERFORM ontograph.enforce_ontology(schema_name, 'type ' || new_name);
    RETURN to_jsonb(new_id);
END $$;
COMMENT ON FUNCTION ontograph.change_create_type IS 'The work of og_create_type.';

CREATE OR REPLACE FUNCTION ontograph.change_add_property(schema_name name, definition jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    owner_type text := definition ->> 'type_name';
    property text := definition ->> 'name';
    owner_entity text := CASE ontograph.declared_kind(schema_name, owner_type)
        WHEN 'relation' THEN 'relationship' ELSE 'node' END;
    key_name text := format('%s.%s', owner_type, property);
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    IF coalesce(property, '') = '' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'A property needs a name.';
    END IF;
    INSERT INTO property_definition (type_name, name, data_type, required, is_key)
    VALUES (owner_type, property, ontograph.canonical_data_type(definition ->> 'data_type'),
        (definition -> 'required')::bool, (definition -> 'is_key')::bool)
    ON CONFLICT (type_name, name) DO UPDATE
    SET data_type = excluded.data_type, required = excluded.required, is_key = excluded.is_key;
    PERFORM ontograph.enforce_ontology(schema_name, 'property ' || key_name);

    IF NOT (definition -> 'is_key')::bool THEN
        PERFORM ontograph.change_drop_constraint(schema_name, jsonb_build_object('name', key_name, 'if_exists', true));
    ELSIF NOT EXISTS (SELECT FROM constraint_definition
        WHERE (entity, label, properties) = (owner_entity, owner_type, ARRAY[property]) AND kind IN ('UNIQUE', 'KEY')) THEN
        PERFORM ontograph.change_create_constraint(schema_name, jsonb_build_object('name', key_name, 'kind', 'UNIQUE',
            'entity', owner_entity, 'label', owner_type, 'properties', ARRAY[property]));
    END IF;
    RETURN 'true';
END $$;
COMMENT ON FUNCTION ontograph.change_add_property IS 'The work of og_add_property.';

CREATE OR REPLACE FUNCTION ontograph.change_add_role(schema_name name, definition jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    wanted record;
    rival text;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    SELECT * INTO wanted FROM jsonb_to_record(definition)
        AS given (type_name text, name text, player_type text, ordinal int4, card_min int4, card_max int4);
    SELECT name INTO rival FROM role_definition
    WHERE type_name = wanted.type_name AND ordinal = wanted.ordinal AND name <> wanted.name;

    IF ontograph.declared_kind(schema_name, wanted.type_name) <> 'relation' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('Type %L cannot have a role: it is not a relation.', wanted.type_name);
    ELSIF coalesce(wanted.name, '') = '' OR coalesce(wanted.ordinal, -1) < 0 THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'A role needs a name and an ordinal: 0 for the source, 1 for the target.';
    ELSIF wanted.card_min < 0 OR wanted.card_max < wanted.card_min THEN
        RAISE invalid_parameter_value USING MESSAGE = 'A role''s cardinality needs 0 <= card_min <= card_max.';
    ELSIF rival IS NOT NULL THEN
        RAISE duplicate_object USING
            MESSAGE = format('Role %s.%s already has ordinal %s.', wanted.type_name, rival, wanted.ordinal);
    ELSIF wanted.player_type IS NOT NULL AND ontograph.declared_kind(schema_name, wanted.player_type) = 'relation'
        AND wanted.ordinal < 2 THEN
        RAISE invalid_parameter_value USING MESSAGE = format(
            'Type %L cannot play role %s: the ends of a relationship are nodes.', wanted.player_type, wanted.name);
    END IF;

    INSERT INTO role_definition
    VALUES (wanted.type_name, wanted.name, wanted.player_type, wanted.ordinal, wanted.card_min, wanted.card_max)
    ON CONFLICT (type_name, name) DO UPDATE SET player_type = excluded.player_type, ordinal = excluded.ordinal,
        card_min = excluded.card_min, card_max = excluded.card_max;
    PERFORM ontograph.enforce_ontology(schema_name, format('role %s.%s', wanted.type_name, wanted.name));
    RETURN 'true';
END $$;
COMMENT ON FUNCTION ontograph.change_add_role IS 'The work of og_add_role.';

CREATE OR REPLACE FUNCTION public.og_create_type(
    graph text, name text, kind text, parents text[] = '{}', is_abstract bool = false) RETURNS int4
LANGUAGE sql SET search_path = pg_catalog, pg_temp
RETURN ontograph.alter_graph(graph, 'create_type', jsonb_build_object(
    'name', name, 'kind', kind, 'parents', coalesce(parents, '{}'), 'is_abstract', is_abstract IS TRUE))::int4;
COMMENT ON FUNCTION public.og_create_type IS
    'Declares a label (kind entity) or a relationship type (kind relation), with its parent types, and returns its id.';

CREATE OR REPLACE FUNCTION public.og_add_property(
    graph text, type_name text, prop text, data_type text, required bool = false, is_key bool = false) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM ontograph.alter_graph(graph, 'add_property', jsonb_build_object('type_name', type_name, 'name', prop,
        'data_type', data_type, 'required', required IS TRUE, 'is_key', is_key IS TRUE));
END $$;
COMMENT ON FUNCTION public.og_add_property IS
    'Declares or redeclares a property of a type and its subtypes. Existing values are converted and checked first.';

CREATE OR REPLACE FUNCTION public.og_add_role(
    graph text, rel_type text, role text, player_type text, ordinal int4, card_min int4 = 0, card_max int4 = NULL)
RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM ontograph.alter_graph(graph, 'add_role', jsonb_build_object('type_name', rel_type, 'name', role,
        'player_type', player_type, 'ordinal', ordinal, 'card_min', coalesce(card_min, 0), 'card_max', card_max));
END $$;
COMMENT ON FUNCTION public.og_add_role IS
    'Declares or redeclares the source (ordinal 0) or target (1) of a relation: its label, and how many one node may have.';
