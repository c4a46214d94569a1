/** Neo4j's Query API: each request is a short Bolt session inside the listener, with its replies turned into JSON. */
@NullMarked
package org.ontograph.bolt.query;

import org.jspecify.annotations.NullMarked;
