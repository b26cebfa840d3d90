package fairgame.exact;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;
import org.apache.commons.math3.fraction.Fraction;

/** Makes exact fractions from whatever a reader types, and does the little that {@link BigFraction} lacks. */
public final class Fractions {
    /** A double holds any decimal of this many digits faithfully. */
    private static final int FAITHFUL = 15;

    /** The error, in units of the last place, that a few operations on doubles may have gathered. */
    private static final int ROUNDING_ULPS = 10;

    private static final int LONGEST_RANGE = 100_000;

    private Fractions() {}

    /** The quotient as an exact fraction: {@code q(1, 3)} is one third, where Java's {@code 1 / 3} is 0. */
    public static BigFraction q(Number numerator, Number denominator) {
        BigFraction divisor = q(denominator);
        if (signum(divisor) == 0) {
            throw new IllegalArgumentException(text(q(numerator)) + "/0 is not a number: it divides by zero");
        }
        return q(numerator).divide(divisor);
    }

    /**
     * Any number as a fraction. A double of up to 15 digits means that decimal, so 0.7 is 7/10. A longer one means a
     * simple fraction if one lies within rounding error, so {@code 1 - 0.7} is 3/10 and {@code 2.0 / 3} is 2/3, and
     * otherwise its own digits. What was typed as a decimal is shown as one.
     */
    public static BigFraction q(Number number) {
        Progress.stopIfInterrupted();
        if (number instanceof BigFraction fraction) {
            return fraction;
        } else if (number instanceof Fraction fraction) {
            return new BigFraction(fraction.getNumerator(), fraction.getDenominator());
        } else if (number instanceof Integer || number instanceof Long) {
            return new BigFraction(number.longValue());
        } else if (number instanceof BigInteger whole) {
            return new BigFraction(whole);
        } else if (number instanceof BigDecimal decimal) {
            return fromDecimal(decimal);
        } else if (number == null) {
            throw new IllegalArgumentException("a number is missing (null)");
        }
        return fromDouble(number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue());
    }

    /** Reads a {@link Numeral}, such as {@code -0.25}, {@code 2/3} or {@code 12.5%}, the same under any locale. */
    public static BigFraction q(String text) {
        return Numeral.parse(text).value();
    }

    /** Each number as a fraction, in an unmodifiable list. */
    public static List<BigFraction> fractions(Collection<? extends Number> numbers) {
        return numbers.stream().map(Fractions::q).toList();
    }

    /** Each number as a fraction, in an unmodifiable list. */
    public static List<BigFraction> fractions(Number... numbers) {
        return fractions(Arrays.asList(numbers));
    }

    /** The fractions {@code from}, {@code from + step}, ... up to and including {@code to}. */
    public static List<BigFraction> range(Number from, Number to, Number step) {
        BigFraction stride = q(step);
        BigFraction last = q(to);
        if (signum(stride) <= 0) {
            throw new IllegalArgumentException("the step of a range must be above 0, but is " + text(stride)
                    + (signum(stride) == 0 ? " (in Java 1 / 10 is 0: write q(1, 10))" : ""));
        }
        Limits.require((long) toDouble(last.subtract(q(from)).divide(stride)), LONGEST_RANGE, "steps in a range");
        List<BigFraction> values = new ArrayList<>();
        for (BigFraction x = q(from); x.compareTo(last) <= 0; x = x.add(stride)) {
            values.add(x);
        }
        return values.stream().map(Decimal.like(Stream.of(q(from), stride))).toList();
    }

    /**
     * The number as a probability.
     *
     * @param name what the reader calls it, for the message if it lies outside 0 to 1
     */
    public static BigFraction probability(Number number, String name) {
        BigFraction p = q(number);
        if (signum(p) < 0 || p.compareTo(BigFraction.ONE) > 0) {
            boolean percent = signum(p) > 0 && p.compareTo(q(2)) >= 0 && p.compareTo(q(100)) <= 0;
            throw new IllegalArgumentException(name + " must lie between 0 and 1, but is " + text(p)
                    + (percent ? "; for " + toDecimal(p) + "% write " + toDecimal(p.divide(100)) : ""));
        }
        return p;
    }

    /** One less the number: the probability that an event does not happen. */
    public static BigFraction complement(Number p) {
        return Decimal.like(Stream.of(q(p))).apply(BigFraction.ONE.subtract(q(p)));
    }

