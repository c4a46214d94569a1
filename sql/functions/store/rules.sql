-- Enforces existence, key and type constraints and the ontology. All are flattened into a graph's table "rule". A row
-- that breaks one becomes a suspect, which must be mended by the end of its Cypher statement or its SQL transaction.
-- As in Neo4j, an explicit Bolt transaction has until its commit to meet existence constraints, and to delete the
-- relationships of the nodes that it deleted. The setting ontograph.checks_at_commit tells of such a transaction.

CREATE OR REPLACE FUNCTION ontograph.define_rule_checks(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    judge name;
BEGIN
    PERFORM ontograph.define_routine(schema_name,
        'violations(of_entity text, ids int8[]) RETURNS TABLE (violator int8, message text, may_wait bool)', $$
        BEGIN
            RETURN QUERY
            WITH rules AS MATERIALIZED (SELECT * FROM rule WHERE entity = of_entity),
            checked AS MATERIALIZED (
                SELECT id, labels, properties, NULL::int8 AS source, NULL::int8 AS target
                FROM node WHERE of_entity = 'node' AND id = ANY (ids)
                UNION ALL SELECT id, ARRAY[type], properties, source, target
                FROM relationship WHERE of_entity = 'relationship' AND id = ANY (ids))
            SELECT e.id, format('%s(%s) with %s `%s` %s', initcap(of_entity), e.id,
                CASE of_entity WHEN 'node' THEN 'label' ELSE 'type' END, r.label,
                CASE r.kind
                    WHEN 'type' THEN format('%s, but was of type `%s`: %s', r.demand, ontograph.cypher_type(value),
                        left(coalesce(value ->> 'size' || ' floats', (value -> 'value')::text, value::text), 60))
                    WHEN 'player' THEN format('%s, but has Node(%s)', r.demand, player)
                    WHEN 'maximum' THEN format('%s, which Node(%s) would exceed', r.demand, player)
                    ELSE r.demand
                END) || format(' (%s)', r.origin),
                r.kind = 'required' AND r.origin LIKE 'constraint %'
            FROM checked e JOIN rules r ON r.label = ANY (e.labels), LATERAL (SELECT
                e.properties -> r.subject AS value,
                CASE r.subject WHEN 'source' THEN e.source ELSE e.target END AS player) given
            WHERE CASE r.kind
                WHEN 'required' THEN coalesce(value = 'null', true)
                WHEN 'type' THEN
                    value <> 'null' AND NOT (ontograph.cypher_type(value) = ANY (r.expected)
                        AND ontograph.in_range(value, r.data_type))
                WHEN 'parent' THEN NOT e.labels @> r.expected
                WHEN 'abstract' THEN NOT e.labels && r.expected
                WHEN 'player' THEN NOT EXISTS (SELECT FROM node WHERE id = player AND r.expected[1] = ANY (labels))
                WHEN 'maximum' THEN EXISTS (
                    SELECT FROM relationship WHERE r.subject = 'source' AND source = player AND type = ANY (r.expected)
                    UNION ALL
                    SELECT FROM relationship WHERE r.subject = 'target' AND target = player AND type = ANY (r.expected)
                    OFFSET r.maximum)
            END;
        END $$, 'How some nodes or relationships break the graph''s rules.');

    PERFORM ontograph.define_routine(schema_name, 'find_suspects() RETURNS trigger', $$
        BEGIN
            IF TG_LEVEL = 'ROW' THEN
                INSERT INTO suspect
                SELECT 'relationship', array_agg(DISTINCT violator) FROM violations('relationship',
                    ARRAY(SELECT id FROM relationship WHERE source = NEW.id OR target = NEW.id))
                HAVING count(*) > 0;
                RETURN NULL;
            END IF;

            -- Writers who could exceed a maximum, or change who may play a role, take turns at the node. An update
            -- rather than a lock, so that a transaction with an older snapshot fails rather than miscounts.
            IF TG_TABLE_NAME = 'relationship' AND TG_OP = 'INSERT' THEN
                IF EXISTS (SELECT FROM rule WHERE kind = 'maximum') THEN
                    UPDATE node SET properties = properties WHERE id = ANY (ARRAY(
                        SELECT CASE subject WHEN 'source' THEN source ELSE target END
                        FROM changed JOIN rule ON kind = 'maximum' AND label = type));
                END IF;
            END IF;
            INSERT INTO suspect
            SELECT TG_TABLE_NAME, array_agg(DISTINCT violator)
            FROM violations(TG_TABLE_NAME, ARRAY(SELECT id FROM changed)) HAVING count(*) > 0;
            RETURN NULL;
        END $$, 'Notes the written rows that break a rule for now.');

    PERFORM ontograph.define_routine(schema_name, 'judge_suspects() RETURNS trigger', $$
        DECLARE
            problem text := (
                SELECT message FROM violations(NEW.entity, NEW.ids) WHERE may_wait = (TG_NAME = 'existence') LIMIT 1);
        BEGIN
            IF problem IS NOT NULL THEN
                RAISE check_violation USING MESSAGE = problem;
            ELSIF NEW.entity = 'deleted node' AND TG_NAME = 'existence' THEN
                PERFORM ontograph.refuse_linked_node(deleted) FROM unnest(NEW.ids) deleted
                WHERE EXISTS (SELECT FROM relationship WHERE source = deleted OFFSET 0)
                    OR EXISTS (SELECT FROM relationship WHERE target = deleted OFFSET 0);
            END IF;
            DELETE FROM suspect;
            RETURN NULL;
        END $$, 'Refuses the rows that still break a rule.', 'SET row_security = off');

    PERFORM ontograph.define_routine(schema_name, 'conform() RETURNS trigger', $$
        DECLARE
            types text[];
            declared record;
        BEGIN
            IF TG_TABLE_NAME = 'node' THEN
                IF NOT NEW.labels @> OLD.labels THEN
                    -- A foreign key's share lock lets labels change; this one waits for whoever links to the node.
                    PERFORM FROM node WHERE id = NEW.id FOR UPDATE;
                END IF;
                NEW.labels := ontograph.relabel(NEW.labels, ARRAY(
                    SELECT parent FROM rule, unnest(expected) parent
                    WHERE kind = 'parent' AND label = ANY (NEW.labels) AND parent <> ALL (coalesce(OLD.labels, '{}'))),
                    '{}');
                types := NEW.labels;
            ELSE
                types := ARRAY[NEW.type];
            END IF;
            FOR declared IN SELECT subject, data_type FROM rule
                WHERE entity = TG_TABLE_NAME::text AND label = ANY (types) AND data_type IS NOT NULL
                    AND NEW.properties ? subject
            LOOP
                NEW.properties := jsonb_set(NEW.properties, ARRAY[declared.subject],
                    ontograph.convert_value(NEW.properties -> declared.subject, declared.data_type));
            END LOOP;
            RETURN NEW;
        END $$, 'Gives a node its ancestors'' labels, and converts values to their declared types.');

    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    FOREACH judge IN ARRAY ARRAY['rules', 'existence'] LOOP
        IF NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = to_regclass('suspect') AND tgname = judge) THEN
            EXECUTE format('CREATE CONSTRAINT TRIGGER %I AFTER INSERT ON suspect INITIALLY DEFERRED '
                'FOR EACH ROW EXECUTE FUNCTION judge_suspects()', judge);
        END IF;
    END LOOP;
