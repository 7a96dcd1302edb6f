using System.Collections.Generic;

namespace Chunkscope
{
    /// <summary>A world's size after a frame, and what each system did to each archetype in it.</summary>
    sealed class FrameCounts
    {
        public long Number;
        public int Entities, Chunks, Archetypes;
        public readonly Dictionary<(string System, string Archetype), Flow> Flows = new Dictionary<(string, string), Flow>();

        public sealed class Flow
        {
            public int ChunksGained, ChunksLost, EntitiesGained, EntitiesLost;
        }

        /// <summary>Counts a gain or, for negative numbers, a loss.</summary>
        public void Add(string system, ArchetypeEntry archetype, int chunks, int entities)
        {
            if (!Flows.TryGetValue((system, archetype.Id), out var flow)) Flows[(system, archetype.Id)] = flow = new Flow();
            if (chunks > 0) flow.ChunksGained += chunks;
            else flow.ChunksLost -= chunks;
            if (entities > 0) flow.EntitiesGained += entities;
            else flow.EntitiesLost -= entities;
        }
    }
}
