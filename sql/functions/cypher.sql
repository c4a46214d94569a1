-- Cypher for callers in SQL. What runs a statement sets no search_path, so that the user's triggers see the caller's.
-- So every name in those functions is qualified.

CREATE OR REPLACE FUNCTION ontograph.call_engine(step text, graph text = '', query text = '', params jsonb = NULL)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    callers_path pg_catalog.text := pg_catalog.current_setting('search_path');
    is_definer boolean := current_user OPERATOR(pg_catalog.<>) ontograph.calling_role();
    answer pg_catalog.jsonb;
    failure pg_catalog.text[];
BEGIN
    IF graph IS NULL OR query IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'The graph and the query must not be null.';
    ELSIF step OPERATOR(pg_catalog.=) ANY ('{RUN,TYPED,BEGIN,ADVANCE}') THEN
        PERFORM pg_catalog.set_config('ontograph.last_caller', current_user, true);
    END IF;
    -- Under a SECURITY DEFINER function, no temporary table or type of its caller's may stand in for PostgreSQL's own.
    IF is_definer THEN
        PERFORM pg_catalog.set_config('search_path', pg_catalog.format('pg_catalog, %s, pg_temp',
            pg_catalog.regexp_replace(callers_path, '\mpg_temp\w*|^\s*$', 'pg_catalog', 'gi')), true);
    END IF;
    answer := CASE WHEN ontograph.prepare_jvm()
        THEN ontograph.answer_sql(step, graph, query, coalesce(params::pg_catalog.text, '{}'))::pg_catalog.jsonb END;
    IF is_definer THEN
        PERFORM pg_catalog.set_config('search_path', callers_path, true);
    END IF;
    RETURN answer;
EXCEPTION WHEN OTHERS OR query_canceled THEN
    failure := pg_catalog.regexp_match(SQLERRM, '^java\.sql\.SQLException: (Neo\.\S+) (.*)$');
    IF failure IS NULL THEN
        RAISE;
    END IF;
    RAISE USING ERRCODE = SQLSTATE, MESSAGE = failure[2], DETAIL = failure[1];
END
$$;
COMMENT ON FUNCTION ontograph.call_engine IS
    'Runs one step of the engine. A failure has a SQLSTATE, a plain message, and Neo4j''s code as its detail.';

CREATE OR REPLACE FUNCTION ontograph.rows_from(chunk jsonb) RETURNS SETOF jsonb
LANGUAGE plpgsql AS $$
DECLARE
    notice pg_catalog.text;
BEGIN
    LOOP
        RETURN QUERY SELECT pg_catalog.jsonb_array_elements(chunk['rows']);
        EXIT WHEN chunk['more'] IS NULL;
        chunk := ontograph.call_engine('MORE', query => chunk OPERATOR(pg_catalog.->>) 'more');
    END LOOP;
    FOR notice IN SELECT pg_catalog.jsonb_array_elements_text(chunk['notices']) LOOP
        RAISE NOTICE '%', notice;
    END LOOP;
END
$$;
COMMENT ON FUNCTION ontograph.rows_from IS 'The rows of a statement, given its first chunk.';

CREATE OR REPLACE FUNCTION ontograph.array_from(chunk jsonb) RETURNS jsonb
LANGUAGE plpgsql AS $$
BEGIN
    RETURN (SELECT coalesce(pg_catalog.jsonb_agg(r), '[]') FROM ontograph.rows_from(chunk) r);
END
$$;
COMMENT ON FUNCTION ontograph.array_from IS 'The rows of a statement as one array, given its first chunk.';

CREATE OR REPLACE FUNCTION public.og_cypher(graph text, query text, params jsonb = '{}') RETURNS SETOF jsonb
LANGUAGE plpgsql ROWS 100 AS $$
BEGIN
    RETURN QUERY SELECT * FROM ontograph.rows_from(ontograph.call_engine('RUN', graph, query, params));
END
$$;
COMMENT ON FUNCTION public.og_cypher IS 'Runs a Cypher statement in the caller''s transaction: one JSON object for each row.';

CREATE OR REPLACE FUNCTION public.og_cypher_json(graph text, query text, params jsonb = '{}') RETURNS jsonb
LANGUAGE sql RETURN ontograph.array_from(ontograph.call_engine('RUN', graph, query, params));
COMMENT ON FUNCTION public.og_cypher_json IS 'Runs a Cypher statement, and returns its rows as one JSON array.';

CREATE OR REPLACE PROCEDURE public.og_cypher_in_transactions(
    graph text, query text, params jsonb = '{}', INOUT rows jsonb = NULL)
LANGUAGE plpgsql AS $$
BEGIN
    rows := ontograph.call_engine('BEGIN', graph, query, params);
    WHILE rows['commit'] IS NOT NULL LOOP
        COMMIT;
        rows := ontograph.call_engine('ADVANCE', query => rows OPERATOR(pg_catalog.->>) 'commit');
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
LANGUAGE sql SET ontograph.cache = off RETURN public.og_cypher_explain(graph, query) ->> 'sql';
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

-- Behind a pooler, the previous transaction of a connection may have been another client's. A pooler opens its connections
-- before it knows who will use them, so it cannot name a client's settings as it logs in, as psql and the drivers do.
CREATE OR REPLACE FUNCTION public.og_cypher_stats() RETURNS jsonb
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF current_setting('ontograph.last_caller', true) IS DISTINCT FROM current_user AND NOT EXISTS (
        SELECT FROM pg_settings WHERE source = 'client'
            AND (name IN ('client_encoding', 'DateStyle') OR (name, setting) = ('application_name', 'psql')))
    THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = 'This transaction has run no Cypher statement, and an earlier one may have been another client''s.',
            HINT = 'Call og_cypher_stats in the transaction of the statement, as in: SELECT og_cypher_json(…), og_cypher_stats()';
    END IF;
    RETURN ontograph.call_engine('STATS');
END
$$;
COMMENT ON FUNCTION public.og_cypher_stats IS 'What the caller''s last statement run from SQL changed.';
