package dev.chunkscope.unity;

import dev.chunkscope.source.unity.Mono;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The package in packaging/unity, compiled as its assembly definitions say. */
final class UnityPackage {
  static final Path FOLDER = Path.of("../../packaging/unity").toAbsolutePath().normalize();

  private UnityPackage() {}

  /** Compiles all three assemblies. Unity's own are given, and the editor's is a stand-in. */
  static void compile(Mono mono, List<Path> unity) throws Exception {
    mono.compile("UnityEditor.dll", resource("EditorStandIn.cs"));
    for (String assembly : List.of("Runtime/Capture", "Runtime/Probe", "Editor")) {
      JsonNode definition = JsonMapper.shared().readTree(files(assembly, ".asmdef").getFirst());
      List<String> arguments = new ArrayList<>(List.of("-warnaserror", "-langversion:8"));
      unity.forEach(file -> arguments.add("-r:" + file));
      definition.get("references").values().stream()
          .map(JsonNode::asString)
          .filter(name -> name.startsWith("Chunkscope."))
          .forEach(name -> arguments.add("-r:" + name + ".dll"));
      if (definition.has("includePlatforms")) {
        arguments.add("-r:UnityEditor.dll");
      }
      files(assembly, ".cs").forEach(file -> arguments.add(file.toString()));
      mono.compile(definition.get("name").asString() + ".dll", arguments.toArray(String[]::new));
    }
  }

  static List<Path> files(String folder, String extension) throws IOException {
    try (Stream<Path> files = Files.walk(FOLDER.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(extension)).toList();
    }
  }

  static String resource(String name) throws Exception {
    return Path.of(UnityPackage.class.getResource(name).toURI()).toString();
  }
}
