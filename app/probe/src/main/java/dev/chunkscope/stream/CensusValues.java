package dev.chunkscope.stream;

import dev.chunkscope.capture.CaptureWriter;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.ValueFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.core.JsonGenerator;

/** The {@code values} of a census message, as read before the census itself is parsed. */
record CensusValues(Map<String, ValueFacts.Contents> contents, List<Unheld> unreferenced) {
  /** {@link ValueFacts.Unreferenced}, with its holders by name. */
  record Unheld(
      ValueFacts.Resource resource,
      String holds,
      long count,
      long bytes,
      long referenced,
      List<String> holders) {
    ValueFacts.Unreferenced in(Census census) {
      List<TypeInfo> types =
          holders.stream()
              .flatMap(
                  name -> census.types().stream().filter(it -> it.name().equals(name)).limit(1))
              .toList();
      return new ValueFacts.Unreferenced(resource, holds, count, bytes, referenced, types);
    }
  }

  static void write(ValueFacts facts, JsonGenerator out) {
    out.writeObjectPropertyStart("values").writeArrayPropertyStart("contents");
    new TreeMap<>(facts.contents())
        .forEach(
            (type, it) ->
                out.writeStartObject()
                    .writeStringProperty("type", type)
                    .writeNumberProperty("entities", it.entities())
                    .writeNumberProperty("distinctValues", it.distinctValues())
                    .writeNumberProperty("distinctBytes", it.distinctBytes())
                    .writeNumberProperty("commonest", it.commonest())
                    .writeNumberProperty("commonestBytes", it.commonestBytes())
                    .writeEndObject());
    out.writeEndArray().writeArrayPropertyStart("unreferenced");
    for (ValueFacts.Unreferenced it : facts.unreferenced()) {
      out.writeStartObject().writeStringProperty("resource", CaptureWriter.spelling(it.resource()));
      out.writeStringProperty("holds", it.holds()).writeNumberProperty("count", it.count());
      out.writeNumberProperty("bytes", it.bytes())
          .writeNumberProperty("referenced", it.referenced());
      JsonObject.writeTexts("holders", it.holders().stream().map(TypeInfo::name).toList(), out);
      out.writeEndObject();
    }
    out.writeEndArray().writeEndObject();
  }

  static CensusValues read(JsonObject in) throws BadStreamException {
    Map<String, ValueFacts.Contents> contents = new HashMap<>();
    for (JsonObject it : in.objects("contents")) {
      ValueFacts.Contents read =
          new ValueFacts.Contents(
              it.whole("entities"),
              it.whole("distinctValues"),
              it.whole("distinctBytes"),
              it.whole("commonest"),
              it.whole("commonestBytes"));
      if (read.distinctValues() < 1
          || Math.max(read.distinctValues(), read.commonest()) > read.entities()) {
        throw JsonObject.wrong("contents");
      }
      contents.put(it.text("type"), read);
    }
    List<Unheld> unreferenced = new ArrayList<>();
    for (JsonObject it : in.objects("unreferenced")) {
      Optional<ValueFacts.Resource> resource =
          StreamReader.constant(ValueFacts.Resource.class, it.text("resource"));
      if (resource.isPresent()) {
        unreferenced.add(
            new Unheld(
                resource.get(),
                it.text("holds"),
                it.whole("count"),
                it.whole("bytes"),
                it.whole("referenced"),
                it.texts("holders")));
      }
    }
    return new CensusValues(contents, unreferenced);
  }

  Census addTo(Census census) {
    ValueFacts facts =
        new ValueFacts(contents, unreferenced.stream().map(it -> it.in(census)).toList());
    return CensusBuilder.copy(census).values(Optional.of(facts)).build();
  }
}
