package fairgame.teach;

import static fairgame.exact.Fractions.signum;
import static fairgame.view.Blocks.note;
import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.text;
import static fairgame.view.Blocks.titled;
import static fairgame.view.Inline.bold;
import static fairgame.view.Inline.glossed;
import static fairgame.view.Inline.names;
import static fairgame.view.Inline.say;

import fairgame.exact.Fractions;
import fairgame.exact.Payoffs;
import fairgame.nature.Choice;
import fairgame.nature.Criterion;
import fairgame.nature.Decision;
import fairgame.view.Blocks;
import fairgame.view.Equations;
import fairgame.view.Formula;
import fairgame.view.Grid;
import fairgame.view.Inline;
import fairgame.view.View;
import fairgame.view.Words;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.fraction.BigFraction;

/** The looks of decisions and of what the criteria make of them. */
public final class DecisionViews {

    private DecisionViews() {}

    static View decision(Decision decision) {
        Grid grid = grid(decision, decision.payoffs());
        decision.prior().ifPresent(prior -> grid.marginRow("probability", prior));
        return stack(
                grid,
                note(
                        decision.isCosts()
                                ? "The entries are costs: less is better."
                                : "The entries are gains: more is better."));
    }

    /** The corner says what the rows and the columns are, if the decision has words for them. */
    private static Grid grid(Decision decision, Payoffs table) {
        Decision.Terms terms = decision.terms();
        String corner = terms.equals(Decision.Terms.USUAL) ? "" : terms.action() + " \\ " + terms.state();
        return Grid.of(corner, table.rowNames(), table.columnNames(), table::get);
    }

    static View choice(Choice choice) {
        Grid grid = grid(choice.decision(), choice.steps().entries());
        if (choice.criterion() == Criterion.BAYES) {
            grid.marginRow("probability", choice.weights());
        }
        return stack(
                choice.criterion() == Criterion.SAVAGE
                        ? note("The entries are regrets, found from the {}s.", unit(choice.decision()))
                        : Blocks.NOTHING,
                grid.marginColumn(heading(choice), Grid.marked(choice.scores(), choice.score())),
                verdict(choice));
    }

    private static View verdict(Choice choice) {
        return Words.with("criterion", title(choice))
                .and("picks", choice.best().size() == 1 ? "picks" : "ties")
                .and("actions", bold(names(choice.best())))
                .and("measure", heading(choice))
                .and("score", glossed(choice.score()))
                .text("{criterion} {picks} {actions}, whose {measure} is {score}.");
    }

    static View working(Choice.Steps steps) {
        Choice choice = steps.choice();
        Payoffs table = steps.entries();
        List<List<BigFraction>> terms = steps.terms();
        List<Object> scores = Grid.marked(choice.scores(), choice.score());
        // A sum ends in its score, and a least or a greatest has the score beside it.
        boolean sums = !choice.weights().isEmpty();
        Grid lines = sums ? new Grid("", heading(choice)) : new Grid("", "working", heading(choice));
        for (int i = 0; i < table.rowCount(); i++) {
            View line = arithmetic(choice, terms.get(i));
            boolean best = choice.scores().get(i).equals(choice.score());
            lines.row(
                    table.rowNames().get(i),
                    sums ? List.of(Grid.markIf(best, line, "best")) : List.of(line, scores.get(i)));
        }
        Grid data = Grid.of("", table.rowNames(), List.of(heading(choice)), (i, j) -> scores.get(i));
        if (choice.criterion() != Criterion.SAVAGE) {
            return data.shownAs(lines, verdict(choice));
        }
        Payoffs outcomes = choice.decision().payoffs();
        Grid marked = Grid.of(
                outcomes,
                (i, j) -> Grid.markIf(signum(table.get(i, j)) == 0, outcomes.get(i, j), "best in its column"));
        return stack(
                text("A regret is the distance from an entry to the best entry of its column, which is marked."),
                Blocks.beside(
                        titled(choice.decision().isCosts() ? "Costs" : "Gains", marked),
                        titled("Regrets", Grid.of(table).marginColumn(heading(choice), scores))),
                verdict(choice));
    }

