-- Limits on a role's Cypher statements. They are rows that only an administrator can write, so no SET undoes them.

CREATE OR REPLACE FUNCTION ontograph.follow_limited_roles() RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    LOCK TABLE ontograph.role_limit IN SHARE ROW EXCLUSIVE MODE;
    WITH noted AS (
        DELETE FROM ontograph.role_limit l
        RETURNING *, (SELECT rolname::text COLLATE "default" FROM pg_roles WHERE oid = role_id AND noted_in = l.tableoid) AS name_now)
    INSERT INTO ontograph.role_limit
    SELECT DISTINCT ON (name)
        name, timeout_ms, max_rows, memory_mb, read_only, to_regrole(quote_ident(name)), 'ontograph.role_limit'::regclass
    FROM noted, coalesce(name_now, role) name ORDER BY name, name_now;
END
$$;
COMMENT ON FUNCTION ontograph.follow_limited_roles IS 'Brings up to date the names of renamed roles, and the ids of restored ones.';
SELECT ontograph.follow_limited_roles() AS followed \gset

CREATE OR REPLACE FUNCTION public.og_set_limits(
    role text,
    timeout_ms bigint DEFAULT NULL,
    max_rows bigint DEFAULT NULL,
    memory_mb bigint DEFAULT NULL,
    read_only boolean DEFAULT false)
RETURNS void LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF least(timeout_ms, max_rows, memory_mb) < 1 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'A limit is a positive number, or null for none.';
    END IF;
    PERFORM ontograph.follow_limited_roles();
    DELETE FROM ontograph.role_limit l WHERE l.role = og_set_limits.role;
    IF NOT FOUND OR num_nonnulls(timeout_ms, max_rows, memory_mb) > 0 OR read_only THEN
        IF NOT EXISTS (SELECT FROM pg_roles r WHERE r.rolname = role) THEN
            RAISE undefined_object USING MESSAGE = format('There is no role "%s".', role);
        END IF;
        INSERT INTO ontograph.role_limit VALUES (role, timeout_ms, max_rows, memory_mb, read_only IS TRUE,
            to_regrole(quote_ident(role)), 'ontograph.role_limit'::regclass);
    END IF;
END
$$;
COMMENT ON FUNCTION public.og_set_limits IS
    'Replaces the limits on each Cypher statement of a role: time, rows returned, memory, and whether it may write.';

-- The login's limits count too, so that SET ROLE does not shed them.
CREATE OR REPLACE FUNCTION ontograph.limits()
RETURNS TABLE (timeout_ms bigint, max_rows bigint, memory_mb bigint, read_only boolean)
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT min(l.timeout_ms), min(l.max_rows), min(l.memory_mb), coalesce(bool_or(l.read_only), false)
    FROM ontograph.role_limit l
    WHERE l.role IN (session_user::text COLLATE "default", current_user::text COLLATE "default")
        OR l.noted_in = l.tableoid
            AND l.role_id IN (to_regrole(quote_ident(session_user)), to_regrole(quote_ident(current_user)));
END;
COMMENT ON FUNCTION ontograph.limits IS 'The strictest limits of the login and the current role; null means none.';
