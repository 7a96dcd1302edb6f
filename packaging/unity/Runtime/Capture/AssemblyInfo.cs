[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Chunkscope.Probe")]
