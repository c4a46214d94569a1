/** The APOC procedures that load JSON from the import folder, and export it as text. */
@NullMarked
package org.ontograph.compat.json;

import org.jspecify.annotations.NullMarked;
