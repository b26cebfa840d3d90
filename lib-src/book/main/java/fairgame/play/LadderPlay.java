package fairgame.play;

import static fairgame.view.Blocks.text;

import fairgame.chance.Passage;
import fairgame.exact.Fractions;
import fairgame.exact.Limits;
import fairgame.ladder.Ladder;
import fairgame.ladder.Ladder.Position;
import fairgame.play.Board.Turn;
import fairgame.view.Blocks;
import fairgame.view.Fixed;
import fairgame.view.View;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/** A ladder to climb from the bottom, at a win rate of the reader's choosing. */
public final class LadderPlay {
    private static final int MOST_POSITIONS = 400;

    private LadderPlay() {}

    public static Playable of(Ladder ladder) {
        int bottom = ladder.ranks().size();
        Limits.require(ladder.chain(bottom, 0, 0.5).states().size(), MOST_POSITIONS, "positions on a ladder to play");
        List<Board> boards = Stream.of(70, 80, 65, 60, 55, 50)
                .map(percent -> board(ladder, percent))
                .toList();
        List<?> ranks = IntStream.iterate(bottom, rank -> rank > 0, rank -> rank - 1)
                .mapToObj(rank -> List.of(
                        rank,
                        ladder.rankName(rank),
                        ladder.rank(rank).stars(),
                        rank == bottom || ladder.rank(rank).floor()))
                .toList();
        View rules = text(
                "Climb from {}, with no stars, to Legend. Each finished climb joins the pile, under the exact"
                        + " distribution of the number of games.",
                ladder.rankName(bottom));
        return new Playable(rules, Blocks.NOTHING, boards, "ladder", ranks);
    }

    private static Board board(Ladder ladder, int percent) {
        BigFraction p = Fractions.q(percent, 100);
        Position start = ladder.at(ladder.ranks().size(), 0);
        Passage climb = ladder.climb(start.rank(), 0, p);
        return new Board("winning " + percent + "% of games", start, now -> {
                    Position up = ladder.afterWin(now);
                    Move win = up.equals(Position.LEGEND)
                            ? Move.lot(p, start)
                                    .saying("A win, and you are Legend! A new climb begins.")
                                    .ending()
                            : Move.lot(p, up).saying(won(ladder, now, up));
                    Move loss = Move.lot(BigFraction.ONE.subtract(p), ladder.afterLoss(now))
                            .saying(lost(ladder, now));
                    return Turn.of(List.of(win.adding("steps", 1), loss.adding("steps", 1)))
                            .onPressing("Play a game")
                            .prompting(
                                    "You are at " + ladder.rankName(now.rank()) + " with " + stars(now.stars()) + ".")
                            .showing(List.of(now.rank(), now.stars(), now.streak()));
                })
                .score("", "you", "exact")
                .score("climbs finished", Board.total("rounds"), "")
                .score("mean games", Board.mean("length", "rounds"), Board.exact(Fixed.decimal(climb.expectation(), 1)))
                .run("Finish the climb", 1, 0, "Legend! That climb took ", Board.last("steps"), " games.")
                .run(
                        "100 climbs",
                        100,
                        0,
                        "You have reached Legend ",
                        Board.total("rounds"),
                        " times, in ",
                        Board.mean("length", "rounds"),
                        " games on average.")
                .pile("games", climb);
    }

    private static String won(Ladder ladder, Position now, Position up) {
        int gained = height(ladder, up) - height(ladder, now);
        boolean streak = ladder.rank(now.rank()).streaks() && now.streak() + 1 >= ladder.streakWins();
        String rank = up.rank() == now.rank()
                ? ""
                : ladder.rank(up.rank()).floor()
                        ? " You reach a floor, and can never drop below it."
                        : " You go up a rank.";
        return (streak ? "A win on a streak, worth " : "A win, worth ") + stars(gained) + "." + rank;
    }

    private static String lost(Ladder ladder, Position now) {
        Position down = ladder.afterLoss(now);
        if (height(ladder, down) < height(ladder, now)) {
            return down.rank() == now.rank()
                    ? "A loss costs you a star."
                    : "A loss costs you a star, and you drop a rank.";
        }
        return ladder.rank(now.rank()).safe()
                ? "A loss, but at this rank it costs no star."
                : "A loss, but the floor saves you a star.";
    }

    /** The stars from the foot of the ladder. */
    private static int height(Ladder ladder, Position at) {
        return at.stars()
                + IntStream.rangeClosed(at.rank() + 1, ladder.ranks().size())
                        .map(rank -> ladder.rank(rank).stars())
                        .sum();
    }

    private static String stars(int count) {
        return count == 0 ? "no stars" : count == 1 ? "1 star" : count + " stars";
    }
}
