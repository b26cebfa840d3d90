package fairgame.play;

import static fairgame.view.Inline.glossed;

import fairgame.chance.Passage;
import fairgame.exact.Fractions;
import fairgame.exact.Limits;
import fairgame.exact.Progress;
import fairgame.view.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A game as the page plays it: positions, the moves between them, and a scoreboard. The page knows no rule. It offers the
 * choices, draws the lots, and adds up what the moves tell it to. Boards are put on a page by {@link Playable}.
 */
public final class Board {
    private static final int MOST_POSITIONS = 30_000;
    private static final int LONGEST_PILE = 100_000;

    /**
     * What can happen at a position. Lots are drawn at once, unless there is a button to press first.
     *
     * @param prompt what the reader is told on coming here
     * @param show what the skin is told
     * @param about the situation, for a verdict on a choice that is made in it
     */
    public record Turn(List<Move> moves, String button, String prompt, Object show, String about) {
        public static Turn of(List<Move> moves) {
            return new Turn(moves, "", "", "", "");
        }

        public Turn onPressing(String label) {
            return new Turn(moves, label, prompt, show, about);
        }

        public Turn prompting(Object words) {
            return new Turn(moves, button, words.toString(), show, about);
        }

        public Turn showing(Object forSkin) {
            return new Turn(moves, button, prompt, forSkin, about);
        }

        public Turn about(String situation) {
            return new Turn(moves, button, prompt, show, situation);
        }
    }

    final String name;
    final List<View> notes = new ArrayList<>();
    private final Supplier<Map<String, Object>> graph;
    private final Map<String, Object> data = new TreeMap<>();
    private final List<Object> runs = new ArrayList<>();
    private final List<Object> scores = new ArrayList<>();

    /** All the positions that a rule reaches from the start. They are found when the board is put on a page. */
    public <P> Board(String name, P start, Function<P, Turn> rule) {
        this.name = name;
        graph = () -> explored(start, rule);
        data.putAll(Map.of("name", name, "runs", runs, "scores", scores));
    }

    /** Each position is its turn, and then each move with where it leads. Turns and moves that come again are stored once. */
    private static <P> Map<String, Object> explored(P start, Function<P, Turn> rule) {
        Map<Object, Integer> places = new HashMap<>(Map.of(start, 0));
        List<P> found = new ArrayList<>(List.of(start));
        @SuppressWarnings("unchecked") // A rule leads only to its own kind of position.
        Function<Object, Integer> place = position -> position == null
                ? -1
                : places.computeIfAbsent(position, fresh -> {
                    Limits.require(found.size() + 1L, MOST_POSITIONS, "positions in a game to play");
                    found.add((P) fresh);
                    return found.size() - 1;
                });
        Map<Object, Integer> parts = new LinkedHashMap<>();
        Function<Object, Integer> part = each -> parts.computeIfAbsent(each, fresh -> parts.size());
        List<List<Integer>> positions = new ArrayList<>();
        while (positions.size() < found.size()) {
            Progress.checkpoint();
            Turn turn = rule.apply(found.get(positions.size()));
            List<Integer> codes =
                    new ArrayList<>(List.of(part.apply(List.of(turn.button, turn.prompt, turn.show, turn.about))));
            for (Move move : turn.moves) {
                Map<String, Object> facts = new TreeMap<>(move.facts());
                if (move.later() != null) {
                    facts.put("later", place.apply(move.later()));
                }
                if (!(facts.get("p") instanceof Number p) || Fractions.toDouble(p) > 0) {
                    codes.addAll(List.of(part.apply(facts), place.apply(move.to())));
                }
            }
            positions.add(codes);
        }
        return Map.of("parts", List.copyOf(parts.keySet()), "positions", positions);
    }

    Map<String, Object> data() {
        Map<String, Object> all = new TreeMap<>(data);
        all.putAll(graph.get());
        return all;
    }

    /** A cell of the scoreboard that shows a tally. */
    public static Object total(String tally) {
        return Map.of("sum", tally);
    }

    /** A tally in the round that ended last. */
    public static Object last(String tally) {
        return Map.of("sum", tally, "last", true);
    }

    /** One tally divided by another. */
    public static Object mean(String tally, String per) {
        return Map.of("sum", tally, "per", per);
    }

    /** As {@link #mean}, as a percentage. */
    public static Object share(String tally, String per) {
        return Map.of("sum", tally, "per", per, "percent", true);
    }

    /** A cell that stays covered until the reader asks for the exact values. */
    public static Object exact(Object value) {
        return Map.of("exact", glossed(value).toString().replace('-', '−'));
    }

    /** Adds a row to the scoreboard, whose first row holds the headings. */
    public Board score(Object... cells) {
        scores.add(List.of(cells));
        return this;
    }

    /**
     * Adds a button that plays so many rounds, choosing by the moves' weights for this policy or else at least cost. If
     * the game has choices, these rounds are scored apart from the reader's own.
     *
     * @param report words and cells, which are joined to tell the reader how it went
     */
    public Board run(String label, int rounds, int policy, Object... report) {
        runs.add(List.of(label, rounds, policy, List.of(report)));
        return this;
    }

    /** Adds the rows for the mistakes among choices that have a cost. */
    public Board scoreMistakes() {
        return score("choices that were mistakes", share("errors", "choices"), "")
                .score("what they have cost in all", total("cost"), "");
    }

    /** Adds to the rules something that is shown only where this board is offered. */
    public Board noting(View note) {
        notes.add(note);
        return this;
    }

    /** The tallies that do not start at 0. */
    public Board starting(Map<String, Integer> tallies) {
        return with("start", new TreeMap<>(tallies));
    }

    /** Draws some cells against the rounds played, each under its name. The second is dashed. */
    public Board trace(String first, Object firstCell, String second, Object secondCell) {
        return with("trace", List.of(List.of(first, firstCell), List.of(second, secondCell)));
    }

    /**
     * Piles up the rounds by their tally steps, under the exact distribution. The tally length counts the steps of
     * finished rounds. The longest one in a hundred share the last bar.
     */
    public Board pile(String steps, Passage round) {
        List<Double> within = round.roughlyWithinEach(
                (int) Math.min(LONGEST_PILE, round.quantileIfInReach(0.99).orElse(LONGEST_PILE)));
        int width = 1 + within.size() / 30;
        int bars = (within.size() - 1) / width;
        List<Double> chances = IntStream.rangeClosed(0, bars)
                .mapToObj(k -> (k == bars ? 1 : within.get((k + 1) * width)) - within.get(k * width))
                .toList();
        return with("pile", List.of(steps, width, chances));
    }

    /** Draws some cells as bars, each beside its name. */
    public Board race(String title, Map<String, Object> runners) {
        return with("race", List.of(title, List.copyOf(runners.keySet()), List.copyOf(runners.values())));
    }

    /** Sets a cell beside the same cell of the other boards, each under its title. */
    public Board compare(String title, String heading, Object cell) {
        return with("title", title).with("compare", List.of(heading, cell));
    }

    /** What the skin needs for this board alone. */
    public Board showing(Object forSkin) {
        return with("show", forSkin);
    }

    private Board with(String key, Object value) {
        data.put(key, value);
        return this;
    }
}
