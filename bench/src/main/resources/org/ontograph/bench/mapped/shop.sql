-- 10,000 customers with uuid keys, 1,000 products, 60,000 orders and 180,000 order lines.
CREATE SCHEMA shop;
SET search_path = shop, public;

CREATE TYPE status AS ENUM ('new', 'paid', 'shipped', 'void');
CREATE TABLE customer (
    id uuid PRIMARY KEY, no int UNIQUE, name text NOT NULL, born date, tags text[], referrer_id uuid REFERENCES customer);
CREATE TABLE product (id int PRIMARY KEY, name text, price numeric(10, 2), weight float8);
CREATE TABLE orders (
    id int8 PRIMARY KEY, customer_id uuid REFERENCES customer, placed timestamptz, status status, total numeric(12, 2));
CREATE TABLE line (
    order_id int8 REFERENCES orders, product_id int REFERENCES product, qty int, price numeric(10, 2),
    PRIMARY KEY (order_id, product_id));

INSERT INTO customer
SELECT md5(n::text)::uuid, n, 'Customer ' || n, date '1960-01-01' + n, ARRAY['tag' || n % 7], md5(nullif(n / 3, 0)::text)::uuid
FROM generate_series(1, 10000) n;
INSERT INTO product SELECT n, 'Product ' || n, n % 200 + 0.5, n % 10 / 4.0 FROM generate_series(1, 1000) n;
INSERT INTO orders
SELECT n, md5((1 + n * 6007::int8 % 10000)::text)::uuid, timestamptz '2024-01-01 00:00+00' + n * interval '9 min',
    (enum_range(NULL::status))[1 + n / 7 % 4], n % 500 + 0.25
FROM generate_series(1, 60000) n;
INSERT INTO line SELECT n, 1 + (n * 37 + place * (1 + n % 300)) % 1000, place, 5 + n % 20 * 0.25
FROM generate_series(1, 60000) n, generate_series(1, 3) place;

CREATE INDEX ON customer (referrer_id);
CREATE INDEX ON orders (customer_id);
CREATE INDEX ON orders (placed);
CREATE INDEX ON line (product_id);

SELECT count(*) FROM og_map_tables('shop', 'shop');
