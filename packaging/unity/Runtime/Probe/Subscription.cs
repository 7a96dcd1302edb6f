namespace Chunkscope
{
    /// <summary>What one outlet wants of one world.</summary>
    sealed class Subscription
    {
        public Outlet Outlet;

        /// <summary>The frames between censuses, or at least between them if <see cref="WhenAffordable"/>.</summary>
        public long Every = 1;

        public bool WhenAffordable = true;

        /// <summary>The frames after which it ends.</summary>
        public long FramesLeft = long.MaxValue;

        /// <summary>The frame of its last census, and when that was taken.</summary>
        public long CensusFrame = -1;

        public double CensusSeconds;
    }
}
