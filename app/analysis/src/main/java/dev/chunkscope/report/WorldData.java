package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.notes.WorldNotes;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.usage.SharedUsage;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.component.ComponentKind;
import java.io.PrintWriter;
import java.util.List;

/** A world for programs: its keys in JSON, and its archetypes as rows of CSV. */
final class WorldData {
  static final Columns<Totals> TOTALS =
      new Columns<Totals>()
          .figures(
              totals -> totals,
              List.of(
                  Figure.ARCHETYPES,
                  Figure.ENTITIES,
                  Figure.CHUNKS,
                  Figure.ALLOCATED,
                  Figure.USED,
                  Figure.UNUSED,
                  Figure.OVERHEAD,
                  Figure.SPILLED,
                  Figure.SPILLED_BYTES));

  private static final Columns<Ledger> CAUSES = new Columns<Ledger>().causes(ledger -> ledger);

  private record Row(Selection world, ArchetypeInfo archetype) {
    Totals totals() {
      return archetype.totals();
    }

    Ledger ledger() {
      return world.diagnosis().ledger().of(archetype);
    }
  }

  private static final Columns<Row> ARCHETYPE =
      new Columns<Row>()
          .add("id", row -> row.archetype.id())
          .add("name", row -> row.world.names().nameOf(row.archetype))
          .add("components", row -> row.archetype.types().stream().map(TypeInfo::name).toList())
          .figures(Row::totals, List.of(Figure.ENTITIES, Figure.CHUNKS))
          .add(Figure.CAPACITY.key(), row -> row.archetype.capacity())
          .add(Figure.ENTITY_BYTES.key(), row -> row.archetype.entityBytes())
          .figures(
              Row::totals,
              List.of(
                  Figure.UNUSED_SLOTS,
                  Figure.ALLOCATED,
                  Figure.USED,
                  Figure.UNUSED,
                  Figure.OVERHEAD))
          .add(Figure.SEGMENTS.key(), row -> row.archetype.segments())
          .figures(
              Row::totals,
              List.of(
                  Figure.SHARED_SPLIT,
                  Figure.HOLES,
                  Figure.SPILLED,
                  Figure.STRANDED,
                  Figure.SPILLED_BYTES,
                  Figure.TOTAL));

  private WorldData() {}

  static void writeCsv(List<Selection> worlds, PrintWriter out) {
    List<Row> rows =
        worlds.stream().flatMap(it -> it.archetypes().stream().map(a -> new Row(it, a))).toList();
    new Columns<Row>()
        .add("world", row -> row.world.census().name())
        .addAll(key -> key, row -> row, ARCHETYPE)
        .causes(Row::ledger)
        .writeCsv(rows, out);
  }

  static Json json(Selection world) {
    Census census = world.census();
    Json json =
        new Json()
            .put("name", census.name())
            .put("frame", census.frame())
            .object("totals", totals(world.totals(), world.ledger()))
            .array("archetypes", world.archetypes(), it -> archetype(new Row(world, it)))
            .array("types", TypeBlocks.typesOf(world), WorldData::type)
            .array("shared", world.shared(), WorldData::shared)
            .array("buffers", world.buffers(), usage -> buffer(census, usage))
            .array("findings", world.findings(), new FindingData(world.diagnosis())::json)
            .array(
                "skippedRules",
                world.diagnosis().skipped(),
                it -> new Json().put("rule", it.rule().id()).put("reason", it.reason()))
            .put("notLookedAt", world.diagnosis().notLookedAt())
            .object("outside", outside(census.outside()))
            .put("baked", census.baked())
            .put("notes", WorldNotes.of(world.diagnosis()));
    return SystemData.addTo(json, census);
  }

  static Json totals(Totals totals, Ledger ledger) {
    return TOTALS
        .json(totals)
        .put(Figure.TOTAL.key(), ledger.total())
        .put("knownShare", ledger.knownShare())
        .object("causes", causes(ledger));
  }

  static Json totals(Diagnosis world) {
    return totals(world.census().totals(), world.ledger().world());
  }

  static Json causes(Ledger ledger) {
    return CAUSES.json(ledger);
  }

  private static Json archetype(Row row) {
    return ARCHETYPE
        .json(row)
        .array("components", row.archetype.types(), WorldData::component)
        .object("causes", causes(row.ledger()));
  }

  static List<String> ids(List<ArchetypeInfo> archetypes) {
    return archetypes.stream().map(ArchetypeInfo::id).toList();
  }

  private static Json component(TypeInfo type) {
    return new Json()
        .put("name", type.name())
        .put("kind", type.kind().map(ComponentKind::label))
        .put("bytes", type.bytesPerEntity());
  }

  private static Json type(TypeInfo type) {
    return component(type)
        .put("named", type.isNamed())
        .put("assembly", type.assembly())
        .put("builtIn", type.isBuiltIn())
        .put("cleanup", type.isCleanup());
  }

  private static Json shared(SharedUsage usage) {
    Totals totals = usage.totals();
    return new Json()
        .put("name", usage.type().name())
        .put("values", usage.distinctValues())
        .put("entities", totals.entities())
        .put("chunks", totals.chunks())
        .put("costChunks", usage.costChunks());
  }

  private static Json buffer(Census census, BufferUsage usage) {
    return new Json()
        .put("name", usage.type().name())
        .put("elementBytes", usage.elementBytes())
        .put("inlineCapacity", usage.inlineCapacity())
        .put("buffers", usage.buffers())
        .put(Figure.SPILLED.key(), usage.spilled())
        .put(Figure.STRANDED.key(), usage.stranded())
        .put(Figure.SPILLED_BYTES.key(), usage.heapBytes())
        .put("idleInlineBytes", usage.idleInlineBytes())
        .put("medianLength", usage.median())
        .put("p95Length", usage.p95())
        .put("maxLength", usage.longest())
        .put(
            "bestInlineCapacity",
            InlineSweep.of(census.rules(), usage).map(sweep -> sweep.best().inlineCapacity()));
  }

  private static Json outside(OutsideMemory memory) {
    return new Json()
        .put("blobs", memory.blobs())
        .put("blobBytes", memory.blobBytes())
        .put("nativeLists", memory.nativeLists())
        .put("nativeListBytes", memory.nativeListBytes())
        .put("pooledChunks", memory.pooledChunks())
        .array(
            "blobUses",
            OutsideMemoryData.from(memory).blobUses(),
            use ->
                new Json()
                    .put("types", use.types())
                    .put("blobs", use.blobs())
                    .put("bytes", use.bytes()));
  }
}
