// Writes the chunk layout of running Unity Entities worlds as a Chunkscope capture.
// Copy this file into Assets/, and call it from the main thread, outside any job:
//
//     ChunkscopeCapture.Save("battle.json", World.DefaultGameObjectInjectionWorld);
//
// It compiles against Entities 1.0.11, 1.2.4 and 1.3.5. It has not been run in Unity.
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Unity.Collections;
using Unity.Entities;
using static System.FormattableString;

public sealed class ChunkscopeCapture
{
    public static void Save(string path, params World[] worlds)
    {
        var entries = worlds.Select(world => new ChunkscopeCapture(world.EntityManager).Describe(world.Name));
        File.WriteAllText(path, "{\"chunkscopeCapture\":1,\"worlds\":" + Lines(entries) + "}\n");
    }

    EntityManager manager;
    readonly Dictionary<EntityArchetype, int> archetypeNumbers = new Dictionary<EntityArchetype, int>();
    readonly Dictionary<(ComponentType, int), int> valueIds = new Dictionary<(ComponentType, int), int>();
    readonly Dictionary<string, System.Type> typesByName = new Dictionary<string, System.Type>();

    ChunkscopeCapture(EntityManager manager) => this.manager = manager;

    string Describe(string name)
    {
        manager.CompleteAllTrackedJobs();
        var archetypes = new List<EntityArchetype>();
        using (var all = new NativeList<EntityArchetype>(Allocator.Temp))
        {
            manager.GetAllArchetypes(all);
            for (int i = 0; i < all.Length; i++)
            {
                archetypeNumbers[all[i]] = i;
                archetypes.Add(all[i]);
            }
        }
        ILookup<EntityArchetype, ArchetypeChunk> chunks;
        using (var all = manager.GetAllChunksAndMetaChunks(Allocator.Temp))
            chunks = all.ToArray().Where(chunk => chunk.Count > 0).ToLookup(chunk => chunk.Archetype);

        return "{\"name\":" + Quote(name)
            + ",\"types\":" + Lines(archetypes.SelectMany(TypesOf).Distinct().Select(DescribeType))
            + ",\"archetypes\":" + Lines(archetypes.Select(each => DescribeArchetype(each, chunks[each].ToList())))
            + "}";
    }

    string DescribeType(ComponentType type)
    {
        var info = TypeManager.GetTypeInfo(type.TypeIndex);
        string name = NameOf(info.Type);
        if (!typesByName.ContainsKey(name)) typesByName.Add(name, info.Type);
        if (typesByName[name] != info.Type) name += Invariant($" ({type.TypeIndex.Index})"); // From another assembly.
        bool plain = !TypeManager.IsManagedType(type.TypeIndex) && info.Type.IsValueType;
        string kind = type.IsChunkComponent ? "chunk"
            : type.IsSharedComponent ? "shared"
            : type.IsBuffer ? "buffer"
            : !plain ? "managed"
            : info.SizeInChunk == 0 ? "tag" : "data";
        int size = type.IsBuffer ? info.ElementSize : type.IsSharedComponent ? info.TypeSize : info.SizeInChunk;
        return Invariant($"{{\"id\":{IdOf(type)},\"name\":{Quote(name)},\"kind\":\"{kind}\"")
            + (plain ? Invariant($",\"size\":{size}") : "")
            + (type.IsBuffer ? Invariant($",\"inline\":{info.BufferCapacity}") : "")
            + (type.IsEnableable ? ",\"enableable\":true" : "")
            + (info.MaximumChunkCapacity > 0 && info.MaximumChunkCapacity < 128
                ? Invariant($",\"maxPerChunk\":{info.MaximumChunkCapacity}") : "")
            + "}";
    }

    string DescribeArchetype(EntityArchetype archetype, List<ArchetypeChunk> chunks)
    {
        var types = TypesOf(archetype);
        return Invariant($"{{\"types\":{List(types.Select(IdOf))},\"capacity\":{archetype.ChunkCapacity}")
            + ",\"chunks\":" + List(chunks.Select(chunk => DescribeChunk(chunk, types)))
            + (chunks.Count > 0 ? ",\"firstEntity\":" + DescribeFirstEntity(chunks[0]) : "")
            + "}";
    }

