package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.Desk;
import dev.chunkscope.ui.state.FileDialogs;
import dev.chunkscope.ui.state.Opener;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.ui.state.Workspace;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.controlsfx.control.NotificationPane;
import org.controlsfx.control.action.Action;

/** The window's scene, put together from its parts. */
final class Shell implements AutoCloseable {
  final Workspace workspace;
  final Opener opener;
  final Scene scene;
  final ObjectProperty<Theme> theme;

  private final NotificationPane problems = Parts.named(new NotificationPane(), "problems");
  private final StatusLine status;
  private final Subscription systemColours;

  Shell(Settings settings, FileDialogs dialogs, double width, double height) {
    Desk desk = new Desk(settings, dialogs);
    workspace = new Workspace(desk);
    opener = new Opener(workspace);
    theme = new SimpleObjectProperty<>(Theme.rememberedIn(settings));
    status = new StatusLine(workspace);
    desk.onNotice(this::show);

    Toolbar toolbar = new Toolbar(workspace, opener);
    StartPage start = new StartPage(opener, toolbar.files, settings);
    VBox workbench =
        new VBox(
            new Overview(workspace, toolbar.files), Parts.growing(new ViewTabs(workspace).node));
    workspace
        .whether(_ -> true)
        .subscribe(
            anyWorld -> {
              start.listRecentFiles();
              Parts.present(start, !anyWorld);
              Parts.present(workbench, anyWorld);
            });
    Region dropTarget = Parts.named(new Region(), "drop-target");
    StackPane centre = new StackPane(start, workbench, dropTarget);
    centre.setMinSize(0, 0);
    problems.setContent(centre);
    problems.setMinSize(0, 0);
    scene =
        new Scene(
            new VBox(
                new Menus(workspace, opener, toolbar, theme),
                toolbar,
                Parts.growing(problems),
                status.node),
            width,
            height);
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

  private void show(Desk.Notice notice) {
    if (!notice.problem()) {
      problems.hide();
      status.say(notice.text());
      return;
    }
    problems.getActions().clear();
    if (!notice.details().isEmpty()) {
      problems
          .getActions()
          .add(new Action("Copy the stack trace", _ -> Parts.copyToClipboard(notice.details())));
    }
    problems.setText(notice.text());
    problems.setGraphic(Parts.styled(Icon.ERROR.node(), "problem"));
    problems.show();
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
          drop.getDragboard().getFiles().forEach(file -> opener.open(file.toPath()));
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
