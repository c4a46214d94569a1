-- The help that needs the engine. Over Bolt, each is the procedure that it calls.

CREATE OR REPLACE FUNCTION public.og_estimate(graph text, query text, params jsonb = '{}') RETURNS jsonb
LANGUAGE sql
RETURN public.og_cypher_json(graph, 'CALL ontograph.estimate($query, $params)',
    jsonb_build_object('query', query, 'params', params)) #> '{0,value}';
COMMENT ON FUNCTION public.og_estimate IS
    'Estimates a statement without running it: {estimated_rows, estimated_cost, sql, advice, would_run} or {error}.';

CREATE OR REPLACE FUNCTION public.og_explain_error(graph text, query text) RETURNS jsonb
LANGUAGE sql
RETURN public.og_cypher_json(graph, 'CALL ontograph.explainError($query)', jsonb_build_object('query', query))
    #> '{0,value}';
COMMENT ON FUNCTION public.og_explain_error IS
    'Says what is wrong with a statement without running it: {ok: true} or {ok, code, message, stage, suggestions}.';

CREATE OR REPLACE FUNCTION public.og_diagnose_empty(graph text, query text, params jsonb = '{}') RETURNS jsonb
LANGUAGE sql
RETURN public.og_cypher_json(graph,
    'CALL ontograph.diagnoseEmpty($query, $params) YIELD value '
    'RETURN value {.*, steps: value.steps + value {.verdict, .hint}} AS value',
    jsonb_build_object('query', query, 'params', params)) #> '{0,value}';
COMMENT ON FUNCTION public.og_diagnose_empty IS
    'Counts a query''s rows after each step of its pattern. The last step is a verdict, with a hint that repairs it.';
