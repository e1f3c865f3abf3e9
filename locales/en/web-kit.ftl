## General

two-sentences = { $first } { $second }
close = Close
cancel = Cancel
new-game = New game
play-again = Play again
more = More
settings = Settings
how-to-play = How to play
history = History
hint = Hint
share = Share
copy-link = Copy link
copied = Copied.
not-copied = Could not copy. Select the text and copy it yourself.
columns = Columns
rows = Rows
zoom-in = Zoom in
zoom-out = Zoom out
play-a-friend = Play a friend
# $field is an attribute’s name or a field’s label.
whole-number-between = { $field } must be a whole number from { $least } to { $most }.
one-of = { $field } must be one of: { $choices }.
storage-blocked = This browser blocks storage, so your game and settings will not be kept.
storage-full = This browser’s storage is full, so your game and settings could not be kept.
file-too-large = The file is larger than the limit of { $megabytes } MB.
file-unreadable = The browser could not read the file.
worker-failed = This part of the game could not be loaded. Check your connection and try again.
friend-needs-server = Playing a friend needs a Minestone server, and none answers here. You can still play on this device.
friend-bad-settings = These settings cannot be played with a friend. Choose a smaller or standard board.
friend-busy = The server cannot open another room now. Try again later.
previous-game = Back to last game
your-data = Export or import data
preferences-newer = Your settings are from a newer Minestone, so this choice was not kept.
last-analysis = Back to last analysis
