-- The table of a vector index, and which values belong in it.

CREATE OR REPLACE FUNCTION ontograph.pgvector_schema() RETURNS text
LANGUAGE sql STABLE
RETURN (
    SELECT extnamespace::regnamespace::text FROM pg_extension
    WHERE extname = 'vector' AND string_to_array(substring(extversion FROM '^\d+\.\d+'), '.')::int4[] >= '{0,8}');
COMMENT ON FUNCTION ontograph.pgvector_schema IS 'The quoted schema of pgvector 0.8 or later; null when there is none.';

CREATE OR REPLACE FUNCTION ontograph.pgvector_schema_of(schema_name name, index_id int4) RETURNS text
LANGUAGE sql STABLE
RETURN (
    SELECT ontograph.pgvector_schema() FROM pg_attribute
    WHERE attrelid = to_regclass(format('%I.search_%s', schema_name, index_id))
        AND attname = 'embedding' AND atttypid <> 'float8[]'::regtype);
COMMENT ON FUNCTION ontograph.pgvector_schema_of IS 'The same for one vector index; null if it was built without pgvector.';

CREATE OR REPLACE FUNCTION ontograph.numbers_of(list jsonb) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF list ->> '$type' = 'vector' THEN
        list := list -> 'value';
    END IF;
    IF jsonb_typeof(list) IS DISTINCT FROM 'array' THEN
        RETURN NULL;
    END IF;
    RETURN ARRAY(
        SELECT CASE
            WHEN element BETWEEN '-1e-300' AND '1e-300' THEN 0
            WHEN element BETWEEN '-1e300' AND '1e300' THEN element::float8
            ELSE 'NaN' END
        FROM jsonb_array_elements(list) element);
END $$;
COMMENT ON FUNCTION ontograph.numbers_of IS 'A stored JSON list or vector as floats, with NaN for what is no finite number.';

-- Beyond these bounds a sum of squares leaves single precision.
CREATE OR REPLACE FUNCTION ontograph.is_vector(numbers float8[], metric text) RETURNS bool
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN array_ndims(numbers) = 1 AND cardinality(numbers) <= 4096 AND 1e17 > ALL (numbers) AND -1e17 < ALL (numbers)
    AND (metric <> 'COSINE' OR 1e-18 < ANY (numbers) OR -1e-18 > ANY (numbers));
COMMENT ON FUNCTION ontograph.is_vector IS
    'True for 1 to 4096 finite numbers that, under the cosine, are not all zero. False or null for anything else.';

CREATE OR REPLACE FUNCTION ontograph.rescaled(numbers float8[]) RETURNS float8[]
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN (
    SELECT CASE WHEN array_ndims(numbers) = 1 AND largest > 0 AND largest < 'Infinity' THEN ARRAY(
        SELECT CASE WHEN x = 0 OR ln(abs(x)) < ln(largest) - 80 THEN 0 ELSE x / largest END FROM unnest(numbers) x) END
    FROM (SELECT max(abs(x)) FROM unnest(numbers) x) magnitude (largest));
COMMENT ON FUNCTION ontograph.rescaled IS 'A vector of the same direction whose largest magnitude is 1; null if it has none.';

CREATE OR REPLACE FUNCTION ontograph.scaled_for(metric text, numbers float8[]) RETURNS float8[]
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN metric = 'COSINE' AND NOT ontograph.is_vector(numbers, metric) THEN ontograph.rescaled(numbers)
    ELSE numbers END;
COMMENT ON FUNCTION ontograph.scaled_for IS 'The cosine ignores length, so a vector that is too short or too long is scaled.';

CREATE OR REPLACE FUNCTION ontograph.distance_to_target(metric text, home text) RETURNS text
LANGUAGE sql STABLE
RETURN (
    SELECT CASE WHEN home IS NOT NULL THEN format('embedding OPERATOR(%s.%s) target', home, operator)
        ELSE format('(SELECT %s FROM (SELECT unnest(embedding), unnest(target)) pairs (x, y))', formula) END
    FROM (VALUES
        ('COSINE', '<=>', '1 - sum(x * y) / sqrt(sum(x * x) * sum(y * y))'),
        ('EUCLIDEAN', '<->', 'sqrt(sum((x - y) * (x - y)))'),
        ('INNER_PRODUCT', '<#>', '-sum(x * y)')) distances (name, operator, formula)
    WHERE name = metric);
COMMENT ON FUNCTION ontograph.distance_to_target IS 'The exact distance between "embedding" and "target", as SQL.';

CREATE OR REPLACE FUNCTION ontograph.flush_to_zero(numbers float8[]) RETURNS float8[]
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN ARRAY(SELECT CASE WHEN abs(x) > 1e-38 THEN x::float4 ELSE 0 END FROM unnest(numbers) x);
COMMENT ON FUNCTION ontograph.flush_to_zero IS
    'Rounds to single precision, so that no product underflows, which PostgreSQL takes for an error.';

CREATE OR REPLACE FUNCTION ontograph.as_embedding(numbers text, home text) RETURNS text
LANGUAGE sql STABLE
RETURN CASE WHEN home IS NULL THEN format('ontograph.flush_to_zero(%s)', numbers)
    ELSE format('(%s)::%s.vector', numbers, home) END;
