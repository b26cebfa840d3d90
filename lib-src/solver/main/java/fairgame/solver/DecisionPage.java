package fairgame.solver;

import static fairgame.exact.Fractions.q;
import static fairgame.solver.Solver.section;
import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.text;

import fairgame.exact.Fractions;
import fairgame.exact.Payoffs;
import fairgame.io.Parse;
import fairgame.nature.Choice;
import fairgame.nature.Decision;
import fairgame.nature.Experiment;
import fairgame.teach.SubjectViews;
import fairgame.view.Grid;
import fairgame.view.Inline;
import fairgame.view.Notation;
import fairgame.view.View;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.fraction.BigFraction;

/** A decision by each criterion in turn and, if it has a prior, what information is worth. */
final class DecisionPage {
    private DecisionPage() {}

    static View of(Request request) {
        Decision decision = request.table("problem", Parse::decision);
        Request.requireAtMost(decision.payoffs().rowCount(), 20, "actions");
        Request.requireAtMost(decision.payoffs().columnCount(), 20, "states");
        if (request.has("prior")) {
            List<BigFraction> prior = request.numbers("prior");
            if (decision.prior().isPresent() && !decision.prior().get().equals(prior)) {
                throw new IllegalArgumentException("the table has other probabilities in it; keep one set");
            }
            decision = decision.withPrior(prior);
        }
        BigFraction optimism = request.number("optimism", q("0.5"));
        List<View> parts = new ArrayList<>(List.of(
                SubjectViews.of(decision),
                section("What each criterion chooses", SubjectViews.of(decision.compare(optimism))),
                criterion("Wald: the best of the worst cases", decision.maximin()),
                criterion("The optimist: the best of the best cases", decision.maximax()),
                criterion("Hurwicz: a blend of best and worst", decision.hurwicz(optimism)),
                criterion("Laplace: the plain average", decision.laplace()),
                criterion("Savage: the least regret", decision.savage())));
        if (decision.prior().isPresent()) {
            parts.add(criterion("Bayes: the expected value", decision.bayes()));
            parts.add(section("The value of perfect information", perfectInformation(decision)));
        }
        if (request.has("test")) {
            Payoffs likelihoods = request.table("test", Parse::payoffs);
            Request.requireAtMost(likelihoods.rowCount(), 6, "results");
            if (decision.prior().isEmpty()) {
                throw new IllegalArgumentException("a test can be valued only if the states have probabilities");
            }
            Experiment test = decision.withTest(likelihoods).withFee(request.number("fee", 0));
            parts.add(section("The value of the test", SubjectViews.of(test.steps())));
        }
        return stack(parts);
    }

    private static View criterion(String heading, Choice choice) {
        return section(heading, SubjectViews.of(choice.steps()));
    }

    private static View perfectInformation(Decision decision) {
        Payoffs table = decision.payoffs();
        List<BigFraction> prior = decision.prior().orElseThrow();
        List<BigFraction> best = decision.hindsight();
        Grid grid = new Grid("", table.columnNames());
        grid.row("probability", prior);
        grid.row(decision.isCosts() ? "least cost" : "best gain", best);
        View view = stack(
                text("If you knew the state beforehand, you would take the best entry in its column."),
                grid,
                text(
                        "On average that is {}. Without knowing, Bayes expects {}.",
                        Fractions.dot(prior, best),
                        decision.bayes().score()),
                text(
                        "Perfect information is worth the difference, {}.",
                        Inline.bold(decision.valueOfPerfectInformation())));
        return Notation.uniform(view);
    }
}
