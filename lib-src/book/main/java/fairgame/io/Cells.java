package fairgame.io;

import fairgame.exact.Progress;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A text or a sheet cut into lines of cells. Which of them are labels is not yet known. */
final class Cells {
    /** Labels and empty cells count too, so this is above the limit on payoffs. */
    static final int MOST = 2_000_000;

    /** What stands for the separator in a workbook, and in a matrix in brackets. */
    static final char SHEET = 'S';

    static final char BRACKETS = 'B';

    private static final Pattern AREA = Pattern.compile("([A-Z]{1,3})([0-9]{1,7}):([A-Z]{1,3})([0-9]{1,7})");

    /**
     * One line of text or one row of a sheet.
     *
     * @param number its place in the file, from 1
     */
    record Line(int number, List<String> cells) {
        /** The cell in a column; empty beyond either end. */
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        List<String> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }

        /** The columns of the cells that pass a test. */
        List<Integer> where(Predicate<String> test) {
            return IntStream.range(0, cells.size())
                    .filter(j -> !cell(j).isEmpty() && test.test(cell(j)))
                    .boxed()
                    .toList();
        }

        String text() {
            return String.join(" ", filled());
        }

        /** Whether a blank line stands between an earlier line and this one. */
        boolean isApartFrom(Line earlier) {
            return number > earlier.number + 1;
        }

        /** A remark, or the fence that Markdown puts round a block of text. */
        boolean isComment() {
            return filled().get(0).startsWith("# ")
                    || filled().get(0).startsWith("// ")
                    || text().equals("#")
                    || text().startsWith("```");
        }
    }

    /** The lines that are not blank. */
    final List<Line> lines = new ArrayList<>();

    final char separator;
    private long count;

    Cells(char separator) {
        this.separator = separator;
    }

    /** Adds a line, tidied and counted against the limits. */
    void add(int number, List<String> raw) {
        Progress.checkpoint();
        count += raw.size();
        if (count > MOST) {
            throw new Refusal("too many cells in a table: the limit is 1,000,000 entries, such as 1000 x 1000, or twice"
                    + " that with labels and empty cells");
        }
        raw.forEach(cell -> Refusal.ifOver(cell.length(), 32_767, "characters in a cell"));
        Line line = new Line(number, raw.stream().map(Texts::tidy).toList());
        if (!line.filled().isEmpty()) {
            Refusal.ifOver(lines.size(), 200_000, "lines in a table");
            lines.add(line);
        }
    }

    /** The cells in the rows and the columns of a range such as B3:E7. All others are blanked, and so none moves. */
    Cells within(String range) {
        BitSet rows = new BitSet();
        BitSet columns = new BitSet();
        for (String area : range.toUpperCase(Locale.ROOT).replaceAll("[ $]", "").split("[,;]", -1)) {
            Matcher ends = AREA.matcher(area);
            if (!ends.matches()
                    || column(ends.group(1)) > column(ends.group(3))
                    || Integer.parseInt(ends.group(2)) > Integer.parseInt(ends.group(4))) {
                throw new Refusal(
                        Texts.quote(range) + " is not a range; write its top left and bottom right cells, as in B3:E7");
            }
            columns.set(column(ends.group(1)), column(ends.group(3)) + 1);
            rows.set(Integer.parseInt(ends.group(2)), Integer.parseInt(ends.group(4)) + 1);
        }
        Cells part = new Cells(separator);
        for (Line line : lines) {
            if (rows.get(line.number)) {
                part.add(
                        line.number,
                        IntStream.range(0, line.cells.size())
                                .mapToObj(j -> columns.get(j) ? line.cell(j) : "")
                                .toList());
            }
        }
        return part;
    }

    /** The columns in which any of these lines has something. */
    static List<Integer> usedColumns(List<Line> lines) {
        return IntStream.range(0, width(lines))
                .filter(j -> lines.stream().anyMatch(line -> !line.cell(j).isEmpty()))
                .boxed()
                .toList();
    }

    static int width(List<Line> lines) {
        return lines.stream().mapToInt(line -> line.cells().size()).max().orElse(0);
    }

    /** The shortest way to name these rows and columns as a range. */
    static String range(List<Integer> lineNumbers, List<Integer> columns) {
        List<int[]> down = runs(lineNumbers);
        List<int[]> across = runs(columns);
        List<String> areas = new ArrayList<>();
        for (int k = 0; k < Math.max(down.size(), across.size()); k++) {
            int[] rows = down.get(k < down.size() ? k : 0);
            int[] sides = across.get(k < across.size() ? k : 0);
            areas.add(letters(sides[0]) + rows[0] + ":" + letters(sides[1]) + rows[1]);
        }
        return String.join(",", areas);
    }

    /** For messages: "cell B2" where a spreadsheet would show the cell there, and otherwise "line 2". */
    String address(Line line, int column) {
        return (separator == ' ' || separator == BRACKETS ? "line " : "cell " + letters(column)) + line.number();
    }

    private static List<int[]> runs(List<Integer> rising) {
        List<int[]> runs = new ArrayList<>();
        for (int each : rising) {
            if (runs.isEmpty() || runs.get(runs.size() - 1)[1] < each - 1) {
                runs.add(new int[] {each, each});
            }
            runs.get(runs.size() - 1)[1] = each;
        }
        return runs;
    }

    static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    private static int column(String letters) {
        return letters.chars().reduce(0, (sum, letter) -> 26 * sum + letter - 'A' + 1) - 1;
    }
}
