-- Format 1: the tables, sequences and types.

\ir 1/settings.sql
\ir 1/store.sql
