package dev.chunkscope.ui.state;

import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.live.Watch;
import dev.chunkscope.opening.AnySource;
import dev.chunkscope.source.OpenOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Opens sources in the background, and opens them again when their files change. */
public final class Opener implements AutoCloseable {
  private record Loaded(Watch watch, AnalysedCensus analysed) {}

  private final Workspace workspace;
  private final UiServices services;
  private final FileFollower follower;
  private final Set<String> loading = new HashSet<>();
  private boolean closed;

  public Opener(Workspace workspace) {
    this.workspace = workspace;
    services = workspace.services();
    follower = new FileFollower(file -> services.background().post(() -> reload(file)));
  }

  public void openSample(String name) {
    open(List.of("sample:" + name), OpenOptions.DEFAULT);
  }

  /** Opens files. One that is open already is read again, with the options that it has. */
  public void open(List<Path> files) {
    openInTurn(
        files.stream()
            .map(file -> Origin.Source.of(file.toString(), OpenOptions.DEFAULT))
            .map(origin -> originNamed(origin.name()).orElse(origin))
            .toList());
  }

  /** Opens sources and shows the last. If one fails, the user is told and nothing else changes. */
  public void open(List<String> sources, OpenOptions options) {
    openInTurn(sources.stream().map(source -> Origin.Source.of(source, options)).toList());
  }

  /** Shows a game's world once it has run a frame. */
  public void attach(Watch game) {
    services.job(
        "Attaching to the game",
        progress -> analyse(List.of(game), Filter.ALL, progress).getFirst(),
        loaded -> workspace.select(add(new Origin.Game(), loaded)));
  }

  @Override
  public void close() {
    closed = true;
    follower.close();
  }

  /** One after the other, so that the worlds stand in the order given, whatever their sizes. */
  private void openInTurn(List<Origin.Source> origins) {
    services.tell("");
    Runnable rest = () -> {};
    for (Origin.Source origin : origins.reversed()) {
      Runnable next = rest;
      rest = () -> load(origin, "Opening", loaded -> show(origin, loaded), next);
    }
    rest.run();
  }

  private void show(Origin.Source origin, List<Loaded> loaded) {
    origin.file().ifPresent(file -> services.settings().addRecentFile(file.toString()));
    workspace.select(adopt(origin, loaded, true).getFirst());
  }

  private void reload(Path file) {
    originNamed(file.toString())
        .ifPresent(
            origin ->
                load(
                    origin,
                    "Reloading",
                    loaded -> {
                      adopt(origin, loaded, false);
                      services.tell(origin.brief() + " changed on disk, and was reloaded.");
                    },
                    () -> {}));
  }

  private void load(
      Origin.Source origin, String verb, Consumer<List<Loaded>> then, Runnable inAnyCase) {
    if (!loading.add(origin.name())) {
      inAnyCase.run();
      return;
    }
    Filter filter = workspace.filter();
    services.job(
        verb + " " + origin.brief(),
        progress -> {
          Optional<List<Object>> stamp = origin.file().map(FileFollower::stampOf);
          try {
            return analyse(
                AnySource.watch(origin.name(), origin.options(), progress), filter, progress);
          } catch (InputException unreadable) {
            services
                .background()
                .post(() -> worldsOf(origin.name()).forEach(OpenWorld::markOutdated));
            throw unreadable;
          } finally {
            // After a failure too: the next version of the file may be whole.
            services
                .background()
                .post(
                    () -> loading.remove(origin.name()),
                    () -> stamp.ifPresent(it -> follower.follow(origin.file().orElseThrow(), it)),
                    inAnyCase);
          }
        },
        loaded -> {
          if (closed) {
            loaded.forEach(it -> it.watch().close());
          } else {
            then.accept(loaded);
          }
        });
  }

  private static List<Loaded> analyse(List<Watch> watches, Filter filter, Progress progress) {
    try {
      List<Loaded> loaded = new ArrayList<>();
      for (Watch watch : watches) {
        Census newest = watch.awaitReport(progress).census();
        Census census = watch.openAt().orElse(newest);
        progress.report("analysing", loaded.size(), watches.size());
        loaded.add(
            new Loaded(
                watch,
                AnalysedCensus.of(census, it -> watch.explain(it, watch.history()), filter)));
      }
      progress.report("analysing", 1, 1);
      return loaded;
    } catch (RuntimeException | OutOfMemoryError failure) {
      watches.forEach(Watch::close);
      throw failure;
    }
  }

  /** Puts new readings in the place of the source's open worlds, paired by name. */
  private List<OpenWorld> adopt(Origin.Source origin, List<Loaded> loaded, boolean asked) {
    List<OpenWorld> old = new ArrayList<>(worldsOf(origin.name()));
    boolean wanted = asked || !old.isEmpty();
    List<OpenWorld> worlds = new ArrayList<>();
    for (Loaded next : loaded) {
      String name = next.analysed().census().name();
      Optional<OpenWorld> same =
          old.stream().filter(it -> loaded.size() == 1 || it.name().equals(name)).findFirst();
      if (same.isPresent()) {
        old.remove(same.get());
        same.get().reload(origin, next.watch(), next.analysed());
        worlds.add(same.get());
      } else if (wanted) {
        worlds.add(add(origin, next));
      } else {
        next.watch().close();
      }
      // A sample's first frames are run once it is watched, so that the timeline has them.
      if (origin.options().frames() > 0 && AnySource.isSample(origin.name())) {
        next.watch().playback().ifPresent(it -> it.step(origin.options().frames()));
      }
    }
    old.forEach(workspace::close);
    return worlds;
  }

  private OpenWorld add(Origin origin, Loaded loaded) {
    OpenWorld world = new OpenWorld(workspace, origin, loaded.watch(), loaded.analysed());
    workspace.add(world);
    return world;
  }

  private List<OpenWorld> worldsOf(String source) {
    return workspace.worlds().stream()
        .filter(world -> world.origin() instanceof Origin.Source it && it.name().equals(source))
        .toList();
  }

  private Optional<Origin.Source> originNamed(String source) {
    return worldsOf(source).stream().findFirst().map(world -> (Origin.Source) world.origin());
  }
}
