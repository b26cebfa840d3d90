package fairgame.teach;

import static fairgame.view.Blocks.note;
import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.text;
import static fairgame.view.Blocks.titled;
import static fairgame.view.Blocks.unbroken;
import static fairgame.view.Inline.bold;
import static fairgame.view.Inline.join;
import static fairgame.view.Inline.name;
import static fairgame.view.Inline.names;
import static fairgame.view.Inline.say;

import fairgame.exact.Lists;
import fairgame.extensive.GameTree;
import fairgame.extensive.Induction;
import fairgame.extensive.InformationSet;
import fairgame.extensive.Node;
import fairgame.teach.TreeDrawing.Mark;
import fairgame.teach.TreeDrawing.Weight;
import fairgame.view.Formula;
import fairgame.view.Inline;
import fairgame.view.View;
import fairgame.view.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.fraction.BigFraction;

/** The looks of backward induction: its result, and its work round by round. */
final class InductionViews {
    private static final int MOST_ROUNDS = 8;
    private static final int MOST_SENTENCES = 6;
    private static final int MOST_OUTCOMES = 3;

    private InductionViews() {}

    static View result(Induction induction) {
        return TreeDrawing.notation(induction.tree())
                .on(stack(drawing(induction, induction.rounds()), conclusion(induction)));
    }

    static View steps(Induction induction) {
        List<View> parts = new ArrayList<>();
        for (int round = 1; round <= induction.rounds(); round++) {
            if (round < MOST_ROUNDS || round == induction.rounds()) {
                parts.add(unbroken(titled("Round " + round, stage(induction, round))));
            } else if (round == MOST_ROUNDS) {
                parts.add(note(
                        "The rounds between are left out{}.",
                        Inline.besideCode("; after(round) shows any one of them")));
            }
        }
        parts.add(conclusion(induction));
        return TreeDrawing.notation(induction.tree()).on(stack(parts));
    }

    static View stage(Induction induction, int round) {
        GameTree tree = induction.tree();
        int[] solved = IntStream.range(0, tree.root().size())
                .filter(node -> round > 0 && tree.nodes().get(node).height() == round)
                .toArray();
        List<View> parts = new ArrayList<>(List.of(drawing(induction, round)));
        IntStream.of(solved).limit(MOST_SENTENCES).forEach(node -> parts.add(sentence(induction, node)));
        if (solved.length > MOST_SENTENCES) {
            parts.add(note("And likewise at {} more.", solved.length - MOST_SENTENCES));
        }
        return TreeDrawing.notation(tree).on(stack(parts));
    }

    static View drawing(Induction induction, int round) {
        GameTree tree = induction.tree();
        Map<Integer, List<String>> best = new HashMap<>();
        return new TreeDrawing(
                        tree,
                        (set, action) -> {
                            List<String> taken = best.computeIfAbsent(set.index(), key -> induction.bestActions(set));
                            if (tree.nodes().get(set.nodes().get(0)).height() > round) {
                                return Mark.NONE;
                            }
                            return new Mark(
                                    taken.contains(set.actions().get(action)) ? Weight.CHOSEN : Weight.PASSED, "");
                        },
                        node -> tree.nodes().get(node).height() > round ? "" : either(induction.outcomes(node)))
                .view();
    }

    private static View sentence(Induction induction, int node) {
        GameTree tree = induction.tree();
        View where = TreeViews.where(tree, node);
        InformationSet set = tree.informationSetAt(node).orElse(null);
        if (set == null) {
            return text("{}, chance moves, and the average is {}.", where, average(induction, node));
        }
        List<View> options = IntStream.range(0, Math.min(set.actions().size(), MOST_SENTENCES + 1))
                .mapToObj(k -> k == MOST_SENTENCES
                        ? Inline.of("…")
                        : say(
                                "{} from {}",
                                join(
                                        " or ",
                                        induction.outcomes(tree.children(node).get(k)).stream()
                                                .map(payoffs -> payoffs.get(set.player()))
                                                .filter(Lists.unseen())
                                                .limit(MOST_SENTENCES)
                                                .toList()),
                                name(set.actions().get(k))))
                .toList();
        List<String> best = induction.bestActions(set);
        return Words.with("there", where)
                .and("player", tree.players().get(set.player()))
                .and("options", options)
                .and("takes", best.size() == 1 ? "chooses" : "may choose any of")
                .and("best", names(best))
                .text("{there}, {player} would get {options}, and so {takes} {best}.");
    }

    private static View conclusion(Induction induction) {
        List<List<BigFraction>> outcomes = induction.outcomes();
        return text(
                outcomes.size() == 1
                        ? "Backward induction gives {}."
                        : "Backward induction gives {}, depending on how ties are broken.",
                bold(either(outcomes)));
    }

    /** The sum behind each player's expectation, unless a tie further on leaves it open. */
    private static View average(Induction induction, int node) {
        GameTree tree = induction.tree();
        List<Integer> children = tree.children(node);
        if (children.stream().anyMatch(child -> induction.outcomes(child).size() > 1)) {
            return either(induction.outcomes(node));
        }
        List<BigFraction> chances = tree.nodes().get(node).branches().stream()
                .map(Node.Branch::probability)
                .toList();
        List<View> sums = new ArrayList<>();
        for (String player : tree.players()) {
            int place = sums.size();
            List<BigFraction> payoffs = children.stream()
                    .map(child -> induction.outcomes(child).get(0).get(place))
                    .toList();
            View sum = Formula.weighing(chances, payoffs);
            sums.add(tree.players().size() == 1 ? sum : say("{} for {}", sum, player));
        }
        return join(", and ", sums);
    }

    private static View either(List<List<BigFraction>> outcomes) {
        List<View> shown =
                outcomes.stream().limit(MOST_OUTCOMES).map(TreeDrawing::payoffs).toList();
        int more = outcomes.size() - shown.size();
        return say("{}{}", join(" or ", shown), more > 0 ? " or " + more + " more" : "");
    }
}
