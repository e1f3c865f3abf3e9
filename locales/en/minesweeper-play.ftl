## General

board-size = Board
custom-choice = Custom…
custom-title = Custom board
mines = Mines
density = Density
mines-by = Give the mines by
by-count = By count
by-density = By density (%)
density-note = Each cell is a mine with this chance, so the count varies.
start-game = Start
no-guess = No guess
no-guess-note = Boards that logic alone can clear
pause = Pause
paused = Paused
continue = Continue
daily = Daily board
daily-of = Daily board, { $date }.
start-at-tick = Start at the tick: row { $row }, column { $column }.
retry = Retry this board
replay = Replay
open-replay = Open a replay file
share-board = Share this board
share-note = Whoever opens this link gets the same board.
link = Link
link-too-long = This board is too large for a link.
analysis = Analysis board
watch = Watch the solver play
won = You won!
lost = You hit a mine.
new-best = New best time
opened = Cells opened: { $count }.
flag-the-rest = Every safe cell is open. Flag each mine to win.
in-seconds = { $seconds } s
time = Time
estimated-time = Estimated time
efficiency = Efficiency
left-clicks = Left clicks
right-clicks = Right clicks
# A chord is a click on a number that opens its neighbours.
chords = Chords
openings = Openings
islands = Islands
mark-paused = This game was paused, so it sets no record.
mark-hinted = This game used hints, so it sets no record.
mark-known = This board was known beforehand, so it sets no record.
not-in-history-blocked = This browser blocks storage, so this game could not be added to your history.
not-in-history-full = This browser’s storage is full, so this game could not be added to your history.
not-in-history-damaged = Your history could not be read, so this game was not added to it.
preferences-damaged = Your settings could not be read, so the usual ones apply.
# A noun: how the board is drawn.
theme = Look
classic = Classic
flat = Flat
cell-size = Cell size
fitted = Fit the window
first-click = The first click
start-opening = Opens an area
start-safe = Is only safe
win-rule = To win
win-clear = Open every safe cell
win-flags = Also flag every mine
next-game-note = These two apply from the next game.
click-chords = A click on a number chords
question-marks = Question marks
sound = Sound
open-key = Key to open
flag-key = Key to flag
chord-key = Key to chord
space-bar = Space
help-aim = Open every cell that is not a mine. A number tells how many of the eight cells around it are mines. The first click is always safe.
help-chord = Flag the mines that you find. Once a number has all its flags, a click on it opens the rest of its neighbours: that is a chord.
mouse = Mouse
help-mouse = The left button opens and the right one flags. Both together, or the middle one, chord.
touch = Touch
help-touch = Tap to open and hold to flag; the switch under the board swaps the two. Drag to move the board and pinch to zoom.
keyboard = Keyboard
help-keyboard = Arrows move, Enter or { $open } opens, { $flag } flags, { $chord } chords. Those three also act on the cell under the mouse, and Settings changes them. H gives a hint, O shows the odds, P pauses, + and − zoom, F2 starts a new game.
help-bbbv = The fewest left clicks that clear a board. Efficiency is the 3BV you solved, divided by all your clicks.
per-cent-between = { $field } must be from { $least } to { $most } per cent.
# “layout” and “board” at the head of these messages are attributes’ names, and stay.
layout-shape = layout must be rows of * and . joined by /, from 1 to { $most } a side, with at least one mine and one safe cell.
layout-row =
    layout: row { $row } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but the first row has { $expected }.
layout-character = layout: row { $row }, column { $column } holds “{ $character }”, but must be * or . (a dot).
link-damaged = This link is cut short or damaged. Ask for it again.
link-newer = This link needs a newer Minestone. Reload the page to update.
