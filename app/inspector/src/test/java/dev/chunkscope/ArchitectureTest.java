package dev.chunkscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.build.TotalsData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The one-way flow from storage to census to pixel. */
class ArchitectureTest {
  private static final String ROOT = "dev.chunkscope.";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.chunkscope");

  /** What a census is made of, which is all that the analysis may know of a world. */
  private static final String CENSUS = "text component layout census ";

  private static final String ENGINE = CENSUS + "iteration world system companion snapshot ";
  private static final String STORE = CENSUS + "iteration hook internal ";

  /** Each top-level package, and the others that it may use. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          Map.entry("text", ""),
          Map.entry("file", ""),
          Map.entry("component", ""),
          Map.entry("layout", ""),
          Map.entry("iteration", "component"),
          Map.entry("census", CENSUS),
          Map.entry("hook", "census"),
          Map.entry("internal", STORE),
          Map.entry("world", STORE),
          Map.entry("system", STORE + "world"),
          Map.entry("snapshot", STORE + "file world"),
          Map.entry("companion", STORE + "world system"),
          Map.entry("tooling", STORE + "world system"),
          Map.entry("samples", "component layout iteration world system companion"),
          Map.entry("capture", CENSUS),
          Map.entry("link", ENGINE + "hook tooling capture"),
          Map.entry("stream", ENGINE + "tooling capture link"),
          Map.entry("probe", ENGINE + "hook tooling link stream"),
          Map.entry("input", "text"),
          Map.entry("analysis", CENSUS + "input source"),
          Map.entry("source", ENGINE + "tooling file capture input"),
          Map.entry("opening", ENGINE + "link stream samples input source live remote recording"),
          Map.entry("live", ENGINE + "file tooling link stream input source analysis"),
          Map.entry("remote", CENSUS + "link stream input source live"),
          Map.entry("recording", CENSUS + "link stream input source live analysis"),
          Map.entry("report", CENSUS + "file input analysis"),
          Map.entry("check", ENGINE + "tooling input analysis report"),
          Map.entry(
              "cli",
              CENSUS + "link stream samples input source opening remote recording analysis report"),
          Map.entry(
              "ui",
              ENGINE
                  + "file tooling link stream samples input source opening live remote recording analysis report"),
          Map.entry("launch", "input source cli ui"),
          Map.entry("inspector", "world system input ui"));

  /** Each use of one of the project's packages by another, as the two names below the root. */
  private static Stream<List<String>> arrows() {
    return CLASSES.stream()
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
        .map(
            (Dependency use) ->
                List.of(packageOf(use.getOriginClass()), packageOf(use.getTargetClass())))
        .distinct();
  }

  private static String packageOf(JavaClass type) {
    return type.getPackageName().substring(ROOT.length());
  }

  private static String top(String name) {
    return name.split("\\.", -1)[0];
  }

  @Test
  void eachPackageUsesOnlyThoseBelowIt() {
    assertThat(arrows().map(arrow -> top(arrow.getFirst())))
        .isSubsetOf(MAY_USE.keySet())
        .contains("world", "probe", "analysis", "ui");
    assertThat(arrows())
        .filteredOn(arrow -> !top(arrow.getFirst()).equals(top(arrow.getLast())))
        .allMatch(
            arrow ->
                List.of(MAY_USE.get(top(arrow.getFirst())).split(" ", -1))
                    .contains(top(arrow.getLast())));
  }

  @Test
  void theAnalysisNeedsOnlyUnitysBuiltInTypesOfTheSources() {
    assertThat(arrows())
        .filteredOn(
            arrow ->
                top(arrow.getFirst()).equals("analysis") && top(arrow.getLast()).equals("source"))
        .extracting(List::getLast)
        .containsOnly("source.unity.builtin");
  }

  @Test
  void noFeatureOfTheWindowUsesAnother() {
    assertThat(arrows())
        .filteredOn(
            arrow -> arrow.getFirst().startsWith("ui.") && !arrow.getFirst().equals("ui.shell"))
        .filteredOn(
            arrow -> arrow.getLast().startsWith("ui.") && !arrow.getLast().equals(arrow.getFirst()))
        .extracting(List::getLast)
        .containsOnly("ui.controls", "ui.state");
  }

  @Test
  void aLiveWorldNeedsOnlyTheFilterOfTheAnalysis() {
    assertThat(arrows())
        .filteredOn(
            arrow -> arrow.getFirst().equals("live") && top(arrow.getLast()).equals("analysis"))
        .extracting(List::getLast)
        .containsOnly("analysis.filter");
  }

  /** Every package, however deep. Sealed interfaces must name their classes: see the next test. */
  @Test
  void packagesHaveNoCycles() {
    slices()
        .matching(ROOT + "(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(Totals.class, TotalsData.class)
        .check(CLASSES);
  }

  @Test
  void theCensusInterfacesCallTheirClassesOnlyToAddUpTotals() {
    assertThat(CLASSES.stream().filter(type -> type.getPackageName().equals(ROOT + "census")))
        .flatMap(JavaClass::getDirectDependenciesFromSelf)
        .filteredOn(use -> use.getTargetClass().getPackageName().equals(ROOT + "census.build"))
        .extracting(
            use ->
                use.getOriginClass().getSimpleName() + " " + use.getTargetClass().getSimpleName())
        .containsOnly("Totals TotalsData");
  }

  @Test
  void theManualNamesEveryPackage() throws IOException {
    assertThat(Files.readString(Path.of("../../docs/architecture.md")))
        .contains(MAY_USE.keySet().stream().map(name -> "`" + name).toList());
  }

  @Test
  void onlyTheWindowAndItsEntryPointsTouchJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT + "ui..", ROOT + "launch", ROOT + "inspector")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx..")
        .check(CLASSES);
  }

  @Test
  void viewModelsKnowNoScene() {
    noClasses()
        .that()
        .haveSimpleNameEndingWith("ViewModel")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx.scene..")
        .check(CLASSES);
  }
}
