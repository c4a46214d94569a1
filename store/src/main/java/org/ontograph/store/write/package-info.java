/** Collects a statement's writes and sends them as sets, with the locks that keep writers apart. */
@NullMarked
package org.ontograph.store.write;

import org.jspecify.annotations.NullMarked;
