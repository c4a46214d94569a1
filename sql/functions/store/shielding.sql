-- pg_dump refuses a table with row-level security unless its role owns the table or bypasses policies. So a table with
-- policies of ours is a partitioned one, which pg_dump does not read. Its one partition, NAME_rows, holds the rows and
-- the indexes, and nobody but the owner is given rights on it. Once the graph has row-level security of the user's own,
-- pg_dump needs such a role anyway, and the partitions are sealed against pg_read_all_data and GRANT ON ALL TABLES.

CREATE OR REPLACE FUNCTION ontograph.shield_table(schema_name name, table_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    shield text := format('%I.%I', schema_name, table_name);
    stored text := format('%I.%I', schema_name, table_name || '_rows');
    plain regclass := shield;
    moves text;
BEGIN
    -- Written down while the table has its name, so that they refer to the one that takes it.
    SELECT string_agg(move, ';') INTO moves FROM (
        SELECT format('ALTER TABLE %s ADD %s', shield, pg_get_constraintdef(oid))
        FROM pg_constraint WHERE conrelid = plain AND contype = 'p'
        UNION ALL
        SELECT format('DROP POLICY %1$I ON %2$s; CREATE POLICY %1$I ON %3$s AS %4$s FOR %5$s TO %6$s %7$s %8$s',
            policyname, stored, shield, permissive, cmd, (SELECT string_agg(quote_ident(r), ', ') FROM unnest(roles) r),
            'USING (' || qual || ')', 'WITH CHECK (' || with_check || ')')
        FROM pg_policies WHERE (schemaname, tablename) = (schema_name, table_name)
        UNION ALL
        SELECT format('DROP TRIGGER %I ON %s; %s', tgname, stored, pg_get_triggerdef(oid))
        FROM pg_trigger WHERE tgrelid = plain AND NOT tgisinternal
        UNION ALL
        SELECT format('CREATE OR REPLACE VIEW %s %s AS %s',
            oid::regclass, 'WITH (' || array_to_string(reloptions, ', ') || ')', pg_get_viewdef(oid))
        FROM pg_class
        WHERE relkind = 'v' AND pg_has_role(relowner, 'USAGE') AND oid IN (
            SELECT ev_class FROM pg_depend JOIN pg_rewrite rule ON (rule.tableoid, rule.oid) = (classid, objid)
            WHERE (refclassid, refobjid) = ('pg_class'::regclass, plain))) definitions (move);

    EXECUTE format($sql$
        ALTER TABLE %1$s RENAME TO %3$I;
        CREATE TABLE %1$s (LIKE %2$s INCLUDING CONSTRAINTS INCLUDING DEFAULTS INCLUDING STORAGE) PARTITION BY RANGE (%4$I);
        ALTER TABLE %1$s ENABLE ROW LEVEL SECURITY;
        ALTER TABLE %2$s DISABLE ROW LEVEL SECURITY $sql$,
        shield, stored, table_name || '_rows', (SELECT attname FROM pg_attribute WHERE attrelid = plain AND attnum = coalesce(
            (SELECT conkey[1] FROM pg_constraint WHERE conrelid = plain AND contype = 'p'), 1)));
    PERFORM ontograph.set_rights(o) FROM ontograph.schema_object o WHERE kind = 'TABLE' AND id = shield::regclass;
    EXECUTE concat_ws(';', moves, format('ALTER TABLE %s ATTACH PARTITION %s DEFAULT', shield, stored), (
        SELECT string_agg(format('GRANT %s ON %s TO %s', privilege_type, shield,
            CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END), ';')
        FROM pg_class, aclexplode(relacl) WHERE oid = plain));
END $$;
COMMENT ON FUNCTION ontograph.shield_table IS
    'Makes a table the partition of a new one, which takes its name, policies, triggers, views and rights.';

CREATE OR REPLACE FUNCTION ontograph.seal_partitions(graph_schema name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    has_policies bool := EXISTS (
        SELECT FROM ontograph.parts_of_graph(graph_schema) JOIN pg_class c ON (c.tableoid, c.oid) = (class, id)
        WHERE name IN ('node', 'relationship') AND relrowsecurity);
    partition regclass;
BEGIN
    FOR partition IN
        SELECT id FROM ontograph.parts_of_graph(graph_schema) JOIN pg_class c ON (c.tableoid, c.oid) = (class, id)
        WHERE relispartition AND relrowsecurity <> has_policies
    LOOP
        EXECUTE format('ALTER TABLE %s %s ROW LEVEL SECURITY', partition, CASE WHEN has_policies THEN 'ENABLE' ELSE 'DISABLE' END);
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.seal_partitions IS
    'Hides the partitions of a graph from all but its owner exactly while its nodes or relationships have row-level security.';

CREATE OR REPLACE FUNCTION ontograph.follow_row_security() RETURNS event_trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM ontograph.seal_partitions(g.schema_name)
    FROM pg_event_trigger_ddl_commands() command JOIN ontograph.graph g ON g.schema_name = command.schema_name
        JOIN pg_class altered ON (altered.tableoid, altered.oid) = (classid, objid)
    WHERE relname IN ('node', 'relationship');
END $$;
COMMENT ON FUNCTION ontograph.follow_row_security IS 'Passes a graph whose tables were altered to seal_partitions.';

CREATE OR REPLACE FUNCTION ontograph.shield_tables(graph_schema name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM ontograph.shield_table(graph_schema, name) FROM unnest(ARRAY(
        SELECT name FROM ontograph.parts_of_graph(graph_schema) JOIN pg_class c ON (c.tableoid, c.oid) = (class, id)
        WHERE relrowsecurity AND relkind = 'r' AND NOT relispartition AND name NOT IN ('node', 'relationship'))) name;
    PERFORM ontograph.set_rights(part) FROM ontograph.parts_of_graph(graph_schema) part WHERE kind = 'TABLE' AND name ~ '_rows$';
    PERFORM ontograph.seal_partitions(graph_schema);
END $$;
COMMENT ON FUNCTION ontograph.shield_tables IS 'Shields those tables of a graph that have policies of ours, unless they are.';
