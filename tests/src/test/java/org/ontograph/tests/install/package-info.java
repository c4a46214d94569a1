/** Tests of install.sql, uninstall.sql, and moving a database between servers. */
@NullMarked
package org.ontograph.tests.install;

import org.jspecify.annotations.NullMarked;
