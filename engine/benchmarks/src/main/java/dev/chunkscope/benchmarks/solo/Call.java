package dev.chunkscope.benchmarks.solo;

import dev.chunkscope.benchmarks.contender.Records;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Workload;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.util.List;

/**
 * One call on the world inside a query's loop, as a game makes it. Each entity asks about the one
 * that was made after it, and keeps the answer.
 */
public enum Call implements Work {
  GET,
  SET,
  HAS,
  IS_ALIVE,
  IS_ENABLED,
  BUFFER,
  SINGLETON,
  NATIVE_LIST,
  CACHED_QUERY;

  record Question(Entity about, int answer) {
    Question answered(int value) {
      return new Question(about, value);
    }

    Question answered(boolean value) {
      return answered(value ? 1 : 0);
    }
  }

  @Enableable
  record Level(int value) {}

  @BufferElement(inlineCapacity = 2)
  record Item(int value) {}

  record Difficulty(int value) {}

  @Override
  public Workload start(Approach approach, int entities) {
    return new Loop(this, entities);
  }

  private static final class Loop implements Workload {
    private final World world = Records.seasonedWorld();
    private final Query questions = world.query(Question.class);
    private final NativeListRef<Item> list = world.nativeLists().create(Item.class);
    private final Call call;

    Loop(Call call, int entities) {
      this.call = call;
      List<Entity> all = world.createMany(entities, Question.class, new Level(2), Item.class);
      for (int i = 0; i < entities; i++) {
        world.set(all.get(i), new Question(all.get((i + 1) % entities), 0));
        world.buffer(all.get(i), Item.class).add(new Item(3));
      }
      world.setSingleton(new Difficulty(4));
      world.nativeLists().open(list, Item.class).add(new Item(5));
    }

    @Override
    public void run() {
      questions.update(
          Question.class,
          switch (call) {
            case GET -> q -> q.answered(world.get(q.about(), Level.class).value());
            case SET ->
                q -> {
                  world.set(q.about(), new Level(6));
                  return q;
                };
            case HAS -> q -> q.answered(world.has(q.about(), Level.class));
            case IS_ALIVE -> q -> q.answered(world.isAlive(q.about()));
            case IS_ENABLED -> q -> q.answered(world.isEnabled(q.about(), Level.class));
            case BUFFER -> q -> q.answered(world.buffer(q.about(), Item.class).get(0).value());
            case SINGLETON -> q -> q.answered(world.singleton(Difficulty.class).value());
            case NATIVE_LIST ->
                q -> q.answered(world.nativeLists().open(list, Item.class).get(0).value());
            case CACHED_QUERY -> q -> q.answered(world.query(Question.class).equals(questions));
          });
    }

    /** The mean answer, and the mean level. */
    @Override
    public Object result() {
      List<Entity> all = questions.entities();
      return List.of(
          all.stream().mapToInt(e -> world.get(e, Question.class).answer()).average().orElseThrow(),
          all.stream().mapToInt(e -> world.get(e, Level.class).value()).average().orElseThrow());
    }

    @Override
    public void close() {
      world.close();
    }
  }
}
