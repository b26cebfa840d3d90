package fairgame.blackjack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Some cards, in no particular order. Throughout the package a card is its value: 1 for an ace, 10 for a ten or a
 * picture.
 *
 * @param cards aces first, then from high to low
 */
public record Hand(List<Integer> cards) {
    /** The ten values, in the order of a chart's columns: 2 to 10, then the ace. */
    public static final List<Integer> CARDS = List.of(2, 3, 4, 5, 6, 7, 8, 9, 10, 1);

    public Hand {
        cards.forEach(Hand::requireCard);
        List<Integer> sorted = new ArrayList<>(cards);
        sorted.sort((a, b) -> (b == 1 ? 11 : b) - (a == 1 ? 11 : a));
        cards = List.copyOf(sorted);
    }

    public static Hand of(int... cards) {
        return new Hand(Arrays.stream(cards).boxed().toList());
    }

    /** Cards with commas or spaces between them: "A,7", "K 4 2". */
    public static Hand of(String cards) {
        return new Hand(
                Stream.of(cards.strip().split("[\\s,]+", -1)).map(Hand::card).toList());
    }

    /** The value of the card named A, 2 to 10, T, J, Q or K. */
    public static int card(String name) {
        String text = name.strip().toUpperCase(Locale.ROOT);
        if (!text.matches("[1-9ATJQK]|10|ACE")) {
            throw new IllegalArgumentException("\"" + name + "\" is not a card: write A, 2 to 10, T, J, Q or K");
        }
        return text.startsWith("A") ? 1 : text.matches("\\d") ? Integer.parseInt(text) : 10;
    }

    /** "A" for an ace, otherwise the value. */
    public static String name(int card) {
        return requireCard(card) == 1 ? "A" : Integer.toString(card);
    }

    public Hand plus(int card) {
        List<Integer> more = new ArrayList<>(cards);
        more.add(card);
        return new Hand(more);
    }

    /** The total, with an ace as 11 if that does not pass 21. */
    public int total() {
        return points() + (isSoft() ? 10 : 0);
    }

    /** Whether an ace is counting as 11. */
    public boolean isSoft() {
        return cards.contains(1) && points() <= 11;
    }

    public boolean isNatural() {
        return cards.size() == 2 && total() == 21;
    }

    public boolean isPair() {
        return cards.size() == 2 && cards.get(0).equals(cards.get(1));
    }

    @Override
    public String toString() {
        return cards.stream().map(Hand::name).collect(Collectors.joining(","));
    }

    static int requireCard(int card) {
        if (card < 1 || card > 10) {
            throw new IllegalArgumentException("a card is 1 (an ace) to 10 (a ten or a picture), not " + card);
        }
        return card;
    }

    private int points() {
        int points = 0;
        for (int card : cards) {
            points += card;
        }
        return points;
    }
}
