## The language itself

language-name = English
language-tag = en
language-short = EN

## The installed app

app-description = Minesweeper and Gomoku

## Embedding a game

embed-automatic = Default
embed-cell-size = Cell size in pixels
embed-cols = Columns
embed-copied = Copied.
embed-copy = Copy the snippet
embed-description = Pick the options, try the result, and copy two lines.
embed-game = Game
embed-heading = Put a game on your site
embed-hosting = The snippet loads the game from this site. To host it yourself, upload the folder that “minestone export” writes, and change the address.
embed-lang-page = As the page
embed-level = Computer's level
embed-no-guess = Boards that need no guess
embed-opponent = Opponent
embed-options = Options
embed-preset = Board
embed-rows = Rows
embed-rule = Rules
embed-seed = Seed
embed-selected = Selected: now copy it yourself.
embed-start = First click
embed-theme = Theme
embed-title = Embed a game · Minestone
embed-win-length = Stones in a row
embed-win-rule = To win
rule-caro = Caro
rule-caro-exact = Caro, exactly five
rule-freestyle = Freestyle
rule-renju = Renju
rule-standard = Exactly five
start-opening = Opens an area
start-safe = Is just safe
theme-classic = Classic
theme-flat = Flat
win-rule-clear = Open safe cells
win-rule-flags = Flag mines too
preset-easy = Easy
preset-normal = Normal
preset-hard = Hard
embed-opening = Opening
opening-free = Free
opening-swap2 = Swap2
embed-broken = These options make no game. Change them to get a snippet.

## Pages

gomoku-description = Get five in a row, against a friend or the computer. Freestyle, renju or caro.
gomoku-name = Gomoku
gomoku-title = Gomoku · Minestone
home-description = Free, with no account and no adverts. After one visit it works offline too.
home-heading = Two classic games, ready to play
home-licence = Open source, MIT or Apache-2.0
home-title = Minestone: Minesweeper and Gomoku
minesweeper-description = Open every safe cell. Boards that need no guess, and hints that explain.
minesweeper-name = Minesweeper
minesweeper-title = Minesweeper · Minestone
missing-description = There is no page at this address. The games are still here.
missing-heading = Nothing under this cell
missing-title = Page not found · Minestone
nav-dark = Dark mode
nav-games = Games
nav-home = Minestone home
nav-language = Language
noscript = The games need JavaScript. Please turn it on and reload this page.
opponent-computer = Play the computer
opponent-human = Two players
preset-beginner = Beginner
preset-expert = Expert
preset-intermediate = Intermediate
room-description = You are invited to a game. Open the link to take your seat.
room-name = Play a friend
room-title = Play a friend · Minestone
nav-live = Back to your game with a friend
nav-play = Play
nav-puzzles = Puzzles
nav-analysis = Analysis
nav-history = History
home-now = To play now
about-rules = The rules
minesweeper-continue = Continue Minesweeper
gomoku-continue = Continue Gomoku
minesweeper-today = Today’s board
gomoku-today = Today’s puzzle
minesweeper-rules = Open every cell that is not a mine. A number tells how many of the eight cells around it are mines, and the first click is always safe. Flag a mine with the right button or a long press.
gomoku-rules = Two players take turns to place a stone, and the first with five in a row wins: across, down or diagonally. In renju Black may not make two threes, two fours or six. In caro a five that is blocked at both ends does not win.
minesweeper-daily-heading = Daily Minesweeper
minesweeper-daily-title = Daily Minesweeper · Minestone
minesweeper-daily-description = One board a day for everyone, which logic alone clears. It grows harder through the week.
minesweeper-analysis-heading = Minesweeper analysis
minesweeper-analysis-title = Minesweeper analysis · Minestone
minesweeper-analysis-description = Set up any position and see each cell’s chance of a mine, watch the solver play, or go through a replay.
minesweeper-history-heading = Minesweeper history
minesweeper-history-title = Minesweeper history · Minestone
minesweeper-history-description = Your games, best times and progress. They are kept in this browser and nowhere else.
gomoku-daily-heading = Daily Gomoku puzzle
gomoku-daily-title = Daily Gomoku puzzle · Minestone
gomoku-daily-description = One forced win a day for everyone to find. It grows harder through the week.
gomoku-puzzles-heading = Gomoku puzzles
gomoku-puzzles-title = Gomoku puzzles · Minestone
gomoku-puzzles-description = Find the forced win, in five grades. Any move that wins is accepted.
gomoku-analysis-heading = Gomoku analysis
gomoku-analysis-title = Gomoku analysis · Minestone
gomoku-analysis-description = Try any position with the engine, or review a game move by move. It all runs on your own device.
gomoku-history-heading = Gomoku history
gomoku-history-title = Gomoku history · Minestone
gomoku-history-description = Your finished and unfinished games. They are kept in this browser and nowhere else.
opponent-human-link = ./gomoku/?opponent=human
