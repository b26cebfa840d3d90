package fairgame.teach;

import static fairgame.exact.Fractions.signum;
import static fairgame.view.Blocks.note;
import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.text;
import static fairgame.view.Blocks.titled;
import static fairgame.view.Blocks.unbroken;
import static fairgame.view.Inline.bold;
import static fairgame.view.Inline.glossed;
import static fairgame.view.Inline.join;
import static fairgame.view.Inline.names;

import fairgame.exact.Decimal;
import fairgame.exact.Fractions;
import fairgame.exact.Lists;
import fairgame.exact.Payoffs;
import fairgame.extensive.GameTree;
import fairgame.extensive.Induction;
import fairgame.extensive.Node;
import fairgame.nature.Appraisal;
import fairgame.nature.Choice;
import fairgame.nature.Decision;
import fairgame.nature.Experiment;
import fairgame.nature.Experiment.Result;
import fairgame.view.Blocks;
import fairgame.view.Formula;
import fairgame.view.Grid;
import fairgame.view.View;
import fairgame.view.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/** The looks of a decision with a test, and of one judged by utility. */
final class RiskViews {
    /** A tree of more leaves than this stops at each action's expectation. */
    private static final int MOST_LEAVES = 20;

    private RiskViews() {}

    static View experiment(Experiment test) {
        return stack(results(test), worth(test), tree(test));
    }

    private static Grid results(Experiment test) {
        List<String> states = test.likelihoods().columnNames();
        Grid grid = new Grid(
                "result",
                "its chance",
                states.stream().map(state -> "then " + state).toList(),
                "best action",
                "expected " + DecisionViews.unit(test.decision()));
        for (Result result : test.results()) {
            grid.row(
                    result.name(),
                    result.probability(),
                    result.choice().weights(),
                    join(" or ", result.choice().best()),
                    result.choice().score());
        }
        return grid;
    }

    private static View worth(Experiment test) {
        List<Result> results = test.results();
        Choice blind = test.decision().bayes();
        Formula sum = Formula.weighing(
                results.stream().map(Result::probability).toList(),
                results.stream().map(result -> result.choice().score()).toList());
        boolean free = signum(test.fee()) == 0;
        Words words = Words.with("unit", DecisionViews.unit(test.decision()))
                .and("sum", sum)
                .and("blind", names(blind.best()))
                .and("without", blind.score())
                .and("worth", bold(glossed(test.withFee(0).value())))
                .and("perfect", test.decision().valueOfPerfectInformation())
                .and("fee", test.fee())
                .and("net", bold(glossed(test.value())))
                .and(
                        "verdict",
                        List.of("do not test", "it makes no difference", "make the test")
                                .get(signum(test.value()) + 1));
        return stack(
                words.text("With the test the expected {unit} is {sum}."),
                words.text("Without it the best is {blind}, at {without}."),
                words.text("So the test is worth {worth}, where a perfect one would be worth {perfect}."),
                free ? Blocks.NOTHING : words.text("Less its fee of {fee}, that leaves {net}: {verdict}."));
    }

    static View working(Experiment test) {
        List<View> parts = new ArrayList<>();
        Blocks.step(
                parts,
                "Without the test.",
                DecisionViews.working(test.decision().bayes().steps()));
        for (Result result : test.results()) {
            Blocks.step(
                    parts,
                    "If the result is “" + result.name() + "”.",
                    ChanceViews.bayes(result.evidence()),
                    text(
                            "This result comes with probability {}. With the posterior in place of the prior:",
                            result.probability()),
                    DecisionViews.working(result.choice().steps()));
        }
        Blocks.step(parts, "Average over the results.", worth(test), tree(test));
        return results(test).shownAs(stack(parts));
    }

    /** The decision as a game of one player, solved backwards. */
    private static View tree(Experiment test) {
        List<Result> results = test.results();
        Payoffs table = test.decision().payoffs();
        boolean whole = (results.size() + 1) * table.rowCount() * table.columnCount() <= MOST_LEAVES;
        UnaryOperator<BigFraction> asTyped = Decimal.like(Stream.concat(
                test.decision().prior().orElseThrow().stream(),
                test.likelihoods().rows().stream().flatMap(List::stream)));
        Node tested = Node.chance();

        for (Result result : results) {
            tested = tested.on(
                    result.name(), asTyped.apply(result.probability()), actions(result.choice(), test.fee(), whole));
        }
        GameTree tree = GameTree.of(
                List.of("you"),
                Node.move("you")
                        .on("test", tested)
                        .on("no test", actions(test.decision().bayes(), BigFraction.ZERO, whole)));
        Induction solved = tree.backwardInduction();
        return unbroken(stack(
                InductionViews.drawing(solved, solved.rounds()),
                note(
                        "Heavy branches are the best choices, and under each node is what you can expect from there.{}{}{}",
                        signum(test.fee()) == 0 ? "" : " Payoffs after the test are net of its fee.",
                        whole ? "" : " Each action ends in its expectation over the states.",
                        test.decision().isCosts() ? " Costs are drawn as negative payoffs." : "")));
    }

    private static Node actions(Choice choice, BigFraction fee, boolean whole) {
        Payoffs table = choice.decision().payoffs();
        int sign = choice.decision().isCosts() ? -1 : 1;
        Node node = Node.move("you");
        for (int i = 0; i < table.rowCount(); i++) {
            Node states = Node.chance();
            for (int j = 0; whole && j < table.columnCount(); j++) {
                states = states.on(
                        table.columnNames().get(j),
                        choice.weights().get(j),
                        Node.pays(table.get(i, j).multiply(sign).subtract(fee)));
            }
            boolean risky =
                    whole && table.row(i).stream().filter(Lists.unseen()).count() > 1;
            node = node.on(
                    table.rowNames().get(i),
                    risky
                            ? states
                            : Node.pays(choice.scores().get(i).multiply(sign).subtract(fee)));
        }
        return node;
    }

    static View appraisal(Appraisal appraisal) {
        Decision decision = appraisal.decision();
        List<String> best = appraisal.best();
        Grid grid =
                new Grid("", "expected " + DecisionViews.unit(decision), "expected utility", "certainty equivalent");
        appraisal
                .prospects()
                .forEach(each -> grid.row(
                        each.action(),
                        each.expectation(),
                        Grid.markIf(best.contains(each.action()), each.expectedUtility(), "best"),
                        each.certaintyEquivalent()));
        Payoffs utilities = appraisal.utilities();
        return grid.shownAs(
                titled(
                        "The utility of each outcome",
                        Grid.of(utilities, (i, j) -> Fractions.toDouble(utilities.get(i, j)))
                                .marginRow("probability", decision.prior().orElseThrow())),
                grid,
                text(
                        "Expected utility picks {}, as good as a sure {} of {}.",
                        bold(names(best)),
                        DecisionViews.unit(decision),
                        bold(appraisal.certaintyEquivalent(best.get(0)))));
    }
}
