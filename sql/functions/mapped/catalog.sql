-- The schema of a mapped graph. It has the catalog of any graph, and in place of nodes and relationships a list of the
-- user's tables. Nothing in it depends on those, so that it never stands in the way of a migration.

CREATE OR REPLACE FUNCTION ontograph.is_mapped(graph_schema name) RETURNS bool
LANGUAGE sql STABLE
RETURN EXISTS (
    SELECT FROM pg_class WHERE relname = 'element_table' AND relnamespace = to_regnamespace(quote_ident(graph_schema)));
COMMENT ON FUNCTION ontograph.is_mapped IS 'Whether the graph in a schema maps the user''s tables, rather than having its own.';

CREATE OR REPLACE FUNCTION ontograph.stored_schema_of(graph text) RETURNS name
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.schema_of(graph);
BEGIN
    IF ontograph.is_mapped(graph_schema) THEN
        RAISE feature_not_supported USING MESSAGE = format(
            'This needs a stored graph, and %L maps tables. og_copy_graph makes a stored copy of it.', graph);
    END IF;
    RETURN graph_schema;
END $$;
COMMENT ON FUNCTION ontograph.stored_schema_of IS 'As schema_of, for work that a mapped graph does not allow.';

CREATE OR REPLACE FUNCTION ontograph.define_mapping(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    CREATE TABLE element_table (
        -- It is a part of the id of each node and relationship, which has twelve bits for it.
        id int4 PRIMARY KEY CONSTRAINT at_most_4095_tables_in_a_graph CHECK (id BETWEEN 1 AND 4095),
        entity text COLLATE "C" NOT NULL CHECK (entity IN ('node', 'relationship')),
        labels text[] COLLATE "C" NOT NULL,
        relation regclass NOT NULL,
        relation_schema name NOT NULL,
        relation_name name NOT NULL,
        key name[] NOT NULL,
        source int4 REFERENCES element_table, source_columns name[], source_key name[],
        target int4 REFERENCES element_table, target_columns name[], target_key name[],
        shown name[],
        hidden name[] NOT NULL DEFAULT '{}',
        as_text name[] NOT NULL DEFAULT '{}',
        -- The row stays, so that og_map_tables does not bring the table back.
        is_removed bool NOT NULL DEFAULT false,
        -- A column's number outlasts a rename, and its name a dump. Numbers count only in the table that they were noted in.
        column_numbers jsonb NOT NULL DEFAULT '{}',
        noted_in oid
    );
    CREATE TABLE write_mark (mark uuid PRIMARY KEY DEFAULT gen_random_uuid(), relation regclass NOT NULL);
END $$;
COMMENT ON FUNCTION ontograph.define_mapping IS 'Creates the tables that only a mapped graph has.';

CREATE OR REPLACE FUNCTION ontograph.current_columns(relation oid, names name[], numbers jsonb) RETURNS name[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    FOR place IN 1..coalesce(cardinality(names), 0) LOOP
        names[place] := coalesce(
            (SELECT attname FROM pg_attribute WHERE (attrelid, attname) = (relation, names[place]) AND attnum > 0),
            (SELECT attname FROM pg_attribute WHERE (attrelid, attnum) = (relation, (numbers ->> names[place])::int2) AND NOT attisdropped));
    END LOOP;
    RETURN names;
END $$;
COMMENT ON FUNCTION ontograph.current_columns IS 'What some columns are called now; null for each that was dropped.';

CREATE OR REPLACE FUNCTION ontograph.relation_named(schema_name name, relation_name name) RETURNS oid
LANGUAGE sql STABLE
RETURN (
    SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE (nspname, relname) = (schema_name, relation_name) AND relkind IN ('r', 'p', 'v', 'm', 'f'));
COMMENT ON FUNCTION ontograph.relation_named IS 'The table or view that has a name now, whether or not the caller may use it.';

-- A name wins over an id, since a migration may build a new table and give it the name of the old one.
CREATE OR REPLACE FUNCTION ontograph.located_tables(graph_schema name)
RETURNS TABLE (id int4, entity text, labels text[], relation oid, relation_name text, key name[],
    source int4, source_columns name[], source_key name[], target int4, target_columns name[], target_key name[],
    shown name[], hidden name[], as_text name[], is_removed bool)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
BEGIN
    RETURN QUERY EXECUTE format($sql$
        WITH located AS MATERIALIZED (
            SELECT t.*, found, CASE WHEN (noted_in, relation::oid) = (t.tableoid, found) THEN column_numbers END AS numbers
            FROM %I.element_table t, coalesce(
                ontograph.relation_named(relation_schema, relation_name),
                (SELECT oid FROM pg_class WHERE oid = relation AND relkind IN ('r', 'p', 'v', 'm', 'f'))) found)
        SELECT e.id, e.entity COLLATE "default", e.labels COLLATE "default", e.found,
            coalesce(ontograph.qualified_name(e.found), format('%%I.%%I', e.relation_schema, e.relation_name)) COLLATE "default",
            ontograph.current_columns(e.found, e.key, e.numbers),
            e.source, ontograph.current_columns(e.found, e.source_columns, e.numbers),
            ontograph.current_columns(s.found, e.source_key, s.numbers),
            e.target, ontograph.current_columns(e.found, e.target_columns, e.numbers),
            ontograph.current_columns(t.found, e.target_key, t.numbers),
            array_remove(ontograph.current_columns(e.found, e.shown, e.numbers), NULL),
            array_remove(ontograph.current_columns(e.found, e.hidden, e.numbers), NULL),
            array_remove(ontograph.current_columns(e.found, e.as_text, e.numbers), NULL),
            e.is_removed OR s.is_removed IS TRUE OR t.is_removed IS TRUE
        FROM located e LEFT JOIN located s ON s.id = e.source LEFT JOIN located t ON t.id = e.target
        ORDER BY e.id $sql$, graph_schema);
END $$;
COMMENT ON FUNCTION ontograph.located_tables IS 'The rows of element_table, with their relations and columns as they are named now.';

CREATE OR REPLACE FUNCTION ontograph.vacant_names(graph_schema name) RETURNS name[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
    names name[];
BEGIN
    EXECUTE format($sql$ SELECT ARRAY(
        SELECT DISTINCT relation_name FROM %I.element_table WHERE ontograph.relation_named(relation_schema, relation_name) IS NULL
        ORDER BY 1) $sql$, graph_schema) INTO names;
    RETURN names;
END $$;
COMMENT ON FUNCTION ontograph.vacant_names IS 'The names under which tables were mapped, and that no table has now.';

CREATE OR REPLACE FUNCTION ontograph.key_text(value anyelement) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET TimeZone = 'UTC' SET DateStyle = 'ISO'
SET IntervalStyle = 'postgres' SET extra_float_digits = 1 SET bytea_output = 'hex' AS 'SELECT value::text';
COMMENT ON FUNCTION ontograph.key_text IS 'A value as text, the same in every session.';

CREATE OR REPLACE FUNCTION ontograph.money_text(value anyelement) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET lc_monetary = 'C'
AS $$ SELECT regexp_replace(value::text, '[$"]|,(?=[0-9])', '', 'g') $$;
COMMENT ON FUNCTION ontograph.money_text IS 'Money, or an array of it, as numbers with two decimals, the same in every session.';

CREATE OR REPLACE FUNCTION ontograph.money_of(spelling text, sample anyelement) RETURNS anyelement
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp SET lc_monetary = 'C' AS $$
BEGIN
    RETURN spelling;
END $$;
COMMENT ON FUNCTION ontograph.money_of IS 'Reads what money_text wrote, as the type of a sample.';

CREATE OR REPLACE FUNCTION ontograph.may_read(relation oid, columns name[]) RETURNS bool
LANGUAGE sql STABLE
RETURN (SELECT has_schema_privilege(relnamespace, 'USAGE') FROM pg_class WHERE oid = relation)
    AND NOT EXISTS (SELECT FROM unnest(columns) name WHERE NOT has_column_privilege(relation, name, 'SELECT'));
COMMENT ON FUNCTION ontograph.may_read IS 'Whether the caller may select some columns of a relation.';

CREATE OR REPLACE FUNCTION ontograph.element_tables(graph_schema name)
RETURNS TABLE (id int4, entity text, labels text[], relation oid, relation_name text, key name[],
    source int4, source_columns name[], source_key name[], target int4, target_columns name[], target_key name[],
    properties name[], as_text name[], damage text, refusal text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH judged AS MATERIALIZED (
        SELECT *, CASE
                WHEN relation IS NULL THEN format('the table %s no longer exists', relation_name)
                WHEN array_position(key, NULL) > 0 THEN format('a column of the key of %s no longer exists', relation_name)
            END AS damage,
            CASE WHEN NOT ontograph.may_read(relation, key || source_columns || target_columns)
                THEN format('permission denied for table %s', relation_name) END AS refusal
        FROM ontograph.located_tables(graph_schema) WHERE NOT is_removed)
    SELECT e.id, e.entity, e.labels, e.relation, e.relation_name, e.key,
        e.source, e.source_columns, e.source_key, e.target, e.target_columns, e.target_key,
        ARRAY(SELECT attname FROM pg_attribute
            WHERE attrelid = e.relation AND attnum > 0 AND NOT attisdropped AND (e.shown IS NULL OR attname = ANY (e.shown))
                AND attname <> ALL (e.hidden) AND has_column_privilege(attrelid, attnum, 'SELECT') ORDER BY attnum),
        e.as_text, coalesce(e.damage, s.damage, t.damage),
        coalesce(e.refusal, s.refusal, t.refusal, CASE
            WHEN NOT ontograph.may_read(s.relation, e.source_key) THEN format('permission denied for table %s', s.relation_name)
            WHEN NOT ontograph.may_read(t.relation, e.target_key) THEN format('permission denied for table %s', t.relation_name)
        END)
    FROM judged e LEFT JOIN judged s ON s.id = e.source LEFT JOIN judged t ON t.id = e.target
    -- A relationship disappears with a column that it joins on.
    WHERE e.entity = 'node' OR e.relation IS NULL OR array_position(e.source_columns || e.target_columns, NULL) IS NULL
        AND (coalesce(s.damage, t.damage) IS NOT NULL OR array_position(e.source_key || e.target_key, NULL) IS NULL)
    ORDER BY e.id;
END $$;
COMMENT ON FUNCTION ontograph.element_tables IS
    'The vertex and edge tables of a graph, with the properties that the caller may read, and why a table cannot be read.';

CREATE OR REPLACE FUNCTION ontograph.readable_tables(graph_schema name)
RETURNS TABLE (id int4, entity text, labels text[], relation oid, relation_name text, key name[],
    properties name[], as_text name[], source int4, source_key name[], target int4, target_key name[],
    source_columns name[], source_labels text[], target_labels text[], source_name text, target_name text,
    source_join text, target_join text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH readable AS MATERIALIZED (SELECT * FROM ontograph.element_tables(graph_schema) WHERE coalesce(damage, refusal) IS NULL)
    SELECT e.id, e.entity, e.labels, e.relation, e.relation_name, e.key, e.properties, e.as_text,
        e.source, e.source_key, e.target, e.target_key, e.source_columns, s.labels, t.labels, s.relation_name, t.relation_name,
        ontograph.join_condition(e.relation, e.source_columns, 's', s.relation, e.source_key),
        ontograph.join_condition(e.relation, e.target_columns, 't', t.relation, e.target_key)
    FROM readable e LEFT JOIN readable s ON s.id = e.source LEFT JOIN readable t ON t.id = e.target ORDER BY e.id;
END $$;
COMMENT ON FUNCTION ontograph.readable_tables IS
    'The tables that the caller can read. An edge table, as e, has the SQL that joins it to its ends, as s and t.';

CREATE OR REPLACE FUNCTION ontograph.join_condition(
    edge_relation oid, columns name[], alias text, vertex_relation oid, key name[]) RETURNS text
LANGUAGE sql STABLE
RETURN (
    SELECT string_agg(format('%s.%I OPERATOR(%s.=) e.%I%s', alias, referenced.name, referenced.operator_schema, referring.name,
        CASE WHEN referenced.collation_name <> referring.collation_name THEN ' COLLATE ' || referenced.collation_name END), ' AND ')
    FROM unnest(columns, key) AS pair (referring_name, referenced_name)
        JOIN ontograph.columns_of(edge_relation, among => columns) referring ON referring.name = referring_name
        JOIN ontograph.columns_of(vertex_relation, among => key) referenced ON referenced.name = referenced_name);
COMMENT ON FUNCTION ontograph.join_condition IS 'That a row e refers to the row with an alias, as a foreign key compares them.';

CREATE OR REPLACE FUNCTION ontograph.is_enforced(relation oid, columns name[], referenced oid, key name[]) RETURNS bool
LANGUAGE sql STABLE
RETURN NOT EXISTS (SELECT FROM pg_class WHERE oid = relation AND relkind = 'r' AND relhassubclass) AND EXISTS (
    SELECT FROM pg_constraint
    WHERE (contype, conrelid, confrelid) = ('f', relation, referenced) AND convalidated AND NOT condeferrable
        AND ontograph.column_names(conrelid, conkey) = columns AND ontograph.column_names(confrelid, confkey) = key);
COMMENT ON FUNCTION ontograph.is_enforced IS 'Whether a foreign key makes sure at all times that the referenced row exists.';

CREATE OR REPLACE FUNCTION ontograph.describe_columns(relation oid, as_text name[]) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    parts name[] := parse_ident(ontograph.qualified_name(relation));
BEGIN
    RETURN (
        SELECT coalesce(jsonb_agg(to_jsonb(c) || jsonb_build_object(
            'native_kind', coalesce(native.kind, c.kind), 'type_id', c.type_id::int8,
            'is_domain', (SELECT typtype = 'd' FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
                WHERE (attrelid, attnum) = (relation, number)),
            'data_type', ontograph.data_type_of_kind(c.kind, c.is_array),
            'enum_labels', ARRAY(SELECT enumlabel FROM pg_enum WHERE enumtypid = c.type_id),
            'null_share', null_frac, 'distinct_values', n_distinct) ORDER BY number), '[]')
        FROM ontograph.columns_of(relation, as_text) c LEFT JOIN ontograph.columns_of(relation, among => as_text) native USING (number)
            LEFT JOIN (SELECT DISTINCT ON (attname) attname, null_frac, n_distinct FROM pg_stats
                WHERE (schemaname, tablename) = (parts[1], parts[2]) ORDER BY attname, inherited DESC) analyzed ON attname = c.name
        WHERE c.is_readable);
END $$;
COMMENT ON FUNCTION ontograph.describe_columns IS 'The columns of a relation that the caller may read, with their statistics.';

CREATE OR REPLACE FUNCTION ontograph.describe_mapping(graph_schema name) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
BEGIN
    RETURN (
        WITH tables AS MATERIALIZED (
            SELECT *, first_value(id) OVER (PARTITION BY relation, as_text ORDER BY entity, id) AS same_columns
            FROM ontograph.element_tables(graph_schema))
        SELECT coalesce(jsonb_agg(to_jsonb(e) || jsonb_build_object(
            'relation', e.relation::int8,
            'row_security', row_security_active(e.relation),
            'rows', ontograph.estimated_rows(e.relation)::int8,
            'comment', ontograph.comment_on(e.relation, e.key, e.source_columns, e.target_columns),
            'source_enforced', ontograph.is_enforced(e.relation, e.source_columns, s.relation, e.source_key),
            'target_enforced', ontograph.is_enforced(e.relation, e.target_columns, t.relation, e.target_key),
            'indexes', ARRAY(SELECT to_jsonb(i) FROM ontograph.btrees_of(e.relation) i WHERE e.properties <> '{}'),
            'columns', CASE WHEN e.id = e.same_columns THEN ontograph.describe_columns(e.relation, e.as_text) END) ORDER BY e.id), '[]')
        FROM tables e LEFT JOIN tables s ON s.id = e.source LEFT JOIN tables t ON t.id = e.target);
END $$;
COMMENT ON FUNCTION ontograph.describe_mapping IS
    'All that the engine needs to know of a mapped graph''s tables. Those of one relation share the first one''s columns.';

CREATE OR REPLACE FUNCTION ontograph.without_workers(number int8) RETURNS int8
LANGUAGE sql IMMUTABLE PARALLEL UNSAFE RETURN number;
COMMENT ON FUNCTION ontograph.without_workers IS
    'Gives its argument, and keeps a quick query from parallel workers, which take milliseconds to start.';

-- This sets no search_path, so that the user's policies and views see the caller's.
CREATE OR REPLACE FUNCTION ontograph.run_planned(statement text) RETURNS SETOF bytea
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY EXECUTE statement;
END $$;
COMMENT ON FUNCTION ontograph.run_planned IS
    'Runs a query with a plan of its own. Unlike one that PL/Java runs itself, it may have parallel workers.';

CREATE OR REPLACE FUNCTION ontograph.run_scanning(statement text) RETURNS SETOF bytea
LANGUAGE plpgsql STABLE SET random_page_cost = 4 AS $$
BEGIN
    RETURN QUERY EXECUTE statement;
END $$;
COMMENT ON FUNCTION ontograph.run_scanning IS 'As run_planned, with a plan that sooner scans a table than reads much of it through an index.';
