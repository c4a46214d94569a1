-- Help for agents: what a graph holds, and why a query fails or finds nothing.

\ir agents/census.sql
\ir agents/schema.sql
