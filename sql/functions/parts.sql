-- Which objects are Ontograph's. The user's own may be in the same schemas, and are never dropped or changed unasked.

CREATE OR REPLACE VIEW ontograph.schema_object (class, id, schema_name, kind, name, owner, rights) AS
    SELECT tableoid, oid, nspname, 'SCHEMA', nspname, nspowner, coalesce(nspacl, acldefault('n', nspowner))
    FROM pg_namespace
    UNION ALL
    SELECT c.tableoid, c.oid, nspname, CASE relkind WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END, relname, relowner,
        coalesce(relacl, acldefault(CASE relkind WHEN 'S' THEN 's' ELSE 'r' END::"char", relowner))
    FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE relkind IN ('r', 'p', 'v', 'S')
    UNION ALL
    SELECT p.tableoid, p.oid, nspname, 'ROUTINE', proname, proowner, coalesce(proacl, acldefault('f', proowner))
    FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace
    UNION ALL
    SELECT t.tableoid, t.oid, nspname, 'DOMAIN', typname, typowner, coalesce(typacl, acldefault('T', typowner))
    FROM pg_type t JOIN pg_namespace n ON n.oid = typnamespace WHERE typtype = 'd';
COMMENT ON VIEW ontograph.schema_object IS 'Every schema and what is in it, with its kind as GRANT names it.';

CREATE OR REPLACE FUNCTION ontograph.parts_of_graph(graph_schema name) RETURNS SETOF ontograph.schema_object
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY SELECT * FROM ontograph.schema_object o
    WHERE schema_name = graph_schema AND CASE kind
        WHEN 'SCHEMA' THEN true
        WHEN 'SEQUENCE' THEN name IN ('node_id', 'relationship_id', 'definition_id', 'change_part', 'token_place')
        WHEN 'TABLE' THEN name ~ ('^(node|relationship|element_table|write_mark|state|rule|suspect|(constraint|index|type|property|role)_definition'
            '|(float_list|token|change|search_\d+(_ledger|_source|_unlinked)?)(_rows)?|search_\d+_(wanted|held|unfiltered|stale))$')
        -- As ontograph.define_routine makes them.
        WHEN 'ROUTINE' THEN (SELECT proconfig @> ARRAY['jit=off', format('search_path=%I, pg_temp', graph_schema)]
            FROM pg_proc WHERE oid = o.id) END;
END $$;
COMMENT ON FUNCTION ontograph.parts_of_graph IS 'A graph''s schema, and what Ontograph has put into it.';

CREATE OR REPLACE FUNCTION ontograph.parts_of_product() RETURNS SETOF ontograph.schema_object
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY SELECT * FROM ontograph.schema_object
    WHERE schema_name = 'ontograph' AND CASE kind
        WHEN 'SCHEMA' THEN true
        WHEN 'ROUTINE' THEN obj_description(id, 'pg_proc') IS NOT NULL
        ELSE name IN ('graph', 'graph_id_seq', 'input_bytes', 'input_text', 'jvm_file', 'migration', 'role_limit',
            'schema_object', 'schema_version', 'secret', 'setting', 'setting_definition') END;
    RETURN QUERY SELECT * FROM ontograph.schema_object
    WHERE kind = 'ROUTINE' AND id = ANY (ARRAY(SELECT to_regprocedure('public.og_' || signature)::oid FROM unnest(ARRAY[
        'add_embedding(text, text, text, int4, text, text)',
        'add_property(text, text, text, text, bool, bool)',
        'add_role(text, text, text, text, int4, int4, int4)',
        'adopt_graph(text, text)',
        'algorithm(text, text, jsonb, text)',
        'check_integrity(text)',
        'copy_graph(text, text)',
        'create_graph(text)',
        'create_type(text, text, text, text[], bool)',
        'create_view(text, text, text, regtype[], text)',
        'cypher(text, text, jsonb)',
        'cypher_check(text)',
        'cypher_columns(text)',
        'cypher_explain(text, text, bool, jsonb)',
        'cypher_in_transactions(text, text, jsonb, jsonb)',
        'cypher_json(text, text, jsonb)',
        'cypher_sql(text, text)',
        'cypher_stats()',
        'diagnose_empty(text, text, jsonb)',
        'drop_graph(text)',
        'drop_graph(text, bool)',
        'drop_view(regclass)',
        'estimate(text, text, jsonb)',
        'explain_error(text, text)',
        'grant(text, text, text)',
        'graph_size(text)',
        'hybrid_search(text, text, text, text, int8, int4, float8, float8)',
        'link_vectors(text, int4)',
        'map_columns(text, text, text[], text[], text[], regclass)',
        'map_edge_table(text, regclass, text, text, text[], text, text[], text[])',
        'map_pack(text, bool)',
        'map_remove(text, text, regclass)',
        'map_rename(text, text, text, regclass)',
        'map_tables(text, text)',
        'map_vertex_table(text, regclass, text, text[], text[])',
        'mapping(text)',
        'mark_embedded(int8, text, text, text)',
        'param(text, anyelement)',
        'param(text, text)',
        'query(text, text, jsonb)',
        'rename_graph(text, text)',
        'repair_graph(text)',
        'revoke(text, text)',
        'schema(text, int4)',
        'schema_for(text, text)',
        'search(text, text, text, text, int4, text, int8, text, float8, float8, float8)',
        'set_limits(text, int8, int8, int8, bool)',
        'set_setting(text, text)',
        'stale_embeddings(text)',
        'vector_search(text, text, text, text, int4, text)']) signature));
