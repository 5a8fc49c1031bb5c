## Dealing

error-no-guess = Found no board of { $grid } with { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    } that logic alone clears from this first cell. Try Fair mode, or fewer mines.
