using System;
using System.IO;
using System.Runtime.InteropServices;

namespace Chunkscope
{
    /// <summary>The file by which this user's inspector finds a listening game, and its token.</summary>
    sealed class GameFile : IDisposable
    {
        const int OwnerReadsAndWrites = 0x180; // 0600
        const int NoFile = -1;

        readonly string path;

        public GameFile(int pid, int port, string content)
        {
            string folder = Environment.GetEnvironmentVariable("CHUNKSCOPE_RUNNING");
            if (string.IsNullOrEmpty(folder))
                folder = Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.UserProfile), ".chunkscope", "running");
            Directory.CreateDirectory(folder);
            path = Path.Combine(folder, Json.Number(pid) + "-" + Json.Number(port) + ".json");
            string partial = path + "." + Guid.NewGuid().ToString("N") + ".partial";
            CreatePrivate(partial);
            File.WriteAllText(partial, content);
            File.Delete(path);
            File.Move(partial, path);
        }

        public void Dispose() => File.Delete(path);

        /// <summary>The base library cannot set a mode. On Windows, the user's folder is private already.</summary>
        static void CreatePrivate(string file)
        {
            if (Path.DirectorySeparatorChar == '\\') return;
            int descriptor = creat(file, OwnerReadsAndWrites);
            if (descriptor == NoFile) throw new IOException("Cannot create " + file + ". Set CHUNKSCOPE_RUNNING to a folder of your own.");
            close(descriptor);
        }

        [DllImport("libc")]
        static extern int creat(string path, int mode);

        [DllImport("libc")]
        static extern int close(int descriptor);
    }
}
