-- PostgreSQL logs an error unless the server itself catches it, and the error of a broken constraint quotes values.

CREATE OR REPLACE FUNCTION ontograph.attempt(
    statement text, VARIADIC arguments text[], OUT row_count int8, OUT state text, OUT message text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    detail text;
BEGIN
    EXECUTE statement USING arguments;
    GET DIAGNOSTICS row_count = ROW_COUNT;
EXCEPTION WHEN integrity_constraint_violation OR SQLSTATE 'OG007' THEN
    GET STACKED DIAGNOSTICS state = RETURNED_SQLSTATE, message = MESSAGE_TEXT, detail = PG_EXCEPTION_DETAIL;
    message := concat_ws(': ', message, nullif(detail, ''));
END $$;
COMMENT ON FUNCTION ontograph.attempt IS
    'Runs a statement, whose $1 is the arguments. If it breaks a constraint, undoes it and returns the error.';
