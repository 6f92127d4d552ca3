text-menu = Type a number. “?2” describes a line, “-2” steps a value back, “back” goes back.
text-no-choice = Type a number from 1 to { $most }, or “back”.
text-continue = Press Enter to go on.
text-line = Type it, or “back”.
text-lines = Type the lines, and an empty one to end.
text-replay = Enter shows the next round, and a number that round. “play” takes over from here; “back” goes back.
