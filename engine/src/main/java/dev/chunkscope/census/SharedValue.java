package dev.chunkscope.census;

import dev.chunkscope.census.build.SharedValueData;

/** One distinct value of a shared type. */
public sealed interface SharedValue permits SharedValueData {
  /** Its number, unique in the world among the values of all types. */
  int id();

  /** Its type. */
  TypeInfo type();

  /** How it reads. */
  String text();

  /** Whether its hash no longer matches the one it was stored under. */
  boolean mutated();
}
