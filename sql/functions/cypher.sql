-- Cypher for callers in SQL.

CREATE OR REPLACE FUNCTION ontograph.call_engine(step text, graph text = '', query text = '', params jsonb = NULL)
RETURNS jsonb LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    failure text[];
BEGIN
    IF graph IS NULL OR query IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'The graph and the query must not be null.';
    END IF;
    PERFORM ontograph.prepare_jvm();
    RETURN ontograph.answer_sql(step, graph, query, coalesce(params::text, '{}'))::jsonb;
EXCEPTION WHEN OTHERS OR query_canceled THEN
    failure := regexp_match(SQLERRM, '^java\.sql\.SQLException: (Neo\.\S+) (.*)$');
    IF failure IS NULL THEN
        RAISE;
    END IF;
    RAISE USING ERRCODE = SQLSTATE, MESSAGE = failure[2], DETAIL = failure[1];
END
$$;
COMMENT ON FUNCTION ontograph.call_engine IS
    'Runs one step of the engine. A failure has a SQLSTATE, a plain message, and Neo4j''s code as its detail.';

CREATE OR REPLACE FUNCTION ontograph.rows_from(chunk jsonb) RETURNS SETOF jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    LOOP
        RETURN QUERY SELECT jsonb_array_elements(chunk -> 'rows');
        EXIT WHEN NOT chunk ? 'more';
        chunk := ontograph.call_engine('MORE');
    END LOOP;
    FOR place IN 0 .. jsonb_array_length(chunk -> 'notices') - 1 LOOP
        RAISE NOTICE '%', chunk -> 'notices' ->> place;
    END LOOP;
END
$$;
COMMENT ON FUNCTION ontograph.rows_from IS 'The rows of a statement, given its first chunk.';

CREATE OR REPLACE FUNCTION ontograph.array_from(chunk jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT coalesce(jsonb_agg(r), '[]') FROM ontograph.rows_from(chunk) r);
END
$$;
COMMENT ON FUNCTION ontograph.array_from IS 'The rows of a statement as one array, given its first chunk.';

CREATE OR REPLACE FUNCTION public.og_cypher(graph text, query text, params jsonb = '{}') RETURNS SETOF jsonb
LANGUAGE plpgsql ROWS 100 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY SELECT * FROM ontograph.rows_from(ontograph.call_engine('RUN', graph, query, params));
END
$$;
COMMENT ON FUNCTION public.og_cypher IS 'Runs a Cypher statement in the caller''s transaction: one JSON object for each row.';

CREATE OR REPLACE FUNCTION public.og_cypher_json(graph text, query text, params jsonb = '{}') RETURNS jsonb
LANGUAGE sql RETURN ontograph.array_from(ontograph.call_engine('RUN', graph, query, params));
COMMENT ON FUNCTION public.og_cypher_json IS 'Runs a Cypher statement, and returns its rows as one JSON array.';

-- A procedure that commits can have no SET clause, so every name here is qualified.
CREATE OR REPLACE PROCEDURE public.og_cypher_in_transactions(
    graph text, query text, params jsonb = '{}', INOUT rows jsonb = NULL)
LANGUAGE plpgsql AS $$
BEGIN
    rows := ontograph.call_engine('BEGIN', graph, query, params);
    WHILE rows OPERATOR(pg_catalog.=) 'null' LOOP
        COMMIT;
        rows := ontograph.call_engine('ADVANCE');
    END LOOP;
    rows := ontograph.array_from(rows);
END
$$;
COMMENT ON PROCEDURE public.og_cypher_in_transactions IS
    'Runs a statement with CALL { … } IN TRANSACTIONS, committing each batch. Call it outside a transaction block.';

CREATE OR REPLACE FUNCTION public.og_cypher_explain(graph text, query text, "analyze" boolean = false, params jsonb = '{}')
RETURNS jsonb LANGUAGE sql
RETURN ontograph.call_engine(CASE WHEN "analyze" THEN 'ANALYZE' ELSE 'EXPLAIN' END, graph, query, params);
COMMENT ON FUNCTION public.og_cypher_explain IS
    'The columns, SQL and plan of a statement that reads. To analyze is to run it too, and count the rows of each step.';

CREATE OR REPLACE FUNCTION public.og_cypher_sql(graph text, query text) RETURNS text
LANGUAGE sql RETURN public.og_cypher_explain(graph, query) ->> 'sql';
COMMENT ON FUNCTION public.og_cypher_sql IS 'The SQL that a statement that reads is turned into.';

CREATE OR REPLACE FUNCTION public.og_cypher_check(query text) RETURNS jsonb
LANGUAGE sql RETURN ontograph.call_engine('CHECK', '', query);
COMMENT ON FUNCTION public.og_cypher_check IS
    'Checks a statement without running it: {ok: true, clauses, write, columns, parameters} or {ok: false, code, error}.';

CREATE OR REPLACE FUNCTION public.og_cypher_columns(query text) RETURNS text[]
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    verdict jsonb := public.og_cypher_check(query);
BEGIN
    IF verdict ? 'error' THEN
        RAISE USING ERRCODE = verdict ->> 'sqlstate', MESSAGE = verdict ->> 'error', DETAIL = verdict ->> 'code';
    END IF;
    RETURN ARRAY(SELECT jsonb_array_elements_text(verdict -> 'columns'));
END
$$;
COMMENT ON FUNCTION public.og_cypher_columns IS 'The names of a statement''s columns, in the order of its RETURN.';

CREATE OR REPLACE FUNCTION public.og_cypher_stats() RETURNS jsonb
LANGUAGE sql RETURN ontograph.call_engine('STATS');
COMMENT ON FUNCTION public.og_cypher_stats IS 'What the last statement run from SQL on this connection changed.';