END $$;
COMMENT ON FUNCTION ontograph.parts_of_product IS 'The schema ontograph with our objects in it, and our og_* functions.';

-- As with DROP TABLE, what is attached to a table, such as an index, a policy or a trigger, goes with it.
CREATE OR REPLACE FUNCTION ontograph.refuse_dependents(parts ontograph.schema_object[], subject text, remedy text)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    dependents text;
BEGIN
    WITH RECURSIVE dropped (class, id) AS (
        SELECT class, id FROM unnest(parts)
        UNION
        SELECT classid, objid FROM dropped, LATERAL (
            SELECT * FROM pg_depend WHERE (refclassid, refobjid) = (class, id) AND deptype <> 'n' OFFSET 0) attached)
    SELECT string_agg(DISTINCT description, ', ' ORDER BY description) INTO dependents
    FROM dropped,
        LATERAL (SELECT * FROM pg_depend WHERE (refclassid, refobjid) = (class, id) OFFSET 0) needs,
        -- A view depends through a rule of its own.
        coalesce((SELECT pg_describe_object(refclassid, refobjid, 0) FROM pg_depend
                WHERE (classid, objid, deptype) = (needs.classid, needs.objid, 'i') AND classid = 'pg_rewrite'::regclass),
            pg_describe_object(classid, objid, objsubid)) description
    WHERE (classid, objid) NOT IN (TABLE dropped);
    IF dependents IS NOT NULL THEN
        RAISE dependent_objects_still_exist USING
            MESSAGE = format('Other objects depend on %s: %s. %s', subject, dependents, remedy);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.refuse_dependents IS 'Fails, and lists them, if dropping some parts would drop other objects.';

CREATE OR REPLACE FUNCTION ontograph.set_rights(part ontograph.schema_object, for_everyone text = NULL, spared oid[] = '{}')
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    target text := part.kind || ' ' || (pg_identify_object(part.class, part.id, 0)).identity;
    holders text := (
        SELECT string_agg(DISTINCT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, ', ')
        FROM aclexplode(part.rights) WHERE grantee <> ALL (spared || part.owner));
BEGIN
    IF holders IS NOT NULL THEN
        EXECUTE format('REVOKE ALL ON %s FROM %s CASCADE', target, holders);
    END IF;
    EXECUTE format('GRANT ALL ON %s TO %s', target, part.owner::regrole);
    IF for_everyone IS NOT NULL THEN
        EXECUTE format('GRANT %s ON %s TO PUBLIC', for_everyone, target);
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.set_rights IS
    'Leaves an object to its owner and the spared roles, whatever default privileges gave, and gives PUBLIC these rights.';
