/** Bolt's messages, and what each version of the protocol calls things. */
@NullMarked
package org.ontograph.bolt.message;

import org.jspecify.annotations.NullMarked;
