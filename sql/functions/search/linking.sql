-- Linking a vector into HNSW takes ten times as long as storing it. So a writer that has a listener behind it only puts
-- the vector into search_N_unlinked, which every search scans, and the listener moves it to search_N afterwards. The view
-- search_N_held has both. Any other writer, and one that finds the backlog full, links its own vectors.

CREATE OR REPLACE FUNCTION ontograph.unlinked_rows(index_id int4) RETURNS text
LANGUAGE sql IMMUTABLE
RETURN 'search_' || index_id::text || '_unlinked WHERE id >= ''-9223372036854775808''';
COMMENT ON FUNCTION ontograph.unlinked_rows IS
    'The backlog of a vector index, as SQL. The condition leads through its index, which skips what vacuum has yet to remove.';

CREATE OR REPLACE FUNCTION ontograph.held_entries(index_id int4, kind text) RETURNS text
LANGUAGE sql IMMUTABLE
RETURN 'search_' || index_id::text || CASE kind WHEN 'VECTOR' THEN '_held' ELSE '' END;
COMMENT ON FUNCTION ontograph.held_entries IS 'The name of the relation that has all entries of a search index.';

CREATE OR REPLACE FUNCTION ontograph.define_backlog(schema_name name, index_id int4, entity text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    entries text := 'search_' || index_id;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    EXECUTE format($$
        CREATE TABLE %2$I (LIKE %1$I INCLUDING STORAGE, PRIMARY KEY (id)) WITH (toast_tuple_target = 8160);
        CREATE VIEW %3$I WITH (security_invoker) AS TABLE %1$I UNION ALL SELECT * FROM %4$s $$,
        entries, entries || '_unlinked', entries || '_held', ontograph.unlinked_rows(index_id));
    PERFORM ontograph.share_side_table(schema_name, entries || '_unlinked', entity);
END $define$;
COMMENT ON FUNCTION ontograph.define_backlog IS 'Creates the table of the vectors that an index has yet to link.';

CREATE OR REPLACE FUNCTION ontograph.define_vector_sync(schema_name name, index_id int4, options jsonb) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    entries text := 'search_' || index_id;
    home text := ontograph.pgvector_schema_of(schema_name, index_id);
    -- About 32 MB, which a search scans in a few milliseconds.
    largest_backlog int4 := least(20000, (8 << 20) / coalesce((options -> 'vector.dimensions')::int4, 1536));
BEGIN
    PERFORM ontograph.define_routine(schema_name, entries || '_sync(ids int8[]) RETURNS void', format($$
        BEGIN
            -- This waits for whoever is linking them, so that the next statement sees where they went.
            DELETE FROM %3$I WHERE id = ANY (ids);
            IF (%5$L AND current_setting('ontograph.has_upkeep', true) = 'on' AND cardinality(ids) <= %6$s)
                AND NOT EXISTS (SELECT FROM %7$s OFFSET %6$s - cardinality(ids))
            THEN
                WITH changed AS (
                    SELECT *, NOT EXISTS (
                        SELECT FROM %1$I WHERE id = wanted.id AND embedding OPERATOR(%4$s.=) wanted.embedding OFFSET 0) AS differs
                    FROM (SELECT * FROM %2$I WHERE id = ANY (ids) OFFSET 0) wanted
                ), queued AS (
                    INSERT INTO %3$I SELECT id, width, embedding FROM changed WHERE differs
                    ON CONFLICT (id) DO UPDATE SET width = excluded.width, embedding = excluded.embedding)
                DELETE FROM %1$I WHERE id = ANY (ARRAY(SELECT unnest(ids) EXCEPT SELECT id FROM changed WHERE NOT differs));
            ELSE
                WITH wanted AS (SELECT * FROM %2$I WHERE id = ANY (ids)), written AS (
                    INSERT INTO %1$I AS entry TABLE wanted
                    ON CONFLICT (id) DO UPDATE SET width = excluded.width, embedding = excluded.embedding
                    WHERE entry.embedding OPERATOR(%4$s.<>) excluded.embedding)
                DELETE FROM %1$I WHERE id = ANY (ARRAY(SELECT unnest(ids) EXCEPT SELECT id FROM wanted));
            END IF;
            %8$s
        END $$,
        entries, entries || '_wanted', entries || '_unlinked', coalesce(home, 'pg_catalog'), home IS NOT NULL,
        largest_backlog, ontograph.unlinked_rows(index_id),
        CASE WHEN options ? 'vector.source_property' THEN format('PERFORM %I(ids);', entries || '_record') END),
        'Brings the vectors of some entities up to date.', 'SET row_security = off SET enable_bitmapscan = off');

    PERFORM ontograph.define_routine(schema_name, entries || '_link(most int4) RETURNS bool', format($$
        BEGIN
            WITH moved AS (
                DELETE FROM %2$I WHERE id = ANY (ARRAY(SELECT id FROM %3$s LIMIT most FOR UPDATE SKIP LOCKED)) RETURNING *)
            INSERT INTO %1$I TABLE moved ON CONFLICT (id) DO UPDATE SET width = excluded.width, embedding = excluded.embedding;
            RETURN FOUND;
        END $$, entries, entries || '_unlinked', ontograph.unlinked_rows(index_id)),
        'Links some vectors of the backlog, and tells whether there were any.', 'SET enable_bitmapscan = off');
    EXECUTE format('GRANT EXECUTE ON FUNCTION %I.%I TO PUBLIC', schema_name, entries || '_link');
END $define$;
COMMENT ON FUNCTION ontograph.define_vector_sync IS 'Creates or replaces the functions that store and link the vectors of an index.';

-- The timeout is below any deadlock_timeout, so that this gives way and never a user's statement.
CREATE OR REPLACE FUNCTION public.og_link_vectors(graph text, most int4 = NULL) RETURNS bool
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = '50ms' AS $$
DECLARE
    graph_schema name := ontograph.schema_of(graph);
    index_id int4;
    linked bool;
    linked_any bool := false;
BEGIN
    FOR index_id IN EXECUTE format('SELECT id FROM %I.index_definition WHERE kind = ''VECTOR'' AND NOT ontograph.is_mapped(%1$L)', graph_schema) LOOP
        EXECUTE format('SELECT %I.%I($1)', graph_schema, format('search_%s_link', index_id)) INTO linked USING most;
        linked_any := linked_any OR linked;
    END LOOP;
    RETURN linked_any;
END $$;
COMMENT ON FUNCTION public.og_link_vectors IS
    'Links the vectors that a listener left for later, or at most so many of each index, and tells whether there were any.';
