package dev.chunkscope.ui.state;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.prefs.Preferences;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the window remembers from one run to the next. */
public final class Settings {
  private static final int MOST_RECENT = 8;

  private final Function<String, @Nullable String> read;
  private final BiConsumer<String, String> write;

  private Settings(Function<String, @Nullable String> read, BiConsumer<String, String> write) {
    this.read = read;
    this.write = write;
  }

  /** The user's settings. Loading them reads a file, so this is not for the JavaFX thread. */
  public static Settings ofUser() {
    Preferences stored = Preferences.userRoot().node("dev/chunkscope");
    Settings settings = new Settings(key -> stored.get(key, null), stored::put);
    var _ = settings.recentFiles();
    return settings;
  }

  /** The defaults, with changes kept only in memory. */
  public static Settings temporary() {
    Map<String, String> values = new HashMap<>();
    return new Settings(values::get, values::put);
  }

  public String text(String key, String otherwise) {
    return Objects.requireNonNullElse(read.apply(key), otherwise);
  }

  public boolean flag(String key, boolean otherwise) {
    return Boolean.parseBoolean(text(key, String.valueOf(otherwise)));
  }

  public double number(String key, double otherwise) {
    String stored = text(key, "");
    return stored.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(stored) : otherwise;
  }

  public void put(String key, Object value) {
    write.accept(key, value.toString());
  }

  /** The files and folders last opened, newest first. */
  public List<String> recentFiles() {
    return IntStream.range(0, MOST_RECENT)
        .mapToObj(i -> text("recent." + i, ""))
        .filter(file -> !file.isEmpty())
        .toList();
  }

  void addRecentFile(String file) {
    List<String> files =
        Stream.concat(Stream.of(file), recentFiles().stream())
            .distinct()
            .limit(MOST_RECENT)
            .toList();
    for (int i = 0; i < files.size(); i++) {
      put("recent." + i, files.get(i));
    }
  }
}
