package dev.chunkscope.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The other tests run on the class path, where every record is open to the engine. */
class ModulePathTest {
  private static final String GAME_MODULE =
      """
      module com.example.game {
        requires dev.chunkscope.engine;
        opens com.example.game to dev.chunkscope.engine;
      }
      """;

  private static final String GAME =
      """
      package com.example.game;

      public class Game {
        private record Score(int points) {}

        public static int play() {
          try (var world = new dev.chunkscope.world.World("Game")) {
            world.create(new Score(20));
            world.query(Score.class).update(Score.class, score -> new Score(score.points() + 1));
            return world.singleton(Score.class).points();
          }
        }
      }
      """;

  private static final String OPENS = "opens com.example.game to dev.chunkscope.engine;";

  @TempDir Path folder;

  @Test
  void everyPackageOfTheSamplesModuleIsOpenToTheEngine() throws Exception {
    ModuleLayer.Controller layer = layerOf("dev.chunkscope.samples", locationOf(Samples.class));

    for (String sample : List.of("battlefield", "unique-shared-values", "healthy")) {
      close(call(runOneFrame(layer, sample), "world"));
    }
    Module samples = layer.layer().findModule("dev.chunkscope.samples").orElseThrow();
    Module engine = layer.layer().findModule("dev.chunkscope.engine").orElseThrow();
    assertThat(samples.getPackages())
        .filteredOn(name -> !name.equals("dev.chunkscope.samples"))
        .isNotEmpty()
        .allMatch(name -> samples.isOpen(name, engine) && !samples.isExported(name));
  }

  @Test
  void aPrivateNestedRecordOfTheSamplesModuleIsAComponent() throws Exception {
    ModuleLayer.Controller layer = layerOf("dev.chunkscope.samples", locationOf(Samples.class));
    ClassLoader loader = layer.layer().findLoader("dev.chunkscope.samples");
    Class<?> beacon = loader.loadClass("dev.chunkscope.samples.sound.Healthy$Beacon");

    Object world = call(runOneFrame(layer, "healthy"), "world");
    Object value = world.getClass().getMethod("singleton", Class.class).invoke(world, beacon);
    close(world);

    assertThat(Modifier.isPrivate(beacon.getModifiers())).isTrue();
    assertThat(beacon.getModule().getName()).isEqualTo("dev.chunkscope.samples");
    try (Run onTheClassPath = Run.of("healthy").step(1)) {
      Object expected = onTheClassPath.world().singleton(Class.forName(beacon.getName()));
      assertThat(value).isInstanceOf(beacon).hasToString(expected.toString());
    }
  }

  @Test
  void aGameThatOpensItsPackageRuns() throws Exception {
    assertThat(play(GAME_MODULE)).isEqualTo(21);
  }

  @Test
  void aGameThatDoesNotIsToldTheLineToAdd() {
    assertThatThrownBy(() -> play(GAME_MODULE.replace(OPENS, "")))
        .rootCause()
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("Score", "module-info.java of com.example.game", OPENS);
  }

  private Object play(String moduleInfo) throws Exception {
    Path classes = folder.resolve("classes");
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(
                System.out,
                System.err,
                "--module-path=" + locationOf(World.class),
                "-d",
                classes.toString(),
                Files.writeString(folder.resolve("module-info.java"), moduleInfo).toString(),
                Files.writeString(folder.resolve("Game.java"), GAME).toString());
    assertThat(status).isZero();
    ModuleLayer.Controller layer = layerOf("com.example.game", classes);
    return entryPoint(layer, "com.example.game", "Game").getMethod("play").invoke(null);
  }

  private static Object runOneFrame(ModuleLayer.Controller layer, String name) throws Exception {
    Class<?> samples = entryPoint(layer, "dev.chunkscope.samples", "Samples");
    Class<?> options = samples.getClassLoader().loadClass(WorldOptions.class.getName());
    Object found = samples.getMethod("named", String.class).invoke(null, name);
    Object sample = ((Optional<?>) found).orElseThrow();
    Object defaults = options.getMethod("defaults").invoke(null);
    Object simulation = sample.getClass().getMethod("start", options).invoke(sample, defaults);
    simulation.getClass().getMethod("update", float.class).invoke(simulation, Samples.TIME_STEP);
    return simulation;
  }

  /** A class in the package that has its module's name, exported to this test alone. */
  private static Class<?> entryPoint(ModuleLayer.Controller layer, String module, String name)
      throws ClassNotFoundException {
    Class<?> type = layer.layer().findLoader(module).loadClass(module + "." + name);
    layer.addExports(type.getModule(), module, ModulePathTest.class.getModule());
    return type;
  }

  private static ModuleLayer.Controller layerOf(String module, Path location)
      throws URISyntaxException {
    ModuleFinder finder = ModuleFinder.of(locationOf(World.class), location);
    Configuration modules =
        ModuleLayer.boot().configuration().resolve(finder, ModuleFinder.of(), Set.of(module));
    return ModuleLayer.defineModulesWithOneLoader(
        modules, List.of(ModuleLayer.boot()), ClassLoader.getPlatformClassLoader());
  }

  private static Path locationOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private static Object call(Object target, String method) throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }

  private static void close(Object world) throws Exception {
    ((AutoCloseable) world).close();
  }
}
