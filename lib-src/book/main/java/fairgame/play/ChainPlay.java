package fairgame.play;

import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.text;
import static fairgame.view.Inline.say;

import fairgame.chance.MarkovChain;
import fairgame.chance.Passage;
import fairgame.exact.Fractions;
import fairgame.exact.Limits;
import fairgame.play.Board.Turn;
import fairgame.view.Blocks;
import fairgame.view.Fixed;
import fairgame.view.Inline;
import fairgame.view.View;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A chain to walk from its first state: round after round if it is absorbed, and otherwise for ever. */
public final class ChainPlay {
    private static final int MOST_STATES = 1000;
    private static final int MOST_SCORED = 30;

    private ChainPlay() {}

    public static <S> Playable of(MarkovChain<S> chain, Supplier<View> picture) {
        Limits.require(chain.states().size(), MOST_STATES, "states in a chain to play");
        S start = chain.states().get(0);
        List<S> ends =
                chain.isAbsorbing() && !chain.absorbingStates().contains(start) ? chain.absorbingStates() : List.of();
        Board board = new Board(
                        "",
                        start,
                        from -> Turn.of(chain.next(from).probabilities().entrySet().stream()
                                        .map(step -> {
                                            S to = step.getKey();
                                            Move move = Move.lot(step.getValue(), ends.contains(to) ? start : to)
                                                    .showing(Map.of("label", Inline.of(to)))
                                                    .adding("steps", 1)
                                                    .adding(
                                                            "at "
                                                                    + chain.states()
                                                                            .indexOf(to),
                                                            1)
                                                    .saying(
                                                            ends.contains(to)
                                                                    ? say(
                                                                            "The walk ends at {}, and a new one begins.",
                                                                            to)
                                                                    : "");
                                            return ends.isEmpty() || ends.contains(to) ? move.ending() : move;
                                        })
                                        .toList())
                                .onPressing("Take a step")
                                .prompting(say("You are at {}.", from)))
                .score("", "you", "exact");
        if (ends.isEmpty()) {
            board.score("steps", Board.total("steps"), "")
                    .run("1000 steps", 1000, 0, "That makes ", Board.total("steps"), " steps in all.");
            boolean settles = chain.classes().stream()
                            .filter(MarkovChain.CommunicatingClass::closed)
                            .count()
                    == 1;
            chain.states().stream()
                    .limit(MOST_SCORED)
                    .forEach(state -> board.score(
                            say("time at {}", state).toString(),
                            Board.share("at " + chain.states().indexOf(state), "steps"),
                            settles ? Board.exact(Fixed.percent(chain.longRunShare(state), 1)) : ""));
        } else {
            Passage walk = chain.passageToAny(start, ends);
            board.score("walks finished", Board.total("rounds"), "")
                    .score(
                            "steps in a walk",
                            Board.mean("length", "rounds"),
                            Board.exact(Fractions.toDouble(walk.expectation())))
                    .run("A whole walk", 1, 0, "That walk took ", Board.last("steps"), " steps.")
                    .run(
                            "100 walks",
                            100,
                            0,
                            "Your ",
                            Board.total("rounds"),
                            " walks took ",
                            Board.mean("length", "rounds"),
                            " steps on average.")
                    .pile("steps", walk);
            ends.stream()
                    .limit(ends.size() > 1 ? MOST_SCORED : 0)
                    .forEach(end -> board.score(
                            say("ended at {}", end).toString(),
                            Board.share("at " + chain.states().indexOf(end), "rounds"),
                            Board.exact(Fixed.percent(chain.hitProbability(start, end), 1))));
        }
        View rules = stack(text("A walk through this chain, from {}.", start), picture.get());
        return new Playable(rules, Blocks.NOTHING, List.of(board), "path", Map.of("start", Inline.of(start)));
    }
}
