// The calls of the engine that the player loop's hook makes.
using System;

namespace UnityEngine
{
    public enum RuntimeInitializeLoadType { AfterSceneLoad }

    public class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType when) { }
    }

    public static class Debug { public static void LogWarning(string text) => Console.WriteLine("warning " + text.Split('\n')[0]); }

    public static class Application
    {
        public static string productName => "Siege";
        public static Action quitting;
    }
}

namespace UnityEngine.PlayerLoop
{
    public struct PostLateUpdate { }
}

namespace UnityEngine.LowLevel
{
    public struct PlayerLoopSystem
    {
        public Type type;
        public PlayerLoopSystem[] subSystemList;
        public Action updateDelegate;
    }

    public static class PlayerLoop
    {
        static PlayerLoopSystem loop = new PlayerLoopSystem
        {
            subSystemList = new[] { new PlayerLoopSystem { type = typeof(UnityEngine.PlayerLoop.PostLateUpdate), subSystemList = new PlayerLoopSystem[0] } },
        };

        public static PlayerLoopSystem GetCurrentPlayerLoop() => new PlayerLoopSystem { subSystemList = (PlayerLoopSystem[])loop.subSystemList.Clone() };
        public static void SetPlayerLoop(PlayerLoopSystem changed) => loop = changed;
    }
}
