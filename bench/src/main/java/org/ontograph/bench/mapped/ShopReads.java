package org.ontograph.bench.mapped;

import java.util.List;

/** Questions to the tables of {@code shop.sql}. */
final class ShopReads {
    static final List<TwinRead> ALL = List.of(
            TwinRead.fixed(
                    "a customer by a unique column",
                    10_000,
                    "MATCH (c:Customer {no: $id}) RETURN c.name, c.tags[0]",
                    "SELECT name, tags[1] FROM customer WHERE no = $id"),
            TwinRead.fixed(
                    "a customer's order lines",
                    10_000,
                    "MATCH (:Customer {no: $id})<-[:CUSTOMER]-(o)-[l:LINE]->(p) RETURN o.id, p.name, l.qty ORDER BY o.id, l.qty",
                    """
                    SELECT o.id, p.name, l.qty FROM customer c JOIN orders o ON o.customer_id = c.id
                    JOIN line l ON l.order_id = o.id JOIN product p ON p.id = l.product_id WHERE c.no = $id ORDER BY o.id, l.qty"""),
            TwinRead.fixed(
                    "bought together",
                    1000,
                    "MATCH (:Product {id: $id})<-[:LINE]-()-[:LINE]->(p) RETURN p.id, count(*) AS n ORDER BY n DESC, p.id LIMIT 10",
                    """
                    SELECT b.product_id, count(*) FROM line a JOIN line b USING (order_id)
                    WHERE a.product_id = $id AND b.product_id <> a.product_id GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10"""),
            TwinRead.fixed(
                    "the latest paid orders",
                    1,
                    "MATCH (o:Orders {status: 'paid'})-[:CUSTOMER]->(c) RETURN o.id, c.name, o.total ORDER BY o.placed DESC LIMIT 20",
                    "SELECT o.id, name, total FROM orders o JOIN customer c ON c.id = customer_id WHERE status = 'paid' ORDER BY placed DESC LIMIT 20"),
            TwinRead.fixed(
                    "a week's orders by status",
                    300,
                    """
                    WITH datetime('2024-01-01T00:00Z') + duration({days: $id}) AS since
                    MATCH (o:Orders) WHERE since <= o.placed < since + duration('P7D')
                    RETURN o.status AS status, count(*), sum(o.total) ORDER BY status""",
                    """
                    SELECT status::text, count(*), sum(total) FROM orders
                    WHERE placed >= timestamptz '2024-01-01 00:00+00' + $id * interval '24 h'
                    AND placed < timestamptz '2024-01-08 00:00+00' + $id * interval '24 h' GROUP BY status ORDER BY 1"""),
            TwinRead.fixed(
                    "the best customers",
                    1,
                    "MATCH (c:Customer)<-[:CUSTOMER]-()-[l:LINE]->() RETURN c.no, sum(l.qty * l.price) AS spent ORDER BY spent DESC, c.no LIMIT 10",
                    """
                    SELECT no, sum(qty * price) FROM customer c JOIN orders o ON o.customer_id = c.id JOIN line ON order_id = o.id
                    GROUP BY no ORDER BY 2 DESC, 1 LIMIT 10"""),
            TwinRead.fixed(
                    "customers without a void order",
                    1,
                    "MATCH (c:Customer) WHERE NOT (c)<-[:CUSTOMER]-({status: 'void'}) RETURN count(*)",
                    "SELECT count(*) FROM customer c WHERE NOT EXISTS (SELECT FROM orders WHERE customer_id = c.id AND status = 'void')"),
            TwinRead.fixed(
                    "referrals, if any",
                    9900,
                    """
                    MATCH (c:Customer) WHERE $id <= c.no < $id + 100 OPTIONAL MATCH (c)<-[:REFERRER]-(r)
                    RETURN c.no, count(r) ORDER BY c.no""",
                    """
                    SELECT c.no, count(r.id) FROM customer c LEFT JOIN customer r ON r.referrer_id = c.id
                    WHERE c.no >= $id AND c.no < $id + 100 GROUP BY 1 ORDER BY 1"""),
            referralTree("all who came through the first customer", "$id"),
            referralTree("all who came through the second", "$id + 1"),
            TwinRead.deep(
                    "orders and products within six steps",
                    1000,
                    "MATCH (:Product {id: $id})-[:LINE*0..6]-(x) RETURN count(DISTINCT x)",
                    """
                    WITH RECURSIVE near (id, steps) AS (
                        SELECT $id::int8, 0
                        UNION SELECT next, steps + 1 FROM near, LATERAL (
                            SELECT order_id FROM line WHERE steps % 2 = 0 AND product_id = near.id
                            UNION ALL SELECT product_id FROM line WHERE steps % 2 = 1 AND order_id = near.id) step (next)
                        WHERE steps < 6)
                    SELECT count(DISTINCT (id, steps % 2)) FROM near"""));

    private ShopReads() {}

    private static TwinRead referralTree(String name, String root) {
        return TwinRead.deep(
                name,
                1,
                "MATCH (:Customer {no: %s})<-[:REFERRER*]-(c) RETURN count(DISTINCT c)".formatted(root),
                """
                WITH RECURSIVE below (id) AS (
                    SELECT r.id FROM customer c JOIN customer r ON r.referrer_id = c.id WHERE c.no = %s
                    UNION SELECT r.id FROM below JOIN customer r ON r.referrer_id = below.id)
                SELECT count(*) FROM below"""
                        .formatted(root));
    }
}
