package fairgame.io;

import fairgame.io.Cells.Line;
import fairgame.io.Refusal.Remedy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the one rectangle among some cells, and its labels. Titles above, notes below, empty rows and margins are left
 * out, but never a number of the table's own. Labels are on both sides or on neither, unless the reader says otherwise.
 */
final class Layout {
    private static final Predicate<String> NOTES = Texts.matching("|notes?|comments?|remarks?");

    private final Source source;
    private final Cells cells;
    private final Predicate<String> isEntry;
    private final boolean square;
    private final List<Line> lines;

    /** The table is in the lines from first to last, its heading included. */
    private int first;

    private int last;

    private Layout(Source source, Cells cells, Predicate<String> isEntry, boolean square) {
        this.source = source;
        this.cells = cells;
        this.isEntry = isEntry;
        this.square = square;
        lines = cells.lines.stream()
                .filter(line -> source.isRange() || !line.isComment())
                .toList();
        last = lines.size() - 1;
    }

    /** @param square whether the table has as many rows as columns, which settles most doubts about its labels */
    static LabelledTable of(Source source, Cells cells, Predicate<String> isEntry, boolean square) {
        Layout layout = new Layout(source, cells, isEntry, square);
        if (layout.lines.isEmpty()) {
            throw new Refusal("there is no table: it is empty");
        } else if (cells.separator == Cells.BRACKETS) {
            return new LabelledTable(
                    cells, List.of(), null, cells.lines, -1, cells.lines.get(0).where(cell -> true));
        } else if (!source.isRange()) {
            layout.trim();
        }
        return layout.labelled();
    }

    /** Leaves out the notes below the last row, and the titles above the heading. */
    private void trim() {
        int width = lines.stream().mapToInt(this::entries).max().orElseThrow();
        if (width == 0) {
            throw new Refusal("there is no table: no cell holds an entry such as "
                    + (isEntry.test("1") ? "3 or -0.25" : "(2, 1)"));
        }
        while (entries(lines.get(last)) == 0) {
            last--;
        }
        while (last + 1 < lines.size()
                && !lines.get(last + 1).isApartFrom(lines.get(last))
                && !isProse(lines.get(last + 1))) {
            last++;
        }
        // A title may have a number in it, if it is narrower than the table and a heading or a blank line comes
        // between.
        while (entries(lines.get(first)) == 0 || (entries(lines.get(first)) < width && isTitle(first))) {
            first++;
        }
        while (first > 0 && entries(lines.get(first - 1)) == 0 && isHeading(first - 1)) {
            first--;
        }
    }

    private boolean isTitle(int at) {
        if (at >= last) {
            return false;
        }
        Line next = lines.get(at + 1);
        return entries(lines.get(at)) == 1
                && !square
                && lines.get(at).filled().size() == 2
                && !lines.get(at).cell(0).isEmpty()
                && (next.isApartFrom(lines.get(at))
                        || entries(next) == 0
                        || isTitle(at + 1)
                        || (next.cell(0).isEmpty() && cells.separator == ' '))
                && (at == 0 || lines.get(at - 1).filled().size() <= 2);
    }

    /** Words over the entries of the line below, or a second full line of them over the first. */
    private boolean isHeading(int at) {
        Line line = lines.get(at);
        Line below = lines.get(at + 1);
        if (entries(below) > 0) {
            boolean numericHeading = !below.where(isEntry).contains(0)
                    && below.filled().size() == entries(below)
                    && at + 2 <= last
                    && lines.get(at + 2).filled().size() > entries(lines.get(at + 2));
            return !numericHeading
                    && (line.filled().size() > 1
                            || (line.cell(0).isEmpty()
                                    && below.filled().size() <= 2
                                    && line.where(cell -> true)
                                            .equals(below.where(isEntry.and(cell -> !Labels.isGuarded(cell))))));
        }
        return entries(lines.get(at + 2)) > 1
                && !below.isApartFrom(line)
                && lines.get(at + 2).where(isEntry).stream()
                        .noneMatch(j -> line.cell(j).isEmpty());
    }

    private static boolean isProse(Line line) {
        return line.filled().size() == 1 && line.text().matches(".*[:=].*|[*(].*|.* .* .*");
    }

    private int entries(Line line) {
        return line.where(isEntry).size();
    }

