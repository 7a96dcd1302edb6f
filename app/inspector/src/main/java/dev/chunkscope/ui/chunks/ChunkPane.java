package dev.chunkscope.ui.chunks;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.component.Entity;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Question;
import dev.chunkscope.live.Watch;
import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.EntityDetails;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** One chunk: its shared values, its slots, and the values of the entity in one of them. */
final class ChunkPane extends VBox {
  private record Picked(OpenWorld world, Place.Chunk place, Entity entity) {}

  private final Workspace workspace;
  private final Latest asking;
  private final Hyperlink archetypeLink = Parts.link("", this::showArchetype);
  private final Label title = Parts.named(Parts.label("", "heading"), "chunk-title");
  private final Label figures = Parts.label("", "muted");
  private final FlowPane values = Parts.styled(new FlowPane(), "links");
  private final SlotGrid slots;
  private final Label entity = Parts.named(Parts.label("", "strong"), "entity-title");
  private final Label departure = Parts.named(Parts.label("", "muted"), "entity-left");
  private final FieldTable fields;
  private final EmptyState fieldsOrWhyNot;
  private List<SharedValue> linkedValues = List.of();
  private String archetypeId = "";

  /** The slot that the user picked, and the entity that was in it then. */
  private Optional<Picked> picked = Optional.empty();

  ChunkPane(Workspace workspace, IntConsumer onSlot) {
    this.workspace = workspace;
    asking = workspace.services().background().latest();
    slots = new SlotGrid(onSlot);
    fields = new FieldTable(workspace.services());
    fieldsOrWhyNot = new EmptyState(fields.table);
    Tips.on(archetypeLink, "Show this archetype's figures.");
    VBox head =
        new VBox(
            Parts.row(Parts.rigid(title), archetypeLink),
            figures,
            values,
            slots,
            Parts.row(Parts.rigid(entity), departure));
    head.setMinSize(0, USE_PREF_SIZE);
    values.setMinWidth(0);
    getChildren().addAll(Parts.styled(head, "pane-head"), Parts.growing(fieldsOrWhyNot));
    setMinSize(0, 0);
    archetypeLink.setMinWidth(0);
  }

  void show(OpenWorld world, AnalysedCensus analysed, ArchetypeInfo archetype, Place.Chunk place) {
    int count = archetype.entitiesIn(place.chunk());
    int capacity = archetype.capacity().orElse(count);
    int spills = archetype.spillsIn(place.chunk());
    archetypeId = archetype.id();
    archetypeLink.setText(analysed.names().nameOf(archetype));
    title.setText("Chunk " + Units.count(place.chunk()));
    figures.setText(
        Units.count(count, "entity")
            + (archetype.capacity().isPresent() ? " in " + Units.count(capacity, "slot") : "")
            + (spills > 0 ? " · " + Units.count(spills, "spilled buffer") : ""));
    linkValues(analysed, ChunkMapModel.valuesOf(analysed.census(), archetype, place.chunk()));
    slots.show(capacity, count, place.slot());

    Watch watch = world.watch();
    boolean readable = watch.hasValues() && !world.showsThePast();
    asking.submit(
        () -> readable ? read(watch, place) : Optional.<EntityDetails>empty(),
        details -> showEntity(world, place, details));
  }

  @Override
  public void requestFocus() {
    slots.requestFocus();
  }

  private static Optional<EntityDetails> read(Watch watch, Place.Chunk place) {
    try {
      return watch.ask(
          new Question.Slot(place.archetypeId(), place.chunk(), place.slot()), Progress.NONE);
    } catch (CancellationException closed) {
      return Optional.empty();
    }
  }

  private void showEntity(OpenWorld world, Place.Chunk place, Optional<EntityDetails> details) {
    Optional<Entity> now = details.map(EntityDetails::entity);
    entity.setText("Slot " + place.slot() + now.map(it -> ": entity " + handleOf(it)).orElse(""));
    if (picked.filter(it -> it.world.equals(world) && it.place.equals(place)).isEmpty()) {
      picked = now.map(it -> new Picked(world, place, it));
    }
    departure.setText(
        picked
            .map(Picked::entity)
            .filter(first -> now.isPresent() && !now.get().equals(first))
            .map(first -> handleOf(first) + " has left this slot")
            .orElse(""));
    if (details.isPresent()) {
      fieldsOrWhyNot.showContent();
      fields.show(details.get());
    } else if (world.showsThePast()) {
      fieldsOrWhyNot.explain(
          Icon.TIMELINE,
          "No values for a past frame",
          "The timeline keeps the layout, not the entities' values.",
          Parts.button(
              "Back to now",
              Icon.FORWARD,
              () -> workspace.current().ifPresent(OpenWorld::showNow)));
    } else if (world.watch().hasValues()) {
      fieldsOrWhyNot.explain(Icon.INFO, "The entity has moved on", "Pause the world to follow it.");
    } else {
      fieldsOrWhyNot.explain(
          Icon.INFO,
          "No entity values",
          "This source gives only the layout. Snapshots, sketches and running worlds have values.");
    }
  }

  private static String handleOf(Entity entity) {
    return entity.index() + ":" + entity.version();
  }

  private void linkValues(AnalysedCensus analysed, List<SharedValue> now) {
    Parts.present(values, !now.isEmpty());
    if (now.equals(linkedValues)) {
      return;
    }
    linkedValues = now;
    values.getChildren().clear();
    for (SharedValue value : now) {
      Place place = new Place.SharedType(value.type().name(), OptionalInt.of(value.id()));
      String text = analysed.nameOf(value);
      Hyperlink link = Parts.link(text, () -> workspace.go(place));
      link.setGraphic(Icon.SHARED.node());
      link.setMaxWidth(270);
      values.getChildren().add(Tips.on(link, text));
    }
  }

  private void showArchetype() {
    workspace.go(new Place.Archetype(archetypeId));
  }
}
