/** What PostgreSQL itself reports of the SQL that queries become. */
@NullMarked
package org.ontograph.tests.pushdown;

import org.jspecify.annotations.NullMarked;
