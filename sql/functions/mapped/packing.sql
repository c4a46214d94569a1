-- Lets the engine keep a mapped graph's relationships in memory. A statement that writes to a watched table leaves a
-- random mark, and removes those that it sees. So two readers who see the same marks see the same rows.

CREATE OR REPLACE FUNCTION ontograph.define_write_marks(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
BEGIN
    PERFORM ontograph.define_routine(schema_name, 'mark_write() RETURNS trigger', $$
        BEGIN
            -- Under a stricter isolation, looking at the marks could make the writer fail, so that is rare and guarded.
            IF current_setting('transaction_isolation') = 'read committed' THEN
                DELETE FROM write_mark WHERE mark = ANY (ARRAY(SELECT mark FROM write_mark WHERE relation = TG_RELID FOR UPDATE SKIP LOCKED));
            ELSIF get_byte(uuid_send(gen_random_uuid()), 0) = 0 THEN
                BEGIN
                    DELETE FROM write_mark WHERE mark = ANY (ARRAY(SELECT mark FROM write_mark WHERE relation = TG_RELID FOR UPDATE SKIP LOCKED));
                EXCEPTION WHEN serialization_failure THEN
                    NULL;
                END;
            END IF;
            INSERT INTO write_mark (relation) VALUES (TG_RELID);
            RETURN NULL;
        END $$, 'Notes that a mapped table was written to.');
END $define$;
COMMENT ON FUNCTION ontograph.define_write_marks IS 'Creates or replaces the trigger function of og_map_pack.';

CREATE OR REPLACE FUNCTION ontograph.why_unwatchable(relation oid) RETURNS text
LANGUAGE sql STABLE
RETURN (
    SELECT CASE
        WHEN relkind IN ('v', 'm', 'f') THEN 'no trigger sees what changes its rows'
        WHEN relkind = 'p' OR EXISTS (SELECT FROM pg_inherits WHERE relation IN (inhrelid, inhparent))
            THEN 'its rows can be written through another table'
        WHEN relpersistence = 'u' THEN 'a crash empties it'
        WHEN EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid = relation) THEN 'a subscription writes to it' END
    FROM pg_class WHERE oid = relation);
COMMENT ON FUNCTION ontograph.why_unwatchable IS 'Why a statement trigger on a relation would miss changes; null if it would not.';

CREATE OR REPLACE FUNCTION ontograph.table_versions(graph_schema name) RETURNS TABLE (relation oid, version text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    -- A transaction that has written may be in the middle of a statement, whose mark is yet to come.
    IF pg_current_xact_id_if_assigned() IS NULL THEN
        RETURN QUERY EXECUTE format($sql$
            SELECT c.oid, concat_ws(' ', c.relfilenode, t.oid, t.xmin,
                (SELECT string_agg(xmin::text, ' ' ORDER BY attnum) FROM pg_attribute WHERE attrelid = c.oid),
                (SELECT md5(string_agg(mark::text, '' ORDER BY mark)) FROM %I.write_mark WHERE relation = c.oid))
            FROM pg_depend JOIN pg_trigger t ON (t.tableoid, t.oid) = (classid, objid) JOIN pg_class c ON c.oid = tgrelid
            WHERE (refclassid, refobjid) = ('pg_proc'::regclass, $1) AND tgenabled = 'A' AND tgtype = 60 AND tgqual IS NULL
                AND tgattr = '' AND ontograph.why_unwatchable(c.oid) IS NULL $sql$, graph_schema)
        USING to_regproc(format('%I.mark_write', graph_schema))::oid;
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.table_versions IS 'For each watched table, what tells the rows that the caller sees from any others.';

CREATE OR REPLACE FUNCTION public.og_map_pack(graph text, enabled bool = true) RETURNS TABLE (relation text, watched bool, detail text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = '10s' SET client_min_messages = warning AS $$
DECLARE
    graph_schema name := ontograph.edit_mapping(graph);
    trigger_name name;
    candidate record;
BEGIN
    EXECUTE format('DROP FUNCTION IF EXISTS %1$I.mark_write CASCADE; DELETE FROM %1$I.write_mark', graph_schema);
    IF enabled IS NOT TRUE THEN
        RETURN;
    END IF;
    EXECUTE format('SELECT ''ontograph_'' || left(uuid::text, 8) FROM %I.state', graph_schema) INTO trigger_name;
    PERFORM ontograph.define_write_marks(graph_schema);
    FOR candidate IN
        WITH tables AS MATERIALIZED (SELECT * FROM ontograph.element_tables(graph_schema) WHERE damage IS NULL)
        SELECT DISTINCT t.relation, t.relation_name, c.relowner FROM tables t JOIN pg_class c ON c.oid = t.relation
        WHERE EXISTS (SELECT FROM tables e WHERE e.entity = 'relationship' AND t.id IN (e.id, e.source, e.target)) ORDER BY 2
    LOOP
        relation := candidate.relation_name;
        detail := coalesce(ontograph.why_unwatchable(candidate.relation),
            CASE WHEN NOT pg_has_role(candidate.relowner, 'USAGE') THEN 'you do not own it' END);
        watched := detail IS NULL;
        IF watched THEN
            EXECUTE format('CREATE TRIGGER %1$I AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON %2$s EXECUTE FUNCTION %3$I.mark_write();'
                'ALTER TABLE %2$s ENABLE ALWAYS TRIGGER %1$I', trigger_name, relation, graph_schema);
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;
COMMENT ON FUNCTION public.og_map_pack IS
    'Puts a trigger on each of a mapped graph''s tables, so that deep traversals can run in memory; or takes them away.';
