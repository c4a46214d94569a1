-- The functions, views and grants, which every install replaces.

\ir functions/settings.sql
\ir functions/limits.sql
\ir functions/store.sql
\ir functions/search.sql
\ir functions/agents.sql
\ir functions/rights.sql
\ir functions/terminate.sql

\if :has_pljava
    \ir functions/pljava.sql
    \ir functions/cypher.sql
    \ir functions/agents/queries.sql
\endif
