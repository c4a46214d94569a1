-- The search function of a vector index: on pgvector's HNSW where there is one, else by exact scan.

-- HNSW takes 2,000 dimensions in single precision and 4,000 in half. It only proposes candidates, which the stored
-- vectors then rank, so it can do with half precision and with the first 4,000 dimensions.
CREATE OR REPLACE FUNCTION ontograph.hnsw_key(vector text, width int4, metric text) RETURNS text
LANGUAGE sql STABLE
RETURN (
    SELECT CASE
        WHEN metric = 'COSINE' THEN format('%1$s.l2_normalize(%2$s)::%1$s.halfvec(%3$s)', home, head, least(width, 4000))
        WHEN width <= 2000 THEN format('%2$s::%1$s.vector(%3$s)', home, vector, width)
        ELSE format('%2$s::%1$s.halfvec(%3$s)', home, head, least(width, 4000)) END
    FROM ontograph.pgvector_schema() home,
        LATERAL (SELECT CASE WHEN width > 4000 THEN format('%s.subvector(%s, 1, 4000)', home, vector) ELSE vector END)
            AS cut (head));
COMMENT ON FUNCTION ontograph.hnsw_key IS 'What HNSW indexes of a vector expression, as SQL.';

-- Vectors that are not scaled to unit length may be too long or too short for half precision.
CREATE OR REPLACE FUNCTION ontograph.hnsw_fits(vector text, width int4, metric text) RETURNS text
LANGUAGE sql STABLE
RETURN CASE WHEN width > 2000 AND metric <> 'COSINE'
    THEN format('%s.vector_norm(%s) BETWEEN 0.01 AND 60000', ontograph.pgvector_schema(), vector) ELSE 'true' END;
COMMENT ON FUNCTION ontograph.hnsw_fits IS 'Whether HNSW can index a vector expression, as SQL.';

CREATE OR REPLACE FUNCTION ontograph.build_hnsw(
    schema_name name, index_id int4, width int4, vectors int8, options jsonb) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET client_min_messages = warning AS $define$
DECLARE
    home text := ontograph.pgvector_schema();
    entries text := format('%I.search_%s_rows', schema_name, index_id);
    metric text := options ->> 'vector.similarity_function';
    links int4 := least(greatest((options -> 'vector.hnsw.m')::int4, 2), 100);
    half bool := metric = 'COSINE' OR width > 2000;
    fits text := ontograph.hnsw_fits('embedding', width, metric);
    memory text := current_setting('maintenance_work_mem');
    workers text := current_setting('max_parallel_maintenance_workers');
    needed int8 := least(vectors * (width * CASE WHEN half THEN 2 ELSE 4 END + links * 40 + 300), 1 << 30);
BEGIN
    -- A build that outgrows its memory slows down tenfold. Parallel workers would take it from /dev/shm.
    IF needed > pg_size_bytes(memory) THEN
        PERFORM set_config('maintenance_work_mem', (needed >> 10)::text, true),
            set_config('max_parallel_maintenance_workers', '0', true);
    END IF;
    EXECUTE format('CREATE INDEX %I ON %s USING hnsw ((%s) %s.%s_%s_ops) WITH (m = %s, ef_construction = %s) '
        'WHERE width = %s AND %s',
        format('search_%s_hnsw_%s', index_id, width), entries, ontograph.hnsw_key('embedding', width, metric),
        home, CASE WHEN half THEN 'halfvec' ELSE 'vector' END, CASE metric WHEN 'EUCLIDEAN' THEN 'l2' ELSE 'ip' END,
        links, least(greatest((options -> 'vector.hnsw.ef_construction')::int4, 2 * links), 1000),
        width, fits);
    PERFORM set_config('maintenance_work_mem', memory, true),
        set_config('max_parallel_maintenance_workers', workers, true);
    IF fits <> 'true' THEN
        EXECUTE format('CREATE INDEX ON %s (id) WHERE width = %s AND NOT %s', entries, width, fits);
    END IF;