    private LabelledTable labelled() {
        List<Line> block = new ArrayList<>(lines.subList(first, last + 1));
        // Two lines of headings are joined, if the second has no label of its own or has only captions in brackets.
        if (block.size() > 2
                && entries(block.get(0)) + entries(block.get(1)) == 0
                && !source.isRange()
                && block.get(1).filled().stream()
                                .filter(cell -> !cell.matches("\\(.*\\)"))
                                .count()
                        <= entries(block.get(2))) {
            Line upper = block.remove(0);
            Line lower = block.get(0);
            block.set(
                    0,
                    new Line(
                            lower.number(),
                            IntStream.range(0, lower.cells().size())
                                    .mapToObj(j -> (upper.cell(j) + " " + lower.cell(j)).strip())
                                    .toList()));
        }
        List<Line> rest = block.subList(Math.min(1, block.size() - 1), block.size());
        List<Integer> used = Cells.usedColumns(block);
        Predicate<Integer> isWords = j -> rest.stream().noneMatch(line -> isEntry.test(line.cell(j)))
                && rest.stream().anyMatch(line -> !line.cell(j).isEmpty());
        // A caption for all the rows may stand to the left of their labels, and a column of notes to the right.
        int start = used.size() > 2
                        && block.stream()
                                        .filter(line -> !line.cell(used.get(0)).isEmpty())
                                        .count()
                                == 1
                        && isWords.test(used.get(0))
                        && isWords.test(used.get(1))
                        && block.get(0).cell(used.get(1)).isEmpty()
                ? 1
                : 0;
        int right = used.get(used.size() - 1);
        if (used.size() > 1
                && isWords.test(right)
                && !isWords.test(used.get(start))
                && rest.stream().allMatch(line -> line.cell(right).matches("[^0-9#]+"))
                && !block.get(0).cell(used.get(start)).isEmpty()) {
            throw new Refusal("the row labels are on the right, and go on the left; move their column to the front");
        }
        boolean notes = used.size() > 2
                && isWords.test(right)
                && NOTES.test(block.get(0).cell(right))
                && rest.stream().noneMatch(line -> Labels.DATE.or(Labels.ERROR).test(line.cell(right)));
        List<Integer> columns = used.subList(start, used.size() - (notes ? 1 : 0));
        Line top = block.get(0);
        if (entries(top) == 0
                && top.filled().size() == columns.size() - 1
                && top.cell(right).isEmpty()
                && rest.stream().allMatch(line -> line.cells().size() > right)
                && isWords.test(columns.get(0))
                && !top.cell(columns.get(0)).isEmpty()) {
            // Programs leave the corner out altogether.
            block.set(
                    0,
                    new Line(
                            top.number(),
                            Stream.concat(Stream.of(""), top.cells().stream()).toList()));
        }
        return split(block, columns);
    }

    private LabelledTable split(List<Line> block, List<Integer> columns) {
        Line top = block.get(0);
        int left = columns.get(0);
        String corner = top.cell(left);
        List<Integer> others = columns.subList(1, columns.size());
        Predicate<String> isLabel = cell -> !cell.isEmpty() && (!isEntry.test(cell) || Labels.isGuarded(cell));
        boolean wordsAbove = others.stream().anyMatch(j -> isLabel.test(top.cell(j)));
        boolean numbersAbove = others.stream().anyMatch(j -> !top.cell(j).isEmpty() && !isLabel.test(top.cell(j)));
        boolean wordsBeside = block.stream().skip(1).anyMatch(line -> isLabel.test(line.cell(left)));
        boolean both = corner.isEmpty()
                || corner.contains("\\")
                || corner.matches("(?i)costs|gains")
                || (source.isRange() && isLabel.test(corner));
        Optional<Boolean> heading = source.options.flag("ColumnLabels");
        Optional<Boolean> labels = source.options.flag("RowLabels");
        if (isEntry.test(corner) && !isLabel.test(corner) && !(wordsAbove && wordsBeside)) {
            return table(block, columns, heading.orElse(false), labels.orElse(false));
        } else if (both || (square && block.size() == columns.size())) {
            return table(block, columns, heading.orElse(true), labels.orElse(true));
        } else if (square && Math.abs(block.size() - columns.size()) == 1 && wordsAbove != wordsBeside) {
            return table(block, columns, heading.orElse(wordsAbove), labels.orElse(wordsBeside));
        }
        boolean headed = heading.orElseGet(() -> {
            if (numbersAbove && block.size() > 1) {
                throw new Refusal(
                        "line " + top.number() + ", " + Texts.quote(top.text())
                                + ", may be a heading or the first row of the table"
                                + (wordsBeside || wordsAbove
                                        ? ""
                                        : ", in which " + Texts.quote(corner) + " is not a number"),
                        new Remedy("it is a heading", "ColumnLabels", true),
                        new Remedy("it is a row", "ColumnLabels", false));
            }
            return !numbersAbove;
        });
        return table(block, columns, headed, labels.orElseGet(() -> {
            if (headed && !wordsBeside && wordsAbove) {
                throw new Refusal(
                        "the numbers under " + Texts.quote(corner) + " may be the labels of the rows, or entries",
                        new Remedy("they are labels", "RowLabels", true),
                        new Remedy("they are entries", "RowLabels", false));
            }
            return !others.isEmpty();
        }));
    }

    private LabelledTable table(List<Line> block, List<Integer> columns, boolean heading, boolean labels) {
        if (block.size() == (heading ? 1 : 0) || columns.size() == (labels ? 1 : 0)) {
            throw new Refusal("there is no table: it has labels and no entries");
        }
        Set<Integer> inside = block.stream().map(Line::number).collect(Collectors.toSet());
        return new LabelledTable(
                cells,
                cells.lines.stream()
                        .filter(line -> !inside.contains(line.number()))
                        .map(Line::text)
                        .toList(),
                heading ? block.get(0) : null,
                block.subList(heading ? 1 : 0, block.size()),
                labels ? columns.get(0) : -1,
                columns.subList(labels ? 1 : 0, columns.size()));
    }
}