    private static View arithmetic(Choice choice, List<BigFraction> row) {
        boolean costs = choice.decision().isCosts();

        // Commas between numbers would be lost among those of their thousands.
        View all =
                Inline.join(row.stream().anyMatch(x -> Math.abs(Fractions.toDouble(x)) >= 10_000) ? "; " : ", ", row);
        return switch (choice.criterion()) {
            case MAXIMIN -> say("{} of {}", costs ? "greatest" : "least", all);
            case MAXIMAX -> say("{} of {}", costs ? "least" : "greatest", all);
            case SAVAGE, LEAST_ROW_MAXIMUM -> say("greatest of {}", all);

            case LAPLACE ->
                new Formula(
                        say(
                                "({}) / {}",
                                Equations.total(
                                        row.stream().map(Equations::operand).toList()),
                                row.size()),
                        "=",
                        Fractions.dot(choice.weights(), row),
                        seen -> Fractions.dot(
                                choice.weights(), row.stream().map(seen).toList()));
            case HURWICZ, BAYES -> Formula.weighing(choice.weights(), row);
        };
    }

    static View comparison(Decision.Comparison comparison) {
        List<Choice> choices = comparison.choices();
        List<String> actions = choices.get(0).decision().payoffs().rowNames();
        List<List<Object>> scores =
                choices.stream().map(c -> Grid.marked(c.scores(), c.score())).toList();
        Grid grid = new Grid("", choices.stream().map(DecisionViews::title).toList()).withDecimals();
        IntStream.range(0, actions.size())
                .forEach(i -> grid.row(
                        actions.get(i),
                        scores.stream().map(column -> column.get(i)).toList()));
        String scoring = choices.get(0).decision().isCosts()
                ? "The scores are costs or regrets, so least wins."
                : "The scores are gains, but Savage's are regrets, of which the least wins.";
        return stack(grid, note("Each criterion's choice is marked. {}", scoring));
    }

    static View hedge(Decision.Hedge hedge) {
        boolean costs = hedge.decision().isCosts();
        Grid lottery =
                new Grid("", hedge.mix().names()).row("probability", hedge.mix().probabilities());
        return stack(
                lottery,
                text(
                        "Drawing the action by this lottery guarantees an expected {} {}, whatever the state.",
                        costs ? "cost of at most" : "gain of at least",
                        bold(glossed(hedge.score()))),
                note(
                        "No lottery guarantees better: if the states have probabilities {}, no action does better"
                                + " than {}.",
                        hedge.worstPrior(),
                        hedge.score()));
    }

    public static View title(Choice choice) {
        return Inline.of(
                switch (choice.criterion()) {
                    case MAXIMIN -> choice.decision().isCosts() ? "Minimax" : "Maximin";
                    case MAXIMAX -> choice.decision().isCosts() ? "Minimin" : "Maximax";
                    case HURWICZ -> say("Hurwicz at {}", choice.weights().get(0));
                    case LAPLACE -> "Laplace";
                    case BAYES -> "Bayes";
                    case SAVAGE -> "Savage";
                    case LEAST_ROW_MAXIMUM -> "Least row maximum";
                });
    }

    private static String heading(Choice choice) {
        String unit = unit(choice.decision());
        return switch (choice.criterion()) {
            case MAXIMIN -> "worst " + unit;
            case MAXIMAX -> "best " + unit;
            case HURWICZ -> "blended " + unit;
            case LAPLACE -> "mean " + unit;
            case BAYES -> "expected " + unit;
            case SAVAGE -> "greatest regret";
            case LEAST_ROW_MAXIMUM -> "greatest " + unit;
        };
    }

    public static String unit(Decision decision) {
        return decision.isCosts() ? "cost" : "gain";
    }
}
