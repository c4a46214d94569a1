-- The tables of one graph, as they are before ontograph.shield_tables.

CREATE OR REPLACE FUNCTION ontograph.search_path_of(schema_name name) RETURNS text
LANGUAGE sql IMMUTABLE STRICT
RETURN quote_ident(schema_name) || ', pg_temp';
COMMENT ON FUNCTION ontograph.search_path_of IS 'The search_path under which plain table names are one graph''s.';

-- Most entries are added at the right end, so pages are filled whole. Equal keys share an entry.
CREATE OR REPLACE FUNCTION ontograph.index_relationships(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);
    ALTER INDEX relationship_pkey SET (fillfactor = 100);
    CREATE INDEX relationship_source ON relationship (source, type, target) WITH (fillfactor = 100);
    CREATE INDEX relationship_target ON relationship (target, type) WITH (fillfactor = 100);
    -- Under a collation of its own, only a query that asks for this index gets it. Otherwise a type that statistics
    -- have not seen yet looks rare, and an expansion would read all of it for every node.
    CREATE INDEX relationship_type ON relationship (type COLLATE "POSIX", (id >> 10)) WITH (fillfactor = 100);
    ALTER INDEX relationship_type ALTER 2 SET STATISTICS 0;
END $$;
COMMENT ON FUNCTION ontograph.index_relationships IS 'Indexes a graph''s relationships by their ends and by their types.';

CREATE OR REPLACE FUNCTION ontograph.define_data(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    operation text;
    derived text;
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);

    -- No column owns these, so that TRUNCATE ... RESTART IDENTITY cannot hand out ids that a connection has reserved.
    CREATE SEQUENCE node_id MINVALUE 0;
    CREATE SEQUENCE relationship_id MINVALUE 0;

    CREATE TABLE node (
        id int8 PRIMARY KEY DEFAULT nextval('node_id'),
        labels text[] COLLATE "C" NOT NULL DEFAULT '{}',
        properties jsonb NOT NULL DEFAULT '{}'
    );
    -- Every search reads the whole pending list, so it is as short as it can be.
    CREATE INDEX node_labels ON node USING gin (labels) WITH (gin_pending_list_limit = 64);

    CREATE TABLE relationship (
        id int8 PRIMARY KEY DEFAULT nextval('relationship_id'),
        source int8 NOT NULL,
        target int8 NOT NULL,
        type text COLLATE "C" NOT NULL,
        properties jsonb NOT NULL DEFAULT '{}'
    );
    PERFORM ontograph.index_relationships(schema_name);

    -- Writers run ANALYZE, so its sample is small. Even in a star, one end must look rare enough for an index.
    ALTER TABLE node ALTER id SET STATISTICS 10, ALTER labels SET STATISTICS 20, ALTER properties SET STATISTICS 0;
    ALTER TABLE relationship ALTER id SET STATISTICS 10, ALTER type SET STATISTICS 10, ALTER properties SET STATISTICS 0,
        ALTER source SET STATISTICS 10, ALTER source SET (n_distinct = -0.1),
        ALTER target SET STATISTICS 10, ALTER target SET (n_distinct = -0.1);

    CREATE TABLE float_list (
        id int8,
        entity text COLLATE "C" CHECK (entity IN ('node', 'relationship')),
        key text COLLATE "C",
        value float8[] NOT NULL,
        PRIMARY KEY (id, entity, key)
    );
    ALTER TABLE float_list ALTER value SET STORAGE EXTERNAL,
        SET (toast_tuple_target = 8160), ENABLE ROW LEVEL SECURITY;
    CREATE POLICY owner_is_visible ON float_list USING (CASE entity
        WHEN 'node' THEN EXISTS (SELECT FROM node WHERE node.id = float_list.id OFFSET 0)
        ELSE EXISTS (SELECT FROM relationship WHERE relationship.id = float_list.id OFFSET 0) END);
    CREATE POLICY arrives_before_owner ON float_list FOR INSERT WITH CHECK (true);
    -- Locking a row applies the policies for updating it.
    FOREACH operation IN ARRAY ARRAY['update', 'delete'] LOOP
        EXECUTE format($sql$CREATE POLICY %I ON float_list AS RESTRICTIVE FOR %s USING (CASE entity
            WHEN 'node' THEN EXISTS (SELECT FROM node WHERE node.id = float_list.id FOR NO KEY UPDATE)
            ELSE EXISTS (SELECT FROM relationship WHERE relationship.id = float_list.id FOR NO KEY UPDATE) END)$sql$,
            'owner_allows_' || operation, operation);
    END LOOP;

    -- Writers add names without waiting for each other, so a name may be here twice.
    CREATE TABLE token (kind text COLLATE "C" NOT NULL, name text COLLATE "C" NOT NULL);
    CREATE INDEX token_name ON token USING hash (name);
    PERFORM ontograph.define_token_order(schema_name);

    CREATE TABLE change (xid xid8, entity text COLLATE "C", operation text COLLATE "C");
    PERFORM ontograph.define_change_log(schema_name);

    -- These tell of every row, so a role under a policy sees none of them. The subquery is evaluated only once.
    FOREACH derived IN ARRAY ARRAY['token', 'change'] LOOP
        EXECUTE format($sql$
            ALTER TABLE %1$I ENABLE ROW LEVEL SECURITY;
            CREATE POLICY all_rows_are_visible ON %1$I USING (
                (SELECT NOT (row_security_active('node'::regclass) OR row_security_active('relationship'::regclass))))$sql$,
            derived);
    END LOOP;
