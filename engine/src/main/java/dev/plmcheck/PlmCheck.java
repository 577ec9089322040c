package dev.plmcheck;

import dev.plmcheck.pass.Pass;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.platform.commons.annotation.Testable;

/**
 * Makes a class the check of one pass, with a test for each case and a test called {@code generated}.
 *
 * <pre>
 * &#64;PlmCheck(pass = "src/main/python/hoist.py", cases = "src/test/plm", programs = 2000)
 * class HoistTest {}
 * </pre>
 *
 * <p>Paths start from the working directory, which under Maven is the module's. The configuration parameters
 * {@code plmcheck.seed}, {@code plmcheck.programs}, {@code plmcheck.time} and {@code plmcheck.python} override the
 * attributes of those names.
 */
@Target({ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Documented
@Inherited
@Testable
public @interface PlmCheck {
    /** Stands for the bundled corpus among {@link #cases}. */
    String CORPUS = "<corpus>";

    /**
     * A built-in name, a {@code .py} pass file, {@code cmd:COMMAND}, {@code jsonl:COMMAND} or
     * {@code runtime:COMMAND}. With no pass named, {@code plm} is checked. */
    String pass() default "";

    /** A Java pass with a constructor that takes nothing, in place of {@link #pass}. */
    Class<? extends Pass> passClass() default Pass.class;

    /** Case files, folders of them, and {@link #CORPUS}. Generation also mutates the files. */
    String[] cases() default CORPUS;

    /** How many programs to generate: 1000 unless this or {@link #time} is given. With 0, only the cases are checked. */
    long programs() default -1;

    /** How long to generate, as {@code "30s"}. */
    String time() default "";

    long seed() default 1;

    /** Facets not to compare, by their names on the command line. */
    String[] ignore() default {};

    /** Which variables to compare: {@code "all"}, or only {@code "result"} for a pass that renames or drops others. */
    String observe() default "all";

    /** A function to call in each case that defines it and leaves it uncalled. */
    String entry() default "";

    /** Whether generation goes on after a finding, and reports one for each cause. */
    boolean keepGoing() default false;

    /** A CPython in which to run a pass file's {@code transform}, which is faster there. */
    String python() default "";
}
