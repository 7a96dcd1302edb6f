package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.guide.GuideStrip;
import dev.chunkscope.ui.state.FileDialogs;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Opener;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.ui.state.UiServices;
import dev.chunkscope.ui.state.Workspace;
import java.io.File;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** The window's scene, put together from its parts. */
final class Shell implements AutoCloseable {
  final Workspace workspace;
  final Opener opener;
  final Scene scene;
  final ObjectProperty<Theme> theme;

  private final ProblemBar problems = new ProblemBar();
  private final BooleanProperty atStart = new SimpleBooleanProperty(true);
  private Optional<OpenWorld> shown = Optional.empty();
  private final StatusLine status;
  private final Subscription systemColours;

  Shell(Settings settings, FileDialogs dialogs, double width, double height) {
    UiServices services = new UiServices(settings, dialogs);
    workspace = new Workspace(services);
    opener = new Opener(workspace);
    theme = new SimpleObjectProperty<>(Theme.rememberedIn(settings));
    status = new StatusLine(workspace);
    services.onNotice(this::show);

    Toolbar toolbar = new Toolbar(workspace, opener, () -> atStart.set(!atStart.get()));
    StartPage start = new StartPage(opener, toolbar.files, workspace.services());
    VBox workbench =
        new VBox(
            new GuideStrip(workspace),
            new Overview(workspace, toolbar.files),
            Parts.growing(new ViewTabs(workspace).node));
    atStart.subscribe(
        showing -> {
          start.listRecentFiles();
          Parts.present(start, showing);
          Parts.present(workbench, !showing);
        });
    workspace.observe(this::followWorld);
    Region dropTarget = Parts.named(new Region(), "drop-target");
    StackPane centre = new StackPane(start, workbench, dropTarget);
    centre.setMinSize(0, 0);

    VBox all =
        new VBox(
            new Menus(workspace, opener, toolbar, theme),
            toolbar,
            problems,
            Parts.growing(centre),
            status.node);
    all.setMinSize(0, 0);
    scene = new Scene(new StackPane(all, new Tips(all)), width, height);
    acceptDrops(dropTarget);
    scene.addEventFilter(MouseEvent.MOUSE_PRESSED, this::navigateByMouse);

    theme.addListener((_, _, chosen) -> settings.put("theme", chosen));
    theme.addListener((_, _, chosen) -> chosen.applyTo(scene));
    systemColours =
        Platform.getPreferences().colorSchemeProperty().subscribe(_ -> theme.get().applyTo(scene));
  }

  @Override
  public void close() {
    systemColours.unsubscribe();
    opener.close();
    workspace.close();
  }

  void drop(List<File> files) {
    opener.open(files.stream().map(File::toPath).toList());
  }

  /** The start page gives way to a world that is opened or chosen, and returns after the last. */
  private void followWorld() {
    if (!workspace.current().equals(shown)) {
      shown = workspace.current();
      atStart.set(shown.isEmpty());
      if (shown.isEmpty()) {
        IdleMemory.releaseSoon();
      }
    }
  }

  private void show(UiServices.Notice notice) {
    if (notice.problem()) {
      problems.show(notice);
    } else {
      problems.hide();
      // Opening a source starts with a notice, even if its world is the current one already.
      atStart.set(atStart.get() && shown.isEmpty());
      status.say(notice.text());
    }
  }

  private void acceptDrops(Region highlight) {
    highlight.setVisible(false);
    highlight.setMouseTransparent(true);
    scene.setOnDragOver(
        drag -> {
          if (drag.getDragboard().hasFiles()) {
            drag.acceptTransferModes(TransferMode.COPY);
            highlight.setVisible(true);
          }
        });
    scene.setOnDragExited(_ -> highlight.setVisible(false));
    scene.setOnDragDropped(
        drop -> {
          highlight.setVisible(false);
          drop(drop.getDragboard().getFiles());
          drop.setDropCompleted(true);
        });
  }

  private void navigateByMouse(MouseEvent press) {
    if (press.getButton() == MouseButton.BACK) {
      workspace.navigator().back();
    } else if (press.getButton() == MouseButton.FORWARD) {
      workspace.navigator().forward();
    }
  }
}
