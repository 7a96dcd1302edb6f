package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.CensusData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.ValueFacts;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.BufferPolicy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Applies changes to a draft. */
final class Rewriter {
  private final Draft draft;
  private final BufferPolicy policy;
  private final MergeArchetypes merges;

  Rewriter(Draft draft) {
    this.draft = draft;
    policy = draft.census.rules().bufferPolicy();
    merges = new MergeArchetypes(draft);
  }

  void apply(Change change) {
    switch (change) {
      case Change.Create create -> new CreateEntities(draft).create(create);
      case Change.Spawn spawn -> new SpawnEntities(draft).spawn(spawn);
      case Change.Size size -> resize(typeOf(size), size.bytes());
      case Change.Inline inline -> setInline(typeOf(inline), inline.capacity());
      case Change.Trim trim -> trim(typeOf(trim));
      case Change.Values values -> mergeValues(typeOf(values), values.buckets());
      case Change.Unshare unshare -> retype(sized(typeOf(unshare)), Rewriter::asPlain);
      case Change.ToChunk toChunk ->
          retype(
              sized(typeOf(toChunk)), it -> it.withKind(ComponentKind.CHUNK).withEnableable(false));
      case Change.ToBlob toBlob -> toBlob(typeOf(toBlob));
      case Change.Remove remove -> remove(Set.of(typeOf(remove).name()));
      case Change.Split split -> split(typesOf(split));
      case Change.OneValue oneValue -> merges.toOneValue(typesOf(oneValue));
      case Change.Enableable enableable -> merges.makeEnableable(typeOf(enableable));
      // It works on chunks, so it waits until the draft is settled.
      case Change.Compact(List<String> ids) -> ids.forEach(draft.world::requireArchetype);
    }
  }

  /** Does what had to wait for the last change, and lays the entities into chunks. */
  Replacement finish() {
    merges.mergeEnableable();
    return draft.settle();
  }

  /** A type as a plain component: data, or a tag if it has no fields. */
  static TypeData asPlain(TypeData type) {
    return type.withKind(type.size().orElse(1) == 0 ? ComponentKind.TAG : ComponentKind.DATA);
  }

  static Set<String> namesOf(List<TypeInfo> types) {
    Set<String> names = new LinkedHashSet<>();
    types.forEach(type -> names.add(type.name()));
    return names;
  }

  private void resize(TypeInfo type, int bytes) {
    if (type.is(ComponentKind.BUFFER) && bytes == 0) {
      throw new RefusedException(Refusal.NotAllowed.EMPTY_ELEMENT);
    }
    if (type.size().orElse(-1) != bytes) {
      boolean plain = type.is(ComponentKind.TAG) || type.is(ComponentKind.DATA);
      retype(type, it -> plain ? asPlain(it.withSize(bytes)) : it.withSize(bytes));
    }
  }

  private void setInline(TypeInfo buffer, int capacity) {
    int was = buffer.inlineCapacity().orElse(-1);
    if (was != capacity) {
      int longest = draft.world.longestOf(buffer.name());
      TypeInfo altered = TypeData.from(buffer).withInlineCapacity(capacity);
      draft.define(altered);
      for (Population holder : draft.holdersOf(Set.of(buffer.name()))) {
        holder.changeBuffers(
            buffer, it -> it.withInline(Math.max(0, was), capacity, longest, policy));
        holder.alter(altered);
      }
    }
  }

  private void trim(TypeInfo buffer) {
    draft.notes.add("A trimmed buffer that grows again takes its room back.");
    for (Population holder : draft.holdersOf(Set.of(buffer.name()))) {
      holder.changeBuffers(buffer, it -> it.trimmed(buffer.inlineCapacity().orElse(0), policy));
    }
  }

  private void mergeValues(TypeInfo type, int buckets) {
    List<Integer> ids = valueIdsOf(type);
    // With no value known, this only refuses the archetypes whose values the source does not tell.
    if (ids.size() > buckets || ids.isEmpty()) {
      IntUnaryOperator bucketOf = id -> ids.get(Collections.binarySearch(ids, id) % buckets);
      draft.holdersOf(Set.of(type.name())).forEach(it -> it.replaceValues(type.name(), bucketOf));
    }
  }

