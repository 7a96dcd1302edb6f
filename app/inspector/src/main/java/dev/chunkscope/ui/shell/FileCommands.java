package dev.chunkscope.ui.shell;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.Progress;
import dev.chunkscope.live.Watch;
import dev.chunkscope.report.Selection;
import dev.chunkscope.report.WorldReport;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.source.Saving;
import dev.chunkscope.ui.controls.HtmlExport;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.FileDialogs;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Opener;
import dev.chunkscope.ui.state.Origin;
import dev.chunkscope.ui.state.UiServices;
import dev.chunkscope.ui.state.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/** Opening, saving and closing. */
final class FileCommands {
  final Command open;
  final Command openFolder;
  final Command reload;
  final Command save;

  final Command export;
  final Command assemblies;
  final Command typeNames;
  final Command close;

  private final Workspace workspace;
  private final Opener opener;
  private final FileDialogs dialogs;

  FileCommands(Workspace workspace, Opener opener) {
    this.workspace = workspace;
    this.opener = opener;
    dialogs = workspace.services().dialogs();
    ObservableValue<Boolean> always = new SimpleBooleanProperty(true);
    ObservableValue<Boolean> anyWorld = workspace.whether(_ -> true);
    ObservableValue<Boolean> fromFile =
        workspace.whether(world -> world.origin().file().isPresent());
    ObservableValue<Boolean> described = workspace.whether(OpenWorld::isDescribedByFile);
    open = new Command("open", "Open…", Icon.OPEN, "Shortcut+O", always, this::open);
    openFolder =
        new Command(
            "open-folder",
            "Open a Unity build or project…",
            Icon.BUILD_FOLDER,
            "Shortcut+Shift+O",
            always,
            this::openFolder);
    reload =
        new Command("reload", "Reload", Icon.RESET, "Shortcut+L", fromFile, () -> reopen(it -> it));
    save = new Command("save", "Save…", Icon.SAVE, "Shortcut+S", anyWorld, onCurrent(this::save));
    export =
        new Command(
            "export-report",
            "Export the report as HTML…",
            Icon.EXPORT,
            "Shortcut+E",
            anyWorld,
            onCurrent(this::export));
    assemblies =
        new Command(
            "assemblies",
            "Choose assemblies…",
            Icon.BUILD_FOLDER,
            "Shortcut+Shift+A",
            described,
            this::chooseAssemblies);
    typeNames =
        new Command(
            "type-names",
            "Choose type names…",
            Icon.FILE,
            "Shortcut+Shift+N",
            described,
            this::chooseTypeNames);
    close =
        new Command(
            "close",
            "Close world",
            Icon.CLOSE,
            "Shortcut+W",
            anyWorld,
            onCurrent(workspace::close));
  }

  private Runnable onCurrent(Consumer<OpenWorld> action) {
    return () -> workspace.current().ifPresent(action);
  }

  private void open() {
    opener.open(dialogs.open("Open a snapshot, sketch, capture or Unity file"));
  }

  private void openFolder() {
    dialogs
        .folder("Open the folder of a Unity build or project")
        .map(List::of)
        .ifPresent(opener::open);
  }

  private void chooseAssemblies() {
    dialogs
        .folder("Choose a folder of assemblies, such as Managed or Library/ScriptAssemblies")
        .ifPresent(
            folder ->
                reopen(
                    options ->
                        options.withAssemblies(
                            Stream.concat(Stream.of(folder), options.assemblies().stream())
                                .distinct()
                                .toList())));
  }

  private void chooseTypeNames() {
    dialogs.open("Choose an ExportedTypes.log").stream()
        .findFirst()
        .ifPresent(log -> reopen(options -> options.withTypeNames(log)));
  }

  private void reopen(UnaryOperator<OpenOptions> change) {
    if (workspace.current().orElseThrow().origin() instanceof Origin.Source source) {
      opener.open(List.of(source.name()), change.apply(source.options()));
    }
  }

  /** A snapshot needs the entities' values, which only the present of a real world has. */
  private void save(OpenWorld world) {
    Census census = world.analysed().census();
    Watch watch = world.watch();
    boolean snapshot = watch.hasValues() && !world.showsThePast();
    workspace
        .services()
        .askWhereToSave(
            snapshot ? "Save a snapshot" : "Save a capture: the layout, without entity values",
            fileName(world, snapshot ? ".world" : ".json"))
        .ifPresent(
            file ->
                write(
                    file,
                    progress -> {
                      if (snapshot && !Saving.isCapture(file)) {
                        Saving.checkName(file);
                        watch.saveSnapshot(file, progress);
                      } else {
                        Saving.save(new OpenedWorld.Described(census), file);
                      }
                    }));
  }

  private void export(OpenWorld world) {
    AnalysedCensus analysed = world.analysed();
    List<Census> kept = world.history().censuses();
    HtmlExport.offer(
        workspace.services(),
        fileName(world, ".html"),
        () ->
            new WorldReport(
                List.of(Selection.of(analysed.diagnosis(), analysed.filter(), false).after(kept))));
  }

  private void write(Path file, Consumer<Progress> writing) {
    UiServices services = workspace.services();
    services.job(
        "Saving " + file.getFileName(),
        progress -> {
          writing.accept(progress);
          return file;
        },
        _ -> services.tell("Saved " + file.getFileName() + "."));
  }

  private static String fileName(OpenWorld world, String extension) {
    long frame = world.analysed().census().frame();
    String name = world.name().replaceAll("[^\\p{L}\\p{N}]+", "-");
    return name + (frame > 0 ? "-frame-" + frame : "") + extension;
  }
}
