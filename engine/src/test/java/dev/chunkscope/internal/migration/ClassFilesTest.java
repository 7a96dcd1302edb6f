package dev.chunkscope.internal.migration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Components;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Shared;
import java.time.DayOfWeek;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ClassFilesTest {
  @BufferElement
  record Nested(byte first, Components.Mind mind, DayOfWeek day, BlobRef<Chain> chain) {}

  @Shared
  record Chain(Chain next) {}

  record NotPlain(String text) {}

  static Stream<Class<?>> components() {
    return Stream.concat(
        Stream.of(Components.class.getDeclaredClasses()), Stream.of(Nested.class, Chain.class));
  }

  private static Optional<ComponentType> describe(Class<?> declared) {
    return new ClassFiles(declared.getClassLoader())
        .describe(new SavedClass(declared.getName()), declared.getSimpleName());
  }

  @ParameterizedTest
  @MethodSource("components")
  void aClassFileTellsWhatItsClassDoes(Class<?> declared) {
    assertThat(describe(declared)).contains(ComponentType.of(declared));
  }

  @Test
  void whatCannotBeAComponentHasNoDescription() {
    assertThat(describe(NotPlain.class)).isEmpty();
  }
}
