package fairgame.chance;

import static fairgame.exact.Fractions.q;
import static fairgame.exact.Fractions.signum;

import fairgame.exact.Decimal;
import fairgame.exact.Fractions;
import fairgame.exact.Limits;
import fairgame.exact.Progress;
import fairgame.exact.Rounding;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * Finitely many outcomes, each with an exact probability. An event is a predicate on outcomes, and a random variable is
 * a function of them. Equal outcomes are merged, impossible ones are dropped, and the rest keep the order in which they
 * first came. Each operation takes one pass over the outcomes that it makes, of which there may be a million.
 *
 * @param <T> the type of the outcomes, which must be immutable and compare by {@code equals}
 */
public final class Distribution<T> {
    private static final int MOST_OUTCOMES = 1_000_000;
    private static final int MOST_REPEATS = 1000;

    /** A line for each outcome from the least up, and the totals. */
    public record Steps(List<Line> lines, BigFraction expectation, BigFraction meanSquare, BigFraction variance) {
        /** An outcome, its probability and that of all up to it, and its parts in the expectation and the mean square. */
        public record Line(
                BigFraction outcome,
                BigFraction probability,
                BigFraction atMost,
                BigFraction weighted,
                BigFraction squared) {}
    }

    /** What {@link #draw} searches. Its fields are final, so threads may race to build it. */
    private static final class Wheel<T> {
        final List<T> outcomes;
        final double[] upTo;

        Wheel(Map<T, BigFraction> probabilities) {
            outcomes = List.copyOf(probabilities.keySet());
            upTo = probabilities.values().stream()
                    .mapToDouble(Fractions::toDouble)
                    .toArray();
            IntStream.range(1, upTo.length).forEach(i -> upTo[i] += upTo[i - 1]);
        }
    }

    private final Map<T, BigFraction> probabilities;
    private Wheel<T> wheel;

    private Distribution(Map<T, BigFraction> probabilities) {
        this.probabilities = Collections.unmodifiableMap(probabilities);
    }

    /** Outcomes with their probabilities, which must sum to 1 but for the rounding error of doubles. */
    public static <T> Distribution<T> of(Map<T, ? extends Number> probabilities) {
        Map<T, BigFraction> checked = positive(probabilities, "probability");
        List<BigFraction> mended = Rounding.toOne(List.copyOf(checked.values()));
        BigFraction total = Fractions.sum(mended);
        if (!total.equals(BigFraction.ONE)) {
            throw new IllegalArgumentException("the probabilities sum to " + Fractions.text(total) + ", not 1");
        }
        Iterator<BigFraction> each = mended.iterator();
        checked.replaceAll((outcome, p) -> each.next());
        return new Distribution<>(checked);
    }

    /** Outcomes with probabilities in proportion to their weights, such as the counts of a pack of cards. */
    public static <T> Distribution<T> weighted(Map<T, ? extends Number> weights) {
        Map<T, BigFraction> checked = positive(weights, "weight");
        if (checked.isEmpty()) {
            throw new IllegalArgumentException("a distribution needs at least one outcome that can happen");
        }
        BigFraction total = Fractions.sum(checked.values());
        checked.replaceAll((outcome, weight) -> weight.divide(total));
        return new Distribution<>(checked);
    }

