package org.ontograph.tests.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a test once on each host. It and its {@code @BeforeEach} methods may take a {@link TestGraph}, which is empty
 * and is dropped afterwards, a {@link TestServer} and a {@link TestHost}.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(HostExtension.class)
public @interface OnBothHosts {}
