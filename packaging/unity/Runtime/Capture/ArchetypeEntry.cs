using System.Linq;

namespace Chunkscope
{
    /// <summary>What never changes about an archetype.</summary>
    sealed class ArchetypeEntry
    {
        const ulong FnvBasis = 0xcbf29ce484222325, FnvPrime = 0x100000001b3;

        public readonly TypeEntry[] Types, SharedTypes, BufferTypes;
        public readonly int Capacity;

        /// <summary>The id that Chunkscope gives it.</summary>
        public readonly string Id;

        public ArchetypeEntry(TypeEntry[] types, int capacity)
        {
            Types = types;
            SharedTypes = types.Where(type => type.Kind == "shared").ToArray();
            BufferTypes = types.Where(type => type.Kind == "buffer").ToArray();
            Capacity = capacity;
            Id = types.Aggregate(FnvBasis, (sum, type) => unchecked(sum + HashOf(type))).ToString("x16");
        }

        static ulong HashOf(TypeEntry type)
        {
            unchecked
            {
                ulong hash = Fnv(Fnv(FnvBasis, type.Name) * FnvPrime, type.Kind.ToUpperInvariant());
                hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
                return hash ^ (hash >> 29);
            }
        }

        static ulong Fnv(ulong start, string text) => text.Aggregate(start, (hash, c) => unchecked((hash ^ c) * FnvPrime));
    }
}
