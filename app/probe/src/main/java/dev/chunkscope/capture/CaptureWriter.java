package dev.chunkscope.capture;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.Role;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.WellKnownTypes;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;

/**
 * Writes one census as an entry of {@code worlds}, leaving out what is unknown or goes without
 * saying.
 */
public final class CaptureWriter {
  private final Census census;
  private final JsonGenerator out;
  private final Map<TypeInfo, String> typeIds = new LinkedHashMap<>();
  private final boolean unityWorld;
  private final Map<String, Integer> archetypeNumbers = new HashMap<>();

  public CaptureWriter(Census census, JsonGenerator out) {
    this.census = census;
    this.out = out;
    List<TypeInfo> types =
        Stream.concat(
                census.types().stream(), census.sharedValues().stream().map(SharedValue::type))
            .distinct()
            .toList();
    unityWorld = WellKnownTypes.isUnityWorld(types.stream().map(TypeData::from).toList());
    Set<String> names = types.stream().map(TypeInfo::name).collect(Collectors.toSet());
    Set<String> taken = new HashSet<>();
    for (TypeInfo type : types) {
      // A chunk component has the same name as the data on its meta entities.
      String id = type.name();
      for (int copy = 2; taken.contains(id) || (copy > 2 && names.contains(id)); copy++) {
        id = type.name() + "#" + copy;
      }
      taken.add(id);
      typeIds.put(type, id);
    }
    census
        .archetypes()
        .forEach(archetype -> archetypeNumbers.put(archetype.id(), archetypeNumbers.size()));
  }

  /** How a constant is written in a capture. */
  public static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public void write() {
    out.writeStartObject().writeStringProperty("name", census.name());
    out.writeNumberProperty("frame", census.frame());
    flag("baked", census.baked());
    listIfAny("notes", census.notes(), out::writeString);
    rules(census.rules());
    list("types", typeIds.keySet(), this::type);
    listIfAny("sharedValues", census.sharedValues(), this::value);
    list("archetypes", census.archetypes(), this::archetype);
    if (!census.outside().equals(OutsideMemoryData.NONE)) {
      outside(census.outside());
    }
    census
        .activity()
        .ifPresent(activity -> ActivityWriter.write(activity, out.writeName("activity")));
    out.writeEndObject();
  }

  private void rules(ChunkRules rules) {
    out.writeObjectPropertyStart("rules")
        .writeNumberProperty("chunkBytes", rules.chunkBytes())
        .writeNumberProperty("headerBytes", rules.headerBytes())
        .writeNumberProperty("columnAlignment", rules.columnAlignment())
        .writeNumberProperty("entityIdBytes", rules.entityIdBytes())
        .writeNumberProperty(
            "maxEntities", rules.maxEntities() == ChunkRules.NO_CAP ? 0 : rules.maxEntities())
        .writeStringProperty("bufferPolicy", spelling(rules.bufferPolicy()))
        .writeEndObject();
  }

  private void outside(OutsideMemory memory) {
    out.writeObjectPropertyStart("outside")
        .writeNumberProperty("blobs", memory.blobs())
        .writeNumberProperty("blobBytes", memory.blobBytes())
        .writeNumberProperty("nativeLists", memory.nativeLists())
        .writeNumberProperty("nativeListBytes", memory.nativeListBytes())
        .writeNumberProperty("pooledChunks", memory.pooledChunks());
    listIfAny(
        "blobUses",
        OutsideMemoryData.from(memory).blobUses(),
        use -> {
          out.writeStartObject();
          list("types", use.types(), out::writeString);
          out.writeNumberProperty("blobs", use.blobs())
              .writeNumberProperty("bytes", use.bytes())
              .writeEndObject();
        });
    out.writeEndObject();
  }

  private void type(TypeInfo type) {
    out.writeStartObject().writeStringProperty("name", type.name());
    if (!idOf(type).equals(type.name())) {
      out.writeStringProperty("id", idOf(type));
    }
    type.kind().ifPresent(kind -> out.writeStringProperty("kind", kind.label()));
    number("size", type.size());
    number("inline", type.inlineCapacity());
    flag("enableable", type.enableable());
    number("maxPerChunk", type.maxPerChunk());
    identity(TypeData.from(type));
    out.writeEndObject();
  }

