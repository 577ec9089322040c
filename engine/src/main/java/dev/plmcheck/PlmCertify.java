package dev.plmcheck;

import dev.plmcheck.tool.Fixture;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.platform.commons.annotation.Testable;

/**
 * Makes a class the certification of some tools, with a test for each tool and claim, and one called {@code overall}.
 *
 * <pre>
 * &#64;PlmCertify(config = "src/test/plm/search.json")
 * class SearchServerTest {}
 * </pre>
 *
 * <p>A test passes if its claim held. It fails if the tool declares the claim and it is refuted, or the config requires
 * it and it did not hold. Any other is skipped, with the reason.
 */
@Target({ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Documented
@Inherited
@Testable
public @interface PlmCertify {
    /** A config file, from the working directory. With a {@link #fixture}, it is optional and names no server. */
    String config() default "";

    /** Tools written in Java. Each instance, made by a constructor that takes nothing, is a fresh start. */
    Class<? extends Fixture> fixture() default Fixture.class;

    /** The configuration parameter {@code plmcheck.seed} overrides it. */
    long seed() default 1;
}
