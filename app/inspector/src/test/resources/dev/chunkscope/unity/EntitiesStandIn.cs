// A small archetype store behind the calls that the package makes. It shows that the package is right about
// such a store, and not that Unity would agree.
using System;
using System.Collections.Generic;
using System.Linq;
using Unity.Collections;

namespace Unity.Collections
{
    public enum Allocator { Temp }

    public class NativeArray<T> : List<T>, IDisposable
    {
        public NativeArray(IEnumerable<T> items) : base(items) { }
        public int Length => Count;
        public void Dispose() { }
    }

    public class NativeList<T> : NativeArray<T>
    {
        public NativeList(Allocator allocator) : base(new T[0]) { }
    }
}

namespace Unity.Entities
{
    public struct LinkedEntityGroup { public Entity Value; }
    public struct Prefab { }
    public struct CleanupEntity { }
    public struct ChunkHeader { }
    public struct SystemInstance { }
    public struct TypeIndex { public int Index; }
    public class TypeInfo { public Type Type; public int SizeInChunk, TypeSize, ElementSize, BufferCapacity, MaximumChunkCapacity; }
    public class EntityQueryDesc { public EntityQueryOptions Options; }
    public class SystemHandle { public string DebugName; public uint LastSystemVersion; }

    [Flags] public enum EntityQueryOptions { IncludeSystems = 1, IncludeMetaChunks = 2, IncludePrefab = 4, IncludeDisabledEntities = 8 }
    [Flags] public enum WorldFlags { Live = 1, Game = 8 | Live, Streaming = 128 }

    public class Entity
    {
        public ArchetypeChunk Chunk;
        public (int Length, int Capacity) Buffer;
        public Entity[] Linked;
    }

    public static class TypeManager
    {
        public static readonly List<TypeInfo> All = new List<TypeInfo>();
        public static TypeInfo GetTypeInfo(TypeIndex index) => All[index.Index];
    }

    public struct ComponentType
    {
        public TypeIndex TypeIndex;
        public bool IsChunkComponent, IsSharedComponent, IsBuffer, IsEnableable;
        public bool IsCleanupComponent, IsCleanupSharedComponent, IsCleanupBufferComponent;
        public static ComponentType ReadOnly(TypeIndex index) => new ComponentType { TypeIndex = index };
        public Type GetManagedType() => TypeManager.GetTypeInfo(TypeIndex).Type;
    }

    public class EntityArchetype
    {
        public ComponentType[] Types;
        public int ChunkCapacity => 128;
        public bool Has<T>() => Types.Any(type => type.GetManagedType() == typeof(T));
        public NativeArray<ComponentType> GetComponentTypes(Allocator allocator) => new NativeArray<ComponentType>(Types);
    }

    public class ArchetypeChunk
    {
        public readonly List<Entity> Entities = new List<Entity>();
        public EntityManager Manager;
        public EntityArchetype Archetype;
        public object[] Shared;
        public ulong SequenceNumber;
        public uint OrderVersion;

        public int Count => Entities.Count;
        public uint GetOrderVersion() => OrderVersion;
        public List<Entity> GetNativeArray(object handle) => Entities;
        public ArchetypeChunk GetUntypedBufferAccessor(ref ComponentType type) => this;
        public int GetBufferLength(int slot) => Entities[slot].Buffer.Length;
        public int GetBufferCapacity(int slot) => Entities[slot].Buffer.Capacity;

        public object GetSharedComponentDataBoxed(ref ComponentType type, EntityManager manager)
        {
            Type wanted = type.GetManagedType();
            return Shared.Single(value => value.GetType() == wanted);
        }

        /// <summary>Each type counts its values from 0, so indices repeat between types.</summary>
        public int GetSharedComponentIndex(ref ComponentType type)
        {
            object value = GetSharedComponentDataBoxed(ref type, Manager);
            if (!Manager.Values.TryGetValue(value.GetType(), out var known)) Manager.Values[value.GetType()] = known = new Dictionary<object, int>();
            if (!known.ContainsKey(value)) known.Add(value, known.Count);
            return known[value];
        }
    }

    public class EntityQuery
    {
        public Func<IEnumerable<ArchetypeChunk>> Matches;
        public NativeArray<ArchetypeChunk> ToArchetypeChunkArray(Allocator allocator) => new NativeArray<ArchetypeChunk>(Matches());
        public void Dispose() => Matches = null;
    }

