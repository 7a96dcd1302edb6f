package dev.chunkscope.samples.sound;

/** A component object: an ordinary mutable class, such as a rendering toolkit would supply. */
public final class Light {
  private float brightness;

  /** Makes one, with a brightness from 0 to 1. */
  public Light(float brightness) {
    this.brightness = brightness;
  }

  /** From 0 to 1. */
  public float brightness() {
    return brightness;
  }

  void dim(float factor) {
    brightness *= factor;
  }

  @Override
  public String toString() {
    return "Light at " + Math.round(brightness * 100) + "%";
  }
}
