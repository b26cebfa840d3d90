package fairgame.play;

import fairgame.blackjack.Action;
import fairgame.blackjack.Advice;
import fairgame.blackjack.BlackjackAnalysis;
import fairgame.blackjack.Hand;
import fairgame.blackjack.Shoe;
import fairgame.exact.Progress;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Sorts the hands against one up card into classes that can share a position. Two hands are in one class if they have
 * the same total and best play now, and still do after any cards that may follow. Where the cards can change the best
 * play for a total, their prices must agree too. So no verdict depends on which hand stands for its class.
 */
final class HandClasses {
    private final BiFunction<Hand, Integer, Advice> adviser;
    private final Shoe shoe;
    private final int up;

    /** The best plays that occur among the hands of three or more cards, for each total. */
    private final Map<List<Object>, Set<Boolean>> plays = new HashMap<>();

    private final Map<List<Integer>, Double> gains = new HashMap<>();
    private final Map<List<Integer>, List<Integer>> known = new HashMap<>();
    private final Map<List<Object>, List<Integer>> firstOfKind = new HashMap<>();

    HandClasses(BlackjackAnalysis analysis, int up) {
        adviser = analysis.adviser();
        shoe = analysis.shoe();
        this.up = up;
        survey(List.of());
    }

    Advice advice(Hand hand) {
        return adviser.apply(hand, up);
    }

    /** The cards that stand for a hand of three or more, under 21, on which a choice is to be made. */
    List<Integer> standingFor(Hand hand) {
        List<Integer> held = hand.cards().stream().sorted().toList();
        if (!known.containsKey(held)) {
            // Cards are put back, so a hand may come that the shoe could not deal. It goes by its total.
            boolean possible = gains.containsKey(held);
            List<Object> total = total(hand);
            known.put(held, possible ? classOf(held, hand) : firstOfKind.get(total));
        }
        return known.get(held);
    }

    /** The cards that stand for a hand which is about to draw. */
    List<Integer> drawingTo(Hand hand) {
        List<Object> next = Hand.CARDS.stream()
                .<Object>map(card -> hand.plus(card).total() >= 21 ? "" : standingFor(hand.plus(card)))
                .toList();
        return firstOfKind.computeIfAbsent(List.of(total(hand), next), kind -> hand.cards());
    }

    private List<Integer> classOf(List<Integer> held, Hand hand) {
        double gain = gains.get(held);
        Object price = plays.get(total(hand)).size() > 1 ? Math.round(1e4 * gain) : "";
        return firstOfKind.computeIfAbsent(List.of(gain > 0, price, drawingTo(hand)), kind -> held);
    }

    /** Prices each hand that the shoe can deal, taking its cards in rising order so as to meet it once. */
    private void survey(List<Integer> cards) {
        Progress.checkpoint();
        for (int card = cards.isEmpty() ? 1 : cards.get(cards.size() - 1); card <= 10; card++) {
            List<Integer> more = Stream.concat(cards.stream(), Stream.of(card)).toList();
            int needed = Collections.frequency(more, card) + (card == up ? 1 : 0);
            if (more.stream().mapToInt(Integer::intValue).sum() < 21
                    && (shoe.isInfinite() || needed <= shoe.count(card))) {
                Hand hand = new Hand(more);
                if (more.size() > 2 && hand.total() < 21) {
                    Advice advice = advice(hand);
                    double gain = advice.value(Action.HIT) - advice.value(Action.STAND);
                    gains.put(more, gain);
                    plays.computeIfAbsent(total(hand), total -> new HashSet<>()).add(gain > 0);
                    firstOfKind.merge(total(hand), more, (a, b) -> a.size() <= b.size() ? a : b);
                }
                survey(more);
            }
        }
    }

    private static List<Object> total(Hand hand) {
        return List.of(hand.total(), hand.isSoft());
    }
}
