package fairgame.view;

import static fairgame.exact.Fractions.q;
import static fairgame.exact.Fractions.toDouble;

import fairgame.exact.Decimal;
import fairgame.exact.Rounding;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * How numbers are written: short fractions in full, long ones as decimals, and the same in every locale.
 *
 * @param extraDigits those that a rounded number gets beyond the usual four to six
 * @param marked whether a rounded number starts with ≈, as it does unless its line has the sign already
 */
public record Notation(Kind kind, int extraDigits, boolean marked) {
    /** Which numbers are decimals. */
    public enum Kind {
        /** Those that were typed so. */
        AS_TYPED,
        /** All, since some number of the problem was typed so. */
        DECIMALS,
        /** None, for a program whose texts must not depend on how a number was typed. */
        FRACTIONS
    }

    /**
     * A number in its parts.
     *
     * @param digits with any sign, commas and per cent sign
     * @param below the denominator, or ""
     * @param exponent the power of ten, or 0
     */
    record Spelling(boolean rounded, String digits, String below, int exponent) {
        static Spelling of(String digits) {
            return new Spelling(false, digits, "", 0);
        }

        @Override
        public String toString() {
            return digits + (below.isEmpty() ? "" : "/" + below) + (exponent == 0 ? "" : "e" + exponent);
        }
    }

    public static final Notation AS_TYPED = new Notation(Kind.AS_TYPED, 0, true);
    public static final Notation FRACTIONS = new Notation(Kind.FRACTIONS, 0, true);
    private static final Notation DECIMALS = new Notation(Kind.DECIMALS, 0, true);

    /** Numerator and denominator together, about 14 digits. */
    private static final int SHORT_BITS = 48;

    /** Among decimals, one that ends within so many digits is written in full. */
    private static final int IN_FULL = 10;

    private static final BigDecimal TINY = new BigDecimal("0.0001");
    private static final BigDecimal HUGE = new BigDecimal("1e15");

    /** The notation of a problem that has these numbers. */
    public static Notation of(Stream<? extends Number> numbers) {
        return of(Inline.join("", numbers.filter(Decimal.class::isInstance).toList()));
    }

    /** Decimals if any number in the view was typed as one, and finer ones if it has entries like 1000.07. */
    public static Notation of(View view) {
        if (!view.holds(Decimal.class::isInstance)) {
            return AS_TYPED;
        }
        boolean fine = view.holds(number -> number instanceof Decimal x
                && Math.abs(toDouble(x)) >= 100
                && DECIMALS.inFull(x)
                        .filter(digits -> digits.scale() > 0 && Rounding.precision(digits) >= 6)
                        .isPresent());
        return fine ? new Notation(Kind.DECIMALS, 2, true) : DECIMALS;
    }

    /** The view with all its numbers in the one notation that they call for. */
    public static View uniform(View view) {
        return of(view).on(view);
    }

    /** The view, to be written in this notation wherever it is put. */
    public View on(View view) {
        return new View.Scope(this, view);
    }

    /** A number, a name or a view as plain text. */
    public String text(Object value) {
        return new TextWriter(this).written(Inline.of(value));
    }

    /** As {@link #text}, for a picture, where a minus is longer than a hyphen. */
    public String label(Number number) {
        return text(number).replace('-', '−');
    }

    /** Four significant digits below 1, then one more for each digit before the point, with no trailing zeros. */
    public static String decimal(Number number) {
        return AS_TYPED.asDecimal(number).toString();
    }

    public static boolean isShort(BigFraction x) {
        return x.getNumerator().bitLength() + x.getDenominator().bitLength() <= SHORT_BITS;
    }

    /** Whether the number is written as a fraction. Among decimals it must be as plain as 5/6 or 10/7, and never end. */
    public boolean isFraction(BigFraction x) {
        return isShort(x)
                && (!isAmongDecimals(x)
                        || (x.getNumerator().abs().longValue() < 100
                                && x.getDenominator().longValue() <= 12
                                && inFull(x).isEmpty()));
    }

    /** This notation, on coming to a problem that has its own. */
    Notation within(Notation inner) {
        return kind == Kind.AS_TYPED
                ? new Notation(inner.kind, Math.max(extraDigits, inner.extraDigits), marked)
                : this;
    }

    Spelling spell(Number number) {
        if (number instanceof Fixed fixed) {
            return Spelling.of(fixed.toString());
        } else if (number instanceof Double || number instanceof Float) {
            double x = number.doubleValue();
            return Double.isFinite(x) ? asDecimal(number) : Spelling.of(Double.isNaN(x) ? "" : x < 0 ? "-∞" : "∞");
        }
        BigFraction x = q(number);
        if (x.getDenominator().equals(BigInteger.ONE) && x.getNumerator().bitLength() <= SHORT_BITS) {
            return Spelling.of(grouped(new BigDecimal(x.getNumerator())));
        } else if (isFraction(x)) {
            return new Spelling(
                    false, x.getNumerator().toString(), x.getDenominator().toString(), 0);
        }
        return inFull(x).map(digits -> spelling(false, digits)).orElseGet(() -> asDecimal(x));
    }

    /** The number that a reader sees in place of this one. */
    BigFraction seen(BigFraction x) {
        return spell(x).rounded ? q(rounded(x)) : x;
    }

    /** A double is not called rounded, since it never was exact. */
    Spelling asDecimal(Number number) {
        BigDecimal digits = rounded(number);
        return spelling(number instanceof BigFraction x && !equal(digits, x), digits);
    }

    /** The number to 34 digits, or a double to the 15 that it can be trusted with. */
    static BigDecimal wide(Number number) {
        if (number instanceof Double || number instanceof Fixed) {
            return Rounding.significant(new BigDecimal(number.doubleValue()), 15);
        }
        return Rounding.significant(q(number), 34);
    }

    /** From 10,000 up, thousands are parted by commas. */
    static String grouped(BigDecimal x) {
        StringBuilder digits = new StringBuilder(x.abs().toPlainString());
        int whole = digits.indexOf(".") < 0 ? digits.length() : digits.indexOf(".");
        for (int at = whole - 3; whole > 4 && at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return (x.signum() < 0 ? "-" : "") + digits;
    }

    private static Spelling spelling(boolean rounded, BigDecimal x) {
        boolean middling = x.abs().compareTo(TINY) >= 0 && x.abs().compareTo(HUGE) < 0;
        int exponent = x.signum() == 0 || middling ? 0 : Rounding.precision(x) - x.scale() - 1;
        return new Spelling(rounded, grouped(x.scaleByPowerOfTen(-exponent)), "", exponent);
    }

    private boolean isAmongDecimals(BigFraction x) {
        return kind == Kind.DECIMALS || (kind == Kind.AS_TYPED && x instanceof Decimal);
    }

    /** The whole of the number's decimal, if it stands among decimals and is short. */
    private Optional<BigDecimal> inFull(BigFraction x) {
        return Optional.of(x)
                .filter(this::isAmongDecimals)
                .map(each -> Rounding.significant(each, IN_FULL))
                .filter(decimal -> equal(decimal, x));
    }

    private BigDecimal rounded(Number number) {
        BigDecimal x = wide(number);
        int whole = x.abs().compareTo(HUGE) >= 0 ? 0 : Math.max(0, Rounding.precision(x) - x.scale());
        int digits = Math.max(whole, 4 + Math.min(whole, 2)) + extraDigits;
        return Rounding.significant(x, digits);
    }

    private static boolean equal(BigDecimal decimal, BigFraction x) {
        return decimal.multiply(new BigDecimal(x.getDenominator())).compareTo(new BigDecimal(x.getNumerator())) == 0;
    }
}
