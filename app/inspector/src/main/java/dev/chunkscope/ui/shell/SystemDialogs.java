package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.state.FileDialogs;
import dev.chunkscope.ui.state.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The system's own file dialogs. */
final class SystemDialogs implements FileDialogs {
  private final Window owner;
  private final Settings settings;

  SystemDialogs(Window owner, Settings settings) {
    this.owner = owner;
    this.settings = settings;
  }

  /** It offers every file, because the kind of a source is told from its content. */
  @Override
  public List<Path> open(String title) {
    List<File> files = chooser(title).showOpenMultipleDialog(owner);
    return files == null ? List.of() : files.stream().map(this::remember).toList();
  }

  @Override
  public Optional<Path> folder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    lastFolder().ifPresent(chooser::setInitialDirectory);
    return Optional.ofNullable(chooser.showDialog(owner)).map(this::remember);
  }

  @Override
  public Optional<Path> save(String title, String suggestedName) {
    FileChooser chooser = chooser(title);
    String pattern = "*" + suggestedName.substring(suggestedName.lastIndexOf('.'));
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(pattern, pattern));
    chooser.setInitialFileName(suggestedName);
    return Optional.ofNullable(chooser.showSaveDialog(owner)).map(this::remember);
  }

  private FileChooser chooser(String title) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    lastFolder().ifPresent(chooser::setInitialDirectory);
    return chooser;
  }

  private Optional<File> lastFolder() {
    return Optional.of(new File(settings.text("folder", ""))).filter(File::isDirectory);
  }

  private Path remember(File chosen) {
    settings.put("folder", Objects.requireNonNullElse(chosen.getParent(), ""));
    return chosen.toPath();
  }
}
