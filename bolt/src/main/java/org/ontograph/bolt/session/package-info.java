/** What one client's connection does: its states, its transaction and its results. */
@NullMarked
package org.ontograph.bolt.session;

import org.jspecify.annotations.NullMarked;
