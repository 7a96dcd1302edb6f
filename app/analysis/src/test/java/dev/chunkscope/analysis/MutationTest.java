package dev.chunkscope.analysis;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.budget.BudgetFile;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeParser;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.input.Document;
import dev.chunkscope.input.InputException;
import dev.chunkscope.source.Mutations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/**
 * Mistyped queries, budgets and changes end in a result or a clear refusal, and in nothing else.
 */
class MutationTest {
  private static final TypeData PATH = buffer("Path", 12, 4);
  private static final Census WORLD =
      new TestCensus()
          .archetype(data("Unit", 120), shared("Tint", 4), PATH)
          .lengths(PATH, Map.of(1, 30, 9, 10))
          .everyCombination(1, 40)
          .done()
          .add(1, data("Boss", 1300))
          .build();

  private static final List<String> SLIPS =
      List.of(
          "(",
          ")",
          "-",
          "\"",
          " ",
          " or ",
          ":",
          "=",
          ">",
          "<",
          ",",
          "{",
          "}",
          "[",
          "]",
          "\n",
          "%",
          "#",
          "&a ",
          "*a",
          "0",
          ".",
          "e99",
          "99999999999999999999",
          "İ",
          "\u0000",
          "\u00a0",
          "\ud83d");

  /** Gives each mutant to a reader, and hands on the messages of its refusals. */
  private static List<String> refusals(String original, Consumer<String> reader) {
    List<String> messages = new ArrayList<>();
    int cases = Mutations.cases();
    for (int seed = 0; seed < cases; seed++) {
      String mutant = mutate(original, new SplittableRandom(seed));
      try {
        reader.accept(mutant);
      } catch (InputException refused) {
        messages.add(refused.getMessage());
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("Seed " + seed + " ended badly: " + mutant, e);
      }
    }
    assertThat(messages.size()).isStrictlyBetween(0, cases);
    return messages;
  }

  private static String mutate(String original, SplittableRandom random) {
    StringBuilder text = new StringBuilder(original);
    for (int slips = random.nextInt(1, 4); slips > 0; slips--) {
      int at = random.nextInt(text.length());
      int end = Math.min(text.length(), at + random.nextInt(1, 6));
      switch (random.nextInt(3)) {
        case 0 -> text.delete(at, end);
        case 1 -> text.insert(at, text.substring(at, end).repeat(random.nextInt(1, 60)));
        default -> text.insert(at, SLIPS.get(random.nextInt(SLIPS.size())));
      }
    }
    return text.toString();
  }

  @Test
  void filterQueries() {
    ArchetypeNames names = ArchetypeNames.of(WORLD);
    Consumer<String> reader =
        query -> {
          // Every figure of this world is known, so each row matches a query or else its opposite.
          List<ArchetypeInfo> rows =
              new ArrayList<>(Filter.parse(query).select(WORLD.archetypes(), names));
          rows.addAll(Filter.parse("-(" + query + ")").select(WORLD.archetypes(), names));
          assertThat(rows).containsExactlyInAnyOrderElementsOf(WORLD.archetypes());
        };

    assertThat(refusals("c:Tint (chunks>10 or unused>=1.5MiB) -\"boss\" capacity<=127", reader))
        .allMatch(message -> message.startsWith("Cannot read the filter"));
  }

  @Test
  void budgets() {
    String budget =
        """
        maxAllocated: 64MiB
        maxChunks: 40
        minCapacity: 16
        maxSharedValues: {Tint: 32}
        maxSpillPercent: {Path: 5}
        maxGrowthPercent: 10
        forbid: [shared-fragmentation]
        waive: [{rule: large-entities, subject: Boss, reason: one per level}]
        """;
    // The world breaks four limits, so three slips cannot make it pass.
    Consumer<String> reader =
        text ->
            assertThat(
                    BudgetFile.read(Document.parse("b.yaml", text))
                        .check(List.of(Diagnosis.of(WORLD)), List.of(WORLD))
                        .getFirst()
                        .passes())
                .isFalse();

    assertThat(refusals(budget, reader)).allMatch(message -> message.startsWith("b.yaml:"));
  }

  @Test
  void changes() {
    WhatIf whatIf = new WhatIf(WORLD);
    Consumer<String> reader =
        line -> {
          List<Change> changes = new ChangeParser(WORLD).parse(List.of(line.split(" ")));
          assertThat(whatIf.predict(changes).orElseThrow().after().totals().entities())
              .isGreaterThanOrEqualTo(41);
        };

    assertThat(
            refusals(
                "--values Tint=16 --inline Path=8 --split Unit,Path --create Child,Hp:4,B:2x3=10 --spawn Boss=7",
                reader))
        .allMatch(message -> !message.isBlank() && !message.contains("Exception"));
  }
}
