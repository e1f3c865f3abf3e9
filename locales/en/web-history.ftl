## Saving

save-damaged = The saved game could not be read, so a new one was started.
save-newer = The saved game is from a newer Minestone, so a new one was started.
recovered = The saved game could not be read, so this tab’s own copy was used.
parted = Another tab went on differently with this game, so there are two now. History has both.
at-risk = This browser may delete your games: Safari does so after seven days without a visit. To keep them, install Minestone or add it to your Home Screen, or export a backup.

## The database

archive-blocked = This browser blocks storage, so no history can be kept.
archive-full = This browser’s storage is full.
archive-damaged = Some of the stored history is damaged and could not be read.
archive-newer = The history was written by a newer version of Minestone. Reload the page.
archive-busy = The history does not answer: another tab may be updating it. Close the other Minestone tabs and reload.

## Unfinished games

unfinished-title = Unfinished games
unfinished-abandoned = Abandoned ({ $count })
unfinished-continue = Continue
unfinished-on-the-board = On the board now
unfinished-unreadable = A game that cannot be read
unfinished-delete = Delete this game
unfinished-show-more = Show more
unfinished-really-delete = Delete
unfinished-finished = Finished games
not-here = That game is not in this browser. A game’s address works only where it was played; to send one, use Share.
export-csv = Export all as CSV
filter-result = Result
filter-any = Any
filter-from = From
filter-until = Until
filter-no-match = No game fits these filters.
sitting-title = This sitting: { $won } won of { $games }
sitting-won = Won
sitting-lost = Lost
sitting-drawn = Drawn
sitting-played = Two players
