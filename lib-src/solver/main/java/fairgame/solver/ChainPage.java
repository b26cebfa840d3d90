package fairgame.solver;

import static fairgame.solver.Solver.section;
import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.text;

import fairgame.chance.Distribution;
import fairgame.chance.MarkovChain;
import fairgame.io.Parse;
import fairgame.show.ChainPictures;
import fairgame.teach.SubjectViews;
import fairgame.view.Grid;
import fairgame.view.Notation;
import fairgame.view.View;
import java.util.List;

/** A chain's diagram, its distribution step by step, and what becomes of it in the end. */
final class ChainPage {
    private ChainPage() {}

    static View of(Request request) {
        MarkovChain<String> chain = request.table("problem", Parse::chain);
        Request.requireAtMost(chain.states().size(), 15, "states");
        int steps = request.whole("steps", 5);
        Request.requireAtMost(steps, 100, "steps");
        return stack(
                Notation.uniform(ChainPictures.of(chain)),
                section("Step by step", Notation.uniform(walk(chain, start(request, chain), steps))),
                section("In the long run", SubjectViews.of(chain.steps())));
    }

    /** A state by its name, or a probability for each state. */
    private static Distribution<String> start(Request request, MarkovChain<String> chain) {
        String text = request.text("start").strip();
        List<String> named = chain.states().stream()
                .filter(state -> text.isEmpty() || state.equalsIgnoreCase(text))
                .toList();
        if (!named.isEmpty()) {
            return chain.after(named.contains(text) ? text : named.get(0), 0);
        } else if (!text.matches("[0-9.,].*[ ,;].*")) {
            throw new IllegalArgumentException(
                    "give one of the states (" + String.join(", ", chain.states()) + "), or a probability for each");
        }
        return chain.after(request.numbers("start"), 0);
    }

    private static View walk(MarkovChain<String> chain, Distribution<String> start, int steps) {
        Grid grid = new Grid("step", chain.states());
        Distribution<String> now = start;
        for (int step = 0; step <= steps; step++) {
            grid.row("" + step, chain.states().stream().map(now::probabilityOf).toList());
            now = chain.after(now, 1);
        }
        return stack(
                text("Each row holds the probability of each state, and is the row above it times the matrix."), grid);
    }
}
