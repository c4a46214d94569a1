-- Starts PL/Java, and makes the jars in the database those of this install.

CREATE EXTENSION IF NOT EXISTS pljava;

DO $$
BEGIN
    -- A restored dump has the rows but not the positions of their sequences.
    PERFORM setval('sqlj.jar_repository_jarid_seq', max(jarid)) FROM sqlj.jar_repository;
    PERFORM setval('sqlj.jar_entry_entryid_seq', max(entryid)) FROM sqlj.jar_entry;

    PERFORM sqlj.remove_jar(jarname, false) FROM sqlj.jar_repository
    WHERE jarname ~ '^ontograph_[0-9a-f]{16}$' AND jarname NOT IN (SELECT name FROM pg_temp.named_jar);

    PERFORM sqlj.install_jar(content, name, false) FROM pg_temp.engine_jar JOIN pg_temp.named_jar USING (position)
    WHERE name NOT IN (SELECT jarname FROM sqlj.jar_repository);

    PERFORM sqlj.set_classpath('ontograph', string_agg(name, ':' ORDER BY position)) FROM pg_temp.named_jar;

    PERFORM sqlj.alias_java_language('ontograph_engine', sandboxed => true, orReplace => true,
        comment => 'PL/Java with the right to keep the engine''s temporary files.');
    PERFORM sqlj.alias_java_language('ontograph_http', sandboxed => true, orReplace => true,
        comment => 'PL/Java with the right to call the embedding endpoint.');
    PERFORM sqlj.alias_java_language('ontograph_alarm', sandboxed => true, orReplace => true,
        comment => 'PL/Java with the right to signal its own backend.');
    PERFORM sqlj.alias_java_language('ontograph_install', sandboxed => false, orReplace => true,
        comment => 'PL/Java with all rights, for install.sql.');
END
$$;

CREATE OR REPLACE FUNCTION ontograph.remove_server_files(folder text, except_for text) RETURNS void
LANGUAGE ontograph_install STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.install.ServerFiles.remove';
COMMENT ON FUNCTION ontograph.remove_server_files IS 'Empties a folder of Ontograph''s in the data directory.';

CREATE OR REPLACE FUNCTION ontograph.write_class_cache(path text) RETURNS void
LANGUAGE ontograph_install STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.install.ClassCache.write';
COMMENT ON FUNCTION ontograph.write_class_cache IS 'Archives the classes that this backend has loaded.';
