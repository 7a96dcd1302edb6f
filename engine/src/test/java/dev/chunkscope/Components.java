package dev.chunkscope;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ChunkComponent;
import dev.chunkscope.component.Cleanup;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Managed;
import dev.chunkscope.component.MaxPerChunk;
import dev.chunkscope.component.Shared;

/** The component types that the engine's tests share. */
public final class Components {
  private Components() {}

  public record Position(float x, float y, float z) {}

  public record Velocity(float x, float y, float z) {}

  public record Health(int points) {}

  public record Target(Entity entity) {}

  public record Enemy() {}

  public enum Mood {
    CALM,
    ANGRY
  }

  /** Has padding, an enum and a nested record. */
  public record Mind(boolean awake, double focus, Mood mood, Health limit, byte rank) {}

  @Enableable
  public record Burning(int heat) {}

  @Enableable
  public record Stunned() {}

  @MaxPerChunk(3)
  public record Bulky() {}

  @Shared
  public record Team(int id) {}

  @Shared
  public record Tint(float hue) {}

  /** Shared, and not plain data. */
  @Shared
  public record Material(String name) {}

  @Enableable
  @BufferElement(inlineCapacity = 2)
  public record Friend(Entity entity) {}

  @BufferElement(inlineCapacity = 8)
  public record Waypoint(float x, float y, float z) {}

  @ChunkComponent
  public record Bounds(float radius) {}

  @Enableable
  @Managed
  public record Label(String text) {}

  @Cleanup
  @Enableable
  public record Sound(int channel) {}

  @Cleanup
  @Shared
  public record Body(int island) {}
}
