## Sizes, cells and game IDs

error-grid = A board is 2 to 255 cells each way, not { $width } by { $height }.
error-mines = A board of { $grid } holds 1 to { $most } mines, not { $mines }.
error-size-syntax = “{ $text }” is not a size. Write WxH/MINES, such as 30x16/99, or one of { $presets }.
error-cell-syntax = “{ $text }” is not a cell. Write X,Y, each from 0 to 254.
error-off-board = Cell { $cell } is not on a board of { $grid }.
error-first-is-mine = The first cell, { $cell }, holds a mine.
error-id-syntax = “{ $text }” is not a game ID. One looks like 9x9:7,8,u4c0001020040122010000.
error-id-digit = The game ID has “{ $text }” where a digit from 0 to f belongs.
error-id-length = A game ID for { $grid } ends in { $needed } digits, but this one has { $found }.
