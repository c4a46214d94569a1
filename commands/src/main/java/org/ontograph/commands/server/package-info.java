/** What clients ask about the server: its version, databases, user, procedures and functions. */
@NullMarked
package org.ontograph.commands.server;

import org.jspecify.annotations.NullMarked;
