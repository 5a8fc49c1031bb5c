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
