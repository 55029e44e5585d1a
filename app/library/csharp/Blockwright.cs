// Blockwright's solver and generator for C#. Put this file and libblockwright into the project.
// Results are read with the standard library's JSON reader, so nothing else is needed.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Threading;
using System.Xml;

namespace Blockwright
{
    public enum Metric { Move, Slide, Step }

    /// <summary>Unsolvable is proven. Limit means that time or memory ran out, or the call was cancelled.</summary>
    public enum SolveStatus { Solved, Unsolvable, Limit, Invalid }

    public enum PlayStatus { Won, Playing, Illegal, Invalid }

    /// <summary>Counted from 0 at the top left.</summary>
    public struct Cell
    {
        public readonly int Row, Column;

        public Cell(int row, int column) { Row = row; Column = column; }
        public override string ToString() { return FormattableString.Invariant($"[{Row}, {Column}]"); }
    }

    public sealed class Move
    {
        /// <summary>The id of a sliding piece. Null for a roll.</summary>
        public string Piece;
        /// <summary>U, D, L or R for each cell of the way, or for the one roll.</summary>
        public string Path;
        /// <summary>While a rolling block is split, the cell that its cube leaves.</summary>
        public Cell? Cube;

        public static Move Slide(string piece, string path) { return new Move { Piece = piece, Path = path }; }
        public static Move Roll(string way, Cell? cube = null) { return new Move { Path = way, Cube = cube }; }
    }

    public class Limits
    {
        public Metric? Metric;
        public double? TimeoutSeconds;
        public int? MemoryMebibytes;
        public int? Threads;
    }

    public sealed class SolveOptions : Limits
    {
        /// <summary>At a limit, answer with the best solution found.</summary>
        public bool Any;
        /// <summary>Play these first, and solve from there.</summary>
        public IEnumerable<Move> After;
    }

    public sealed class GenerateOptions : Limits
    {
        /// <summary>As on the command line: "rush-hour", "6x6", "cars,trucks".</summary>
        public string Kind, Size, MaxSize, With;
        public int? Count, MinLength, MaxLength, MinDetours, MaxDetours, Teams;
        public double? Fill;
        public long? Seed;
        public bool Tidy, Symmetric, Gradual;
        /// <summary>A level, as JSON.</summary>
        public string Like;
    }

    public abstract class Answer
    {
        /// <summary>Why the input is invalid or a move illegal, in English and as a stable code.</summary>
        public string Reason, Code;
    }

    public sealed class Solution : Answer
    {
        public SolveStatus Status;
        public int? Length, LowerBound;
        /// <summary>Whether it is proven shortest.</summary>
        public bool Optimal;
        public Move[] Moves;
    }

    public sealed class PieceState
    {
        public string Id, Team;
        public Cell At;
    }

    /// <summary>The position reached; after an illegal move, the one before it.</summary>
    public sealed class Played : Answer
    {
        public PlayStatus Status;
        /// <summary>Counted from 1.</summary>
        public int? IllegalMove;
        /// <summary>The sliding pieces that are on the board.</summary>
        public PieceState[] Pieces;
        /// <summary>Under the rolling block; gems still to collect; tiles that are gone.</summary>
        public Cell[] Cells, Gems, Crumbled;
        public string[] ExtendedBridges;
    }

    public sealed class Pack : Answer
    {
        /// <summary>Each as JSON, with its par proven. Empty if the options are invalid.</summary>
        public string[] Levels;
        /// <summary>False if a limit came before all that was asked for.</summary>
        public bool IsComplete;
    }

    /// <summary>Any thread may call. A level is the JSON of one of the levels of a level file.</summary>
    public static class Solver
    {
        public static Solution Solve(string level, SolveOptions options = null, CancellationToken cancel = default(CancellationToken))
        {
            options = options ?? new SolveOptions();
            byte[] request = Request(options, "any", options.Any, "after", MovesJson(options.After));
            XmlElement answer = Call(token => blockwright_solve_with(Bytes(level), request, token), cancel);
            return Explained(answer, new Solution
            {
                Status = Status<SolveStatus>(answer),
                Length = Number(answer["length"]),
                LowerBound = Number(answer["lowerBound"]),
                Optimal = Text(answer["optimal"]) == "true",
                Moves = Each(answer["moves"], move => move["roll"] == null
                    ? Move.Slide(Text(move["piece"]), Text(move["path"]))
                    : Move.Roll(Text(move["roll"]), move["cube"] == null ? (Cell?)null : CellOf(move["cube"]))),
            });
        }

        public static Played Play(string level, IEnumerable<Move> moves)
        {
            XmlElement answer = Call(token => blockwright_play(Bytes(level), Bytes(MovesJson(moves).Json)), CancellationToken.None);
            XmlElement position = answer["position"] ?? answer;
            return Explained(answer, new Played
            {
                Status = Text(answer["status"]) == "limit" ? PlayStatus.Invalid : Status<PlayStatus>(answer),
                IllegalMove = Number(answer["move"]),
                Pieces = Each(position["pieces"], piece => new PieceState { Id = Text(piece["id"]), Team = Text(piece["team"]), At = CellOf(piece["at"]) }),
                Cells = Each(position["cells"], CellOf),
                Gems = Each(position["gems"], CellOf),
                Crumbled = Each(position["crumbled"], CellOf),
                ExtendedBridges = Each(position["extended"], Text),
            });
        }