    string DescribeChunk(ArchetypeChunk chunk, ComponentType[] types)
    {
        var buffers = ByBuffer(types, type => List(BuffersIn(chunk, type).GroupBy(buffer => buffer).Select(alike =>
            Invariant($"{{\"length\":{alike.Key.Length},\"capacity\":{alike.Key.Capacity},\"count\":{alike.Count()}") + "}")));
        return Invariant($"{{\"entities\":{chunk.Count},\"shared\":{SharedValues(chunk, types)},\"buffers\":{buffers}") + "}";
    }

    // With the entities that Instantiate would clone along with it, so that --spawn can count them.
    string DescribeFirstEntity(ArchetypeChunk chunk)
    {
        Entity root = chunk.GetNativeArray(manager.GetEntityTypeHandle())[0];
        var linked = new List<string>();
        if (manager.HasComponent<LinkedEntityGroup>(root))
        {
            var group = manager.GetBuffer<LinkedEntityGroup>(root, true);
            for (int i = 0; i < group.Length; i++)
            {
                if (group[i].Value == root || !manager.Exists(group[i].Value)) continue;
                var place = manager.GetStorageInfo(group[i].Value);
                linked.Add(DescribeEntity(place.Chunk, place.IndexInChunk, "[]"));
            }
        }
        return DescribeEntity(chunk, 0, List(linked));
    }

    string DescribeEntity(ArchetypeChunk chunk, int slot, string linked)
    {
        var types = TypesOf(chunk.Archetype);
        var lengths = ByBuffer(types, type => Invariant($"{BuffersIn(chunk, type)[slot].Length}"));
        return Invariant($"{{\"archetype\":{archetypeNumbers[chunk.Archetype]},\"shared\":{SharedValues(chunk, types)}")
            + ",\"buffers\":" + lengths + ",\"linked\":" + linked + "}";
    }

    // A capture numbers the values of all types together; Unity's indices may repeat between types.
    string SharedValues(ArchetypeChunk chunk, ComponentType[] types) =>
        List(types.Where(type => type.IsSharedComponent).Select(type =>
        {
            var handle = manager.GetDynamicSharedComponentTypeHandle(ComponentType.ReadOnly(type.TypeIndex));
            var value = (type, chunk.GetSharedComponentIndex(ref handle));
            if (!valueIds.ContainsKey(value)) valueIds.Add(value, valueIds.Count);
            return Invariant($"{valueIds[value]}");
        }));

    (int Length, int Capacity)[] BuffersIn(ArchetypeChunk chunk, ComponentType type)
    {
        var handle = manager.GetDynamicComponentTypeHandle(ComponentType.ReadOnly(type.TypeIndex));
        var buffers = chunk.GetUntypedBufferAccessor(ref handle);
        return Enumerable.Range(0, chunk.Count)
            .Select(slot => (buffers.GetBufferLength(slot), buffers.GetBufferCapacity(slot))).ToArray();
    }

    static ComponentType[] TypesOf(EntityArchetype archetype)
    {
        using (var types = archetype.GetComponentTypes(Allocator.Temp))
            return types.ToArray().Where(type => type.GetManagedType() != typeof(Entity)).ToArray();
    }

    static string NameOf(System.Type type) => !type.IsGenericType ? type.FullName
        : System.Text.RegularExpressions.Regex.Replace(type.GetGenericTypeDefinition().FullName, "`\\d+", "")
            + "<" + string.Join(", ", type.GetGenericArguments().Select(NameOf)) + ">";

    static string ByBuffer(ComponentType[] types, System.Func<ComponentType, string> describe) =>
        "{" + string.Join(",", types.Where(type => type.IsBuffer).Select(type => IdOf(type) + ":" + describe(type))) + "}";

    static string IdOf(ComponentType type) => Invariant($"\"{type.TypeIndex.Index}{(type.IsChunkComponent ? "c" : "")}\"");
    static string List(IEnumerable<string> items) => "[" + string.Join(",", items) + "]";
    static string Lines(IEnumerable<string> items) => "[\n" + string.Join(",\n", items) + "]";
    static string Quote(string text) =>
        "\"" + string.Concat(text.Select(c => c < ' ' || c == '"' || c == '\\' ? $"\\u{(int)c:x4}" : c.ToString())) + "\"";
}
