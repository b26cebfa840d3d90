package fairgame.chance;

import fairgame.exact.Limits;
import fairgame.exact.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * Runs trials in batches on several threads. The sizes and seeds of the batches are fixed beforehand and their tallies
 * are added in order, so the threads have no say in the result.
 */
final class Trials {
    private static final long MOST_TRIALS = 10_000_000_000L;
    private static final int MOST_THREADS = 256;

    /** A batch is this fraction of all before it: fine enough to chart, and to keep dozens of cores busy to the end. */
    private static final int GROWTH = 100;

    /** So many results, their sum, and their squared distances from the mean. */
    record Tally(long count, double sum, double squares) {
        double mean() {
            return sum / count;
        }

        double deviation() {
            return Math.sqrt(squares / (count - 1));
        }

        Tally plus(Tally other) {
            double gap = other.mean() - mean();
            long both = count + other.count;
            return new Tally(both, sum + other.sum, squares + other.squares + gap * gap * count * other.count / both);
        }
    }

    /** A generator that fails once its thread is interrupted, which stops even a trial that would draw for ever. */
    private static final class Draws implements RandomGenerator {
        private final Thread thread = Thread.currentThread();
        private final SplittableRandom source;

        Draws(long seed) {
            source = new SplittableRandom(seed);
        }

        void check() {
            if (thread.isInterrupted()) {
                throw new CancellationException("interrupted");
            }
        }

        @Override
        public long nextLong() {
            check();
            return source.nextLong();
        }

        /** The inherited method's own numbers, without its second call through the interface. */
        @Override
        public double nextDouble() {
            return (nextLong() >>> 11) * 0x1.0p-53;
        }
    }

    private Trials() {}

    static int cores() {
        return Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);
    }

    /** The running tally after each batch. */
    static List<Tally> run(int threads, long trials, long seed, ToDoubleFunction<RandomGenerator> trial) {
        if (trials < 2) {
            throw new IllegalArgumentException(
                    "a simulation needs at least 2 trials, not " + trials + "; the trials come before the seed");
        }
        Limits.require(trials, MOST_TRIALS, "trials");

        ExecutorService pool = Executors.newFixedThreadPool(threads, work -> {
            Thread thread = new Thread(work, "simulation");
            thread.setDaemon(true);
            return thread;
        });
        try (Progress progress = Progress.start("Simulating", trials)) {
            CompletionService<Tally> finished = new ExecutorCompletionService<>(pool);
            List<Future<Tally>> batches = new ArrayList<>();
            SplittableRandom seeds = new SplittableRandom(seed);
            for (long planned = 0; planned < trials; ) {
                long size = Math.min(1 + planned / GROWTH, trials - planned);
                long batchSeed = seeds.nextLong();
                batches.add(finished.submit(() -> batch(size, new Draws(batchSeed), trial)));
                planned += size;
            }
            for (int left = batches.size(); left > 0; ) {
                Future<Tally> next = finished.poll(100, TimeUnit.MILLISECONDS);
                progress.advance(next == null ? 0 : next.get().count());
                left -= next == null ? 0 : 1;
            }
            List<Tally> running = new ArrayList<>();
            for (Future<Tally> batch : batches) {
                running.add(
                        running.isEmpty()
                                ? batch.get()
                                : running.get(running.size() - 1).plus(batch.get()));
            }
            return List.copyOf(running);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Simulating: interrupted");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    /** Sums are taken from the first result, so that a large mean does not swamp a small spread. */
    private static Tally batch(long size, Draws random, ToDoubleFunction<RandomGenerator> trial) {
        double first = trial.applyAsDouble(random);
        double sum = 0;
        double squares = 0;
        for (long i = 1; i < size; i++) {
            random.check();
            double gap = trial.applyAsDouble(random) - first;
            sum += gap;
            squares += gap * gap;
        }
        if (!Double.isFinite(first + sum)) {
            throw new IllegalArgumentException("a trial gave an infinite result or NaN, so there is no average");
        }
        return new Tally(size, first * size + sum, Math.max(0, squares - sum * sum / size));
    }
}
