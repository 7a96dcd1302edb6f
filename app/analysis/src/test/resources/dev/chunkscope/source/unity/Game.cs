// Component types that are awkward to read, and stand-ins for the few Unity names that mark them.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Unity.Entities;

[assembly: RegisterGenericComponentType(typeof(Game.Holder<long>))]
[assembly: RegisterGenericComponentType(typeof(Game.Holder<Game.Pair<Game.Tiny, Moved.Outer.Inner>>))]
[assembly: RegisterGenericComponentType(typeof(Game.Family<char>.Member<double>))]

namespace Unity.Entities
{
    interface IComponentData { }
    interface IBufferElementData { }
    interface ISharedComponentData { }

    [AttributeUsage(AttributeTargets.Assembly, AllowMultiple = true)]
    class RegisterGenericComponentTypeAttribute : Attribute
    {
        public Type Type;
        public RegisterGenericComponentTypeAttribute(Type type) => Type = type;
    }

    class TypeVersionAttribute : Attribute
    {
        public int Version;
        public TypeVersionAttribute(int version) => Version = version;
    }
}

namespace UnityEngine
{
    class Object { IntPtr native; }
    class Mesh : Object { int vertices; }
}

struct NoNamespace : IComponentData { int a; }

namespace Game
{
    enum Tiny : byte { A }
    enum Wide : long { A }
    struct Empty { }
    struct Pair<A, B> { A a; B b; }
    struct Holder<T> : IComponentData { byte a; T b; Pair<T, Pair<T, byte>> c; }
    class Family<T> { public struct Member<U> : IBufferElementData { T a; U b; } }
    class A { public class B { public struct Deep : IComponentData { Tiny a; Wide b; } } }
    interface IMine : IComponentData { }

    struct Inherited : IMine { const int C = 1; static long s; bool a; Empty b; Empty c; }
    struct Properties : IComponentData { public float X { get; set; } public readonly char Y; }
    struct Volatile : IComponentData { volatile int a; byte b; }
    struct FromTheCoreLibrary : IComponentData { byte a; int? b; TimeSpan c; (byte, long) d; UIntPtr e; }
    unsafe struct Pointers : IComponentData { void* a; byte** b; A.B.Deep* c; }
    [StructLayout(LayoutKind.Auto)] struct Auto : IComponentData { byte a; long b; byte c; }
    [TypeVersion(0x1234)] struct Versioned : IComponentData { int a; }
    struct HoldsVersioned : ISharedComponentData { Versioned a; }
    struct HoldsObjects : ISharedComponentData { UnityEngine.Mesh a; UnityEngine.Mesh[] b; string c; }

    class Base { public int a; private long b; protected byte c; internal char d; }
    class Derived : Base, IComponentData { float e; }
    class Cyclic : IComponentData { Cyclic self; Other other; Other again; }
    class Other : IComponentData { Cyclic back; IMine face; object any; }
    class Collections : IComponentData { List<A.B.Deep> a; A.B.Deep[] b; int[,] c; Pair<int, byte>[][] d; }
}
