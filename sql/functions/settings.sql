-- Database-wide settings.

CREATE OR REPLACE VIEW ontograph.setting_definition (key, is_secret, pattern, expected) AS VALUES
    ('genai.dimensions', false, '[1-9][0-9]{0,4}', 'a whole number from 1 to 99999'),
    ('genai.enabled', false, 'on|off', 'on or off'),
    ('genai.endpoint', false, 'https?://[^/?#@[:space:]]+([/?][^#[:space:]]*)?',
        'a full http or https URL without a user name or password'),
    ('genai.model', false, '[^[:cntrl:]]+', 'the name of a model'),
    ('genai.provider', false, 'ollama|openai|azureopenai', 'ollama, openai or azureopenai'),
    ('genai.timeout_ms', false, '[1-9][0-9]{0,6}', 'a whole number of milliseconds from 1 to 9999999'),
    ('genai.token', true, '[!-~]+', 'printable ASCII without spaces'),
    ('import.folder', false, '/[^[:cntrl:]]*', 'an absolute path');
COMMENT ON VIEW ontograph.setting_definition IS 'The keys that og_set_setting takes, and the values that each allows.';

CREATE OR REPLACE FUNCTION ontograph.setting(key text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN (SELECT s.value FROM ontograph.setting s WHERE s.key = setting.key);
COMMENT ON FUNCTION ontograph.setting IS 'The value of a setting; null if it is unset or secret.';

CREATE OR REPLACE FUNCTION ontograph.calling_role() RETURNS name
LANGUAGE sql STABLE PARALLEL SAFE
RETURN coalesce(nullif(current_setting('role'), 'none'), session_user);
COMMENT ON FUNCTION ontograph.calling_role IS 'The session''s role, as a SECURITY DEFINER function needs to know it.';

CREATE OR REPLACE FUNCTION public.og_set_setting(key text, value text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    definition ontograph.setting_definition;
    target text;
BEGIN
    SELECT * INTO definition FROM ontograph.setting_definition d WHERE d.key = og_set_setting.key;
    IF NOT FOUND THEN
        RAISE invalid_parameter_value USING MESSAGE = format('There is no setting "%s". The settings are: %s.',
            key, (SELECT string_agg(d.key, ', ' ORDER BY d.key COLLATE "C") FROM ontograph.setting_definition d));
    END IF;
    IF key = 'import.folder' AND NOT pg_has_role(ontograph.calling_role(), current_user, 'USAGE') THEN
        RAISE insufficient_privilege USING MESSAGE =
            format('Only role %I, which installed Ontograph, may open a folder to LOAD CSV.', current_user);
    ELSIF key = 'genai.provider' THEN
        value := lower(value COLLATE "C");
    END IF;
    -- The message leaves the value out, since it may be a secret.
    IF value COLLATE "C" !~ format('^(%s)$', definition.pattern) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s must be %s.', key, definition.expected);
    END IF;
    target := CASE WHEN definition.is_secret THEN 'secret' ELSE 'setting' END;
    IF to_regclass('ontograph.' || target) IS NULL THEN
        RAISE WARNING '% is not stored, since the engine is not installed in this database.', key USING
            HINT = 'Give it to the listener as OG_GENAI_TOKEN or, after a restore, run install.sql first.';
    ELSIF value IS NULL THEN
        EXECUTE format('DELETE FROM ontograph.%I WHERE key = $1', target) USING key;
    ELSE
        EXECUTE format('INSERT INTO ontograph.%I VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2', target)
            USING key, value;
    END IF;
END
$$;
COMMENT ON FUNCTION public.og_set_setting IS 'Sets a database-wide setting; null restores its default.';
