package fairgame.problems;

import static fairgame.exact.Fractions.q;
import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.titled;
import static fairgame.view.Inline.name;

import fairgame.chance.MarkovChain;
import fairgame.exact.Fractions;
import fairgame.exact.Payoffs;
import fairgame.show.Show;
import fairgame.view.Equations;
import fairgame.view.Formula;
import fairgame.view.Grid;
import fairgame.view.View;
import fairgame.view.Words;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/** Worksheet problems on Markov chains. */
final class ChainProblems {
    private static final List<String> DECKS = List.of("A", "B", "C");

    private ChainProblems() {}

    /** Three states in tenths, whose waits and long-run shares have small denominators and are not all alike. */
    static MarkovChain<String> drawChain(Random random) {
        return Problem.drawUntil(
                () -> MarkovChain.of(Payoffs.of(List.of(tenths(random), tenths(random), tenths(random)))
                        .named(DECKS, DECKS)),
                chain -> !chain.probability("A", "C").equals(chain.probability("B", "C"))
                        && chain.expectedSteps("A", "C").getDenominatorAsInt() <= 20
                        && Fractions.commonDenominator(shares(chain)).intValue() <= 50
                        && shares(chain).stream().distinct().count() == 3);
    }

    private static List<BigFraction> tenths(Random random) {
        List<Integer> cuts = Stream.generate(() -> 1 + random.nextInt(9))
                .distinct()
                .limit(2)
                .sorted()
                .toList();
        return List.of(q(cuts.get(0), 10), q(cuts.get(1) - cuts.get(0), 10), q(10 - cuts.get(1), 10));
    }

    private static List<BigFraction> shares(MarkovChain<String> chain) {
        return DECKS.stream().map(chain::longRunShare).toList();
    }

    static Problem problem(Random random) {
        MarkovChain<String> chain = drawChain(random);
        Payoffs p = chain.table();
        BigFraction wait = chain.expectedSteps("A", "C");
        List<BigFraction> shares = shares(chain);
        BigFraction a = shares.get(0).divide(shares.get(2));
        BigFraction b = shares.get(1).divide(shares.get(2));
        double twoDays = Fractions.toDouble(chain.after("A", 2).probabilityOf("C"));
        Words words = Words.with("twoDays", twoDays)
                .and("shares", shares)
                .and("sum", a.add(b).add(1));
        Grid table = new Grid("today", DECKS.stream().map(to -> "then " + to).toList());
        for (String from : DECKS) {
            table.row(
                    from,
                    DECKS.stream()
                            .map(to -> Fractions.toDouble(chain.probability(from, to)))
                            .toList());
            for (String to : DECKS) {
                words = words.and(from + to, Fractions.toDouble(chain.probability(from, to)));
            }
        }
        return new Problem(
                Show.stack(
                        Show.text("A player uses one of three decks each day. The row of today's deck gives the"
                                + " chances of tomorrow's. Today it is A. (a) What is the chance that it is C two days"
                                + " from now? (b) How many days pass on average until it is first C? (c) In the long"
                                + " run, what share of the days does each deck get?"),
                        table),
                List.of(
                        Part.number("two days", 2, twoDays),
                        Part.number("days until C", 2, wait),
                        Part.numbers("shares", 2, DECKS, shares)),
                Show.stack(
                        words.text("(a) By way of A, B or C: {AA} × {AC} + {AB} × {BC} + {AC} × {CC} = {twoDays}."),
                        words.text("(b) Let x and y be the mean waits from A and B. One day passes, so"
                                + " x = 1 + {AA}x + {AB}y and y = 1 + {BA}x + {BB}y."),
                        solved(p, List.of(q(1), q(1)), wait, chain.expectedSteps("B", "C")),
                        words.text("(c) For each day of C let there be x of A and y of B. Reading down the columns,"
                                + " x = {CA} + {AA}x + {BA}y and y = {CB} + {AB}x + {BB}y."),
                        solved(p.transpose(), p.row(2), a, b),
                        words.text("Dividing x, y and 1 by their sum, {sum}, gives {shares}.")));
    }

    /** The same questions about any chain, from its first state to its last. */
    static Problem problem(MarkovChain<String> chain, View story) {
        List<String> states = chain.states();
        String from = states.get(0);
        String to = states.get(states.size() - 1);
        if (chain.classes().size() > 1) {
            throw new IllegalArgumentException(
                    "the questions need a chain in which every state can be reached from every other");
        }
        Payoffs table = chain.table();
        Words words = Words.with("from", name(from))
                .and("to", name(to))
                .and("sum", Formula.weighing(table.row(0), table.column(states.size() - 1)));
        return new Problem(
                stack(
                        story,
                        words.text(
                                "The row of a state gives the chances of the next. Start at {from}. (a) What is the chance of being at {to} after"
                                        + " two steps? (b) How many steps does it take, on average, to reach {to}? (c) In the long run, what share of the time"
                                        + " does each state get?"),
                        Grid.of(table)),
                List.of(
                        Part.number("two steps", 2, chain.after(from, 2).probabilityOf(to)),
                        Part.number("steps", 2, chain.expectedSteps(from, to)),
                        Part.numbers(
                                "shares",
                                2,
                                states,
                                states.stream().map(chain::longRunShare).toList())),
                stack(
                        words.text("(a) By way of each state in turn: {sum}."),
                        titled(
                                "(b)",
                                Show.of(chain.stoppedAt(List.of(to))
                                        .steps()
                                        .absorption()
                                        .orElseThrow()
                                        .stepEquations())),
                        titled("(c)", Show.of(chain.steps().balances().get(0)))));
    }

    /** The step from x = constant + ... and y = constant + ... to their solution. */
    private static View solved(Payoffs p, List<BigFraction> constants, BigFraction x, BigFraction y) {
        // The equations are ax − by = e and dy − cx = f.
        BigFraction a = q(1).subtract(p.get(0, 0)).multiply(10);
        BigFraction b = p.get(0, 1).multiply(10);
        BigFraction c = p.get(1, 0).multiply(10);
        BigFraction d = q(1).subtract(p.get(1, 1)).multiply(10);
        BigFraction e = constants.get(0).multiply(10);
        BigFraction f = constants.get(1).multiply(10);
        return Words.with("first", Equations.sum(List.of(a, b.negate()), List.of("x", "y")))
                .and("second", Equations.sum(List.of(d, c.negate()), List.of("y", "x")))
                .and("b", b)
                .and("d", d)
                .and("e", e)
                .and("f", f)
                .and("left", Equations.sum(List.of(a.multiply(d).subtract(b.multiply(c))), List.of("x")))
                .and("right", d.multiply(e).add(b.multiply(f)))
                .and("x", x)
                .and("y", y)
                .text("Times 10: {first} = {e} and {second} = {f}. Add {d} × the first to {b} × the second:"
                        + " {left} = {right}. So x = {x} and y = {y}.");
    }
}
