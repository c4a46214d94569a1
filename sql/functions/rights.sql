-- Rights on a graph. They are PostgreSQL's own privileges on the graph's schema, given in three levels.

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
