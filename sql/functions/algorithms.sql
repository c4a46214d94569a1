-- Graph algorithms for callers in SQL. Like og_cypher, this sets no search_path, so every name is qualified.

CREATE OR REPLACE FUNCTION public.og_algorithm(graph text, algorithm text, config jsonb = '{}', key text = NULL)
RETURNS TABLE (node_id bigint, value numeric, node_key text, result jsonb) LANGUAGE plpgsql AS $$
DECLARE
    call pg_catalog.text;
    columns pg_catalog.text[];
    node_column pg_catalog.text;
    value_column pg_catalog.text;
BEGIN
    IF (algorithm OPERATOR(pg_catalog.~) '^[A-Za-z]+(\.[A-Za-z]+)*$') IS NOT TRUE THEN
        RAISE invalid_parameter_value USING MESSAGE = 'An algorithm is named as in gds, such as pageRank or leiden.stats.';
    END IF;
    call := pg_catalog.format('CALL gds.%s%s($graph, $config)', algorithm,
        CASE WHEN algorithm OPERATOR(pg_catalog.!~) '\.(stream|stats|mutate|write|estimate)$|^triangles$' THEN '.stream' END);
    columns := public.og_cypher_columns(call);
    node_column := (SELECT name FROM pg_catalog.unnest(columns) name
        WHERE name OPERATOR(pg_catalog.~) '^(nodeId|node1|nodeA|targetNode|targetNodeId)$');
    value_column := (SELECT name FROM pg_catalog.unnest(columns) name WHERE name OPERATOR(pg_catalog.~)
        '^(score|communityId|componentId|coreValue|triangleCount|localClusteringCoefficient|similarity|totalCost|distance|weight)$');
    IF algorithm OPERATOR(pg_catalog.~) '^modularity(\.stream)?$' THEN
        value_column := 'modularity';
    END IF;
    -- A path's nodes would be read whole, and nodeIds names them.
    columns := pg_catalog.array_remove(columns, 'path');
    RETURN QUERY
    SELECT (r['result'] OPERATOR(pg_catalog.->>) node_column)::pg_catalog.int8,
        CASE WHEN pg_catalog.jsonb_typeof(r['result'][value_column]) OPERATOR(pg_catalog.=) 'number'
            THEN r['result'][value_column]::pg_catalog.numeric END,
        r OPERATOR(pg_catalog.->>) 'key', r['result']
    FROM public.og_cypher(graph,
        pg_catalog.format('%s YIELD %s RETURN {%s} AS result, %s AS key', call, pg_catalog.array_to_string(columns, ', '),
            (SELECT pg_catalog.string_agg(pg_catalog.format('%s: %1$s', name), ', ') FROM pg_catalog.unnest(columns) name),
            CASE WHEN key IS NULL OR node_column IS NULL THEN 'null'
                ELSE pg_catalog.format('gds.util.asNode(%s)[$key]', node_column) END),
        pg_catalog.jsonb_build_object('graph', coalesce(config['graphName'], '{}'),
            'config', config OPERATOR(pg_catalog.-) 'graphName', 'key', key)) r;
END
$$;
COMMENT ON FUNCTION public.og_algorithm IS
    'Runs a graph algorithm on the live graph: each row''s node, its main figure, a property of the node, and the whole row.';
