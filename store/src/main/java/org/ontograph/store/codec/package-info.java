/** Turns property values into jsonb text and back, exactly. */
@NullMarked
package org.ontograph.store.codec;

import org.jspecify.annotations.NullMarked;
