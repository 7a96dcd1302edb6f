package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.source.unity.file.Format;
import dev.chunkscope.source.unity.types.TypeCatalog;
import dev.chunkscope.source.unity.types.TypeNamesLog;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Says which of a scene's figures are unknown, why, and what would supply them. */
final class SceneNotes {
  private static final int MAX_LISTED = 5;

  private SceneNotes() {}

  static List<String> of(
      Format format,
      List<ArchetypeInfo> archetypes,
      SceneTypes types,
      SceneLayouts layouts,
      TypeCatalog catalog) {
    List<String> notes = new ArrayList<>();
    if (!format.isChecked()) {
      notes.add(
          "No real file of Unity format %s has been seen. It is read as format 78, and only figures that pass every check are shown."
              .formatted(format.number()));
    }
    List<String> suspects =
        layouts.mismatches().stream()
            .flatMap(mismatch -> mismatch.suspects().stream())
            .distinct()
            .toList();
    Set<String> explained = Set.copyOf(suspects);
    List<String> unsized =
        archetypes.stream()
            .flatMap(archetype -> archetype.types().stream())
            .filter(type -> type.bytesPerEntity().isEmpty() && !explained.contains(type.name()))
            .map(TypeInfo::name)
            .distinct()
            .toList();
    if (!unsized.isEmpty()) {
      notes.add(catalog.isEmpty() ? withoutAssemblies() : unresolved(unsized, catalog.missing()));
    }
    if (types.unnamed() > 0) {
      notes.add(
          "A hash stands for the name of %s. The project's Logs/%s has the names: put it beside the file, or give it with --type-names FILE."
              .formatted(Units.count(types.unnamed(), "type"), TypeNamesLog.FILE_NAME));
    }
    if (!suspects.isEmpty()) {
      notes.add(
          "The assemblies disagree with the chunks of %s, whose sizes are therefore unknown: %s. %s In doubt: %s."
              .formatted(
                  Units.count(layouts.mismatches().size(), "archetype"),
                  layouts.mismatches().getFirst().problem(),
                  format.isChecked()
                      ? "They may be from another build than the scene."
                      : "This format may order its columns in a new way.",
                  some(suspects, ", ")));
    }
    long unsegmented =
        archetypes.stream().filter(archetype -> archetype.segments().isEmpty()).count();
    if (unsegmented > 0) {
      notes.add(
          "The segments of %s are unknown, because the file's shared values can be read in more than one way. The game's assemblies would settle it."
              .formatted(Units.count(unsegmented, "archetype")));
    }
    if (!catalog.damage().isEmpty()) {
      notes.add("Warning: " + some(catalog.damage(), "; ") + ".");
    }
    return notes;
  }

  private static String withoutAssemblies() {
    return "Sizes are unknown, because a Unity file does not hold them. The game's assemblies do: open the whole build or project folder, or give --assemblies DIR with the project, or with the <Game>_Data/Managed of a Mono build.";
  }

  private static String unresolved(List<String> types, List<String> missing) {
    return "The assemblies give no size for %s, so archetypes that have one are unknown: %s. An assembly is missing, or is from another build than the scene; --assemblies DIR adds more.%s"
        .formatted(
            Units.count(types.size(), "type"),
            some(types, ", "),
            missing.isEmpty() ? "" : " Referred to but not found: " + some(missing, ", ") + ".");
  }

  private static String some(List<String> items, String separator) {
    int more = items.size() - MAX_LISTED;
    return more <= 0
        ? String.join(separator, items)
        : String.join(separator, items.subList(0, MAX_LISTED))
            + " and "
            + Units.count(more)
            + " more";
  }
}
