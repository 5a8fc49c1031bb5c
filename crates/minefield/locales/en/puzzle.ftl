## Hints that use a line or a region

hint-lead-region =
    Look at the lit { $kind ->
        [line] line.
       *[region] region.
    }
hint-lead-clues =
    Look at the lit clues together{ $total ->
        [0] {"."}
       *[other] , and at how many mines are left.
    }
hint-region =
    The lit { $kind ->
        [line] line
       *[region] region
    } { $claim ->
        [safe] has all its mines, so the rest of it is safe.
       *[mine] needs { $need } more, and has only just room. So the rest of it is mines.
    }
hint-clues =
    { $claim ->
        [safe] With a mine here, the lit clues could not all be met. So this cell is safe.
       *[mine] If this cell were safe, the lit clues could not all be met. So it is a mine.
    }

## Refusals

error-puzzle-syntax = “{ $text }” holds no puzzle. A puzzle’s code begins with pz1.
error-puzzle-damaged = This puzzle’s code is damaged or cut short. Ask for the whole of it again.
error-puzzle-newer = This puzzle is from a newer version of the game.
error-puzzle-large = A puzzle has at most { $cells } cells, { $side } columns or rows, { $lines } lines and { $colours } colours.
error-puzzle-unsolvable = This puzzle cannot be solved without a guess.
error-puzzle-solved = This puzzle is solved before it starts.
error-puzzle-tangled = This puzzle is too tangled to check.
error-puzzle-level = There is no level { $level }. The levels are 1 to 5.
error-puzzle-regions = This board has no room for so many lines, or it has more than { $colours } colours. Pentagons and boards that wrap have no lines.
error-puzzle-small = A puzzle of level { $level } needs { $least } to { $most } cells.
error-puzzle-none = No puzzle of level { $level } was found on this board. Try a larger one, fewer lines and colours, or a lower level.
error-is-puzzle = That is a puzzle. It opens in the game, and “minefield describe” lists it.
