-- Removes what an earlier install put there for the PL/Java host, if anything.

SELECT to_regprocedure('ontograph.remove_server_files(text, text)') IS NOT NULL AS has_engine \gset
\if :has_engine
    CALL pg_temp.require(current_setting('is_superuser')::boolean,
        'A superuser installed Ontograph here with PL/Java, so only a superuser can change it.');
    DO $$
    DECLARE
        setting text;
        -- Read before PL/Java starts, after which it allows no change.
        own_options text := trim(split_part(
            coalesce(current_setting('pljava.vmoptions', true), ''), '-Dontograph.options=end', -1));
    BEGIN
        FOREACH setting IN ARRAY ARRAY['pljava.vmoptions', 'pljava.policy_urls', 'pljava.allow_unenforced'] LOOP
            CONTINUE WHEN coalesce(strpos(current_setting(setting, true), 'ontograph'), 0) = 0;
            EXECUTE format('ALTER DATABASE %I RESET %s', current_database(), setting);
        END LOOP;
        IF own_options <> '' THEN
            EXECUTE format('ALTER DATABASE %I SET pljava.vmoptions = %L', current_database(), own_options);
        END IF;

        -- In one statement, since they call each other.
        EXECUTE coalesce((
            SELECT 'DROP ROUTINE ' || string_agg(id::regprocedure::text, ', ') FROM ontograph.parts_of_product()
            WHERE name ~ '^og_(algorithm|cypher|query|param|(create|drop)_view|estimate|explain_error|diagnose_empty)'), '');
        PERFORM sqlj.remove_jar(jarname, false) FROM sqlj.jar_repository WHERE jarname ~ '^ontograph_[0-9a-f]{16}$';
        IF EXISTS (SELECT FROM pg_depend
            WHERE (classid, objid, deptype) = ('pg_class'::regclass, to_regclass('ontograph.secret'), 'e'))
        THEN
            ALTER EXTENSION pljava DROP TABLE ontograph.secret;
        END IF;
        DROP TABLE IF EXISTS ontograph.secret, ontograph.jvm_file;

        -- After a rollback, the next backend writes the files again.
        PERFORM ontograph.remove_server_files('ontograph/' || oid, '') FROM pg_database WHERE datname = current_database();
        EXECUTE (
            SELECT 'DROP ROUTINE ' || string_agg(p.oid::regprocedure::text, ', ')
            FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
            WHERE p.pronamespace = 'ontograph'::regnamespace
                AND (p.proname IN ('bolt', 'forget_packed_graph', 'forget_projections') OR l.lanname ~ '^java|^ontograph'));
        DROP LANGUAGE IF EXISTS ontograph_engine;
        DROP LANGUAGE ontograph_http;
        DROP LANGUAGE ontograph_alarm;
        DROP LANGUAGE ontograph_install;
    END
    $$;
\endif
