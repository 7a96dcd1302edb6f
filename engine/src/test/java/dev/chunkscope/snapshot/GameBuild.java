package dev.chunkscope.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** One build of a game: classes that are compiled for a test, in a class loader of their own. */
final class GameBuild extends URLClassLoader {
  private final String prefix;

  private GameBuild(Path classes, String packageName) throws IOException {
    super(new URL[] {classes.toUri().toURL()}, GameBuild.class.getClassLoader());
    prefix = packageName + ".";
  }

  static GameBuild of(Path folder, String declarations) throws IOException {
    return of(folder, "game", declarations);
  }

  static GameBuild of(Path folder, String packageName, String declarations) throws IOException {
    Path classes = Files.createTempDirectory(folder, "build");
    Path source =
        Files.writeString(
            classes.resolve("Game.java"),
            "package %s; import dev.chunkscope.component.*; %s"
                .formatted(packageName, declarations));
    String engine = Entity.class.getProtectionDomain().getCodeSource().getLocation().toString();
    StringWriter errors = new StringWriter();
    PrintWriter log = new PrintWriter(errors);
    String[] arguments = {
      "-proc:none",
      "-cp",
      Path.of(URI.create(engine)).toString(),
      "-d",
      classes.toString(),
      source.toString()
    };
    int status = ToolProvider.findFirst("javac").orElseThrow().run(log, log, arguments);
    assertThat(status).as(errors.toString()).isZero();
    return new GameBuild(classes, packageName);
  }

  /** A class by its name in the package, such as {@code Door$Open}. */
  Class<?> type(String name) {
    try {
      return loadClass(prefix + name);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(e);
    }
  }

  Class<? extends Record> recordType(String name) {
    return type(name).asSubclass(Record.class);
  }

  boolean hasLoaded(String name) {
    return findLoadedClass(prefix + name) != null;
  }

  Record make(String name, Object... fields) {
    try {
      Constructor<?> constructor = type(name).getDeclaredConstructors()[0];
      constructor.setAccessible(true);
      return (Record) constructor.newInstance(fields);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(e);
    }
  }

  Enum<?> constant(String enumName, String name) {
    return Stream.of(type(enumName).getEnumConstants())
        .map(it -> (Enum<?>) it)
        .filter(it -> it.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static <T extends Record> void add(World world, Entity entity, Class<T> type, Object element) {
    world.addBuffer(entity, type).add(type.cast(element));
  }

  static <T> SnapshotOptions migrating(
      SnapshotOptions options, Class<T> type, Function<RuntimeValue, Object> migration) {
    return options.withMigration(type, old -> type.cast(migration.apply(old)));
  }
}
