package fairgame.io;

import static fairgame.io.Texts.quote;

import fairgame.io.Cells.Line;
import fairgame.io.Refusal.Remedy;
import fairgame.io.Roster.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a table with a row for each student. Headings say where the names are; where they do not, the reader must. */
final class ClassList {
    private static final Line NO_HEADER = new Line(0, List.of());
    private static final Predicate<String> CODE = Texts.matching(".*[0-9@].*");
    private static final Predicate<String> STUDENT =
            Texts.mentioning("students?|pupils?|learners?|participants?|teilnehmer/?in|étudiante?s?|elev|alun[oa]");
    private static final Predicate<String> PART_OF_NAME = Texts.matching(".*(?:name|naam|nom|nume|név|first|last).*");

    /** A gradebook's lines about its columns, its stand-in for a student, and a list's last words. */
    private static final Predicate<String> NOBODY = Texts.matching(
            "(?:(?:due )?date|due|out of|weight(?:ing)?|category"
                    + "|(?:(?:max\\.?|maximum|total|possible) )?(?:points|marks|score)(?: possible| available)?|maximum"
                    + "|(?:(?:class|overall|group|grand) )?(?:average|mean|median|totals?)):?"
                    + "|(?:test|demo|sample),? student|student,? (?:test|demo)|.*preview.?user.*"
                    + "|(?:total|count|notes?|source|printed|exported|generated)[: ].*|\\d+ (?:students|pupils|rows|records).*");

    private final Source source;
    private final Line header;
    private final List<Heading> kinds;
    private final List<Line> rows;
    private final int id;
    private final int email;
    private List<Integer> parts;

    private ClassList(Source source, boolean answers) {
        this.source = source;
        Cells cells = source.cells(cell -> false);
        List<Line> lines = cells.lines.stream()
                .filter(line -> line.filled().size() > 1 || !line.isComment())
                .toList();
        if (lines.isEmpty()) {
            throw new Refusal("there are no names in it");
        }
        header = header(lines);
        kinds = header.cells().stream().map(Heading::of).toList();
        rows = new ArrayList<>();
        for (Line line : lines) {
            if (line.number() > header.number() && !line.filled().equals(header.filled())) {
                // Under a single heading, "Pop, Ana" is one name.
                rows.add(
                        header.cells().size() == 1
                                ? new Line(line.number(), List.of(String.join(cells.separator + " ", line.filled())))
                                : line);
            }
            if (header.cells().size() > 1
                    && cells.separator != Cells.SHEET
                    && line.number() > header.number()
                    && !line.cell(header.cells().size()).isEmpty()) {
                throw new Refusal("line " + line.number() + ": it has more cells than line " + header.number()
                        + " has headings;" + " a name or an answer with a comma in it needs quotation marks");
            }
        }
        // A form that times its responses also counts them, under "ID".
        boolean counted = answers && header.cells().stream().anyMatch(Texts.matching("(?:start|completion) time"));
        id = source.options
                .text("Ids")
                .map(this::column)
                .orElseGet(() ->
                        counted ? find(Heading.ID, Heading.LOGIN) : find(Heading.ID, Heading.BARE_ID, Heading.LOGIN));
        email = header.filled().isEmpty() ? firstWhere(cell -> cell.contains("@")) : find(Heading.EMAIL);
        parts = source.options.text("Names").map(this::columns).orElseGet(this::byHeading);
    }

