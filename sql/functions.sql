-- The functions and views, which every install replaces.

\ir functions/settings.sql
\ir functions/limits.sql
\ir functions/store.sql
\ir functions/search.sql
\ir functions/mapped.sql
\ir functions/agents.sql
\ir functions/rights.sql
\ir functions/terminate.sql

\if :has_pljava
    \ir install/secret.sql
    \ir functions/pljava.sql
    \ir functions/cypher.sql
    \ir functions/algorithms.sql
\ir functions/views.sql
    \ir functions/agents/queries.sql
\endif
