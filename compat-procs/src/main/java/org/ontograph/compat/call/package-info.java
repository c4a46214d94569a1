/** What every procedure of this module needs: reading arguments, building rows and reporting failures. */
@NullMarked
package org.ontograph.compat.call;

import org.jspecify.annotations.NullMarked;
