-- Limits on a role's Cypher statements. They are rows that only an administrator can write, so no SET undoes them.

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
    DELETE FROM ontograph.role_limit l WHERE l.role = og_set_limits.role;
    IF NOT FOUND OR num_nonnulls(timeout_ms, max_rows, memory_mb) > 0 OR read_only THEN
        IF NOT EXISTS (SELECT FROM pg_roles r WHERE r.rolname = role) THEN
            RAISE undefined_object USING MESSAGE = format('There is no role "%s".', role);
        END IF;
        INSERT INTO ontograph.role_limit VALUES (role, timeout_ms, max_rows, memory_mb, read_only IS TRUE);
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
    WHERE l.role IN (session_user::text COLLATE "default", current_user::text COLLATE "default");
END;
COMMENT ON FUNCTION ontograph.limits IS 'The strictest limits of the login and the current role; null means none.';
