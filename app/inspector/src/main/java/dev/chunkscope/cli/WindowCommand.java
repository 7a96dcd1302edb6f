package dev.chunkscope.cli;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Suggestions;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command with no name, which opens the window. */
@Command(
    name = "chunkscope",
    versionProvider = WindowCommand.Version.class,
    customSynopsis = {"chunkscope [OPTIONS] [SOURCE...]", "       chunkscope COMMAND [--help]"},
    description = {
      "Shows where an ECS world's chunk memory goes, names the cause and prices the fix.",
      "With no command, opens the window on the sources."
    },
    exitCodeListHeading = "%nExit status:%n",
    commandListHeading = "%nCommands:%n",
    exitCodeList = {"0:Done", "1:Over budget", "2:Wrong usage or unreadable input"})
final class WindowCommand implements Runnable {
  private final Display display;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  private List<String> sources = new ArrayList<>();

  @Mixin private SourceOptions options;

  WindowCommand(Display display) {
    this.display = display;
  }

  @Override
  public void run() {
    if (sources.equals(List.of("help"))) {
      spec.commandLine().usage(spec.commandLine().getOut());
      return;
    }
    if (!sources.isEmpty()) {
      refuseMistypedCommand(sources.getFirst());
    }
    display.open(sources, options.toOpenOptions(sources.toArray(String[]::new)));
  }

  private void refuseMistypedCommand(String word) {
    if (word.chars().allMatch(c -> Character.isLetter(c) || c == '-')
        && !Files.exists(Path.of(word))) {
      throw new InputException(
          "chunkscope: "
              + Suggestions.unknown("command or file", word, spec.subcommands().keySet()));
    }
  }

  /** The version that the build gave the module. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      Optional<ModuleDescriptor> module =
          Optional.ofNullable(getClass().getModule().getDescriptor());
      return new String[] {"Chunkscope " + module.flatMap(ModuleDescriptor::rawVersion).orElse("")};
    }
  }
}
