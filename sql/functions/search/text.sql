-- The tables of a full-text index. Only the engine can split text into terms, so a write leaves a row without tokens.
-- The engine fills such rows when it writes their entity, or is about to commit; until then
-- each search reads their text itself.

CREATE OR REPLACE FUNCTION ontograph.is_text(value jsonb) RETURNS bool
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN value = '[]' OR value @? 'lax $ ? (@.type() == "string")';
COMMENT ON FUNCTION ontograph.is_text IS 'Whether a stored value is a string or a list of strings.';

CREATE OR REPLACE FUNCTION ontograph.define_text_ledger(schema_name name, index_id int4, entity text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    ledger text := format('search_%s_ledger', index_id);
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);

    -- The sums over a field's rows are its statistics; field 0 counts all documents. Every change adds rows, and folds
    -- in those that nobody else holds, so writers never wait.
    EXECUTE format($$
        CREATE TABLE %1$I (
            stamp uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            field int4 NOT NULL,
            documents int8 NOT NULL,
            tokens int8 NOT NULL
        );
        ALTER TABLE %1$I ENABLE ROW LEVEL SECURITY;
        CREATE POLICY all_rows_are_visible ON %1$I FOR SELECT USING (%2$s) $$,
        ledger, ontograph.sees_every_row(schema_name, entity));
END $define$;
COMMENT ON FUNCTION ontograph.define_text_ledger IS 'Creates the statistics that a full-text index ranks by.';

CREATE OR REPLACE FUNCTION ontograph.define_text_table(
    schema_name name, index_id int4, entity text, labels text[], properties text[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    entries text := 'search_' || index_id;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);

    -- Under a policy PostgreSQL keeps @@ away from the GIN index, so roles that see every row search through a view.
    EXECUTE format($$
        CREATE TABLE %1$I (id int8 PRIMARY KEY, lexemes tsvector NOT NULL DEFAULT '*', tokens bytea, lengths int4[]);
        ALTER TABLE %1$I ALTER tokens SET STORAGE MAIN;
        CREATE INDEX ON %1$I USING gin (lexemes) WITH (gin_pending_list_limit = 1024);
        CREATE INDEX ON %1$I (id) WHERE tokens IS NULL;
        CREATE VIEW %2$I AS SELECT id, lexemes FROM %1$I WHERE %3$s $$,
        entries, entries || '_unfiltered', ontograph.sees_every_row(schema_name, entity));
    PERFORM ontograph.share_side_table(schema_name, entries, entity, 'tokens IS NULL');
    PERFORM ontograph.define_text_ledger(schema_name, index_id, entity);

    EXECUTE format('CREATE VIEW %I WITH (security_invoker) AS SELECT id FROM %I WHERE (%s AND (%s)) IS TRUE',
        entries || '_wanted', entity, ontograph.has_any_label(entity, labels),
        (SELECT string_agg(format('ontograph.is_text(properties -> %L)', key), ' OR ') FROM unnest(properties) key));
END $define$;
COMMENT ON FUNCTION ontograph.define_text_table IS 'Creates the empty tables of a full-text index.';

CREATE OR REPLACE FUNCTION ontograph.define_text_routines(schema_name name, index_id int4) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $define$
DECLARE
    entries text := 'search_' || index_id;
    ledger text := entries || '_ledger';
    operation text;
BEGIN
    PERFORM ontograph.define_routine(schema_name, entries || '_count() RETURNS trigger', format($$
        DECLARE
            sign int4 := CASE TG_OP WHEN 'DELETE' THEN -1 ELSE 1 END;
            -- A long transaction fills the ledger with dead rows; folding less often then keeps its cost even.
            folds bool := current_setting('transaction_isolation') = 'read committed'
                AND random() * pg_relation_size(%2$L) < 131072;
        BEGIN
            IF NOT EXISTS (SELECT FROM changed) THEN
                RETURN NULL;
            END IF;
            WITH folded AS (
                DELETE FROM %1$I WHERE ctid = ANY (ARRAY(SELECT ctid FROM %1$I WHERE folds FOR UPDATE SKIP LOCKED))
                RETURNING field, documents, tokens)
            INSERT INTO %1$I (field, documents, tokens)
            SELECT field, sum(documents), sum(tokens) FROM (
                TABLE folded
                UNION ALL SELECT 0, sign * count(*) FILTER (WHERE TG_OP <> 'UPDATE'), 0 FROM changed
                UNION ALL SELECT field, sign, sign * length
                    FROM changed, unnest(lengths) WITH ORDINALITY AS fields (length, field) WHERE length > 0) parts
            GROUP BY field;
            RETURN NULL;
        END $$, ledger, ledger || '_rows'), 'Keeps the statistics of a full-text index.');
    FOREACH operation IN ARRAY ARRAY['INSERT', 'UPDATE', 'DELETE'] LOOP
        PERFORM ontograph.define_follower(schema_name, entries, operation, entries || '_count');
    END LOOP;

    -- A changed text gets a new row: whoever is about to fill the old one from an older snapshot then cannot lock it.
    PERFORM ontograph.define_routine(schema_name, entries || '_sync(ids int8[]) RETURNS void', format($$
        BEGIN
            DELETE FROM %1$I WHERE id = ANY (ids);
            INSERT INTO %1$I (id) SELECT id FROM %2$I WHERE id = ANY (ids);
        END $$, entries, entries || '_wanted'),
        'Marks the texts of some entities as changed.', 'SET row_security = off');
END $define$;
COMMENT ON FUNCTION ontograph.define_text_routines IS 'Creates or replaces the functions that fill a full-text index.';
