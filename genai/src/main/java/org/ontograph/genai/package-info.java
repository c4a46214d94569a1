/** Turns text into embeddings: the {@code genai.vector.*} routines, and the way to the configured endpoint. */
@NullMarked
package org.ontograph.genai;

import org.jspecify.annotations.NullMarked;