    /** The students in their order. Namesakes stay, but a student who is listed twice under one id is one. */
    static Roster students(Source source) {
        ClassList list = new ClassList(source, false);
        list.requireNames();
        int role = list.find(Heading.ROLE);
        boolean roles = list.rows.stream().anyMatch(row -> STUDENT.test(row.cell(role)));
        Map<String, Entry> known = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Line row : list.rows) {
            Entry entry = list.entry(row);
            boolean unlisted = entry.id().isEmpty() && entry.email().isEmpty();
            if (NOBODY.test(entry.name())
                    || (entry.name().isEmpty() && unlisted)
                    || (roles && !row.cell(role).isEmpty() && !STUDENT.test(row.cell(role)))) {
                source.notes.add("Line " + row.number() + ", " + quote(row.text()) + ", is not a student.");
                continue;
            }
            Entry earlier = CODE.test(entry.id()) ? known.putIfAbsent(entry.id(), entry) : null;
            if (entry.name().isEmpty()) {
                throw new Refusal("line " + row.number() + ": " + quote(row.text()) + " has no name");
            } else if (earlier != null && !earlier.name().equals(entry.name())) {
                throw new Refusal(
                        "line " + row.number() + ": the id " + quote(entry.id()) + " is also on line " + earlier.line()
                                + ", under another name",
                        new Remedy("another column has the ids", "Ids", "HEADING"));
            } else if (earlier == null
                    && (list.id >= 0
                            || entry.email().isEmpty()
                            || known.putIfAbsent(entry.name() + entry.email(), entry) == null)) {
                entries.add(entry);
            }
        }
        list.refuseStrayFirstRow(entries);
        return list.roster(entries);
    }

    /** Every row of a table of answers, whoever it is from. */
    static Roster responses(Source source) {
        ClassList list = new ClassList(source, true);
        if (list.parts.isEmpty() && list.id < 0 && list.email < 0) {
            throw new Refusal(
                    "no column is headed Name, ID or Email", new Remedy("a column has the names", "Names", "HEADING"));
        }
        return list.roster(list.rows.stream().map(list::entry).toList());
    }

    private Roster roster(List<Entry> entries) {
        if (entries.isEmpty()) {
            throw new Refusal("there are no names in it");
        }
        source.shape = entries.get(0).name().isEmpty()
                ? Texts.count(entries.size(), "row")
                : Texts.count(entries.size(), "name") + ", from "
                        + quote(entries.get(0).name()) + " to "
                        + quote(entries.get(entries.size() - 1).name());
        List<Integer> identifying = IntStream.range(0, kinds.size())
                .filter(j -> kinds.get(j).identifies() || parts.contains(j) || j == id)
                .boxed()
                .toList();
        return new Roster(header.cells().stream().map(Labels::unguard).toList(), identifying, entries);
    }

    /** The line with the most headings that say who someone is. A list that has none may still have a title. */
    private Line header(List<Line> lines) {
        Optional<Boolean> stated = source.options.flag("ColumnLabels");
        List<String> named = List.of((source.options.text("Names").orElse("") + ","
                        + source.options.text("Ids").orElse(""))
                .toLowerCase(Locale.ROOT)
                .split(" ?, ?"));
        ToIntFunction<Line> score = line -> line.where(cell -> Heading.of(cell).identifies()
                        || (named.contains(cell.toLowerCase(Locale.ROOT)) && !NumberReader.isNumber(cell)))
                .size();
        Line top = lines.get(0);
        Optional<Line> headed = lines.stream()
                .limit(20)
                .filter(line -> score.applyAsInt(line) > 0 && !NOBODY.test(line.text()))
                .min(Comparator.comparingInt((Line line) -> -score.applyAsInt(line))
                        .thenComparing(line -> -line.filled().size()));
        if (stated.isPresent() || headed.isPresent()) {
            return stated.orElse(true) ? headed.orElse(top) : NO_HEADER;
        } else if (lines.size() > 2
                && top.filled().size() == 1
                && top.text().matches(".*[0-9:].*")
                && !lines.get(1).text().matches("[^0-9]*[0-9]+")) {
            return new Line(top.number(), List.of());
        }
        // The first line is a student like the others if it has a code where they do, or as many words in its one cell.
        boolean alike = lines.size() == 1
                || CODE.test(top.text())
                || (lines.stream().allMatch(line -> line.filled().size() == 1)
                        && !lines.get(1).isApartFrom(top)
                        && (top.text().contains(" ") || !lines.get(1).text().contains(" ")));
        if (!alike) {
            throw new Refusal(
                    "line " + top.number() + ", " + quote(top.text()) + ", may be a heading or a student",
                    new Remedy("it is a heading", "ColumnLabels", true),
                    new Remedy("it is a student", "ColumnLabels", false));
        }
        return NO_HEADER;
    }

    /** The given name before the family name; beside a given name, "Name" or "Nume" is the family name. */
    private List<Integer> byHeading() {
        int whole = find(Heading.WHOLE);
        int family = find(Heading.FAMILY, Heading.CALLED_FAMILY);
        int given = whole < 0 ? find(Heading.GIVEN, Heading.CALLED) : find(Heading.GIVEN);
        boolean complete = whole >= 0 && (given < 0 || holds(whole, given)) && (family < 0 || holds(whole, family));
        IntStream found = complete
                ? IntStream.of(whole)
                : given < 0
                        ? IntStream.of(whole, family)
                        : IntStream.of(given, find(Heading.MIDDLE), family >= 0 ? family : whole);
        return found.filter(j -> j >= 0).boxed().toList();
    }

    /** Refuses to go on with half a name, or to choose among columns of words. */
    private void requireNames() {
        List<Integer> words = IntStream.range(0, Cells.width(rows))
                .filter(j -> Heading.of(header.cell(j)) == Heading.UNKNOWN
                        && mostly(j, cell -> !cell.isEmpty() && !CODE.test(cell)))
                .boxed()
                .toList();
        boolean single = rows.stream().allMatch(row -> row.filled().size() == 1);
        boolean half = parts.size() == 1
                && !words.isEmpty()
                && (kinds.get(parts.get(0)) != Heading.WHOLE
                        || (!mostly(parts.get(0), cell -> cell.contains(" "))
                                && words.stream().map(header::cell).anyMatch(PART_OF_NAME)));
        if (source.options.text("Names").isPresent() || rows.isEmpty()) {
            return;
        } else if (parts.isEmpty()
                && (single || (header.filled().isEmpty() && !words.isEmpty() && words.size() <= 2))) {
            parts = single ? rows.get(0).where(cell -> true) : words;
        } else if (parts.isEmpty() || half) {
            List<String> likely = Stream.concat(parts.stream(), words.stream())
                    .sorted()
                    .map(j -> header.cell(j).isEmpty() ? "" + (j + 1) : header.cell(j))
                    .toList();
            throw new Refusal(
                    "it is not clear which columns hold the students' whole names; on the command line, name them with --name",
                    new Remedy(
                            "they are these, in this order",
                            "Names",
                            likely.isEmpty()
                                    ? "HEADING"
                                    : String.join(",", likely.subList(0, Math.min(2, likely.size())))));
        }
    }

    private void refuseStrayFirstRow(List<Entry> entries) {
        List<Entry> unlisted = entries.stream()
                .filter(entry -> entry.id().isEmpty() && entry.email().isEmpty())
                .toList();
        if (entries.size() > 2
                && unlisted.equals(entries.subList(0, 1))
                && !source.isRange()
                && CODE.test(String.join("", unlisted.get(0).cells()))) {
            throw new Refusal(
                    "line " + unlisted.get(0).line() + ": "
                            + quote(unlisted.get(0).name())
                            + " alone has no id or e-mail address; delete the line if it is no student",
                    new Remedy(
                            "it is a student",
                            "Range",
                            "A" + header.number() + ":" + Cells.letters(kinds.size() - 1)
                                    + rows.get(rows.size() - 1).number()));
        }
    }

    private Entry entry(Line row) {
        String formal = joined(parts.stream().map(j -> text(row, j)));
        // A form has the name of whoever is signed in, and may ask for one as well.
        String other = IntStream.range(0, kinds.size())
                .filter(j -> kinds.get(j) == Heading.WHOLE && header.cell(j).matches(".*\\d"))
                .mapToObj(j -> text(row, j))
                .findFirst()
                .orElse("");
        // A program that took the ids for numbers writes 1001 as 1001.0.
        String key = text(row, id).replaceFirst("^(\\d+)[.,]0$", "$1");
        String name = source.options.text("Names").isPresent() ? formal : other.isEmpty() ? called(row, formal) : other;
        return new Entry(
                row.number(),
                name,
                formal,
                key,
                text(row, email).contains("@") ? text(row, email) : "",
                IntStream.range(0, kinds.size()).mapToObj(j -> text(row, j)).toList());
    }

    private String called(Line row, String formal) {
        String given = text(row, find(Heading.CALLED));
        String family = text(row, find(Heading.CALLED_FAMILY));
        if (given.isEmpty() && family.isEmpty()) {
            return formal;
        } else if (parts.size() == 1) {
            // A name in one cell cannot be taken apart, so a preferred first name goes beside it.
            String called = joined(Stream.of(given, family));
            return called.contains(" ") ? called : holds(formal, called) ? formal : formal + " (" + called + ")";
        }
        given = given.isEmpty() ? text(row, parts.get(0)) : given;
        family = family.isEmpty() ? text(row, parts.get(parts.size() - 1)) : family;
        return holds(given, family) ? given : joined(Stream.of(given, family));
    }

    /** The first column of these kinds, in this order, that is not empty throughout; or -1. */
    private int find(Heading... wanted) {
        return Stream.of(wanted)
                .flatMapToInt(kind -> IntStream.range(0, kinds.size()).filter(j -> kinds.get(j) == kind))
                .filter(j -> rows.stream().anyMatch(row -> !row.cell(j).isEmpty()))
                .findFirst()
                .orElse(-1);
    }

    private int firstWhere(Predicate<String> test) {
        return rows.stream()
                .flatMap(row -> row.where(test).stream())
                .findFirst()
                .orElse(-1);
    }

    private List<Integer> columns(String wanted) {
        return header.cells().stream().anyMatch(wanted::equalsIgnoreCase)
                ? List.of(column(wanted))
                : Stream.of(wanted.split(",", -1)).map(this::column).toList();
    }

    private int column(String wanted) {
        String title = Texts.tidy(wanted);
        return IntStream.range(0, Cells.width(rows))
                .filter(j -> title.equalsIgnoreCase(header.cell(j)) || title.equals(String.valueOf(j + 1)))
                .findFirst()
                .orElseThrow(() -> new Refusal("there is no column " + quote(title) + "; give a number, or one of: "
                        + String.join(", ", header.filled())));
    }

    private boolean mostly(int column, Predicate<String> kind) {
        return 2 * rows.stream().filter(row -> kind.test(text(row, column))).count() > rows.size();
    }

    /** Whether one column's names have the other's in them, as whole names have surnames. */
    private boolean holds(int whole, int part) {
        return 2
                        * rows.stream()
                                .filter(row -> text(row, whole).length()
                                                > text(row, part).length()
                                        && holds(text(row, whole), text(row, part)))
                                .count()
                > rows.size();
    }

    private static boolean holds(String name, String part) {
        return (" " + name.replace(",", " ") + " ").contains(" " + part + " ");
    }

    private static String joined(Stream<String> cells) {
        return cells.filter(cell -> !cell.isEmpty()).collect(Collectors.joining(" "));
    }

    private static String text(Line row, int column) {
        return Labels.unguard(row.cell(column).replaceFirst(" <[^<> @]+@[^<> ]+>$", ""));
    }
}
