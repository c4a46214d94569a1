/** Other people's clients, unmodified, and what they need from a server. */
@NullMarked
package org.ontograph.tests.clients;

import org.jspecify.annotations.NullMarked;
