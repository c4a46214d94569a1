-- The Java functions. They are all in one schema, because PL/Java gives each schema a class loader of its own.

-- An argument that does not fit the JVM's heap would crash the backend, so each has one of these types.
DO $$
BEGIN
    IF to_regtype('ontograph.input_text') IS NULL THEN
        CREATE DOMAIN ontograph.input_text AS text CONSTRAINT at_most_64_mb CHECK (octet_length(VALUE) <= 64 << 20);
        CREATE DOMAIN ontograph.input_bytes AS bytea CONSTRAINT at_most_160_mb CHECK (octet_length(VALUE) <= 160 << 20);
    END IF;
END
$$;

-- PL/Java defines its settings when it is loaded, which is also when it starts the JVM.
CREATE OR REPLACE FUNCTION ontograph.prepare_jvm() RETURNS boolean
LANGUAGE sql RETURN current_setting('pljava.debug', true) IS NOT NULL OR ontograph.write_jvm_files() AND ontograph.set_jvm_options();
COMMENT ON FUNCTION ontograph.prepare_jvm IS 'Provides what a JVM reads as it starts, unless this backend has one. Always true.';

CREATE OR REPLACE FUNCTION ontograph.require_safe_jvm() RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    stack text := substring(current_setting('pljava.vmoptions', true) FROM '.*-Xss(\d+[kKmMgG]?)');
    bytes bigint := pg_size_bytes(regexp_replace(stack, '\D$', '\&B'));
BEGIN
    IF bytes IS NULL OR bytes < pg_size_bytes(current_setting('max_stack_depth')) + (1 << 20) THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE =
            'The JVM''s stack (-Xss in pljava.vmoptions) must exceed max_stack_depth by 1 MB, or deep recursion would '
            'restart the server. Run install.sql again, which sets it, and reconnect.';
    END IF;
    -- For the next backend, if something other than the engine started this JVM.
    PERFORM ontograph.write_jvm_files();
END
$$;
COMMENT ON FUNCTION ontograph.require_safe_jvm IS
    'Fails unless the JVM has the options that install.sql sets, which a restored database may lack.';

-- The engine keeps the caller's search_path, for the user's triggers. It needs our policies, which pg_restore turns off.
CREATE OR REPLACE FUNCTION ontograph.answer_bolt(call ontograph.input_bytes) RETURNS bytea
LANGUAGE ontograph_engine STRICT SET row_security = on
SET jit = off SET plan_cache_mode = force_generic_plan SET random_page_cost = 1.1
AS 'org.ontograph.pljava.EntryPoints.bolt';
COMMENT ON FUNCTION ontograph.answer_bolt IS 'The engine''s end of ontograph.bolt.';

CREATE OR REPLACE FUNCTION ontograph.bolt(request bytea) RETURNS bytea
LANGUAGE sql RETURN CASE WHEN ontograph.prepare_jvm() THEN ontograph.answer_bolt(request) END;
COMMENT ON FUNCTION ontograph.bolt IS 'Runs one step of a statement for the Bolt listener.';

CREATE OR REPLACE FUNCTION ontograph.answer_sql(
    step ontograph.input_text, graph ontograph.input_text, query ontograph.input_text, params ontograph.input_text)
RETURNS text LANGUAGE ontograph_engine STRICT SET row_security = on
SET jit = off SET plan_cache_mode = force_generic_plan SET random_page_cost = 1.1
AS 'org.ontograph.pljava.EntryPoints.call';
COMMENT ON FUNCTION ontograph.answer_sql IS 'The engine''s end of ontograph.call_engine.';

CREATE OR REPLACE FUNCTION ontograph.read_on(step int4) RETURNS int4
LANGUAGE ontograph_engine STRICT STABLE
AS 'org.ontograph.pljava.EntryPoints.readOn';
COMMENT ON FUNCTION ontograph.read_on IS 'Runs the next piece of a read of answer_sql''s, in the snapshot of the query that calls it.';

CREATE OR REPLACE FUNCTION ontograph.delete_packed_files(database int8, node int8) RETURNS void
LANGUAGE ontograph_engine STRICT SET search_path = pg_catalog, pg_temp
AS 'org.ontograph.pljava.EntryPoints.deletePackedFiles';
COMMENT ON FUNCTION ontograph.delete_packed_files IS 'The file access of ontograph.forget_packed_graph.';

