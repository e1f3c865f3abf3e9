board = Daily board
puzzle = Daily puzzle
not-played = Not played yet
rules = Your first attempt counts. One missed day a week is forgiven.
practice = That was your first attempt; any more are practice.
late = A past day adds nothing to your streak.
streak =
    Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
longest = Longest: { $days }
next-in = Next in { $hours } h { $minutes } min
shared-text = Your result
today = Go to today’s
past-days = Past days
result-begun = Begun
result-cleared = Cleared in { $seconds } s
result-hit = Hit a mine at { $percent }%
result-solved = Solved in { $moves } moves
result-failed = Not solved at the first attempt
result-hinted = { $result }, with hints
result-minesweeper = Minestone daily Minesweeper, { $day }
result-gomoku = Minestone daily Gomoku, { $day }
calendar-earlier = Earlier month
calendar-later = Later month
calendar-won = { $day }: won
calendar-lost = { $day }: lost
