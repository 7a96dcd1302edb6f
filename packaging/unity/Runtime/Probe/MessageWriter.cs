using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Chunkscope
{
    /// <summary>Writes the lines of one stream. It remembers what that stream has been told, so a lost message spoils no other.</summary>
    sealed class MessageWriter
    {
        const int MaxRows = 1 << 20;

        readonly TextWriter output;
        readonly Dictionary<(string, string), int> rows = new Dictionary<(string, string), int>();
        readonly Dictionary<int, CensusWriter> censuses = new Dictionary<int, CensusWriter>();

        public MessageWriter(TextWriter output) => this.output = output;

        public void Line(string json)
        {
            output.Write(json);
            output.Write('\n');
        }

        public void Message(string name, params (string, string)[] members) => Line(Json.Object((name, Json.Object(members))));

        public void Frame(int world, FrameCounts frame)
        {
            if (rows.Count + frame.Flows.Count > MaxRows) rows.Clear();
            var flows = frame.Flows.Select(flow => Json.List(new long[]
            {
                RowOf(flow.Key), flow.Value.ChunksGained, flow.Value.ChunksLost, flow.Value.EntitiesGained, flow.Value.EntitiesLost,
            }.Select(Json.Number)));
            Message("frame",
                ("world", Json.Number(world)),
                ("number", Json.Number(frame.Number)),
                ("entities", Json.Number(frame.Entities)),
                ("chunks", Json.Number(frame.Chunks)),
                ("archetypes", Json.Number(frame.Archetypes)),
                ("rows", Json.List(flows)));
        }

        public void Census(int world, Census census, long nanos)
        {
            if (!censuses.TryGetValue(world, out var writer)) censuses[world] = writer = new CensusWriter();
            Message("census",
                ("world", Json.Number(world)),
                ("frame", Json.Number(census.Frame.Value)),
                ("nanos", Json.Number(nanos)),
                ("capture", writer.Write(census)));
        }

        int RowOf((string System, string Archetype) flow)
        {
            if (rows.TryGetValue(flow, out int id)) return id;
            rows.Add(flow, id = rows.Count);
            Message("row",
                ("id", Json.Number(id)),
                ("kind", Json.Text("flow")),
                ("system", Json.Text(flow.System)),
                ("names", Json.List(new[] { Json.Text(flow.Archetype) })));
            return id;
        }
    }
}
