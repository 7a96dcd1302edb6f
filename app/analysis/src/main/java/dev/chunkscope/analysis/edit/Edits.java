package dev.chunkscope.analysis.edit;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.List;

/** The edits that make a change in a game. */
public final class Edits {
  private final List<? extends Change> changes;
  private final Language language;
  private int enums;

  private Edits(List<? extends Change> changes, Language language) {
    this.changes = changes;
    this.language = language;
  }

  /** An edit for each change, but for those that only add entities. */
  public static List<Edit> of(List<? extends Change> changes, Language language) {
    Edits edits = new Edits(changes, language);
    // The size that an unshared object is given is that of its index, which is no edit of its own.
    return changes.stream()
        .filter(
            it ->
                !(it instanceof Change.Size size
                    && changes.contains(new Change.Unshare(size.type()))))
        .flatMap(change -> edits.of(change).stream())
        .toList();
  }

  private List<Edit> of(Change change) {
    return switch (change) {
      case Change.Create _, Change.Spawn _ -> List.of();
      case Change.Inline(TypeInfo type, int capacity) ->
          List.of(redeclare(type, TypeData.from(type).withInlineCapacity(capacity)));
      case Change.Enableable(TypeInfo type) -> List.of(enableable(type));
      case Change.Unshare unshare ->
          List.of(unshare.leavesAnIndex(changes) ? index(unshare.type()) : plain(unshare.type()));
      case Change.ToChunk(TypeInfo type) -> List.of(toChunk(type));
      case Change.Size(TypeInfo type, int bytes) ->
          List.of(
              edit(type, List.of(declare(type)), List.of(declare(type) + " // " + bytes + " B")));
      case Change.Values(TypeInfo type, int values) -> List.of(fewerValues(type, values));
      case Change.Trim(TypeInfo type) -> List.of(trim(type));
      case Change.ToBlob(TypeInfo type) -> List.of(toBlob(type));
      case Change.Remove(TypeInfo type) -> List.of(remove(type));
      case Change.Split(List<TypeInfo> types) -> List.of(split(types));
      case Change.OneValue(List<TypeInfo> tags) -> List.of(oneValue(tags));
      case Change.Compact _ -> List.of(compact());
    };
  }

  private Edit redeclare(TypeInfo type, TypeInfo changed) {
    return edit(type, List.of(declare(type)), List.of(declare(changed)));
  }

  /** A type that is enableable already needs only to be on every entity. */
  private Edit enableable(TypeInfo type) {
    if (!type.enableable()) {
      return redeclare(type, TypeData.from(type).withEnableable(true));
    }
    String name = Edit.identifierOf(type);
    return new Edit(
        language,
        "Where you remove " + Edit.placeOf(type),
        List.of(
            language
                .pick(
                    "world.remove(entity, %s.class);", "EntityManager.RemoveComponent<%s>(entity);")
                .formatted(name)),
        List.of(
            language
                .pick(
                    "world.setEnabled(entity, %s.class, false);",
                    "EntityManager.SetComponentEnabled<%s>(entity, false);")
                .formatted(name)));
  }

  private Edit plain(TypeInfo type) {
    return redeclare(type, TypeData.from(type).withKind(ComponentKind.DATA));
  }

  private Edit index(TypeInfo type) {
    String index =
        language.pick(
            "record %sIndex(int index) {}",
            "struct %sIndex : IComponentData { public int Index; }");
    return edit(
        type,
        List.of(declare(type)),
        List.of(
            index.formatted(Edit.identifierOf(type)) + " // Into your own table of the values."));
  }

  private Edit toChunk(TypeInfo type) {
    if (language == Language.JAVA) {
      return redeclare(type, TypeData.from(type).withKind(ComponentKind.CHUNK));
    }
    return edit(
        type,
        List.of(declare(type)),
        List.of(
            declare(TypeData.from(type).withKind(ComponentKind.DATA)),
            "EntityManager.AddChunkComponentData<%s>(entity);".formatted(Edit.identifierOf(type))));
  }

  private Edit fewerValues(TypeInfo type, int values) {
    return UnityRemedies.editOf(type, values)
        .orElseGet(
            () -> {
              String set =
                  language.pick(
                      "world.set(entity, new %s(%s));",
                      "EntityManager.SetSharedComponent(entity, new %s { ... = %s });");
              String name = Edit.identifierOf(type);
              return new Edit(
                  language,
                  "Where you set " + Edit.placeOf(type),
                  List.of(set.formatted(name, "value")),
                  List.of(set.formatted(name, "group") + " // One of " + values + "."));
            });
  }

