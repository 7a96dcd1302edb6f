using System;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Security.Cryptography;
using System.Threading;

namespace Chunkscope
{
    /// <summary>Takes clients on the loopback address, each on a thread of its own.</summary>
    sealed class Listener : IDisposable
    {
        const int MaxClients = 8, TokenBytes = 16;

        public readonly string Token = NewToken();
        public readonly int Port;
        readonly TcpListener server = new TcpListener(IPAddress.Loopback, 0);
        readonly Func<string> header;
        readonly int worlds;
        volatile bool closed;

        /// <summary>Replaced, never changed, so that the game reads it without a lock.</summary>
        public volatile Client[] Clients = { };

        public Listener(Func<string> header, int worlds)
        {
            this.header = header;
            this.worlds = worlds;
            server.Start();
            Port = ((IPEndPoint)server.LocalEndpoint).Port;
            Start("Chunkscope listener", () =>
            {
                while (!closed) Accept();
            });
        }

        public void Dispose()
        {
            closed = true;
            server.Stop();
        }

        void Accept()
        {
            Client client = null;
            try
            {
                client = new Client(server.AcceptSocket());
                if (Clients.Length == MaxClients)
                {
                    client.Refuse("the game has " + MaxClients + " clients already");
                    client.Drop();
                    return;
                }
                lock (server) Clients = Clients.Append(client).ToArray();
                Start("Chunkscope client", () =>
                {
                    client.Serve(Token, header, worlds);
                    lock (server) Clients = Clients.Where(other => other != client).ToArray();
                });
            }
            catch (Exception) // The server was stopped, or the connection broke at once.
            {
                client?.Drop();
                Thread.Sleep(50); // A failure that lasts must not take a core.
            }
        }

        static void Start(string name, ThreadStart work) => new Thread(work) { Name = name, IsBackground = true }.Start();

        static string NewToken()
        {
            var bytes = new byte[TokenBytes];
            using (var random = RandomNumberGenerator.Create()) random.GetBytes(bytes);
            return string.Concat(bytes.Select(it => it.ToString("x2")));
        }
    }
}
