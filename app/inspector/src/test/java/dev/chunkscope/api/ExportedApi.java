package dev.chunkscope.api;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists what a program can rely on in our modules, one promise to a line. A release keeps its word
 * if it still makes every line. What must not grow, such as an enum's constants, is on one line.
 */
final class ExportedApi {
  private final SortedSet<String> promises = new TreeSet<>();

  /** Prints the promises of the jars on the class path, to be committed with a release. */
  public static void main(String[] args) {
    onTheClassPath().forEach(System.out::println);
  }

  static SortedSet<String> onTheClassPath() {
    ExportedApi api = new ExportedApi();
    Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .filter(
            entry ->
                Files.exists(entry.resolve("module-info.class"))
                    || entry.getFileName().toString().matches("chunkscope-.*(?<!-tests)\\.jar"))
        .flatMap(entry -> ModuleFinder.of(entry).findAll().stream())
        .forEach(api::add);
    return api.promises;
  }

  static SortedSet<String> of(Class<?> type) {
    ExportedApi api = new ExportedApi();
    api.add(type);
    return api.promises;
  }

  private void add(ModuleReference module) {
    ModuleDescriptor descriptor = module.descriptor();
    String name = "module " + descriptor.name();
    promises.add(name);
    descriptor.requires().stream()
        .filter(it -> it.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
        .forEach(it -> promises.add(name + " requires transitive " + it.name()));
    List<String> exported =
        descriptor.exports().stream()
            .filter(it -> !it.isQualified())
            .map(it -> it.source())
            .toList();
    exported.forEach(it -> promises.add(name + " exports " + it));
    try (ModuleReader reader = module.open();
        Stream<String> files = reader.list()) {
      files
          .filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
          .map(file -> file.substring(0, file.lastIndexOf('.')).replace('/', '.'))
          .filter(type -> exported.contains(type.substring(0, type.lastIndexOf('.'))))
          .map(type -> Class.forName(ExportedApi.class.getModule(), type))
          .filter(ExportedApi::isVisible)
          .forEach(this::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(Class<?> type) {
    String name = plain(type.getName());
    promises.add(name + ": " + kindOf(type) + variables(type.getTypeParameters()));
    supertypes(type).forEach(it -> promises.add(name + ": is a " + plain(it.getTypeName())));
    for (Field field : type.getFields()) {
      promises.add(
          "%s: %s %s %s"
              .formatted(
                  name,
                  Modifier.toString(field.getModifiers()),
                  plain(field.getGenericType().getTypeName()),
                  field.getName()));
    }
    for (Constructor<?> constructor : type.getConstructors()) {
      promises.add(name + ": new" + parameters(constructor));
    }
    Stream.of(type.getMethods())
        .filter(it -> !it.isSynthetic() && it.getDeclaringClass().getName().startsWith("dev."))
        .filter(it -> !List.of("equals", "hashCode", "toString").contains(it.getName()))
        .forEach(it -> promises.add(name + ": " + signature(it)));
    if (type.isEnum()) {
      promises.add(
          name
              + ": has only "
              + Stream.of(type.getEnumConstants()).map(it -> ((Enum<?>) it).name()).toList());
    } else if (type.isRecord()) {
      promises.add(
          name
              + ": has only "
              + Stream.of(type.getRecordComponents()).map(it -> it.getName()).toList());
    } else if (!type.isSealed() && !Modifier.isFinal(type.getModifiers())) {
      promises.add(name + ": is open, and asks only for " + required(type));
    }
  }

  /** The methods that a subtype must have, or the elements that an annotation must be given. */
  private static List<String> required(Class<?> type) {
    return Stream.of(type.isAnnotation() ? type.getDeclaredMethods() : type.getMethods())
        .filter(it -> Modifier.isAbstract(it.getModifiers()) && it.getDefaultValue() == null)
        .map(it -> it.getName() + "/" + it.getParameterCount())
        .sorted()
        .toList();
  }

  private static String kindOf(Class<?> type) {
    return type.isAnnotation() ? "annotation" : type.isInterface() ? "interface" : "class";
  }

  private static Stream<Type> supertypes(Class<?> type) {
    Stream<Class<?>> classes =
        Stream.<Class<?>>iterate(
            type.getSuperclass(), it -> it != null && it != Object.class, Class::getSuperclass);
    Stream<Type> inherited = Stream.of(type.getInterfaces()).flatMap(ExportedApi::supertypes);
    return Stream.concat(classes, Stream.concat(Stream.of(type.getGenericInterfaces()), inherited));
  }

  private static String signature(Method method) {
    return (Modifier.isStatic(method.getModifiers()) ? "static " : "")
        + method.getName()
        + parameters(method)
        + " -> "
        + plain(method.getGenericReturnType().getTypeName());
  }

  private static String parameters(Executable member) {
    String thrown =
        member.getExceptionTypes().length == 0
            ? ""
            : " throws " + names(member.getExceptionTypes());
    return "%s(%s%s)%s"
        .formatted(
            variables(member.getTypeParameters()),
            names(member.getGenericParameterTypes()),
            member.isVarArgs() ? "..." : "",
            thrown);
  }

  private static String variables(TypeVariable<?>[] variables) {
    return variables.length == 0
        ? ""
        : Stream.of(variables)
            .map(it -> it.getName() + " extends " + names(it.getBounds()))
            .collect(Collectors.joining(", ", "<", ">"));
  }

  private static String names(Type[] types) {
    return Stream.of(types).map(it -> plain(it.getTypeName())).collect(Collectors.joining(", "));
  }

  private static String plain(String name) {
    return name.replace("dev.chunkscope.", "").replace("java.lang.", "");
  }

  private static boolean isVisible(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return Modifier.isPublic(type.getModifiers()) && (outer == null || isVisible(outer));
  }
}
