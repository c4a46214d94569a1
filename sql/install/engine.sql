-- Puts the engine into the database, and makes each new backend start a JVM that is fit for it.

CREATE TEMPORARY TABLE engine_jar (position serial, content bytea NOT NULL) ON COMMIT DROP;
ALTER TABLE pg_temp.engine_jar ALTER content SET STORAGE EXTERNAL;
\if :{?jars}
    \i :jars
\else
    \ir ../../pljava/jars.sql
\endif

-- A jar is named after its content, so that an install leaves unchanged jars alone.
CREATE TEMPORARY TABLE named_jar ON COMMIT DROP AS
SELECT position, 'ontograph_' || encode(substr(sha256(content), 1, 8), 'hex') AS name FROM pg_temp.engine_jar;

-- The database holds the jars; this folder of the data directory caches them, so that no class is loaded through SQL.
SELECT format('ontograph/%s/%s', (SELECT oid FROM pg_database WHERE datname = current_database()),
    encode(substr(sha256(string_agg(name, ':' ORDER BY position)::bytea), 1, 8), 'hex')) AS cache_folder
FROM pg_temp.named_jar \gset

\ir policy.sql
\ir jvm.sql
\ir files.sql
\ir jars.sql
