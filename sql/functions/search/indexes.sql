-- What vector and full-text indexes share. Index N is a table search_N in the graph's schema, with a row for each
-- entity, and other objects named search_N_*. The view search_N_wanted says which rows it should have, and triggers call
-- search_N_sync(ids) to make it so for the entities that a statement changed. If one of them may have missed a write,
-- searches read the view instead of the table.

CREATE OR REPLACE FUNCTION ontograph.search_followers(index_id int4, kind text, entity text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    entries text := 'search_' || index_id;
BEGIN
    RETURN ontograph.followers(entity, entries || '_follow', '{insert,update,delete,truncate}') || CASE kind
        WHEN 'VECTOR' THEN ontograph.followers('float_list', entries || '_follow_list', '{insert,update,delete}')
        ELSE ontograph.followers(entries, entries || '_count', '{insert,update,delete}') END;
END $$;
COMMENT ON FUNCTION ontograph.search_followers IS 'The triggers that keep a search index.';

CREATE OR REPLACE FUNCTION ontograph.search_is_current(schema_name name, index_id int4, kind text, entity text) RETURNS bool
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    followers text[] := ontograph.search_followers(index_id, kind, entity);
BEGIN
    RETURN NOT EXISTS (SELECT FROM ontograph.follower_faults(schema_name, followers));
END $$;
COMMENT ON FUNCTION ontograph.search_is_current IS 'Whether a search index has followed every write.';

CREATE OR REPLACE FUNCTION ontograph.sees_every_row(schema_name name, entity text) RETURNS text
LANGUAGE sql STABLE
RETURN format('(SELECT has_table_privilege(%1$L::regclass, ''SELECT'') '
    'AND NOT row_security_active(%1$L::regclass) AND NOT row_security_active(%2$L::regclass))',
    format('%I.%I', schema_name, entity), format('%I.node', schema_name));
COMMENT ON FUNCTION ontograph.sees_every_row IS 'That no policy hides any node or relationship from the caller, as SQL.';

CREATE OR REPLACE FUNCTION ontograph.has_any_label(entity text, labels text[]) RETURNS text
LANGUAGE sql STABLE
RETURN format(CASE entity WHEN 'node' THEN 'labels && %L::text[]' ELSE 'type = ANY (%L::text[])' END, labels);
COMMENT ON FUNCTION ontograph.has_any_label IS 'The predicate of a search index on its labels or types, as SQL.';

CREATE OR REPLACE FUNCTION ontograph.share_side_table(
    schema_name name, table_name text, entity text, writable_when text = NULL) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    side text := format('%I.%I', schema_name, table_name);
    parent text := format('%I.%I', schema_name, entity);
    visible text := format('(%s OR EXISTS (SELECT FROM %s parent WHERE parent.id = %I.id %s OFFSET 0))',
        ontograph.sees_every_row(schema_name, entity), parent, table_name,
        CASE entity WHEN 'relationship' THEN format('AND EXISTS (SELECT FROM %1$I.node WHERE id = parent.source) '
            'AND EXISTS (SELECT FROM %1$I.node WHERE id = parent.target)', schema_name) END);
BEGIN
    EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', side);
    EXECUTE format('CREATE POLICY parent_is_visible ON %s FOR SELECT USING (%s)', side, visible);
    IF writable_when IS NOT NULL THEN
        EXECUTE format('CREATE POLICY parent_is_writable ON %s FOR UPDATE '
            'USING ((SELECT has_table_privilege(%L::regclass, ''INSERT, UPDATE'')) AND %s AND %s) WITH CHECK (true)',
            side, parent, writable_when, visible);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.share_side_table IS
    'Lets the rows of a side table be read, and perhaps updated by writers, if they see their node or relationship.';

-- Locking a row applies the policies for updating it, and the weakest lock holds up no update. This sets no search_path,
-- so that those policies see the caller's.
CREATE OR REPLACE FUNCTION ontograph.may_update(parent regclass, id int8, waits bool = true) RETURNS bool
LANGUAGE plpgsql AS $$
DECLARE
    is_locked boolean;
BEGIN
    IF NOT pg_catalog.row_security_active(parent) THEN
        RETURN true;
    ELSIF pg_catalog.has_any_column_privilege(parent, 'UPDATE') THEN
        EXECUTE pg_catalog.format('SELECT true FROM %s WHERE id OPERATOR(pg_catalog.=) $1 FOR KEY SHARE %s',
            parent, CASE WHEN NOT waits THEN 'SKIP LOCKED' END) INTO is_locked USING id;
    END IF;
    RETURN is_locked IS TRUE;
END $$;
COMMENT ON FUNCTION ontograph.may_update IS
    'Whether row-level security lets the caller update a node or relationship. Without waiting, false for one being deleted.';

-- As a check, this locks the parents of the rows that are written, and not of all that a plan scans.
CREATE OR REPLACE FUNCTION ontograph.guard_side_tables(schema_name name, index_id int4, entity text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    side name;
BEGIN
    FOR side IN
        SELECT tablename FROM pg_policies WHERE schemaname = schema_name AND tablename ~ format('^search_%s(_source)?$', index_id)
        GROUP BY tablename HAVING bool_or(policyname = 'parent_is_writable') AND NOT bool_or(policyname = 'parent_allows_update')
    LOOP
        EXECUTE format('CREATE POLICY parent_allows_update ON %I.%I AS RESTRICTIVE FOR UPDATE '
            'WITH CHECK (ontograph.may_update(%L, id))', schema_name, side, format('%I.%I', schema_name, entity));
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.guard_side_tables IS
    'Holds the updates of a search index''s tables to the policies for updating their node or relationship, unless they are.';

CREATE OR REPLACE FUNCTION ontograph.define_search_triggers(
    schema_name name, index_id int4, kind text, entity text, labels text[], properties text[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    entries text := 'search_' || index_id;
BEGIN
    PERFORM ontograph.define_routine(schema_name, entries || '_follow() RETURNS trigger', format($$
        DECLARE
            ids int8[];
        BEGIN
            IF TG_OP = 'TRUNCATE' THEN
                ids := ARRAY(SELECT id FROM %1$I);
            ELSIF TG_OP = 'UPDATE' THEN
                ids := ARRAY(
                    SELECT DISTINCT id
                    FROM (SELECT id, %3$s FROM changed WHERE %2$s UNION ALL SELECT id, %3$s FROM previous WHERE %2$s)
                        AS versions (id, indexed)
                    GROUP BY id, indexed HAVING count(*) = 1);
            ELSE
                ids := ARRAY(SELECT id FROM changed WHERE %2$s AND properties ?| %4$L::text[]);
            END IF;
            IF cardinality(ids) = 0 THEN
                RETURN NULL;
            ELSIF NOT EXISTS (SELECT FROM index_definition WHERE id = %5$s) THEN
                RAISE serialization_failure USING MESSAGE = 'A search index was built since this transaction began.';
            END IF;
            PERFORM %6$I(ids);
            RETURN NULL;
        END $$,
        ontograph.held_entries(index_id, kind),
        ontograph.has_any_label(entity, labels),
        (SELECT format('ARRAY[%s]', string_agg(format('sha256(jsonb_send(properties -> %L))', property), ', '))
         FROM unnest(properties) property),
        properties, index_id, entries || '_sync'),
        'Passes the entities whose indexed labels or properties a statement changed to the index.');

    PERFORM ontograph.define_follower(schema_name, entity, operation, entries || '_follow', operation = 'UPDATE')
    FROM unnest(ARRAY['INSERT', 'UPDATE', 'DELETE', 'TRUNCATE']) operation;
END $define$;
COMMENT ON FUNCTION ontograph.define_search_triggers IS 'Makes a search index follow every write, plain SQL included.';

CREATE OR REPLACE FUNCTION ontograph.define_search_routines(schema_name name, index_id int4) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    defined record;
BEGIN
    EXECUTE format('SELECT * FROM %I.index_definition WHERE id = $1', schema_name) INTO STRICT defined USING index_id;
    PERFORM ontograph.set_rights(part, CASE
        WHEN kind = 'ROUTINE' OR name ~ '_rows$' THEN NULL
        WHEN name ~ '_source$' THEN 'SELECT, UPDATE (source)'
        WHEN name ~ '\d$' AND defined.kind = 'FULLTEXT' THEN 'SELECT, UPDATE (lexemes, tokens, lengths)'
        ELSE 'SELECT' END)
    FROM ontograph.parts_of_graph(define_search_routines.schema_name) part WHERE name ~ format('^search_%s(_|$)', index_id);
    PERFORM ontograph.guard_side_tables(schema_name, index_id, defined.entity);
    PERFORM ontograph.define_search_triggers(
        schema_name, index_id, defined.kind, defined.entity, defined.labels,
        CASE defined.kind WHEN 'VECTOR' THEN defined.properties[:1] ELSE defined.properties END);
    IF defined.kind = 'VECTOR' THEN
        PERFORM ontograph.define_vector_routines(
            schema_name, index_id, defined.entity, defined.labels, defined.properties[1], defined.options);
        PERFORM ontograph.define_vector_search(schema_name, index_id, defined.options);
    ELSE
        PERFORM ontograph.define_text_routines(schema_name, index_id);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.define_search_routines IS 'Creates or replaces the functions and triggers of a search index.';

CREATE OR REPLACE FUNCTION ontograph.fill_search_index(schema_name name, index_id int4) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    entries text := 'search_' || index_id;
    defined record;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    PERFORM set_config('ontograph.has_upkeep', 'off', true);
    SELECT * INTO STRICT defined FROM index_definition WHERE id = index_id;
    IF defined.kind = 'FULLTEXT' THEN
        EXECUTE format('DELETE FROM %1$I; DELETE FROM %2$I; INSERT INTO %2$I (field, documents, tokens) VALUES (0, 0, 0)',
            entries, entries || '_ledger');
    END IF;
    EXECUTE format('SELECT %I(array_agg(id ORDER BY id)) '
        'FROM (SELECT id FROM %I WHERE %s AND properties ?| $1 UNION SELECT id FROM %I %s) concerned GROUP BY id >> 16',
        entries || '_sync', defined.entity, ontograph.has_any_label(defined.entity, defined.labels),
        ontograph.held_entries(index_id, defined.kind),
        CASE WHEN defined.options ? 'vector.source_property' THEN format('UNION SELECT id FROM %I', entries || '_source') END)
    USING defined.properties;
END $$;
COMMENT ON FUNCTION ontograph.fill_search_index IS 'Gives a search index the entries that it should have, whatever it had.';

CREATE OR REPLACE FUNCTION ontograph.build_search_index(schema_name name, index_id int4) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    defined record;
BEGIN
    PERFORM ontograph.require_read_committed('A vector or full-text index must be created');
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    UPDATE index_definition SET options = CASE kind
        WHEN 'VECTOR' THEN '{"vector.similarity_function": "COSINE", "vector.quantization.enabled": true,
            "vector.hnsw.m": 16, "vector.hnsw.ef_construction": 100}'::jsonb
        ELSE '{"fulltext.analyzer": "standard-no-stop-words", "fulltext.eventually_consistent": false}' END || options
    WHERE id = index_id RETURNING * INTO defined;

    IF defined.kind = 'VECTOR' THEN
        PERFORM ontograph.define_vector_table(
            schema_name, index_id, defined.entity, defined.labels, defined.properties[1], defined.options);
    ELSE
        PERFORM ontograph.define_text_table(schema_name, index_id, defined.entity, defined.labels, defined.properties);
    END IF;
    PERFORM ontograph.shield_tables(schema_name);
    -- Creating the triggers waits for the writers, so that the rows read afterwards are all there are.
    PERFORM ontograph.define_search_routines(schema_name, index_id);
    PERFORM ontograph.fill_search_index(schema_name, index_id);
    IF defined.kind = 'VECTOR' AND ontograph.pgvector_schema() IS NOT NULL THEN
        PERFORM ontograph.build_hnsw_indexes(schema_name, index_id, defined.options);
        PERFORM ontograph.define_vector_search(schema_name, index_id, defined.options);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.build_search_index IS 'Builds the vector or full-text index of a new catalog row.';

CREATE OR REPLACE FUNCTION ontograph.drop_search_index(schema_name name, index_id int4) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET client_min_messages = warning AS $$
DECLARE
    home oid := (SELECT oid FROM pg_namespace WHERE nspname = schema_name);
    own_names text := format('^search_%s(_|$)', index_id);
BEGIN
    EXECUTE format('DROP FUNCTION %s CASCADE', (
        SELECT string_agg(oid::regprocedure::text, ', ') FROM pg_proc WHERE pronamespace = home AND proname ~ own_names));
    EXECUTE format('DROP VIEW %I.%I', schema_name, format('search_%s_wanted', index_id));
    EXECUTE format('DROP TABLE %s CASCADE', (
        SELECT string_agg(oid::regclass::text, ', ') FROM pg_class
        WHERE relnamespace = home AND relname ~ own_names AND relkind = 'p'));
END $$;
COMMENT ON FUNCTION ontograph.drop_search_index IS 'Drops the triggers, functions and tables of a search index.';

CREATE OR REPLACE FUNCTION ontograph.integrity_of_search(schema_name name)
RETURNS TABLE (problem text, entity text, id int8, detail text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    defined record;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    FOR defined IN SELECT *, 'search_' || d.id AS entries FROM index_definition d WHERE kind IN ('VECTOR', 'FULLTEXT') LOOP
        RETURN QUERY EXECUTE format($sql$
            SELECT CASE WHEN entry IS NULL THEN 'missing search entry' WHEN wanted IS NULL THEN 'stray search entry'
                ELSE 'outdated search entry' END, $1, id, $2
            FROM %I entry FULL JOIN %I wanted USING (id)
            WHERE entry IS NULL OR wanted IS NULL OR %s $sql$,
            ontograph.held_entries(defined.id, defined.kind), defined.entries || '_wanted',
            CASE defined.kind WHEN 'VECTOR' THEN 'entry.embedding::float4[] <> wanted.embedding::float4[]' ELSE 'false' END)
        USING defined.entity COLLATE "default", defined.name COLLATE "default";
        CONTINUE WHEN defined.kind = 'VECTOR';
        RETURN QUERY EXECUTE format($sql$
            SELECT DISTINCT 'wrong search statistics', $1, NULL::int8, $2
            FROM (SELECT field, documents, tokens FROM %2$I
                UNION ALL SELECT 0, -1, 0 FROM %1$I
                UNION ALL SELECT field, -1, -length
                    FROM %1$I, unnest(lengths) WITH ORDINALITY AS fields (length, field) WHERE length > 0) parts
            WHERE EXISTS (SELECT FROM %2$I) GROUP BY field HAVING sum(documents) <> 0 OR sum(tokens) <> 0 $sql$,
            defined.entries, defined.entries || '_ledger')
        USING defined.entity COLLATE "default", defined.name COLLATE "default";
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.integrity_of_search IS 'Where a vector or full-text index differs from the data.';
