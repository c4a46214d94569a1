/** The pass that finds patterns whose matches are only counted or summed. */
@NullMarked
package org.ontograph.cypher.planner.count;

import org.jspecify.annotations.NullMarked;
