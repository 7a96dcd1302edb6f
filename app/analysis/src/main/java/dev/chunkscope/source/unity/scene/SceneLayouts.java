package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.Progress;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.file.StoredArchetype;
import dev.chunkscope.source.unity.file.StoredType;
import dev.chunkscope.source.unity.types.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The columns of every archetype in a file. No size survives here that the bytes contradict. */
final class SceneLayouts {
  private final List<Columns> columns = new ArrayList<>();
  private final List<Mismatch> mismatches = new ArrayList<>();

  /**
   * An archetype whose chunks contradict the assemblies.
   *
   * @param suspects the names of the types that may be to blame
   */
  record Mismatch(String problem, List<String> suspects) {}

  SceneLayouts(EntitiesFile file, SceneTypes types, Progress progress) {
    ChunkRules rules = file.format().rules();
    Set<StoredType> confirmed = new HashSet<>();
    Map<Integer, String> problems = new TreeMap<>();
    for (StoredArchetype archetype : file.archetypes()) {
      progress.report("Checking layouts", columns.size(), file.archetypes().size());
      Columns best = Columns.asListed(archetype.types(), types, rules);
      if (best.shape().layout().isPresent()) {
        for (Set<Trait> counted : Trait.countedIn(file.format().number())) {
          best = Columns.sorted(archetype.types(), types, rules, counted);
          Optional<String> problem = LayoutCheck.problem(archetype, best);
          if (problem.isEmpty()) {
            problems.remove(columns.size());
            confirmed.addAll(archetype.types());
            break;
          }
          problems.putIfAbsent(columns.size(), problem.get());
        }
      }
      columns.add(best);
    }
    if (!problems.isEmpty()) {
      withdrawSizes(file, types, problems, confirmed);
    }
  }

  /**
   * Blames the types that no sound archetype has, in all archetypes. Where there are none, it is
   * not known which size is wrong, and only the archetype itself loses them all.
   */
  private void withdrawSizes(
      EntitiesFile file,
      SceneTypes types,
      Map<Integer, String> problems,
      Set<StoredType> confirmed) {
    Set<StoredType> blamed = new HashSet<>();
    Set<Integer> unexplained = new HashSet<>();
    problems.forEach(
        (archetype, problem) -> {
          List<StoredType> perEntity =
              columns.get(archetype).types().stream()
                  .filter(type -> !isPerChunk(types.figuresOf(type)))
                  .toList();
          if (perEntity.isEmpty()) {
            throw EntitiesFile.damaged(
                file.path(), "archetype " + archetype + " has no columns, yet " + problem);
          }
          List<StoredType> suspects =
              perEntity.stream()
                  .filter(
                      type -> !confirmed.contains(type) && mayChangeLayout(types.figuresOf(type)))
                  .toList();
          blamed.addAll(suspects);
          if (suspects.isEmpty()) {
            unexplained.add(archetype);
          }
          mismatches.add(
              new Mismatch(
                  problem,
                  (suspects.isEmpty() ? perEntity : suspects)
                      .stream().map(type -> types.figuresOf(type).name()).toList()));
        });
    types.doubt(blamed);
    ChunkRules rules = file.format().rules();
    for (int archetype = 0; archetype < columns.size(); archetype++) {
      List<StoredType> order = columns.get(archetype).types();
      boolean stripped = unexplained.contains(archetype);
      List<TypeData> figures =
          order.stream()
              .map(types::figuresOf)
              .map(type -> stripped && !isPerChunk(type) ? type.withoutFigures() : type)
              .toList();
      columns.set(archetype, new Columns(order, figures, new ArchetypeShape(rules, figures)));
    }
  }

  private static boolean isPerChunk(TypeInfo type) {
    return type.is(ComponentKind.SHARED) || type.is(ComponentKind.CHUNK);
  }

  private static boolean mayChangeLayout(TypeInfo type) {
    return type.is(ComponentKind.DATA)
        || type.is(ComponentKind.BUFFER)
        || type.maxPerChunk().isPresent();
  }

  Columns of(int archetype) {
    return columns.get(archetype);
  }

  List<Mismatch> mismatches() {
    return mismatches;
  }
}
