package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.List;
import java.util.function.Predicate;

/** Which changes a user can make, and be no worse off. Findings and the plan advise no others. */
public final class Advisable {
  private Advisable() {}

  /** Whether the change edits only the user's types, and takes no filter from a query. */
  public static boolean in(Census census, Change change) {
    return switch (change) {
      case Change.Enableable(TypeInfo type) -> asEnableable(type);
      case Change.OneValue(List<TypeInfo> tags) -> tags.stream().allMatch(Advisable::asEnableable);
      case Change.Split(List<TypeInfo> types) -> types.stream().allMatch(Advisable::toMove);
      default ->
          !change.kind().editsTypes()
              || change.types().stream()
                  .allMatch(
                      type ->
                          !type.isBuiltIn() && new Blame(census).forFilteringBy(type).isEmpty());
    };
  }

  /** Tells the archetypes whose holes are worth closing: arrivals do not keep filling them. */
  public static Predicate<ArchetypeInfo> toCompactIn(Census census) {
    return Holes.refilledIn(new RecentActivity(census)).negate();
  }

  /** A cleanup type that every entity had would keep them all from being destroyed. */
  static boolean asEnableable(TypeInfo type) {
    return toMove(type) && !type.is(ComponentKind.SHARED) && !type.is(ComponentKind.CHUNK);
  }

  /** Whether a type can go to another entity, or into a blob. */
  static boolean toMove(TypeInfo type) {
    return !type.isBuiltIn() && !type.isCleanup();
  }
}
