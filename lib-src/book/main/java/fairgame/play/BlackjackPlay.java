package fairgame.play;

import static fairgame.view.Blocks.note;
import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.text;

import fairgame.blackjack.Action;
import fairgame.blackjack.Advice;
import fairgame.blackjack.BlackjackAnalysis;
import fairgame.blackjack.BlackjackRules;
import fairgame.blackjack.Hand;
import fairgame.play.Board.Turn;
import fairgame.view.Blocks;
import fairgame.view.Fixed;
import fairgame.view.View;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * Blackjack dealt afresh for ever. Each card is drawn from the whole shoe, and a pair is split once. Every choice is
 * judged by the cards that are held; {@link HandClasses} keeps the positions few.
 */
public final class BlackjackPlay {
    /** The dealer ends on 17 to 21, busts, or has a natural. */
    private static final int BUST = 5;

    private static final int NATURAL = 6;

    private enum Stage {
        DEAL,
        PEEK,
        CHOOSE,
        HIT,
        DOUBLE,
        DEALER
    }

    /** The player's cards, or at the last stage the dealer's. The up card is 0 until it is dealt. */
    private record Position(Stage stage, List<Integer> cards, int up, boolean split) {
        Hand hand() {
            return new Hand(cards);
        }

        Position at(Stage next, List<Integer> held) {
            return new Position(next, held, up, split);
        }
    }

    private static final Position START = new Position(Stage.DEAL, List.of(), 0, false);

    private final BlackjackAnalysis analysis;
    private final BlackjackRules rules;
    private final Set<Action> offered;

    /** For each up card. */
    private final Map<Integer, HandClasses> hands;

    private BlackjackPlay(BlackjackAnalysis analysis, Map<Integer, HandClasses> hands, Set<Action> offered) {
        this.analysis = analysis;
        this.rules = analysis.rules();
        this.offered = offered;
        this.hands = hands;
    }

    public static Playable of(BlackjackAnalysis given) {
        if (!given.shoe().isInfinite()
                && Hand.CARDS.stream().anyMatch(card -> given.shoe().count(card) < 4)) {
            throw new IllegalArgumentException(
                    "to be played, a shoe needs at least four of each card, from ace to ten");
        }
        BlackjackRules rules = given.rules()
                .withSplitHands(Math.min(2, given.rules().splitHands()))
                .withInsurance(false);
        BlackjackAnalysis analysis = BlackjackAnalysis.of(rules, given.shoe());
        Map<Integer, HandClasses> hands =
                Hand.CARDS.parallelStream().collect(Collectors.toMap(up -> up, up -> new HandClasses(analysis, up)));
        Board whole = new BlackjackPlay(analysis, hands, EnumSet.allOf(Action.class))
                .board("with every action", Board.exact(Fixed.decimal(analysis.expectation(), 4)))
                .noting(note("{}", rules.choicesInWords()));
        Board plain =
                new BlackjackPlay(analysis, hands, EnumSet.of(Action.HIT, Action.STAND)).board("hit or stand", "");
        String shoe = analysis.shoe().isInfinite()
                ? "An infinite deck."
                : "Dealt from " + analysis.shoe() + ", with each card put back.";
        View words = stack(
                text(
                        "Each round is for a bet of 1. After each choice you are told what it loses, on average, beside the best one."),
                note("{} {}", shoe, rules.dealerInWords()));
        return new Playable(words, Blocks.NOTHING, List.of(whole, plain), "blackjack", "");
    }

    private Board board(String name, Object expectation) {
        return new Board(name, START, at -> switch (at.stage) {
                    case DEAL ->
                        at.equals(START)
                                ? cards(card -> deal(at, card)).onPressing("Deal")
                                : cards(card -> deal(at, card));
                    case PEEK -> peek(at);
                    case CHOOSE -> choose(at);
                    case HIT, DOUBLE -> cards(card -> draw(at, card));
                    case DEALER -> cards(card -> dealer(at, card));
                })
                .score("", "you", expectation.equals("") ? "" : "best play")
                .score("rounds", Board.total("rounds"), "")
                .score("average gain", Board.mean("gain", "rounds"), expectation)
                .scoreMistakes()
                .run(
                        "1000 rounds of best play",
                        1000,
                        0,
                        "Best play has averaged ",
                        Board.mean("gain", "rounds"),
                        " over ",
                        Board.total("rounds"),
                        " rounds.");
    }

    private Turn cards(Function<Integer, Move> move) {
        return Turn.of(Hand.CARDS.stream().map(move).toList());
    }

    private Move card(int card, Object to, String who, List<Integer> before) {
        Hand hand = new Hand(before).plus(card);
        String total = hand.total() > 21
                ? hand.total() + ", bust"
                : hand.cards().size() == 1 ? "" : (hand.isSoft() ? "soft " : "hard ") + hand.total();
        return Move.lot(analysis.shoe().probability(card), to).showing(List.of(who, Hand.name(card), total));
    }

    /** The up card, and then the player's cards. A split hand comes back here for its second. */
    private Move deal(Position at, int card) {
        if (at.up == 0) {
            return card(card, new Position(Stage.DEAL, List.of(), card, false), "dealer", List.of())
                    .thenLater(new Position(Stage.DEALER, List.of(card), card, false));
        }
        List<Integer> held =
                Stream.concat(at.cards.stream(), Stream.of(card)).sorted().toList();
        if (at.split && (at.cards.get(0) == 1 || new Hand(held).total() == 21)) {
            return card(card, null, "half", at.cards).holding(standing(new Hand(held), 1));
        }
        return card(
                card,
                at.at(held.size() < 2 ? Stage.DEAL : at.split ? Stage.CHOOSE : Stage.PEEK, held),
                at.split ? "half" : "you",
                at.cards);
    }

