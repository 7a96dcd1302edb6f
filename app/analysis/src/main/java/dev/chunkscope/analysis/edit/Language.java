package dev.chunkscope.analysis.edit;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;

/** What a game is written in: Java for this engine, C# for Unity Entities. */
public enum Language {
  JAVA("Java"),
  CSHARP("C#");

  private final String label;

  Language(String label) {
    this.label = label;
  }

  public static Language of(Census census) {
    return census.types().stream().anyMatch(TypeInfo::isCSharp) ? CSHARP : JAVA;
  }

  public String label() {
    return label;
  }

  /** The one of two things that is meant for this language. */
  public <T> T pick(T java, T csharp) {
    return this == JAVA ? java : csharp;
  }
}
