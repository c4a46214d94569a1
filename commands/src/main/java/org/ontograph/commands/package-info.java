/** Administration: schema commands, SHOW, and what clients ask about the server. */
@NullMarked
package org.ontograph.commands;

import org.jspecify.annotations.NullMarked;
