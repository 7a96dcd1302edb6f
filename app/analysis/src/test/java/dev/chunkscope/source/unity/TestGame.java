package dev.chunkscope.source.unity;

import static dev.chunkscope.source.unity.dotnet.Sig.FLOAT;
import static dev.chunkscope.source.unity.dotnet.Sig.INT;
import static dev.chunkscope.source.unity.dotnet.Sig.STRING;
import static dev.chunkscope.source.unity.dotnet.Sig.struct;

import dev.chunkscope.source.unity.dotnet.Bytes;
import dev.chunkscope.source.unity.dotnet.TestAssembly;
import java.nio.file.Path;

/** The assemblies of a small made-up game, and its types as its scenes list them. */
final class TestGame {
  static final String DATA = "Unity.Entities:Unity.Entities.IComponentData";
  static final String SHARED = "Unity.Entities:Unity.Entities.ISharedComponentData";
  static final String BUFFER = "Unity.Entities:Unity.Entities.IBufferElementData";

  private static final long BASIS = 0xcbf29ce484222325L;
  private static final String INT32 = "System.Int32";
  private static final String SINGLE = "System.Single";
  private static final String ENTITY = "Unity.Entities.Entity";

  static final TestType POSITION = TestType.data(hash("Game.Position", SINGLE, SINGLE, SINGLE), 12);
  static final TestType HEALTH = TestType.data(hash("Game.Health", INT32), 4);
  static final TestType TARGET = TestType.data(hash("Game.Target", ENTITY), 8);
  static final TestType BRAIN = TestType.data(hash("Game.Brain", INT32), 400);
  static final TestType WAYPOINT = TestType.buffer(hash("Game.Waypoint", "Game.Position"), 12, 4);
  static final TestType LINKED =
      TestType.buffer(hash("Unity.Entities.LinkedEntityGroup", ENTITY), 8, 2);
  static final TestType PREFAB = TestType.data(hash("Unity.Entities.Prefab"), 0);
  static final TestType TEAM = TestType.data(hash("Game.Team", INT32), 0);
  static final TestType SKIN = TestType.data(hash("Game.Skin", "System.String"), 0);

  private TestGame() {}

  static TestAssembly entities() {
    return new TestAssembly("Unity.Entities")
        .anInterface("Unity.Entities.IComponentData")
        .struct(ENTITY, INT, INT)
        .struct("Unity.Entities.Prefab")
        .implementing(DATA)
        .struct("Unity.Entities.Simulate")
        .implementing(DATA)
        .implementing("Unity.Entities:Unity.Entities.IEnableableComponent")
        .struct("Unity.Entities.LinkedEntityGroup", struct(ENTITY))
        .implementing(BUFFER)
        .attribute(attribute("InternalBufferCapacity"), new Bytes().i32(2));
  }

  /** With the two figures that a hash does not cover, so that they can differ from a scene's. */
  static TestAssembly game(int brainBytes, int inlineWaypoints) {
    return new TestAssembly("Game")
        .struct("Game.Position", FLOAT, FLOAT, FLOAT)
        .implementing(DATA)
        .struct("Game.Health", INT)
        .implementing(DATA)
        .struct("Game.Target", struct("Unity.Entities:" + ENTITY))
        .implementing(DATA)
        .struct("Game.Brain", INT)
        .layout(0, brainBytes)
        .implementing(DATA)
        .struct("Game.Team", INT)
        .implementing(SHARED)
        .struct("Game.Skin", STRING)
        .implementing(SHARED)
        .struct("Game.Waypoint", struct("Game.Position"))
        .implementing(BUFFER)
        .attribute(attribute("InternalBufferCapacity"), new Bytes().i32(inlineWaypoints));
  }

  static Path writeTo(Path folder) {
    entities().writeTo(folder);
    game(400, 4).writeTo(folder);
    return folder;
  }

  static String attribute(String name) {
    return "Unity.Entities:Unity.Entities." + name + "Attribute";
  }

  /** A scene with every kind of type: a prefab with two children, and units on two teams. */
  static TestScene battle(int format) {
    TestScene scene = new TestScene(format);
    int red = scene.value(TEAM, new Bytes().i32(7));
    int blue = scene.value(TEAM, new Bytes().i32(9));
    int fur = scene.managedValue(SKIN);
    scene.archetype(HEALTH, LINKED, PREFAB, TEAM).chunk(1, red).links(LINKED, 0, 1, 2);
    scene.archetype(POSITION, WAYPOINT, PREFAB).chunk(2).buffer(WAYPOINT, 1, 3, 4);
    scene
        .archetype(BRAIN, WAYPOINT, TEAM, SKIN, POSITION.perChunk())
        .chunk(30, red, fur)
        .buffer(WAYPOINT, 0, 9, 16)
        .buffer(WAYPOINT, 29, 2, 8)
        .chunk(5, blue, fur)
        .chunk(6, red, fur)
        .chunk(1, 0, 0);
    return scene;
  }

  /**
   * The hash of Entities 1.4, for a type that is neither nested nor generic, nor has such fields.
   */
  static long hash(String type, String... fieldTypes) {
    long hash = name(type);
    for (String field : fieldTypes) {
      hash = mix(hash, name(field));
    }
    return mix(0x4d25767f9dce13f5L, hash);
  }

  private static long name(String type) {
    int dot = type.lastIndexOf('.');
    return mix(mix(BASIS, text(type.substring(0, dot))), text(type.substring(dot + 1)));
  }

  private static long text(String ascii) {
    return ascii.chars().asLongStream().reduce(BASIS, (hash, letter) -> mix(mix(hash, letter), 0));
  }

  private static long mix(long hash, long value) {
    return (hash ^ value) * 0x100000001b3L;
  }
}
