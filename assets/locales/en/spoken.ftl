## What only a screen reader says

spoken-board = Board. Move over it with the arrow keys. Help lists the other keys.
spoken-cells = Cells
spoken-coach = Coach
spoken-list = { $first }; { $next }
spoken-opened = { $cells ->
        [0] Nothing opened.
        [one] Opened 1 cell.
       *[other] Opened { $cells } cells.
    } { $place }
spoken-no-number = There is no unfinished number.
spoken-around = { $place }. Around it: { $cells }.
spoken-neighbour = { $way ->
        [0] above left
        [1] above
        [2] above right
        [3] left
        [5] right
        [6] below left
        [7] below
       *[8] below right
    }, { $shows }
spoken-lit = Marked: { $cells }.
spoken-number = the { $shows } at row { $row }, column { $column }
spoken-more = and { $count } more
spoken-unmarked = the marked cells
spoken-place = row { $row }, column { $column }
spoken-is-safe = The cell at { $place } is safe.
spoken-is-mine = The cell at { $place } is a mine.
spoken-safe = safe
spoken-mine = a mine
spoken-hit = the mine that was hit
spoken-wrong-flag = a wrong flag
spoken-certain = { $shows }, certainly { $what }
spoken-odds = { $shows }, { $odds } chance of a mine
spoken-counted-down = { $number }, with { $left } to go
