package dev.chunkscope.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "maxChunks: 40",
        "maxChunks:\u00a040",
        "// A budget\n{\n  // so far\n  \"maxChunks\": 40\n}",
        "\uFEFF\r\n\r\nMAXCHUNKS: \"40\"\r\n",
        "max_chunks:\t40\t# a comment",
        "---\nmax-chunks: ' 40 '\n---\n",
        "{\n\t\"maxChunks\":\t40\n}",
        "{\"maxChunks\":40,}"
      })
  void ordinaryFormsReadAlike(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("a.yaml"), text);
    assertThat(Document.read(file).fields("maxChunks").require("maxChunks").whole(0, 99))
        .isEqualTo(40);
  }

  @Test
  void readsWhatWindowsSavesAsUnicode() throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.yaml"), "\uFEFFname: Zoë", StandardCharsets.UTF_16LE);
    assertThat(Document.read(file).fields("name").require("name").text()).isEqualTo("Zoë");
  }

  @Test
  void anotherEncodingIsNamedAsTheCause() throws IOException {
    Path file = Files.writeString(folder.resolve("a.yaml"), "a: Zoë!", StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> Document.read(file)).hasMessageContaining("save it as UTF-8");
  }

  @Test
  void anUnknownKeyGetsItsLineAndTheNearestName() {
    assertThatThrownBy(
            () -> Document.parse("a.yaml", "name: x\n\ncuont: 3").fields("name", "count"))
        .hasMessage("a.yaml:3: unknown key \"cuont\". Did you mean \"count\"?");
  }

  @Test
  void aKeyGivenTwiceIsRefusedInAnyCase() {
    assertThatThrownBy(() -> Document.parse("a.yaml", "count: 1\nCount: 2").fields("count"))
        .hasMessage("a.yaml:2: \"count\" is given twice.");
  }

  @Test
  void aSyntaxErrorIsOneLineWithItsPlace() {
    assertThatThrownBy(() -> Document.parse("a.yaml", "a: 1\nb: [1, 2\nc: 3"))
        .isInstanceOf(InputException.class)
        .hasMessageMatching("a.yaml:3: not valid YAML or JSON: .* from line 2\\.");
  }

  @Test
  void anAliasStandsForItsAnchor() {
    Fields fields = Document.parse("a.yaml", "a: &x [p, q]\nb: *x").fields("a", "b");
    assertThat(fields.items("b")).extracting(Node::text).containsExactly("p", "q");
  }

  @Test
  void deepNestingIsRefused() {
    assertThatThrownBy(() -> Document.parse("a.yaml", "[".repeat(100_000)))
        .hasMessage("a.yaml:1: values are nested more than 32 deep.");
  }

  @Test
  void anAliasBombIsRefused() {
    StringBuilder bomb = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 60; i++) {
      bomb.append("a" + i + ": &a" + i + " [*a" + (i - 1) + ", *a" + (i - 1) + "]\n");
    }
    assertThatThrownBy(() -> Document.parse("a.yaml", bomb.toString()))
        .hasMessageContaining("more than 2,000,000 values");
  }

  @Test
  void anAliasToItselfIsRefused() {
    assertThatThrownBy(() -> Document.parse("a.yaml", "&a [*a]"))
        .hasMessage("a.yaml:1: this alias names no finished anchor.");
  }

  @ParameterizedTest
  @ValueSource(ints = {1023, 1024, 1025, 262_143, 262_144, 262_145})
  void anEmojiMayStandAnywhere(int offset) {
    String name = "x".repeat(offset - "name: ".length()) + "😀";

    assertThat(Document.parse("a.yaml", "name: " + name).fields("name").require("name").text())
        .isEqualTo(name);
  }

  @Test
  void aMergeKeyBringsInTheKeysThatAMappingLacks() {
    Fields merged =
        Document.parse(
                "a.yaml",
                """
                - &small {size: 4, kind: shared}
                - &large {size: 400, inline: 2}
                - {Kind: buffer, <<: [*small, *large]}
                """)
            .items()
            .getLast()
            .fields("kind", "size", "inline");

    assertThat(merged.require("kind").text()).isEqualTo("buffer");
    assertThat(merged.require("size").text()).isEqualTo("4");
    assertThat(merged.require("inline").text()).isEqualTo("2");
  }
}
