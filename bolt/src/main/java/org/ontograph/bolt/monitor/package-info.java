/** What operators see of a listener: metrics, health and the query log. */
@NullMarked
package org.ontograph.bolt.monitor;

import org.jspecify.annotations.NullMarked;
