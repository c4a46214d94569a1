/** How the listener talks to the engine, wherever that runs: a call's bytes in, a bounded chunk of results out. */
@NullMarked
package org.ontograph.engine.wire;

import org.jspecify.annotations.NullMarked;
