// A tiny made-up world behind stand-ins for the calls that the capture script makes.
using System;
using System.Collections.Generic;
using System.Linq;
using Unity.Collections;
using Unity.Entities;

struct Box<T> { }
struct Team { }
struct Skin { }
class Light { }

static class Play
{
    static void Main()
    {
        ComponentType Type(Type type, int bytes = 0, bool shared = false, int element = 0) => new ComponentType
        {
            TypeIndex = TypeManager.Add(new TypeInfo { Type = type, SizeInChunk = bytes, TypeSize = 4, ElementSize = element, BufferCapacity = 1 }),
            IsSharedComponent = shared,
            IsBuffer = element > 0,
        };
        ComponentType box = Type(typeof(Box<int>), 4), perChunk = box;
        perChunk.IsChunkComponent = true;
        var units = new EntityArchetype(box, Type(typeof(LinkedEntityGroup), 24, element: 8), Type(typeof(Team), shared: true), Type(typeof(Skin), shared: true), perChunk);
        var lights = new EntityArchetype(Type(typeof(Entity), 8), Type(typeof(Light), 4));
        var manager = new EntityManager { Archetypes = new[] { units, lights, new EntityArchetype() } };
        manager.Chunks = new[]
        {
            new ArchetypeChunk { Archetype = units, Count = 3 },
            new ArchetypeChunk { Archetype = units, Count = 2, Team = -7 },
            new ArchetypeChunk { Archetype = lights, Count = 1 },
        };
        ChunkscopeCapture.Save("play.json", new World { Name = "A \"quoted\" world", EntityManager = manager });
    }
}

namespace Unity.Collections
{
    public enum Allocator { Temp }

    public class NativeList<T> : List<T>, IDisposable
    {
        public NativeList(Allocator allocator) { }
        public NativeList(params T[] items) : base(items) { }
        public int Length => Count;
        public void Dispose() { }
    }
}

namespace Unity.Entities
{
    public class Entity { }
    public struct LinkedEntityGroup { public Entity Value; }
    public struct TypeIndex { public int Index; }
    public class World { public string Name; public EntityManager EntityManager; }
    public class TypeInfo { public Type Type; public int SizeInChunk, TypeSize, ElementSize, BufferCapacity, MaximumChunkCapacity; }

    public static class TypeManager
    {
        static readonly List<TypeInfo> all = new List<TypeInfo>();
        public static TypeIndex Add(TypeInfo type) { all.Add(type); return new TypeIndex { Index = all.Count - 1 }; }
        public static TypeInfo GetTypeInfo(TypeIndex index) => all[index.Index];
        public static bool IsManagedType(TypeIndex index) => GetTypeInfo(index).Type == typeof(Skin);
    }

    public struct ComponentType
    {
        public TypeIndex TypeIndex;
        public bool IsChunkComponent, IsSharedComponent, IsBuffer, IsEnableable;
        public static ComponentType ReadOnly(TypeIndex index) => new ComponentType { TypeIndex = index };
        public Type GetManagedType() => TypeManager.GetTypeInfo(TypeIndex).Type;
    }

    public class EntityArchetype
    {
        readonly ComponentType[] types;
        public EntityArchetype(params ComponentType[] types) => this.types = types;
        public int ChunkCapacity => 128;
        public NativeList<ComponentType> GetComponentTypes(Allocator allocator) => new NativeList<ComponentType>(types);
    }

    // The first entity of each chunk has a spilled buffer, and the others have an empty one.
    public class ArchetypeChunk
    {
        public EntityArchetype Archetype;
        public int Count, Team;
        public readonly Entity First = new Entity();
        public Entity[] GetNativeArray(object handle) => new[] { First };
        public int GetSharedComponentIndex(ref ComponentType type) => type.GetManagedType() == typeof(Team) ? Team : 0;
        public ArchetypeChunk GetUntypedBufferAccessor(ref ComponentType type) => this;
        public int GetBufferLength(int slot) => slot == 0 ? 2 : 0;
        public int GetBufferCapacity(int slot) => slot == 0 ? 8 : 1;
    }

    // A linked group holds its owner and the entity in the last chunk.
    public class EntityManager
    {
        public EntityArchetype[] Archetypes;
        public ArchetypeChunk[] Chunks;
        public void CompleteAllTrackedJobs() { }
        public void GetAllArchetypes(NativeList<EntityArchetype> into) => into.AddRange(Archetypes);
        public NativeList<ArchetypeChunk> GetAllChunksAndMetaChunks(Allocator allocator) => new NativeList<ArchetypeChunk>(Chunks);
        public object GetEntityTypeHandle() => null;
        public ComponentType GetDynamicComponentTypeHandle(ComponentType type) => type;
        public ComponentType GetDynamicSharedComponentTypeHandle(ComponentType type) => type;
        public bool Exists(Entity entity) => true;
        public bool HasComponent<T>(Entity entity) => entity != Chunks.Last().First;
        public LinkedEntityGroup[] GetBuffer<T>(Entity owner, bool readOnly) =>
            new[] { owner, Chunks.Last().First }.Select(member => new LinkedEntityGroup { Value = member }).ToArray();
        public (ArchetypeChunk Chunk, int IndexInChunk) GetStorageInfo(Entity entity) => (Chunks.First(chunk => chunk.First == entity), 0);
    }
}
