-- The Java policy, as one line.

SELECT regexp_replace($policy$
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

    // So do the logger and the parser of JSON paths.
    permission java.util.PropertyPermission "slf4j.*", "read";
    permission java.util.PropertyPermission "slf4j.internal.verbosity", "write";
    permission java.util.PropertyPermission "JSON_SMART_SIMPLE", "read";

    // A class that comes from the class cache has the relative path of its jar resolved.
    permission java.util.PropertyPermission "user.dir", "read";
};

// The engine keeps derived files where base backups skip them and a restart removes them, and runs pools of threads.
grant principal org.postgresql.pljava.PLPrincipal$Sandboxed "ontograph_engine" {
    permission java.io.FilePermission "${user.dir}/base", "read";
    permission java.io.FilePermission "${user.dir}/base/pgsql_tmp", "read,write";
    permission java.io.FilePermission "${user.dir}/base/pgsql_tmp/pgsql_tmp_ontograph", "read,write,delete";
    permission java.io.FilePermission "${user.dir}/base/pgsql_tmp/pgsql_tmp_ontograph/-", "read,write,delete";
    permission java.lang.RuntimePermission "getFileStoreAttributes";
    permission java.lang.RuntimePermission "modifyThread";
};

// Only the function that calls the embedding endpoint is in this language.
grant principal org.postgresql.pljava.PLPrincipal$Sandboxed "ontograph_http" {
    permission java.net.URLPermission "http:*", "POST:*";
    permission java.net.URLPermission "https:*", "POST:*";
    // The tunnel through a proxy.
    permission java.net.URLPermission "socket:*", "CONNECT:*";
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
$policy$, '(\s|//[^\n]*\n)+', ' ', 'g') AS policy \gset

-- Named after its content, since the databases of one server may have different versions of Ontograph.
SELECT format('ontograph-%s.policy', encode(substr(sha256(:'policy'), 1, 8), 'hex')) AS policy_file \gset
