-- A graph's schema for a prompt: what is declared, joined with what the data shows.

CREATE OR REPLACE FUNCTION ontograph.described_types(schema_name name)
RETURNS TABLE (kind text, name text, instances int8, description jsonb)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off SET plan_cache_mode = force_custom_plan AS $$
#variable_conflict use_column
BEGIN
    IF ontograph.is_mapped(schema_name) THEN
        RETURN QUERY SELECT * FROM ontograph.described_tables(schema_name);
        RETURN;
    END IF;
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    RETURN QUERY
    WITH link AS (
        SELECT type, source.labels AS sources, target.labels AS targets, count(*) AS instances
        FROM relationship JOIN node source ON source.id = source JOIN node target ON target.id = target
        GROUP BY 1, 2, 3
    ), counted AS (
        SELECT 'entity' AS kind, label AS name, sum(instances) AS instances
        FROM (SELECT labels, count(*) AS instances FROM node GROUP BY labels) sets, unnest(labels) label GROUP BY label
        UNION ALL
        SELECT 'relation', type, sum(instances) FROM link GROUP BY type
    ), declared AS (
        SELECT DISTINCT ON (t.name, p.name) t.kind, t.name AS type_name, p.name, p.data_type, p.required, p.is_key
        FROM type_definition t JOIN property_definition p ON p.type_name = ANY (t.ancestors || t.name)
        ORDER BY t.name, p.name, p.type_name <> t.name
    ), constrained AS (
        SELECT CASE entity WHEN 'node' THEN 'entity' ELSE 'relation' END AS kind, label AS type_name, name,
            bool_or(c.kind IN ('KEY', 'EXISTENCE')) AS required,
            bool_or(c.kind IN ('KEY', 'UNIQUE') AND cardinality(properties) = 1) AS is_key
        FROM (SELECT entity, label, kind, properties FROM constraint_definition) c, unnest(properties) name
        GROUP BY 1, 2, 3
    ), property AS (
        SELECT kind, type_name, jsonb_agg(
            jsonb_build_object('name', name, 'type', data_type, 'required', required, 'key', is_key)
            ORDER BY is_key DESC, required DESC, name COLLATE "C") AS properties
        FROM (
            SELECT kind, type_name, name, coalesce(d.data_type, o.data_type) AS data_type,
                d.required IS TRUE OR c.required IS TRUE AS required, d.is_key IS TRUE OR c.is_key IS TRUE AS is_key
            FROM declared d FULL JOIN ontograph.observed_properties(schema_name) o USING (kind, type_name, name)
            LEFT JOIN constrained c USING (kind, type_name, name)) merged
        GROUP BY kind, type_name
    ), declared_role AS (
        SELECT t.name AS type, r.name, player_type, ordinal, card_min, card_max
        FROM type_definition t JOIN role_definition r ON r.type_name = ANY (t.ancestors || t.name)
    ), role AS (
        SELECT type, jsonb_agg(jsonb_build_object('name', name, 'player_type', player_type,
            'position', (ARRAY['source', 'target', 'additional'])[least(ordinal, 2) + 1],
            'min', card_min, 'max', card_max) ORDER BY ordinal, player_type) AS roles
        FROM (
            TABLE declared_role
            UNION
            SELECT type, ends.name, player, ends.ordinal, 0, NULL
            FROM link, LATERAL (VALUES ('source', 0, sources), ('target', 1, targets)) ends (name, ordinal, labels),
                unnest(labels) player
            WHERE NOT EXISTS (SELECT FROM declared_role d WHERE d.type = link.type AND d.ordinal = ends.ordinal)) roles
        GROUP BY type
    )
    SELECT kind, name COLLATE "default", coalesce(instances, 0)::int8,
        jsonb_build_object('name', name, 'abstract', is_abstract IS TRUE, 'extends', coalesce(parents, '{}'),
            'instances', coalesce(instances, 0), 'properties', coalesce(properties, '[]'))
        || CASE kind WHEN 'relation' THEN jsonb_build_object('roles', coalesce(roles, '[]')) ELSE '{}' END
    FROM (SELECT * FROM counted FULL JOIN (SELECT * FROM type_definition WHERE kind <> 'attribute') t USING (kind, name)) t
    LEFT JOIN (SELECT kind, type_name AS name, properties FROM property) p USING (kind, name)
    LEFT JOIN role ON kind = 'relation' AND role.type = name;
END $$;
COMMENT ON FUNCTION ontograph.described_types IS 'Each label and relationship type of a graph, as og_schema shows it.';

CREATE OR REPLACE FUNCTION ontograph.schema_notes(schema_name name) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    RETURN to_jsonb(ARRAY['An arrow points from the role in position source to the one in position target.']
        || ARRAY(SELECT 'The graph maps SQL tables, and can only be read.' WHERE ontograph.is_mapped(schema_name))
        || ARRAY(SELECT 'A label also matches the types that extend it.' FROM type_definition WHERE parents <> '{}' LIMIT 1)
        || ARRAY(
            SELECT format('%s index ''%s'' covers %s.', initcap(kind), name COLLATE "default",
                ontograph.describe_pattern(entity, labels, properties)) COLLATE "default"
            FROM index_definition WHERE kind IN ('VECTOR', 'FULLTEXT') ORDER BY name));
END $$;
COMMENT ON FUNCTION ontograph.schema_notes IS 'What an agent should know beside the types, such as the search indexes.';

