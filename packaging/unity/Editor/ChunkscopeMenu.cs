using UnityEditor;
using UnityEngine;

namespace Chunkscope
{
    /// <summary>The Tools &gt; Chunkscope menu.</summary>
    [InitializeOnLoad]
    static class ChunkscopeMenu
    {
        const string CaptureItem = "Tools/Chunkscope/Capture...";
        const string RecordItem = "Tools/Chunkscope/Record...";
        const string StopItem = "Tools/Chunkscope/Stop Recording";
        const string ListenItem = "Tools/Chunkscope/Listen in Play Mode";

        static ChunkscopeMenu()
        {
            AssemblyReloadEvents.beforeAssemblyReload += ChunkscopeLoop.CloseAll;
            EditorApplication.playModeStateChanged += change =>
            {
                // The worlds are still there for a last census.
                if (change == PlayModeStateChange.ExitingPlayMode) ChunkscopeLoop.CloseAll();
                if (change == PlayModeStateChange.EnteredPlayMode) ChunkscopeLoop.Listens |= Listens;
            };
            EditorApplication.update += () =>
            {
                if (EditorApplication.isPaused) ChunkscopeLoop.Serve();
            };
        }

        /// <summary>Kept until the editor closes, so that no project listens unasked on another day.</summary>
        static bool Listens
        {
            get => SessionState.GetBool(ListenItem, false);
            set => SessionState.SetBool(ListenItem, value);
        }

        [MenuItem(CaptureItem)]
        static void Capture()
        {
            string path = EditorUtility.SaveFilePanel("Save a capture", "", Application.productName, "json");
            if (path.Length > 0) ChunkscopeCapture.Save(path, ChunkscopeLoop.GameWorlds().ToArray());
        }

        [MenuItem(CaptureItem, true)]
        static bool CanCapture() => EditorApplication.isPlaying && ChunkscopeLoop.GameWorlds().Count > 0;

        [MenuItem(RecordItem)]
        static void Record()
        {
            string path = EditorUtility.SaveFilePanel("Record to", "", Application.productName, "recording");
            if (path.Length > 0) ChunkscopeLoop.RecordsTo = path;
        }

        [MenuItem(RecordItem, true)]
        static bool CanRecord() => EditorApplication.isPlaying && !ChunkscopeLoop.IsRecording;

        [MenuItem(StopItem)]
        static void Stop() => ChunkscopeLoop.StopRecording();

        [MenuItem(StopItem, true)]
        static bool CanStop() => ChunkscopeLoop.IsRecording;

        [MenuItem(ListenItem)]
        static void ToggleListening()
        {
            Listens = !Listens;
            ChunkscopeLoop.Listens = Listens && EditorApplication.isPlaying;
        }

        [MenuItem(ListenItem, true)]
        static bool ShowListening()
        {
            Menu.SetChecked(ListenItem, Listens);
            return true;
        }
    }
}
