## General

board = Minesweeper board
mines-left = Mines left: { $count }
seconds = Time: { $seconds } s
tap-mode = Flag mode
# This and the next are verbs: what a tap does.
dig = Open
flag = Flag
off-board = x must be a whole number from 0 to { $last_x }, and y from 0 to { $last_y }.
beginner = Beginner
intermediate = Intermediate
expert = Expert
easy = Easy
normal = Normal
hard = Hard
# For a screen reader. $state is a number, or one of the words from “closed” on.
cell = Row { $row }, column { $column }: { $state }
# Makes a sentence of the message above.
sentence = { $cell }.
closed = closed
question = question mark
flagged = flagged
empty = empty
mine = mine
hit = the mine that was hit
wrong-flag = wrong flag
per-cent-between = { $field } must be from { $least } to { $most } per cent.
layout-shape = layout must be rows of * and . joined by /, from 1 to { $most } a side, with at least one mine and one safe cell.