        public static Pack Generate(GenerateOptions options, CancellationToken cancel = default(CancellationToken))
        {
            byte[] request = Request(options, "kind", options.Kind, "size", options.Size, "max-size", options.MaxSize,
                "with", options.With, "count", options.Count, "min-length", options.MinLength, "max-length", options.MaxLength,
                "min-detours", options.MinDetours, "max-detours", options.MaxDetours, "teams", options.Teams, "fill", options.Fill,
                "seed", options.Seed, "tidy", options.Tidy, "symmetric", options.Symmetric, "gradual", options.Gradual, "like", options.Like);
            XmlElement answer = Call(token => blockwright_generate_with(request, token), cancel);
            return Explained(answer, new Pack
            {
                Levels = Each(answer["levels"], JsonOf),
                IsComplete = answer["levels"] != null && answer["x-status"] == null,
            });
        }

        /// <summary>The levels of a level file, each as JSON. Throws XmlException unless the text is JSON.</summary>
        public static string[] LevelsOf(string levelFile)
        {
            return Each(Parse(Encoding.UTF8.GetBytes(levelFile.TrimStart('\uFEFF')))["levels"], JsonOf);
        }

        const string Library = "libblockwright";
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)] static extern IntPtr blockwright_solve_with(byte[] level, byte[] options, IntPtr token);
        [DllImport(Library, CallingConvention = C)] static extern IntPtr blockwright_play(byte[] level, byte[] moves);
        [DllImport(Library, CallingConvention = C)] static extern IntPtr blockwright_generate_with(byte[] options, IntPtr token);
        [DllImport(Library, CallingConvention = C)] static extern void blockwright_free(IntPtr result);
        [DllImport(Library, CallingConvention = C)] static extern IntPtr blockwright_token_new();
        [DllImport(Library, CallingConvention = C)] static extern void blockwright_cancel(IntPtr token);
        [DllImport(Library, CallingConvention = C)] static extern void blockwright_token_free(IntPtr token);

        static XmlElement Call(Func<IntPtr, IntPtr> call, CancellationToken cancel)
        {
            IntPtr token = blockwright_token_new(), result = IntPtr.Zero;
            try
            {
                using (cancel.Register(() => blockwright_cancel(token)))
                    result = call(token);
                int length = 0;
                while (Marshal.ReadByte(result, length) != 0)
                    ++length;
                var bytes = new byte[length];
                Marshal.Copy(result, bytes, 0, length);
                return Parse(bytes);
            }
            finally
            {
                blockwright_free(result);
                blockwright_token_free(token);
            }
        }

        // Writing.

        sealed class Raw { public string Json; }

        static byte[] Bytes(string text) { return Encoding.UTF8.GetBytes(text + "\0"); }

        static string Quoted(string text)
        {
            return "\"" + string.Concat((text ?? "").Select(c => c < ' ' || c == '"' || c == '\\' ? "\\u" + ((int)c).ToString("x4") : c.ToString())) + "\"";
        }

        static string ValueJson(object value)
        {
            if (value is Raw) return ((Raw)value).Json;
            if (value is string) return Quoted((string)value);
            return value == null ? "null" : Convert.ToString(value, CultureInfo.InvariantCulture).ToLowerInvariant();
        }

        static byte[] Request(Limits limits, params object[] pairs)
        {
            pairs = pairs.Concat(new object[] { "metric", limits.Metric?.ToString(), "timeout", limits.TimeoutSeconds,
                "memory", limits.MemoryMebibytes, "threads", limits.Threads }).ToArray();
            var members = Enumerable.Range(0, pairs.Length / 2).Select(i => ValueJson(pairs[2 * i]) + ":" + ValueJson(pairs[2 * i + 1]));
            return Bytes("{" + string.Join(",", members) + "}");
        }

        static Raw MovesJson(IEnumerable<Move> moves)
        {
            var items = (moves ?? new Move[0]).Select(move => move.Piece != null
                ? "{\"piece\":" + Quoted(move.Piece) + ",\"path\":" + Quoted(move.Path) + "}"
                : "{\"roll\":" + Quoted(move.Path) + (move.Cube.HasValue ? ",\"cube\":" + move.Cube : "") + "}");
            return new Raw { Json = "[" + string.Join(",", items) + "]" };
        }

        // Reading. The reader presents JSON as XML.

        static XmlElement Parse(byte[] json)
        {
            var document = new XmlDocument { PreserveWhitespace = true };
            using (XmlReader reader = JsonReaderWriterFactory.CreateJsonReader(json, XmlDictionaryReaderQuotas.Max))
                document.Load(reader);
            return document.DocumentElement;
        }

        static string JsonOf(XmlElement value)
        {
            string type = value.GetAttribute("type");
            if (type == "array")
                return "[" + string.Join(",", Each(value, JsonOf)) + "]";
            if (type == "object")
                return "{" + string.Join(",", Each(value, member => Quoted(member.HasAttribute("item") ? member.GetAttribute("item") : member.Name) + ":" + JsonOf(member))) + "}";
            return type == "string" ? Quoted(value.InnerText) : Text(value) ?? "null";
        }

        static string Text(XmlElement value) { return value == null || value.GetAttribute("type") == "null" ? null : value.InnerText; }
        static int? Number(XmlElement value) { return Text(value) == null ? (int?)null : int.Parse(value.InnerText, CultureInfo.InvariantCulture); }
        static T Status<T>(XmlElement answer) { return (T)Enum.Parse(typeof(T), Text(answer["status"]), true); }

        static T[] Each<T>(XmlElement list, Func<XmlElement, T> read)
        {
            return list == null ? new T[0] : list.ChildNodes.OfType<XmlElement>().Select(read).ToArray();
        }

        static Cell CellOf(XmlElement cell)
        {
            int?[] numbers = Each(cell, Number);
            return new Cell(numbers[0].Value, numbers[1].Value);
        }

        static T Explained<T>(XmlElement answer, T result) where T : Answer
        {
            result.Reason = Text(answer["reason"]);
            result.Code = Text(answer["code"]);
            return result;
        }
    }
}
