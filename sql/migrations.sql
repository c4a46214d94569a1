-- Brings the stored format up to date. A released migration never changes: add the next number instead.

\set newest_format 2

CREATE TABLE IF NOT EXISTS ontograph.migration (
    format integer PRIMARY KEY,
    applied timestamptz NOT NULL DEFAULT now()
);
COMMENT ON TABLE ontograph.migration IS 'The storage formats that this database has been brought to.';

SELECT coalesce(max(format), 0) AS stored_format FROM ontograph.migration \gset
CALL pg_temp.require(:stored_format <= :newest_format, format(
    'This database is in format %s, and this Ontograph knows formats up to %s. Install a newer Ontograph.',
    :stored_format, :newest_format));

SELECT :stored_format < :newest_format AS against_readers \gset
\ir install/lock-graphs.sql

SELECT :stored_format < 1 AS pending \gset
\if :pending
    \ir migrations/1.sql
    INSERT INTO ontograph.migration (format) VALUES (1);
\endif

SELECT :stored_format < 2 AS pending \gset
\if :pending
    \ir migrations/2.sql
    INSERT INTO ontograph.migration (format) VALUES (2);
\endif
