package dev.chunkscope.ui.state;

import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.input.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The open worlds, the one that the views show, and the filter on their archetypes. */
public final class Workspace implements AutoCloseable {
  private final UiServices services;
  private final List<OpenWorld> worlds = new ArrayList<>();
  private final ObjectProperty<Optional<OpenWorld>> current =
      new SimpleObjectProperty<>(Optional.empty());
  private final Navigator navigator = new Navigator(current);
  private final StringProperty filterText = new SimpleStringProperty("");
  private final StringProperty filterProblem = new SimpleStringProperty("");
  private final List<Runnable> listeners = new ArrayList<>();
  private Filter filter = Filter.ALL;

  public Workspace(UiServices services) {
    this.services = services;
    current.addListener((_, _, _) -> changed());
    filterText.addListener((_, _, text) -> refilter(text));
  }

  public UiServices services() {
    return services;
  }

  public Navigator navigator() {
    return navigator;
  }

  /** Follows a link to a place in the current world. */
  public void go(Place place) {
    navigator.go(place);
  }

  /** The open worlds, in the order of opening. */
  public List<OpenWorld> worlds() {
    return List.copyOf(worlds);
  }

  /** The world that the views show; empty only while none is open. */
  public Optional<OpenWorld> current() {
    return current.get();
  }

  public void select(OpenWorld world) {
    current.set(Optional.of(world));
  }

  /** The query in the filter field. While it is not valid, the last valid one stays in force. */
  public StringProperty filterText() {
    return filterText;
  }

  /** Why the query is not valid; empty if it is. */
  public ObservableValue<String> filterProblem() {
    return filterProblem;
  }

  /** Clears the filter if it hides this archetype of the current world, to which a link leads. */
  public void unfilter(ArchetypeInfo wanted) {
    if (current().filter(it -> !filter.matches(wanted, it.analysed().names())).isPresent()) {
      filterText.set("");
    }
  }

  /** Runs now and whenever a world opens, closes, changes or becomes the current one. */
  public void observe(Runnable listener) {
    listeners.add(listener);
    listener.run();
  }

  /** Follows whether there is a current world, and it passes a test. */
  public ObservableValue<Boolean> whether(Predicate<OpenWorld> test) {
    BooleanProperty passes = new SimpleBooleanProperty();
    observe(() -> passes.set(current().filter(test).isPresent()));
    return passes;
  }

  public void close(OpenWorld world) {
    worlds.remove(world);
    navigator.forget(world);
    world.close();
    if (current().equals(Optional.of(world))) {
      current.set(worlds.isEmpty() ? Optional.empty() : Optional.of(worlds.getLast()));
    } else {
      changed();
    }
  }

  @Override
  public void close() {
    listeners.clear();
    worlds().forEach(this::close);
    services.background().close();
  }

  Filter filter() {
    return filter;
  }

  void add(OpenWorld world) {
    worlds.add(world);
  }

  void changed() {
    listeners.forEach(Runnable::run);
  }

  private void refilter(String text) {
    try {
      filter = Filter.parse(text);
      filterProblem.set("");
      worlds.forEach(OpenWorld::refresh);
    } catch (InputException unfinished) {
      filterProblem.set(String.valueOf(unfinished.getMessage()));
    }
  }
}