    /** A natural on either side ends the round at once, the dealer's only if he peeks. */
    private Turn peek(Position at) {
        List<Integer> up = List.of(at.up);
        if (at.hand().isNatural()) {
            return cards(card -> card(card, START, "dealer", up)
                    .saying("You have a natural" + (isNatural(at.up, card) ? ", and so has the dealer." : "."))
                    .adding("gain", isNatural(at.up, card) ? BigFraction.ZERO : rules.naturalPays())
                    .ending());
        }
        List<Move> moves = new ArrayList<>(Hand.CARDS.stream()
                .filter(card -> rules.peek() && isNatural(at.up, card))
                .map(card -> card(card, START, "dealer", up)
                        .saying("The dealer peeks, and has a natural.")
                        .adding("gain", -1)
                        .ending())
                .toList());
        BigFraction natural =
                moves.isEmpty() ? BigFraction.ZERO : analysis.shoe().probability(11 - at.up);
        moves.add(Move.lot(BigFraction.ONE.subtract(natural), at.at(Stage.CHOOSE, at.cards)));
        return Turn.of(moves);
    }

    private Turn choose(Position at) {
        Hand hand = at.hand();
        Advice advice = hands.get(at.up).advice(hand);
        List<Action> actions = Stream.of(Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
                .filter(action -> offered.contains(action) && advice.values().containsKey(action))
                .filter(action -> !at.split
                        || action == Action.HIT
                        || action == Action.STAND
                        || (action == Action.DOUBLE && rules.doubleAfterSplit()))
                .toList();
        double best = actions.stream().mapToDouble(advice::value).max().orElseThrow();
        String situation = (hand.isSoft() ? "soft " : "hard ") + hand.total() + " against " + Hand.name(at.up);
        Position half = new Position(Stage.DEAL, at.cards.subList(0, 1), at.up, true);
        return Turn.of(actions.stream()
                        .map(action -> (switch (action) {
                                    case HIT ->
                                        Move.choice(
                                                "hit",
                                                drawing(
                                                        Stage.HIT,
                                                        hands.get(at.up).drawingTo(hand),
                                                        at.up));
                                    case STAND -> Move.choice("stand", null).holding(standing(hand, 1));
                                    case DOUBLE -> Move.choice("double", drawing(Stage.DOUBLE, alike(hand), 0));
                                    case SPLIT ->
                                        Move.choice("split", half)
                                                .thenLater(half)
                                                .showing(List.of("split"));
                                    case SURRENDER ->
                                        Move.choice("surrender", START)
                                                .adding("gain", -0.5)
                                                .ending();
                                })
                                .costing(Math.round(1e4 * (best - advice.value(action))) / 1e4))
                        .toList())
                .about(situation)
                .prompting("You hold " + situation + ".");
    }

    /** From its third card on, a hand that was split is played like any other. */
    private static Position drawing(Stage stage, List<Integer> cards, int up) {
        return new Position(stage, cards, up, false);
    }

    private Move draw(Position at, int card) {
        Hand hand = at.hand().plus(card);
        int stake = at.stage == Stage.DOUBLE ? 2 : 1;
        String words = "You draw " + Hand.name(card) + (hand.total() > 21 ? " and bust." : ".");

        return stake == 2 || hand.total() >= 21
                ? card(card, null, "you", at.cards)
                        .saying(words)
                        .holding(standing(hand, stake))
                        .unlessDecided()
                : card(card, at.at(Stage.CHOOSE, hands.get(at.up).standingFor(hand)), "you", at.cards)
                        .saying(words);
    }

    private Move dealer(Position at, int card) {
        Hand hand = at.hand().plus(card);
        if (hand.isNatural() && rules.peek()) {
            return Move.lot(0, START);
        } else if (rules.dealerDraws(hand)) {
            return card(card, new Position(Stage.DEALER, alike(hand), 0, false), "dealer", at.cards);
        }
        return card(card, START, "dealer", at.cards)
                .saying("The dealer "
                        + (hand.isNatural()
                                ? "has a natural."
                                : hand.total() > 21 ? "busts." : "stands on " + hand.total() + "."))
                .settling(hand.isNatural() ? NATURAL : Math.min(BUST, hand.total() - 17))
                .ending();
    }

    /** What a finished hand gains against each ending of the dealer's. */
    private static List<Integer> standing(Hand hand, int stake) {
        return IntStream.rangeClosed(0, NATURAL)
                .mapToObj(end -> stake
                        * (hand.total() > 21 || end == NATURAL
                                ? -1
                                : end == BUST ? 1 : Integer.signum(hand.total() - 17 - end)))
                .toList();
    }

    /** Cards that stand for every hand of this total, where no choice is left to judge: three, unless the total is too small for that. */
    private static List<Integer> alike(Hand hand) {
        int first = hand.isSoft() ? 1 : Math.min(10, hand.total() - 4);
        int rest = hand.total() - (hand.isSoft() ? 11 : first);
        return hand.total() < 6 || rest < 2 ? hand.cards() : List.of(first, rest / 2, rest - rest / 2);
    }

    private static boolean isNatural(int up, int hole) {
        return Hand.of(up, hole).isNatural();
    }
}
