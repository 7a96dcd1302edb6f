using System;
using System.Collections.Generic;
using System.Linq;
using Unity.Collections;
using Unity.Entities;

namespace Chunkscope
{
    /// <summary>Reads a world's chunks through public calls, on the main thread.</summary>
    sealed class WorldReader : IDisposable
    {
        public readonly World World;
        readonly EntityQuery everything;
        readonly Dictionary<ComponentType, TypeEntry> types = new Dictionary<ComponentType, TypeEntry>();
        readonly Dictionary<string, Type> typesByName = new Dictionary<string, Type>();
        readonly Dictionary<EntityArchetype, ArchetypeEntry> archetypes = new Dictionary<EntityArchetype, ArchetypeEntry>();

        // A capture numbers the values of all types together, and Unity's indices may repeat between types.
        readonly Dictionary<(TypeEntry, int), int> valueIds = new Dictionary<(TypeEntry, int), int>();

        public WorldReader(World world)
        {
            World = world;
            // GetAllChunksAndMetaChunks would leave out the systems' entities.
            everything = Manager.CreateEntityQuery(new EntityQueryDesc
            {
                Options = EntityQueryOptions.IncludeSystems | EntityQueryOptions.IncludeMetaChunks
                    | EntityQueryOptions.IncludePrefab | EntityQueryOptions.IncludeDisabledEntities,
            });
        }

        EntityManager Manager => World.EntityManager;

        public NativeArray<ArchetypeChunk> Chunks() => everything.ToArchetypeChunkArray(Allocator.Temp);

        public Entity FirstEntityOf(ArchetypeChunk chunk) => chunk.GetNativeArray(Manager.GetEntityTypeHandle())[0];

        public ArchetypeEntry EntryOf(EntityArchetype archetype)
        {
            if (!archetypes.TryGetValue(archetype, out var entry))
            {
                using (var members = archetype.GetComponentTypes(Allocator.Temp))
                {
                    var entries = members.ToArray().Where(type => type.GetManagedType() != typeof(Entity)).Select(EntryOf);
                    archetypes[archetype] = entry = new ArchetypeEntry(entries.ToArray(), archetype.ChunkCapacity);
                }
            }
            return entry;
        }

        /// <summary>Completes all jobs, since they may be writing the buffers that it measures.</summary>
        public Census TakeCensus(long? frame)
        {
            Manager.CompleteAllTrackedJobs();
            var census = new Census { Name = World.Name, Frame = frame };
            var places = new Dictionary<EntityArchetype, int>();
            using (var all = new NativeList<EntityArchetype>(Allocator.Temp))
            {
                Manager.GetAllArchetypes(all);
                for (int place = 0; place < all.Length; place++)
                {
                    places[all[place]] = place;
                    census.Archetypes.Add(new Census.Archetype { Entry = EntryOf(all[place]) });
                }
            }
            using (var chunks = Chunks())
            {
                for (int i = 0; i < chunks.Length; i++)
                {
                    if (chunks[i].Count == 0) continue;
                    var archetype = census.Archetypes[places[chunks[i].Archetype]];
                    archetype.Chunks.Add(Read(chunks[i], archetype.Entry, census));
                    if (archetype.FirstEntity == null) archetype.FirstEntity = ReadFirstEntity(chunks[i], places, census);
                }
            }
            return census;
        }

        public void Dispose()
        {
            if (World.IsCreated) everything.Dispose();
        }

        TypeEntry EntryOf(ComponentType type)
        {
            if (!types.TryGetValue(type, out var entry))
            {
                Type declared = type.GetManagedType();
                string name = TypeEntry.NameOf(declared);
                if (!typesByName.ContainsKey(name)) typesByName[name] = declared;
                if (typesByName[name] != declared) name += " (" + declared.Assembly.GetName().Name + ")";
                types[type] = entry = new TypeEntry(type, name);
            }
            return entry;
        }

        Census.Chunk Read(ArchetypeChunk chunk, ArchetypeEntry archetype, Census census) => new Census.Chunk
        {
            Entities = chunk.Count,
            Shared = Array.ConvertAll(archetype.SharedTypes, type => ReadSharedValue(chunk, type, census)),
            Buffers = Array.ConvertAll(archetype.BufferTypes, type => ReadBuffers(chunk, type)),
        };

        int ReadSharedValue(ArchetypeChunk chunk, TypeEntry type, Census census)
        {
            var handle = Manager.GetDynamicSharedComponentTypeHandle(ComponentType.ReadOnly(type.Type.TypeIndex));
            var value = (type, chunk.GetSharedComponentIndex(ref handle));
            if (!valueIds.TryGetValue(value, out int id)) valueIds.Add(value, id = valueIds.Count);
            if (!census.SharedValues.ContainsKey(id))
                census.SharedValues[id] = (type, ValueText.Of(chunk.GetSharedComponentDataBoxed(ref handle, Manager)));
            return id;
        }

        (int, int)[] ReadBuffers(ArchetypeChunk chunk, TypeEntry type)
        {
            var handle = Manager.GetDynamicComponentTypeHandle(ComponentType.ReadOnly(type.Type.TypeIndex));
            var accessor = chunk.GetUntypedBufferAccessor(ref handle);
            var buffers = new (int, int)[chunk.Count];
            for (int slot = 0; slot < buffers.Length; slot++)
                buffers[slot] = (accessor.GetBufferLength(slot), accessor.GetBufferCapacity(slot));
            return buffers;
        }

        Census.Specimen ReadFirstEntity(ArchetypeChunk first, Dictionary<EntityArchetype, int> places, Census census)
        {
            Census.Specimen At(ArchetypeChunk chunk, int slot) => new Census.Specimen
            {
                Archetype = places[chunk.Archetype],
                Chunk = Read(chunk, EntryOf(chunk.Archetype), census),
                Slot = slot,
            };

            var specimen = At(first, 0);
            Entity root = FirstEntityOf(first);
            if (!Manager.HasComponent<LinkedEntityGroup>(root)) return specimen;
            var group = Manager.GetBuffer<LinkedEntityGroup>(root, true);
            for (int i = 0; i < group.Length; i++)
            {
                if (group[i].Value == root || !Manager.Exists(group[i].Value)) continue;
                var place = Manager.GetStorageInfo(group[i].Value);
                specimen.Linked.Add(At(place.Chunk, place.IndexInChunk));
            }
            return specimen;
        }
    }
}
