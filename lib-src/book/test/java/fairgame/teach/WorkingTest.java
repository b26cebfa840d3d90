package fairgame.teach;

import static fairgame.exact.Fractions.fractions;
import static fairgame.exact.Fractions.q;
import static fairgame.exact.Fractions.toDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import fairgame.chance.Distribution;
import fairgame.exact.Fractions;
import fairgame.exact.LinearProgram;
import fairgame.exact.Payoffs;
import fairgame.io.Parse;
import fairgame.show.Show;
import fairgame.strategic.Dominance;
import fairgame.strategic.NormalForm;
import fairgame.strategic.SupportEnumeration;
import fairgame.view.Formula;
import fairgame.view.Notation;
import fairgame.view.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.fraction.BigFraction;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.junit.jupiter.api.Test;

/** Each line of working is true as it reads. */
class WorkingTest {
    private static final String NUMBER = "(-?[\\d,]*\\.?\\d+(?:/\\d+)?)";

    private static double number(String text) {
        return toDouble(q(text.replace(",", "")));
    }

    @Test
    void numbersThatAreComparedDiffer() {
        String working = Show.of(Parse.matrixGame(
                                "[1000.07 1000.08 1000.00 1000.04; 1000.07 1000.04 1000.08 1000.02; 1000.02 1000.01 1000.05 1000.03]")
                        .solve()
                        .steps())
                .toString();
        assertThat(Pattern.compile(NUMBER + " < " + NUMBER).matcher(working).results())
                .hasSize(3)
                .allMatch(pair -> number(pair.group(1)) < number(pair.group(2)));
    }

    @Test
    void aVarianceCanBeCheckedFromItsLine() {
        String working = Show.of(
                        Distribution.of(Map.of(99.5, q(1, 3), 100.5, q(2, 3))).steps())
                .toString();
        Matcher line = Pattern.compile("variance is " + NUMBER + " − " + NUMBER + "² ≈ 2/9\\.")
                .matcher(working);
        assertThat(line.find()).as(working).isTrue();
        assertThat(number(line.group(1)) - Math.pow(number(line.group(2)), 2)).isCloseTo(2.0 / 9, within(1e-4));
    }

    @Property(seed = "1", tries = 100)
    void aSumOfProductsHasOneSignAndComesToItsResult(@ForAll long seed) {
        Random random = new Random(seed);
        BigFraction p = q(1 + random.nextInt(96), 97);
        List<BigFraction> values = fractions(random.nextInt(2000) / 10.0 + 0.05, -random.nextInt(2000));
        View line = Formula.weighing(List.of(p, Fractions.complement(p)), values);
        Matcher parts = Pattern.compile(
                        NUMBER + " × " + NUMBER + " \\+ " + NUMBER + " × \\(?" + NUMBER + "\\)? [≈=] " + NUMBER)
                .matcher(Notation.of(line).text(line));
        assertThat(parts.matches()).isTrue();
        assertThat(number(parts.group(1)) * number(parts.group(2)) + number(parts.group(3)) * number(parts.group(4)))
                .isCloseTo(number(parts.group(5)), within(1e-3 * Math.abs(number(parts.group(5)))));
    }

    @Test
    void aChainsWorkingSaysNothingTwiceAndNeverRoundsACoefficientToOne() {
        assertThat(Show.of(Parse.chain("[0.88 0.12; 0.15 0.85]").steps())
                        .toString()
                        .lines())
                .doesNotHaveDuplicates();
        assertThat(Show.of(Parse.chain("[0.25 0.75 0; 0.333331 0.666666 0.000003; 0 0 1]")
                                .steps())
                        .toString())
                .contains("0.999997t(S2)");
    }

    @Test
    void aDecisionTreeShowsItsSum() {
        var tree = Parse.tree("Firm\n drill: chance\n  oil 0.82: 95,000\n  dry 0.18: -45,000\n sell: 60,000");
        assertThat(Show.of(tree.backwardInduction().steps()).toString())
                .contains("0.82 × 95,000 + 0.18 × (-45,000) = 69,800");
    }

    @Test
    void theBattleOfTheSexesIsWorkedInEachPlayersOwnPayoffs() {
        assertThat(Show.of(Parse.normalForm("[2,1 0,0; 0,0 1,2]").steps()).toString())
                .containsSubsequence(
                        "No strategy is strictly dominated",
                        "(R1, C1), (R2, C2)",
                        "p = 2 − 2p gives p = 2/3",
                        "2q = 1 − q gives q = 1/3");
    }

    @Property(seed = "1", tries = 60)
    void everyPairOfSupportsIsEitherAnEquilibriumOrRuledOut(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<Payoffs> side =
                () -> Payoffs.of(List.of(1, 2, 3), List.of(1, 2, 3), (i, j) -> random.nextInt(1_000_000));
        SupportEnumeration search = NormalForm.of(side.get(), side.get()).steps();
        List<Integer> left = search.elimination().remaining().strategyCounts();
        // By Vandermonde's identity there are C(m + n, m) pairs of equal size, of which 1 + mn have fewer than two
        // each.
        long pairs = CombinatoricsUtils.binomialCoefficient(left.get(0) + left.get(1), left.get(0))
                - 1
                - (long) left.get(0) * left.get(1);
        assertThat(search.failures().orElseThrow().size()
                        + search.equilibria().stream()
                                .filter(one -> !one.isPure())
                                .count())
                .isEqualTo(pairs);
    }

    @Test
    void theSimplestMixIsTheOneThatDominates() {
        var step = NormalForm.of(Parse.matrixGame("[9 0; 0 5; 3 2]"))
                .dominated(Dominance.STRICT_BY_MIX)
                .get(0);
        assertThat(step.by().probabilities()).containsExactly(q(1, 2), q(1, 2), q(0));
    }

    @Test
    void aProgramWithoutTableauxSaysWhatCanBeDoneAndALongOneIsCutShort() {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        LinearProgram.maximise(1, 1).exactly(List.of(1, 2), 4).steps())
                .withMessageContaining("solve()")
                .withMessageNotContaining("dual");
        int n = 12;
        LinearProgram cube = LinearProgram.maximise(
                IntStream.range(0, n).mapToObj(j -> q(2).pow(n - 1 - j)).toList());
        for (int i = 0; i < n; i++) {
            int row = i;
            cube = cube.atMost(
                    IntStream.range(0, n)
                            .mapToObj(j -> j < row ? q(2).pow(row - j + 1) : q(j == row ? 1 : 0))
                            .toList(),
                    q(5).pow(i + 1));
        }
        assertThat(Show.of(cube.steps()).toString())
                .contains("4075 tableaux are left out", "Tableau 4096", "244,140,625");
    }

    @Test
    void oneDecimalSetsTheNotationOfAListOfAnyLength() {
        for (int length : new int[] {150, 250}) {
            List<BigFraction> eighths = new ArrayList<>(Collections.nCopies(length, q(1, 8)));
            eighths.add(q(0.5));
            assertThat(Show.of(eighths).toString()).startsWith("[0.125, ");
        }
    }
}
