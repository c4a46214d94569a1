-- The change log, by which a copy of a graph is brought up to date. See docs/storage.md.

CREATE OR REPLACE FUNCTION ontograph.define_change_log(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    CREATE SEQUENCE change_part CACHE 1024;
    ALTER TABLE change ADD part int8, ADD ids int8multirange, ADD names text[] COLLATE "C", ADD links bytea,
        ADD sources int8multirange, ADD targets int8multirange, ADD PRIMARY KEY (xid, part);
    ALTER TABLE change ALTER ids SET STORAGE EXTERNAL, ALTER links SET STORAGE EXTERNAL,
        ALTER xid SET STATISTICS 1, ALTER part SET STATISTICS 0, ALTER entity SET STATISTICS 0,
        ALTER operation SET STATISTICS 0, ALTER ids SET STATISTICS 0, ALTER names SET STATISTICS 0,
        ALTER links SET STATISTICS 0, ALTER sources SET STATISTICS 0, ALTER targets SET STATISTICS 0;
END $$;
COMMENT ON FUNCTION ontograph.define_change_log IS 'Completes a graph''s empty table "change".';

CREATE OR REPLACE FUNCTION ontograph.id_range(lowest int8, highest int8) RETURNS int8range
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN int8range(lowest, nullif(highest, 9223372036854775807) + 1);
COMMENT ON FUNCTION ontograph.id_range IS 'The ids from one to another, be that the greatest of all.';

CREATE OR REPLACE FUNCTION ontograph.block_of(id int8) RETURNS int8range
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ontograph.id_range(id & -1024, id | 1023);
COMMENT ON FUNCTION ontograph.block_of IS 'The 1,024 ids around one, which is how a bulk write is logged.';

CREATE OR REPLACE FUNCTION ontograph.entry_size(links bytea, ids int8multirange) RETURNS int4
LANGUAGE sql STABLE PARALLEL SAFE
RETURN 256 + coalesce(length(links), 0) + coalesce(pg_column_size(ids), 0);
COMMENT ON FUNCTION ontograph.entry_size IS 'The bytes that an entry of the change log counts for.';

-- Cypher that runs within a write, say from a row trigger, sees rows of which the log has not heard yet.
CREATE OR REPLACE FUNCTION ontograph.count_writes_under_way(more int4) RETURNS text
LANGUAGE sql VOLATILE
RETURN set_config('ontograph.writes_under_way',
    (coalesce(nullif(current_setting('ontograph.writes_under_way', true), ''), '0')::int4 + more)::text, true);
COMMENT ON FUNCTION ontograph.count_writes_under_way IS 'Counts the writes that have begun and are not logged yet.';

CREATE OR REPLACE FUNCTION ontograph.announce_write() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    under_way text := ontograph.count_writes_under_way(1);
BEGIN
    RETURN NULL;
END $$;
COMMENT ON FUNCTION ontograph.announce_write IS 'Notes that a write begins.';

CREATE OR REPLACE FUNCTION ontograph.follow_writes(schema_name name, table_name text, operations text[], routine text)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format('CREATE OR REPLACE TRIGGER announce_write BEFORE %s ON %I.%I FOR EACH STATEMENT '
        'EXECUTE FUNCTION ontograph.announce_write()', array_to_string(operations, ' OR '), schema_name, table_name);
    EXECUTE format('ALTER TABLE %I.%I ENABLE ALWAYS TRIGGER announce_write', schema_name, table_name);
    PERFORM ontograph.define_follower(schema_name, table_name, operation, routine) FROM unnest(operations) operation;
END $$;
COMMENT ON FUNCTION ontograph.follow_writes IS
    'Runs a graph''s function after some kinds of write to a table, whatever session_replication_role says.';

CREATE OR REPLACE FUNCTION ontograph.define_log_writer(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
BEGIN
    PERFORM ontograph.define_routine(schema_name,
        'log_write(table_name text, operation text, written int8multirange = NULL, used text[] = NULL, linked bytea = NULL,'
        ' froms int8multirange = NULL, tos int8multirange = NULL) RETURNS int8', $$
        DECLARE
            own xid8 := pg_current_xact_id();
            number int8 := nextval('change_part');
            bytes int4 := ontograph.entry_size(linked, written);
            chance int4 := hashint8(number) & 524287;
            horizon xid8;
        BEGIN
            INSERT INTO change_rows (xid, part, entity, operation, ids, names, links, sources, targets)
            VALUES (own, number, table_name, operation, written, used, linked, froms, tos);

            -- About once in 512 kB, all but the latest 8 MB are removed.
            IF chance < bytes AND current_setting('transaction_isolation') = 'read committed' THEN
                SELECT least(xid, pg_snapshot_xmin(pg_current_snapshot())) INTO horizon FROM (
                    SELECT xid, sum(ontograph.entry_size(links, ids))
                        OVER (ORDER BY xid DESC, part DESC ROWS UNBOUNDED PRECEDING) AS newer
                    FROM change WHERE xid <= own) sizes
                WHERE newer > 8 << 20 LIMIT 1;
                DELETE FROM change
                WHERE ctid = ANY (ARRAY(SELECT ctid FROM change WHERE xid < horizon FOR UPDATE SKIP LOCKED));
                horizon := CASE WHEN FOUND THEN horizon END;
            END IF;
            IF horizon IS NOT NULL THEN
                INSERT INTO change (xid, part, entity, operation, ids)
                VALUES (own, nextval('change_part'), 'change', 'PRUNE',
                    int8multirange(int8range(horizon::text::int8, horizon::text::int8, '[]')));
            END IF;

            -- For check_detached.
            IF horizon IS NOT NULL OR (table_name = 'relationship' AND operation = 'INSERT') THEN
                INSERT INTO change_rows (xid, part) VALUES (own, 0) ON CONFLICT DO NOTHING;
            END IF;
            IF chance % 128 = 0 THEN
                PERFORM ontograph.analyze_if_outgrown('change_rows');
            END IF;
            RETURN number;
        END $$, 'Adds an entry to the change log and gives its part. Now and then it removes old ones.');
END $define$;
COMMENT ON FUNCTION ontograph.define_log_writer IS 'Creates the function of a graph that writes its change log.';
