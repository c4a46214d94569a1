-- Rights on a graph. They are PostgreSQL's own privileges on the graph's schema, given in three levels.

CREATE OR REPLACE FUNCTION ontograph.apply_rights(graph text, role_name name, level text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.schema_of(graph);
    rank int4 := array_position(ARRAY['none', 'read', 'write', 'schema'], level);
    holder name := ontograph.require_owner(graph_schema, graph, 'change its rights');
    part ontograph.schema_object;
    privileges text;
BEGIN
    IF rank IS NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = format('Unknown right %L: use read, write or schema.', level);
    ELSIF role_name = holder THEN
        RETURN;
    END IF;
    PERFORM ontograph.seal_partitions(graph_schema);
    -- What belongs to a search index is open to whoever may use the schema, and its policies do the rest.
    FOR part IN SELECT * FROM ontograph.parts_of_graph(graph_schema) WHERE name !~ '^search_' LOOP
        privileges := CASE
            WHEN rank < 2 OR part.kind = 'TABLE' AND part.name ~ '_rows$' THEN NULL
            WHEN part.kind = 'SCHEMA' THEN 'USAGE'
            WHEN rank >= 3 AND part.name IN ('node', 'relationship', 'float_list') THEN 'SELECT, INSERT, UPDATE, DELETE'
            WHEN part.kind = 'TABLE' THEN 'SELECT'
            WHEN rank >= 3 AND part.name IN ('node_id', 'relationship_id') THEN 'USAGE'
            WHEN part.name = 'open_lookup' OR rank >= 4 AND part.name = 'change_schema' THEN 'EXECUTE' END;
        EXECUTE format('REVOKE ALL ON %1$s %2$s FROM %3$I CASCADE;'
                || CASE WHEN privileges IS NULL THEN '' ELSE 'GRANT %4$s ON %1$s %2$s TO %3$I' END,
            part.kind, (pg_identify_object(part.class, part.id, 0)).identity, role_name, privileges);
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.apply_rights IS
    'Gives a role exactly one level of rights on a graph: none, read, write or schema. Each includes those before.';

CREATE OR REPLACE FUNCTION public.og_grant(graph text, role text, level text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM ontograph.apply_rights(graph, role::name, lower(level COLLATE "C"));
END
$$;
COMMENT ON FUNCTION public.og_grant IS
    'Sets a role''s rights on a graph to read, write or schema, each of which includes those before. Only the owner may.';

CREATE OR REPLACE FUNCTION public.og_revoke(graph text, role text) RETURNS void
LANGUAGE sql RETURN public.og_grant(graph, role, 'none');
COMMENT ON FUNCTION public.og_revoke IS 'Takes away the rights that og_grant gave a role on a graph.';

CREATE OR REPLACE FUNCTION ontograph.require_any_graph(action text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT EXISTS (
        SELECT FROM ontograph.graph g JOIN pg_namespace n ON n.nspname = g.schema_name
        WHERE has_schema_privilege(ontograph.calling_role(), n.oid, 'USAGE'))
    THEN
        RAISE insufficient_privilege USING MESSAGE = format('Only a role with rights on a graph may %s.', action);
    END IF;
END
$$;
COMMENT ON FUNCTION ontograph.require_any_graph IS 'Fails unless the session''s role has rights on some graph.';
