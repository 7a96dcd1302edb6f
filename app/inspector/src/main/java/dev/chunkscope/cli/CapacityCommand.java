package dev.chunkscope.cli;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.report.CapacityReport;
import dev.chunkscope.source.unity.builtin.BuiltInTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "capacity",
    description = "Lays out one chunk for these column sizes, with the next step up and down.")
final class CapacityCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "SIZE",
      description =
          "Bytes per entity of a column besides the entity id, or a Unity type such as LocalTransform.")
  private List<String> sizes = new ArrayList<>();

  CapacityCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    List<TypeInfo> columns = IntStream.range(0, sizes.size()).mapToObj(this::column).toList();
    new CapacityReport(columns).write(terminal.out());
  }

  private TypeInfo column(int index) {
    String typed = sizes.get(index);
    long bytes = Quantities.bytes(typed).orElse(-1);
    if (bytes >= 0 && bytes <= Integer.MAX_VALUE) {
      return TypeData.of("Column " + (index + 1), ComponentKind.DATA, (int) bytes);
    }
    List<String> names = BuiltInTypes.all().stream().map(TypeInfo::shortName).toList();
    return BuiltInTypes.named(typed)
        .orElseThrow(
            () ->
                new InputException(
                    "chunkscope capacity: %s is neither a size such as 12 nor one of Unity's types.%s"
                        .formatted(
                            Suggestions.quoted(typed), Suggestions.didYouMean(typed, names))));
  }
}
