/** The listener's PostgreSQL side: logins, the pool of warm backends, and the way to the engine on each host. */
@NullMarked
package org.ontograph.bolt.backend;

import org.jspecify.annotations.NullMarked;
