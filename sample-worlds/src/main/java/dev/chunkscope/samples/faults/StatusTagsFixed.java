package dev.chunkscope.samples.faults;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.faults.Heroes.Health;
import dev.chunkscope.samples.faults.Heroes.Hero;
import dev.chunkscope.samples.faults.Heroes.Status;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Shows the remedy for {@link StatusTags}: every hero keeps one archetype for life.
 *
 * <p>The statuses that queries ask for are enableable, so a spell flips a bit. The others are
 * elements of a buffer. The two small components have become one that all heroes have, at the price
 * of fields that are often zero.
 */
public final class StatusTagsFixed implements Scene {
  @Enableable
  private record Stunned() {}

  @Enableable
  private record Hasted() {}

  @Enableable
  private record Slowed() {}

  @Enableable
  private record Fleeing() {}

  @BufferElement(inlineCapacity = 4)
  private record Effect(Status status) {}

  private record Defence(int armour, int vigour) {}

  private static Class<?> typeOf(Status status) {
    return switch (status) {
      case STUNNED -> Stunned.class;
      case HASTED -> Hasted.class;
      case SLOWED -> Slowed.class;
      case FLEEING -> Fleeing.class;
      case BURNING, POISONED, BLEEDING, MENDING -> Effect.class;
    };
  }

  @Override
  public void populate(World world) {
    List<Class<?>> switches = List.of(Stunned.class, Hasted.class, Slowed.class, Fleeing.class);
    for (int serial = 0; serial < Heroes.COUNT; serial++) {
      Hero hero = Hero.numbered(serial);
      List<Object> components = new ArrayList<>(switches);
      Collections.addAll(components, hero, hero.start(), hero.stride(), Health.FULL);
      Collections.addAll(components, new Defence(hero.armour(), hero.vigour()), Effect.class);
      Entity entity = world.create(components.toArray());
      switches.forEach(type -> world.setEnabled(entity, type, false));
      hero.firstStatuses().forEach(status -> toggle(world, entity, status));
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add("SpellSystem", StatusTagsFixed::castSpells)
        .add("PaceSystem", frame -> Heroes.pace(frame.world(), StatusTagsFixed::typeOf))
        .add("HealthSystem", StatusTagsFixed::hurt)
        .add(new MovementSystem());
  }

  private static void castSpells(Frame frame) {
    frame
        .world()
        .query(Hero.class)
        .forEach(
            Hero.class,
            (row, hero) -> {
              if (hero.isSpellboundIn(frame)) {
                toggle(frame.world(), row.entity(), hero.spellIn(frame));
              }
            });
  }

  /** Nothing here is a structural change, so it needs no command buffer. */
  private static void toggle(World world, Entity hero, Status status) {
    if (status.changesPace()) {
      world.setEnabled(hero, typeOf(status), !world.isEnabled(hero, typeOf(status)));
      return;
    }
    DynamicBuffer<Effect> effects = world.buffer(hero, Effect.class);
    int index = effects.toList().indexOf(new Effect(status));
    if (index < 0) {
      effects.add(new Effect(status));
    } else {
      effects.remove(index);
    }
  }

  private static void hurt(Frame frame) {
    frame
        .world()
        .query(Health.class, Defence.class, Effect.class)
        .forEachChunk(
            chunk -> {
              Column<Defence> defences = chunk.read(Defence.class);
              Column<Health> health = chunk.write(Health.class);
              for (int slot = 0; slot < chunk.count(); slot++) {
                int damage = 0;
                for (Effect effect : chunk.buffer(slot, Effect.class)) {
                  damage += effect.status().damage();
                }
                Defence defence = defences.get(slot);
                health.set(
                    slot, health.get(slot).after(damage, defence.armour(), defence.vigour()));
              }
            });
  }
}
