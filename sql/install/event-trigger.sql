-- Seals a graph's partitions as soon as its owner enables row-level security. An event trigger runs with the rights of
-- whoever alters a table, so there is one only where no lesser role than a superuser could replace its function.

SELECT :'is_superuser' AND rolsuper AS may_watch_tables
FROM pg_namespace JOIN pg_roles ON pg_roles.oid = nspowner WHERE nspname = 'ontograph' \gset

\if :may_watch_tables
    CREATE OR REPLACE FUNCTION ontograph.follow_row_security() RETURNS event_trigger
    LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
    BEGIN
        PERFORM ontograph.seal_partitions(g.schema_name)
        FROM pg_event_trigger_ddl_commands() command JOIN ontograph.graph g ON g.schema_name = command.schema_name
            JOIN pg_class altered ON (altered.tableoid, altered.oid) = (classid, objid)
        WHERE relname IN ('node', 'relationship');
    END $$;
    COMMENT ON FUNCTION ontograph.follow_row_security IS 'Passes a graph whose tables were altered to seal_partitions.';

    DROP EVENT TRIGGER IF EXISTS ontograph_row_security;
    CREATE EVENT TRIGGER ontograph_row_security ON ddl_command_end WHEN TAG IN ('ALTER TABLE')
        EXECUTE FUNCTION ontograph.follow_row_security();
\endif
