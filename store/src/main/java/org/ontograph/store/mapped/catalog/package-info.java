/** Which of the user's tables a mapped graph has, with their columns and keys, as the current role may read them. */
@NullMarked
package org.ontograph.store.mapped.catalog;

import org.jspecify.annotations.NullMarked;
