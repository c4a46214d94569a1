-- What a JVM reads as it starts is kept in the database, and a backend writes it to the data directory if it is not there.
-- So a standby, a restored server and one that pg_upgrade made need nothing copied.

CREATE TABLE IF NOT EXISTS ontograph.jvm_file (path text PRIMARY KEY, content bytea NOT NULL);
COMMENT ON TABLE ontograph.jvm_file IS 'The Java policy and the jars, by their paths in the data directory.';
ALTER TABLE ontograph.jvm_file ALTER content SET STORAGE EXTERNAL;

-- Each path names its content.
WITH wanted (path, content) AS (
    SELECT :'policy_file', convert_to(:'policy', 'UTF8')
    UNION ALL
    SELECT format('%s/%s.jar', :'cache_folder', name), content FROM pg_temp.engine_jar JOIN pg_temp.named_jar USING (position)
), outdated AS (
    DELETE FROM ontograph.jvm_file WHERE path NOT IN (SELECT path FROM wanted)
)
INSERT INTO ontograph.jvm_file TABLE wanted ON CONFLICT DO NOTHING;

-- COPY is the one way in which SQL can write a file on a standby. By itself it writes only text, and makes no folder.
CREATE OR REPLACE FUNCTION ontograph.write_jvm_files() RETURNS boolean
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    file text;
BEGIN
    FOR file IN
        SELECT path FROM ontograph.jvm_file
        WHERE path ~ '^ontograph[-/][0-9a-z_/]+\.(policy|jar)$'
            AND (pg_stat_file(path, true)).size IS DISTINCT FROM octet_length(content)
    LOOP
        EXECUTE format('COPY (SELECT encode(content, ''base64'') FROM ontograph.jvm_file WHERE path = %L) TO PROGRAM %L CSV',
            file, format('mkdir -p "$(dirname %1$s)" && tr -d ''"'' | base64 -d > %2$s && mv %2$s %1$s',
                file, file || '.' || pg_backend_pid()));
    END LOOP;
    RETURN true;
END $$;
COMMENT ON FUNCTION ontograph.write_jvm_files IS 'Puts the Java policy and the jars into the data directory, unless they are there.';

SELECT ontograph.write_jvm_files() AS written \gset

-- A session takes the settings of the database as it connects, and an install may have changed them since.
SELECT format($create$
    CREATE OR REPLACE FUNCTION ontograph.set_jvm_options() RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    BEGIN
        IF strpos(coalesce(current_setting('pljava.vmoptions', true), ''), %L) = 0 THEN
            PERFORM set_config(key, value, false) FROM json_each_text(%L);
        END IF;
        RETURN true;
    END $$ $create$, :'cache_folder', json_object_agg(name, value))
FROM pg_temp.jvm_setting \gexec
COMMENT ON FUNCTION ontograph.set_jvm_options IS 'Gives a session the settings of PL/Java that fit the installed jars.';
