-- Writes the server's copies of the jars, and the policy, under ontograph/ in the data directory.

CREATE OR REPLACE FUNCTION ontograph.write_server_file(path text, content bytea) RETURNS void
LANGUAGE ontograph_install STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.install.ServerFiles.write';
COMMENT ON FUNCTION ontograph.write_server_file IS 'Writes a file of Ontograph''s in the data directory.';

CREATE OR REPLACE FUNCTION ontograph.remove_server_files(folder text, except_for text) RETURNS void
LANGUAGE ontograph_install STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.install.ServerFiles.remove';
COMMENT ON FUNCTION ontograph.remove_server_files IS 'Empties a folder of Ontograph''s in the data directory.';

CREATE OR REPLACE FUNCTION ontograph.write_class_cache(path text) RETURNS void
LANGUAGE ontograph_install STRICT SET search_path = pg_catalog, pg_temp AS 'org.ontograph.pljava.install.ClassCache.write';
COMMENT ON FUNCTION ontograph.write_class_cache IS 'Archives the classes that this backend has loaded.';

REVOKE EXECUTE ON FUNCTION ontograph.write_server_file, ontograph.remove_server_files, ontograph.write_class_cache
FROM PUBLIC;

SELECT count(ontograph.write_server_file(format('%s/%s.jar', :'cache_folder', name), content)) AS written
FROM pg_temp.engine_jar JOIN pg_temp.named_jar USING (position) \gset

SELECT ontograph.write_server_file('ontograph/ontograph.policy', $policy$
// Written by Ontograph's install.sql.

grant {
    // Lucene lists the fields of its own classes, to estimate their size, and asks for these properties.
    permission java.util.PropertyPermission "java.vm.info", "read";
    permission java.util.PropertyPermission "sun.arch.data.model", "read";
    permission java.util.PropertyPermission "lucene.*", "read";
    permission java.lang.RuntimePermission "accessDeclaredMembers";
    permission java.util.PropertyPermission "tests.seed", "read";

    // Extensions are found by reading the jars on the class path.
    permission java.io.FilePermission "${user.dir}/ontograph/-", "read";

    // SafeExit looks at the backend's stack.
    permission java.lang.RuntimePermission "getStackTrace";

    // FastCSV looks for a switch of its own.
    permission java.util.PropertyPermission "de.siegmar.fastcsv.*", "read";

    // A class that comes from the class cache has the relative path of its jar resolved.
    permission java.util.PropertyPermission "user.dir", "read";
};

// Only the function that calls the embedding endpoint is in this language.
grant principal org.postgresql.pljava.PLPrincipal$Sandboxed "ontograph_http" {
    permission java.net.URLPermission "http:*", "POST:*";
    permission java.net.URLPermission "https:*", "POST:*";
    permission java.net.SocketPermission "*", "connect,resolve";
    permission java.net.NetPermission "getProxySelector";
    permission java.lang.RuntimePermission "modifyThread";
};

// Only the function that starts the alarm clock is in this one.
grant principal org.postgresql.pljava.PLPrincipal$Sandboxed "ontograph_alarm" {
    permission java.io.FilePermission "/bin/sh", "execute";
};

// Only a superuser can declare or call the functions of this one.
grant principal org.postgresql.pljava.PLPrincipal$Unsandboxed "ontograph_install" {
    permission java.security.AllPermission;
};
$policy$) AS written \gset
