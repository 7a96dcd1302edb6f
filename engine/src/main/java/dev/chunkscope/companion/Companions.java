package dev.chunkscope.companion;

import dev.chunkscope.component.Companion;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Authors entities that have a {@link Companion}. No entity can get one later. */
public final class Companions {
  private Companions() {}

  /**
   * Creates an entity or a prefab with a copy of {@code authored} that holds only the objects opted
   * in. The entity has those objects as components, and a {@link CompanionLink}. Structural.
   *
   * @param authored stays the caller's, to close or to author more entities from
   * @param optedIn the classes of the objects to keep
   * @param components the entity's other components, as for {@link World#create}
   */
  public static Entity create(
      World world, Companion authored, Set<Class<?>> optedIn, Object... components) {
    Store store = Bridge.storeOf(world);
    store.guard.checkIdle("author a companion in");
    for (Class<?> type : optedIn) {
      if (authored.objects().stream().noneMatch(object -> object.getClass() == type)) {
        throw new IllegalArgumentException(
            "The companion carries no %s to opt in. Name only classes of its objects()."
                .formatted(type.getSimpleName()));
      }
    }
    Companion copy = authored.copy(Set.copyOf(optedIn));
    Entity entity;
    try {
      List<Object> all = new ArrayList<>(Arrays.asList(components));
      all.addAll(copy.objects());
      // By its description, the link's column is made empty. Only the lines below may fill it.
      all.add(store.types.of(CompanionLink.class).description);
      entity = world.create(all.toArray());
    } catch (RuntimeException | Error refused) {
      copy.close();
      throw refused;
    }
    int place = store.placeOf(entity);
    Chunk chunk = store.chunks.at(place);
    int link = store.managed.add(new CompanionLink(copy));
    chunk.setManagedSlot(chunk.archetype.companionColumn, Chunk.slotOf(place), link);
    copy.setActive(chunk.archetype.isActive());
    return entity;
  }
}
