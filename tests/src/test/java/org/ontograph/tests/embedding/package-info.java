/** Embeddings, tried against a stand-in for the providers. */
@NullMarked
package org.ontograph.tests.embedding;

import org.jspecify.annotations.NullMarked;
