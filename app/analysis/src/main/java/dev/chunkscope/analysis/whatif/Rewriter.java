package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies changes to a draft. */
final class Rewriter {
  private final Draft draft;
  private final Set<String> enableable = new LinkedHashSet<>();

  Rewriter(Draft draft) {
    this.draft = draft;
  }

  void apply(Change change) {
    switch (change) {
      case Change.Create create -> new Invention(draft).create(create);
      case Change.Spawn spawn -> new Spawning(draft).spawn(spawn);
      case Change.Size(String type, int bytes) -> resize(draft.type(type), bytes);
      case Change.Inline(String type, int capacity) ->
          setInline(require(type, ComponentKind.BUFFER), capacity);
      case Change.Values(String type, int buckets) ->
          mergeValues(require(type, ComponentKind.SHARED), buckets);
      case Change.Unshare(String type) ->
          retype(sized(require(type, ComponentKind.SHARED)), Rewriter::asPlain);
      case Change.ToChunk(String type) ->
          retype(
              sized(require(type, ComponentKind.SHARED, ComponentKind.DATA)),
              it -> it.withKind(ComponentKind.CHUNK).withEnableable(false));
      case Change.Remove(String type) -> remove(Set.of(draft.type(type).name()));
      case Change.Split(List<String> types) -> split(types);
      case Change.Enableable(String type) -> enableable.add(switchable(type).name());
      case Change.Compact _ -> {} // It works on chunks, so it waits until the draft is settled.
    }
  }

  /** Merges the archetypes that differ only in the types that were made enableable, all at once. */
  void mergeEnableable() {
    Map<String, List<Population>> groups = new LinkedHashMap<>();
    for (Population holder : draft.takeHolders(enableable)) {
      String rest = draft.idOf(without(holder, enableable));
      groups.computeIfAbsent(rest, _ -> new ArrayList<>()).add(holder);
    }
    for (List<Population> group : groups.values()) {
      List<TypeInfo> rest = without(group.getFirst(), enableable);
      draft.take(rest).ifPresent(group::add);
      Map<String, TypeInfo> carried = new TreeMap<>();
      for (Population member : group) {
        for (TypeInfo type : member.types) {
          if (enableable.contains(type.name())) {
            carried.computeIfAbsent(type.name(), _ -> TypeData.from(type).withEnableable(true));
          }
        }
      }
      Population merged =
          group.getFirst().as(Stream.concat(rest.stream(), carried.values().stream()).toList());
      group.stream().skip(1).forEach(merged::add);
      draft.put(merged);
    }
  }

  /** A type as a plain component: data, or a tag if it has no fields. */
  static TypeData asPlain(TypeData type) {
    return type.withKind(type.size().orElse(1) == 0 ? ComponentKind.TAG : ComponentKind.DATA);
  }

  private void resize(TypeInfo type, int bytes) {
    if (type.kind().isEmpty() || type.is(ComponentKind.MANAGED)) {
      throw new InputException(describe(type) + ", so it has no size to change.");
    }
    if (type.is(ComponentKind.BUFFER) && bytes == 0) {
      throw new InputException("a buffer's element takes 1 B or more.");
    }
    retype(
        type,
        it ->
            it.is(ComponentKind.TAG) || it.is(ComponentKind.DATA)
                ? asPlain(it.withSize(bytes))
                : it.withSize(bytes));
  }

  private void setInline(TypeInfo buffer, int capacity) {
    for (Population holder : retype(buffer, it -> it.withInlineCapacity(capacity))) {
      holder.requireLengths(buffer);
    }
  }

  private void mergeValues(TypeInfo type, int buckets) {
    List<Integer> ids =
        draft.census.sharedValues().stream()
            .filter(value -> value.type().name().equals(type.name()))
            .map(SharedValue::id)
            .toList();
    IntUnaryOperator bucketOf =
        id -> ids.isEmpty() ? id : ids.get(Collections.binarySearch(ids, id) % buckets);
    for (Population holder : draft.takeHolders(Set.of(type.name()))) {
      draft.put(holder.withValues(type.name(), bucketOf));
    }
  }

  private void remove(Set<String> names) {
    draft.takeHolders(names).forEach(holder -> draft.put(holder.as(without(holder, names))));
  }

  private void split(List<String> typed) {
    Set<String> names = new LinkedHashSet<>();
    typed.forEach(name -> names.add(draft.type(name).name()));
    Predicate<TypeInfo> onSecond =
        type -> names.contains(type.name()) || type.isPrefabTag() || type.isDisabledTag();
    for (Population holder : draft.takeHolders(names)) {
      draft.put(holder.as(without(holder, names)));
      draft.put(holder.as(holder.types.stream().filter(onSecond).toList()));
    }
  }

  /** Alters a type wherever it is, and returns the entities that had it. */
  private List<Population> retype(TypeInfo type, UnaryOperator<TypeData> change) {
    draft.define(change.apply(TypeData.from(type)));
    List<Population> holders = draft.takeHolders(Set.of(type.name()));
    for (Population holder : holders) {
      draft.put(
          holder.as(
              holder.types.stream()
                  .map(it -> it.name().equals(type.name()) ? change.apply(TypeData.from(it)) : it)
                  .toList()));
    }
    return holders;
  }

  private static List<TypeInfo> without(Population population, Set<String> names) {
    return population.types.stream().filter(type -> !names.contains(type.name())).toList();
  }

  private TypeInfo switchable(String typed) {
    TypeInfo type =
        require(
            typed,
            ComponentKind.TAG,
            ComponentKind.DATA,
            ComponentKind.BUFFER,
            ComponentKind.MANAGED);
    if (type.isPrefabTag()) {
      throw new InputException("a prefab cannot share an archetype with its instances.");
    }
    return type;
  }

  private TypeInfo require(String typed, ComponentKind... kinds) {
    TypeInfo type = draft.type(typed);
    if (Stream.of(kinds).noneMatch(type::is)) {
      String wanted =
          Stream.of(kinds).map(ComponentKind::label).collect(Collectors.joining(" or "));
      throw new InputException(describe(type) + ", and this needs a " + wanted + " component.");
    }
    return type;
  }

  private static TypeInfo sized(TypeInfo type) {
    if (type.size().isEmpty()) {
      throw new InputException(
          "the size of %1$s is not known, or it is not plain data. Give one with --size %1$s=BYTES."
              .formatted(type.shortName()));
    }
    return type;
  }

  private static String describe(TypeInfo type) {
    return type.shortName()
        + type.kind().map(it -> " is a " + it.label() + " component").orElse(" is of unknown kind");
  }
}
