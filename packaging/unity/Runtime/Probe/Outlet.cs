using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using System.Threading;

namespace Chunkscope
{
    /// <summary>A socket or a file, with a thread that writes to it. The game never waits: past a limit, the oldest is lost.</summary>
    sealed class Outlet
    {
        const int MaxFrames = 8192, MaxCensuses = 16;

        enum Kind { Kept, Frame, Census }

        readonly LinkedList<(Kind Kind, Action<MessageWriter> Write)> waiting = new LinkedList<(Kind, Action<MessageWriter>)>();
        readonly int[] counts = new int[3];
        readonly Stream stream;
        readonly Thread thread;
        volatile bool ending;

        /// <summary>Why it could not be written, if it could not.</summary>
        public volatile Exception Failure;

        public Outlet(Stream stream, string header)
        {
            this.stream = stream;
            Send(writer => writer.Line(header));
            thread = new Thread(Run) { Name = "Chunkscope writer", IsBackground = true };
            thread.Start();
        }

        public bool IsOpen => !ending;

        /// <summary>Sends what must not be lost.</summary>
        public void Send(Action<MessageWriter> write) => Add(Kind.Kept, int.MaxValue, write);

        public void Send(int world, FrameCounts frame) => Add(Kind.Frame, MaxFrames, writer => writer.Frame(world, frame));

        public void Send(int world, Census census, long nanos) =>
            Add(Kind.Census, MaxCensuses, writer => writer.Census(world, census, nanos));

        /// <summary>Closes once all that waits is written.</summary>
        public void End(string reason)
        {
            Send(writer => writer.Message("end", ("reason", Json.Text(reason))));
            Stop();
        }

        /// <summary>Takes no more messages.</summary>
        public void Stop()
        {
            lock (waiting)
            {
                ending = true;
                Monitor.Pulse(waiting);
            }
        }

        public void AwaitEnd(TimeSpan longest) => thread.Join(longest < TimeSpan.Zero ? TimeSpan.Zero : longest);

        void Add(Kind kind, int limit, Action<MessageWriter> write)
        {
            lock (waiting)
            {
                if (ending) return;
                if (counts[(int)kind] == limit) DropOldest(kind);
                counts[(int)kind]++;
                waiting.AddLast((kind, write));
                Monitor.Pulse(waiting);
            }
        }

        void DropOldest(Kind kind)
        {
            var oldest = waiting.First;
            while (oldest.Value.Kind != kind) oldest = oldest.Next;
            waiting.Remove(oldest);
            counts[(int)kind]--;
        }

        /// <summary>The next message, or null at the end.</summary>
        Action<MessageWriter> Take(out bool isLast)
        {
            lock (waiting)
            {
                while (waiting.Count == 0 && !ending) Monitor.Wait(waiting);
                isLast = waiting.Count <= 1;
                if (waiting.Count == 0) return null;
                var (kind, write) = waiting.First.Value;
                waiting.RemoveFirst();
                counts[(int)kind]--;
                return write;
            }
        }

        void Run()
        {
            try
            {
                using (var output = new StreamWriter(stream, new UTF8Encoding(false)))
                {
                    var writer = new MessageWriter(output);
                    while (Take(out bool isLast) is Action<MessageWriter> write)
                    {
                        write(writer);
                        if (isLast) output.Flush();
                    }
                }
            }
            catch (Exception failure) // On this thread, any exception would end a player.
            {
                Failure = failure;
                Stop();
            }
        }
    }
}
