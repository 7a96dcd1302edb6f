using System;
using System.Collections.Generic;
using System.Diagnostics;
using Unity.Entities;

namespace Chunkscope
{
    /// <summary>One world and those who follow it. With none, it never looks at the world. For the main thread.</summary>
    sealed class WatchedWorld : IDisposable
    {
        const double MaxCensusShare = 0.01, MinSecondsBetweenCensuses = 0.25;

        public readonly string Name;
        readonly World world;
        readonly int place;
        readonly List<Subscription> subscriptions = new List<Subscription>();
        readonly Stopwatch clock = Stopwatch.StartNew();
        WorldReader reader;
        ChunkTracker tracker;
        Census census;
        double censusSeconds;

        public WatchedWorld(World world, int place)
        {
            this.world = world;
            this.place = place;
            Name = world.Name;
        }

        public bool IsAlive => world.IsCreated;

        public void Subscribe(Subscription subscription, long frame)
        {
            reader = reader ?? new WorldReader(world);
            tracker = tracker ?? new ChunkTracker(reader);
            subscriptions.Add(subscription);
            SendCensus(subscription, frame);
            census = null;
        }

        public void EndFrame(long frame)
        {
            if (subscriptions.RemoveAll(subscription => !subscription.Outlet.IsOpen) > 0 && subscriptions.Count == 0) tracker = null;
            if (subscriptions.Count == 0) return;
            if (!IsAlive)
            {
                foreach (var subscription in subscriptions) SendEnded(subscription.Outlet, frame - 1);
                subscriptions.Clear();
                return;
            }
            FrameCounts counts = tracker.EndFrame(frame);
            foreach (var subscription in subscriptions)
            {
                subscription.Outlet.Send(place, counts);
                bool last = --subscription.FramesLeft == 0;
                if (last || IsCensusDue(subscription, frame)) SendCensus(subscription, frame);
                if (last) subscription.Outlet.End("the frames that were asked for have run");
            }
            census = null;
        }

        /// <summary>Sends an outlet its last census, unless it has one of this frame.</summary>
        public void Finish(Outlet outlet, long frame)
        {
            foreach (var subscription in subscriptions)
                if (subscription.Outlet == outlet && subscription.CensusFrame != frame && IsAlive) SendCensus(subscription, frame);
            census = null;
        }

        public void Dispose() => reader?.Dispose();

        bool IsCensusDue(Subscription subscription, long frame)
        {
            double pause = Math.Max(MinSecondsBetweenCensuses, censusSeconds / MaxCensusShare);
            return frame - subscription.CensusFrame >= subscription.Every
                && (!subscription.WhenAffordable || clock.Elapsed.TotalSeconds - subscription.CensusSeconds >= pause);
        }

        void SendCensus(Subscription subscription, long frame)
        {
            if (census == null)
            {
                TimeSpan start = clock.Elapsed;
                census = reader.TakeCensus(frame);
                censusSeconds = (clock.Elapsed - start).TotalSeconds;
            }
            subscription.CensusFrame = frame;
            subscription.CensusSeconds = clock.Elapsed.TotalSeconds;
            subscription.Outlet.Send(place, census, (long)(censusSeconds * 1e9));
        }

        void SendEnded(Outlet outlet, long frame) => outlet.Send(writer => writer.Message("state",
            ("world", Json.Number(place)),
            ("mode", Json.Text("ended")),
            ("frame", Json.Number(frame)),
            ("note", Json.Text("The game disposed of this world."))));
    }
}
