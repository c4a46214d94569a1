-- Takes away what default privileges gave on a graph. A role that og_grant let into the schema keeps its level.
CREATE FUNCTION ontograph.migrate_graph_2_rights(graph_schema name) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    graph text := (SELECT name FROM ontograph.graph WHERE schema_name = graph_schema);
    holder record;
BEGIN
    FOR holder IN
        WITH held AS (
            SELECT kind, name, grantee, privilege_type AS privilege,
                CASE grantee WHEN 0 THEN 'public' ELSE pg_get_userbyid(grantee) END AS role_name
            FROM ontograph.parts_of_graph(graph_schema), aclexplode(rights)
            WHERE grantee <> owner AND name !~ '^search_')
        SELECT role_name,
            -- og_grant gives none of these.
            bool_or(CASE kind
                WHEN 'ROUTINE' THEN name <> 'change_schema'
                WHEN 'SEQUENCE' THEN name = 'definition_id'
                WHEN 'TABLE' THEN name = 'state' AND privilege <> 'SELECT' END) AS is_wholesale,
            has_schema_privilege(role_name, graph_schema, 'USAGE')
                AND NOT bool_or(kind = 'SCHEMA' AND privilege = 'CREATE' AND EXISTS (
                    SELECT FROM pg_default_acl, aclexplode(defaclacl) given
                    WHERE defaclobjtype = 'n' AND given.grantee = held.grantee)) AS was_let_in,
            CASE
                WHEN bool_or(name = 'change_schema') AND NOT bool_or(name = 'follow') THEN 'schema'
                WHEN bool_or(name = 'node' AND privilege = 'INSERT') THEN 'write'
                WHEN bool_or(name = 'node' AND privilege = 'SELECT') THEN 'read'
                ELSE 'none' END AS level
        FROM held GROUP BY role_name
    LOOP
        IF NOT holder.was_let_in THEN
            PERFORM ontograph.apply_rights(graph, holder.role_name, 'none');
        ELSIF holder.is_wholesale THEN
            PERFORM ontograph.apply_rights(graph, holder.role_name, holder.level);
            RAISE WARNING 'Role % had rights on graph % that og_grant does not give. It now has the level %.',
                holder.role_name, graph, holder.level;
        END IF;
    END LOOP;
END $$;
