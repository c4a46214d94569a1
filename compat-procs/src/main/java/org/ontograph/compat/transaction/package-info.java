/** SHOW TRANSACTIONS and TERMINATE TRANSACTION, on PostgreSQL's own view of its backends. */
@NullMarked
package org.ontograph.compat.transaction;

import org.jspecify.annotations.NullMarked;
