-- Says what was installed.

\echo Ontograph is installed in database :DBNAME, in storage format :newest_format.
\if :has_pljava
    \echo Host: PL/Java. The engine runs inside PostgreSQL, on :jvm_path.
    \if :has_sandbox
    \else
        \echo Java :java_version has no sandbox, so the engine runs with all the rights of the server process.
    \endif
\else
    \echo Host: listener. The engine runs in the Bolt listener, and og_cypher and its kin are left out.
    SELECT :'pljava_available' AND NOT :'is_superuser' AS needs_superuser \gset
    \if :needs_superuser
        \echo The server has PL/Java, which an install by a superuser would use.
    \endif
\endif
SELECT CASE
    WHEN ontograph.pgvector_schema() IS NOT NULL THEN 'pgvector HNSW'
    WHEN count(*) > 0 THEN 'exact scans, since pgvector ' || min(extversion) || ' is older than 0.8'
    ELSE 'exact scans, since the database has no pgvector' END AS vector_indexes
FROM pg_catalog.pg_extension WHERE extname = 'vector' \gset
\echo Vector indexes: :vector_indexes.
