package dev.plmcheck.junit;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Tag;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.engine.support.discovery.SelectorResolver.Match;
import org.junit.platform.engine.support.hierarchical.Node;

/** An annotated class or a selected path, and the tests that its {@link Plan} has. */
final class Suite extends AbstractTestDescriptor implements Node<Bench> {
    private final Plan plan;
    private final Set<String> names;
    private final Optional<Class<?>> type;

    Suite(UniqueId id, String name, TestSource source, Plan plan) {
        super(id, name, source);
        this.plan = plan;
        names = plan.tests();
        type = source instanceof ClassSource owner ? Optional.of(owner.getJavaClass()) : Optional.empty();
    }

    /** Selecting a suite selects all its tests. */
    Match match() {
        return Match.exact(this, this::testSelectors);
    }

    private Set<DiscoverySelector> testSelectors() {
        return names.stream()
                .map(name -> DiscoverySelectors.selectUniqueId(testId(name)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Surefire's {@code -Dtest=Class#name} filters only tests that have a method as their source. */
    Optional<TestDescriptor> test(String name) {
        TestSource source = type.<TestSource>map(owner -> MethodSource.from(owner.getName(), name))
                .orElseGet(() -> getSource().orElseThrow());
        return names.contains(name) ? Optional.of(new Leaf(testId(name), name, source)) : Optional.empty();
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    @Override
    public String getLegacyReportingName() {
        return type.map(Class::getName).orElse(getDisplayName());
    }

    @Override
    public Set<TestTag> getTags() {
        return AnnotationSupport.findRepeatableAnnotations(type, Tag.class).stream()
                .map(Tag::value)
                .filter(TestTag::isValid)
                .map(TestTag::create)
                .collect(Collectors.toSet());
    }

    @Override
    public SkipResult shouldBeSkipped(Bench bench) {
        return AnnotationSupport.findAnnotation(type, Disabled.class)
                .map(disabled -> SkipResult.skip(
                        disabled.value().isBlank() ? getDisplayName() + " is @Disabled" : disabled.value()))
                .orElse(SkipResult.doNotSkip());
    }

    @Override
    public Bench before(Bench bench) {
        plan.begin(bench, getChildren().size());
        return bench;
    }

    @Override
    public void after(Bench bench) {
        plan.end();
    }

    private UniqueId testId(String name) {
        return getUniqueId().append(UniqueIdResolver.TEST, name);
    }

    private final class Leaf extends AbstractTestDescriptor implements Node<Bench> {
        private final String name;

        Leaf(UniqueId id, String name, TestSource source) {
            super(id, name, source);
            this.name = name;
        }

        @Override
        public Type getType() {
            return Type.TEST;
        }

        @Override
        public Set<TestTag> getTags() {
            return Suite.this.getTags();
        }

        @Override
        public Bench execute(Bench bench, DynamicTestExecutor unused) {
            plan.run(name);
            return bench;
        }
    }
}
