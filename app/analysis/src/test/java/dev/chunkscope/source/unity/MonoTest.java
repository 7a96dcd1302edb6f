package dev.chunkscope.source.unity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.source.unity.types.TypeCatalog;
import dev.chunkscope.source.unity.types.UnityType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the assembly reader against a real compiler and runtime. */
class MonoTest {
  private static final List<String> SCALARS =
      List.of(
          "bool",
          "byte",
          "char",
          "short",
          "int",
          "float",
          "long",
          "double",
          "Tiny",
          "Wide",
          "System.Guid",
          "Moved.Outer.Inner");

  @TempDir Path folder;

  @Test
  void sizesAndHashesAreThoseThatReflectionGives() throws Exception {
    Mono mono = Mono.in(folder);
    Files.writeString(folder.resolve("Random.cs"), randomStructs(new Random(6), 400));
    mono.compile("Library.dll", source("Library.cs"));
    mono.compile(
        "Game.exe", "-r:Library.dll", source("Game.cs"), source("Reflected.cs"), "Random.cs");
    // The game now refers to types in a library that only forwards them.
    mono.compile("NewHome.dll", source("Library.cs"));
    mono.compile("Library.dll", "-r:NewHome.dll", "-d:FORWARD", source("Library.cs"));
    List<String> reflected = mono.run("Game.exe").lines().toList();

    List<Path> files =
        List.of(
            folder.resolve("Game.exe"),
            folder.resolve("Library.dll"),
            folder.resolve("NewHome.dll"),
            mono.home().resolve("lib/mono/4.5/mscorlib.dll"));
    TypeCatalog catalog = Opening.catalogOf(files);

    assertThat(catalog.damage()).isEmpty();
    assertThat(reflected).hasSizeGreaterThan(3 * 400);
    List<String> read =
        reflected.stream()
            .map(line -> line.substring(0, 16))
            .map(
                hash ->
                    hash
                        + catalog
                            .find(HexFormat.fromHexDigitsToLong(hash))
                            .map(UnityType::figures)
                            .map(type -> " " + type.size().orElse(-1) + " " + type.name())
                            .orElse(" not found"))
            .toList();
    assertThat(reflected.stream().filter(line -> !read.contains(line))).isEmpty();
  }

  /**
   * Structs that hold scalars, fixed buffers, generics and each other, under every kind of layout.
   */
  private static String randomStructs(Random random, int count) {
    StringBuilder source = new StringBuilder("using System.Runtime.InteropServices; using Game;\n");
    for (int number = 0; number < count; number++) {
      boolean explicit = random.nextInt(4) == 0;
      int pack = random.nextInt(3) == 0 ? 1 << random.nextInt(6) : 0;
      int size = random.nextInt(4) == 0 ? random.nextInt(1, 70) : 0;
      source.append(
          "[StructLayout(LayoutKind.%s, Pack = %s, Size = %s)] unsafe struct R%s : Unity.Entities.IBufferElementData {"
              .formatted(explicit ? "Explicit" : "Sequential", pack, size, number));
      for (int field = random.nextInt(1, 5); field > 0; field--) {
        String type =
            number > 0 && random.nextInt(4) == 0
                ? "R" + random.nextInt(number)
                : SCALARS.get(random.nextInt(SCALARS.size()));
        source
            .append(explicit ? " [FieldOffset(" + random.nextInt(24) + ")]" : "")
            .append(
                switch (random.nextInt(8)) {
                  case 0 ->
                      " fixed %s f%s[%s];"
                          .formatted(SCALARS.get(random.nextInt(8)), field, random.nextInt(1, 8));
                  case 1 -> " Pair<byte, %s> f%s;".formatted(type, field);
                  case 2 -> " %s* f%s;".formatted(type, field);
                  default -> " %s f%s;".formatted(type, field);
                });
      }
      source.append(" }\n");
    }
    return source.toString();
  }

  private String source(String name) throws Exception {
    return Path.of(MonoTest.class.getResource(name).toURI()).toString();
  }
}
