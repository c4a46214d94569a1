-- What is derived from every write: the change log's entry, the tokens and the statistics.

-- Autovacuum may come a minute late, and sees nothing of a load that has not committed. Meanwhile plans that suited an
-- empty table would scan all of it, or all of a wrong index, for every row.
CREATE OR REPLACE FUNCTION ontograph.analyze_if_outgrown(grown regclass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET client_min_messages = error AS $$
DECLARE
    known_rows int8;
    outgrown bool;
BEGIN
    SELECT reltuples, pg_relation_size(oid) / current_setting('block_size')::int4 > 4 * relpages::int8 + 4
    INTO known_rows, outgrown FROM pg_class WHERE oid = grown;
    IF NOT outgrown AND known_rows < 1000 THEN
        EXECUTE format('SELECT EXISTS (SELECT FROM %s OFFSET %s)', grown, 2 * known_rows + 400) INTO outgrown;
    END IF;
    IF outgrown THEN
        EXECUTE format('ANALYZE (SKIP_LOCKED) %s', grown);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.analyze_if_outgrown IS 'Analyzes a table that is far larger than its statistics say.';

CREATE OR REPLACE FUNCTION ontograph.define_derived_data(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
BEGIN
    PERFORM ontograph.define_routine(schema_name, 'follow() RETURNS trigger', $$
        DECLARE
            table_name text COLLATE "C" := TG_TABLE_NAME;
            kind_of_name text COLLATE "C" := CASE table_name WHEN 'node' THEN 'label' ELSE 'type' END;
            -- An assignment takes a fraction of the time of a PERFORM.
            under_way text := ontograph.count_writes_under_way(-1);
            written int8;
            lowest int8;
            highest int8;
            keyless int8[];
            entry change;
        BEGIN
            IF TG_OP = 'TRUNCATE' THEN
                DELETE FROM float_list WHERE entity = table_name;
                PERFORM log_write(table_name, TG_OP);
                RETURN NULL;
            END IF;
            SELECT count(*), min(id), max(id),
                array_agg(id) FILTER (WHERE TG_OP <> 'DELETE' AND ontograph.may_lack_keys(properties))
            INTO written, lowest, highest, keyless FROM changed;
            IF written = 0 THEN
                RETURN NULL;
            END IF;

            IF highest::numeric - lowest = written - 1 THEN
                entry.ids := int8multirange(ontograph.id_range(lowest, highest));
            ELSIF written <= 65536 THEN
                SELECT range_agg(ontograph.id_range(id, id)) INTO entry.ids FROM changed;
            ELSE
                SELECT range_agg(block) INTO entry.ids FROM (SELECT DISTINCT ontograph.block_of(id) FROM changed) b (block);
            END IF;

            -- OFFSET 0 hides the rows' number: a hash table sized for a bulk load would be cleared for each small write.
            IF table_name = 'relationship' THEN
                entry.names := ARRAY(SELECT DISTINCT type FROM changed);
            ELSIF TG_OP <> 'DELETE' THEN
                entry.names := ARRAY(SELECT DISTINCT * FROM (SELECT unnest(labels) FROM changed OFFSET 0) used);
            END IF;

            -- Listing relationships spares readers the renewal of their ends' adjacency, which a bulk load is worth.
            IF table_name = 'relationship' AND TG_OP <> 'UPDATE' THEN
                IF written <= 256 OR (written <= 16384
                    AND NOT EXISTS (SELECT FROM change WHERE xid = pg_current_xact_id() OFFSET 32)) THEN
                    SELECT string_agg(int8send(id) || int8send(source) || int4send(array_position(entry.names, type))
                        || int8send(target), '') INTO entry.links FROM changed;
                ELSE
                    SELECT range_agg(ontograph.block_of(first)) FILTER (WHERE outgoing),
                        range_agg(ontograph.block_of(first)) FILTER (WHERE NOT outgoing)
                    INTO entry.sources, entry.targets
                    FROM (SELECT source & -1024, true FROM changed UNION SELECT target & -1024, false FROM changed)
                        ends (first, outgoing);
                END IF;
            END IF;
            entry.part := log_write(table_name, TG_OP, entry.ids, entry.names, entry.links, entry.sources, entry.targets);

            IF TG_OP <> 'DELETE' THEN
                PERFORM FROM (
                    SELECT kind_of_name, unnest(entry.names)
                    UNION ALL SELECT DISTINCT 'key', key COLLATE "C"
                    FROM (SELECT jsonb_object_keys(properties) FROM changed OFFSET 0) keys (key)
                    OFFSET 0) used (kind, name)
                WHERE NOT EXISTS (SELECT FROM token_rows WHERE name = used.name AND kind = used.kind OFFSET 0);
                IF FOUND THEN
                    IF table_name = 'node' THEN
                        entry.names := ontograph.announced_labels(TG_TABLE_SCHEMA) || ARRAY(
                            SELECT name FROM changed, unnest(labels) WITH ORDINALITY AS used (name, place)
                            GROUP BY name ORDER BY min(ARRAY[id, place]));
                    END IF;
                    PERFORM ontograph.add_tokens(TG_TABLE_SCHEMA, kind_of_name, entry.names),
                        ontograph.add_tokens(TG_TABLE_SCHEMA, 'key', ARRAY(SELECT DISTINCT jsonb_object_keys(properties) FROM changed));
                END IF;
            END IF;

            IF TG_OP IN ('UPDATE', 'DELETE') AND pg_relation_size('float_list_rows') > 0 THEN
                DELETE FROM float_list WHERE ctid = ANY (ARRAY(
                    SELECT list.ctid
                    FROM changed, LATERAL (
                        SELECT ctid, key FROM float_list WHERE id = changed.id AND entity = table_name OFFSET 0) list
                    WHERE TG_OP = 'DELETE' OR changed.properties -> list.key ->> '$type' IS DISTINCT FROM 'floats'));
            END IF;

            IF keyless IS NOT NULL THEN
                PERFORM ontograph.add_keys(TG_TABLE_SCHEMA, table_name, keyless);
            END IF;
            IF TG_OP = 'INSERT' AND lowest % 128 < written THEN
                PERFORM ontograph.analyze_if_outgrown(TG_RELID);
            END IF;
            RETURN NULL;
        END $$,
        'Logs a write, notes its names, removes float lists that lost their owner, adds keys, and keeps statistics fresh.');

    PERFORM ontograph.define_routine(schema_name, 'follow_lists() RETURNS trigger', $$
        DECLARE
            owner text;
            ids int8multirange;
            under_way text := ontograph.count_writes_under_way(-1);
        BEGIN
            IF TG_OP = 'TRUNCATE' THEN
                PERFORM log_write('node', TG_OP);
                RETURN NULL;
            END IF;
            FOR owner, ids IN SELECT entity, range_agg(ontograph.id_range(id, id)) FROM changed GROUP BY 1 LOOP
                PERFORM log_write(owner, 'UPDATE', ids);
            END LOOP;
            RETURN NULL;
        END $$, 'Logs a change to float lists as one to their owners. A new list needs none: no copy has an older one.');

    PERFORM ontograph.define_log_writer(schema_name);
    PERFORM ontograph.follow_writes(schema_name, 'node', '{INSERT,UPDATE,DELETE,TRUNCATE}', 'follow');
    PERFORM ontograph.follow_writes(schema_name, 'relationship', '{INSERT,UPDATE,DELETE,TRUNCATE}', 'follow');
    PERFORM ontograph.follow_writes(schema_name, 'float_list', '{UPDATE,DELETE,TRUNCATE}', 'follow_lists');
END $define$;
COMMENT ON FUNCTION ontograph.define_derived_data IS 'Makes a graph''s change log, tokens and float lists follow writes.';
