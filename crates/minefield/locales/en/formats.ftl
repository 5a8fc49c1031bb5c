## Text: game IDs and positions

error-at-line = Line { $line }: { $cause }
error-empty = There is no board in this: it is empty.
error-several = This holds { $count } boards where one is needed.
error-too-large = This is too large. The limit is { $mebibytes } MiB.
error-text-unknown = “{ $text }” is neither a game ID, such as 9x9:7,8,u4c0001020040122010000, nor a position, which starts with a line such as 9x9x10.
error-position-header = “{ $text }” is outside any position. Each starts with a line WxHxMINES, such as 9x9x10, and has that many rows.
error-position-rows = This position needs { $needed } rows, but has { $found }.
error-position-columns = This row needs { $needed } cells, but has { $found }.
error-position-symbol = “{ $text }” is not a cell. Write 0 to 8 for an open one, H or ? for a covered one and F for a flag.
error-position-missing = There is no position in this. One starts with a line such as 9x9x10.

## Files

error-ending = “{ $name }” is not a board or a replay. Their names end in one of { $endings }
error-write-ending = The file to write must end in one of { $endings }
error-bytes-unknown = This is not UTF-8 text, and not a whole board or replay in any known format.
error-desktop-only = { $format } replays open only in the desktop game, which can save them as EVF for the browser.
error-no-layout = A position shows only what a player sees, and this needs to know where the mines are.
error-not-replay = This is a board with no moves, not a replay.
error-not-begun = This game has no open cell yet, so there is nothing to replay.
error-record-damaged = This saved game is damaged.
error-record-newer = This game was saved by a newer version. Update to open it.
error-file-damaged = This cannot be read as { $format }. { $cause }
error-truncated = The file ends too early.
error-trailing = The file goes on after its last mine.
error-mine-count = It should have { $stated } mines, but has { $found }.
error-cell-pixels = Its cells are 0 pixels wide.
error-too-many-moves = It has more than { $most } moves.
error-evf-version = It says it is version { $version }, and the newest known is { $newest }.
error-evf-event = It has an event of the unknown kind { $kind }.
error-replay-version = Only replays from Minesweeper Clone 0.97 are known.
error-replay-text = Some of its text, such as the player's name, is not the UTF-8 that it claims to be.
error-replay-content = It is damaged, or in another format.
