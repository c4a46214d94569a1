-- Gives every object exactly the rights that it should have, whatever default privileges gave it.

DO $$
DECLARE
    -- Nobody is given a function by name that everyone may call. So these roles got theirs wholesale.
    wholesale oid[] := ARRAY(
        SELECT grantee FROM pg_proc, aclexplode(proacl)
        WHERE oid IN ('public.og_grant'::regproc, to_regproc('sqlj.get_classpath')) AND grantee <> proowner) || 0::oid;
    part ontograph.schema_object;
    by_name oid[];
BEGIN
    FOR part IN SELECT * FROM ontograph.parts_of_product() LOOP
        by_name := ARRAY(SELECT grantee FROM aclexplode(part.rights) WHERE grantee <> ALL (wholesale));
        IF part.name IN ('og_set_setting', 'og_set_limits') THEN
            PERFORM ontograph.set_rights(part, spared => by_name);
        ELSE
            PERFORM ontograph.set_rights(part, CASE
                WHEN part.name IN ('secret', 'graph_id_seq', 'call_endpoint', 'read_within', 'jvm_file',
                    'remove_server_files', 'write_class_cache', 'delete_packed_files', 'delete_projections') THEN NULL
                WHEN part.kind = 'ROUTINE' THEN 'EXECUTE'
                WHEN part.name = 'graph' THEN 'SELECT, INSERT, DELETE'
                WHEN part.kind = 'TABLE' THEN 'SELECT'
                ELSE 'USAGE' END);
        END IF;
    END LOOP;

    -- PL/Java reads its catalog with the caller's rights, and lets anyone who can call its functions load code.
    FOR part IN SELECT * FROM ontograph.schema_object WHERE schema_name = 'sqlj' AND to_regproc('ontograph.bolt') IS NOT NULL LOOP
        by_name := ARRAY(SELECT grantee FROM aclexplode(part.rights) WHERE grantee <> ALL (wholesale));
        PERFORM CASE part.kind
            WHEN 'ROUTINE' THEN ontograph.set_rights(part, CASE part.name WHEN 'get_classpath' THEN 'EXECUTE' END, by_name)
            WHEN 'TABLE' THEN ontograph.set_rights(part, 'SELECT')
            WHEN 'SCHEMA' THEN ontograph.set_rights(part, 'USAGE')
            ELSE ontograph.set_rights(part) END;
    END LOOP;
END $$;
