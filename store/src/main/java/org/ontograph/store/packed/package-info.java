/**
 * The packed graph: a copy of a graph in mapped files, which all backends share. It is made of small parts, each built
 * from the tables when a statement needs it and has earned the time. A part may be old; the change log tells what to lay
 * over it. Whatever is missing is read from the tables, so the copy never shows in an answer.
 */
@NullMarked
package org.ontograph.store.packed;

import org.jspecify.annotations.NullMarked;
