package dev.chunkscope.source.unity.types;

import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.unity.dotnet.AbsentType;
import dev.chunkscope.source.unity.dotnet.AbsentTypeException;
import dev.chunkscope.source.unity.dotnet.Assemblies;
import dev.chunkscope.source.unity.dotnet.Assembly;
import dev.chunkscope.source.unity.dotnet.Attribute;
import dev.chunkscope.source.unity.dotnet.ClrType;
import dev.chunkscope.source.unity.dotnet.DefinedType;
import dev.chunkscope.source.unity.dotnet.MetadataException;
import dev.chunkscope.source.unity.dotnet.StructLayouts;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The component types of a game's assemblies, by hash. Damage costs only the types that it hits.
 */
public final class TypeCatalog {
  private static final long MAX_ASSEMBLY_BYTES = 256L << 20;

  private final Assemblies assemblies = new Assemblies();
  private final StructLayouts layouts = new StructLayouts();
  private final TypeDescriber describer = new TypeDescriber(layouts);
  private final List<TypeHasher> hashers = Stream.of(Recipe.values()).map(TypeHasher::new).toList();
  private final Map<Long, Component> components = new HashMap<>();
  private final Map<String, String> damage = new TreeMap<>();
  private final Set<String> wanted = new TreeSet<>();

  private record Component(ClrType type, ComponentKind kind) {}

  /** Reads these files. Of two assemblies with the same name, the first counts. */
  public TypeCatalog(List<InputFile> files, Progress progress) {
    long done = 0;
    for (InputFile file : files) {
      progress.report("Reading assemblies", done++, 2L * files.size());
      try {
        assemblies.load(bytesOf(file));
      } catch (MetadataException e) {
        damage.put(file.name(), "was left out: " + e.getMessage());
      } catch (IOException _) {
        damage.put(file.name(), "was left out: it cannot be read");
      }
    }
    for (Assembly assembly : assemblies.all()) {
      progress.report("Reading assemblies", done++, 2L * files.size());
      index(assembly);
    }
  }

  private static byte[] bytesOf(InputFile file) throws IOException {
    if (file.size() > MAX_ASSEMBLY_BYTES) {
      throw new MetadataException("it is larger than any assembly");
    }
    try (InputStream in = file.open()) {
      return in.readAllBytes();
    }
  }

  private void index(Assembly assembly) {
    String name = assembly.name();
    for (DefinedType type : assembly.types()) {
      guarded(name, () -> add(type));
    }
    guarded(
        name,
        () -> {
          for (Attribute generic : assembly.attributes("RegisterGenericComponentTypeAttribute")) {
            guarded(name, () -> add(generic.typeArgument()));
          }
        });
    guarded(
        name,
        () ->
            assembly.references().stream().filter(AbsentType.class::isInstance).forEach(this::add));
  }

  private void add(ClrType type) {
    if (type instanceof DefinedType defined && defined.isOpen()) {
      return;
    }
    Optional<ComponentKind> kind = UnityKinds.kindOf(type);
    if (kind.isPresent()) {
      Component component = new Component(type, kind.get());
      for (TypeHasher hasher : hashers) {
        guarded(
            type.typeName().assembly(),
            () -> hasher.hashOf(type).ifPresent(hash -> components.putIfAbsent(hash, component)));
      }
    }
  }

  private void guarded(String assembly, Runnable work) {
    try {
      work.run();
    } catch (AbsentTypeException | MetadataException e) {
      remember(assembly, e);
    }
  }

  private void remember(String assembly, RuntimeException problem) {
    if (problem instanceof AbsentTypeException absent) {
      wanted.add(absent.assembly());
    } else {
      damage.putIfAbsent(assembly + ".dll", "could be read only in part: " + problem.getMessage());
    }
  }

  /** Whether no assembly could be read. */
  public boolean isEmpty() {
    return assemblies.all().isEmpty();
  }

  /** The hash of every component type, under every recipe. */
  public Set<Long> hashes() {
    return Collections.unmodifiableSet(components.keySet());
  }

  /** The type with this hash under any recipe. */
  public Optional<UnityType> find(long hash) {
    return Optional.ofNullable(components.get(hash)).map(this::describe);
  }

  private UnityType describe(Component component) {
    try {
      return describer.describe(component.type, component.kind);
    } catch (AbsentTypeException | MetadataException e) {
      remember(component.type.typeName().assembly(), e);
      // Without its fields, data cannot even be told from a tag.
      TypeData named =
          TypeData.unknown(component.type.displayName())
              .withOrigin(Origin.UNITY_GAME.in(component.type.typeName().assembly()));
      TypeData unsized =
          component.kind == ComponentKind.DATA ? named : named.withKind(component.kind);
      return new UnityType(unsized, Set.of(), OptionalLong.empty(), List.of());
    }
  }

  /** A value's fields as text. Its type must have been {@linkplain #find found} with this size. */
  public String textOf(long hash, MemorySegment struct) {
    return StructText.of(Objects.requireNonNull(components.get(hash)).type, layouts, struct);
  }

  /** A clause for each file that is damaged, or is no assembly. */
  public List<String> damage() {
    return damage.entrySet().stream().map(file -> file.getKey() + " " + file.getValue()).toList();
  }

  /** The assemblies that component types need, and that were not among the files. */
  public List<String> missing() {
    return wanted.stream()
        .filter(name -> !assemblies.has(name))
        .map(name -> name + ".dll")
        .toList();
  }
}
