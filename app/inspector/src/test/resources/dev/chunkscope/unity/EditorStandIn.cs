// The calls of the editor that the menu makes.
using System;
using System.Collections.Generic;
using System.IO;

namespace UnityEditor
{
    public enum PlayModeStateChange { EnteredPlayMode, ExitingPlayMode }

    public class InitializeOnLoadAttribute : Attribute { }

    public class MenuItem : Attribute
    {
        public readonly string Path;
        public readonly bool Validates;
        public MenuItem(string path, bool validates = false) => (Path, Validates) = (path, validates);
    }

    public static class Menu { public static void SetChecked(string path, bool isChecked) { } }
    public static class AssemblyReloadEvents { public static Action beforeAssemblyReload; }

    public static class EditorUtility
    {
        public static string SaveFilePanel(string title, string folder, string name, string extension) => Path.GetFullPath(name + "." + extension);
    }

    public static class EditorApplication
    {
        public static bool isPlaying, isPaused;
        public static Action update;
        public static Action<PlayModeStateChange> playModeStateChanged;
    }

    public static class SessionState
    {
        static readonly Dictionary<string, bool> values = new Dictionary<string, bool>();
        public static bool GetBool(string key, bool otherwise) => values.TryGetValue(key, out bool value) ? value : otherwise;
        public static void SetBool(string key, bool value) => values[key] = value;
    }
}
