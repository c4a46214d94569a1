/** Handles of stored nodes and relationships, which load together and show the statement's own writes. */
@NullMarked
package org.ontograph.store.entity;

import org.jspecify.annotations.NullMarked;
