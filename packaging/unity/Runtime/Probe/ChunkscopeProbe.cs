using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Threading;
using Chunkscope;
using Unity.Entities;

/// <summary>
/// Lets Chunkscope follow running worlds, or records them. Use it on the main thread. It never waits for a socket or the disk
/// in a frame, and never throws into one.
/// </summary>
public sealed class ChunkscopeProbe : IDisposable
{
    const string Engine = "Unity Entities";
    const int FramesBetweenRecordedCensuses = 60;
    static readonly TimeSpan LongestWaitAtTheEnd = TimeSpan.FromSeconds(2);

    /// <summary>The probes that the player loop ticks.</summary>
    internal static readonly List<ChunkscopeProbe> Open = new List<ChunkscopeProbe>();

    /// <summary>What later probes call the game. In Unity it starts as the product's name; if null, it is the first world's.</summary>
    public static string GameName { get; set; }

    readonly string name;
    readonly int pid = Process.GetCurrentProcess().Id;
    readonly WatchedWorld[] worlds;
    Listener listener;
    GameFile gameFile;
    Outlet recording;
    string failure;
    long frame;

    ChunkscopeProbe(World[] watched)
    {
        if (watched.Length == 0 || watched.Any(world => world == null || !world.IsCreated))
            throw new ArgumentException("A probe needs one or more worlds that have been created and not disposed.");
        name = GameName ?? watched[0].Name;
        worlds = watched.Select((world, place) => new WatchedWorld(world, place)).ToArray();
    }

    /// <summary>Listens on the loopback address, for clients that have the token in a file that only this user can read.</summary>
    public static ChunkscopeProbe Listen(params World[] worlds) => new ChunkscopeProbe(worlds).Start(probe =>
    {
        probe.listener = new Listener(probe.Header, worlds.Length);
        probe.gameFile = new GameFile(probe.pid, probe.Port, Json.Object(
            ("name", Json.Text(probe.name)),
            ("engine", Json.Text(Engine)),
            ("pid", Json.Number(probe.pid)),
            ("port", Json.Number(probe.Port)),
            ("token", Json.Text(probe.Token))));
    });

    /// <summary>Records every frame to a file, whose name should end in .recording, until the probe is disposed.</summary>
    public static ChunkscopeProbe Record(string path, params World[] worlds) => new ChunkscopeProbe(worlds).Start(probe =>
    {
        probe.recording = new Outlet(new FileStream(path, FileMode.Create, FileAccess.Write, FileShare.Read), probe.Header());
        foreach (var world in probe.worlds)
            world.Subscribe(new Subscription { Outlet = probe.recording, Every = FramesBetweenRecordedCensuses }, 0);
    });

    /// <summary>The port and token for a client on another machine, through ssh or adb. 0 and null when recording.</summary>
    public int Port => listener?.Port ?? 0;

    /// <inheritdoc cref="Port"/>
    public string Token => listener?.Token;

    /// <summary>False once it is disposed, has failed, or has outlived all of its worlds.</summary>
    public bool IsOpen { get; private set; }

    /// <summary>Why it closed by itself, such as a full disk; otherwise null.</summary>
    public string Problem => failure ?? recording?.Failure?.Message;

    Client[] Clients => listener?.Clients ?? Array.Empty<Client>();

    /// <summary>Ends a frame. In Unity the package calls this from the player loop, so call it only where there is none.</summary>
    public void Tick() => Work(true);

    /// <summary>Answers clients without ending a frame, for a game that is paused.</summary>
    public void Serve() => Work(false);

    /// <summary>Sends a last census, and waits up to two seconds for all to be written.</summary>
    public void Dispose() => Close("the game closed the probe", LongestWaitAtTheEnd);

    ChunkscopeProbe Start(Action<ChunkscopeProbe> open)
    {
        IsOpen = true;
        Open.Add(this);
        try
        {
            open(this);
            return this;
        }
        catch
        {
            Dispose();
            throw;
        }
    }

    void Work(bool endsFrame)
    {
        if (!IsOpen) return;
        try
        {
            if (endsFrame)
            {
                Interlocked.Increment(ref frame);
                foreach (var world in worlds) world.EndFrame(frame);
            }
            foreach (var client in Clients) Answer(client);
            if (!Array.Exists(worlds, world => world.IsAlive)) Close("the game disposed of its worlds", TimeSpan.Zero);
            else if (recording?.Failure != null) Close("the recording failed", TimeSpan.Zero);
        }
        catch (Exception thrown)
        {
            failure = thrown.ToString();
            Close("the probe failed: " + thrown.Message, TimeSpan.Zero);
        }
    }

    void Answer(Client client)
    {
        bool finishes = client.WantsToFinish; // Read first: a wish that came before it is then seen too.
        if (client.Wish != null && !client.IsWatching)
        {
            client.IsWatching = true;
            if (worlds[client.World].IsAlive) worlds[client.World].Subscribe(client.Wish, frame);
            else client.Outlet.End("the game has disposed of this world");
        }
        if (finishes) Finish(client.Outlet, "the client asked to finish");
    }

    void Finish(Outlet outlet, string reason)
    {
        if (!outlet.IsOpen) return;
        if (failure == null)
            foreach (var world in worlds) world.Finish(outlet, frame);
        outlet.End(reason);
    }

    void Close(string reason, TimeSpan longestWait)
    {
        if (!IsOpen) return;
        IsOpen = false;
        Open.Remove(this);
        Outlet[] outlets = Clients.Select(client => client.Outlet).Append(recording).Where(outlet => outlet != null).ToArray();
        Attempt(() => listener?.Dispose());
        Attempt(() => gameFile?.Dispose());
        foreach (var outlet in outlets)
        {
            Attempt(() => Finish(outlet, reason));
            outlet.Stop();
        }
        foreach (var world in worlds) Attempt(world.Dispose);
        if (longestWait == TimeSpan.Zero) return;
        var waited = Stopwatch.StartNew();
        foreach (var outlet in outlets) outlet.AwaitEnd(longestWait - waited.Elapsed);
        foreach (var client in Clients) client.Drop();
    }

    /// <summary>One step of closing that fails must not keep the others from being done.</summary>
    void Attempt(Action step)
    {
        try
        {
            step();
        }
        catch (Exception thrown)
        {
            failure = failure ?? thrown.ToString();
        }
    }

    string Header() => Json.Object(
        ("chunkscopeStream", "1"),
        ("name", Json.Text(name)),
        ("engine", Json.Text(Engine)),
        ("pid", Json.Number(pid)),
        ("worlds", Json.List(worlds.Select(world =>
            Json.Object(("name", Json.Text(world.Name)), ("frame", Json.Number(Interlocked.Read(ref frame))))))),
        ("can", "[]"));
}
