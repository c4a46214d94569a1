\ir store/values.sql
\ir store/tables.sql
\ir store/triggers.sql
\ir store/graphs.sql
\ir store/indexes.sql
