package fairgame.show;

import static fairgame.view.Blocks.firstOf;
import static fairgame.view.Blocks.note;
import static fairgame.view.Blocks.stack;
import static fairgame.view.Blocks.text;
import static fairgame.view.Inline.glossed;
import static fairgame.view.Inline.quiet;
import static fairgame.view.Inline.say;

import fairgame.blackjack.BlackjackAnalysis;
import fairgame.blackjack.StrategyChart;
import fairgame.chance.MarkovChain;
import fairgame.exact.Fractions;
import fairgame.exact.LinearProgram;
import fairgame.exact.Payoffs;
import fairgame.strategic.ColumnHull;
import fairgame.strategic.Mix;
import fairgame.teach.MatrixGameViews;
import fairgame.teach.ProgramViews;
import fairgame.teach.SubjectViews;
import fairgame.view.Blocks;
import fairgame.view.Fixed;
import fairgame.view.Grid;
import fairgame.view.Inline;
import fairgame.view.Notation;
import fairgame.view.Tag;
import fairgame.view.View;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;
import org.knowm.xchart.internal.chartpart.Chart;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Finds the view of any value, and has those that belong to no one subject: numbers, lists, maps and records. */
final class ValueViews {
    private static final int MOST_STACKED = 12;
    private static final int MOST_DIGITS = 2000;

    private ValueViews() {}

    static boolean knows(Object value) {
        return hasOwnView(value)
                || Stream.of(BigFraction.class, Double.class, Fixed.class, Optional.class, Map.class, Record.class)
                        .anyMatch(type -> type.isInstance(value))
                || Stream.of(Collection.class, Object[].class, int[].class, double[].class)
                        .anyMatch(type -> type.isInstance(value));
    }

    static View of(Object value) {
        if (value instanceof View view) {
            return view;
        } else if (SubjectViews.knows(value)) {
            return SubjectViews.of(value);
        }
        View view = drawn(value).map(Supplier::get).orElseGet(() -> general(value));
        return Notation.uniform(view);
    }

    private static boolean hasOwnView(Object value) {
        return value instanceof View
                || SubjectViews.knows(value)
                || drawn(value).isPresent();
    }

    /** The types whose views are made in this package. */
    private static Optional<Supplier<View>> drawn(Object value) {
        if (value instanceof MarkovChain<?> chain) {
            return Optional.of(() -> ChainPictures.of(chain));
        } else if (value instanceof ColumnHull hull) {
            return Optional.of(() -> Separation.of(hull.game(), hull.target()));
        } else if (value instanceof StrategyChart chart) {
            return Optional.of(() -> StrategyCard.of(chart, chart));
        } else if (value instanceof BlackjackAnalysis analysis) {
            return Optional.of(() -> StrategyCard.of(analysis));
        } else if (value instanceof LinearProgram program) {
            return Optional.of(() -> ProgramViews.program(program, plane -> ChartPicture.of(Region.of(plane))));
        } else if (value instanceof Chart<?, ?> chart) {
            return Optional.of(() -> ChartPicture.of(chart));
        } else if (value instanceof Table table) {
            return Optional.of(() -> Tables.grid(table));
        }
        return value instanceof Column<?> column ? drawn(Table.create(column)) : Optional.empty();
    }

    private static View general(Object value) {
        if (value instanceof BigFraction x) {
            return fraction(x);
        } else if (value instanceof Optional<?> maybe) {
            return of(maybe.isPresent() ? maybe.get() : "none");
        } else if (value instanceof Map<?, ?> map) {
            return map(map);
        } else if (value instanceof Record) {
            return records(List.of(value));
        }
        return Inline.items(value)
                .map(ValueViews::list)
                .orElseGet(() -> text("{}", value instanceof Double x && x.isNaN() ? "not a number" : value));
    }

    private static View fraction(BigFraction x) {
        View value = text("{}", glossed(x));
        String full = Fractions.text(x);
        if (Notation.AS_TYPED.isFraction(x) || (x.getDenominator().equals(BigInteger.ONE) && Notation.isShort(x))) {
            return value;
        } else if (Notation.isShort(x)) {
            return text("{} {}", x, quiet("(exactly " + full.replace('-', '−') + ")"));
        }
        String size = "exact fraction, " + full.replaceAll("[-/]", "").length() + " digits";
        View digits = Blocks.folded("fg-digits", size, new Tag("div", full).style("word-break:break-all"));
        return stack(
                value,
                full.length() > MOST_DIGITS
                        ? note("An {}; Fractions.text(x) gives them all.", size)
                        : Blocks.variants(digits, say("[{}]", size), Blocks.NOTHING));
    }

    private static Grid map(Map<?, ?> map) {
        Grid grid = new Grid("", "value").withDecimals();
        map.forEach((key, value) -> grid.row(Grid.whole(key), Grid.whole(value)));
        return grid;
    }

    private static View list(List<?> items) {
        if (items.isEmpty()) {
            return text("none");
        } else if (items.stream().allMatch(Mix.class::isInstance)) {
            return MatrixGameViews.mixes(items.stream().map(Mix.class::cast).toList());
        } else if (items.stream()
                .allMatch(item -> item instanceof Record
                        && item.getClass() == items.get(0).getClass()
                        && !hasOwnView(item))) {
            return records(items);
        } else if (items.stream().allMatch(item -> Inline.items(item).isPresent())) {
            return matrix(items.stream()
                    .<List<?>>map(item -> Inline.items(item).orElseThrow())
                    .toList());
        } else if (items.stream().allMatch(item -> !(item instanceof Number) && knows(item))) {
            return firstOf(
                    items.stream().limit(MOST_STACKED).map(ValueViews::of).toList(), items.size());
        }
        Grid column = new Grid("", "value");
        for (int i = 0; i < items.size(); i++) {
            column.row(i + 1, Grid.whole(items.get(i)));
        }
        return column.shownAs(text("[{}]", items.stream().map(Inline::glossed).toList()));
    }

    private static Grid matrix(List<List<?>> rows) {
        Grid grid = new Grid(
                "",
                Payoffs.numbered("", rows.stream().mapToInt(List::size).max().orElse(0)));
        for (int i = 0; i < rows.size(); i++) {
            grid.row(i + 1, rows.get(i));
        }
        return grid;
    }

    /** A row for each record and a column for each component, headed by its name in plain words. */
    private static Grid records(List<?> records) {
        List<RecordComponent> parts = Arrays.asList(records.get(0).getClass().getRecordComponents());
        Grid grid = new Grid(parts.stream()
                        .map(part -> part.getName()
                                .replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                                .toLowerCase(Locale.ROOT))
                        .toList())
                .withDecimals();
        records.forEach(record -> grid.row(
                parts.stream().map(part -> Grid.whole(component(record, part))).toList()));
        return grid;
    }

    private static Object component(Object record, RecordComponent part) {
        try {
            Method accessor = part.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("cannot read \"" + part.getName() + "\" of this record", e);
        }
    }
}
