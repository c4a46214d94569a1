-- Ending a backend. An idle one whose JVM lacks LatchWaker acts on the request only when something else wakes it.

-- No other function sends a signal that PL/Java leaves to PostgreSQL. A backend that is told to end logs nothing for it.
CREATE OR REPLACE FUNCTION ontograph.wake_backend(pid int4) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF has_function_privilege('pg_log_backend_memory_contexts(int4)', 'EXECUTE') THEN
        PERFORM pg_log_backend_memory_contexts(target.pid) FROM pg_stat_activity target
        WHERE target.pid = wake_backend.pid AND datname = current_database()
            AND (pg_has_role(ontograph.calling_role(), usesysid, 'USAGE')
                OR pg_has_role(ontograph.calling_role(), 'pg_signal_backend', 'USAGE'));
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.wake_backend IS 'Makes a backend that the caller may signal act on its pending signals.';

CREATE OR REPLACE FUNCTION ontograph.terminate_backend(pid int4) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET client_min_messages = error AS $$
BEGIN
    IF NOT pg_terminate_backend(pid, 200) THEN
        PERFORM ontograph.wake_backend(pid);
        PERFORM pg_terminate_backend(pid, 5000);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.terminate_backend IS
    'As pg_terminate_backend, but also ends an idle backend that has a JVM. Waits up to five seconds for the end.';
