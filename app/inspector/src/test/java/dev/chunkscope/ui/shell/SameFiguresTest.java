package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.report.Format;
import dev.chunkscope.report.Report;
import dev.chunkscope.report.Selection;
import dev.chunkscope.report.WorldReport;
import dev.chunkscope.samples.Sample;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.state.OpenWorld;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** On every sample, the window and the four formats give one total and the same causes. */
class SameFiguresTest {
  private static TestWindow window;

  @BeforeAll
  static void open() {
    window = new TestWindow();
  }

  @AfterAll
  static void close() {
    window.close();
  }

  static Stream<String> samples() {
    return Samples.all().stream().map(Sample::name);
  }

  @ParameterizedTest
  @MethodSource("samples")
  void theWindowAndEveryFormatAgree(String sample) {
    OpenWorld world =
        window.openSample(sample).call(() -> window.workspace().current().orElseThrow());
    try {
      // The reports diagnose the census afresh, as the command line would.
      Report report =
          new WorldReport(
              List.of(Selection.of(Diagnosis.of(window.call(world::analysed).census()))));
      JsonNode totals = totalsOf(written(report, Format.JSON));
      Ledger ledger = Ledger.of(cause -> totals.get("causes").get(cause.key()).asLong());
      String total = Units.bytes(totals.get("totalBytes").asLong());
      String text = written(report, Format.TEXT).replaceAll(" +", " ");
      String html = written(report, Format.HTML).replaceAll("(<[^>]*>)+", " ");

      assertThat(ledger.total())
          .isEqualTo(totals.get("totalBytes").asLong())
          .isEqualTo(
              totals.get("allocatedBytes").asLong()
                  + totals.get("heapBufferBytes").asLong()
                  + ledger.bytes(Cause.BLOBS)
                  + ledger.bytes(Cause.NATIVE_LISTS));
      assertThat(sumOfRows(written(report, Format.CSV)))
          .isEqualTo(
              Ledger.of(
                  cause ->
                      cause == Cause.BLOBS || cause == Cause.NATIVE_LISTS
                          ? 0
                          : ledger.bytes(cause)));
      assertThat(text).contains("] " + total);
      assertThat(html).contains("Total " + total);
      assertThat(window.text("#total")).isEqualTo(total);
      assertThat(window.row("#archetypes", sample)).containsEntry("Total", total);
      String bar = window.call(() -> window.find("#bar").getAccessibleText());
      String detail = window.clickRow("#archetypes", sample).text("#detail");
      for (Cause cause : ledger.visible()) {
        String size = Units.bytes(ledger.bytes(cause));
        assertThat(bar).contains(cause.label() + ": " + size);
        assertThat(List.of(text, html, detail))
            .allSatisfy(it -> assertThat(it).contains(cause.label() + " " + size));
      }
      assertThat(List.of(text, html, window.text(".root")))
          .noneMatch(it -> it.matches("(?is).*\\bheap\\b.*"));
    } finally {
      window.act(() -> window.workspace().close(world));
    }
  }

  @Test
  void aCauseHasOneColourInTheWindowAndInHtml() throws IOException {
    String html = written(new WorldReport(List.of()), Format.HTML);
    List<String> colours = new ArrayList<>();
    for (Cause cause : Cause.ALL) {
      String name = cause.name().toLowerCase(Locale.ROOT).replace('_', '-');
      colours.add(colourIn("light.css", name));
      assertThat(html)
          .contains(
              "--%s: light-dark(%s, %s);"
                  .formatted(name, colours.getLast(), colourIn("dark.css", name)))
          .contains(".%s { background-color: var(--%s); }".formatted(cause.key(), name));
    }
    assertThat(colours).doesNotHaveDuplicates();
  }

  private static String colourIn(String sheet, String name) throws IOException {
    try (InputStream in = Theme.class.getResourceAsStream(sheet)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .replaceFirst("(?s).*-ink-" + name + ": (#\\w+);.*", "$1");
    }
  }

  private static String written(Report report, Format format) {
    StringWriter out = new StringWriter();
    report.write(format, format.defaultRows(), new PrintWriter(out));
    return out.toString();
  }

  private static JsonNode totalsOf(String json) {
    return JsonMapper.shared().reader().at("/worlds/0/totals").readTree(json);
  }

  /** The causes are the last columns, and only names, which come before them, can hold commas. */
  private static Ledger sumOfRows(String csv) {
    List<List<String>> rows =
        csv.lines().map(line -> List.of(line.split(",", -1)).reversed()).toList();
    return Ledger.of(
        cause -> {
          int column = rows.getFirst().indexOf(cause.key());
          return rows.stream().skip(1).mapToLong(row -> Long.parseLong(row.get(column))).sum();
        });
  }
}
