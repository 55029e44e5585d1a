// The parts of the C# binding that the manual's example does not use.
using System;
using System.IO;
using System.Threading;
using Blockwright;

static class Checks
{
    static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    static void Main()
    {
        string[] levels = Solver.LevelsOf(File.ReadAllText("levels.json"));
        Solution rolls = Solver.Solve(levels[1]);
        Check(rolls.Status == SolveStatus.Solved && rolls.Optimal && rolls.Length == 4, "solve");
        Check(Solver.Play(levels[1], rolls.Moves).Status == PlayStatus.Won, "play");
        Played fall = Solver.Play(levels[1], new[] { Move.Roll("R"), Move.Roll("U") });
        Check(fall.IllegalMove == 2 && fall.Code == "block-falls" && fall.Cells.Length == 2, "fall");
        Check(Solver.Play(levels[0].Replace("\"B\"", "\"张\\\"飞\""), new[] { Move.Slide("张\"飞", "R") }).Status == PlayStatus.Playing, "text");
        Check(Solver.Solve("{").Status == SolveStatus.Invalid, "bad input");

        Pack pack = Solver.Generate(new GenerateOptions { Kind = "rush-hour", MinLength = 5, Seed = 1 });
        Check(pack.IsComplete && Solver.Solve(pack.Levels[0]).Length >= 5, "generate");
        var endless = new GenerateOptions { Kind = "sliding", MinLength = 900 };
        Check(!Solver.Generate(endless, new CancellationTokenSource(100).Token).IsComplete, "cancel");
        Console.WriteLine("All hold.");
    }
}
