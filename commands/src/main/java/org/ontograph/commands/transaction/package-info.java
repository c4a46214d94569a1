/** SHOW TRANSACTIONS and TERMINATE TRANSACTION, on PostgreSQL's own view of its backends. */
@NullMarked
package org.ontograph.commands.transaction;

import org.jspecify.annotations.NullMarked;
