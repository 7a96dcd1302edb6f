using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;

namespace Chunkscope
{
    /// <summary>One connection. It can ask to watch one world and to finish, and is dropped for anything else.</summary>
    sealed class Client
    {
        const int MaxLineBytes = 4096, TokenMillis = 2000;
        static readonly TimeSpan LongestFarewell = TimeSpan.FromSeconds(1);

        static readonly Regex Greeting = new Regex("^\\s*\\{\\s*\"token\"\\s*:\\s*\"([^\"]*)\"\\s*\\}\\s*$");
        static readonly Regex Request = new Regex("^\\s*\\{\\s*\"(watch|finish)\"\\s*:\\s*\\{[^{}]*\\}\\s*\\}\\s*$");

        readonly Socket socket;
        readonly Stream stream;

        // Set here, and acted on by the main thread.
        public volatile Outlet Outlet;
        public volatile Subscription Wish;
        public volatile bool WantsToFinish;
        public int World;

        /// <summary>Whether the main thread has acted on <see cref="Wish"/>.</summary>
        public bool IsWatching;

        public Client(Socket socket)
        {
            this.socket = socket;
            socket.NoDelay = true;
            stream = new NetworkStream(socket, true);
        }

        /// <summary>Reads until the connection ends.</summary>
        public void Serve(string token, Func<string> header, int worlds)
        {
            try
            {
                Match greeting = Greeting.Match(ReadLine(TokenMillis));
                if (!greeting.Success || !AreEqual(greeting.Groups[1].Value, token))
                {
                    Refuse("the token is wrong");
                    return;
                }
                Outlet = new Outlet(stream, header());
                while (true) Follow(ReadLine(0), worlds);
            }
            catch (InvalidDataException misuse)
            {
                Outlet?.End("the game dropped this client: " + misuse.Message);
                Outlet?.AwaitEnd(LongestFarewell);
            }
            catch (Exception) // The connection ended, one way or another. On this thread, any exception would end a player.
            {
            }
            finally
            {
                Drop();
            }
        }

        public void Refuse(string reason)
        {
            byte[] line = Encoding.UTF8.GetBytes(Json.Object(("refused", Json.Object(("reason", Json.Text(reason))))) + "\n");
            stream.Write(line, 0, line.Length);
        }

        public void Drop()
        {
            Outlet?.Stop();
            socket.Close();
        }

        void Follow(string line, int worlds)
        {
            string order = Request.Match(line).Groups[1].Value;
            long world = NumberIn(line, "world") ?? 0;
            if (order == "finish" && !WantsToFinish)
            {
                WantsToFinish = true;
                return;
            }
            if (order != "watch" || Wish != null) throw new InvalidDataException("it may ask only to watch and to finish, once each");
            if (world >= worlds) throw new InvalidDataException("there is no world " + Json.Number(world));
            long every = NumberIn(line, "every") ?? 0, frames = NumberIn(line, "frames") ?? 0;
            World = (int)world;
            Wish = new Subscription
            {
                Outlet = Outlet,
                Every = Math.Max(1, every),
                WhenAffordable = every == 0,
                FramesLeft = frames == 0 ? long.MaxValue : frames,
            };
        }

        static long? NumberIn(string line, string key)
        {
            Match found = Regex.Match(line, "\"" + key + "\"\\s*:\\s*([0-9]+)");
            return found.Success ? long.Parse(found.Groups[1].Value, CultureInfo.InvariantCulture) : (long?)null;
        }

        /// <param name="millis">for the whole line, or 0 for no limit</param>
        string ReadLine(int millis)
        {
            var waited = Stopwatch.StartNew();
            var line = new byte[MaxLineBytes];
            for (int length = 0; length < line.Length; length++)
            {
                long left = millis - waited.ElapsedMilliseconds;
                if (millis > 0 && (left <= 0 || !socket.Poll((int)left * 1000, SelectMode.SelectRead))) throw new TimeoutException();
                if (stream.Read(line, length, 1) == 0) throw new EndOfStreamException();
                if (line[length] == '\n') return Encoding.UTF8.GetString(line, 0, length);
            }
            throw new InvalidDataException("a line is longer than 4 KiB");
        }

        /// <summary>Takes as long wherever they differ.</summary>
        static bool AreEqual(string given, string token)
        {
            int difference = given.Length ^ token.Length;
            for (int i = 0; i < Math.Min(given.Length, token.Length); i++) difference |= given[i] ^ token[i];
            return difference == 0;
        }
    }
}
