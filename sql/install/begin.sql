-- Opens the one transaction of an install or an uninstall.

\set ON_ERROR_STOP on
\set QUIET on
\set SHOW_CONTEXT never
\encoding UTF8

BEGIN ISOLATION LEVEL READ COMMITTED;
SET LOCAL search_path = pg_catalog, pg_temp;
SET LOCAL client_min_messages = warning;
SET LOCAL statement_timeout = 0;

-- Two installs at once take turns.
SELECT pg_advisory_xact_lock(hashtext('ontograph.install')) AS locked \gset
SET LOCAL lock_timeout = '5s';

CREATE OR REPLACE PROCEDURE pg_temp.require(condition boolean, problem text) LANGUAGE plpgsql AS $$
BEGIN
    IF condition IS NOT TRUE THEN
        RAISE EXCEPTION '%', problem USING ERRCODE = 'object_not_in_prerequisite_state';
    END IF;
END
$$;