COMMENT ON FUNCTION ontograph.as_embedding IS 'Converts a float8[] expression to what a vector index stores, as SQL.';

CREATE OR REPLACE FUNCTION ontograph.define_wanted_vectors(
    schema_name name, index_id int4, entity text, labels text[], property text, options jsonb) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    -- Appending nothing reads a long list out of line once, rather than once for each check.
    EXECUTE format($$
        CREATE OR REPLACE VIEW %1$I WITH (security_invoker) AS
        SELECT id, cardinality(numbers)::int2 AS width, %6$s AS embedding
        FROM %2$I owner, LATERAL (
            SELECT CASE WHEN properties -> %4$L ->> '$type' = 'floats'
                THEN (SELECT value || '{}' FROM float_list WHERE (id, entity, key) = (owner.id, %2$L, %4$L))
                ELSE ontograph.numbers_of(properties -> %4$L) END OFFSET 0) stored (given),
            LATERAL (SELECT ontograph.scaled_for(%5$L, given) OFFSET 0) scaled (numbers)
        WHERE (%3$s) IS TRUE AND cardinality(numbers) = coalesce(%7$L::int4, cardinality(numbers))
            AND ontograph.is_vector(numbers, %5$L) $$,
        format('search_%s_wanted', index_id), entity, ontograph.has_any_label(entity, labels), property,
        options ->> 'vector.similarity_function',
        ontograph.as_embedding('numbers', ontograph.pgvector_schema_of(schema_name, index_id)), options ->> 'vector.dimensions');
END $define$;
COMMENT ON FUNCTION ontograph.define_wanted_vectors IS 'Creates or replaces the view of what a vector index should hold.';

CREATE OR REPLACE FUNCTION ontograph.define_vector_table(
    schema_name name, index_id int4, entity text, labels text[], property text, options jsonb) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    entries text := 'search_' || index_id;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    EXECUTE format($$
        CREATE TABLE %1$I (id int8 PRIMARY KEY, width int2 NOT NULL, embedding %2$s NOT NULL);
        ALTER TABLE %1$I ALTER embedding SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160) $$,
        entries, coalesce(ontograph.pgvector_schema() || '.vector', 'float8[]'));
    PERFORM ontograph.share_side_table(schema_name, entries, entity);
    PERFORM ontograph.define_backlog(schema_name, index_id, entity);
    IF options ? 'vector.source_property' THEN
        PERFORM ontograph.define_source_table(schema_name, index_id, entity);
    END IF;
    PERFORM ontograph.define_wanted_vectors(schema_name, index_id, entity, labels, property, options);
END $define$;
COMMENT ON FUNCTION ontograph.define_vector_table IS 'Creates the empty table of a vector index.';

CREATE OR REPLACE FUNCTION ontograph.define_vector_routines(
    schema_name name, index_id int4, entity text, labels text[], property text, options jsonb) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    entries text := 'search_' || index_id;
    source text := options ->> 'vector.source_property';
    wanted regclass := format('%I.%I', schema_name, entries || '_wanted');
    operation text;
BEGIN
    IF source IS NOT NULL THEN
        PERFORM ontograph.define_staleness(schema_name, index_id, entity, labels, property, source);
    END IF;
    PERFORM ontograph.define_vector_sync(schema_name, index_id, options);

    -- The engine changes a list's digest in the owner's row too, but plain SQL may change the list alone.
    PERFORM ontograph.define_routine(schema_name, entries || '_follow_list() RETURNS trigger', format($$
        DECLARE
            ids int8[] := ARRAY(SELECT id FROM changed WHERE entity = %L AND key = %L);
        BEGIN
            IF cardinality(ids) > 0 THEN
                PERFORM %I(ids);
                %s
            END IF;
            RETURN NULL;
        END $$, entity, property, entries || '_sync',
        CASE WHEN source IS NOT NULL THEN format('PERFORM ontograph.mark_embedded(%L, %s, ids);', schema_name, index_id) END),
        'Passes the owners of changed float lists to the index.');
    FOREACH operation IN ARRAY ARRAY['INSERT', 'UPDATE', 'DELETE'] LOOP
        PERFORM ontograph.define_follower(schema_name, 'float_list', operation, entries || '_follow_list');
    END LOOP;

    -- An index of storage format 1 left out the vectors that need scaling.
    IF options ->> 'vector.similarity_function' = 'COSINE' AND pg_get_viewdef(wanted) NOT LIKE '%scaled\_for(%' THEN
        PERFORM ontograph.define_wanted_vectors(schema_name, index_id, entity, labels, property, options);
        EXECUTE format('SELECT %1$I.%2$I(ARRAY(SELECT id FROM %1$I.%3$I WHERE %4$s AND properties ? %5$L '
            'EXCEPT SELECT id FROM %1$I.%6$I))',
            schema_name, entries || '_sync', entity, ontograph.has_any_label(entity, labels), property, entries || '_held');
    END IF;
END $define$;
COMMENT ON FUNCTION ontograph.define_vector_routines IS 'Creates or replaces the functions that fill a vector index.';
