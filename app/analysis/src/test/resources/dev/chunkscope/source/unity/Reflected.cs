// Prints each component type's hash under three recipes, with its size and name, as reflection sees it.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using Unity.Entities;

static class Reflected
{
    const ulong Basis = 0xcbf29ce484222325;

    static void Main()
    {
        var game = Assembly.GetExecutingAssembly();
        var marks = new[] { typeof(IComponentData), typeof(IBufferElementData), typeof(ISharedComponentData), typeof(UnityEngine.Object) };
        var types = game.GetTypes().Where(t => !t.IsInterface && !t.ContainsGenericParameters && marks.Any(m => m.IsAssignableFrom(t)))
            .Concat(game.GetCustomAttributes<RegisterGenericComponentTypeAttribute>().Select(a => a.Type));
        foreach (Type t in types)
            foreach (ulong hash in new[] { Mix(Version(t), Deep(t, new HashSet<Type>())), Numbered(t), Mix(Version(t), Shallow(t)) })
                Console.WriteLine($"{hash:x16} {(IsPlain(t) ? SizeOf(t) : -1)} {Display(t)}");
    }

    static int SizeOf(Type t)
    {
        var method = new DynamicMethod("", typeof(int), Type.EmptyTypes, typeof(Reflected).Module, true);
        var code = method.GetILGenerator();
        code.Emit(OpCodes.Sizeof, t);
        code.Emit(OpCodes.Ret);
        return (int)method.Invoke(null, null);
    }

    static ulong Deep(Type t, HashSet<Type> open)
    {
        ulong hash = Name(t, false);
        if (IsUnityObject(t)) return Mix(hash, Text(t.Assembly.GetName().Name));
        if (IsLeaf(t) || t == typeof(Guid) || !open.Add(t)) return hash;
        foreach (var f in Fields(t)) hash = Mix(Offset(hash, f), Deep(f.FieldType, open));
        open.Remove(t);
        return hash;
    }

    static ulong Numbered(Type t)
    {
        if (IsLeaf(t) || IsUnityObject(t)) return Name(t, true);
        return Fields(t).Select((f, i) => Offset(Mix(f.FieldType.IsClass ? Name(f.FieldType, true) : Numbered(f.FieldType), (ulong)i), f))
            .Aggregate(Mix(Name(t, true), Version(t)), Mix);
    }

    static ulong Shallow(Type t) => IsUnityObject(t) ? Name(t, false)
        : Fields(t).Where(f => f.DeclaringType == t && f.GetRequiredCustomModifiers().Length == 0 && !(f.FieldType.IsArray && f.FieldType.GetArrayRank() > 1))
            .Aggregate(Name(t, false), (hash, f) => Mix(Offset(hash, f), Name(f.FieldType, false)));

    static ulong Name(Type t, bool assembly)
    {
        ulong hash = Mix(Scope(t), Text(t.Name));
        if (assembly) hash = Mix(hash, Text(t.Assembly.GetName().Name));
        return t.GenericTypeArguments.Select(a => Name(a, assembly)).Aggregate(hash, Mix);
    }

    static ulong Scope(Type t) => t.IsNested ? Mix(Mix(Basis, Scope(t.DeclaringType)), Text(t.DeclaringType.Name))
        : string.IsNullOrEmpty(t.Namespace) || Element(t).IsNested ? Basis : Mix(Basis, Text(t.Namespace));

    static string Display(Type t) => !t.IsGenericType ? t.FullName
        : Regex.Replace(t.GetGenericTypeDefinition().FullName, @"`\d+", "") + $"<{string.Join(", ", t.GenericTypeArguments.Select(Display))}>";

    static Type Element(Type t) => t.HasElementType ? Element(t.GetElementType()) : t;
    static bool IsPlain(Type t) => t.IsPrimitive || t.IsPointer || t.IsValueType && Fields(t).All(f => IsPlain(f.FieldType));
    static bool IsLeaf(Type t) => t.IsPrimitive || t.IsEnum || t.HasElementType;
    static bool IsUnityObject(Type t) => typeof(UnityEngine.Object).IsAssignableFrom(t);
    static FieldInfo[] Fields(Type t) => t.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
    static ulong Offset(ulong hash, FieldInfo f) => f.GetCustomAttribute<FieldOffsetAttribute>() is FieldOffsetAttribute at ? Mix(hash, (ulong)at.Value) : hash;
    static ulong Version(Type t) => Of(BitConverter.GetBytes(t.GetCustomAttribute<TypeVersionAttribute>()?.Version ?? 0));
    static ulong Text(string text) => Of(Encoding.Unicode.GetBytes(text));
    static ulong Of(byte[] bytes) => bytes.Aggregate(Basis, (hash, b) => Mix(hash, b));
    static ulong Mix(ulong hash, ulong value) => unchecked((hash ^ value) * 0x100000001b3);
}
