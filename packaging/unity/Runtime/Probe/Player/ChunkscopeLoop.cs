using System;
using System.Collections.Generic;
using System.Linq;
using Unity.Entities;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;

namespace Chunkscope
{
    /// <summary>Ticks every open probe at the end of each frame, and opens those that the menu or the command line asks for.</summary>
    static class ChunkscopeLoop
    {
        /// <summary>Whether to listen, with whichever game worlds there are.</summary>
        public static bool Listens;

        /// <summary>Where to record from the next frame that has a game world.</summary>
        public static string RecordsTo;

        static readonly List<World> listenedTo = new List<World>(), current = new List<World>();
        static ChunkscopeProbe listening, recording;

        public static bool IsRecording => RecordsTo != null || (recording != null && recording.IsOpen);

        /// <summary>The worlds that a game plays in, and not those that stream scenes or serve the editor.</summary>
        public static List<World> GameWorlds()
        {
            current.Clear();
            foreach (World world in World.All)
                if ((world.Flags & WorldFlags.Game) == WorldFlags.Game) current.Add(world);
            return current;
        }

        public static void StopRecording()
        {
            RecordsTo = null;
            recording?.Dispose();
        }

        /// <summary>For a paused editor, whose player loop stands still.</summary>
        public static void Serve() => ForEachProbe(probe => probe.Serve());

        public static void CloseAll()
        {
            Listens = false;
            RecordsTo = null;
            ForEachProbe(probe => probe.Dispose());
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterSceneLoad)]
        static void Install()
        {
            ChunkscopeProbe.GameName = ChunkscopeProbe.GameName ?? Application.productName;
            string[] arguments = Environment.GetCommandLineArgs();
            Listens |= arguments.Contains("-chunkscope-listen");
            RecordsTo = RecordsTo ?? arguments.SkipWhile(it => it != "-chunkscope-record").Skip(1).FirstOrDefault();
            // An editor that does not reload its domain comes here again with all of this in place.
            Application.quitting -= CloseAll;
            Application.quitting += CloseAll;
            PlayerLoopSystem loop = PlayerLoop.GetCurrentPlayerLoop();
            ref PlayerLoopSystem last = ref loop.subSystemList[Array.FindIndex(loop.subSystemList, it => it.type == typeof(PostLateUpdate))];
            last.subSystemList = last.subSystemList
                .Where(it => it.type != typeof(ChunkscopeLoop))
                .Append(new PlayerLoopSystem { type = typeof(ChunkscopeLoop), updateDelegate = EndFrame })
                .ToArray();
            PlayerLoop.SetPlayerLoop(loop);
        }

        static void EndFrame()
        {
            ForEachProbe(probe => probe.Tick());
            try
            {
                FollowWishes();
            }
            catch (Exception failure)
            {
                Listens = false;
                RecordsTo = null;
                Debug.LogWarning("Chunkscope cannot start: " + failure.Message);
            }
        }

        static void FollowWishes()
        {
            if (listening != null && !(Listens && AreListenedTo(GameWorlds())))
            {
                listening.Dispose();
                listening = null;
            }
            if (Listens && listening == null && GameWorlds().Count > 0)
            {
                listenedTo.Clear();
                listenedTo.AddRange(current);
                listening = ChunkscopeProbe.Listen(current.ToArray());
            }
            if (RecordsTo != null && GameWorlds().Count > 0)
            {
                recording = ChunkscopeProbe.Record(RecordsTo, current.ToArray());
                RecordsTo = null;
            }
        }

        /// <summary>SequenceEqual would make garbage in every frame.</summary>
        static bool AreListenedTo(List<World> worlds) =>
            worlds.Count == listenedTo.Count && worlds.TrueForAll(world => listenedTo.Contains(world));

        static void ForEachProbe(Action<ChunkscopeProbe> action)
        {
            for (int i = ChunkscopeProbe.Open.Count - 1; i >= 0; i--)
            {
                ChunkscopeProbe probe = ChunkscopeProbe.Open[i];
                action(probe);
                if (!probe.IsOpen && probe.Problem != null) Debug.LogWarning("Chunkscope has stopped: " + probe.Problem);
            }
        }
    }
}
