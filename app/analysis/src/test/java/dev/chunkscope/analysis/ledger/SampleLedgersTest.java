package dev.chunkscope.analysis.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.Explanation;
import dev.chunkscope.census.Census;
import dev.chunkscope.report.DiffReport;
import dev.chunkscope.report.Format;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the ledger and the diff say of the samples. */
class SampleLedgersTest {
  private static Census after(String sample, int frames) {
    Simulation simulation = Samples.named(sample).orElseThrow().start(WorldOptions.defaults());
    try (World world = simulation.world()) {
      IntStream.range(0, frames).forEach(_ -> simulation.update(Samples.TIME_STEP));
      return world.census();
    }
  }

  /** A bar's width in the HTML of a diff, in percent. */
  private static List<Double> barWidths(Diff diff) {
    StringWriter html = new StringWriter();
    new DiffReport(diff).write(Format.HTML, 1, new PrintWriter(html));
    return html.toString()
        .lines()
        .filter(line -> line.startsWith("<div class=\"bar\">"))
        .map(
            bar ->
                Pattern.compile("width:([\\d.]+)%")
                    .matcher(bar)
                    .results()
                    .mapToDouble(it -> Double.parseDouble(it.group(1)))
                    .sum())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "unique-shared-values, SHARED_SPLIT",
    "shared-combinations, SHARED_SPLIT",
    "status-tags, TAG_VARIANTS",
    "prefab-library, PREFABS",
    "buffer-spill, SPILLED_DATA",
    "wave-holes, HOLES",
    "spare-capacity, SPARE_CAPACITY",
    "repeated-data, DATA",
    "leak, NATIVE_LISTS"
  })
  void aTwinThatSavesMemoryHasTheSmallerTotalAndTheShorterBar(String sample, Cause cured) {
    Diff diff = Diff.of(after(sample, 60), after(sample + "-fixed", 60));
    List<Double> widths = barWidths(diff);

    assertThat(diff.causes().total()).isNegative();
    assertThat(diff.causes().bytes(cured)).isNegative();
    assertThat(widths.getLast()).isLessThan(widths.getFirst());
  }

  @Test
  void theBattlefieldGrowsBySharedValuesThatImpactSystemSets() {
    Diff diff = Diff.of(after("battlefield", 0), after("battlefield", 473));

    assertThat(Explanation.of(diff.causes(), diff.rows()))
        .matches("\\+3[12]\\.\\d MiB split by shared values, by ImpactSystem");
  }
}
