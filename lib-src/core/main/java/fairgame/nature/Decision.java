package fairgame.nature;

import static fairgame.exact.Fractions.dot;
import static fairgame.exact.Fractions.q;
import static org.apache.commons.math3.fraction.BigFraction.ONE;

import fairgame.chance.Distribution;
import fairgame.exact.Decimal;
import fairgame.exact.Envelope;
import fairgame.exact.Fractions;
import fairgame.exact.Payoffs;
import fairgame.strategic.GameSolution;
import fairgame.strategic.MatrixGame;
import fairgame.strategic.Mix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * A game against nature: a row for each action, a column for each state of the world. The entries are gains unless
 * {@link #asCosts()} says otherwise; "best" and "worst" then change places, and scores stay in the table's units.
 *
 * @param prior the probability of each state, if known
 */
public record Decision(Payoffs payoffs, boolean isCosts, Optional<List<BigFraction>> prior, Terms terms) {
    /** What an action, a state and one round are called, such as order, demand and season. */
    public record Terms(String action, String state, String round) {
        public static final Terms USUAL = new Terms("action", "state", "round");
    }

    /**
     * Wald's criterion when the action may be drawn by lot.
     *
     * @param mix a best lottery over the actions
     * @param score the expected outcome that it guarantees in every state
     * @param worstPrior a prior under which no action does better than the score
     */
    public record Hedge(Decision decision, Mix mix, BigFraction score, Mix worstPrior) {}

    /** Several criteria applied to one decision, to be shown side by side. */
    public record Comparison(List<Choice> choices) {}

    /** Refuses a prior that is not a probability for each state. */
    public Decision {
        prior = prior.map(p -> Mix.of(payoffs.columnNames(), p).probabilities());
    }

    public static Decision of(Payoffs gains) {
        return new Decision(gains, false, Optional.empty(), Terms.USUAL);
    }

    /** A table of gains with actions A1, A2, ... and states S1, S2, ... */
    public static Decision of(Number[][] gains) {
        return numbered(Payoffs.of(gains));
    }

    /** As {@link #of(Number[][])}. */
    public static Decision of(int[][] gains) {
        return numbered(Payoffs.of(gains));
    }

    /** As {@link #of(Number[][])}. */
    public static Decision of(double[][] gains) {
        return numbered(Payoffs.of(gains));
    }

    /** The table of what each action gains in each state. */
    public static <A, S> Decision of(List<A> actions, List<S> states, BiFunction<A, S, ? extends Number> gain) {
        return of(Payoffs.of(actions, states, gain));
    }

    /** The same numbers, read as costs. */
    public Decision asCosts() {
        return new Decision(payoffs, true, prior, terms);
    }

    /** The decision in its own words, for its tables and its game: {@code withTerms("order", "demand", "season")}. */
    public Decision withTerms(String action, String state, String round) {
        return new Decision(payoffs, isCosts, prior, new Terms(action, state, round));
    }

    public Decision withPrior(List<? extends Number> probabilities) {
        return new Decision(payoffs, isCosts, Optional.of(Fractions.fractions(probabilities)), terms);
    }

    public Decision withPrior(Number... probabilities) {
        return withPrior(Fractions.fractions(probabilities));
    }

    /** The decision with a prior whose outcomes are the states, matched by name. A state that it lacks has probability 0. */
    public Decision withPrior(Distribution<?> overStates) {
        List<BigFraction> chances = new ArrayList<>(Collections.nCopies(payoffs.columnCount(), BigFraction.ZERO));
        overStates.probabilities().forEach((outcome, p) -> {
            int state = state(outcome);
            chances.set(state, Fractions.signum(chances.get(state)) == 0 ? p : p.add(chances.get(state)));
        });
        return withPrior(chances);
    }

    /** The decision with one more action to choose from. */
    public Decision withAction(String name, List<? extends Number> outcomes) {
        return new Decision(payoffs.withRow(name, outcomes), isCosts, prior, terms);
    }

    /** As {@link #withAction(String, List)}. */
    public Decision withAction(String name, Number... outcomes) {
        return withAction(name, Fractions.fractions(outcomes));
    }

    /** The pessimist's choice, the best worst outcome. This is Wald's criterion for pure actions. */
    public Choice maximin() {
        return choice(Criterion.MAXIMIN, List.of(), this::worst);
    }

    /** The optimist's choice, the best best outcome. */
    public Choice maximax() {
        return choice(Criterion.MAXIMAX, List.of(), this::best);
    }

    /** The best blend of best and worst outcome: optimism 0 is maximin and 1 is maximax. */
    public Choice hurwicz(Number optimism) {
        BigFraction weight = Fractions.probability(optimism, "optimism");
        List<BigFraction> weights = List.of(weight, ONE.subtract(weight));
        return choice(Criterion.HURWICZ, weights, row -> dot(weights, List.of(best(row), worst(row))));
    }

    /** Each action's Hurwicz score as a line over optimism, with the breakpoints at which the choice changes. */
    public Envelope hurwiczEnvelope() {
        return envelope("optimism", isCosts ? "Hurwicz cost" : "Hurwicz gain", this::worst, this::best);
    }

    /** The best mean outcome, all states counting alike. */
    public Choice laplace() {
        List<BigFraction> even = Collections.nCopies(payoffs.columnCount(), q(1, payoffs.columnCount()));
        return choice(Criterion.LAPLACE, even, row -> dot(even, row));
    }

    /** The best expected outcome under the decision's own prior. */
    public Choice bayes() {
        List<BigFraction> weights = knownPrior();
        return choice(Criterion.BAYES, weights, row -> dot(weights, row));
    }

    /** The best expected outcome under this prior, a probability for each state. */
    public Choice bayes(List<? extends Number> probabilities) {
        return withPrior(probabilities).bayes();
    }

    /** As {@link #bayes(List)}. */
    public Choice bayes(Number... probabilities) {
        return withPrior(probabilities).bayes();
    }

    /** As {@link #bayes(List)}, matched to the states by name: the posterior of a Bayes table will do. */
    public Choice bayes(Distribution<?> overStates) {
        return withPrior(overStates).bayes();
    }

    /**
     * The decision when a test may be made first.
     *
     * @param likelihoods the probability of each result, by row, in each state: by name, or if its columns have none, in order. A single row stands for a test
     *     whose only other result is its opposite.
     */
    public Experiment withTest(Payoffs likelihoods) {
        return Experiment.of(this, likelihoods);
    }

    /**
     * The actions under the prior, as judged by someone who has this utility for the table's entries.
     *
     * @param utility such as {@code Math::sqrt}; it must rise with a gain and fall with a cost
     */
    public Appraisal withUtility(DoubleUnaryOperator utility) {
        return Appraisal.of(this, utility);
    }

    /** Each action's expected outcome as one state's probability runs from 0 to 1 and the rest keep their ratios. */
    public Envelope bayesEnvelope(String state) {
        int moving = Payoffs.indexOf(payoffs.columnNames(), state, "state");
        List<BigFraction> others = new ArrayList<>(knownPrior());
        BigFraction rest = ONE.subtract(others.set(moving, BigFraction.ZERO));
        if (Fractions.signum(rest) == 0) {
            throw new IllegalArgumentException(
                    "the prior is certain of \"" + state + "\", so it gives no ratios for the other states");
        }
        return envelope(
                "probability of state " + state,
                isCosts ? "expected cost" : "expected gain",
                row -> dot(others, row).divide(rest),
                row -> row.get(moving));
    }

    /** How far each outcome falls short of the best one in its state. Never negative. */
    public Payoffs regrets() {
        List<BigFraction> hindsight = hindsight();
        List<List<BigFraction>> rows = payoffs.rows().stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(j -> hindsight.get(j).subtract(row.get(j)).abs())
                        .toList())
                .toList();
        return new Payoffs(payoffs.rowNames(), payoffs.columnNames(), rows)
                .map(Decimal.like(payoffs.rows().stream().flatMap(List::stream)));
    }

    /** The least greatest regret. */
    public Choice savage() {
        List<BigFraction> scores =
                regrets().rows().stream().map(row -> Collections.max(row)).toList();
        return new Choice(this, Criterion.SAVAGE, List.of(), scores);
    }

    /** The action whose greatest entry is least. For costs this is maximin; for gains it has no good reason. */
    public Choice leastRowMaximum() {
        return choice(Criterion.LEAST_ROW_MAXIMUM, List.of(), row -> Collections.max(row));
    }

    /** The lottery over actions with the best worst expected outcome: the table solved as a zero-sum game. */
    public Hedge waldMixed() {
        GameSolution solution = MatrixGame.of(isCosts ? payoffs.map(BigFraction::negate) : payoffs)
                .solve();
        return new Hedge(
                this, solution.row(), isCosts ? solution.value().negate() : solution.value(), solution.column());
    }

    /** How much better one expects to do, under the prior, by learning the state before acting. Never negative. */
    public BigFraction valueOfPerfectInformation() {
        return inKind(dot(knownPrior(), hindsight()).subtract(bayes().score()).abs());
    }

    /** Maximin, maximax, Hurwicz, Laplace, Savage and, if there is a prior, Bayes. */
    public Comparison compare(Number optimism) {
        List<Choice> choices = new ArrayList<>(List.of(maximin(), maximax(), hurwicz(optimism), laplace(), savage()));
        prior.ifPresent(known -> choices.add(bayes()));
        return new Comparison(List.copyOf(choices));
    }

    /** The column of the state with this name, whatever its case and outer spaces, or with this value if it is a number. */
    int state(Object name) {
        List<String> states = payoffs.columnNames();
        String text = name instanceof BigFraction x ? Fractions.text(x) : String.valueOf(name);
        List<String> alike = states.stream()
                .filter(state -> plain(state).equals(plain(text)))
                .toList();
        return Payoffs.indexOf(states, alike.size() == 1 ? alike.get(0) : text, "state");
    }

    private static String plain(String name) {
        String text = name.strip().toLowerCase(Locale.ROOT);
        return text.matches("-?\\d{1,99}(\\.\\d{1,99}|/[1-9]\\d{0,99})?") ? Fractions.text(q(text)) : text;
    }

    /** Marks a result as a decimal if the table or the prior was typed in decimals. */
    BigFraction inKind(BigFraction result) {
        return Decimal.like(
                        Stream.concat(payoffs.rows().stream(), prior.stream()).flatMap(List::stream))
                .apply(result);
    }

    private static Decision numbered(Payoffs table) {
        return of(table.named(Payoffs.numbered("A", table.rowCount()), Payoffs.numbered("S", table.columnCount())));
    }

    List<BigFraction> knownPrior() {
        return prior.orElseThrow(() -> new IllegalArgumentException("this needs a probability for each state: add a row"
                + " named \"probability\" to the table, or call withPrior(...)"));
    }

    /** The best entry in each state: what someone who knew the state would get. */
    public List<BigFraction> hindsight() {
        return payoffs.transpose().rows().stream().map(this::best).toList();
    }

    BigFraction best(List<BigFraction> outcomes) {
        return isCosts ? Collections.min(outcomes) : Collections.max(outcomes);
    }

    BigFraction worst(List<BigFraction> outcomes) {
        return isCosts ? Collections.max(outcomes) : Collections.min(outcomes);
    }

    private Choice choice(
            Criterion criterion, List<BigFraction> weights, Function<List<BigFraction>, BigFraction> score) {
        return new Choice(
                this, criterion, weights, payoffs.rows().stream().map(score).toList());
    }

    private Envelope envelope(
            String parameter,
            String quantity,
            Function<List<BigFraction>, BigFraction> atZero,
            Function<List<BigFraction>, BigFraction> atOne) {
        List<Envelope.Line> lines = IntStream.range(0, payoffs.rowCount())
                .mapToObj(i -> new Envelope.Line(
                        payoffs.rowNames().get(i), atZero.apply(payoffs.row(i)), atOne.apply(payoffs.row(i))))
                .toList();
        return new Envelope(parameter, quantity, lines, !isCosts);
    }
}