END $define$;
COMMENT ON FUNCTION ontograph.define_rule_checks IS 'Creates the functions that enforce a graph''s rules.';

CREATE OR REPLACE FUNCTION ontograph.check_rules(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    due text := format(CASE current_setting('ontograph.checks_at_commit', true)
        WHEN 'true' THEN '%1$I.rules' ELSE '%1$I.rules, %1$I.existence' END, schema_name);
BEGIN
    EXECUTE format('SET CONSTRAINTS %1$s IMMEDIATE; SET CONSTRAINTS %1$s DEFERRED', due);
END $$;
COMMENT ON FUNCTION ontograph.check_rules IS 'Judges this transaction''s writes to a graph now, rather than at commit.';

CREATE OR REPLACE FUNCTION ontograph.flatten_rules(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    DELETE FROM rule;

    INSERT INTO rule (entity, label, kind, subject, expected, demand, origin)
    SELECT entity, label, CASE kind WHEN 'PROPERTY_TYPE' THEN 'type' ELSE 'required' END, property,
        string_to_array(property_type, ' | ') || CASE WHEN property_type LIKE '%LIST<%' THEN ARRAY['LIST<NOTHING>'] END,
        CASE
            WHEN kind = 'PROPERTY_TYPE' THEN format('required the property `%s` to be of type `%s`', property, property_type)
            WHEN cardinality(properties) = 1 THEN format('must have the property `%s`', property)
            ELSE format('must have the properties (`%s`)', array_to_string(properties, '`, `'))
        END, format('constraint `%s`', name)
    FROM constraint_definition, unnest(properties) property WHERE kind <> 'UNIQUE';

    -- A node has its ancestors' labels and so meets their rules; a relationship needs its own copy of them.
    WITH types AS (
        SELECT *, CASE kind WHEN 'relation' THEN 'relationship' ELSE 'node' END AS entity,
            ARRAY(SELECT sub.name FROM type_definition sub WHERE t.name = ANY (sub.ancestors) ORDER BY sub.id) AS subtypes
        FROM type_definition t),
    bound AS (SELECT types.*, unnest(name || CASE entity WHEN 'relationship' THEN subtypes END) AS label FROM types),
    roles AS (
        SELECT label, r.*, CASE ordinal WHEN 0 THEN 'source' ELSE 'target' END AS end_name, t.name || subtypes AS family
        FROM bound t JOIN role_definition r ON r.type_name = t.name AND ordinal < 2)
    INSERT INTO rule (entity, label, kind, subject, expected, data_type, maximum, demand, origin)
    SELECT entity, label, 'required', p.name, NULL::text[], NULL, NULL::int4, format('must have the property `%s`', p.name),
        format('required property %s.%s', t.name, p.name)
    FROM bound t JOIN property_definition p ON p.type_name = t.name AND required
    UNION ALL
    SELECT entity, label, 'type', p.name, ontograph.allowed_types(data_type), data_type, NULL,
        format('required the property `%s` to be of type `%s`', p.name, data_type),
        format('declared property %s.%s', t.name, p.name)
    FROM bound t JOIN property_definition p ON p.type_name = t.name AND data_type <> 'json'
    UNION ALL
    SELECT entity, name, 'parent', NULL, ancestors, NULL, NULL,
        format('must keep the labels of its parent types, `%s`', array_to_string(ancestors, '`, `')),
        format('type %s', name)
    FROM types WHERE entity = 'node' AND ancestors <> '{}'
    UNION ALL
    SELECT entity, name, 'abstract', NULL,
        ARRAY(SELECT sub.name FROM type_definition sub WHERE sub.name = ANY (subtypes) AND NOT sub.is_abstract), NULL, NULL,
        'must be of a subtype that is not abstract', format('abstract type %s', name)
    FROM types WHERE is_abstract
    UNION ALL
    SELECT 'relationship', label, 'player', end_name, ARRAY[player_type], NULL, NULL,
        format('must have a node with label `%s` as its %s', player_type, end_name), format('role %s.%s', type_name, name)
    FROM roles WHERE player_type IS NOT NULL
    UNION ALL
    SELECT 'relationship', label, 'maximum', end_name, family, NULL, card_max,
        format('has a maximum cardinality of %s for each %s', card_max, end_name), format('role %s.%s', type_name, name)
    FROM roles WHERE card_max IS NOT NULL;
END $$;
COMMENT ON FUNCTION ontograph.flatten_rules IS 'Rebuilds a graph''s table of rules from its constraints and its ontology.';

-- Row triggers are slow, so their conditions let through only the rows that need them.
CREATE OR REPLACE FUNCTION ontograph.arm_rules(schema_name name, of_entity text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    unconformed text;
    players text[];
    idle name;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    SELECT string_agg(format(CASE entity WHEN 'node' THEN '%L = ANY (NEW.labels) AND %s' ELSE 'NEW.type = %L AND %s' END,
        label, CASE
            WHEN kind = 'parent' THEN format('NOT NEW.labels @> %L', expected)
            WHEN data_type LIKE 'date%' THEN format('jsonb_typeof(NEW.properties -> %L) = ''string''', subject)
            ELSE format('NEW.properties ->> %L ~ ''^-?[0-9]+$''', subject)
        END), ' OR ')
    INTO unconformed FROM rule
    WHERE entity = of_entity AND (kind = 'parent' OR data_type IN ('date', 'datetime', 'float', 'real'));
    players := ARRAY(SELECT DISTINCT expected[1] FROM rule WHERE kind = 'player' AND of_entity = 'node');

    IF EXISTS (SELECT FROM rule WHERE entity = of_entity) THEN
        PERFORM ontograph.define_write_trigger(schema_name, of_entity, operation, 'find_suspects')
        FROM unnest(ARRAY['INSERT', 'UPDATE']) operation;
    END IF;
    IF unconformed IS NOT NULL THEN
        EXECUTE format('CREATE OR REPLACE TRIGGER conform BEFORE INSERT OR UPDATE ON %I FOR EACH ROW WHEN (%s) '
            'EXECUTE FUNCTION conform()', of_entity, unconformed);
        EXECUTE format('UPDATE %I AS new SET properties = properties WHERE %s', of_entity, unconformed);
    END IF;
    IF players <> '{}' THEN
        EXECUTE format('CREATE OR REPLACE TRIGGER player_waits BEFORE UPDATE OF labels ON node FOR EACH ROW '
            'WHEN (OLD.labels && %1$L AND NOT NEW.labels @> OLD.labels) EXECUTE FUNCTION conform(); '
            'CREATE OR REPLACE TRIGGER player_leaves AFTER UPDATE OF labels ON node FOR EACH ROW '
            'WHEN (OLD.labels && %1$L AND NOT NEW.labels @> OLD.labels) EXECUTE FUNCTION find_suspects()', players);
    END IF;

    FOR idle IN SELECT tgname FROM pg_trigger WHERE tgrelid = to_regclass(of_entity) AND (
        tgname LIKE 'find\_suspects%' AND NOT EXISTS (SELECT FROM rule WHERE entity = of_entity)
        OR tgname = 'conform' AND unconformed IS NULL OR tgname LIKE 'player\_%' AND players = '{}')
    LOOP
        EXECUTE format('DROP TRIGGER %I ON %I', idle, of_entity);
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.arm_rules IS
    'Gives a graph''s node or relationship table just the triggers that its rules need, and converts its rows.';

CREATE OR REPLACE FUNCTION ontograph.all_violations(schema_name name, of_entity text, of_labels text[])
RETURNS TABLE (violator int8, message text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY EXECUTE format(
        'SELECT violator, message FROM (SELECT array_agg(id) AS ids FROM %1$I.%2$I WHERE %3$s GROUP BY id >> 14) chunks, '
        'LATERAL (SELECT * FROM %1$I.violations($1, ids) LIMIT 100) found', schema_name, of_entity,
        CASE of_entity WHEN 'node' THEN 'labels && $2' ELSE 'type COLLATE "POSIX" = ANY ($2)' END)
    USING of_entity, of_labels;
END $$;
COMMENT ON FUNCTION ontograph.all_violations IS
    'How the entities with some labels or types break a graph''s rules: up to 100 ways among each 16,384 ids.';

CREATE OR REPLACE FUNCTION ontograph.unless_hidden(schema_name name, violation text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF EXISTS (
        SELECT FROM pg_class, pg_roles caller
        WHERE relnamespace = to_regnamespace(quote_ident(schema_name)) AND relname IN ('node', 'relationship')
            AND relrowsecurity AND rolname = ontograph.calling_role()
            AND NOT (rolbypassrls OR pg_has_role(caller.oid, relowner, 'USAGE')))
    THEN
        RETURN 'The data breaks it, and row-level security keeps the current role from seeing where';
    END IF;
    RETURN violation;
END $$;
COMMENT ON FUNCTION ontograph.unless_hidden IS
    'What a change of schema, which sees every row, may tell its caller of a violation.';

CREATE OR REPLACE FUNCTION ontograph.apply_rules(schema_name name) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    known text[];
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    LOCK TABLE node, relationship IN SHARE ROW EXCLUSIVE MODE;
    known := ARRAY(SELECT rule::text FROM rule);
    PERFORM ontograph.flatten_rules(schema_name);
    PERFORM ontograph.arm_rules(schema_name, entity) FROM unnest(ARRAY['node', 'relationship']) entity;
    RETURN (
        SELECT ontograph.unless_hidden(schema_name, message)
        FROM (SELECT entity, array_agg(label) AS labels FROM rule WHERE rule::text <> ALL (known) GROUP BY entity) added,
            ontograph.all_violations(schema_name, entity, labels) LIMIT 1);
END $$;
COMMENT ON FUNCTION ontograph.apply_rules IS
    'Puts a graph''s constraints and ontology into force. Returns how its data breaks a new rule, or null.';
