package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.Templates;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** Copied for each type, so that the class of a lookup tells the JIT compiler its accessor. */
final class LookupTemplate implements ComponentLookup<Record> {
  private static final Class<?> TYPE = Templates.constants(MethodHandles.lookup(), Class.class);
  private static final Accessor DATA = Accessor.of(TYPE);
  private static final int ID = HotType.always(TYPE).id();

  private final World world;
  private final Lookups lookups;
  private final Gathering gathering;
  private final Gathering.Values values;

  LookupTemplate(World world) {
    this.world = world;
    lookups = world.lookups;
    gathering = new Gathering(world, TYPE, ID, DATA.size());
    values =
        (Gathering.Values)
            Templates.instantiate(LookupClasses.BY_TYPE.get(TYPE).gathered(), gathering);
  }

  @Override
  public boolean has(Entity entity) {
    return world.has(ID, TYPE, Bytes.idOf(entity));
  }

  @Override
  public Record get(Entity entity) {
    return (Record)
        lookups.stage.read(DATA, lookups.load(ID, TYPE, Bytes.idOf(entity), DATA.size()));
  }

  @Override
  public void set(Entity entity, Record value) {
    world.store.guard.checkOwner();
    lookups.store(ID, TYPE, Bytes.idOf(entity), DATA.size(), lookups.stage.write(DATA, value));
  }

  @Override
  public List<Record> gather(List<Entity> entities) {
    gathering.gather(entities);
    return values.latest();
  }
}
