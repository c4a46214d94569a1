/** What gets the engine's jars from the build into the database server. */
@NullMarked
package org.ontograph.pljava.install;

import org.jspecify.annotations.NullMarked;
