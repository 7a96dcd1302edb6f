package dev.chunkscope.cli;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeKind;
import dev.chunkscope.analysis.whatif.ChangeParser;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.Refusal;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.report.RepairReport;
import dev.chunkscope.report.Report;
import dev.chunkscope.report.WhatIfReport;
import dev.chunkscope.source.sketch.TooLargeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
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
      option.type(String[].class).paramLabel(kind.example());
      if (!kind.needsValue()) {
        option.arity("0..1").preprocessor(WhatIfCommand::valueOnlyAfterEquals);
      }
      command.getCommandSpec().addOption(option.build());
    }
    return command;
  }

  /** Keeps an option whose value is optional from taking the source as that value. */
  private static boolean valueOnlyAfterEquals(
      Stack<String> rest, CommandSpec command, ArgSpec option, Map<String, Object> parsing) {
    if (" ".equals(parsing.get("separator"))) {
      rest.push("");
    }
    return false;
  }

  @Override
  public void run() {
    List<ChangeParser.Typed> changes = changes();
    if (changes.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "Name a change, such as --unshare Tint.");
    }
    List<String> leftAlone = new ArrayList<>();
    Report report =
        terminal.withProgress(
            progress -> {
              try {
                List<Census> worlds = options.censuses(source, progress);
                progress.report("Predicting", 0, 0);
                return new WhatIfReport(predict(worlds, changes, leftAlone));
              } catch (TooLargeException sketch) {
                return repair(sketch, changes, progress);
              }
            });
    leftAlone.forEach(terminal.err()::println);
    output.write(report, terminal, source);
  }

  private Report repair(
      TooLargeException sketch, List<ChangeParser.Typed> changes, Progress progress) {
    Census roomy = sketch.inRoomyChunks(progress);
    try {
      return new RepairReport(
          predict(new WhatIf(roomy), new ChangeParser(roomy).parseAll(changes)), sketch.rules());
    } catch (InputException refused) {
      throw new InputException(source + ": " + refused.getMessage(), refused);
    }
  }

  private List<ChangeParser.Typed> changes() {
    List<ChangeParser.Typed> changes = new ArrayList<>();
    for (ChangeKind kind : ChangeKind.values()) {
      OptionSpec given = spec.commandLine().getParseResult().matchedOption(kind.option());
      if (given != null) {
        given.stringValues().forEach(value -> changes.add(new ChangeParser.Typed(kind, value)));
      }
    }
    return changes;
  }

  /** A change need not fit every scene of a build, but it must fit one. */
  private List<Prediction> predict(
      List<Census> worlds, List<ChangeParser.Typed> changes, List<String> leftAlone) {
    List<Prediction> predictions = new ArrayList<>();
    for (Census world : worlds) {
      WhatIf whatIf = new WhatIf(world);
      try {
        predictions.add(predict(whatIf, new ChangeParser(world).parseAll(changes)));
      } catch (InputException misfit) {
        String place = worlds.size() == 1 ? source : source + ": " + world.name();
        leftAlone.add(place + ": " + misfit.getMessage());
        predictions.add(whatIf.predict(List.of()).orElseThrow());
      }
    }
    if (leftAlone.size() == worlds.size()) {
      throw new InputException(leftAlone.getFirst());
    }
    return predictions;
  }

  private static Prediction predict(WhatIf whatIf, List<Change> changes) {
    return switch (whatIf.predict(changes)) {
      case Prediction prediction -> prediction;
      case Refusal refusal -> {
        String option =
            refusal.change().map(it -> whatIf.text().commandLine(List.of(it)) + ": ").orElse("");
        String wayOut =
            refusal.reason() instanceof Refusal.NeedsSize(TypeInfo type)
                ? " For example: " + whatIf.text().commandLine(List.of(new Change.Size(type, 8)))
                : "";
        throw new InputException(option + refusal.reason().message() + wayOut);
      }
    };
  }
}
