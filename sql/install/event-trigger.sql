-- Seals a graph's partitions as soon as its owner enables row-level security. An event trigger runs with the rights of
-- whoever alters a table, so there is one only where no lesser role than a superuser could replace its function.

SELECT :'is_superuser' AND rolsuper AS may_watch_tables
FROM pg_namespace JOIN pg_roles ON pg_roles.oid = nspowner WHERE nspname = 'ontograph' \gset

\if :may_watch_tables
    DROP EVENT TRIGGER IF EXISTS ontograph_row_security;
    CREATE EVENT TRIGGER ontograph_row_security ON ddl_command_end WHEN TAG IN ('ALTER TABLE')
        EXECUTE FUNCTION ontograph.follow_row_security();
\endif
