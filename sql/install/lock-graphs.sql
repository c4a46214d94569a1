-- Locks all graphs at once, or none: it never waits for one graph for long while it holds up the users of another.

\if :{?wait_seconds}
\else
    \set wait_seconds 15
\endif

CREATE OR REPLACE PROCEDURE pg_temp.lock_graphs(against_readers boolean, patience interval)
LANGUAGE plpgsql SET lock_timeout = '250ms' AS $$
DECLARE
    deadline timestamptz := clock_timestamp() + patience;
    installer text := current_setting('role');
    graph record;
    wanted regclass;
BEGIN
    WHILE to_regclass('ontograph.graph') IS NOT NULL LOOP
        BEGIN
            wanted := 'ontograph.graph';
            IF against_readers THEN
                LOCK TABLE ontograph.graph;
            END IF;
            FOR graph IN
                SELECT g.name, pg_get_userbyid(owner) AS owner, array_agg(part.id::regclass ORDER BY part.name <> 'state') AS tables
                FROM ontograph.graph g, ontograph.parts_of_graph(g.schema_name) part
                WHERE part.name IN ('state', 'node', 'relationship', 'float_list') GROUP BY 1, 2
            LOOP
                BEGIN
                    PERFORM set_config('role', graph.owner, true);
                    FOREACH wanted IN ARRAY graph.tables LOOP
                        EXECUTE format('LOCK TABLE %s IN %s EXCLUSIVE MODE', wanted, CASE WHEN against_readers THEN 'ACCESS' END);
                    END LOOP;
                    PERFORM set_config('role', installer, true);
                EXCEPTION WHEN insufficient_privilege THEN
                    CALL pg_temp.require(NOT against_readers, format(
                        'Graph %s belongs to role %2$I, so this needs a superuser, or: GRANT %2$I TO %3$I',
                        graph.name, graph.owner, current_user));
                END;
            END LOOP;
            RETURN;
        EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
            IF clock_timestamp() > deadline THEN
                RAISE lock_not_available USING
                    MESSAGE = format('Nothing was changed, since open transactions still use %s. Their process ids: %s.',
                        wanted, (SELECT string_agg(DISTINCT pid::text, ', ') FROM pg_locks WHERE relation = wanted
                            AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
                            AND (against_readers OR mode <> 'AccessShareLock'))),
                    HINT = 'Run this again when they have ended, or wait longer with -v wait_seconds=60.';
            END IF;
        END;
        PERFORM pg_sleep(0.75);
    END LOOP;
END $$;

CALL pg_temp.lock_graphs(:'against_readers', make_interval(secs => :'wait_seconds'));
