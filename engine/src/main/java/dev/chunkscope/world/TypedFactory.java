package dev.chunkscope.world;

import dev.chunkscope.internal.access.OutOfLine;
import dev.chunkscope.internal.access.Templates;
import dev.chunkscope.internal.change.Creation;
import dev.chunkscope.internal.store.Guard;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What all factories share. Each list of types has a subclass: see {@link FactoryTemplate}. */
abstract class TypedFactory<A, B, C, D>
    implements EntityFactory.Of1<A>,
        EntityFactory.Of2<A, B>,
        EntityFactory.Of3<A, B, C>,
        EntityFactory.Of4<A, B, C, D> {
  /** By its first type and then by all, a copy of the template. */
  private static final ClassValue<Map<List<Class<?>>, MethodHandles.Lookup>> COPIES =
      new ClassValue<>() {
        @Override
        protected Map<List<Class<?>>, MethodHandles.Lookup> computeValue(Class<?> first) {
          return new ConcurrentHashMap<>();
        }
      };

  /** What a factory is made of. Its components start with its types. */
  record Recipe(World world, List<Class<?>> types, List<Object> components) {}

  private final Recipe recipe;
  private final Creation creation;
  final Guard guard;

  /** The values of the entity that is being created. */
  final long[] words;

  TypedFactory(Recipe recipe) {
    this.recipe = recipe;
    World world = recipe.world();
    guard = world.store.guard;
    Object[] components = recipe.components().toArray();
    world.meet(components);
    creation = new Creation(world.changes, components, recipe.types().size());
    words = creation.words;
  }

  static <A, B, C, D> TypedFactory<A, B, C, D> of(World world, Class<?>... types) {
    Stream.of(types).forEach(type -> world.requireData(type, "Pass it to the factory's with."));
    if (Stream.of(types).distinct().count() < types.length) {
      throw new IllegalArgumentException("A factory takes each type once.");
    }
    return of(new Recipe(world, List.of(types), List.of((Object[]) types)));
  }

  @SuppressWarnings("unchecked") // The template takes any object, and its accessors check them.
  private static <A, B, C, D> TypedFactory<A, B, C, D> of(Recipe recipe) {
    MethodHandles.Lookup copy =
        COPIES
            .get(recipe.types().getFirst())
            .computeIfAbsent(
                recipe.types(),
                types -> Templates.copy(MethodHandles.lookup(), FactoryTemplate.class, types));
    return (TypedFactory<A, B, C, D>) Templates.instantiate(copy, recipe);
  }

  @Override
  public final TypedFactory<A, B, C, D> with(Object... components) {
    guard.checkOwner();
    List<Object> all = Stream.concat(recipe.components().stream(), Stream.of(components)).toList();
    return of(new Recipe(recipe.world(), recipe.types(), all));
  }

  /** Creates the entity whose values are in the words, and returns its id. */
  final long finish() {
    return Calls.create(guard, creation);
  }

  private static final class Calls extends OutOfLine {
    static long create(Guard guard, Creation creation) {
      if (!guard.beginChange()) {
        throw guard.refusal("create an entity");
      }
      return creation.create();
    }
  }
}
