package org.ontograph.tests.harness;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** Repeats a test for each of its hosts, and gives it its parameters. */
final class HostExtension implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return true;
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        boolean onlyPlJava = context.getRequiredTestMethod().isAnnotationPresent(OnPlJava.class);
        return (onlyPlJava ? Stream.of(TestHost.PLJAVA) : Stream.of(TestHost.values())).map(Run::new);
    }

    private record Run(TestHost host) implements TestTemplateInvocationContext, ExecutionCondition, ParameterResolver {
        @Override
        public String getDisplayName(int invocationIndex) {
            return host.id();
        }

        @Override
        public List<org.junit.jupiter.api.extension.Extension> getAdditionalExtensions() {
            return List.of(this);
        }

        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            return host.whySkipped()
                    .map(ConditionEvaluationResult::disabled)
                    .orElse(ConditionEvaluationResult.enabled(host.id()));
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return Set.of(TestGraph.class, TestServer.class, TestHost.class)
                    .contains(parameter.getParameter().getType());
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            Class<?> type = parameter.getParameter().getType();
            if (type == TestHost.class) {
                return host;
            }
            TestServer server = TestServer.of(host);
            // The store closes the graph when the test ends.
            return type == TestServer.class
                    ? server
                    : context.getStore(ExtensionContext.Namespace.create(this))
                            .getOrComputeIfAbsent(TestGraph.class, key -> server.newGraph());
        }
    }
}
