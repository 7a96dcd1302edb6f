using System;
using System.Collections.Generic;
using System.Linq;

namespace Chunkscope
{
    /// <summary>Writes the censuses of one world as entries of a capture, each after the first as what changed.</summary>
    sealed class CensusWriter
    {
        string[] types = { }, values = { }, archetypes = { };

        public string Write(Census census)
        {
            var allTypes = census.Archetypes.SelectMany(archetype => archetype.Entry.Types).Distinct();
            var allValues = census.SharedValues.Select(value => Json.Object(
                ("id", Json.Number(value.Key)), ("type", Json.Text(value.Value.Type.Id)), ("text", Json.Text(value.Value.Text))));
            return Json.Object(
                ("name", Json.Text(census.Name)),
                ("frame", census.Frame is long frame ? Json.Number(frame) : null),
                ("types", Changes(ref types, allTypes.Select(type => type.Text))),
                ("sharedValues", Changes(ref values, allValues)),
                ("archetypes", Changes(ref archetypes, census.Archetypes.Select(archetype => Write(archetype, census)))));
        }

        /// <summary>The list, with [from, count] for each run that the one before had in the same place.</summary>
        static string Changes(ref string[] before, IEnumerable<string> items)
        {
            string[] now = items.ToArray();
            var written = new List<string>();
            for (int at = 0; at < now.Length;)
            {
                int from = at;
                while (at < Math.Min(now.Length, before.Length) && now[at] == before[at]) at++;
                written.Add(at > from ? Numbers(from, at - from) : now[at++]);
            }
            before = now;
            return Json.List(written);
        }

        static string Write(Census.Archetype archetype, Census census) => Json.Object(
            ("types", Json.List(archetype.Entry.Types.Select(type => Json.Text(type.Id)))),
            ("capacity", Json.Number(archetype.Entry.Capacity)),
            ("chunks", Json.List(archetype.Chunks.Select(chunk => Write(chunk, archetype.Entry)))),
            ("firstEntity", archetype.FirstEntity == null ? null : Write(archetype.FirstEntity, census)));

        static string Write(Census.Chunk chunk, ArchetypeEntry archetype) => Json.Object(
            ("entities", Json.Number(chunk.Entities)),
            ("shared", chunk.Shared.Length == 0 ? null : Numbers(chunk.Shared)),
            ("buffers", ByBufferType(archetype, column => Json.List(chunk.Buffers[column].GroupBy(buffer => buffer).Select(
                alike => Json.Object(
                    ("length", Json.Number(alike.Key.Length)),
                    ("capacity", Json.Number(alike.Key.Capacity)),
                    ("count", Json.Number(alike.Count()))))))));

        static string Write(Census.Specimen entity, Census census) => Json.Object(
            ("archetype", Json.Number(entity.Archetype)),
            ("shared", Numbers(entity.Chunk.Shared)),
            ("buffers", ByBufferType(
                census.Archetypes[entity.Archetype].Entry, column => Json.Number(entity.Chunk.Buffers[column][entity.Slot].Length))),
            ("linked", Json.List(entity.Linked.Select(member => Write(member, census)))));

        static string ByBufferType(ArchetypeEntry archetype, Func<int, string> valueOf) => archetype.BufferTypes.Length == 0
            ? null
            : Json.Object(archetype.BufferTypes.Select((type, column) => (type.Id, valueOf(column))).ToArray());

        static string Numbers(params int[] numbers) => Json.List(numbers.Select(number => Json.Number(number)));
    }
}
