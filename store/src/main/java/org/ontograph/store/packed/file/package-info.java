/** The files of the packed graph. They may vanish or be damaged at any moment, and are then as if never written. */
@NullMarked
package org.ontograph.store.packed.file;

import org.jspecify.annotations.NullMarked;
