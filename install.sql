-- Installs Ontograph into the current database, or upgrades it in place:
--
--     psql -d DATABASE -f install.sql
--
-- It runs in one transaction, may be repeated, and keeps all data. Options, each given as -v name=value:
--
--     host          pljava or listener: where the engine runs. Default: pljava if the server has it and you are a superuser.
--     libjvm        the server's libjvm.so, of Java 17 or later. Default: found in the usual places.
--     jvm_options   options for each backend's JVM, which override Ontograph's own, such as -Xmx2g.
--     class_cache   off skips the few seconds of training that make each backend start faster.
--     pgvector      off leaves pgvector disabled, if it is. Default: enabled where the server has it.
--     wait_seconds  how long to wait for open transactions that use a graph. Default: 15.
--     jars          the script that holds the engine's jars. Default: the one that `mvn package` makes.

\ir sql/install/begin.sql
\ir sql/install/prerequisites.sql

\if :has_pljava
    \ir sql/install/engine.sql
\endif
\ir sql/migrations.sql
\if :has_pljava
\else
    \ir sql/install/remove-engine.sql
\endif
\ir sql/functions.sql
\ir sql/install/event-trigger.sql
\ir sql/install/rights.sql
\ir sql/install/refresh-graphs.sql

-- At commit PL/Java warns at length about Java 24, which the report covers in a line.
SET LOCAL client_min_messages = error;
COMMIT;

\if :has_pljava
    \ir sql/install/tidy.sql
    \if :class_cache
        \ir sql/install/class-cache.sql
    \endif
\endif

\ir sql/install/report.sql
