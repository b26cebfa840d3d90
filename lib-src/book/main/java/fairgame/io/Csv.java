package fairgame.io;

import static fairgame.exact.Fractions.q;

import fairgame.blackjack.StrategyChart;
import fairgame.exact.Decimal;
import fairgame.exact.Fractions;
import fairgame.exact.Payoffs;
import fairgame.exact.Progress;
import fairgame.nature.Decision;
import fairgame.strategic.NormalForm;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Models as rows of cells, in which a spreadsheet finds no date and no formula that was not meant. */
final class Csv {
    /** All but single words and numbers are quoted, so that no blank, bar or semicolon passes for the separator. */
    private static final Pattern BARE = Pattern.compile("[\\p{L}\\p{N}.-]*|=[-0-9/]*");

    private final boolean guardAll;

    /** @param guardAll whether every label gets an apostrophe, and not only those that always need one */
    Csv(boolean guardAll) {
        this.guardAll = guardAll;
    }

    String of(String corner, Payoffs table) {
        return table(
                corner,
                table.rowNames(),
                table.columnNames(),
                i -> table.row(i).stream().map(Csv::number));
    }

    String of(Decision decision) {
        String prior = decision.prior()
                .map(chances -> line(
                        Stream.concat(Stream.of("Probability"), chances.stream().map(Csv::number))))
                .orElse("");
        return of(decision.isCosts() ? "costs" : "", decision.payoffs()) + prior;
    }

    String of(NormalForm game) {
        if (game.players().size() != 2) {
            throw new IllegalArgumentException("a table holds a game of two players, not of "
                    + game.players().size());
        }
        Payoffs a = game.table(0);
        Payoffs b = game.table(1);
        requireReadable(game.players(), "player");
        String corner = Labels.guard(String.join(" \\ ", game.players()), false);
        if (GameTables.players(Texts.tidy(corner)).isEmpty()) {
            throw new IllegalArgumentException(
                    "the corner of a table parts the players' names with \" \\ \", so neither"
                            + " may have a backslash between blanks; Write.nfg saves any names");
        }
        return table(
                corner,
                a.rowNames(),
                a.columnNames(),
                i -> IntStream.range(0, a.columnCount())
                        .mapToObj(j -> "(" + asTyped(a.get(i, j)) + ", " + asTyped(b.get(i, j)) + ")"));
    }

    String of(StrategyChart chart) {
        List<List<String>> plays = chart.cells();
        return table("", chart.rowLabels(), chart.columnLabels(), i -> plays.get(i).stream());
    }

    static String of(Table table) {
        String headings =
                line(table.columnNames().stream().map(name -> Labels.guard(name, NumberReader.isNumber(name))));
        List<IntFunction<String>> columns =
                table.columns().stream().map(Csv::cells).toList();
        return IntStream.range(0, table.rowCount())
                .mapToObj(i -> line(columns.stream().map(column -> column.apply(i))))
                .collect(Collectors.joining("", headings, ""));
    }

    static String line(Stream<String> cells) {
        Progress.checkpoint();
        return cells.map(cell -> BARE.matcher(cell).matches() ? cell : '"' + cell.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(",", "", "\r\n"));
    }

    private String table(String corner, List<String> rows, List<String> columns, IntFunction<Stream<String>> row) {
        requireReadable(rows, "row");
        requireReadable(columns, "column");
        String headings = line(Stream.concat(Stream.of(corner), columns.stream().map(this::guard)));
        return IntStream.range(0, rows.size())
                .mapToObj(i -> line(Stream.concat(Stream.of(guard(rows.get(i))), row.apply(i))))
                .collect(Collectors.joining("", headings, ""));
    }

    private String guard(String label) {
        return Labels.guard(label, guardAll || LabelledTable.NO_NAME.test(label));
    }

    /** A reader of tables trims blanks, and needs labels that differ. */
    private static void requireReadable(List<String> labels, String kind) {
        Set<String> seen = new HashSet<>();
        for (String label : labels) {
            if (Texts.tidy(label).isEmpty() || !seen.add(Texts.tidy(label))) {
                throw new IllegalArgumentException(
                        "the name " + Texts.quote(label) + " of " + kind + " " + (seen.size() + 1)
                                + " could not be read back from a table: it is blank, or differs from another only in blanks");
            }
        }
    }

    /** A decimal where that is exact; otherwise =1/3, which a spreadsheet works out, where 1/3 would be a date. */
    private static String number(BigFraction x) {
        String text = decimal(x);
        return text.contains("/") ? "=" + text : text;
    }

    /** As a decimal, unless that is inexact or would be read as a fraction that was rounded. */
    private static String decimal(BigFraction x) {
        return NumberReader.unrounded(x).equals(x) ? NumberReader.text(x) : Fractions.text(x);
    }

    private static String asTyped(BigFraction x) {
        return x instanceof Decimal ? decimal(x) : Fractions.text(x);
    }

    /** A column of texts that are exact fractions is saved as numbers. Any other text is guarded to come back as text. */
    private static IntFunction<String> cells(Column<?> column) {
        List<String> texts = IntStream.range(0, column.size())
                .mapToObj(i -> column.isMissing(i) ? "" : String.valueOf(column.get(i)))
                .toList();
        boolean fractions = texts.stream()
                        .allMatch(text -> text.isEmpty()
                                || (text.matches("-?[0-9]{1,9999}(/[1-9][0-9]{0,9998})?")
                                        && Fractions.text(q(text)).equals(text)))
                && (column.name().endsWith(" (exact)") || texts.stream().anyMatch(text -> text.contains("/")));
        return i -> {
            String text = texts.get(i);
            if (fractions || !(column instanceof StringColumn) || text.isEmpty()) {
                return text.contains("/") ? "=" + text : text.replaceFirst("\\.0$", "");
            }
            boolean typed =
                    NumberReader.isNumber(text) || DataTables.SUMMARY.test(text) || text.matches("(?i)true|false");
            return text.matches("\\d.*") && !text.matches("0\\d+") ? "' " + text : Labels.guard(text, typed);
        };
    }
}
