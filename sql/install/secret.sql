-- The table of the embedding token, which only the PL/Java host reads.

CREATE TABLE IF NOT EXISTS ontograph.secret (
    key text PRIMARY KEY,
    value text NOT NULL
);
COMMENT ON TABLE ontograph.secret IS 'The settings that only the installing role may read. Written by og_set_setting.';

-- With no policy, this hides the rows even from pg_read_all_data, whose pg_dump would then fail on the table. But
-- pg_dump leaves out what belongs to an extension.
DO $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_depend
        WHERE (classid, objid, deptype) = ('pg_class'::regclass, 'ontograph.secret'::regclass, 'e'))
    THEN
        PERFORM ontograph.set_rights(o) FROM ontograph.schema_object o WHERE (schema_name, name) = ('ontograph', 'secret');
        ALTER TABLE ontograph.secret ENABLE ROW LEVEL SECURITY;
        ALTER EXTENSION pljava ADD TABLE ontograph.secret;
    END IF;
END $$;
