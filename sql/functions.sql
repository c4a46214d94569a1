-- The functions, views and grants, which every install replaces.

\ir functions/settings.sql
\ir functions/limits.sql
\ir functions/store.sql
\ir functions/agents.sql

\if :has_pljava
    \ir functions/pljava.sql
\endif
