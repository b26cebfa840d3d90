package fairgame.view;

import static fairgame.exact.Fractions.q;
import static fairgame.view.Inline.say;

import fairgame.exact.Fractions;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * Two sides and a relation, written so that the line is true as it reads. If any of its numbers is rounded the line has
 * one ≈, and its numbers get as many digits as it takes for a reader who does the arithmetic to get the result.
 */
public final class Formula extends View {
    private static final int MOST_EXTRA_DIGITS = 24;

    /** What a reader would work out from the line, given what they see in place of each number. */
    public interface Reading extends Function<UnaryOperator<BigFraction>, BigFraction> {}

    final View left;
    final String relation;
    final View right;
    private final Reading reading;

    /** Whether the right side is a result, which needs no more digits than it has anywhere else. */
    final boolean endsInResult;

    /** The relation is =, &lt;, &gt;, ≤ or ≥. */
    public Formula(Object left, String relation, Object right, Reading reading) {
        this(left, relation, right, reading, false);
    }

    private Formula(Object left, String relation, Object right, Reading reading, boolean endsInResult) {
        this.endsInResult = endsInResult;

        this.left = Inline.of(left);
        this.relation = relation;
        this.right = Inline.of(right);
        this.reading = reading;
    }

    /** A line with no arithmetic that rounding could spoil. */
    public Formula(Object left, String relation, Object right) {
        this(left, relation, right, seen -> BigFraction.ZERO);
    }

    /** The two numbers, with &lt;, = or &gt; between them. */
    public static Formula comparing(BigFraction a, BigFraction b) {
        int order = Integer.signum(a.compareTo(b));
        return new Formula(
                a,
                List.of("<", "=", ">").get(order + 1),
                b,
                seen -> q(seen.apply(a).compareTo(seen.apply(b))));
    }

    /** A sum of products with each factor written out, such as 0.3 × 20 + 0.7 × (−5) = 2.5. */
    public static Formula weighing(List<BigFraction> weights, List<BigFraction> values) {
        List<View> products = IntStream.range(0, values.size())
                .mapToObj(j -> say("{} × {}", weights.get(j), Equations.operand(values.get(j))))
                .toList();
        return new Formula(
                Equations.total(products),
                "=",
                Fractions.dot(weights, values),
                seen -> Fractions.dot(
                        weights.stream().map(seen).toList(),
                        values.stream().map(seen).toList()),
                true);
    }

    @Override
    protected List<View> parts() {
        return List.of(left, right);
    }

    /** The notation for the line's numbers. */
    Notation notation(Notation usual) {
        BigFraction truth = usual.seen(reading.apply(x -> x));
        for (int extra = 0; extra <= MOST_EXTRA_DIGITS; extra++) {
            Notation finer = new Notation(usual.kind(), usual.extraDigits() + extra, false);
            if (usual.asDecimal(reading.apply(finer::seen))
                    .toString()
                    .equals(usual.asDecimal(truth).toString())) {
                return finer;
            }
        }
        return new Notation(usual.kind(), usual.extraDigits(), false);
    }

    boolean isRounded(Notation notation) {
        return holds(number -> notation.spell(number).rounded());
    }
}
