package fairgame.io;

import fairgame.exact.Fractions;
import fairgame.exact.Progress;
import fairgame.io.Refusal.Remedy;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.math3.fraction.BigFraction;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads one sheet of an .xlsx workbook as lines of text cells; a formula counts as its stored value. */
final class Workbook {
    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|\\[[^]]*+]|[\\\\_*].");
    private static final Pattern DATE = Pattern.compile("(?i)[^0#?]*[dmyh:]");

    private static final Pattern HIDDEN_COLUMNS =
            Pattern.compile("<(?:\\w+:)?col (?=[^>]*hidden=.(?:1|true))(?=[^>]*min=.(\\d+))(?=[^>]*max=.(\\d+))");
    private static final long UNPACKED = 100_000_000;

    private Workbook() {}

    /** The sheet that the reader has named, or else the only one that has anything in it. */
    static Cells cells(Path file, ReadOptions options) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Refusal.ifOver(zip.stream().mapToLong(ZipEntry::getSize).sum(), UNPACKED, "bytes in the unpacked workbook");
            try (ReadableWorkbook book = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true))) {
                return cells(
                        zip,
                        chosen(book.getSheets().toList(), options.text("Sheet")),
                        options.text("Range").isPresent());
            }
        } catch (Refusal | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Progress.checkpoint();
            throw new Refusal("this is not an .xlsx workbook, or a damaged one; save it as .xlsx or CSV");
        }
    }

    private static Sheet chosen(List<Sheet> sheets, Optional<String> wanted) throws IOException {
        List<Sheet> fit = new ArrayList<>();
        for (Sheet sheet : sheets) {
            try (Stream<Row> rows = sheet.openStream()) {
                if (wanted.map(name -> Texts.tidy(name).equalsIgnoreCase(Texts.tidy(sheet.getName())))
                        .orElseGet(() -> sheet.getVisibility() == SheetVisibility.VISIBLE
                                && rows.anyMatch(
                                        row -> row.getFirstNonEmptyCell().isPresent()))) {
                    fit.add(sheet);
                }
            }
        }
        if (fit.size() == 1) {
            return fit.get(0);
        }
        throw new Refusal(
                wanted.map(name -> "there is no sheet " + Texts.quote(name))
                        .orElse(fit.isEmpty() ? "no sheet has a table" : "the workbook has several sheets"),
                (wanted.isPresent() ? sheets : fit)
                        .stream()
                                .limit(6)
                                .map(sheet ->
                                        new Remedy("it is " + Texts.quote(sheet.getName()), "Sheet", sheet.getName()))
                                .toArray(Remedy[]::new));
    }

    private static Cells cells(ZipFile zip, Sheet sheet, boolean asItStands) throws IOException {
        Cells cells = new Cells(Cells.SHEET);
        Set<Integer> hiddenRows = new HashSet<>();
        try (Stream<Row> rows = sheet.openStream()) {
            rows.forEach(row -> {
                cells.add(row.getRowNum(), row.stream().map(Workbook::text).toList());
                if (row.isHidden()) {
                    hiddenRows.add(row.getRowNum());
                }
            });
        }
        Set<Integer> hiddenColumns = hiddenColumns(zip, sheet);
        if (!asItStands
                && cells.lines.stream()
                        .anyMatch(line -> hiddenRows.contains(line.number())
                                || line.where(cell -> true).stream().anyMatch(hiddenColumns::contains))) {
            List<Integer> used = Cells.usedColumns(cells.lines);
            int top = cells.lines.stream()
                    .filter(line -> line.filled().size() > 1)
                    .findFirst()
                    .orElse(cells.lines.get(0))
                    .number();
            List<Integer> lines = IntStream.rangeClosed(
                            top, cells.lines.get(cells.lines.size() - 1).number())
                    .boxed()
                    .toList();
            List<Integer> columns = IntStream.rangeClosed(used.get(0), used.get(used.size() - 1))
                    .boxed()
                    .toList();
            throw new Refusal(
                    "the sheet has hidden rows or columns",
                    new Remedy(
                            "they are to be left out",
                            "Range",
                            Cells.range(
                                    lines.stream()
                                            .filter(i -> !hiddenRows.contains(i))
                                            .toList(),
                                    columns.stream()
                                            .filter(j -> !hiddenColumns.contains(j))
                                            .toList())),
                    new Remedy("they are part of the table", "Range", Cells.range(lines, columns)));
        }
        return cells;
    }

    /** The workbook's reader does not report these, but they are listed at the head of the sheet's own part. */
    private static Set<Integer> hiddenColumns(ZipFile zip, Sheet sheet) throws IOException {
        Matcher target = Pattern.compile(
                        "<(?=[^>]*Id=." + Pattern.quote(sheet.getId()) + "[\"'])[^>]*Target=.(?:/xl/)?([^\"']*)")
                .matcher(head(zip, "xl/_rels/workbook.xml.rels"));
        return HIDDEN_COLUMNS
                .matcher(target.find() ? head(zip, "xl/" + target.group(1)) : "")
                .results()
                .flatMap(found -> IntStream.range(
                                Integer.parseInt(found.group(1)) - 1,
                                Math.min(16_384, Integer.parseInt(found.group(2))))
                        .boxed())
                .collect(Collectors.toSet());
    }

    private static String head(ZipFile zip, String part) throws IOException {
        return zip.getEntry(part) == null
                ? ""
                : new String(zip.getInputStream(zip.getEntry(part)).readNBytes(200_000), StandardCharsets.UTF_8);
    }

    private static String text(Cell cell) {
        if (cell == null) {
            return "";
        } else if (cell.getType() == CellType.ERROR) {
            return cell.getRawValue() == null || !cell.getRawValue().startsWith("#") ? "#VALUE!" : cell.getRawValue();
        } else if (cell.getFormula() != null && cell.getValue() == null && !"".equals(cell.getRawValue())) {
            throw new Refusal("the formula in cell " + cell.getAddress()
                    + " has no stored value; open the workbook in a spreadsheet and save it");
        }
        if (!(cell.getValue() instanceof BigDecimal stored)) {
            return cell.getText();
        } else if (isDate(cell)) {
            long seconds = Math.round(stored.doubleValue() * 86_400);
            String format = LITERAL.matcher(Objects.toString(cell.getDataFormatString(), "d"))
                    .replaceAll("");
            if (format.matches("(?i)[^dy]*[hs:][^dy]*")) {
                return String.format(Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
            }
            return (seconds % 86_400 == 0
                            ? cell.asDate().toLocalDate()
                            : cell.asDate().plusNanos(500_000_000).withNano(0))
                    .toString();
        }
        BigFraction value = Refusal.from(() -> exact(stored));
        return isPercentage(cell) ? NumberReader.text(value.multiply(100)) + "%" : NumberReader.text(value);
    }

    /** Some spreadsheets store =1/3 with 17 digits, others with 15 or, if the last are zeros, fewer. */
    private static BigFraction exact(BigDecimal stored) {
        if (stored.precision() > 15) {
            return Fractions.q(stored.doubleValue());
        }
        return stored.precision() > 11 ? NumberReader.unrounded(Fractions.q(stored)) : Fractions.q(stored);
    }

    private static boolean isPercentage(Cell cell) {
        Integer id = cell.getDataFormatId();
        String format = cell.getDataFormatString();
        return (id != null && (id == 9 || id == 10))
                || (format != null && LITERAL.matcher(format).replaceAll("").contains("%"));
    }

    /** A date is stored as a count of days, and only its format tells it from a payoff. */
    private static boolean isDate(Cell cell) {
        Integer id = cell.getDataFormatId();
        String format = cell.getDataFormatString();
        if (id == null || id == 0) {
            return false;
        }
        return (id >= 14 && id <= 22)
                || (id >= 27 && id <= 36)
                || (id >= 45 && id <= 47)
                || (id >= 50 && id <= 58)
                || (format != null
                        && DATE.matcher(LITERAL.matcher(format).replaceAll("")).lookingAt());
    }
}
