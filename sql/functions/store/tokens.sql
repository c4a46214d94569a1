-- The names that a graph has used, and the order in which it first used its labels.

CREATE OR REPLACE FUNCTION ontograph.define_token_order(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    CREATE SEQUENCE token_place;
    ALTER TABLE token ADD place int8 DEFAULT nextval('token_place');
END $$;
COMMENT ON FUNCTION ontograph.define_token_order IS 'Completes a graph''s empty table "token".';

CREATE OR REPLACE FUNCTION ontograph.tokens_are_complete(schema_name name) RETURNS bool
LANGUAGE sql STABLE
RETURN NOT EXISTS (SELECT FROM ontograph.follower_faults(schema_name,
    '{node.follow_insert, node.follow_update, relationship.follow_insert, relationship.follow_update}'));
COMMENT ON FUNCTION ontograph.tokens_are_complete IS 'Whether a graph''s tokens have followed every write.';

CREATE OR REPLACE FUNCTION ontograph.names_in_use(schema_name name, kind text) RETURNS SETOF text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY EXECUTE format('SELECT name COLLATE "default" FROM (' || CASE kind
        WHEN 'label' THEN 'SELECT name FROM %1$I.node, unnest(labels) WITH ORDINALITY AS used (name, place) '
            'WHERE name IS NOT NULL GROUP BY name ORDER BY min(ARRAY[id, place])'
        WHEN 'type' THEN 'SELECT DISTINCT type FROM %1$I.relationship'
        WHEN 'key' THEN 'SELECT DISTINCT jsonb_object_keys(properties) '
            'FROM (SELECT properties FROM %1$I.node UNION ALL SELECT properties FROM %1$I.relationship) entities '
            'WHERE jsonb_typeof(properties) = ''object''' END || ') names (name)', schema_name);
END $$;
COMMENT ON FUNCTION ontograph.names_in_use IS 'Reads the labels, in the order of first use, types or keys from the tables.';

CREATE OR REPLACE FUNCTION ontograph.missed_names(schema_name name, kind text) RETURNS SETOF text
LANGUAGE plpgsql STABLE ROWS 10 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT ontograph.tokens_are_complete(schema_name) THEN
        RETURN QUERY SELECT * FROM ontograph.names_in_use(schema_name, kind);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.missed_names IS 'At least the names of one kind that are in use and have no token.';

CREATE OR REPLACE FUNCTION ontograph.add_tokens(schema_name name, of_kind text, names text[]) RETURNS bool
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    INSERT INTO token (kind, name)
    SELECT of_kind, given.name FROM unnest(names) WITH ORDINALITY AS given (name, place)
    WHERE NOT EXISTS (SELECT FROM token WHERE name = given.name COLLATE "C" AND kind = of_kind)
    GROUP BY given.name ORDER BY min(given.place);
    RETURN FOUND;
END $$;
COMMENT ON FUNCTION ontograph.add_tokens IS 'Lists some names in their order, and tells whether any was new.';

CREATE OR REPLACE FUNCTION ontograph.add_declared_labels(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    PERFORM ontograph.add_tokens(schema_name, 'label', ARRAY(
        SELECT label FROM (
            SELECT id, labels FROM index_definition WHERE entity = 'node'
            UNION ALL SELECT id, ARRAY[label] FROM constraint_definition WHERE entity = 'node'
            UNION ALL SELECT id, ARRAY[name] FROM type_definition WHERE kind <> 'relation') declared,
            unnest(labels) WITH ORDINALITY AS named (label, place)
        ORDER BY id, place));
END $$;
COMMENT ON FUNCTION ontograph.add_declared_labels IS 'As in Neo4j, an index or a constraint uses its labels. So does a type.';

CREATE OR REPLACE FUNCTION ontograph.change_add_token(schema_name name, definition jsonb) RETURNS jsonb
LANGUAGE sql
RETURN CASE WHEN ontograph.add_tokens(schema_name, definition ->> 'kind', ARRAY[definition ->> 'name']) THEN 'true'::jsonb END;
COMMENT ON FUNCTION ontograph.change_add_token IS 'Lists the label, type or key {kind, name} before any data uses it.';

-- The engine sends its writes in sets, whose rows need not show in which order the statement used their labels.
CREATE OR REPLACE FUNCTION ontograph.announce_labels(schema_name name, labels text[]) RETURNS text
LANGUAGE sql VOLATILE
RETURN set_config('ontograph.labels_used', (schema_name::text || labels)::text, true);
COMMENT ON FUNCTION ontograph.announce_labels IS 'Tells the triggers in which order to list the labels that are new.';

CREATE OR REPLACE FUNCTION ontograph.announced_labels(schema_name name) RETURNS text[]
LANGUAGE sql STABLE
RETURN (
    SELECT announced[2:] FROM CAST(nullif(current_setting('ontograph.labels_used', true), '') AS text[]) announced
    WHERE announced[1] = schema_name);
COMMENT ON FUNCTION ontograph.announced_labels IS 'What this transaction last announced, if that was for this graph.';

-- A role under a policy sees no token, so its order is that of the nodes that it sees, and tells nothing of the others.
CREATE OR REPLACE FUNCTION ontograph.first_uses(schema_name name, wanted text[])
RETURNS TABLE (label text, node_id int8, place int8)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    unlisted text[];
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    FOR label, place IN
        SELECT asked, (SELECT min(t.place) FROM token t WHERE name = asked COLLATE "C" AND kind = 'label') FROM unnest(wanted) asked
    LOOP
        IF place IS NULL THEN
            unlisted := unlisted || label;
        ELSE
            RETURN NEXT;
        END IF;
    END LOOP;
    IF unlisted IS NOT NULL AND (row_security_active('token') OR NOT ontograph.tokens_are_complete(schema_name)) THEN
        RETURN QUERY SELECT asked, id, array_position(labels, asked)::int8
        FROM unnest(unlisted) asked, LATERAL (SELECT id, labels FROM node WHERE labels @> ARRAY[asked] ORDER BY id LIMIT 1) first;
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.first_uses IS
    'Where some labels were first used: the place of the token or, without one, the first node and the place in its labels.';

CREATE OR REPLACE FUNCTION ontograph.in_label_order(schema_name name, labels text[]) RETURNS text[]
LANGUAGE sql STABLE
RETURN CASE WHEN cardinality(labels) < 2 THEN array_remove(labels, NULL) ELSE ARRAY(
    SELECT label FROM ontograph.first_uses(schema_name, labels)
    GROUP BY label, node_id, place ORDER BY node_id NULLS FIRST, place) END;
COMMENT ON FUNCTION ontograph.in_label_order IS 'A stored node''s labels, as Cypher lists them.';
