[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Chunkscope.Editor")]
