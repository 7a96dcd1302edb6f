package dev.chunkscope.cli;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.report.page.TextPage;
import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs the command that the arguments name, and turns its end into an exit status. */
public final class CommandLineInterface {
  static final int DONE = 0;
  static final int OVER_BUDGET = 1;
  static final int REFUSED = 2;

  /** A fault of Chunkscope's own. It is not 1, so that no build mistakes it for a verdict. */
  static final int CRASHED = 3;

  private final Terminal terminal;
  private final CommandLine commands;

  public CommandLineInterface(Terminal terminal, Display display) {
    this.terminal = terminal;
    commands =
        new CommandLine(new WindowCommand(display))
            .addSubcommand(new SamplesCommand(terminal))
            .addSubcommand(new RunningCommand(terminal))
            .addSubcommand(new ReportCommand(terminal))
            .addSubcommand(WhatIfCommand.withChanges(terminal))
            .addSubcommand(new PlanCommand(terminal))
            .addSubcommand(new DiffCommand(terminal))
            .addSubcommand(new CheckCommand(terminal))
            .addSubcommand(new CapacityCommand(terminal))
            .addSubcommand(new SaveCommand(terminal))
            .addSubcommand(new RecordCommand(terminal))
            .addSubcommand(new ScreenshotCommand(terminal, display))
            .setOut(terminal.out())
            .setErr(terminal.err())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            // A filter such as -health starts like the option -h.
            .setAllowOptionsAsOptionParameters(true)
            .setAllowSubcommandsAsOptionParameters(true)
            .setUsageHelpWidth(100)
            .setUsageHelpLongOptionsMaxWidth(32)
            .setExecutionStrategy(CommandLineInterface::execute)
            .setParameterExceptionHandler((wrong, _) -> wrongUsage(wrong))
            .setExecutionExceptionHandler((failure, _, _) -> failed(failure));
    commands.getSubcommands().values().forEach(CommandLineInterface::addHelp);
    addHelp(commands);
    commands
        .getCommandSpec()
        .addOption(
            OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
  }

  private static void addHelp(CommandLine command) {
    command
        .getCommandSpec()
        .addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build())
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .parameterListHeading("%n");
  }

  /** Runs one command, and returns its exit status. */
  public int run(String... arguments) {
    try {
      int status = commands.execute(arguments);
      return terminal.out().checkError() ? refuse("Cannot write to standard output.") : status;
    } catch (OutOfMemoryError e) {
      return refuse(
          "The Java heap is full. Give it more room, as in JAVA_TOOL_OPTIONS=-Xmx8g, and try again.");
    } finally {
      terminal.err().flush();
    }
  }

  private static int execute(ParseResult parsed) {
    boolean misplaced =
        parsed.hasMatchedPositional(0)
            || parsed.matchedOptions().stream().anyMatch(o -> !o.usageHelp() && !o.versionHelp());
    if (parsed.hasSubcommand() && misplaced) {
      CommandLine command = parsed.subcommand().commandSpec().commandLine();
      throw new ParameterException(
          command, "Put sources and options after \"" + command.getCommandName() + "\".");
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  private int wrongUsage(ParameterException wrong) {
    CommandLine.Model.CommandSpec command = wrong.getCommandLine().getCommandSpec();
    String message = wrong.getMessage();
    if (wrong instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
      String typed = unmatched.getUnmatched().getFirst();
      message = Suggestions.unknown("option", typed, command.optionsMap().keySet());
    }
    String name = command.qualifiedName();
    String sentence = String.valueOf(message).replaceFirst("(?<![.?])$", ".");
    return refuse(name + ": " + sentence + " See \"" + name + " --help\".");
  }

  private int failed(Exception failure) {
    if (failure instanceof InputException || failure instanceof InvalidPathException) {
      return refuse(String.valueOf(failure.getMessage()));
    }
    terminal.err().println("Chunkscope failed. This is a fault of its own, not of the input:");
    failure.printStackTrace(terminal.err());
    return CRASHED;
  }

  private int refuse(String message) {
    terminal.err().println(TextPage.printable(message));
    return REFUSED;
  }
}