CREATE OR REPLACE FUNCTION ontograph.with_first_properties(types jsonb, most int4) RETURNS jsonb
LANGUAGE sql IMMUTABLE
RETURN (
    SELECT coalesce(jsonb_agg(CASE WHEN jsonb_array_length(type -> 'properties') <= most THEN type
        ELSE type || jsonb_build_object('more_properties', jsonb_array_length(type -> 'properties') - most, 'properties',
            jsonb_path_query_array(type, '$.properties[0 to $last]', jsonb_build_object('last', most - 1))) END
        ORDER BY place), '[]')
    FROM jsonb_array_elements(types) WITH ORDINALITY AS listed (type, place));
COMMENT ON FUNCTION ontograph.with_first_properties IS 'Described types with their lists of properties cut short.';

CREATE OR REPLACE FUNCTION public.og_schema(graph text, token_budget int4 = NULL) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    characters_per_token CONSTANT int4 := 4;
    tokens_per_type CONSTANT int4 := 30;
    fewest_types CONSTANT int4 := 8;
    fewest_properties CONSTANT int4 := 4;
    graph_schema name := ontograph.schema_of(graph);
    most_types int4 := CASE WHEN token_budget IS NOT NULL THEN greatest(fewest_types, token_budget / tokens_per_type) END;
    most_properties int4;
    version int8;
    entities jsonb;
    relations jsonb;
    total int4;
    frame jsonb;
    result jsonb;
BEGIN
    IF token_budget <= 0 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'token_budget must be positive, or null for no limit.';
    END IF;
    EXECUTE format('SELECT version FROM %I.state', graph_schema) INTO version;
    SELECT coalesce(jsonb_agg(description ORDER BY place) FILTER (WHERE shown AND kind = 'entity'), '[]'),
        coalesce(jsonb_agg(description ORDER BY place) FILTER (WHERE shown AND kind = 'relation'), '[]'),
        count(*), max(jsonb_array_length(description -> 'properties'))
    INTO entities, relations, total, most_properties
    FROM (SELECT *, row_number() OVER (ORDER BY instances DESC, kind, name COLLATE "C") AS place
        FROM ontograph.described_types(graph_schema)) ranked,
        LATERAL (SELECT most_types IS NULL OR place <= most_types) kept (shown);

    frame := jsonb_build_object('graph', graph, 'schema_version', version, 'notes', ontograph.schema_notes(graph_schema));
    IF total > most_types THEN
        frame := frame || jsonb_build_object('truncated', jsonb_build_object('shown', most_types, 'total', total,
            'ordered_by', 'instances', 'hint', 'og_schema_for gives the types that a question is about.'));
    END IF;
    LOOP
        result := frame || jsonb_build_object(
            'entity_types', ontograph.with_first_properties(entities, most_properties),
            'relation_types', ontograph.with_first_properties(relations, most_properties));
        EXIT WHEN token_budget IS NULL OR length(result::text) / characters_per_token <= token_budget
            OR coalesce(most_properties, 0) <= fewest_properties;
        most_properties := most_properties * 3 / 4;
    END LOOP;
    RETURN result;
END $$;
COMMENT ON FUNCTION public.og_schema IS
    'A graph''s labels and relationship types with counts, properties and directions. A budget keeps the most populated.';

CREATE OR REPLACE FUNCTION ontograph.word_stems(phrase text) RETURNS text[]
LANGUAGE sql IMMUTABLE
RETURN tsvector_to_array(to_tsvector('english', regexp_replace(
    regexp_replace(phrase, '([[:lower:]])([[:upper:]])', '\1 \2', 'g'), '[[:punct:]]', ' ', 'g')));
COMMENT ON FUNCTION ontograph.word_stems IS 'The stems of the words in a sentence, or in a name such as MeetingRoom.';

CREATE OR REPLACE FUNCTION ontograph.shared_words(question text[], phrase text) RETURNS int8
LANGUAGE sql IMMUTABLE
RETURN (
    SELECT count(*) FROM unnest(ontograph.word_stems(phrase)) word
    WHERE EXISTS (SELECT FROM unnest(question) asked
        WHERE asked = word OR octet_length(word) >= 4 AND starts_with(asked, word)));
COMMENT ON FUNCTION ontograph.shared_words IS
    'How many words of a phrase a question has, alone or with an ending that stemming does not know.';

CREATE OR REPLACE FUNCTION public.og_schema_for(graph text, question text) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    most_types CONSTANT int4 := 12;
    fallback_budget CONSTANT int4 := 1000;
    asked text[] := ontograph.word_stems(question);
    matched jsonb;
BEGIN
    SELECT jsonb_agg(description || jsonb_build_object('kind', kind, 'score', score) ORDER BY place) INTO matched
    FROM (
        SELECT *, row_number() OVER (ORDER BY score DESC, instances DESC, name COLLATE "C") AS place
        FROM ontograph.described_types(ontograph.schema_of(graph)), LATERAL (
            SELECT 3 * ontograph.shared_words(asked, name) + ontograph.shared_words(asked,
                jsonb_path_query_array(description, '$.properties[*].name')::text
                || jsonb_path_query_array(description, 'strict $.**.description', silent => true)::text
                || jsonb_path_query_array(description, '$.roles[*].player_type')::text)) scored (score)
        WHERE score > 0) ranked
    WHERE place <= most_types;
    RETURN jsonb_build_object('graph', graph, 'question', question, 'matched_types', coalesce(matched, '[]'),
        'fallback', CASE WHEN matched IS NULL THEN public.og_schema(graph, fallback_budget) END);
END $$;
COMMENT ON FUNCTION public.og_schema_for IS
    'The types whose names and properties share most words with a question; when none does, a short og_schema.';
