-- What follows every write, whether by Cypher, plain SQL or COPY. The triggers work on a whole statement's rows at
-- once. Each graph has its own copy of their functions, which run as the graph's owner and keep their plans.

CREATE OR REPLACE FUNCTION ontograph.define_routine(
    schema_name name, signature text, body text, purpose text, settings text = '') RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    routine text := format('%I.%s', schema_name, split_part(signature, '(', 1));
    has_rights bool := (SELECT proacl IS NOT NULL FROM pg_proc WHERE oid = to_regproc(routine));
BEGIN
    -- A plan is made once, perhaps while the tables are empty, and must suit them at any size.
    EXECUTE format('CREATE OR REPLACE FUNCTION %I.%s LANGUAGE plpgsql SECURITY DEFINER SET search_path = %s '
        'SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan %s AS %L',
        schema_name, signature, ontograph.search_path_of(schema_name), settings, body);
    EXECUTE format('COMMENT ON FUNCTION %s IS %L', routine, purpose);
    PERFORM ontograph.set_rights(o) FROM ontograph.schema_object o
    WHERE has_rights IS NOT TRUE AND kind = 'ROUTINE' AND id = routine::regproc;
END $$;
COMMENT ON FUNCTION ontograph.define_routine IS 'Creates a function in a graph''s schema that runs as its owner.';

CREATE OR REPLACE FUNCTION ontograph.write_trigger(
    schema_name name, table_name text, operation text, routine text, with_previous bool) RETURNS text
LANGUAGE sql STABLE
RETURN format('CREATE OR REPLACE TRIGGER %I AFTER %s ON %I.%I %s FOR EACH STATEMENT EXECUTE FUNCTION %I.%I()',
    routine || '_' || lower(operation), operation, schema_name, table_name,
    CASE WHEN operation = 'TRUNCATE' THEN '' WHEN operation = 'DELETE' THEN 'REFERENCING OLD TABLE AS changed'
        WHEN with_previous THEN 'REFERENCING OLD TABLE AS previous NEW TABLE AS changed'
        ELSE 'REFERENCING NEW TABLE AS changed' END,
    schema_name, routine);
COMMENT ON FUNCTION ontograph.write_trigger IS 'The SQL that creates a trigger for each statement of one kind.';

CREATE OR REPLACE FUNCTION ontograph.define_write_trigger(
    schema_name name, table_name text, operation text, routine text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE ontograph.write_trigger(schema_name, table_name, operation, routine, false);
END $$;
COMMENT ON FUNCTION ontograph.define_write_trigger IS
    'Runs a graph''s function after each statement of one kind, with the statement''s rows as "changed".';

CREATE OR REPLACE FUNCTION ontograph.refuse_identity_change() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE feature_not_supported USING
        MESSAGE = format('Only labels and properties can be updated: delete the %s and insert another.', TG_TABLE_NAME);
END $$;
COMMENT ON FUNCTION ontograph.refuse_identity_change IS 'Keeps ids, and the type and ends of a relationship, fixed.';

CREATE OR REPLACE FUNCTION ontograph.refuse_linked_node(id int8) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE restrict_violation USING MESSAGE = format('Cannot delete node<%s>, because it still has '
        'relationships. To delete this node, you must first delete its relationships.', id);
END $$;
COMMENT ON FUNCTION ontograph.refuse_linked_node IS 'Raises the error for deleting a node that has relationships.';

CREATE OR REPLACE FUNCTION ontograph.define_referential_checks(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
BEGIN
    PERFORM ontograph.define_routine(schema_name, 'check_ends() RETURNS trigger', $$
        DECLARE
            missing int8;
        BEGIN
            SELECT id INTO missing
            FROM (SELECT DISTINCT unnest(ARRAY[source, target]) FROM changed ORDER BY 1 OFFSET 0) linked (id)
            WHERE NOT EXISTS (SELECT FROM node WHERE id = linked.id FOR KEY SHARE);
            IF FOUND THEN
                RAISE foreign_key_violation USING
                    MESSAGE = format('Node with id %s does not exist, so it cannot have a relationship.', missing);
            END IF;
            RETURN NULL;
        END $$, 'Checks that the ends of new relationships exist, and keeps them from deletion until commit.',
        'SET enable_hashagg = off');
    PERFORM ontograph.define_write_trigger(schema_name, 'relationship', 'INSERT', 'check_ends');

    PERFORM ontograph.define_routine(schema_name, 'check_detached() RETURNS trigger', $$
        DECLARE
            linked int8;
        BEGIN
            IF TG_OP = 'TRUNCATE' THEN
                SELECT source INTO linked FROM relationship LIMIT 1;
            ELSIF NOT EXISTS (SELECT FROM changed) THEN
                RETURN NULL;
            ELSE
                SELECT id INTO linked FROM changed
                WHERE EXISTS (SELECT FROM relationship WHERE source = changed.id OFFSET 0)
                    OR EXISTS (SELECT FROM relationship WHERE target = changed.id OFFSET 0) LIMIT 1;
            END IF;
            IF linked IS NOT NULL AND TG_OP = 'DELETE' AND current_setting('ontograph.checks_at_commit', true) = 'true' THEN
                INSERT INTO suspect SELECT 'deleted node', array_agg(id) FROM changed;
            ELSIF linked IS NOT NULL THEN
                PERFORM ontograph.refuse_linked_node(linked);
            END IF;

            -- An older snapshot misses relationships that were committed since. Colliding with their part 0 in the
            -- change log is a serialization failure. Without a collision the search ends at the first unassigned
            -- transaction id, whose error takes the trial rows back.
            IF current_setting('transaction_isolation') IN ('repeatable read', 'serializable') THEN
                BEGIN
                    INSERT INTO change (xid, part)
                    SELECT later.xid, 0
                    FROM (SELECT pg_snapshot_xip(pg_current_snapshot()) UNION ALL
                        SELECT generate_series(pg_snapshot_xmax(pg_current_snapshot())::text::int8, 1::int8 << 62)
                            ::text::xid8) later (xid),
                        LATERAL (SELECT WHERE pg_xact_status(later.xid) = 'committed' OFFSET 0) trial
                    ON CONFLICT DO NOTHING;
                EXCEPTION WHEN invalid_parameter_value THEN
                    RETURN NULL;
                END;
            END IF;
            RETURN NULL;
        END $$, 'Checks that deleted nodes have no relationships left.', 'SET row_security = off');
    PERFORM ontograph.define_write_trigger(schema_name, 'node', 'DELETE', 'check_detached');
    PERFORM ontograph.define_write_trigger(schema_name, 'node', 'TRUNCATE', 'check_detached');

    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    CREATE OR REPLACE TRIGGER keep_identity BEFORE UPDATE OF id ON node
        FOR EACH STATEMENT EXECUTE FUNCTION ontograph.refuse_identity_change();
    CREATE OR REPLACE TRIGGER keep_identity BEFORE UPDATE OF id, source, target, type ON relationship
        FOR EACH STATEMENT EXECUTE FUNCTION ontograph.refuse_identity_change();
END $define$;
COMMENT ON FUNCTION ontograph.define_referential_checks IS
    'Keeps a graph''s relationships from dangling, as foreign keys would, but with one query a statement.';

CREATE OR REPLACE FUNCTION ontograph.latest_snapshot() RETURNS text
LANGUAGE plpgsql VOLATILE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT pg_current_snapshot()::text);
END $$;
COMMENT ON FUNCTION ontograph.latest_snapshot IS
    'The snapshot that a statement would get now, which may be newer than that of a caller who waited for locks.';
