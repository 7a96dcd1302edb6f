package dev.chunkscope.source.unity.dotnet;

/** An assembly is damaged, or is none. The message is a clause that gives the cause. */
public final class MetadataException extends RuntimeException {
  public MetadataException(String cause) {
    super(cause);
  }
}
