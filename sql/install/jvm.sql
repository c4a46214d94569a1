-- Chooses the JVM and its options, for this session and for the database. PL/Java must not have started yet.

\if :{?libjvm}
\else
    \set libjvm ''
\endif
\set java_home ''
\getenv java_home JAVA_HOME

-- The major version of the Java that a libjvm belongs to; null if the server has no such file.
CREATE OR REPLACE FUNCTION pg_temp.java_version(libjvm text) RETURNS integer LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_stat_file(libjvm);
    RETURN substring(pg_read_file(regexp_replace(libjvm, '([^/]+/){2}[^/]+$', 'release')) FROM 'JAVA_VERSION="(\d+)');
EXCEPTION WHEN undefined_file OR insufficient_privilege OR wrong_object_type OR internal_error THEN
    RETURN NULL;
END
$$;

WITH home (preference, path) AS (
    SELECT 1, :'java_home' WHERE :'java_home' <> ''
    UNION ALL
    SELECT 2, folder || name || suffix
    FROM (VALUES ('/usr/lib/jvm/', ''), ('/usr/lib64/jvm/', ''), ('/opt/java/', ''),
                 ('/Library/Java/JavaVirtualMachines/', '/Contents/Home')) AS usual (folder, suffix),
         pg_ls_dir(folder, true, false) AS name
), candidate (preference, path) AS (
    SELECT 0, coalesce(nullif(:'libjvm', ''), current_setting('pljava.libjvm_location', true))
    UNION ALL
    SELECT preference, path || '/lib/server/libjvm.' || extension
    FROM home, unnest(ARRAY['so', 'dylib']) AS extension
    WHERE :'libjvm' = ''
), best AS (
    SELECT path, version FROM candidate, pg_temp.java_version(path) AS version
    WHERE path <> '' AND version >= 17
    -- Java 24 removed the sandbox, so it is the last choice.
    ORDER BY preference > 0, version >= 24, preference, version DESC, path
    LIMIT 1
)
SELECT coalesce(min(path), '') AS jvm_path, coalesce(min(version), 0) AS java_version FROM best \gset

CALL pg_temp.require(:'jvm_path' <> '', CASE :'libjvm'
    WHEN '' THEN 'The server has PL/Java, but no Java 17 or later was found on it. '
        'Name one with -v libjvm=/path/to/libjvm.so, or do without PL/Java with -v host=listener.'
    ELSE format('The server cannot read %s, or it is not the libjvm of Java 17 or later.', :'libjvm') END);

CREATE TEMPORARY TABLE jvm_setting (name text, value text) ON COMMIT DROP;
CREATE OR REPLACE PROCEDURE pg_temp.set_for_database(name text, value text) LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO pg_temp.jvm_setting VALUES (name, set_config(name, value, false));
    EXECUTE format('ALTER DATABASE %I SET %s FROM CURRENT', current_database(), name);
END
$$;

-- Whatever follows this marker in pljava.vmoptions is the administrator's: it is kept, and it wins.
\set marker '-Dontograph.options=end'
\if :{?jvm_options}
\else
    SELECT trim(split_part(coalesce(current_setting('pljava.vmoptions', true), ''), :'marker', -1)) AS jvm_options \gset
\endif

-- A JVM starts much faster from an archive of loaded classes, which fits only the JVM that made it.
\if :{?class_cache}
\else
    \set class_cache on
\endif
SELECT format('%s/%s.jsa', :'cache_folder', md5(concat(:'jvm_path', size, extract(epoch FROM modification), :'jvm_options')))
    AS class_archive
FROM pg_stat_file(:'jvm_path') \gset

SELECT concat_ws(' ',
    -- With a smaller stack than PostgreSQL believes it has, deep recursion restarts the whole cluster.
    format('-Xss%sm', pg_size_bytes(current_setting('max_stack_depth')) / 1048576 + 2),
    CASE WHEN :'jvm_options' !~ '-XX:\+Use\w+GC' THEN '-XX:+UseSerialGC' END,
    -- The heap is private to each backend, so it gives back at once what a large statement took.
    '-Xms64m -XX:NewSize=32m -Xmx1536m -XX:-ShrinkHeapInSteps',
    '-XX:-UsePerfData -XX:+DisableAttachMechanism --add-modules=java.net.http',
    -- Without it, ending a backend in the middle of a Java call restarts the whole cluster too, and an idle one never ends.
    '-Djava.util.logging.config.class=org.ontograph.pljava.Startup --add-opens=java.base/jdk.internal.misc=ALL-UNNAMED',
    -- For the one way in which several statements can share a snapshot at READ COMMITTED.
    '--add-exports=org.postgresql.pljava.internal/org.postgresql.pljava.jdbc=ALL-UNNAMED',
    -- PL/Java would send the JVM's own log to the client.
    '-Xlog:disable',
    '-Djava.security.manager=' || CASE WHEN :java_version < 24 THEN 'allow' ELSE 'disallow' END,
    '-Djava.class.path=' || string_agg(format('%s/%s.jar', :'cache_folder', name), ':' ORDER BY position),
    CASE WHEN :'class_cache' THEN '-XX:SharedArchiveFile=' || :'class_archive' END,
    :'marker',
    nullif(:'jvm_options', '')) AS vmoptions
FROM pg_temp.named_jar \gset

CALL pg_temp.set_for_database('pljava.libjvm_location', :'jvm_path');
CALL pg_temp.set_for_database('pljava.vmoptions', :'vmoptions');

-- The sessions of the install itself depend on no file that an earlier one left.
SELECT set_config('pljava.vmoptions', regexp_replace(:'vmoptions', ' -XX:SharedArchiveFile=\S+', ''), false)
    AS uncached_vmoptions \gset

SELECT :java_version < 24 AS has_sandbox \gset
\if :has_sandbox
    SELECT format('"file:${user.dir}/%s",', :'policy_file')
        || regexp_replace(urls, '"file:\$\{user\.dir\}/ontograph[^"]*",', '') AS policy_urls
    FROM coalesce(nullif(current_setting('pljava.policy_urls', true), ''),
        '"file:${org.postgresql.sysconfdir}/pljava.policy","="') AS urls \gset
    CALL pg_temp.set_for_database('pljava.policy_urls', :'policy_urls');
\else
    CALL pg_temp.set_for_database('pljava.allow_unenforced',
        'java,javau,ontograph_engine,ontograph_http,ontograph_alarm,ontograph_install');
\endif
