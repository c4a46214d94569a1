\ir search/indexes.sql
\ir search/text.sql
\ir search/linking.sql
\ir search/vectors.sql
\ir search/nearest.sql
\ir search/staleness.sql
\ir search/queries.sql
\ir search/hybrid.sql
