package dev.chunkscope.report;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Where a Unity world's types are declared, and whose they are. */
final class TypeBlocks {
  private TypeBlocks() {}

  static List<Block> of(Selection world, Medium medium) {
    List<Block> blocks = new ArrayList<>();
    List<TypeInfo> types = typesOf(world);
    if (types.stream().anyMatch(type -> type.assembly().isPresent())) {
      blocks.add(new Block.Heading("Types"));
      blocks.add(
          new Table.Of<>(types, medium.rows())
              .words("Type", world.names()::nameOf)
              .words(
                  "Kind",
                  type ->
                      type.kind().map(ComponentKind::label).orElse(Formats.UNKNOWN)
                          + (type.isCleanup() ? ", cleanup" : ""))
              .numbers(
                  "Per entity",
                  type -> Formats.of(Formats.widen(type.bytesPerEntity()), Units::bytes))
              .words("Whose", TypeBlocks::ownerOf)
              .words("Assembly", type -> type.assembly().orElse(Formats.UNKNOWN))
              .build());
    }
    return blocks;
  }

  /** The types of the listed archetypes: the user's first, and then the largest first. */
  static List<TypeInfo> typesOf(Selection world) {
    return world.archetypes().stream()
        .flatMap(archetype -> archetype.types().stream())
        .distinct()
        .sorted(
            Comparator.comparing(TypeInfo::isBuiltIn)
                .thenComparingInt(type -> -type.bytesPerEntity().orElse(0))
                .thenComparing(TypeInfo::name))
        .toList();
  }

  private static String ownerOf(TypeInfo type) {
    if (!type.isNamed()) {
      return Formats.UNKNOWN;
    }
    return type.isBuiltIn() ? "Unity's" : "yours";
  }
}