    public class EntityManager
    {
        public readonly List<EntityArchetype> Archetypes = new List<EntityArchetype>();
        public readonly List<ArchetypeChunk> Chunks = new List<ArchetypeChunk>();
        public readonly Dictionary<Type, Dictionary<object, int>> Values = new Dictionary<Type, Dictionary<object, int>>();
        public uint Version = 1;
        public bool Broken;
        ulong chunksMade;

        public EntityArchetype CreateArchetype(params ComponentType[] types)
        {
            Archetypes.Add(new EntityArchetype { Types = types });
            return Archetypes.Last();
        }

        public Entity Place(Entity entity, EntityArchetype archetype, params object[] shared)
        {
            if (entity.Chunk != null) Destroy(entity);
            var chunk = Chunks.FirstOrDefault(it => it.Archetype == archetype && it.Count < 128 && it.Shared.SequenceEqual(shared));
            if (chunk == null) Chunks.Add(chunk = new ArchetypeChunk { Manager = this, Archetype = archetype, Shared = shared, SequenceNumber = ++chunksMade });
            chunk.Entities.Add(entity);
            chunk.OrderVersion = Version;
            entity.Chunk = chunk;
            return entity;
        }

        public void Destroy(Entity entity)
        {
            entity.Chunk.Entities.Remove(entity);
            entity.Chunk.OrderVersion = Version;
            if (entity.Chunk.Count == 0) Chunks.Remove(entity.Chunk);
            entity.Chunk = null;
        }

        public EntityQuery CreateEntityQuery(EntityQueryDesc query) => new EntityQuery
        {
            Matches = () => Broken ? throw new InvalidOperationException("The store is in a transaction.") : Chunks.Where(chunk =>
                (query.Options.HasFlag(EntityQueryOptions.IncludeSystems) || !chunk.Archetype.Has<SystemInstance>())
                && (query.Options.HasFlag(EntityQueryOptions.IncludeMetaChunks) || !chunk.Archetype.Has<ChunkHeader>())
                && (query.Options.HasFlag(EntityQueryOptions.IncludePrefab) || !chunk.Archetype.Has<Prefab>())),
        };

        public void CompleteAllTrackedJobs() { }
        public void GetAllArchetypes(NativeList<EntityArchetype> into) => into.AddRange(Archetypes);
        public object GetEntityTypeHandle() => null;
        public ComponentType GetDynamicComponentTypeHandle(ComponentType type) => type;
        public ComponentType GetDynamicSharedComponentTypeHandle(ComponentType type) => type;
        public bool Exists(Entity entity) => entity.Chunk != null;
        public bool HasComponent<T>(Entity entity) => entity.Chunk.Archetype.Has<T>();
        public (ArchetypeChunk Chunk, int IndexInChunk) GetStorageInfo(Entity entity) => (entity.Chunk, entity.Chunk.Entities.IndexOf(entity));

        public LinkedEntityGroup[] GetBuffer<T>(Entity owner, bool readOnly) =>
            owner.Linked.Prepend(owner).Select(member => new LinkedEntityGroup { Value = member }).ToArray();
    }

    public class WorldUnmanaged
    {
        public readonly List<SystemHandle> Systems = new List<SystemHandle>();
        public NativeArray<SystemHandle> GetAllSystems(Allocator allocator) => new NativeArray<SystemHandle>(Systems);
        public SystemHandle ResolveSystemStateRef(SystemHandle system) => system;
    }

    public class World
    {
        public static readonly List<World> All = new List<World>();
        public readonly WorldUnmanaged Unmanaged = new WorldUnmanaged();
        public readonly string Name;
        public readonly WorldFlags Flags;
        readonly EntityManager manager = new EntityManager();

        public World(string name, WorldFlags flags = WorldFlags.Game)
        {
            Name = name;
            Flags = flags;
            All.Add(this);
        }

        public bool IsCreated => All.Contains(this);
        public EntityManager EntityManager => IsCreated ? manager : throw new ObjectDisposedException(Name);
        public void Dispose() => All.Remove(this);

        public void Run(string name, Action update)
        {
            if (Unmanaged.Systems.All(it => it.DebugName != name)) Unmanaged.Systems.Add(new SystemHandle { DebugName = name });
            manager.Version++;
            update();
            Unmanaged.Systems.Single(it => it.DebugName == name).LastSystemVersion = manager.Version++;
        }
    }
}
