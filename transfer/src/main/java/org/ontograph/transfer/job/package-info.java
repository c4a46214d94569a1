/** An import or an export from start to end: its transaction, its order of work and its checks. */
@NullMarked
package org.ontograph.transfer.job;

import org.jspecify.annotations.NullMarked;
