package dev.plmcheck.certify;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Certifies every specimen under many seeds, and prints how each fared. Arguments: seeds, threads, and a pattern of names. */
public final class ToolZooScore {
    /** @param fault what is wrong with the verdicts; empty if nothing is */
    record Result(String specimen, boolean lies, Duration toRefute, String fault) {}

    private ToolZooScore() {}

    public static void main(String[] args) throws InterruptedException {
        List<Result> results =
                run(Integer.parseInt(args[0]), Integer.parseInt(args[1]), args.length > 2 ? args[2] : "");
        results.stream()
                .collect(Collectors.groupingBy(Result::specimen, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, runs) -> System.out.printf(
                        "%-6s %-45s right in %d of %d%s%n",
                        runs.get(0).lies ? "liar" : "honest",
                        name,
                        runs.stream().filter(run -> run.fault.isEmpty()).count(),
                        runs.size(),
                        runs.get(0).lies
                                ? ", slowest "
                                        + runs.stream()
                                                .mapToLong(run -> run.toRefute.toMillis())
                                                .max()
                                                .orElseThrow() + " ms"
                                : ""));
        results.stream()
                .filter(run -> !run.fault.isEmpty())
                .forEach(run -> System.out.println("\n" + run.specimen + ": " + run.fault));
        System.exit(results.stream().allMatch(run -> run.fault.isEmpty()) ? 0 : 1);
    }

    /** Most of a certification is waiting, so many can share a core. */
    static List<Result> run(int seeds, int threads, String names) throws InterruptedException {
        List<Callable<Result>> runs = Stream.concat(ToolZoo.LIARS.stream(), ToolZoo.HONEST.stream())
                .filter(specimen ->
                        Pattern.compile(names).matcher(specimen.name()).find())
                .flatMap(specimen -> LongStream.rangeClosed(1, seeds)
                        .<Callable<Result>>mapToObj(seed -> () -> judge(specimen, seed)))
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Result> results = new ArrayList<>();
            for (Future<Result> run : pool.invokeAll(runs)) {
                results.add(run.get());
            }
            return results;
        } catch (ExecutionException e) {
            throw new AssertionError(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    private static Result judge(ToolZoo.Specimen specimen, long seed) {
        Config config = Config.DEFAULT.withEffort(Effort.DEFAULT.withPrograms(0));
        Certificate certificate = Certifier.of(specimen::fixture, config).certify(seed, step -> {});
        boolean lies = ToolZoo.LIARS.contains(specimen);
        Verdict verdict = certificate.tool(Store.SUSPECT).verdict(specimen.claim());
        boolean accusesAnother = certificate.tools().stream()
                .anyMatch(tool ->
                        !tool.broken().isEmpty() && !(lies && tool.name().equals(Store.SUSPECT)));
        boolean right =
                !accusesAnother && (lies ? verdict instanceof Verdict.Refuted : verdict instanceof Verdict.Held);
        return new Result(
                specimen.name(),
                lies,
                verdict instanceof Verdict.Refuted refuted ? refuted.after() : Duration.ZERO,
                right ? "" : CertificateText.of(certificate, false));
    }
}
