package dev.chunkscope.samples.sound;

import dev.chunkscope.component.Companion;
import dev.chunkscope.component.LocalToWorld;
import java.util.List;
import java.util.Set;

/**
 * A node of a scene graph that may carry a light. A game would wrap its toolkit's node in this way.
 * The samples draw nothing, so this one keeps what it is told and shows it as text.
 */
public final class LightNode implements Companion {
  private final List<Light> lights;
  private LocalToWorld transform = LocalToWorld.IDENTITY;
  private boolean visible;

  /** Makes a node that carries a light. */
  public LightNode(Light light) {
    this(List.of(light));
  }

  private LightNode(List<Light> lights) {
    this.lights = lights;
  }

  /** Where it was last put. */
  public LocalToWorld transform() {
    return transform;
  }

  @Override
  public List<Object> objects() {
    return List.copyOf(lights);
  }

  @Override
  public Companion copy(Set<Class<?>> kept) {
    return new LightNode(
        kept.contains(Light.class)
            ? lights.stream().map(light -> new Light(light.brightness())).toList()
            : List.of());
  }

  @Override
  public void setTransform(LocalToWorld transform) {
    this.transform = transform;
  }

  @Override
  public void setActive(boolean active) {
    visible = active;
  }

  @Override
  public void close() {
    visible = false;
  }

  @Override
  public String toString() {
    LocalToWorld.Float4 at = transform.position();
    return visible ? "Node at " + Math.round(at.x()) + ", " + Math.round(at.z()) : "Hidden node";
  }
}
