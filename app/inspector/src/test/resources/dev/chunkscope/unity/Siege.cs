// A game on the stand-ins. It takes one order a line, and answers each with "ok" when it is done.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;
using Unity.Entities;
using UnityEditor;
using UnityEngine;

namespace Game
{
    struct Box<T> { }
    struct Crater { }
    struct Bullet { }
    struct Fresh { }
    struct Sound { }
    struct Path { }
    struct Scorch { public int Id; public float Depth { get; set; } }
    struct Skin { public string Name; }
    struct Touchy { public override string ToString() => throw new InvalidOperationException(); }
    class Light { }

    static class Siege
    {
        static readonly World world = new World("A \"quoted\" wörld");
        static readonly EntityManager manager = world.EntityManager;
        static readonly ComponentType bullet = Type<Bullet>(12);
        static readonly EntityArchetype craters = manager.CreateArchetype(Type<Entity>(8), Type<Crater>(4), Shared<Scorch>());
        static readonly EntityArchetype fresh = manager.CreateArchetype(bullet, Type<Fresh>(0));
        static readonly EntityArchetype flying = manager.CreateArchetype(bullet);
        static readonly Queue<Entity> fired = new Queue<Entity>();
        static ChunkscopeProbe probe;
        static Entity lastFired;
        static int frame;

        static void Main()
        {
            Build();
            RuntimeHelpers.RunClassConstructor(Package("ChunkscopeMenu").TypeHandle);
            var orders = new System.Collections.Concurrent.BlockingCollection<string>();
            new Thread(() =>
            {
                while (Console.ReadLine() is string line) orders.Add(line);
                orders.Add("quit");
            }) { IsBackground = true }.Start();
            for (bool runs = false; ;)
            {
                if (orders.TryTake(out string order, 5))
                {
                    if (order == "quit") break;
                    if (order == "run" || order == "hold") runs = order == "run";
                    else Follow(order.Split(' ')[0], order.Substring(order.IndexOf(' ') + 1));
                    Console.WriteLine("ok");
                }
                else if (runs) Frame();
                else EditorApplication.update();
            }
            Application.quitting?.Invoke();
        }

        static void Follow(string order, string argument)
        {
            switch (order)
            {
                case "capture": ChunkscopeCapture.Save(argument, World.All.ToArray()); break;
                case "listen": Console.WriteLine((probe = ChunkscopeProbe.Listen(World.All.ToArray())).Port + " " + probe.Token); break;
                case "record": probe = ChunkscopeProbe.Record(argument, World.All.ToArray()); break;
                case "close": probe.Dispose(); break;
                case "status": Console.WriteLine(frame + " " + probe?.IsOpen + " " + probe?.Problem?.Split('\n')[0]); break;
                case "world": new World(argument, argument == "Loading" ? WorldFlags.Streaming : WorldFlags.Game); break;
                case "dispose": World.All.Last().Dispose(); break;
                case "break": manager.Broken = true; break;
                case "pause": EditorApplication.isPaused = true; break;
                case "menu": Choose("Tools/Chunkscope/" + argument); break;
                case "play": Play(); break;
                case "stop": EditorApplication.playModeStateChanged(PlayModeStateChange.ExitingPlayMode); break;
                case "frames":
                    for (int left = int.Parse(argument); left > 0; left--)
                    {
                        Frame();
                        Console.WriteLine(frame + " " + manager.Chunks.Sum(chunk => chunk.Count) + " " + manager.Chunks.Count);
                    }
                    break;
                default: throw new ArgumentException(order);
            }
        }

        /// <summary>Ten entities in seven chunks.</summary>
        static void Build()
        {
            ComponentType box = Type<Box<int>>(4), perChunk = box, sound = Type<Sound>(4);
            perChunk.IsChunkComponent = true;
            sound.IsCleanupComponent = true;
            var units = manager.CreateArchetype(box, Buffer<Path>(), Shared<Skin>(), Shared<Touchy>(), perChunk);
            for (int i = 0; i < 4; i++)
                manager.Place(new Entity { Buffer = i == 0 ? (2, 8) : (0, 1) }, units, new Skin { Name = "oak" }, new Touchy());
            manager.Place(new Entity(), manager.CreateArchetype(Type<ChunkHeader>(16), box));
            manager.Place(new Entity(), manager.CreateArchetype(Type<SystemInstance>(8)));
            manager.Place(new Entity(), manager.CreateArchetype(sound, Type<CleanupEntity>(0)));
            manager.Place(new Entity(), manager.CreateArchetype(sound));
            ComponentType prefab = Type<Prefab>(0);
            Entity lamp = manager.Place(new Entity(), manager.CreateArchetype(Type<Light>(4), prefab));
            manager.Place(new Entity { Buffer = (2, 8), Linked = new[] { lamp } }, manager.CreateArchetype(Buffer<LinkedEntityGroup>(), prefab));
        }

        /// <summary>One crater a frame, in a chunk of its own. A bullet is fresh for one frame, and flies for two more.</summary>
        static void Frame()
        {
            frame++;
            if (world.IsCreated)
            {
                world.Run("Game.ImpactSystem", () => manager.Place(new Entity(), craters, new Scorch { Id = frame, Depth = 0.5f }));
                Entity ageing = lastFired;
                world.Run("Game.GunSystem", () => lastFired = manager.Place(new Entity(), fresh, frame));
                world.Run("Game.FlightSystem", () =>
                {
                    if (ageing != null) fired.Enqueue(manager.Place(ageing, flying));
                    if (fired.Count > 2) manager.Destroy(fired.Dequeue());
                });
            }
            if (!EditorApplication.isPlaying) probe?.Tick();
            foreach (var system in UnityEngine.LowLevel.PlayerLoop.GetCurrentPlayerLoop().subSystemList[0].subSystemList) system.updateDelegate();
        }

        static void Play()
        {
            EditorApplication.isPlaying = true;
            MethodsOf("ChunkscopeLoop").Single(it => it.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))).Invoke(null, null);
            EditorApplication.playModeStateChanged(PlayModeStateChange.EnteredPlayMode);
        }

        static void Choose(string path)
        {
            object Call(bool validates) => MethodsOf("ChunkscopeMenu")
                .Single(it => it.GetCustomAttribute<MenuItem>() is MenuItem item && item.Path == path && item.Validates == validates)
                .Invoke(null, null);

            if ((bool)Call(true)) Call(false);
            else Console.WriteLine("greyed out");
        }

        static Type Package(string name) =>
            Assembly.Load("Chunkscope.Editor").GetType("Chunkscope." + name) ?? typeof(ChunkscopeProbe).Assembly.GetType("Chunkscope." + name);

        static MethodInfo[] MethodsOf(string type) => Package(type).GetMethods(BindingFlags.Static | BindingFlags.NonPublic);

        static ComponentType Type<T>(int bytes) => Add(new Unity.Entities.TypeInfo { Type = typeof(T), SizeInChunk = bytes }, new ComponentType());
        static ComponentType Shared<T>() => Add(new Unity.Entities.TypeInfo { Type = typeof(T), TypeSize = 8 }, new ComponentType { IsSharedComponent = true });
        static ComponentType Buffer<T>() => Add(new Unity.Entities.TypeInfo { Type = typeof(T), SizeInChunk = 24, ElementSize = 8, BufferCapacity = 1 }, new ComponentType { IsBuffer = true });

        static ComponentType Add(Unity.Entities.TypeInfo info, ComponentType type)
        {
            type.TypeIndex.Index = TypeManager.All.Count;
            TypeManager.All.Add(info);
            return type;
        }
    }
}
