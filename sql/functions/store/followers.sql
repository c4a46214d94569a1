-- A follower is a trigger that derives data from every write. Whether it may have missed one is read from the catalog.
--
-- Making a follower writes three catalog rows, in this order: its dependency on its function, its own row, which is set
-- to ALWAYS, and its comment. A restore does the same. Disabling or enabling it later writes its own row alone, whose
-- transaction id then no longer lies between those of the other two.

CREATE OR REPLACE FUNCTION ontograph.define_follower(
    schema_name name, table_name text, operation text, routine text, with_previous bool = false) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE ontograph.write_trigger(schema_name, table_name, operation, routine, with_previous);
    EXECUTE format('ALTER TABLE %1$I.%2$I ENABLE ALWAYS TRIGGER %3$I; COMMENT ON TRIGGER %3$I ON %1$I.%2$I IS %4$L',
        schema_name, table_name, routine || '_' || lower(operation),
        'Derives data from every write. If it was disabled, call og_repair_graph.');
-- The handler makes this a subtransaction, whose id no later statement of the same transaction has.
EXCEPTION WHEN OTHERS THEN
    RAISE;
END $$;
COMMENT ON FUNCTION ontograph.define_follower IS
    'Runs a graph''s function after each write of one kind, whatever session_replication_role says.';

CREATE OR REPLACE FUNCTION ontograph.followers(table_name text, routine text, operations text[]) RETURNS text[]
LANGUAGE sql IMMUTABLE
RETURN ARRAY(SELECT table_name || '.' || routine || '_' || operation FROM unnest(operations) operation);
COMMENT ON FUNCTION ontograph.followers IS 'The names, as table.trigger, of the followers that run one function.';

CREATE OR REPLACE FUNCTION ontograph.is_between(earliest xid, tested xid, latest xid) RETURNS bool
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (tested::text::int8 - earliest::text::int8) & 4294967295 <= (latest::text::int8 - earliest::text::int8) & 4294967295;
COMMENT ON FUNCTION ontograph.is_between IS 'Compares transaction ids, which wrap around.';

CREATE OR REPLACE FUNCTION ontograph.follower_faults(schema_name name, followers text[])
RETURNS TABLE (table_name text, trigger_name text, fault text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    RETURN QUERY
    SELECT * FROM (
        SELECT holder, named, coalesce((
            SELECT CASE
                WHEN tgenabled = 'D' THEN 'disabled'
                WHEN tgenabled <> 'A' THEN 'weakened'
                WHEN ontograph.is_between(
                    (SELECT d.xmin FROM pg_depend d WHERE (classid, objid) = (t.tableoid, t.oid) LIMIT 1), t.xmin,
                    (SELECT d.xmin FROM pg_description d WHERE (objoid, classoid) = (t.oid, t.tableoid))) THEN ''
                ELSE 'interrupted' END
            FROM pg_trigger t WHERE tgname = named::name AND tgrelid = (
                SELECT oid FROM pg_class WHERE relname = holder::name
                    AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = schema_name))), 'missing')
        FROM unnest(followers) follower, split_part(follower, '.', 1) holder, split_part(follower, '.', 2) named
        OFFSET 0) states (holder, named, state)
    WHERE state <> '';
END $$;
COMMENT ON FUNCTION ontograph.follower_faults IS 'Those of some followers that may have missed a write, and why.';