    /** Every entry equally likely; an outcome listed twice is twice as likely. */
    public static <T> Distribution<T> uniform(Collection<? extends T> outcomes) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        outcomes.forEach(outcome -> counts.merge(outcome, 1, Integer::sum));
        return weighted(counts);
    }

    /** The outcome for sure. */
    public static <T> Distribution<T> certain(T outcome) {
        Map<T, BigFraction> only = new HashMap<>();
        add(only, outcome, BigFraction.ONE);
        return new Distribution<>(only);
    }

    /** True with this probability, and otherwise false. */
    public static Distribution<Boolean> bernoulli(Number probability) {
        BigFraction p = Fractions.probability(probability, "the probability");
        Map<Boolean, BigFraction> both = new LinkedHashMap<>();
        both.put(true, p);
        both.put(false, BigFraction.ONE.subtract(p));
        return of(both);
    }

    /** A fair die, numbered from 1. */
    public static Distribution<Integer> die(int sides) {
        Limits.require(sides, MOST_OUTCOMES, "sides on a die");
        return uniform(IntStream.rangeClosed(1, sides).boxed().toList());
    }

    /** The number of successes in so many independent trials, each of which succeeds with this probability. */
    public static Distribution<Integer> binomial(int trials, Number probability) {
        BigFraction p = Fractions.probability(probability, "the probability");
        Limits.require(repeated(trials), MOST_REPEATS, "trials");
        BigInteger wins = p.getNumerator();
        BigInteger losses = p.getDenominator().subtract(wins);
        BigInteger all = p.getDenominator().pow(trials);
        Map<Integer, BigFraction> chances = new LinkedHashMap<>();
        BigInteger ways = BigInteger.ONE;
        for (int k = 0; k <= trials; k++) {
            Progress.checkpoint();
            BigFraction chance = new BigFraction(ways.multiply(wins.pow(k)).multiply(losses.pow(trials - k)), all);
            chances.put(k, Decimal.like(Stream.of(p)).apply(chance));
            ways = ways.multiply(BigInteger.valueOf((long) trials - k)).divide(BigInteger.valueOf(k + 1L));
        }
        return of(chances);
    }

    /** Each possible outcome with its probability. */
    public Map<T, BigFraction> probabilities() {
        return probabilities;
    }

    /** The possible outcomes. */
    public List<T> outcomes() {
        return List.copyOf(probabilities.keySet());
    }

    /** The probability of one outcome; 0 if it is not possible. */
    public BigFraction probabilityOf(T outcome) {
        return probabilities.getOrDefault(outcome, BigFraction.ZERO);
    }

    /** The probability of an event: the sum over the outcomes for which it holds. */
    public BigFraction probability(Predicate<? super T> event) {
        return Fractions.sum(where(event).values());
    }

    /** The conditional distribution: the outcomes of the event, scaled up to sum to 1. */
    public Distribution<T> given(Predicate<? super T> event) {
        Map<T, BigFraction> kept = where(event);
        if (kept.isEmpty()) {
            throw new IllegalArgumentException(
                    "the condition is impossible: it has probability 0, so nothing has a probability given it");
        }
        return weighted(kept);
    }

    /** The distribution of a function of the outcome. */
    public <U> Distribution<U> map(Function<? super T, ? extends U> variable) {
        Map<U, BigFraction> image = new LinkedHashMap<>();
        probabilities.forEach((outcome, p) -> add(image, variable.apply(outcome), p));
        return new Distribution<>(image);
    }

    /** The result of two stages, where the second experiment depends on the outcome of this one. */
    public <U> Distribution<U> then(Function<? super T, Distribution<U>> nextStage) {
        Map<U, BigFraction> result = new LinkedHashMap<>();
        try (Progress progress = Progress.start("Listing outcomes", probabilities.size())) {
            probabilities.forEach((first, p) -> {
                nextStage.apply(first).probabilities.forEach((second, r) -> add(result, second, p.multiply(r)));
                Limits.require(result.size(), MOST_OUTCOMES, "outcomes");
                progress.advance(1);
            });
        }
        return new Distribution<>(result);
    }

    /** The distribution of a function of this outcome and an independent one: {@code die.combine(die, Integer::sum)}. */
    public <U, R> Distribution<R> combine(
            Distribution<U> independent, BiFunction<? super T, ? super U, ? extends R> together) {
        Limits.require(
                (long) probabilities.size() * independent.probabilities.size(), MOST_OUTCOMES, "pairs of outcomes");
        return then(first -> independent.map(second -> together.apply(first, second)));
    }

    /** So many independent outcomes, as a list in order. */
    public Distribution<List<T>> repeat(int times) {
        Limits.require(repeated(times), MOST_REPEATS, "repetitions");
        Limits.require((long) Math.pow(probabilities.size(), times), MOST_OUTCOMES, "outcomes");
        Distribution<List<T>> lists = certain(List.of());
        for (int i = 0; i < times; i++) {
            lists = lists.combine(this, (before, last) -> {
                List<T> longer = new ArrayList<>(before);
                longer.add(last);
                return List.copyOf(longer);
            });
        }
        return lists;
    }

    /** The sum of so many independent outcomes, which must be numbers. It is a number of their type. */
    public Distribution<T> sumOf(int draws) {
        Limits.require(repeated(draws), MOST_REPEATS, "draws");
        // Whole weights over one denominator spare a greatest common divisor at every addition.
        BigInteger common = Fractions.commonDenominator(probabilities.values());
        Map<BigFraction, BigInteger> one = new TreeMap<>();
        probabilities.forEach(
                (outcome, p) -> one.merge(number(outcome), p.multiply(common).getNumerator(), BigInteger::add));
        Map<BigFraction, BigInteger> ways = Map.of(BigFraction.ZERO, BigInteger.ONE);
        try (Progress progress = Progress.start("Adding draws", draws)) {
            for (int i = 0; i < draws; i++) {
                Limits.require((long) ways.size() * one.size(), MOST_OUTCOMES, "pairs of outcomes");
                Map<BigFraction, BigInteger> longer = new HashMap<>();
                ways.forEach((sum, count) ->
                        one.forEach((x, weight) -> longer.merge(sum.add(x), count.multiply(weight), BigInteger::add)));
                ways = longer;
                progress.advance(1);
            }
        }
        UnaryOperator<BigFraction> inKind = Decimal.like(probabilities.values().stream());
        BigInteger all = common.pow(draws);
        T sample = probabilities.keySet().iterator().next();
        Map<T, BigFraction> sums = new LinkedHashMap<>();
        new TreeMap<>(ways)
                .forEach((sum, count) -> add(sums, ofType(sample, sum), inKind.apply(new BigFraction(count, all))));
        return new Distribution<>(sums);
    }

    /** The expectation of a random variable: each value times its probability, summed. */
    public BigFraction expectation(Function<? super T, ? extends Number> variable) {
        BigFraction sum = BigFraction.ZERO;
        for (Map.Entry<T, BigFraction> entry : probabilities.entrySet()) {
            Progress.checkpoint();
            sum = sum.add(entry.getValue().multiply(q(variable.apply(entry.getKey()))));
        }
        return sum;
    }

    /** The expectation of outcomes that are numbers. */
    public BigFraction expectation() {
        return expectation(Distribution::number);
    }

    /** The expected squared distance from the expectation, for outcomes that are numbers. */
    public BigFraction variance() {
        return expectation(outcome -> number(outcome).pow(2))
                .subtract(expectation().pow(2));
    }

    /** The distribution function, P(outcome &le; bound), for outcomes that are numbers. */
    public BigFraction atMost(Number bound) {
        BigFraction limit = q(bound);
        return probability(outcome -> number(outcome).compareTo(limit) <= 0);
    }

    /** The least outcome with at least this much probability at or below it: 0.5 gives the median. */
    public T quantile(Number level) {
        BigFraction left = Fractions.probability(level, "the level of a quantile");
        for (T outcome : ascending()) {
            Progress.checkpoint();
            left = left.subtract(probabilities.get(outcome));
            if (signum(left) <= 0) {
                return outcome;
            }
        }
        throw new IllegalStateException("the probabilities fall short of 1");
    }

    /** The sums behind the quantiles, the expectation and the variance, for outcomes that are numbers. */
    public Steps steps() {
        List<Steps.Line> lines = new ArrayList<>();
        BigFraction upTo = BigFraction.ZERO;
        for (T outcome : ascending()) {
            Progress.checkpoint();
            BigFraction x = number(outcome);
            BigFraction p = probabilities.get(outcome);
            upTo = upTo.add(p);
            lines.add(new Steps.Line(x, p, upTo, x.multiply(p), x.pow(2).multiply(p)));
        }
        return new Steps(
                List.copyOf(lines),
                expectation(),
                expectation(outcome -> number(outcome).pow(2)),
                variance());
    }

    /** One outcome at random, to the precision of a double. Safe on many threads, and free of allocation. */
    public T draw(RandomGenerator random) {
        Progress.stopIfInterrupted();
        Wheel<T> spun = wheel;
        if (spun == null) {
            spun = new Wheel<>(probabilities);
            wheel = spun;
        }
        double u = random.nextDouble();
        int low = 0;
        for (int span = spun.upTo.length; span > 1; span -= span / 2) {
            low += spun.upTo[low + span / 2 - 1] <= u ? span / 2 : 0;
        }
        return spun.outcomes.get(low);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Distribution<?> that && probabilities.equals(that.probabilities);
    }

    @Override
    public int hashCode() {
        return probabilities.hashCode();
    }

    @Override
    public String toString() {
        return probabilities.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + Fractions.text(entry.getValue()))
                .toList()
                .toString();
    }

    private List<T> ascending() {
        probabilities.keySet().forEach(Distribution::number);
        return probabilities.keySet().stream()
                .sorted(Comparator.comparing(Distribution::number))
                .toList();
    }

    private static int repeated(int times) {
        if (times < 0) {
            throw new IllegalArgumentException("an experiment cannot be repeated " + times + " times");
        }
        return times;
    }

    @SuppressWarnings("unchecked") // The result has the sample's own class.
    private static <T> T ofType(T sample, BigFraction x) {
        if (sample instanceof Integer
                && x.getNumerator().bitLength() < Integer.SIZE
                && x.getDenominator().equals(BigInteger.ONE)) {
            return (T) Integer.valueOf(x.intValue());
        } else if (sample instanceof Double) {
            return (T) Double.valueOf(Fractions.toDouble(x));
        } else if (sample instanceof BigFraction) {
            return (T) x;
        }
        throw new IllegalArgumentException("a sum of " + Fractions.text(x) + " does not suit outcomes like " + sample
                + "; first make them fractions, with map(x -> q(x))");
    }

    private Map<T, BigFraction> where(Predicate<? super T> event) {
        Map<T, BigFraction> kept = new LinkedHashMap<>(probabilities);
        kept.keySet().removeIf(event.negate());
        return kept;
    }

    private static <T> Map<T, BigFraction> positive(Map<T, ? extends Number> numbers, String kind) {
        Map<T, BigFraction> kept = new LinkedHashMap<>();
        numbers.forEach((outcome, number) -> {
            BigFraction p = q(number);
            if (signum(p) < 0) {
                throw new IllegalArgumentException(
                        "the " + kind + " of " + outcome + " is " + Fractions.text(p) + ", but cannot be negative");
            } else if (signum(p) > 0) {
                add(kept, outcome, p);
            }
        });
        return kept;
    }

    private static <T> void add(Map<T, BigFraction> probabilities, T outcome, BigFraction p) {
        if (outcome == null) {
            throw new IllegalArgumentException("an outcome is missing (null)");
        }
        Progress.checkpoint();
        probabilities.merge(outcome, p, BigFraction::add);
    }

    private static BigFraction number(Object outcome) {
        if (outcome instanceof Number number) {
            return q(number);
        }
        throw new IllegalArgumentException(
                "the outcome " + outcome + " is not a number; say what each outcome is worth with map(outcome -> ...)");
    }
}