END $$;
COMMENT ON FUNCTION ontograph.define_data IS 'Creates the tables that hold a graph''s data and what is derived from it.';

CREATE OR REPLACE FUNCTION ontograph.define_catalog(schema_name name) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM set_config('search_path', ontograph.search_path_of(schema_name), true);

    CREATE TABLE state (version int8 NOT NULL, uuid uuid NOT NULL);
    INSERT INTO state VALUES (nextval('ontograph.schema_version'), gen_random_uuid());

    CREATE SEQUENCE definition_id AS int4;
    CREATE TABLE constraint_definition (
        id int4 PRIMARY KEY DEFAULT nextval('definition_id'),
        name text COLLATE "C" NOT NULL UNIQUE,
        kind text NOT NULL CHECK (kind IN ('UNIQUE', 'KEY', 'EXISTENCE', 'PROPERTY_TYPE')),
        entity text COLLATE "C" NOT NULL CHECK (entity IN ('node', 'relationship')),
        label text COLLATE "C" NOT NULL,
        properties text[] COLLATE "C" NOT NULL,
        property_type text
    );
    CREATE TABLE index_definition (
        id int4 PRIMARY KEY DEFAULT nextval('definition_id'),
        name text COLLATE "C" NOT NULL UNIQUE,
        kind text NOT NULL CHECK (kind IN ('RANGE', 'TEXT', 'POINT', 'LOOKUP', 'FULLTEXT', 'VECTOR')),
        entity text COLLATE "C" NOT NULL CHECK (entity IN ('node', 'relationship')),
        labels text[] COLLATE "C" NOT NULL,
        properties text[] COLLATE "C" NOT NULL,
        options jsonb NOT NULL DEFAULT '{}',
        constraint_id int4 REFERENCES constraint_definition
    );
    INSERT INTO index_definition (name, kind, entity, labels, properties) VALUES
        ('index_343aff4e', 'LOOKUP', 'node', '{}', '{}'), ('index_f7700477', 'LOOKUP', 'relationship', '{}', '{}');

    CREATE TABLE type_definition (
        id int4 PRIMARY KEY DEFAULT nextval('definition_id'),
        name text COLLATE "C" NOT NULL UNIQUE,
        kind text NOT NULL CHECK (kind IN ('entity', 'relation', 'attribute')),
        parents text[] COLLATE "C" NOT NULL,
        ancestors text[] COLLATE "C" NOT NULL,
        is_abstract bool NOT NULL
    );
    CREATE TABLE property_definition (
        id int4 PRIMARY KEY DEFAULT nextval('definition_id'),
        type_name text COLLATE "C" NOT NULL REFERENCES type_definition (name),
        name text COLLATE "C" NOT NULL,
        data_type text NOT NULL,
        required bool NOT NULL,
        is_key bool NOT NULL,
        UNIQUE (type_name, name)
    );
    CREATE TABLE role_definition (
        type_name text COLLATE "C" REFERENCES type_definition (name),
        name text COLLATE "C",
        player_type text COLLATE "C" REFERENCES type_definition (name),
        ordinal int4 NOT NULL,
        card_min int4 NOT NULL,
        card_max int4,
        PRIMARY KEY (type_name, name)
    );

    CREATE TABLE rule (
        entity text COLLATE "C" NOT NULL,
        label text COLLATE "C" NOT NULL,
        kind text NOT NULL CHECK (kind IN ('required', 'type', 'parent', 'abstract', 'player', 'maximum')),
        subject text COLLATE "C",
        expected text[] COLLATE "C",
        data_type text COLLATE "C",
        maximum int4,
        demand text COLLATE "C" NOT NULL,
        origin text COLLATE "C" NOT NULL
    );
    CREATE TABLE suspect (entity text COLLATE "C" NOT NULL, ids int8[] NOT NULL);
    -- A publication of all tables would otherwise forbid changing those that have no key.
    ALTER TABLE state REPLICA IDENTITY FULL;
    ALTER TABLE rule REPLICA IDENTITY FULL;
    ALTER TABLE suspect REPLICA IDENTITY FULL;
END $$;
COMMENT ON FUNCTION ontograph.define_catalog IS 'Creates the tables of a graph''s indexes, constraints and ontology.';
