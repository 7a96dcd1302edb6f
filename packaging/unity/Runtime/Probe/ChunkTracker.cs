using System.Collections.Generic;
using Unity.Collections;
using Unity.Entities;

namespace Chunkscope
{
    /// <summary>
    /// Tells what each system did to the chunks, by comparing them once a frame. A chunk's order version is the version at
    /// which the last system to change its entities ran, so only that system shows.
    /// </summary>
    sealed class ChunkTracker
    {
        /// <summary>Code outside systems, or any but the last run of a system that ran several times in the frame.</summary>
        const string UnknownSystem = "(unknown)";

        sealed class Seen
        {
            public EntityArchetype Archetype;
            public ArchetypeEntry Entry;
            public int Entities;
            public uint Version;
            public Entity First;
            public string LastTaker = UnknownSystem;
            public long Round;
        }

        readonly WorldReader reader;
        readonly Dictionary<ulong, Seen> bySequenceNumber = new Dictionary<ulong, Seen>();
        readonly Dictionary<SystemHandle, string> names = new Dictionary<SystemHandle, string>();
        readonly Dictionary<uint, SystemHandle> systemsByVersion = new Dictionary<uint, SystemHandle>();
        readonly HashSet<ArchetypeEntry> inUse = new HashSet<ArchetypeEntry>();
        readonly List<ulong> freed = new List<ulong>();
        long round;

        /// <summary>Starts from the world as it is now.</summary>
        public ChunkTracker(WorldReader reader)
        {
            this.reader = reader;
            EndFrame(0);
        }

        public FrameCounts EndFrame(long number)
        {
            var frame = new FrameCounts { Number = number };
            round++;
            systemsByVersion.Clear();
            inUse.Clear();
            using (var chunks = reader.Chunks())
            {
                for (int i = 0; i < chunks.Length; i++)
                {
                    if (chunks[i].Count == 0) continue;
                    Seen seen = Compare(chunks[i], frame);
                    seen.Round = round;
                    inUse.Add(seen.Entry);
                    frame.Chunks++;
                    frame.Entities += seen.Entities;
                }
            }
            frame.Archetypes = inUse.Count;
            if (bySequenceNumber.Count > frame.Chunks) CountFreed(frame);
            return frame;
        }

        Seen Compare(ArchetypeChunk chunk, FrameCounts frame)
        {
            uint version = chunk.GetOrderVersion();
            if (!bySequenceNumber.TryGetValue(chunk.SequenceNumber, out var seen))
                bySequenceNumber[chunk.SequenceNumber] = seen = new Seen();
            bool stays = seen.Entry != null && seen.Archetype == chunk.Archetype;
            if (stays && seen.Entities == chunk.Count && seen.Version == version) return seen;

            string system = SystemAt(version);
            if (!stays)
            {
                if (seen.Entry != null) frame.Add(system, seen.Entry, -1, -seen.Entities); // Relabelled in place.
                seen.Archetype = chunk.Archetype;
                seen.Entry = reader.EntryOf(chunk.Archetype);
                frame.Add(system, seen.Entry, 1, chunk.Count);
            }
            else if (chunk.Count != seen.Entities)
            {
                frame.Add(system, seen.Entry, 0, chunk.Count - seen.Entities);
                if (chunk.Count < seen.Entities) seen.LastTaker = system;
            }
            seen.Entities = chunk.Count;
            seen.Version = version;
            seen.First = reader.FirstEntityOf(chunk);
            return seen;
        }

        /// <summary>A freed chunk has no version left to read, but the chunk to which its entities went has.</summary>
        void CountFreed(FrameCounts frame)
        {
            EntityManager manager = reader.World.EntityManager;
            freed.Clear();
            foreach (var known in bySequenceNumber)
            {
                Seen seen = known.Value;
                if (seen.Round == round) continue;
                string system = manager.Exists(seen.First)
                    ? SystemAt(manager.GetStorageInfo(seen.First).Chunk.GetOrderVersion())
                    : seen.LastTaker;
                frame.Add(system, seen.Entry, -1, -seen.Entities);
                freed.Add(known.Key);
            }
            foreach (ulong number in freed) bySequenceNumber.Remove(number);
        }

        string SystemAt(uint version)
        {
            WorldUnmanaged world = reader.World.Unmanaged;
            if (systemsByVersion.Count == 0)
            {
                using (var systems = world.GetAllSystems(Allocator.Temp))
                {
                    for (int i = 0; i < systems.Length; i++)
                        systemsByVersion[world.ResolveSystemStateRef(systems[i]).LastSystemVersion] = systems[i];
                }
            }
            // A system that has never run has version 0.
            if (version == 0 || !systemsByVersion.TryGetValue(version, out var system)) return UnknownSystem;
            if (!names.TryGetValue(system, out string name))
                names[system] = name = world.ResolveSystemStateRef(system).DebugName.ToString();
            return name;
        }
    }
}
