package dev.chunkscope.samples.faults;

import dev.chunkscope.iteration.Column;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.faults.Heroes.Health;
import dev.chunkscope.samples.faults.Heroes.Hero;
import dev.chunkscope.samples.faults.Heroes.Status;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Shows that each tag doubles the archetypes that an entity can be in.
 *
 * <p>Eight statuses as tags, and two small components that only some have, spread 5,000 heroes over
 * hundreds of archetypes with a near-empty chunk each. Every spell copies a hero to another. {@link
 * StatusTagsFixed} has the remedy.
 */
public final class StatusTags implements Scene {
  private record Stunned() {}

  private record Hasted() {}

  private record Slowed() {}

  private record Fleeing() {}

  private record Burning() {}

  private record Poisoned() {}

  private record Bleeding() {}

  private record Mending() {}

  private record Armour(int points) {}

  private record Vigour(int points) {}

  private static Class<?> tagOf(Status status) {
    return switch (status) {
      case STUNNED -> Stunned.class;
      case HASTED -> Hasted.class;
      case SLOWED -> Slowed.class;
      case FLEEING -> Fleeing.class;
      case BURNING -> Burning.class;
      case POISONED -> Poisoned.class;
      case BLEEDING -> Bleeding.class;
      case MENDING -> Mending.class;
    };
  }

  @Override
  public void populate(World world) {
    for (int serial = 0; serial < Heroes.COUNT; serial++) {
      Hero hero = Hero.numbered(serial);
      List<Object> components = new ArrayList<>();
      Collections.addAll(components, hero, hero.start(), hero.stride(), Health.FULL);
      if (hero.armour() > 0) {
        components.add(new Armour(hero.armour()));
      }
      if (hero.vigour() > 0) {
        components.add(new Vigour(hero.vigour()));
      }
      hero.firstStatuses().forEach(status -> components.add(tagOf(status)));
      world.create(components.toArray());
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add("SpellSystem", StatusTags::castSpells)
        .add("PaceSystem", frame -> Heroes.pace(frame.world(), StatusTags::tagOf))
        .add("HealthSystem", StatusTags::hurt)
        .add(new MovementSystem());
  }

  private static void castSpells(Frame frame) {
    World world = frame.world();
    world
        .query(Hero.class)
        .forEach(
            Hero.class,
            (row, hero) -> {
              if (hero.isSpellboundIn(frame)) {
                Class<?> tag = tagOf(hero.spellIn(frame));
                if (world.has(row.entity(), tag)) {
                  frame.commands().remove(row.entity(), tag);
                } else {
                  frame.commands().add(row.entity(), tag);
                }
              }
            });
  }

  private static void hurt(Frame frame) {
    frame
        .world()
        .query(Health.class)
        .forEachChunk(
            chunk -> {
              int damage = 0;
              for (Status status : Heroes.STATUSES) {
                damage += chunk.has(tagOf(status)) ? status.damage() : 0;
              }
              Column<Health> health = chunk.write(Health.class);
              for (int slot = 0; slot < chunk.count(); slot++) {
                int armour = chunk.has(Armour.class) ? chunk.get(slot, Armour.class).points() : 0;
                int vigour = chunk.has(Vigour.class) ? chunk.get(slot, Vigour.class).points() : 0;
                health.set(slot, health.get(slot).after(damage, armour, vigour));
              }
            });
  }
}