END $define$;
COMMENT ON FUNCTION ontograph.build_hnsw IS 'Indexes the vectors of one width.';

CREATE OR REPLACE FUNCTION ontograph.build_hnsw_indexes(schema_name name, index_id int4, options jsonb) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    declared int4 := options -> 'vector.dimensions';
    widths int4[] := CASE WHEN declared IS NULL THEN '{384,512,768,1024,1536,3072,4096}' ELSE ARRAY[declared] END;
    counts jsonb;
BEGIN
    EXECUTE format('SELECT jsonb_object_agg(width, vectors) FROM (SELECT width, count(id) AS vectors '
        'FROM (SELECT width, id FROM %I.search_%s UNION ALL SELECT unnest($1), NULL) known '
        'GROUP BY width HAVING width = ANY ($1) OR count(id) >= 1000) counted', schema_name, index_id)
    INTO counts USING widths;
    PERFORM ontograph.build_hnsw(schema_name, index_id, key::int4, value::int8, options) FROM jsonb_each(counts);
END $$;
COMMENT ON FUNCTION ontograph.build_hnsw_indexes IS 'Indexes the declared or usual widths, and any that many vectors have.';

CREATE OR REPLACE FUNCTION ontograph.hnsw_branch(entries text, width int4, metric text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    home text := ontograph.pgvector_schema();
BEGIN
    RETURN format($$
            ELSIF wanted_width = %2$s AND %3$s THEN
                candidates := ARRAY(
                    (SELECT id FROM %1$s
                     WHERE width = %2$s AND %4$s AND (among IS NULL OR id IN (SELECT unnest(among)))
                     ORDER BY %5$s OPERATOR(%6$s.%7$s) %8$s LIMIT %9$s)
                    UNION ALL
                    SELECT id FROM %1$s
                    WHERE width = %2$s AND NOT %4$s AND (among IS NULL OR id IN (SELECT unnest(among)))); $$,
        entries, width, ontograph.hnsw_fits('target', width, metric), ontograph.hnsw_fits('embedding', width, metric),
        ontograph.hnsw_key('embedding', width, metric), home, CASE metric WHEN 'EUCLIDEAN' THEN '<->' ELSE '<#>' END,
        ontograph.hnsw_key('target', width, metric), CASE WHEN width > 4000 THEN '40 + 2::int8 * k' ELSE '2::int8 + k' END);
END $define$;
COMMENT ON FUNCTION ontograph.hnsw_branch IS 'The branch of a search function that uses the HNSW index of one width.';

CREATE OR REPLACE FUNCTION ontograph.define_vector_search(schema_name name, index_id int4, options jsonb) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    home text := ontograph.pgvector_schema_of(schema_name, index_id);
    entries text := 'search_' || index_id;
    metric text := options ->> 'vector.similarity_function';
    declared int4 := options -> 'vector.dimensions';
    owners text;
    branches text;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    SELECT entity INTO STRICT owners FROM index_definition WHERE id = index_id;
    SELECT string_agg(ontograph.hnsw_branch(entries, width::int4, metric), '' ORDER BY width::int4) INTO branches
    FROM pg_index JOIN pg_class ON oid = indexrelid, substring(relname::text FROM '_hnsw_(\d+)$') width
    WHERE indrelid = to_regclass(entries || '_rows') AND width IS NOT NULL;

    PERFORM ontograph.define_routine(schema_name,
        entries || '_nearest(query float8[], k int4, among int8[]) RETURNS TABLE (entity_id int8, distance float8)',
        format($$
        DECLARE
            target %1$I.embedding%%TYPE;
            wanted_width int4 := cardinality(query);
            candidates int8[];
            effort text;
            resuming text;
        BEGIN
            query := ontograph.scaled_for(%3$L, query);
            PERFORM ontograph.check_query_vector(query, k, %2$L, %3$L);
            target := %4$s;
            IF NOT ontograph.search_is_current(%8$L, %9$s, 'VECTOR', %10$L) THEN
                RETURN QUERY SELECT id, %6$s FROM %11$I wanted
                WHERE width = wanted_width AND (among IS NULL OR id IN (SELECT unnest(among))) %12$s ORDER BY 2, 1 LIMIT k;
                RETURN;
            END IF;
            IF %7$L THEN
                effort := current_setting('hnsw.ef_search');
                resuming := current_setting('hnsw.iterative_scan');
                PERFORM set_config('hnsw.iterative_scan', 'relaxed_order', true),
                    set_config('hnsw.ef_search', least(greatest(effort::int4, 50 + 2::int8 * k), 1000)::text, true);
            END IF;
            -- Few enough to choose among, or too many wanted: then a scan is quicker than HNSW.
            IF cardinality(among) <= 10000 OR k > 10000 THEN
                NULL; %5$s
            END IF;
            IF %7$L THEN
                PERFORM set_config('hnsw.iterative_scan', resuming, true), set_config('hnsw.ef_search', effort, true);
            END IF;

            -- Whenever HNSW comes up short, an exact scan finds whatever there is.
            IF cardinality(candidates) >= k THEN
                RETURN QUERY SELECT id, %6$s FROM (
                    SELECT * FROM %1$I WHERE id = ANY (candidates)
                    UNION ALL SELECT * FROM %14$s AND (among IS NULL OR id IN (SELECT unnest(among)))) proposed
                WHERE width = wanted_width ORDER BY 2, 1 LIMIT k;
            ELSIF among IS NOT NULL THEN
                RETURN QUERY SELECT id, %6$s FROM %13$I WHERE id = ANY (among) AND width = wanted_width ORDER BY 2, 1 LIMIT k;
            ELSE
                RETURN QUERY SELECT id, %6$s FROM %13$I WHERE width = wanted_width ORDER BY 2, 1 LIMIT k;
            END IF;
        END $$, entries, declared, metric, ontograph.as_embedding('query', home), branches,
        ontograph.distance_to_target(metric, home), home IS NOT NULL, schema_name, index_id, owners, entries || '_wanted',
        CASE owners WHEN 'relationship' THEN 'AND EXISTS (SELECT FROM relationship r, node s, node t '
            'WHERE (r.id, s.id, t.id) = (wanted.id, r.source, r.target))' END,
        entries || '_held', ontograph.unlinked_rows(index_id)),
        'The k nearest vectors that the caller may see, among the given entities unless those are null.',
        'STABLE SET enable_bitmapscan = off');
    EXECUTE format('ALTER FUNCTION %1$I SECURITY INVOKER; GRANT EXECUTE ON FUNCTION %1$I TO PUBLIC', entries || '_nearest');
END $define$;
COMMENT ON FUNCTION ontograph.define_vector_search IS 'Creates or replaces the search function of a vector index.';

CREATE OR REPLACE FUNCTION ontograph.check_query_vector(query float8[], k int4, width int4, metric text) RETURNS void
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF k IS NULL OR k < 1 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'The number of nearest neighbours must be positive.';
    ELSIF cardinality(query) <> width THEN
        RAISE invalid_parameter_value USING MESSAGE = format(
            'Index query vector has %s dimensions, but indexed vectors have %s.', cardinality(query), width);
    ELSIF ontograph.is_vector(query, metric) IS NOT TRUE THEN
        RAISE invalid_parameter_value USING MESSAGE = 'A query vector must have 1 to 4096 finite numbers'
            || CASE metric WHEN 'COSINE' THEN ' that are not all zero.' ELSE '.' END;
    END IF;
END $$;
COMMENT ON FUNCTION ontograph.check_query_vector IS 'Fails unless a search suits an index of this width and metric.';
