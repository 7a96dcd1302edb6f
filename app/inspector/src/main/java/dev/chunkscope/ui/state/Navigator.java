package dev.chunkscope.ui.state;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Where the user is, and the way back and forward. */
public final class Navigator {
  /** What the shell does for the navigator. */
  public interface Stage {
    /** Where the user is now. */
    Place here();

    /** Opens a place's tab, and reveals it there. */
    void show(Place place);
  }

  private record Visit(OpenWorld world, Place place) {}

  private static final int LONGEST = 100;

  private final ObservableList<Visit> behind = FXCollections.observableArrayList();
  private final ObservableList<Visit> ahead = FXCollections.observableArrayList();
  private final ObservableValue<Boolean> canGoBack = Bindings.isNotEmpty(behind);
  private final ObservableValue<Boolean> canGoForward = Bindings.isNotEmpty(ahead);
  private final ObjectProperty<Optional<OpenWorld>> current;
  private final ObjectProperty<ViewKind> view = new SimpleObjectProperty<>(ViewKind.ARCHETYPES);
  private @Nullable Stage stage;

  Navigator(ObjectProperty<Optional<OpenWorld>> current) {
    this.current = current;
  }

  public void playOn(Stage shell) {
    stage = shell;
  }

  /** Follows a link. */
  public void go(Place place) {
    current
        .get()
        .ifPresent(
            world -> {
              ahead.clear();
              travel(new Visit(world, place), behind);
            });
  }

  public void back() {
    if (!behind.isEmpty()) {
      travel(behind.removeLast(), ahead);
    }
  }

  public void forward() {
    if (!ahead.isEmpty()) {
      travel(ahead.removeLast(), behind);
    }
  }

  public ObservableValue<Boolean> canGoBack() {
    return canGoBack;
  }

  public ObservableValue<Boolean> canGoForward() {
    return canGoForward;
  }

  /** The view to which the user last went. */
  public ObservableValue<ViewKind> view() {
    return view;
  }

  void forget(OpenWorld closed) {
    behind.removeIf(visit -> visit.world().equals(closed));
    ahead.removeIf(visit -> visit.world().equals(closed));
  }

  private void travel(Visit to, List<Visit> trail) {
    Stage shell = Objects.requireNonNull(stage);
    current.get().ifPresent(world -> trail.add(new Visit(world, shell.here())));
    if (trail.size() > LONGEST) {
      trail.removeFirst();
    }
    current.set(Optional.of(to.world()));
    view.set(to.place().view());
    shell.show(to.place());
  }
}
