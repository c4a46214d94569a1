-- Checks the server, and sets has_pljava for the files that follow.

CALL pg_temp.require(current_setting('server_version_num')::int >= 150000,
    format('Ontograph needs PostgreSQL 15 or later, and this server is %s.', current_setting('server_version')));
CALL pg_temp.require(current_setting('server_encoding') = 'UTF8',
    'Ontograph needs a UTF8 database. Make one with: createdb --encoding=UTF8 --template=template0 NAME');
CALL pg_temp.require(to_regnamespace('public') IS NOT NULL,
    'Ontograph puts its og_* functions in the schema public, which this database lacks. Run: CREATE SCHEMA public');
CALL pg_temp.require(
    has_database_privilege(current_database(), 'CREATE') AND has_schema_privilege('public', 'CREATE'),
    format('Role %I may not create schemas and functions in database %I. Install as the owner of the database.',
        current_user, current_database()));

\if :{?host}
\else
    \set host auto
\endif
CALL pg_temp.require(:'host' IN ('auto', 'pljava', 'listener'), format('host is pljava or listener, not "%s".', :'host'));

SELECT current_setting('is_superuser')::boolean AS is_superuser,
       EXISTS (SELECT FROM pg_available_extensions WHERE name = 'pljava') AS pljava_available \gset
SELECT :'host' <> 'listener' AND :'is_superuser' AND :'pljava_available' AS has_pljava \gset
CALL pg_temp.require(:'has_pljava' OR :'host' <> 'pljava', 'host=pljava needs a superuser and a server with PL/Java.');

\if :{?pgvector}
\else
    SELECT EXISTS (SELECT FROM pg_available_extensions WHERE name = 'vector') AS pgvector \gset
\endif
\if :pgvector
    DO $$
    BEGIN
        CREATE EXTENSION IF NOT EXISTS vector SCHEMA public;
    EXCEPTION WHEN OTHERS THEN
        -- Each kind of managed server refuses with an error of its own.
        RAISE WARNING 'The server has pgvector, but it could not be enabled: %.', SQLERRM
            USING HINT = 'Have an administrator allow it and run CREATE EXTENSION vector, then run install.sql again.';
    END
    $$;
\endif

SELECT to_regclass('ontograph.migration') IS NOT NULL AS is_upgrade \gset
CREATE SCHEMA IF NOT EXISTS ontograph;
COMMENT ON SCHEMA ontograph IS 'Ontograph''s catalog and internal functions.';

\ir ../functions/parts.sql
SELECT coalesce(string_agg(id::regprocedure::text, ', '), '') AS taken
FROM ontograph.parts_of_product() WHERE schema_name = 'public' \gset
CALL pg_temp.require(:'is_upgrade' OR :'taken' = '',
    format('Ontograph has functions of the same names and arguments as these of yours, so rename them: %s.', :'taken'));
