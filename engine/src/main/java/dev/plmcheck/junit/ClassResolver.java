package dev.plmcheck.junit;

import dev.plmcheck.PlmCertify;
import dev.plmcheck.PlmCheck;
import java.lang.annotation.Annotation;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.DisplayName;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.discovery.SelectorResolver;

/** Resolves an annotated class, and a "method" of one, which is a test's name. */
record ClassResolver(Parameters parameters, Predicate<String> classNameFilter) implements SelectorResolver {
    private static final List<Kind<?>> KINDS =
            List.of(new Kind<>(PlmCheck.class, PassPlan::of), new Kind<>(PlmCertify.class, CertifyPlan::new));

    private interface Planner<A> {
        Plan plan(Class<?> type, A annotation, Parameters parameters);
    }

    /** An annotation that makes a class a suite. */
    private record Kind<A extends Annotation>(Class<A> annotation, Planner<A> planner) {
        boolean marks(Class<?> type) {
            return AnnotationSupport.isAnnotated(type, annotation);
        }

        Plan plan(Class<?> type, Parameters parameters) {
            return planner.plan(
                    type, AnnotationSupport.findAnnotation(type, annotation).orElseThrow(), parameters);
        }
    }

    /** An abstract class only hands its annotation down. */
    static boolean isSuite(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers()) && KINDS.stream().anyMatch(kind -> kind.marks(type));
    }

    @Override
    public Resolution resolve(ClassSelector selector, Context context) {
        Class<?> type = selector.getJavaClass();
        if (!isSuite(type) || !classNameFilter.test(type.getName())) {
            return Resolution.unresolved();
        }
        return context.addToParent(root -> Optional.of(suite(type, root)))
                .map(suite -> Resolution.match(suite.match()))
                .orElse(Resolution.unresolved());
    }

    @Override
    public Resolution resolve(MethodSelector selector, Context context) {
        return isSuite(selector.getJavaClass())
                ? UniqueIdResolver.test(
                        DiscoverySelectors.selectClass(selector.getJavaClass()), selector.getMethodName(), context)
                : Resolution.unresolved();
    }

    private Suite suite(Class<?> type, TestDescriptor root) {
        Kind<?> kind = KINDS.stream().filter(it -> it.marks(type)).findFirst().orElseThrow();
        String name = AnnotationSupport.findAnnotation(type, DisplayName.class)
                .map(DisplayName::value)
                .filter(text -> !text.isBlank())
                .orElse(type.getSimpleName());
        return new Suite(
                root.getUniqueId().append(UniqueIdResolver.CLASS, type.getName()),
                name,
                ClassSource.from(type),
                kind.plan(type, parameters));
    }
}