    /** The exact sum; 0 if there is nothing to add. */
    public static BigFraction sum(Collection<? extends Number> numbers) {
        // Adding over one denominator saves reducing each partial sum.
        List<BigFraction> terms = fractions(numbers);
        BigInteger common = commonDenominator(terms);
        BigInteger top = BigInteger.ZERO;
        for (BigFraction term : terms) {
            Progress.stopIfInterrupted();
            top = top.add(common.divide(term.getDenominator()).multiply(term.getNumerator()));
        }
        return new BigFraction(top, common);
    }

    /** The sum of each weight times its value: an expected value, if the weights are probabilities. */
    public static BigFraction dot(List<? extends Number> weights, List<? extends Number> values) {
        if (weights.size() != values.size()) {
            throw new IllegalArgumentException(
                    "there are " + weights.size() + " weights for " + values.size() + " values");
        }
        BigFraction total = BigFraction.ZERO;
        for (int i = 0; i < weights.size(); i++) {
            total = total.add(q(weights.get(i)).multiply(q(values.get(i))));
        }
        return total;
    }

    /** The sign: -1, 0 or 1. */
    public static int signum(Number number) {
        return q(number).getNumerator().signum();
    }

    /** Internal: the least positive whole number that makes every one of the fractions whole. */
    public static BigInteger commonDenominator(Collection<BigFraction> fractions) {
        BigInteger common = BigInteger.ONE;
        for (BigFraction x : fractions) {
            Progress.stopIfInterrupted();
            BigInteger denominator = x.getDenominator();
            if (!denominator.equals(common) && common.mod(denominator).signum() != 0) {
                common = common.divide(common.gcd(denominator)).multiply(denominator);
            }
        }
        return common;
    }

    /** The nearest double. Unlike {@link BigFraction#doubleValue()}, right also when one part passes 1e308. */
    public static double toDouble(Number number) {
        if (!(number instanceof BigFraction x)) {
            return number.doubleValue();
        }
        BigInteger top = x.getNumerator().abs();
        int shift = 64 - top.bitLength() + x.getDenominator().bitLength();
        BigInteger[] quotient = top.shiftLeft(Math.max(shift, 0))
                .divideAndRemainder(x.getDenominator().shiftLeft(Math.max(-shift, 0)));
        // A last bit that stands for the remainder keeps a near tie from being rounded as a tie.
        BigInteger bits = quotient[1].signum() == 0 ? quotient[0] : quotient[0].setBit(0);
        return signum(x) * Math.scalb(bits.doubleValue(), -shift);
    }

    /** The fraction in full, as {@code 244/495} or {@code -3}, which {@link #q(String)} reads back. */
    public static String text(Number number) {
        BigFraction x = q(number);
        return x.getNumerator() + (x.getDenominator().equals(BigInteger.ONE) ? "" : "/" + x.getDenominator());
    }

    private static String toDecimal(BigFraction x) {
        return Rounding.significant(x, FAITHFUL).toPlainString();
    }

    private static BigFraction fromDecimal(BigDecimal decimal) {
        Limits.require(
                Math.max(decimal.precision(), Math.abs((long) decimal.scale())), Limits.DIGITS, "digits in a number");
        return decimal.scale() > 0 ? Decimal.typed(decimal, false) : new BigFraction(decimal.toBigInteger());
    }

    private static BigFraction fromDouble(double x) {
        if (!Double.isFinite(x)) {
            throw new IllegalArgumentException(x + " is not a finite number");
        } else if (x == (int) x) {
            return new BigFraction((int) x);
        }
        BigDecimal exact = new BigDecimal(x);
        BigDecimal digits = Rounding.significant(exact, FAITHFUL);
        if (digits.doubleValue() == x) {
            // One quotient in ten happens to be the same double as a decimal of 14 or 15 digits.
            BigFraction typed = q(digits);
            return Rounding.precision(digits) < FAITHFUL - 2
                    ? typed
                    : Rounding.fractionNear(x, Math.ulp(x) / 2, 1e-8)
                            .filter(quotient -> !quotient.equals(typed))
                            .orElse(typed);
        } else if (x == Math.rint(x)) {
            return q(exact);
        }
        // Decimals share their denominators, which keeps the exact work on a table of them short.
        digits = Rounding.significant(exact, FAITHFUL + 1);
        digits = digits.doubleValue() == x ? digits : Rounding.significant(exact, FAITHFUL + 2);
        return Rounding.fractionNear(x, Math.ulp(x) * ROUNDING_ULPS, 1e-3)
                .orElse(new BigFraction(digits.unscaledValue(), BigInteger.TEN.pow(digits.scale())));
    }
}
