package dev.chunkscope.report;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.systems.SystemSummary;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.text.Units;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** The table of a watched world's systems. */
final class SystemBlocks {
  private SystemBlocks() {}

  static List<Block> of(Selection world, Medium medium) {
    return Profile.of(world.census())
        .filter(profile -> !profile.systems().isEmpty())
        .map(profile -> of(profile, world, medium))
        .orElse(List.of());
  }

  private static List<Block> of(Profile profile, Selection world, Medium medium) {
    long nanos = profile.systems().stream().mapToLong(it -> it.totalNanos().orElse(0)).sum();
    Table.Of<SystemSummary> table =
        new Table.Of<>(SystemSummary.of(profile), medium.rows())
            .words("System", SystemSummary::name);
    if (nanos > 0) {
      table
          .numbers(
              "Time", it -> known(it.cost().totalNanos(), own -> Formats.percentOf(own, nanos)))
          .numbers("Median", it -> known(it.cost().medianNanos(), Formats::time))
          .numbers("p95", it -> known(it.cost().p95Nanos(), Formats::time))
          .numbers("Garbage", it -> known(it.cost().garbageBytes(), Units::bytes));
    }
    table
        .numbers("Net chunks", it -> Formats.signed(it.netChunks(), Units::count))
        .words("Most of them in", it -> gainsMost(it, world));
    String frames = Units.count(profile.activity().frames(), "frame");
    return List.of(
        new Block.Heading("Systems"),
        table.build(),
        new Block.Paragraph(
            nanos > 0
                ? "Over " + frames + ". Median, p95 and garbage are for one run."
                : "Over " + frames + ". Times are unknown: the game does not measure them."));
  }

  private static String gainsMost(SystemSummary system, Selection world) {
    return system.flows().stream()
        .max(Comparator.comparingLong(flow -> Long.signum(system.netChunks()) * flow.netChunks()))
        .filter(_ -> system.netChunks() != 0)
        .flatMap(flow -> world.census().archetype(flow.archetype()))
        .map(world.names()::nameOf)
        .orElse("");
  }

  private static String known(OptionalLong figure, LongFunction<String> text) {
    return figure.isPresent() ? text.apply(figure.getAsLong()) : "";
  }
}
