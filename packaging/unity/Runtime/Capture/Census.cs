using System.Collections.Generic;

namespace Chunkscope
{
    /// <summary>Where a world's entities are. It refers to nothing in the world, so any thread can write it out.</summary>
    sealed class Census
    {
        public string Name;
        public long? Frame;
        public readonly List<Archetype> Archetypes = new List<Archetype>();
        public readonly SortedDictionary<int, (TypeEntry Type, string Text)> SharedValues =
            new SortedDictionary<int, (TypeEntry, string)>();

        public sealed class Archetype
        {
            public ArchetypeEntry Entry;
            public readonly List<Chunk> Chunks = new List<Chunk>();
            public Specimen FirstEntity;
        }

        public sealed class Chunk
        {
            public int Entities;

            /// <summary>The id of a value for each shared type.</summary>
            public int[] Shared;

            /// <summary>For each buffer type, every entity's buffer.</summary>
            public (int Length, int Capacity)[][] Buffers;
        }

        /// <summary>An entity with those that Instantiate would clone along with it, so that --spawn can count them.</summary>
        public sealed class Specimen
        {
            public int Archetype;
            public Chunk Chunk;
            public int Slot;
            public readonly List<Specimen> Linked = new List<Specimen>();
        }
    }
}
