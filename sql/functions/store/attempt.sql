-- PostgreSQL logs an error unless the server itself catches it, and the error of a broken constraint quotes values.
-- This sets no search_path, so that the user's triggers see the caller's.

CREATE OR REPLACE FUNCTION ontograph.attempt(
    statement text, VARIADIC arguments text[], OUT row_count int8, OUT state text, OUT message text)
LANGUAGE plpgsql AS $$
DECLARE
    detail pg_catalog.text;
BEGIN
    EXECUTE statement USING arguments;
    GET DIAGNOSTICS row_count = ROW_COUNT;
EXCEPTION WHEN integrity_constraint_violation OR SQLSTATE 'OG007' THEN
    GET STACKED DIAGNOSTICS state = RETURNED_SQLSTATE, message = MESSAGE_TEXT, detail = PG_EXCEPTION_DETAIL;
    message := pg_catalog.concat_ws(': ', message, CASE WHEN detail OPERATOR(pg_catalog.<>) '' THEN detail END);
END $$;
COMMENT ON FUNCTION ontograph.attempt IS
    'Runs a statement, whose $1 is the arguments. If it breaks a constraint, undoes it and returns the error.';
