package dev.chunkscope.source.unity.dotnet;

import static dev.chunkscope.source.unity.dotnet.Sig.BOOL;
import static dev.chunkscope.source.unity.dotnet.Sig.BYTE;
import static dev.chunkscope.source.unity.dotnet.Sig.CHAR;
import static dev.chunkscope.source.unity.dotnet.Sig.INT;
import static dev.chunkscope.source.unity.dotnet.Sig.LONG;
import static dev.chunkscope.source.unity.dotnet.Sig.STRING;
import static dev.chunkscope.source.unity.dotnet.Sig.parameter;
import static dev.chunkscope.source.unity.dotnet.Sig.struct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssembliesTest {
  @TempDir Path folder;
  private final TestAssembly game = new TestAssembly("Game");

  @Test
  void fieldsAreAlignedToTheirWidestScalar() throws IOException {
    game.enumeration("Small", BYTE)
        .struct("Mixed", BOOL, LONG, struct("Small"), CHAR, BYTE.pointer(), BOOL);

    StructLayouts.Layout layout = layoutOf("Mixed");

    assertThat(layout.offsets()).containsExactly(0, 8, 16, 18, 24, 32);
    assertThat(layout.size()).isEqualTo(40);
    assertThat(layout.holdsReferences()).isFalse();
  }

  @Test
  void packingLowersAlignment() throws IOException {
    game.struct("Packed", BYTE, LONG, BYTE).layout(2, 0);

    assertThat(layoutOf("Packed").size()).isEqualTo(12);
  }

  @Test
  void explicitOffsetsMayOverlap() throws IOException {
    game.explicitStruct("Union").fieldAt(0, LONG).fieldAt(8, BYTE).fieldAt(0, INT);

    assertThat(layoutOf("Union").size()).isEqualTo(16);
  }

  @Test
  void aFixedBufferTakesItsDeclaredSize() throws IOException {
    game.struct("Name", BYTE, struct("Game:Name+Buffer")).struct("Name+Buffer", CHAR).layout(0, 30);

    assertThat(layoutOf("Name").size()).isEqualTo(32);
  }

  @Test
  void genericArgumentsReachNestedGenerics() throws IOException {
    game.struct("Box`1", BYTE, parameter(0))
        .struct("Ns.Pair`2", parameter(1), struct("Box`1").of(parameter(0)))
        .struct("User", struct("Ns.Pair`2").of(LONG, CHAR));

    assertThat(layoutOf("User").size()).isEqualTo(24);
    assertThat(load("User").fields().getFirst().type().displayName())
        .isEqualTo("Ns.Pair<System.Int64, System.Char>");
    assertThat(load("Box`1").isOpen()).isTrue();
  }

  @Test
  void aNestedTypeIsFollowedThroughTwoForwarders() throws IOException {
    game.struct("User", struct("Old:Lib.Outer+Inner"));
    new TestAssembly("Old").forwarding("Lib.Outer", "Newer").writeTo(folder);
    new TestAssembly("Newer").forwarding("Lib.Outer", "Newest").writeTo(folder);
    new TestAssembly("Newest")
        .struct("Lib.Outer")
        .struct("Lib.Outer+Inner", INT, INT, INT)
        .writeTo(folder);

    assertThat(layoutOf("User").size()).isEqualTo(12);
    assertThat(load("User").fields().getFirst().type().typeName())
        .isEqualTo(new TypeName("Newest", "Lib", List.of("Outer", "Inner")));
  }

  @Test
  void aStructFromAMissingAssemblyNamesThatAssembly() {
    game.struct("User", struct("Gone:Thing"));

    assertThatExceptionOfType(AbsentTypeException.class)
        .isThrownBy(() -> layoutOf("User"))
        .extracting(AbsentTypeException::assembly)
        .isEqualTo("Gone");
  }

  @Test
  void guidIsKnownWithoutTheCoreLibrary() throws IOException {
    game.struct("Id", BYTE, struct("netstandard:System.Guid"));

    assertThat(layoutOf("Id").size()).isEqualTo(20);
  }

  @Test
  void objectsAndArraysAreReferences() throws IOException {
    game.struct("Label", STRING).struct("Row", INT.array()).struct("Deep", struct("Row"));

    assertThat(layoutOf("Label").holdsReferences()).isTrue();
    assertThat(layoutOf("Deep").holdsReferences()).isTrue();
  }

  @Test
  void aClassInheritsInterfacesAndTheFieldsThatAreNotPrivate() throws IOException {
    game.anInterface("IRoot")
        .anInterface("ILeaf")
        .implementing("IRoot")
        .subclass("Base", "netstandard:System.Object", LONG)
        .privateField(BOOL)
        .implementing("ILeaf")
        .subclass("Derived", "Base", INT)
        .privateField(CHAR);

    DefinedType derived = load("Derived");

    assertThat(derived.interfaces())
        .extracting(ClrType::displayName)
        .containsExactly("ILeaf", "IRoot");
    assertThat(derived.fields())
        .extracting(Field::type)
        .containsExactly(Primitive.INT32, Primitive.CHAR, Primitive.INT64);
  }

  @Test
  void structsThatNeverEndAreDamage() {
    game.struct("Loop", struct("Game:Loop"))
        .struct(
            "Grow`1",
            struct("Game:Grow`1").of(struct("Game:Grow`1").of(parameter(0), parameter(0))))
        .struct("User", struct("Grow`1").of(INT));

    assertThatThrownBy(() -> layoutOf("Loop"))
        .isInstanceOf(MetadataException.class)
        .hasMessage("Loop contains itself");
    assertThatThrownBy(() -> layoutOf("User"))
        .isInstanceOf(MetadataException.class)
        .hasMessage("a signature does not end");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A.B+C | A.B+C",
        "Ns.Box`1[[A.B, Lib, Version=0.0.0.0, Culture=neutral]], Game | Ns.Box<A.B>",
        "Pair`2[System.Byte*,[Box`1[[X[,], Lib]][], Game]] | Pair<System.Byte*, Box<X[,]>[]>",
        "Box`1[[A, Lib] | unreadable"
      })
  void reflectionsNamesReadAsInSource(String written, String expected) {
    assertThat(WrittenType.parse(written).map(WrittenType::displayName).orElse("unreadable"))
        .isEqualTo(expected);
  }

  private StructLayouts.Layout layoutOf(String type) throws IOException {
    return new StructLayouts().of(load(type));
  }

  private DefinedType load(String type) throws IOException {
    game.writeTo(folder);
    Assemblies assemblies = new Assemblies();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        assemblies.load(Files.readAllBytes(file));
      }
    }
    return assemblies.all().getFirst().types().stream()
        .filter(each -> each.is(type))
        .findAny()
        .orElseThrow();
  }
}
