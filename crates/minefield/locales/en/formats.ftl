## Text: game IDs and positions

error-at-line = Line { $line }: { $cause }
error-empty = There is no board in this: it is empty.
error-several = This holds { $count } boards where one is needed.
error-too-large = This is too large. The limit is { $mebibytes } MiB.
error-text-unknown = “{ $text }” is neither a game ID, such as 9x9:7,8,u4c0001020040122010000, nor a position, which starts with a line such as 9x9x10.
error-position-header = “{ $text }” is outside any position. Each starts with a line WxHxMINES, such as 9x9x10, and has that many rows.
error-position-rows = This position needs { $needed } rows, but has { $found }.
error-position-columns = This row needs { $needed } cells, but has { $found }.
error-position-symbol = “{ $text }” is not a cell. Write 0 to 8 for an open one, H, M or ? for a covered one and F for a flag.
error-position-missing = There is no position in this. One starts with a line such as 9x9x10.

## Files

error-ending = “{ $name }” is not a board or a replay. Their names end in one of { $endings }
error-write-ending = The file to write must end in one of { $endings }
error-bytes-unknown = This is not text, and not a whole board or replay in any known format.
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
error-replay-content = It is damaged, or in another format.
error-replay-version = This replay is from a version of its program that is not known.
error-replay-field = It has no line “{ $name }:” with a number.
error-replay-event = “{ $text }” is not an event, such as 1.25 lc 3 2 (40 24).
error-id-seed = This is one of the random seeds of Simon Tatham’s Mines, which holds no layout. Click a cell there, and copy its game ID instead.
error-board-link = The board link “{ $text }” is damaged or cut short: its mines do not fit its size.
caution-other-rules = This game had rules that are not played here, so its replay may differ from what happened.
error-position-link = The position link “{ $text }” is damaged or cut short: its cells do not fit its size.
error-daily-link = A link to the Daily holds only a date. Open it in the game, and copy its game ID from there.
error-id-grid = “{ $text }” is one of the other grids of Simon Tatham’s Mines. Only plain squares can be read.
error-events-cut = Its events stop before the time or the result that it states, so it was cut short.
error-no-such-file = There is no such file or folder.
error-denied = Permission was denied.
error-is-folder = This is a folder, and a file is needed.
error-system = The system says: { $text }

## What a format cannot hold

left-out-game = the moves, nor with them the mode, assistance, result, time, date and player
left-out-mode = the mode
left-out-start = the start rule
left-out-grade = the grade
left-out-assistance = that the game was assisted
left-out-result = the result
left-out-time = the time
left-out-date = the date
left-out-player = the player’s name as it is
left-out-pencil = the pencil marks
left-out-question-marks = the question marks