  /** The role, and whatever else a reader would not tell from the name. */
  private void identity(TypeData type) {
    TypeData byName = WellKnownTypes.markInWorld(type, unityWorld);
    if (type.role() != Role.NONE || byName.role() != Role.NONE) {
      out.writeStringProperty("role", spelling(type.role()));
    }
    if (type.isBuiltIn() != byName.isBuiltIn()) {
      out.writeBooleanProperty("builtIn", type.isBuiltIn());
    }
    if (type.isCSharp() != byName.isCSharp()) {
      out.writeBooleanProperty("csharp", type.isCSharp());
    }
    type.assembly().ifPresent(assembly -> out.writeStringProperty("assembly", assembly));
  }

  private void value(SharedValue value) {
    out.writeStartObject().writeNumberProperty("id", value.id());
    out.writeStringProperty("type", idOf(value.type())).writeStringProperty("text", value.text());
    flag("mutated", value.mutated());
    out.writeEndObject();
  }

  private void archetype(ArchetypeInfo archetype) {
    out.writeStartObject();
    list("types", archetype.types(), type -> out.writeString(idOf(type)));
    number("capacity", archetype.capacity());
    flag("unknownSegments", archetype.segments().isEmpty());
    list(
        "chunks",
        IntStream.range(0, archetype.chunks()).boxed().toList(),
        chunk -> chunk(archetype, chunk));
    if (!archetype.buffers().isEmpty()) {
      out.writeObjectPropertyStart("buffers");
      archetype
          .buffers()
          .forEach(lengths -> list(idOf(lengths.type()), lengths.groups(), this::buffers));
      out.writeEndObject();
    }
    long otherHeapBytes =
        archetype.totals().heapBufferBytes()
            - archetype.buffers().stream().mapToLong(BufferLengths::heapBytes).sum();
    if (otherHeapBytes > 0) {
      out.writeNumberProperty("otherHeapBytes", otherHeapBytes);
    }
    archetype
        .firstEntity()
        .ifPresent(
            first -> {
              out.writeObjectPropertyStart("firstEntity");
              finishSpecimen(first);
            });
    out.writeEndObject();
  }

  private void chunk(ArchetypeInfo archetype, int chunk) {
    out.writeStartObject().writeNumberProperty("entities", archetype.entitiesIn(chunk));
    if (archetype.segments().isPresent()) {
      listIfAny("shared", archetype.sharedValuesOf(archetype.segmentOf(chunk)), out::writeNumber);
    }
    if (archetype.spillsIn(chunk) > 0) {
      out.writeNumberProperty("spills", archetype.spillsIn(chunk));
    }
    out.writeEndObject();
  }

  private void buffers(BufferLengths.Group group) {
    out.writeStartObject()
        .writeNumberProperty("length", group.length())
        .writeNumberProperty("capacity", group.capacity())
        .writeBooleanProperty("spilled", group.spilled())
        .writeNumberProperty("count", group.count())
        .writeEndObject();
  }

  private void finishSpecimen(Specimen entity) {
    listIfAny("shared", entity.sharedValues(), out::writeNumber);
    if (!entity.bufferLengths().isEmpty()) {
      out.writeObjectPropertyStart("buffers");
      for (TypeInfo type : census.archetype(entity.archetypeId()).orElseThrow().types()) {
        Integer length = entity.bufferLengths().get(type.name());
        if (length != null && type.is(ComponentKind.BUFFER)) {
          out.writeNumberProperty(idOf(type), length);
        }
      }
      out.writeEndObject();
    }
    entity
        .linked()
        .ifPresent(
            members ->
                list(
                    "linked",
                    members,
                    member -> {
                      out.writeStartObject()
                          .writeNumberProperty(
                              "archetype",
                              Objects.requireNonNull(archetypeNumbers.get(member.archetypeId())));
                      finishSpecimen(member);
                    }));
    out.writeEndObject();
  }

  private String idOf(TypeInfo type) {
    return Objects.requireNonNull(typeIds.get(type));
  }

  private <T> void list(String key, Collection<T> items, Consumer<T> writer) {
    out.writeArrayPropertyStart(key);
    items.forEach(writer);
    out.writeEndArray();
  }

  private <T> void listIfAny(String key, Collection<T> items, Consumer<T> writer) {
    if (!items.isEmpty()) {
      list(key, items, writer);
    }
  }

  private void number(String key, OptionalInt number) {
    number.ifPresent(known -> out.writeNumberProperty(key, known));
  }

  private void flag(String key, boolean set) {
    if (set) {
      out.writeBooleanProperty(key, true);
    }
  }
}