  private void toBlob(TypeInfo type) {
    Optional<ValueFacts.Contents> contents =
        CensusData.from(draft.census).values().flatMap(facts -> facts.contentsOf(type));
    if (contents.isPresent()) {
      draft.newBlobs += contents.get().distinctValues();
      draft.newBlobBytes += contents.get().distinctBytes();
    } else if (type.is(ComponentKind.SHARED) && type.size().isPresent()) {
      int values = valueIdsOf(type).size();
      draft.newBlobs += values;
      draft.newBlobBytes += (long) values * type.size().getAsInt();
    } else {
      draft.notes.add(
          ("The blobs are not counted: the source does not tell the values of %s. Each distinct one"
                  + " takes its size once more.")
              .formatted(type.shortName()));
    }
    retype(type, Rewriter::asReference);
  }

  private static TypeData asReference(TypeData type) {
    TypeData reference =
        type.withoutFigures()
            .withKind(ComponentKind.DATA)
            .withSize(Change.ToBlob.REFERENCE_BYTES)
            .withEnableable(type.enableable());
    return type.maxPerChunk().isPresent()
        ? reference.withMaxPerChunk(type.maxPerChunk().getAsInt())
        : reference;
  }

  private void remove(Set<String> names) {
    draft.takeHolders(names).forEach(holder -> draft.put(holder.as(holder.typesWithout(names))));
  }

  private void split(List<TypeInfo> moved) {
    Set<String> names = namesOf(moved);
    Predicate<TypeInfo> onSecond =
        type -> names.contains(type.name()) || type.isPrefabTag() || type.isDisabledTag();
    for (Population holder : draft.takeHolders(names)) {
      List<TypeInfo> second = new ArrayList<>(holder.types());
      second.removeIf(onSecond.negate());
      if (second.size() == holder.types().size()) {
        draft.put(holder); // It has nothing else, so there is nothing to split from.
      } else {
        draft.put(holder.as(holder.typesWithout(names)));
        draft.put(holder.as(second));
      }
    }
  }

  /** Alters a type wherever it is. Of another kind, it makes other archetypes. */
  private void retype(TypeInfo type, UnaryOperator<TypeData> change) {
    TypeInfo altered = change.apply(TypeData.from(type));
    Set<String> name = Set.of(type.name());
    draft.define(altered);
    if (altered.kind().equals(type.kind())) {
      draft.holdersOf(name).forEach(holder -> holder.alter(altered));
    } else {
      for (Population holder : draft.takeHolders(name)) {
        List<TypeInfo> types = new ArrayList<>(holder.types());
        types.replaceAll(it -> name.contains(it.name()) ? altered : it);
        draft.put(holder.as(types));
      }
    }
  }

  private List<Integer> valueIdsOf(TypeInfo type) {
    return draft.census.sharedValues().stream()
        .filter(value -> value.type().name().equals(type.name()))
        .map(SharedValue::id)
        .toList();
  }

  private TypeInfo typeOf(Change.OfType change) {
    return typesOf(change).getFirst();
  }

  /** A change's types, as the changes before it have left them. */
  private List<TypeInfo> typesOf(Change change) {
    return change.types().stream().map(type -> current(type, change.kind())).toList();
  }

  private TypeInfo current(TypeInfo asked, ChangeKind kind) {
    TypeInfo type =
        draft
            .findType(asked.name())
            .orElseThrow(() -> new RefusedException(new Refusal.NoSuchType(asked)));
    if (!kind.suits(type)) {
      throw new RefusedException(new Refusal.WrongKind(type, kind.typeKinds()));
    }
    return type;
  }

  private static TypeInfo sized(TypeInfo type) {
    if (type.size().isEmpty()) {
      throw new RefusedException(new Refusal.NeedsSize(type));
    }
    return type;
  }
}
