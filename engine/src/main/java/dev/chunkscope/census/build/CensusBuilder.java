package dev.chunkscope.census.build;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Collects the parts of a census. */
public final class CensusBuilder {
  final String name;
  final ChunkRules rules;
  final List<ArchetypeInfo> archetypes = new ArrayList<>();
  final List<SharedValue> sharedValues = new ArrayList<>();
  final List<String> notes = new ArrayList<>();
  long frame;
  OutsideMemory outside = OutsideMemoryData.NONE;
  List<Activity> activity = List.of();
  Optional<Profile> profile = Optional.empty();
  boolean baked;
  Optional<ValueFacts> values = Optional.empty();
  GrowthHistory history = GrowthHistory.NONE;
  List<Census> earlier = List.of();

  public CensusBuilder(String name, ChunkRules rules) {
    this.name = name;
    this.rules = rules;
  }

  /** Starts from all of another census but its archetypes and shared values. */
  public static CensusBuilder like(Census other) {
    return new CensusBuilder(other.name(), other.rules())
        .frame(other.frame())
        .outside(other.outside())
        .activity(other.activity().stream().toList())
        .profile(Profile.of(other))
        .baked(other.baked())
        .values(CensusData.from(other).values())
        .history(CensusData.from(other).history())
        .earlier(CensusData.from(other).earlier())
        .notes(other.notes());
  }

  /** Starts from all of another census. */
  public static CensusBuilder copy(Census other) {
    return like(other).archetypes(other.archetypes()).sharedValues(other.sharedValues());
  }

  public CensusBuilder frame(long framesRun) {
    frame = framesRun;
    return this;
  }

  public CensusBuilder archetypes(Collection<? extends ArchetypeInfo> more) {
    archetypes.addAll(more);
    return this;
  }

  /** Adds shared values, in any order. Every id that a segment lists must be among them. */
  public CensusBuilder sharedValues(Collection<? extends SharedValue> more) {
    sharedValues.addAll(more);
    return this;
  }

  public CensusBuilder outside(OutsideMemory memory) {
    outside = memory;
    return this;
  }

  /** Sets the recent activity, as runs of frames that the census adds up when it is asked. */
  public CensusBuilder activity(Collection<? extends Activity> runs) {
    activity = List.copyOf(runs);
    return this;
  }

  public CensusBuilder profile(Optional<Profile> measured) {
    profile = measured;
    return this;
  }

  public CensusBuilder baked(boolean beforePlay) {
    baked = beforePlay;
    return this;
  }

  public CensusBuilder values(Optional<ValueFacts> facts) {
    values = facts;
    return this;
  }

  public CensusBuilder history(GrowthHistory recorded) {
    history = recorded;
    return this;
  }

  public CensusBuilder earlier(List<Census> recorded) {
    earlier = List.copyOf(recorded);
    return this;
  }

  public CensusBuilder notes(Collection<String> more) {
    notes.addAll(more);
    return this;
  }

  public Census build() {
    return new CensusData(this);
  }
}
