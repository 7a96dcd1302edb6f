package dev.chunkscope.cli;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeKind;
import dev.chunkscope.analysis.whatif.Changes;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.report.Report;
import dev.chunkscope.report.WhatIfReport;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "whatif",
    customSynopsis = "chunkscope whatif [OPTIONS] SOURCE CHANGE...",
    description = "Predicts a changed world, beside the present one. Changes combine and repeat.")
final class WhatIfCommand implements Runnable {
  private final Terminal terminal;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  private String source;

  @Mixin private OutputOptions output;
  @Mixin private SourceOptions options;

  private WhatIfCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The command, with an option for each kind of change. */
  static CommandLine withChanges(Terminal terminal) {
    CommandLine command = new CommandLine(new WhatIfCommand(terminal));
    for (ChangeKind kind : ChangeKind.values()) {
      OptionSpec.Builder option =
          OptionSpec.builder(kind.option()).description(kind.meaning()).order(-2);
      if (kind.example().isEmpty()) {
        option.type(boolean[].class).arity("0");
      } else {
        option.type(String[].class).paramLabel(kind.example());
      }
      command.getCommandSpec().addOption(option.build());
    }
    return command;
  }

  @Override
  public void run() {
    List<Change> changes = changes();
    if (changes.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "Name a change, such as --unshare Tint.");
    }
    List<String> leftAlone = new ArrayList<>();
    Report report =
        terminal.withProgress(
            progress -> {
              List<Census> worlds = options.censuses(source, progress);
              progress.report("Predicting", 0, 0);
              return new WhatIfReport(predict(worlds, changes, leftAlone));
            });
    leftAlone.forEach(terminal.err()::println);
    output.write(report, terminal, source);
  }

  private List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    for (ChangeKind kind : ChangeKind.values()) {
      OptionSpec given = spec.commandLine().getParseResult().matchedOption(kind.option());
      if (given != null) {
        List<String> values = kind.example().isEmpty() ? List.of("") : given.stringValues();
        values.forEach(value -> changes.addAll(Changes.parse(kind, value)));
      }
    }
    return changes;
  }

  /** A change need not fit every scene of a build, but it must fit one. */
  private List<Prediction> predict(
      List<Census> worlds, List<Change> changes, List<String> leftAlone) {
    List<Prediction> predictions = new ArrayList<>();
    for (Census world : worlds) {
      WhatIf whatIf = new WhatIf(world);
      try {
        predictions.add(whatIf.predict(changes));
      } catch (InputException misfit) {
        String place = worlds.size() == 1 ? source : source + ": " + world.name();
        leftAlone.add(place + ": " + misfit.getMessage());
        predictions.add(whatIf.predict(List.of()));
      }
    }
    if (leftAlone.size() == worlds.size()) {
      throw new InputException(leftAlone.getFirst());
    }
    return predictions;
  }
}
