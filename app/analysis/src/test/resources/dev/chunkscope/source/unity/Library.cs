#if FORWARD
[assembly: System.Runtime.CompilerServices.TypeForwardedTo(typeof(Moved.Outer))]
#else
namespace Moved
{
    public struct Outer
    {
        public struct Inner { short a; byte b; }
    }
}
#endif
