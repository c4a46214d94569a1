package org.ontograph.cypher.semantic;

import java.util.Map;
import org.ontograph.cypher.ast.Query;

/** A query in its normal form, and its columns in order; none when it does not end in RETURN. */
record CheckedQuery(Query query, Map<String, StaticType> columns) {}
