package fairgame.io;

import static fairgame.io.Texts.count;
import static fairgame.io.Texts.quote;

import fairgame.exact.Payoffs;
import fairgame.exact.Progress;
import fairgame.io.Cells.Line;
import fairgame.io.Refusal.Remedy;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * A rectangle of entries, still as text, with its labels. It knows where each stood among the cells.
 *
 * @param prose the titles, comments and notes round it
 * @param header the line of column labels, or null
 * @param labelColumn where the row labels stand in each line, or -1
 * @param columns where the entries stand in each line
 */
record LabelledTable(
        Cells cells, List<String> prose, Line header, List<Line> rows, int labelColumn, List<Integer> columns) {
    /** R prints [1,] and [,1] for a matrix that has no names. */
    static final Predicate<String> NO_NAME = Texts.matching("\\[\\d+,\\]|\\[,\\d+\\]");

    int rowCount() {
        return rows.size();
    }

    int columnCount() {
        return columns.size();
    }

    /** Rows and columns count from 0, labels apart. */
    String entry(int row, int column) {
        return rows.get(row).cell(columns.get(column));
    }

    Stream<String> entries() {
        return rows.stream().flatMap(row -> columns.stream().map(row::cell));
    }

    /** A row's label as it is written, or nothing. */
    String rowLabel(int row) {
        return rows.get(row).cell(labelColumn);
    }

    /** A column's label as it is written, or nothing. */
    String columnLabel(int column) {
        return header == null ? "" : header.cell(columns.get(column));
    }

    /** The text above the row labels, or nothing. */
    String corner() {
        return header == null ? "" : header.cell(labelColumn);
    }

    /** The names of the rows, if they have any. */
    Optional<List<String>> rowNames() {
        return labelColumn < 0
                ? Optional.empty()
                : names("row", rowCount(), this::rowLabel, i -> cells.address(rows.get(i), labelColumn));
    }

    Optional<List<String>> columnNames() {
        return header == null
                ? Optional.empty()
                : names("column", columnCount(), this::columnLabel, j -> cells.address(header, columns.get(j)));
    }

    /** The entries under their labels, or under the prefixes and 1, 2, ... where there are none. */
    Payoffs named(String rowPrefix, String columnPrefix, List<List<BigFraction>> entries) {
        return new Payoffs(
                rowNames().orElse(Payoffs.numbered(rowPrefix, rowCount())),
                columnNames().orElse(Payoffs.numbered(columnPrefix, columnCount())),
                entries);
    }

    /** Refuses a row that is longer or shorter than the first line. */
    void requireRectangle(boolean mayBeShort) {
        Line top = header == null ? rows.get(0) : header;
        int width = (int) columns.stream().filter(j -> j < top.cells().size()).count();
        for (int i = 0; i < rowCount(); i++) {
            Line row = rows.get(i);
            long length = cells.separator == Cells.BRACKETS
                    ? row.cells().size()
                    : columns.stream().filter(j -> j < row.cells().size()).count();
            if (cells.separator != Cells.SHEET
                    && (length > width
                            || (length < width
                                    && !(mayBeShort && cells.separator != ' ' && cells.separator != Cells.BRACKETS)))) {
                throw new Refusal(place(i) + " (line " + row.number() + "): it has " + length
                        + (length == 1 ? " entry" : " entries") + ", but the table has " + count(width, "column"));
            }
        }
    }

    /** Every entry as the reader reads it; the entry's place is put before a refusal. */
    <T> List<List<T>> map(Function<String, T> reader) {
        List<List<T>> result = new ArrayList<>();
        for (int i = 0; i < rowCount(); i++) {
            Progress.checkpoint();
            List<T> row = new ArrayList<>(columnCount());
            for (int j = 0; j < columnCount(); j++) {
                try {
                    row.add(reader.apply(entry(i, j)));
                } catch (IllegalArgumentException e) {
                    String column = columnLabel(j).isEmpty() ? "" + (j + 1) : quote(columnLabel(j));
                    throw Refusal.placed(
                            place(i) + ", column " + column + " (" + cells.address(rows.get(i), columns.get(j)) + "): ",
                            e);
                }
            }
            result.add(row);
        }
        return result;
    }

    /** The remedy of reading all but these rows and columns, as they stand. */
    Remedy without(String answer, Set<Integer> lostRows, Set<Integer> lostColumns) {
        Set<Integer> lostLines =
                lostRows.stream().map(i -> rows.get(i).number()).collect(Collectors.toSet());
        Set<Integer> lostPlaces = lostColumns.stream().map(columns::get).collect(Collectors.toSet());
        return new Remedy(
                answer,
                "Range",
                Cells.range(
                        IntStream.rangeClosed(
                                        (header == null ? rows.get(0) : header).number(),
                                        rows.get(rowCount() - 1).number())
                                .filter(n -> !lostLines.contains(n))
                                .boxed()
                                .toList(),
                        IntStream.rangeClosed(
                                        labelColumn < 0 ? columns.get(0) : labelColumn, columns.get(columnCount() - 1))
                                .filter(j -> !lostPlaces.contains(j))
                                .boxed()
                                .toList()));
    }

    /** For messages: "2 rows and 3 columns". */
    String size() {
        return count(rowCount(), "row") + " and " + count(columnCount(), "column");
    }

    /** For messages: {@code row "x"}, or {@code row 2} if it has no label. */
    String place(int row) {
        return "row " + (rowLabel(row).isEmpty() ? row + 1 : quote(rowLabel(row)));
    }

    LabelledTable withoutRow(int row) {
        List<Line> rest = new ArrayList<>(rows);
        rest.remove(row);
        return new LabelledTable(cells, prose, header, rest, labelColumn, columns);
    }

    private static Optional<List<String>> names(
            String kind, int count, IntFunction<String> label, IntFunction<String> place) {
        Set<String> names = new LinkedHashSet<>();
        for (int i = 0; i < count; i++) {
            String name = Labels.unguard(label.apply(i));
            String fault = name.isEmpty()
                    ? "it has no label"
                    : Labels.ERROR.test(label.apply(i))
                            ? "its label " + quote(name) + " is a spreadsheet's error"
                            : names.add(name) ? null : "two " + kind + "s are named " + quote(name);
            if (fault != null) {
                throw new Refusal(kind + " " + (i + 1) + " (" + place.apply(i) + "): " + fault);
            }
        }
        return IntStream.range(0, count).mapToObj(label).allMatch(NO_NAME)
                ? Optional.empty()
                : Optional.of(List.copyOf(names));
    }
}
