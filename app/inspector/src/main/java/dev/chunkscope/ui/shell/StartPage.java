package dev.chunkscope.ui.shell;

import dev.chunkscope.samples.Sample;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Opener;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.ui.state.UiServices;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What the window shows while no world is open: samples, recent files, and the ways in. */
final class StartPage extends ScrollPane {
  private static final String TWIN = "-fixed";

  private final Opener opener;
  private final Settings settings;
  private final VBox recent = Parts.section("Recent");

  StartPage(Opener opener, FileCommands files, UiServices services) {
    this.opener = opener;
    settings = services.settings();
    VBox title =
        new VBox(
            Parts.label("Chunkscope", "product"),
            Parts.paragraph(
                "See where an ECS world's memory goes, name the cause, price the fix and prove it.",
                "muted"));
    VBox dropZone =
        new VBox(
            Icon.DROP.node(),
            Parts.paragraph(
                "Drop a snapshot, a recording, a sketch, a capture, or a Unity save, build or project folder here."),
            Parts.row(
                Parts.styled(Parts.button("Open…", Icon.OPEN, files.open.run()), "accent"),
                Parts.button("Unity folder…", Icon.BUILD_FOLDER, files.openFolder.run())));
    VBox side =
        new VBox(
            Parts.section("Your own world", Parts.styled(dropZone, "drop-zone")),
            Parts.section("Running games", new RunningGameList(services, opener)),
            recent);
    HBox columns =
        new HBox(Parts.growing(Parts.section("Samples", cards())), Parts.styled(side, "side"));
    StackPane centre =
        new StackPane(Parts.named(new VBox(title, Parts.styled(columns, "columns")), "start"));
    centre.setAlignment(Pos.TOP_CENTER);
    setContent(centre);
    setFitToWidth(true);
  }

  void listRecentFiles() {
    recent.getChildren().remove(1, recent.getChildren().size());
    for (String file : settings.recentFiles()) {
      Hyperlink link =
          Parts.link(new File(file).getName(), () -> opener.open(List.of(Path.of(file))));
      link.setGraphic(Icon.FILE.node());
      recent.getChildren().add(Tips.on(link, file));
    }
    Parts.present(recent, recent.getChildren().size() > 1);
  }

  private Node cards() {
    GridPane grid = Parts.styled(new GridPane(), "cards");
    ColumnConstraints half = new ColumnConstraints();
    half.setPercentWidth(50);
    grid.getColumnConstraints().addAll(List.of(half, half));
    List<String> names = Samples.all().stream().map(Sample::name).toList();
    int cell = 0;
    for (Sample sample : Samples.all()) {
      if (!sample.name().endsWith(TWIN)) {
        Node card = cardOf(sample, names.contains(sample.name() + TWIN));
        grid.add(card, cell % 2, cell / 2);
        cell++;
      }
    }
    return grid;
  }

  private Node cardOf(Sample sample, boolean hasTwin) {
    Runnable open = () -> opener.openSample(sample.name());
    Hyperlink name = Parts.styled(Parts.link(sample.name(), open), "title");
    HBox head = Parts.row(Parts.named(name, "sample-" + sample.name()), Parts.spacer());
    if (hasTwin) {
      Hyperlink twin = Parts.link("with the fix", () -> opener.openSample(sample.name() + TWIN));
      head.getChildren().add(Tips.on(twin, "The same simulation, with the remedy applied."));
    }
    VBox card = Parts.styled(new VBox(head, Parts.paragraph(sample.summary(), "muted")), "card");
    card.setOnMouseClicked(_ -> open.run());
    return card;
  }
}
