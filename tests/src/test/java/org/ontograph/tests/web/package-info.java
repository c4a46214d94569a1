/** The Query API and the page, through an HTTP client and a browser. */
@NullMarked
package org.ontograph.tests.web;

import org.jspecify.annotations.NullMarked;
