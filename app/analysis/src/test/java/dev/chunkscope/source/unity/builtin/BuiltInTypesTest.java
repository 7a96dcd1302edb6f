package dev.chunkscope.source.unity.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Reference;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuiltInTypesTest {
  @Test
  void findsATypeByShortOrFullNameInAnyCase() {
    TypeData expected =
        TypeData.of("Unity.Transforms.LocalTransform", ComponentKind.DATA, 32)
            .withOrigin(Origin.UNITY);

    assertThat(BuiltInTypes.named("LocalTransform")).contains(expected);
    assertThat(BuiltInTypes.named("unity.transforms.localtransform")).contains(expected);
    assertThat(BuiltInTypes.named("Transform")).isEmpty();
  }

  @Test
  void shortNamesAreUnambiguous() {
    assertThat(BuiltInTypes.all()).extracting(TypeData::shortName).doesNotHaveDuplicates();
  }

  @Test
  void everyTypeTakesInAChunkWhatTheReferenceSays() throws IOException {
    List<String[]> rows =
        Files.readAllLines(Reference.file("unity/builtin-components.csv")).stream()
            .skip(1)
            .map(line -> line.split(",", -1))
            .filter(row -> !row[1].equals("entity"))
            .toList();

    assertThat(BuiltInTypes.all()).hasSameSizeAs(rows);
    for (String[] row : rows) {
      TypeData type = BuiltInTypes.named(row[0]).orElseThrow();
      assertThat(type.bytesPerEntity()).as(row[0]).hasValue(Integer.parseInt(row[5]));
      assertThat(type.enableable()).as(row[0]).isEqualTo(Boolean.parseBoolean(row[4]));
    }
  }
}
