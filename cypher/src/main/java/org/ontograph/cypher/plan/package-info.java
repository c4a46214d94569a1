/**
 * The logical plan: a pipeline of steps over rows. Every variable in a plan has a name of its own, so a name stands for
 * one value in a row wherever it is met.
 */
@NullMarked
package org.ontograph.cypher.plan;

import org.jspecify.annotations.NullMarked;
