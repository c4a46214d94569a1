\ir mapped/columns.sql
\ir mapped/catalog.sql
\ir mapped/mapping.sql
\ir mapped/discovery.sql
\ir mapped/census.sql
\ir mapped/vectors.sql
\ir mapped/packing.sql
\ir mapped/copying.sql
