package dev.chunkscope.ui.entities;

import dev.chunkscope.component.Entity;
import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.FollowedEntity;
import dev.chunkscope.tooling.FollowedEntity.Move;
import dev.chunkscope.tooling.FollowedEntity.Slot;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.controls.DataTable;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.controls.ValueTable;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/**
 * The pinned entity: where it is, its values, and each move that it has made since it was pinned.
 */
final class PinnedPane extends VBox {
  private record MoveRow(long stamp, long frame, String what, String system) {}

  private final Workspace workspace;
  private final Label title = Parts.named(Parts.label("", "heading"), "pinned-title");
  private final Hyperlink archetype =
      Parts.link("", () -> go(it -> new Place.Archetype(it.archetypeId())));
  private final Hyperlink chunk =
      Parts.link("", () -> go(it -> new Place.Chunk(it.archetypeId(), it.chunk(), it.slot())));
  private final Hyperlink neighbours =
      Parts.link(
          "Light its chunk", () -> go(it -> new Place.EntitiesIn(it.archetypeId(), it.chunk())));
  private final HBox place =
      Parts.row(
          Parts.rigid(Parts.named(chunk, "pinned-chunk")), Parts.spacer(), Parts.rigid(neighbours));
  private final ValueTable values;
  private final EmptyState valuesOrWhyNot;
  private final DataTable<MoveRow> moves;
  private Optional<Slot> slot = Optional.empty();

  PinnedPane(Workspace workspace, Runnable onLocate, Runnable onUnpin) {
    this.workspace = workspace;
    values = new ValueTable(workspace.services(), "pinned-values", this::pin);
    valuesOrWhyNot = new EmptyState(values);
    moves =
        new DataTable<>(
            workspace.services(),
            "moves",
            MoveRow::stamp,
            List.of(
                Column.text(
                        "Move",
                        "Each change of its place in storage, the latest first.",
                        MoveRow::what)
                    .width(150),
                Column.text(
                        "System",
                        "A deferred change counts against the system that recorded it.",
                        MoveRow::system)
                    .width(112),
                Column.count("Frame", "The frame in which it moved.", MoveRow::frame).width(58)));
    moves.setPlaceholder("It has not moved in storage since it was pinned.");
    Tips.on(archetype, "Show this archetype's figures.");
    Tips.on(chunk, "Show this chunk.");
    VBox head =
        new VBox(
            Parts.row(
                title,
                Parts.spacer(),
                Parts.iconButton(Icon.LOCATE, "Bring it to the middle", onLocate),
                Parts.named(Parts.iconButton(Icon.CLOSE, "Unpin (Esc)", onUnpin), "unpin")),
            Parts.named(archetype, "pinned-archetype"),
            place);
    head.setMinHeight(USE_PREF_SIZE);
    getChildren()
        .addAll(
            Parts.styled(head, "pinned-head"),
            Parts.growing(Panes.split(Orientation.VERTICAL, 0.72, valuesOrWhyNot, moves)));
    setId("pinned");
    setMinHeight(0);
  }

  void show(FollowedEntity followed, AnalysedCensus analysed, boolean runs) {
    Entity entity = followed.entity();
    slot = followed.slot();
    title.setText(
        "Entity " + (entity.version() == 0 ? String.valueOf(entity.index()) : entity.toString()));
    archetype.setVisible(slot.isPresent());
    place.setVisible(slot.isPresent());
    moves.setRows(followed.moves().reversed().stream().map(PinnedPane::rowOf).toList());
    moves.setPlaceholder(
        runs
            ? "It has not moved in storage since it was pinned."
            : "Nothing moves in a world that does not run.");
    if (slot.isPresent()) {
      archetype.setText(analysed.nameOfArchetype(slot.get().archetypeId()));
      chunk.setText("Chunk " + Units.count(slot.get().chunk()) + ", slot " + slot.get().slot());
      valuesOrWhyNot.showContent();
      values.show(followed);
    } else {
      explainAbsence(followed);
    }
  }

  @Override
  public void requestFocus() {
    values.requestFocus();
  }

  private void explainAbsence(FollowedEntity followed) {
    Optional<Entity> next = followed.successor();
    valuesOrWhyNot.explain(
        Icon.INFO,
        next.map(it -> "Not alive. Its index now belongs to " + it).orElse("Not alive"),
        ValueTable.endOf(followed),
        next.stream()
            .map(it -> Parts.button("Pin " + it, Icon.PIN, () -> pin(it)))
            .toArray(Node[]::new));
  }

  private static MoveRow rowOf(Move move) {
    List<String> why =
        Stream.of(
                move.added().stream().map(type -> "+" + type),
                move.removed().stream().map(type -> "−" + type),
                move.reshared().stream().map(type -> "New " + type))
            .flatMap(Function.identity())
            .toList();
    String what =
        move.to()
            .map(
                to ->
                    why.isEmpty()
                        ? "Fills a gap: chunk " + Units.count(to.chunk()) + ", slot " + to.slot()
                        : String.join(" ", why) + ": to chunk " + Units.count(to.chunk()))
            .orElse("Destroyed");
    return new MoveRow(
        move.change().stamp(), move.change().frame(), what, ValueTable.authorOf(move.change()));
  }

  private void pin(Entity entity) {
    workspace.go(new Place.Pinned(entity));
  }

  private void go(Function<Slot, Place> to) {
    slot.map(to).ifPresent(workspace::go);
  }
}
