package fairgame.problems;

import static fairgame.exact.Fractions.q;
import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.text;
import static fairgame.view.Inline.join;

import fairgame.classroom.Exercise;
import fairgame.exact.Fractions;
import fairgame.nature.Choice;
import fairgame.nature.Decision;
import fairgame.show.Show;
import fairgame.strategic.MatrixGame;
import fairgame.view.Formula;
import fairgame.view.View;
import fairgame.view.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.commons.math3.fraction.BigFraction;

/** Worksheet problems on decisions. */
final class DecisionProblems {
    private DecisionProblems() {}

    static Problem problem(Random random) {
        return problem(
                drawDecision(random), text("The table gives your gain from each action in each kind of weather."));
    }

    /** Without a prior, Laplace's criterion takes the place of the last two parts. */
    static Problem problem(Decision decision, View story) {
        BigFraction optimism = q(3, 4);
        boolean informed = decision.prior().isPresent();
        List<Choice> choices = List.of(
                decision.maximin(),
                decision.hurwicz(optimism),
                decision.savage(),
                informed ? decision.bayes() : decision.laplace());
        List<Part> parts = new ArrayList<>();
        List<View> working = new ArrayList<>();
        for (Choice choice : choices) {
            parts.add(pick(
                    List.of("maximin", "Hurwicz", "Savage", informed ? "Bayes" : "Laplace")
                            .get(parts.size()),
                    choice));
            working.add(Show.of(choice.steps()));
        }
        if (informed) {
            BigFraction worth = decision.valueOfPerfectInformation();
            List<BigFraction> hindsight = decision.hindsight();
            BigFraction knowing = Fractions.dot(decision.prior().get(), hindsight);
            Exercise forecast = Exercise.number(worth)
                    .slip(knowing, "That is what you expect with the forecast: compare it with the best without.");
            parts.add(Part.of("forecast", 2, List.of(), forecast, worth));
            working.add(
                    Words.with("sum", Formula.weighing(decision.prior().get(), hindsight))
                            .and("blind", decision.bayes().score())
                            .and("worth", worth)
                            .text(
                                    "Knowing the state, one expects {sum}, and otherwise {blind}. Perfect information is worth the difference, {worth}."));
        }
        View question = text(
                "Which action is picked by (a) maximin, (b) Hurwicz's criterion with optimism {}, (c) Savage's and (d) {}",
                optimism,
                informed ? "Bayes'? (e) What is a perfect forecast worth?" : "Laplace's?");
        return new Problem(stack(story, question, Show.of(decision)), parts, stack(working));
    }

    private static Part pick(String criterion, Choice choice) {
        return Part.of(criterion, 1, List.of(), Exercise.bestAction(choice), join(" or ", choice.best()))
                .choosing(choice.decision().payoffs().rowNames());
    }

    /** Three undominated actions in single digits, with no ties, on which the criteria disagree. */
    private static Decision drawDecision(Random random) {
        List<BigFraction> prior = new ArrayList<>(List.of(q(1, 5), q(3, 10), q(1, 2)));
        Collections.shuffle(prior, random);
        return Problem.drawUntil(
                () -> Decision.of(List.of("A", "B", "C"), List.of("dry", "mild", "wet"), (a, s) -> random.nextInt(10))
                        .withPrior(prior),
                decision -> {
                    List<Choice> choices = decision.compare(q(3, 4)).choices();
                    return choices.stream().allMatch(choice -> choice.best().size() == 1)
                            && !decision.maximin()
                                    .best()
                                    .equals(decision.bayes().best())
                            && MatrixGame.of(decision.payoffs()).dominated().stream()
                                    .noneMatch(MatrixGame.Dominated::isRow);
                });
    }
}
