-- Writes the server's copies of the jars under ontograph/ in the data directory.

CREATE OR REPLACE FUNCTION ontograph.write_server_file(path text, content bytea) RETURNS void
LANGUAGE ontograph_install STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.install.ServerFiles.write';
COMMENT ON FUNCTION ontograph.write_server_file IS 'Writes a file of Ontograph''s in the data directory.';

CREATE OR REPLACE FUNCTION ontograph.remove_server_files(folder text, except_for text) RETURNS void
LANGUAGE ontograph_install STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.install.ServerFiles.remove';
COMMENT ON FUNCTION ontograph.remove_server_files IS 'Empties a folder of Ontograph''s in the data directory.';

CREATE OR REPLACE FUNCTION ontograph.write_class_cache(path text) RETURNS void
LANGUAGE ontograph_install STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.install.ClassCache.write';
COMMENT ON FUNCTION ontograph.write_class_cache IS 'Archives the classes that this backend has loaded.';

SELECT count(ontograph.write_server_file(format('%s/%s.jar', :'cache_folder', name), content)) AS written
FROM pg_temp.engine_jar JOIN pg_temp.named_jar USING (position) \gset
