/** Tests that a role, and whatever it sends, stays within what an administrator has allowed. */
@NullMarked
package org.ontograph.tests.safety;

import org.jspecify.annotations.NullMarked;
