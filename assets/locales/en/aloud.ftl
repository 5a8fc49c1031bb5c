## What a screen reader says in place of the coach's message of the same name

aloud-hint-lead-one = Look at { $lit }.
aloud-hint-lead-pair = Look at two numbers, and at the covered cells that both touch: { $lit }.
aloud-hint-lead-group = Look at { $numbers } numbers together: { $lit }.
aloud-hint-lead-count =
    { $numbers ->
        [0] Look at how many mines are left.
       *[other] Look at how many mines are left, and at { $lit }.
    }
aloud-hint-wrong-flag = The flag at { $place } is wrong.
aloud-hint-zero = { spoken-is-safe } That is because it is beside an empty cell.
aloud-hint-one-safe = { spoken-is-safe } That is because { $lit } has all its mines.
aloud-hint-one-other-flags = { aloud-hint-one-safe }
aloud-hint-one-mine = { spoken-is-mine } That is because { $lit } has only just room for its mines.
aloud-hint-one-mine-flags = { aloud-hint-one-mine }
aloud-hint-group-safe = { spoken-is-safe } Otherwise one of { $numbers } numbers would have too many mines or too few: { $lit }.
aloud-hint-group-mine = { spoken-is-mine } Otherwise one of { $numbers } numbers would have too many mines or too few: { $lit }.
aloud-hint-count-all-flagged = { hint-count-all-flagged } { spoken-is-safe }
aloud-hint-count-all-mines = { hint-count-all-mines } { spoken-is-mine }
aloud-hint-count-used-up = { spoken-is-safe } That is because every mine that is left is needed by { $lit }.
aloud-hint-count-left-over = { spoken-is-mine } That is because only { $most } can be beside { $lit }, and the rest must fill all the other cells.
aloud-hint-count-safe-too-many = { spoken-is-safe } Otherwise there would be too few mines for { $lit }.
aloud-hint-count-safe-too-few = { spoken-is-safe } Otherwise { $lit } would leave too little room for the rest.
aloud-hint-count-safe = { spoken-is-safe } Otherwise no way to satisfy { $lit } would come to that count.
aloud-hint-count-mine-too-many = { spoken-is-mine } Otherwise there would be too few mines for { $lit }.
aloud-hint-count-mine-too-few = { spoken-is-mine } Otherwise { $lit } would leave too little room for the rest.
aloud-hint-count-mine = { spoken-is-mine } Otherwise no way to satisfy { $lit } would come to that count.
aloud-hint-start = On a new board the first cell is always safe. A good one is at { $place }.
aloud-hint-guess = The best try is at { $place }: it is { $odds } safe.
aloud-hint-guess-win = { aloud-hint-guess } Best play then wins { $win } of the time.
aloud-hint-guess-other = You could try { $place }: it is { $odds } safe.
aloud-walk-suppose =
    { $claim ->
        [mine] Suppose that { $place } is safe.
       *[safe] Suppose that { $place } is a mine.
    }
aloud-walk-mines = Then { $lit } has only just room for its mines, which are at { $place }.
aloud-walk-safe = Then { $lit } has all its mines, so there is none at { $place }.
aloud-walk-case = Now there are two cases. First, suppose that { $place } is a mine.
aloud-walk-other-case = That case failed. So go back, and suppose that { $place } is safe.
aloud-walk-too-many = But now { $lit } touches too many mines.
aloud-walk-too-few = But now { $lit } has no room for all its mines.
aloud-walk-so =
    { $claim ->
        [mine] So { $place } is a mine.
       *[safe] So { $place } is safe.
    }
aloud-walk-end =
    { $cases ->
        [0] That is impossible.
       *[other] Every case is impossible.
    } { aloud-walk-so }
aloud-walk-region = There must be { $holds } in the cells beside { $lit }.
aloud-walk-sum-too-many = In all, that takes at least { $sum }, but the mines left are only { $left }. { aloud-walk-so }
aloud-walk-sum-too-few = In all, that holds at most { $sum }, but the mines left are { $left }. { aloud-walk-so }
aloud-walk-sum-never = In all, that never comes to the { $left } left. { aloud-walk-so }
aloud-loss-mine = That was a certain mine, because of { $lit }.
aloud-loss-mine-count =
    { $numbers ->
        [0] That was a certain mine, by the count of mines left.
       *[other] That was a certain mine, by the count of mines left and { $lit }.
    }
aloud-loss-needless = You guessed while there was certainly no mine at { $place }.
aloud-coach-area = There is something to find in rows { $top } to { $bottom }, columns { $left_column } to { $right_column }.
