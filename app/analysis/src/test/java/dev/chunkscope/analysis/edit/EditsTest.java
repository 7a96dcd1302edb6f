package dev.chunkscope.analysis.edit;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditsTest {
  private static List<String> lines(Language language, Change... changes) {
    return Edits.of(List.of(changes), language).stream()
        .flatMap(it -> it.lines().stream())
        .toList();
  }

  @Test
  void anEditNamesTheTypeInFullAndSpellsItAsItsSourceDoes() {
    TypeData path =
        buffer("Game.Ai.Agent+Path", 12, 8).withOrigin(Origin.UNITY_GAME.in("Game.Runtime"));

    assertThat(lines(Language.CSHARP, new Change.Inline(path, 12)))
        .containsExactly(
            "// Game.Ai.Agent+Path (in Game.Runtime)",
            "- [InternalBufferCapacity(8)] struct Path : IBufferElementData",
            "+ [InternalBufferCapacity(12)] struct Path : IBufferElementData");
    assertThat(lines(Language.JAVA, new Change.Inline(buffer("Path", 12, 8), 12)))
        .endsWith("+ @BufferElement(inlineCapacity = 12) record Path(...) {}");
  }

  @Test
  void eachLanguageHasItsOwnWayToSwitchAndToUnshare() {
    Change[] changes = {
      new Change.Enableable(tag("Burning")), new Change.Unshare(shared("Tint", 4))
    };

    assertThat(lines(Language.JAVA, changes))
        .contains(
            "+ @Enableable record Burning() {}",
            "- @Shared record Tint(...) {}",
            "+ record Tint(...) {}");
    assertThat(lines(Language.CSHARP, changes))
        .contains(
            "+ struct Burning : IComponentData, IEnableableComponent",
            "- struct Tint : ISharedComponentData",
            "+ struct Tint : IComponentData");
  }

  @Test
  void aSharedObjectBecomesAnIndexInOneEdit() {
    TypeData mesh = TypeData.of("Mesh", ComponentKind.SHARED);

    assertThat(Edits.of(List.of(new Change.Size(mesh, 4), new Change.Unshare(mesh)), Language.JAVA))
        .singleElement()
        .satisfies(
            edit -> assertThat(edit.after().getFirst()).startsWith("record MeshIndex(int index)"));
  }

  @Test
  void cautionsAreGivenOnceForManyTypesAndCoverOldSaves() {
    List<String> ofOne = Cautions.of(List.of(new Change.Enableable(tag("A"))), Language.CSHARP);

    assertThat(
            Cautions.of(
                List.of(new Change.Enableable(tag("A")), new Change.Enableable(tag("B"))),
                Language.CSHARP))
        .isEqualTo(ofOne)
        .anyMatch(caution -> caution.contains("HasComponent is then always true"))
        .anyMatch(caution -> caution.contains("SerializeWorld"));
  }
}
