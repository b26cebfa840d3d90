package fairgame.io;

import static fairgame.exact.Fractions.toDouble;

import fairgame.exact.Fractions;
import fairgame.exact.Lists;
import fairgame.io.Cells.Line;
import fairgame.io.Refusal.Remedy;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DateColumn;
import tech.tablesaw.api.DateTimeColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.api.TimeColumn;
import tech.tablesaw.columns.Column;

/** Tables of data under one row of headings. Each column gets the type that loses nothing. */
final class DataTables {
    private static final Predicate<String> MISSING = Texts.matching("|#?n/?a|nan|null|[-–—?]");
    static final Predicate<String> SUMMARY = Labels.TOTAL.or(Texts.matching("(?:overall )?(?:mean|average|all):?"));

    /** A number with a leading zero is a code, such as 007, and stays text. */
    private static final Predicate<String> NUMBER = cell -> NumberReader.isNumber(cell) && !cell.matches("0[0-9]+|'.*");

    private static final List<DateTimeFormatter> DATES = Stream.of(
                    "uuuu-M-d", "uuuu/M/d", "d.M.uuuu", "d/M/uuuu", "M/d/uuuu", "d MMM uuuu", "d MMMM uuuu")
            .map(pattern ->
                    DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT))
            .toList();

    private DataTables() {}

    static Table table(Source source) {
        LabelledTable data = rectangle(source, source.cells(NumberReader::isNumber));
        NumberReader numbers =
                new NumberReader(source, data.cells().separator, data.entries().filter(NUMBER));
        Table table = Table.create();
        for (int j = 0; j < data.columnCount(); j++) {
            String label = Labels.unguard(data.columnLabel(j));
            String name = !label.isEmpty() ? label : j == 0 && data.header() != null ? "name" : "C" + (j + 1);
            if (table.containsColumn(name)) {
                throw new Refusal("two columns are headed " + Texts.quote(name));
            }
            LabelledTable one = new LabelledTable(
                    data.cells(),
                    List.of(),
                    data.header(),
                    data.rows(),
                    -1,
                    List.of(data.columns().get(j)));
            table.addColumns(column(source, name, one, numbers));
        }
        source.shape = Texts.count(table.rowCount(), "row") + " of " + Texts.count(table.columnCount(), "column");
        return table;
    }

    /** The lines between any titles and notes, which have one cell each where the table has more. */
    private static LabelledTable rectangle(Source source, Cells cells) {
        List<Line> lines = new ArrayList<>(cells.lines.stream()
                .filter(line -> source.isRange() || !line.isComment())
                .toList());
        boolean wide = !source.isRange()
                && lines.stream().filter(line -> line.filled().size() > 1).count() > 1
                && lines.stream()
                        .anyMatch(line -> line.filled().size() > 1
                                && !NumberReader.isNumber(line.filled().get(0)));
        while (wide
                && lines.get(0).filled().size() == 1
                && (!lines.get(0).cell(0).isEmpty() || lines.get(1).isApartFrom(lines.get(0)))) {
            lines.remove(0);
        }
        for (int i = lines.size() - 1;
                wide
                        && lines.get(i).filled().size() == 1
                        && !NumberReader.isNumber(lines.get(i).text());
                i--) {
            if (lines.get(i).isApartFrom(lines.get(i - 1))) {
                lines.subList(i, lines.size()).clear();
            }
        }
        if (lines.isEmpty()) {
            throw new Refusal("there is no table: it is empty");
        }
        Line top = lines.get(0);
        List<Integer> columns = Cells.usedColumns(lines);
        boolean headed = source.options.flag("ColumnLabels").orElseGet(() -> {
            if (top.filled().stream().anyMatch(NUMBER)
                    && !top.cell(columns.get(0)).matches("|name|.*\\\\.*")
                    && !source.isRange()) {
                throw new Refusal(
                        "line " + top.number() + ", " + Texts.quote(top.text())
                                + ", may be the headings or the first row",
                        new Remedy("it is the headings", "ColumnLabels", true),
                        new Remedy("it is a row", "ColumnLabels", false));
            }
            return true;
        });
        LabelledTable table = new LabelledTable(
                cells, List.of(), headed ? top : null, lines.subList(headed ? 1 : 0, lines.size()), -1, columns);
        Set<Integer> totals = new TreeSet<>();
        for (int i = 0; i < table.rowCount() && !source.isRange(); i++) {
            Line row = table.rows().get(i);
            for (int j : row.where(cell -> true)) {
                if (headed && j > columns.get(0) && top.cell(j).isEmpty()) {
                    throw new Refusal(cells.address(row, j) + ": " + Texts.quote(row.cell(j))
                            + " has no column; add a heading for it, or put"
                            + " text that holds a separator, such as a decimal comma, in quotation marks");
                }
            }
            if (i > 0
                    && Labels.is(SUMMARY, row.filled().get(0))
                    && row.filled().stream().anyMatch(NUMBER)) {
                totals.add(i);
            }
        }
        if (!totals.isEmpty()) {
            throw new Refusal(
                    "the row "
                            + Texts.quote(
                                    table.rows().get(totals.iterator().next()).text())
                            + " may sum up the others, or be data",
                    table.without("it sums them up", totals, Set.of()),
                    table.without("it is data", Set.of(), Set.of()));
        }
        return table;
    }

    private static Column<?> column(Source source, String name, LabelledTable one, NumberReader numbers) {
        List<String> cells = one.entries().toList();
        List<String> present = cells.stream().filter(MISSING.negate()).toList();
        List<String> words = present.stream().filter(NUMBER.negate()).toList();
        if (!present.isEmpty() && words.isEmpty()) {
            return numbers(
                    name,
                    one.map(cell -> MISSING.test(cell) ? null : numbers.read(cell)).stream()
                            .map(row -> row.get(0))
                            .collect(Collectors.toList()),
                    present);
        } else if (2 * words.size() < present.size()) {
            source.notes.add(
                    "The column " + Texts.quote(name) + " is text, because of " + Texts.quote(words.get(0)) + ".");
        } else if (!present.isEmpty() && present.stream().allMatch(cell -> cell.matches("(?i)true|false"))) {
            return BooleanColumn.create(
                    name,
                    cells.stream()
                            .map(cell -> MISSING.test(cell) ? null : Boolean.valueOf(cell))
                            .toList());
        }
        // Format 2 put an apostrophe before every date. Dates that could be read in two ways stay text.
        List<String> bare =
                cells.stream().map(cell -> cell.replaceFirst("^'(?=[0-9])", "")).toList();
        List<List<LocalDate>> dates = DATES.stream()
                .flatMap(form -> each(bare, text -> LocalDate.parse(text, form)).stream())
                .filter(Lists.unseen())
                .toList();
        Optional<Column<?>> moments = Optional.<Column<?>>empty()
                .or(() -> dates.size() == 1
                        ? Optional.of(DateColumn.create(name, dates.get(0).stream()))
                        : Optional.empty())
                .or(() -> each(bare, LocalDateTime::parse).map(all -> DateTimeColumn.create(name, all.stream())))
                .or(() -> each(bare, LocalTime::parse).map(all -> TimeColumn.create(name, all.stream())));
        return moments.filter(column -> !present.isEmpty())
                .orElseGet(() -> StringColumn.create(name, cells.stream().map(Labels::unguard)));
    }

    /** Whole numbers or doubles. The exact twin of a column, and whole numbers too long for a double, stay as text. */
    private static Column<?> numbers(String name, List<BigFraction> values, List<String> typed) {
        List<BigFraction> present = values.stream().filter(Objects::nonNull).toList();
        boolean whole = present.stream().allMatch(x -> x.getDenominator().bitLength() == 1);
        int bits = present.stream()
                .mapToInt(x -> x.getNumerator().bitLength())
                .max()
                .orElseThrow();
        if (name.endsWith(" (exact)") || (whole && bits > 53)) {
            return StringColumn.create(name, values.stream().map(x -> x == null ? "" : Fractions.text(x)));
        } else if (whole && bits <= 30) {
            return IntColumn.create(
                    name,
                    values.stream().map(x -> x == null ? null : x.intValue()).toArray(Integer[]::new));
        }
        DoubleColumn column =
                DoubleColumn.create(name, values.stream().mapToDouble(x -> x == null ? Double.NaN : toDouble(x)));
        // A column that was typed with one or two places throughout prints with them.
        for (String zeros : List.of("0", "00")) {
            if (typed.stream().allMatch(cell -> cell.matches(".*[.,][0-9]{" + zeros.length() + "}"))) {
                column.setPrintFormatter(
                        new DecimalFormat("0." + zeros + "#".repeat(15), DecimalFormatSymbols.getInstance(Locale.ROOT)),
                        "");
            }
        }
        return column;
    }

    private static <T> Optional<List<T>> each(List<String> cells, Function<String, T> parser) {
        try {
            return Optional.of(cells.stream()
                    .map(cell -> MISSING.test(cell) ? null : parser.apply(cell))
                    .toList());
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
