-- Format 2. Each function ontograph.migrate_graph_*(schema name) that is made here is run on every graph, in the order
-- of the names, and then dropped. It runs as the graph's owner, with the graph's schema as its search_path, after the new
-- functions are installed and before the graph's tables are shielded and its own functions and triggers replaced.

\ir 2/catalog.sql
\ir 2/change_log.sql
\ir 2/rights.sql
\ir 2/locks.sql
\ir 2/tokens.sql
\ir 2/followers.sql
\ir 2/digests.sql
\ir 2/backlogs.sql
\ir 2/indexes.sql
