-- Which embeddings no longer match the text that they were made from.

CREATE OR REPLACE FUNCTION ontograph.fingerprint(value jsonb) RETURNS bytea
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN substr(sha256(jsonb_send(value)), 1, 16);
COMMENT ON FUNCTION ontograph.fingerprint IS 'A short hash that tells when a stored value has changed.';

CREATE OR REPLACE FUNCTION ontograph.define_source_table(schema_name name, index_id int4, entity text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    sources text := format('search_%s_source', index_id);
BEGIN
    EXECUTE format('CREATE TABLE %I.%I (id int8 PRIMARY KEY, vector bytea NOT NULL, source bytea)', schema_name, sources);
    PERFORM ontograph.share_side_table(schema_name, sources, entity, 'true');
END $$;
COMMENT ON FUNCTION ontograph.define_source_table IS 'Creates the table that tracks the source property of a vector index.';

CREATE OR REPLACE FUNCTION ontograph.define_staleness(
    schema_name name, index_id int4, entity text, labels text[], property text, source text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    entries text := 'search_' || index_id;
    sources text := entries || '_source';
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    EXECUTE format($$
        CREATE OR REPLACE VIEW %2$I WITH (security_invoker) AS
            SELECT owner.id FROM %3$I owner
            WHERE %4$s AND properties -> %5$L NOT IN ('null', '""', '[]', '[""]') AND NOT EXISTS (
                SELECT FROM %1$I recorded JOIN %6$I USING (id)
                WHERE recorded.id = owner.id AND recorded.source = ontograph.fingerprint(owner.properties -> %5$L)) $$,
        sources, entries || '_stale', entity, ontograph.has_any_label(entity, labels), source, entries || '_held');
    PERFORM ontograph.set_rights(part, 'SELECT')
    FROM ontograph.parts_of_graph(define_staleness.schema_name) part WHERE name = entries || '_stale';

    -- A record outlasts the loss of the label, so that regaining it does not pass for a new vector.
    PERFORM ontograph.define_routine(schema_name, entries || '_record(ids int8[]) RETURNS void', format($$
        BEGIN
            INSERT INTO %1$I AS recorded
            SELECT id, ontograph.fingerprint(properties -> %3$L), ontograph.fingerprint(properties -> %4$L)
            FROM %2$I WHERE id = ANY (ids) AND properties ? %3$L AND (%5$s) IS TRUE
            ON CONFLICT (id) DO UPDATE SET vector = excluded.vector, source = excluded.source
            WHERE recorded.vector <> excluded.vector;
            DELETE FROM %1$I recorded WHERE id = ANY (ids)
                AND NOT EXISTS (SELECT FROM %2$I WHERE id = recorded.id AND properties ? %3$L OFFSET 0);
        END $$, sources, entity, property, source, ontograph.has_any_label(entity, labels)),
        'Notes the source text of the entities whose vector was just written.', 'SET row_security = off');
END $define$;
COMMENT ON FUNCTION ontograph.define_staleness IS
    'Creates or replaces the view of stale embeddings, and the function that notes the sources of vectors.';

CREATE OR REPLACE FUNCTION ontograph.mark_embedded(schema_name name, index_id int4, ids int8[]) RETURNS int8
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    defined record;
    marked int8;
BEGIN
    EXECUTE format('SELECT * FROM %I.index_definition WHERE id = $1', schema_name) INTO STRICT defined USING index_id;
    IF NOT has_table_privilege(format('%I.%I', schema_name, defined.entity), 'UPDATE') THEN
        RAISE insufficient_privilege USING MESSAGE = 'Marking an embedding as current needs the right to write.';
    END IF;
    EXECUTE format('UPDATE %1$I.%2$I recorded SET source = ontograph.fingerprint(owner.properties -> $2) '
        'FROM %1$I.%3$I owner WHERE recorded.id = ANY ($1) AND owner.id = recorded.id',
        schema_name, format('search_%s_source', index_id), defined.entity)
    USING ids, defined.options ->> 'vector.source_property';
    GET DIAGNOSTICS marked = ROW_COUNT;
    RETURN marked;
END $$;
COMMENT ON FUNCTION ontograph.mark_embedded IS 'Records that the vectors of some entities match their present source.';

CREATE OR REPLACE FUNCTION ontograph.sourced_indexes(schema_name name)
RETURNS TABLE (index_id int4, entity text, label text, property text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY EXECUTE format('SELECT id, entity, array_to_string(labels, ''|''), properties[1] FROM %I.index_definition '
        'WHERE kind = ''VECTOR'' AND options ? ''vector.source_property'' ORDER BY id', schema_name);
END $$;
COMMENT ON FUNCTION ontograph.sourced_indexes IS 'The vector indexes of a graph that name a source property.';

-- The tables do not tell which text a vector was made from.
CREATE OR REPLACE FUNCTION ontograph.require_known_sources(schema_name name, index_id int4, entity text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT ontograph.search_is_current(schema_name, index_id, 'VECTOR', entity) THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = format('It is not known which embeddings are stale, since '
            'triggers of this graph were disabled. Its owner has to run: SELECT og_repair_graph(%L)',
            (SELECT name FROM ontograph.graph g WHERE g.schema_name = require_known_sources.schema_name));
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.require_known_sources IS 'Fails unless a vector index has seen every vector being written.';

CREATE OR REPLACE FUNCTION public.og_stale_embeddings(graph text) RETURNS TABLE (entity_id int8, type_name text, prop text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.schema_of(graph);
    sourced record;
BEGIN
    FOR sourced IN SELECT * FROM ontograph.sourced_indexes(graph_schema) LOOP
        PERFORM ontograph.require_known_sources(graph_schema, sourced.index_id, sourced.entity);
        RETURN QUERY EXECUTE format('SELECT id, $1, $2 FROM %I.%I ORDER BY id',
            graph_schema, format('search_%s_stale', sourced.index_id)) USING sourced.label, sourced.property;
    END LOOP;
END $$;
COMMENT ON FUNCTION public.og_stale_embeddings IS
    'The nodes and relationships whose embedding is missing, unfit, or older than its source property.';

CREATE OR REPLACE FUNCTION public.og_mark_embedded(entity_id int8, prop text, graph text = NULL, type_name text = NULL)
RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    slot record;
    state record;
    embedded bool := false;
    marked text;
BEGIN
    FOR slot IN
        SELECT * FROM (
            SELECT g.schema_name FROM ontograph.graph g JOIN pg_namespace n ON n.nspname = g.schema_name
            WHERE CASE WHEN og_mark_embedded.graph IS NULL THEN has_schema_privilege(n.oid, 'USAGE')
                ELSE g.schema_name = ontograph.schema_of(og_mark_embedded.graph) END OFFSET 0) graphs,
            ontograph.sourced_indexes(schema_name)
        WHERE property = prop AND label = coalesce(type_name, label)
    LOOP
        PERFORM ontograph.require_known_sources(slot.schema_name, slot.index_id, slot.entity);
        EXECUTE format('SELECT EXISTS (SELECT FROM %1$I.%2$I WHERE id = $1) AS stale FROM %1$I.%3$I WHERE id = $1',
            slot.schema_name, format('search_%s_stale', slot.index_id), ontograph.held_entries(slot.index_id, 'VECTOR'))
        INTO state USING entity_id;
        embedded := embedded OR state.stale IS NOT NULL;
        CONTINUE WHEN state.stale IS NOT TRUE;
        IF marked <> slot.schema_name || '.' || slot.entity THEN
            RAISE ambiguous_parameter USING MESSAGE = format(
                'Several stale entities have the id %s and an embedding %L: give graph and type_name too.', entity_id, prop);
        END IF;
        marked := slot.schema_name || '.' || slot.entity;
        PERFORM ontograph.mark_embedded(slot.schema_name, slot.index_id, ARRAY[entity_id]);
    END LOOP;
    IF NOT embedded THEN
        RAISE no_data_found USING MESSAGE = format(
            'No entity with the id %s has a vector %L in an index that names a source property.', entity_id, prop);
    END IF;
END $$;
COMMENT ON FUNCTION public.og_mark_embedded IS
    'Records that an entity''s vector matches its present source. Graph and type are needed only when the id is ambiguous.';
