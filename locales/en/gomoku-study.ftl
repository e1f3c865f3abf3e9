## General

try-again = Try again
analyse = Analyse
play-from-here = Play from here
back-to-review = Back to the review
back-to-puzzle = Back to the puzzle

## Editor

editor-set-up = Set up
editor-clear = Clear
editor-how = Place stones in any order. Choose a stone again to remove it.
editor-erase = Erase
editor-done = Done
# Each side, then its number of stones.
editor-count = { $black }: { $black_stones }, { $white }: { $white_stones }.
editor-uneven = { $black } needs as many stones as { $white }, or one more.
editor-unreachable = The game would have ended earlier. Remove the winning line or the forbidden shape.

## Analysis

analysis-engine = Engine
analysis-thinking = Thinking…
analysis-depth = Depth { $depth }
analysis-deeper = Go deeper
analysis-stop = Stop
analysis-best-lines = Best lines, with the points that { $side } can expect; a draw counts half
analysis-best-move = The best move is { $point }.
analysis-wins-in = Wins in { $moves }
analysis-loses-in = Loses in { $moves }
# Drawn on one point of the board: a letter for “win”, or below for “loss”, and the moves.
analysis-short-win = W{ $moves }
analysis-short-loss = L{ $moves }
analysis-move-list = Type or paste moves
analysis-load = Load
analysis-not-a-point = Move { $number } ({ $word }) is not a point from a1 to { $corner }.
analysis-occupied = Move { $number } ({ $word }) is on a point that is already taken.
analysis-after-the-end = Move { $number } ({ $word }) comes after the end of the game.

chances-draw = Draw { $percent }%
chances-all = { $black } wins { $black_percent }%, draw { $draw_percent }%, { $white } wins { $white_percent }%
chances-draw-likely = A draw is likely.
chances-dead = Neither side has room to win.

## Puzzles

puzzles-task = { $side } to win in { $moves }
puzzles-find = Find the move that wins by force. Five or more in a row wins.
puzzles-good = Good move. { $side } answers { $point }. Now win in { $moves }.
puzzles-detour = That still wins, by a longer way. { $side } answers { $point }. Now win in { $moves }.
puzzles-thinking = Thinking…
puzzles-not-it = That is not it
puzzles-loses = { $side } answers { $point } and wins.
puzzles-escapes = { $side } answers { $point }, and no forced win is in sight.
puzzles-solved = Solved!
puzzles-solved-alone = First try, with no help.
puzzles-solved-again = No help this time.
puzzles-solved-with-help = Come back later and try it without help.
puzzles-solution = Solution
puzzles-hint-stones = The winning move works with the lit stones.
puzzles-hint-point = Play { $point }.
puzzles-next-puzzle = Next puzzle
puzzles-start-over = Start over
puzzles-difficulty = Difficulty
puzzles-beginner = Beginner
puzzles-easy = Easy
puzzles-medium = Medium
puzzles-hard = Hard
puzzles-expert = Expert
puzzles-tally = { $solved } of { $count } solved
puzzles-puzzles = Puzzles
puzzles-puzzle = Puzzle { $number }
puzzles-puzzle-alone = Puzzle { $number }, solved
puzzles-puzzle-with-help = Puzzle { $number }, solved with help
puzzles-not-kept = This browser’s storage is blocked or full, so your progress will not be kept.
puzzles-damaged = Some of your saved progress could not be read.
puzzles-newer = Your progress was saved by a newer version. It is left as it is, and what you solve now will not be kept.

## Review

review-chart = Expected score, move by move
review-reviewing = Reviewing the game…
review-key-moments = Key moments
review-no-moments = No losing move and no missed win was found.
review-show-better = Show the better move
review-show-win = Show the win
review-continue = Continue
review-back-to-game = Back to the game
review-start = Start of the game
review-move = Move { $number }: { $side } played { $point }
review-other-line = Variation: { $side } plays { $point }
review-instead = This line leaves the game at move { $number }.
review-lost-game = This move lost the game.
review-worst-move = This was the decisive mistake.
review-mistake = A mistake.
review-better = { $point } was better.
review-missed-five = { $side } could have won at once at { $point }.
review-missed-win =
    { $moves ->
        [one] { $side } missed a forced win in { $moves } move, starting at { $point }.
       *[other] { $side } missed a forced win in { $moves } moves, starting at { $point }.
    }
# Makes a sentence of a headline such as “Black wins”.
review-result = { $result }.
review-losing-move = Losing move
review-sure-win = { $side } had a forced win in { $moves } moves, starting at { $point }. Whether the move played wins too is not known.
review-sure-win-in = A sure win in { $moves } was there
review-decisive-mistake = Decisive mistake
review-missed-win-in = Missed win in { $moves }

## Score

score-even = The game is even.
score-slightly-ahead = { $side } is slightly ahead ({ $percent }% of the points).
score-ahead = { $side } is ahead ({ $percent }% of the points).
score-far-ahead = { $side } is far ahead ({ $percent }% of the points).
score-wins-next = { $side } wins with one more move.
score-forces-win =
    { $moves ->
        [one] { $side } can force a win in { $moves } move.
       *[other] { $side } can force a win in { $moves } moves.
    }
puzzles-daily = Daily puzzle
puzzles-more-puzzles = More puzzles
puzzles-unknown = This link names no puzzle, so here is another.
