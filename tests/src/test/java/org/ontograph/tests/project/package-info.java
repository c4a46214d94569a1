/** Tests of the project as a whole: its structure, its manual and its commands. */
@NullMarked
package org.ontograph.tests.project;

import org.jspecify.annotations.NullMarked;
