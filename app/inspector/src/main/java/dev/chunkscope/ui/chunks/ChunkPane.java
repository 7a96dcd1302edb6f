package dev.chunkscope.ui.chunks;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.component.Entity;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Question;
import dev.chunkscope.live.Watch;
import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.FollowedEntity;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.controls.ValueTable;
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
import java.util.function.Predicate;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/**
 * One chunk: its shared values, its slots, and one of its entities, which stays selected when it
 * moves.
 */
final class ChunkPane extends VBox {

  private final Workspace workspace;
  private final Latest asking;
  private final Hyperlink archetypeLink = Parts.link("", this::showArchetype);
  private final Label title = Parts.named(Parts.label("", "heading"), "chunk-title");
  private final Label figures = Parts.label("", "muted");
  private final FlowPane values = Parts.styled(new FlowPane(), "links");
  private final SlotGrid slots;
  private final Label entity = Parts.named(Parts.label("", "strong"), "entity-title");
  private final Label departure = Parts.named(Parts.label("", "muted"), "entity-left");
  private final Hyperlink pin = Parts.named(Parts.link("Pin it", this::pin), "pin-entity");
  private final Hyperlink light =
      Parts.named(Parts.link("Show entities", this::light), "chunk-entities");
  private final Predicate<Place.Chunk> select;
  private final ValueTable fields;
  private final EmptyState fieldsOrWhyNot;
  private List<SharedValue> linkedValues = List.of();
  private String archetypeId = "";

  private int chunk;

  /** The entity that was in the slot when it was picked. */
  private Optional<Entity> picked = Optional.empty();

  /** Tells an answer about an earlier pick from one about this. */
  private int picks;

  /**
   * Makes one. {@code select} moves the selection after an entity, if the map shows its new slot.
   */
  ChunkPane(Workspace workspace, IntConsumer onSlot, Predicate<Place.Chunk> select) {
    this.select = select;
    this.workspace = workspace;
    asking = workspace.services().background().latest();
    slots = new SlotGrid(onSlot);
    fields =
        new ValueTable(workspace.services(), "fields", it -> workspace.go(new Place.Pinned(it)));
    fieldsOrWhyNot = new EmptyState(fields);
    Tips.on(archetypeLink, "Show this archetype's figures.");
    VBox head =
        new VBox(
            Parts.row(Parts.rigid(title), archetypeLink),
            Parts.row(figures, Parts.spacer(), Parts.rigid(light)),
            values,
            slots,
            Parts.row(Parts.rigid(entity), departure, Parts.spacer(), Parts.rigid(pin)));
    Tips.on(pin, "Show it in the scene, and log its moves.");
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
    chunk = place.chunk();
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
    Parts.present(light, readable);
    Optional<Entity> known = picked;
    int pick = picks;
    asking.submit(
        () -> readable ? read(watch, place, known) : Optional.<FollowedEntity>empty(),
        followed -> {
          if (pick == picks) {
            showEntity(world, place, followed);
          }
        });
  }

  /** Lets the entity go: the next slot that is shown has been chosen anew. */
  void forgetEntity() {
    picked = Optional.empty();
    picks++;
  }

  @Override
  public void requestFocus() {
    slots.requestFocus();
  }

  private static Optional<FollowedEntity> read(
      Watch watch, Place.Chunk place, Optional<Entity> known) {
    try {
      return known
          .or(
              () ->
                  watch.ask(
                      new Question.Slot(place.archetypeId(), place.chunk(), place.slot()),
                      Progress.NONE))
          .map(entity -> watch.ask(new Question.Follow(entity, false), Progress.NONE));
    } catch (CancellationException closed) {
      return Optional.empty();
    }
  }

  private void showEntity(OpenWorld world, Place.Chunk place, Optional<FollowedEntity> followed) {
    Optional<Entity> shown = followed.map(FollowedEntity::entity);
    Optional<Place.Chunk> now =
        followed
            .flatMap(FollowedEntity::slot)
            .map(it -> new Place.Chunk(it.archetypeId(), it.chunk(), it.slot()));
    picked = picked.or(() -> shown);
    boolean elsewhere = shown.isPresent() && !now.equals(Optional.of(place));
    if (elsewhere && now.filter(select).isPresent()) {
      return;
    }
    entity.setText(
        elsewhere
            ? "Entity " + shown.orElseThrow()
            : "Slot " + place.slot() + shown.map(it -> ": entity " + it).orElse(""));
    departure.setText(
        now.filter(_ -> elsewhere)
            .map(it -> "has moved to " + world.analysed().nameOfArchetype(it.archetypeId()))
            .orElse(""));
    Parts.present(pin, now.isPresent());
    if (now.isPresent()) {
      fieldsOrWhyNot.showContent();
      fields.show(followed.orElseThrow());
    } else if (followed.isPresent()) {
      fieldsOrWhyNot.explain(Icon.INFO, "Not alive", ValueTable.endOf(followed.get()));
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
      fieldsOrWhyNot.explain(
          Icon.INFO, "This slot is empty now", "Pick another, or pause the world.");
    } else {
      fieldsOrWhyNot.explain(
          Icon.INFO,
          "No entity values",
          "This source gives only the layout. Snapshots, sketches and running worlds have values.");
    }
  }

  private void pin() {
    picked.map(Place.Pinned::new).ifPresent(workspace::go);
  }

  private void light() {
    workspace.go(new Place.EntitiesIn(archetypeId, chunk));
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
