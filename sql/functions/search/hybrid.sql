-- Hybrid search: rankings by vector, by text and by distance in the graph, fused by reciprocal rank.

CREATE OR REPLACE FUNCTION ontograph.hops_from(schema_name name, anchors int8[], targets int8[])
RETURNS TABLE (target_id int8, hops int4)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
    ring int8[] := anchors;
    remaining int8[] := targets;
    guarded bool;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    guarded := row_security_active('node');
    FOR distance IN 0..2 LOOP
        IF distance > 0 THEN
            ring := ARRAY(SELECT target FROM relationship WHERE source = ANY (ring)
                UNION ALL SELECT source FROM relationship WHERE target = ANY (ring));
        END IF;
        IF guarded THEN
            ring := ARRAY(SELECT id FROM node WHERE id = ANY (ring));
        END IF;
        RETURN QUERY SELECT id, distance FROM (SELECT unnest(remaining) INTERSECT SELECT unnest(ring)) reached (id);
        remaining := ARRAY(SELECT unnest(remaining) EXCEPT SELECT unnest(ring));
    END LOOP;

    -- The last hop starts from the targets, which are fewer than the nodes two hops away.
    RETURN QUERY SELECT DISTINCT near, 3
    FROM (SELECT source, target FROM relationship WHERE source = ANY (remaining)
        UNION ALL SELECT target, source FROM relationship WHERE target = ANY (remaining)) steps (near, far)
    WHERE (far IN (SELECT unnest(ring))) IS TRUE;
END $$;
COMMENT ON FUNCTION ontograph.hops_from IS 'The targets within three hops of an anchor, in either direction.';

CREATE OR REPLACE FUNCTION ontograph.fuse(
    schema_name name, by_vector int8[], by_text int8[], anchors int8[], k int4,
    vector_weight float8, text_weight float8, graph_weight float8)
RETURNS TABLE (id int8, score float8, vector_rank int4, text_rank int4, hops int4)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
BEGIN
    IF (0 <= ALL (ARRAY[vector_weight, text_weight, graph_weight])
        AND 1e100 > ALL (ARRAY[vector_weight, text_weight, graph_weight])) IS NOT TRUE THEN
        RAISE invalid_parameter_value USING MESSAGE = 'A weight must be a finite number, and not negative.';
    END IF;
    RETURN QUERY
    SELECT id, sum(weight / (60 + rank)), min(rank) FILTER (WHERE part = 1), min(rank) FILTER (WHERE part = 2),
        min(rank) FILTER (WHERE part = 3)
    FROM (
        SELECT 1, vector_weight, id, rank::int4 FROM unnest(by_vector) WITH ORDINALITY AS hits (id, rank)
        UNION ALL SELECT 2, text_weight, id, rank::int4 FROM unnest(by_text) WITH ORDINALITY AS hits (id, rank)
        UNION ALL SELECT 3, graph_weight, * FROM ontograph.hops_from(schema_name, anchors, by_vector || by_text)
            WHERE cardinality(anchors) > 0
    ) parts (part, weight, id, rank)
    GROUP BY id ORDER BY 2 DESC, 3, 4 LIMIT k;
END $$;
COMMENT ON FUNCTION ontograph.fuse IS
    'The k best of two rankings, where each rank and the hops from an anchor add weight / (60 + rank).';

CREATE OR REPLACE FUNCTION public.og_hybrid_search(
    graph text, type_name text, prop text, query text, anchor int8 = NULL, k int4 = 10,
    vector_weight float8 = 1, graph_weight float8 = 1)
RETURNS TABLE (id int8, score float8, vector_score float8, graph_score float8, entity jsonb)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    graph_schema name := ontograph.stored_schema_of(graph);
    index record := ontograph.vector_index_on(graph_schema, type_name, prop);
    ids int8[];
    distances float8[];
BEGIN
    IF index.entity <> 'node' THEN
        RAISE wrong_object_type USING MESSAGE = format('Hybrid search finds nodes, and %s is a relationship type.', type_name);
    END IF;
    EXECUTE format('SELECT array_agg(entity_id), array_agg(distance) FROM %I.%I($1, $2, NULL)',
        graph_schema, format('search_%s_nearest', index.index_id))
    INTO ids, distances USING ontograph.parse_vector(query),
        CASE WHEN k > 0 THEN least(greatest(10::int8 * k, 50), 2147483647)::int4 END;

    RETURN QUERY EXECUTE format($sql$
        SELECT id, score, ontograph.similarity($7[vector_rank], $8), coalesce(1 / (1 + hops::float8), 0),
            (SELECT ontograph.entity_json(to_jsonb(hit), uuid, %1$L) FROM %1$I.state, %1$I.node hit WHERE hit.id = fused.id)
        FROM ontograph.fuse($1, $2, '{}', $3, $4, $5, 0, $6) fused $sql$, graph_schema)
    USING graph_schema, ids, array_remove(ARRAY[anchor], NULL), k, vector_weight, graph_weight, distances, index.metric;
END $$;
COMMENT ON FUNCTION public.og_hybrid_search IS
    'The k best nodes by nearness to a vector and by hops from an anchor node. og_search adds full text.';

CREATE OR REPLACE FUNCTION public.og_search(
    graph text, query text, fulltext_index text = NULL, vector_index text = NULL, k int4 = 10, vector text = NULL,
    anchor int8 = NULL, filter text = NULL, vector_weight float8 = 1, text_weight float8 = 1, graph_weight float8 = 1)
RETURNS TABLE (
    id int8, score float8, vector_score float8, vector_rank int4, text_score float8, text_rank int4, hops int4, entity jsonb)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF to_regproc('public.og_cypher') IS NULL THEN
        RAISE feature_not_supported USING MESSAGE =
            'og_search needs PL/Java. Call ontograph.search through the listener, or use og_hybrid_search.';
    END IF;
    RETURN QUERY
    SELECT (hit.node -> 'id')::int8, hit.score, "vectorScore", "vectorRank", "textScore", "textRank", hit.hops, hit.node
    FROM public.og_cypher(graph, 'CALL ontograph.search($request)', jsonb_build_object('request', jsonb_build_object(
            'text', query, 'fulltextIndex', fulltext_index, 'vectorIndex', vector_index, 'k', k, 'vector', vector,
            'anchor', anchor, 'filter', ontograph.filter_of(filter),
            'vectorWeight', vector_weight, 'textWeight', text_weight, 'graphWeight', graph_weight))) answer,
        jsonb_to_record(answer) AS hit (node jsonb, score float8,
            "vectorScore" float8, "vectorRank" int4, "textScore" float8, "textRank" int4, hops int4);
END $$;
COMMENT ON FUNCTION public.og_search IS
    'The k best nodes by full text, by vector and by hops from an anchor, with each part. Runs ontograph.search.';
