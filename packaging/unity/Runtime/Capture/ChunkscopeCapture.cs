using System;
using System.IO;
using System.Linq;
using Chunkscope;
using Unity.Entities;

/// <summary>Writes the chunk layout of running worlds to a file that Chunkscope opens.</summary>
public static class ChunkscopeCapture
{
    /// <summary>
    /// Call it on the main thread, outside any job. It completes all jobs. An earlier file is replaced only by a whole one.
    /// </summary>
    public static void Save(string path, params World[] worlds)
    {
        var entries = worlds.Select(world =>
        {
            using (var reader = new WorldReader(world))
                return new CensusWriter().Write(reader.TakeCensus(null));
        });
        string text = "{\"chunkscopeCapture\":1,\"worlds\":[\n" + string.Join(",\n", entries) + "]}\n";
        string partial = path + "." + Guid.NewGuid().ToString("N") + ".partial";
        try
        {
            File.WriteAllText(partial, text);
            if (File.Exists(path)) File.Replace(partial, path, null);
            else File.Move(partial, path);
        }
        finally
        {
            File.Delete(partial);
        }
    }
}
