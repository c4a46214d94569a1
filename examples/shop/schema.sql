-- An ordinary relational schema. Its last statement makes it a graph.

CREATE SCHEMA shop;
SET search_path = shop, public;

CREATE TYPE status AS ENUM ('new', 'paid', 'shipped', 'void');

CREATE TABLE customer (
    id int PRIMARY KEY,
    name text NOT NULL,
    city text NOT NULL,
    joined date NOT NULL,
    referrer_id int REFERENCES customer
);
COMMENT ON TABLE customer IS 'Someone who has an account.';
COMMENT ON COLUMN customer.referrer_id IS 'The customer who recommended the shop.';
CREATE INDEX ON customer (referrer_id);

CREATE TABLE category (id int PRIMARY KEY, name text NOT NULL UNIQUE);

CREATE TABLE product (
    id int PRIMARY KEY,
    name text NOT NULL UNIQUE,
    category_id int NOT NULL REFERENCES category,
    price numeric(8, 2) NOT NULL,
    details jsonb
);
COMMENT ON COLUMN product.price IS 'Today''s price in euros.';
CREATE INDEX ON product (category_id);

CREATE TABLE purchase (
    id int8 PRIMARY KEY,
    customer_id int NOT NULL REFERENCES customer,
    placed timestamptz NOT NULL,
    status status NOT NULL
);
CREATE INDEX ON purchase (customer_id);

CREATE TABLE item (
    purchase_id int8 REFERENCES purchase,
    product_id int REFERENCES product,
    quantity int NOT NULL,
    PRIMARY KEY (purchase_id, product_id)
);
COMMENT ON TABLE item IS 'A product in a purchase.';
CREATE INDEX ON item (product_id);

INSERT INTO customer VALUES
    (1, 'Ada', 'London', '2021-03-02', NULL), (2, 'Bo', 'Seoul', '2021-08-19', 1), (3, 'Chen', 'Taipei', '2022-01-07', 1),
    (4, 'Dara', 'Dublin', '2022-06-30', 2), (5, 'Emil', 'Malmö', '2023-02-14', 4), (6, 'Fen', 'London', '2023-11-05', NULL),
    (7, 'Gus', 'Seoul', '2024-04-21', 6), (8, 'Hana', 'Osaka', '2024-09-09', 5);

INSERT INTO category VALUES (1, 'Coffee'), (2, 'Tea'), (3, 'Equipment');

INSERT INTO product VALUES
    (1, 'Espresso beans', 1, 14.50, '{"origin": "Brazil", "grams": 500}'),
    (2, 'Filter roast', 1, 11.00, '{"origin": "Kenya", "grams": 250}'),
    (3, 'Oolong', 2, 9.80, '{"origin": "Taiwan", "grams": 100}'),
    (4, 'Sencha', 2, 8.20, '{"origin": "Japan", "grams": 100}'),
    (5, 'Grinder', 3, 79.00, NULL), (6, 'Kettle', 3, 49.00, NULL), (7, 'Paper filters', 3, 3.90, NULL);

INSERT INTO purchase VALUES
    (1, 1, '2024-10-01 09:15+00', 'shipped'), (2, 2, '2024-10-03 12:40+00', 'shipped'), (3, 3, '2024-10-09 03:05+00', 'shipped'),
    (4, 4, '2024-11-12 18:20+00', 'paid'), (5, 5, '2024-11-15 07:55+00', 'void'), (6, 5, '2024-11-16 08:10+00', 'paid'),
    (7, 6, '2024-12-02 21:30+00', 'shipped'), (8, 8, '2024-12-20 01:45+00', 'new'), (9, 1, '2024-12-22 10:00+00', 'new');

INSERT INTO item VALUES
    (1, 1, 2), (1, 5, 1), (2, 2, 1), (2, 7, 3), (3, 3, 4), (3, 6, 1), (4, 1, 1), (4, 5, 1), (5, 6, 1),
    (6, 2, 2), (6, 7, 1), (6, 5, 1), (7, 4, 2), (7, 6, 1), (8, 4, 3), (8, 3, 1), (9, 1, 3);

ANALYZE customer, category, product, purchase, item;

SELECT * FROM og_map_tables('shop', 'shop');