CREATE OR REPLACE FUNCTION ontograph.forget_packed_graph(node oid) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    database int8 := (SELECT oid FROM pg_database WHERE datname = current_database());
BEGIN
    -- A JVM is started only if there are files.
    IF pg_relation_filenode(node) IS NULL AND EXISTS (
        SELECT FROM pg_ls_dir('base/pgsql_tmp/pgsql_tmp_ontograph', true, false) folder
        WHERE folder ~ format('^packed_[^_]+_%s_%s_', to_hex(database), to_hex(node::int8)))
    THEN
        PERFORM ontograph.prepare_jvm();
        PERFORM ontograph.delete_packed_files(database, node::int8);
    END IF;
END
$$;
COMMENT ON FUNCTION ontograph.forget_packed_graph IS 'Deletes the packed copy of a graph whose table of nodes was dropped.';

CREATE OR REPLACE FUNCTION ontograph.delete_projections(database int8, schema int8) RETURNS void
LANGUAGE ontograph_engine STRICT SET search_path = pg_catalog, pg_temp
AS 'org.ontograph.pljava.EntryPoints.deleteProjections';
COMMENT ON FUNCTION ontograph.delete_projections IS 'The file access of ontograph.forget_projections.';

CREATE OR REPLACE FUNCTION ontograph.forget_projections(schema oid) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    database int8 := (SELECT oid FROM pg_database WHERE datname = current_database());
BEGIN
    IF pg_describe_object('pg_namespace'::regclass, schema, 0) IS NULL AND EXISTS (
        SELECT FROM pg_ls_dir('base/pgsql_tmp/pgsql_tmp_ontograph', true, false) folder
        WHERE starts_with(folder, format('projections_%s_%s_', database, schema)))
    THEN
        PERFORM ontograph.prepare_jvm();
        PERFORM ontograph.delete_projections(database, schema::int8);
    END IF;
END
$$;
COMMENT ON FUNCTION ontograph.forget_projections IS 'Deletes the projections of a graph whose schema was dropped.';

CREATE OR REPLACE FUNCTION ontograph.settings_with_secrets() RETURNS SETOF ontograph.setting
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY TABLE ontograph.setting;
    -- A restored database lacks the table until the next install.
    IF to_regclass('ontograph.secret') IS NOT NULL THEN
        RETURN QUERY TABLE ontograph.secret;
    END IF;
END
$$;
COMMENT ON FUNCTION ontograph.settings_with_secrets IS 'All settings, for a caller who may read the secret ones.';

CREATE OR REPLACE FUNCTION ontograph.call_endpoint(request ontograph.input_text) RETURNS bytea
LANGUAGE ontograph_http STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.EntryPoints.embed';
COMMENT ON FUNCTION ontograph.call_endpoint IS 'The HTTP call of ontograph.embed: the only code that may open a socket.';

CREATE OR REPLACE FUNCTION ontograph.embed(request text) RETURNS bytea
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM ontograph.require_any_graph('call the embedding endpoint');
    RETURN ontograph.call_endpoint(request);
END
$$;
COMMENT ON FUNCTION ontograph.embed IS 'Asks the configured endpoint for embeddings, with the token that no caller sees.';

CREATE OR REPLACE FUNCTION ontograph.read_within(folder text, file ontograph.input_text, start int8) RETURNS bytea
LANGUAGE javau STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.engine.csv.ImportFolder.read';
COMMENT ON FUNCTION ontograph.read_within IS 'The file access of ontograph.read_import_file.';

CREATE OR REPLACE FUNCTION ontograph.read_import_file(file text, start int8) RETURNS bytea
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM ontograph.require_any_graph('read the import folder');
    RETURN ontograph.read_within(ontograph.setting('import.folder'), file, greatest(start, 0));
END
$$;
COMMENT ON FUNCTION ontograph.read_import_file IS
    'For LOAD CSV: the next bytes of a file in the import folder, or null if there is no such file.';

CREATE OR REPLACE FUNCTION ontograph.start_alarm_clock() RETURNS void
LANGUAGE ontograph_alarm SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.EntryPoints.startAlarmClock';
COMMENT ON FUNCTION ontograph.start_alarm_clock IS 'Starts the thread that cancels this backend when a role''s time is up.';
