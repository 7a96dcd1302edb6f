using System;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Unity.Entities;

namespace Chunkscope
{
    /// <summary>A component type as a capture describes it.</summary>
    sealed class TypeEntry
    {
        const int MaxPerChunk = 128;

        public readonly ComponentType Type;
        public readonly string Id, Name, Kind, Text;

        public TypeEntry(ComponentType type, string name)
        {
            var info = TypeManager.GetTypeInfo(type.TypeIndex);
            bool plain = type.IsSharedComponent ? IsPlain(info.Type) : info.Type.IsValueType;
            bool cleanup = type.IsCleanupComponent || type.IsCleanupSharedComponent || type.IsCleanupBufferComponent;
            bool capped = info.MaximumChunkCapacity > 0 && info.MaximumChunkCapacity < MaxPerChunk;
            int size = type.IsBuffer ? info.ElementSize : type.IsSharedComponent ? info.TypeSize : info.SizeInChunk;
            Type = type;
            Id = Json.Number(type.TypeIndex.Index) + (type.IsChunkComponent ? "c" : "");
            Name = name;
            Kind = type.IsChunkComponent ? "chunk"
                : type.IsSharedComponent ? "shared"
                : type.IsBuffer ? "buffer"
                : !plain ? "managed"
                : info.SizeInChunk == 0 ? "tag" : "data";
            Text = Json.Object(
                ("id", Json.Text(Id)),
                ("name", Json.Text(name)),
                ("kind", Json.Text(Kind)),
                ("size", plain ? Json.Number(size) : null),
                ("inline", type.IsBuffer ? Json.Number(info.BufferCapacity) : null),
                ("enableable", type.IsEnableable ? "true" : null),
                ("maxPerChunk", capped ? Json.Number(info.MaximumChunkCapacity) : null),
                ("role", cleanup && name != "Unity.Entities.CleanupEntity" ? Json.Text("cleanup") : null),
                ("csharp", "true"),
                ("assembly", Json.Text(info.Type.Assembly.GetName().Name)));
        }

        public static string NameOf(Type type) => !type.IsGenericType ? type.FullName
            : Regex.Replace(type.GetGenericTypeDefinition().FullName, "`\\d+", "")
                + "<" + string.Join(", ", type.GetGenericArguments().Select(NameOf)) + ">";

        public static FieldInfo[] FieldsOf(Type type) =>
            type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);

        static bool IsPlain(Type type) =>
            type.IsPrimitive || type.IsPointer || (type.IsValueType && FieldsOf(type).All(field => IsPlain(field.FieldType)));
    }
}