  private Edit trim(TypeInfo type) {
    String call =
        language.pick(
            "world.buffer(entity, %s.class).trimExcess();",
            "EntityManager.GetBuffer<%s>(entity).TrimExcess();");
    return new Edit(
        language,
        "Once a buffer of " + Edit.placeOf(type) + " is filled, or is past its peak",
        List.of(),
        List.of(call.formatted(Edit.identifierOf(type))));
  }

  private Edit toBlob(TypeInfo type) {
    String name = Edit.identifierOf(type);
    List<String> after =
        type.is(ComponentKind.BUFFER)
            ? language.pick(
                List.of(
                    "record %1$s(...) {}",
                    "record %1$sData(List<%1$s> items) {}",
                    "record %1$sRef(BlobRef<%1$sData> blob) {}"),
                List.of(
                    "struct %1$sData { public BlobArray<%1$s> Items; }",
                    "struct %1$sRef : IComponentData { public BlobAssetReference<%1$sData> Blob; }"))
            : List.of(
                language.pick("record %1$s(...) {}", "struct %1$s { ... }"),
                language.pick(
                    "record %1$sRef(BlobRef<%1$s> blob) {}",
                    "struct %1$sRef : IComponentData { public BlobAssetReference<%1$s> Blob; }"));
    List<String> added = new ArrayList<>(after.stream().map(line -> line.formatted(name)).toList());
    boolean stays = added.remove(declare(type));
    return edit(type, stays ? List.of() : List.of(declare(type)), added);
  }

  private Edit remove(TypeInfo type) {
    String name = Edit.identifierOf(type);
    if (type.isLinkedEntityList()) {
      return new Edit(
          language,
          "On each prefab whose " + Edit.placeOf(type) + " holds only itself",
          List.of(),
          List.of(
              language.pick(
                  "world.add(prefab, OmitLinks.class);",
                  "AddComponent<OmitLinkedEntityGroupFromPrefabInstance>(entity); // In its baker.")));
    }
    return new Edit(
        language,
        "Where you add " + Edit.placeOf(type),
        List.of(
            language
                .pick("world.add(entity, %s.class);", "EntityManager.AddComponent<%s>(entity);")
                .formatted(name)),
        List.of());
  }

  private Edit split(List<TypeInfo> types) {
    String moved = Edit.spell(types, language.pick("%s.class", "typeof(%s)"));
    return new Edit(
        language,
        "Where you create entities with " + Edit.placeOf(types),
        List.of(
            language
                .pick("world.create(..., %s);", "EntityManager.CreateEntity(..., %s);")
                .formatted(moved)),
        language.pick(
            List.of(
                "record Details(Entity entity) {}",
                "Entity details = world.create(%s);".formatted(moved),
                "world.create(..., new Details(details));"),
            List.of(
                "struct Details : IComponentData { public Entity Entity; }",
                "Entity details = EntityManager.CreateEntity(%s);".formatted(moved),
                "Entity main = EntityManager.CreateEntity(..., typeof(Details));",
                "EntityManager.SetComponentData(main, new Details { Entity = details });")));
  }

  private Edit oneValue(List<TypeInfo> tags) {
    List<String> before = new ArrayList<>();
    tags.stream().limit(Edit.MAX_SPELLED).forEach(tag -> before.add(declare(tag)));
    if (tags.size() > Edit.MAX_SPELLED) {
      before.add("// and " + (tags.size() - Edit.MAX_SPELLED) + " more");
    }
    String kind = ++enums == 1 ? "Kind" : "Kind" + enums;
    return new Edit(
        language,
        Edit.placeOf(tags),
        before,
        List.of(
            "enum " + kind + " { " + Edit.spell(tags, "%s") + " }",
            language
                .pick(
                    "record Of%1$s(%1$s value) {}",
                    "struct Of%1$s : IComponentData { public %1$s Value; }")
                .formatted(kind)));
  }

  private Edit compact() {
    return new Edit(
        language,
        "After many entities have gone",
        List.of(),
        language.pick(
            List.of("world.compact();"),
            List.of(
                "struct Repack : IComponentData { public byte Unused; }",
                "EntityManager.AddComponent<Repack>(query);",
                "EntityManager.RemoveComponent<Repack>(query);")));
  }

  private Edit edit(TypeInfo type, List<String> before, List<String> after) {
    return new Edit(language, Edit.placeOf(type), before, after);
  }

  private String declare(TypeInfo type) {
    return Declaration.of(type, language);
  }
}
