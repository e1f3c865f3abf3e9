## General

view = View
analyse = Analyse
watch = Watch the solver
brush = What a click puts in a cell
closed = Closed cell
# A noun.
flag = Flag
size = Size
paste-or-copy = Paste or copy
mines = Mines
apply = Apply
clear = Clear the board
copy = Copy
position = Position
text-form = First columns x rows / mines, then a line for each row: 0 to 8 for an open cell, a dot for a closed one, F for a flag.
how-to-edit = Pick a number and click cells to set up a position, or paste one. On the board, the keys 0 to 8, F and Delete work too.
legend = Figures are the chance of a mine, in per cent. A tick is safe, a triangle a mine.
# Here and below, $place is such as “row 3, column 5”.
best-is-safe = The best move is { $place }, which is safe.
only-mines = Every closed cell is a mine.
enter-number = Now put in the number that { $place } shows.
bad-number = Impossible: no mines can satisfy the outlined number at { $place } and those around it.
too-few-mines =
    Impossible: the numbers need at least { $least ->
        [one] { $least } mine
       *[other] { $least } mines
    }, but the board has { $mines }. Change that under Size.
too-many-mines =
    Impossible: the board has { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }, but the numbers leave room for { $most }. Change that under Size.
wrong-count =
    Impossible: no layout of exactly { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } satisfies the numbers.
at-line = Line { $line }: { $cause }
bad-header = A position starts with its size, such as 30x16/99.
bad-size = { $field } must look like 30x16/99.
needs-count = A position needs a count of mines, not a density.
row-length =
    The row has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but the board has { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }.
bad-character = “{ $character }” in column { $column } is not 0 to 8, a dot or F.
missing-rows =
    The position ends after { $found } of its { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
extra-rows = There is more text after the last row.
# A verb: lets the solver run.
play = Play
pause = Pause
step = Step
speed = Speed
slow = Slow
normal = Normal
fast = Fast
board = Board
how-to-watch = Press Play, or go one step at a time. The solver sees only what you see.
solver-won = The solver cleared the board.
solver-lost = The solver had to guess, and hit a mine.
tally = Guesses in this game: { $guesses }. Games won: { $won } of { $games }.
open-replay = Open a replay file
