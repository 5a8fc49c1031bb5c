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

## Shapes

error-unknown-shape = “{ $text }” is not a shape. The shapes are { $shapes }.
error-grid-syntax = “{ $text }” is not a grid. Write WxH, such as 30x16 or hex-9x10.
error-cannot-wrap = The edges of a { $name } board cannot wrap.
error-wrap-columns = A wrapping board of this shape has { $least } to { $most } columns, not { $side }.
error-wrap-rows = A wrapping board of this shape has { $least } to { $most } rows, not { $side }.
error-id-sides = The edges of a board of this size cannot wrap. The nearest that can is { $grid }.
error-no-preset = The shape { $shape } has no { $preset } size. Write WxH/MINES, such as 12x12/20.
error-holes = The holes do not fit the board, or leave fewer than two cells.
error-tiling = The tiling “{ $name }” needs a name of its own in small letters, whole rows of outlines, and at most { $most } neighbours for a cell.
error-only-squares = A { $format } file holds only plain squares. Use a game ID or .msgame for this board.
