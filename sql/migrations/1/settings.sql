CREATE TABLE ontograph.setting (
    key text PRIMARY KEY,
    value text NOT NULL
);
COMMENT ON TABLE ontograph.setting IS 'The settings that every role may read. Written by og_set_setting.';
GRANT SELECT ON ontograph.setting TO PUBLIC;

CREATE TABLE ontograph.secret (
    key text PRIMARY KEY,
    value text NOT NULL
);
COMMENT ON TABLE ontograph.secret IS 'The settings that only the installing role may read. Written by og_set_setting.';
-- With no policy, this hides the rows even from pg_read_all_data and from roles with default privileges.
ALTER TABLE ontograph.secret ENABLE ROW LEVEL SECURITY;

-- Roles are kept by name, since a dump does not keep their ids.
CREATE TABLE ontograph.role_limit (
    role text PRIMARY KEY,
    timeout_ms bigint CHECK (timeout_ms > 0),
    max_rows bigint CHECK (max_rows > 0),
    memory_mb bigint CHECK (memory_mb > 0),
    read_only boolean NOT NULL
);
COMMENT ON TABLE ontograph.role_limit IS 'What each Cypher statement of a role may use. Written by og_set_limits.';
GRANT SELECT ON ontograph.role_limit TO PUBLIC;
