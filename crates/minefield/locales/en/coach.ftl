## Pieces of sentences

coach-join = { $first } { $second }
odds-exact = { $percent }%
odds-estimate = about { $percent }%
odds-tiny = under 1%
odds-huge = over 99%

## The first step of a hint, with only the numbers lit

hint-lead-one =
    { $number ->
        [0] Look at this empty cell.
       *[other] Look at this { $number }.
    }
hint-lead-pair = Look at these two numbers, and at the covered cells that both touch.
hint-lead-group = Look at these { $numbers } numbers together.
hint-lead-count =
    { $numbers ->
        [0] Look at how many mines are left.
        [one] Look at this number, and at how many mines are left.
       *[other] Look at these numbers, and at how many mines are left.
    }
hint-lead-wrong-flag = One of your flags is wrong.
hint-lead-guess = Nothing is certain, so you have to guess.
hint-lead-tangled = This is too tangled to work out fully, and no certain cell was found.
hint-lead-start = Nothing is open yet.

## One number

hint-wrong-flag = This flag is wrong.
hint-zero = An empty cell touches no mines, so all its neighbours are safe.
hint-one-safe =
    This { $number } already touches { $number ->
        [one] a flag
       *[other] { $number } flags
    }, so its other neighbours are safe.
hint-one-other-flags =
    The { $number } already has { $number ->
        [one] its mine under another flag, which is
       *[other] its mines under { $number } other flags, which are
    } certainly right.
hint-one-mine =
    This { $number } touches only { $number ->
        [one] one covered cell, so that cell is a mine.
        [2] two covered cells, so both are mines.
       *[other] { $number } covered cells, so they are all mines.
    }
hint-one-mine-flags =
    Besides what is flagged, this { $number } needs { $need ->
        [one] one more mine, and has only one cell left for it. So that cell is a mine.
        [2] two more mines, and has only two cells left for them. So both are mines.
       *[other] { $need } more mines, and has only { $need } cells left for them. So they are all mines.
    }

## What players call a step

hint-pattern = This is the { $name } pattern.
hint-pattern-part = This is part of a { $name } pattern.
hint-pattern-disguised = It is a { $name } in disguise.
hint-corner = This is the { $name } corner.
hint-corner-disguised = It is a { $name } corner in disguise.
hint-wrong-flag-there = So a flag there is wrong.

## A group of numbers that has no proof by sums

hint-group-safe = Imagine a mine here, and follow it through the { $numbers } lit numbers: one of them always ends up with too many mines or too few. So this cell is safe.
hint-group-mine = Imagine this cell safe, and follow that through the { $numbers } lit numbers: one of them always ends up with too many mines or too few. So it is a mine.

## The count of mines

hint-count =
    { $left ->
        [one] One mine is
       *[other] { $left } mines are
    } left{ $doubted ->
        [0] {"."}
       *[other] , counting only sure flags.
    }
hint-lit =
    { $numbers ->
        [one] lit number
       *[other] lit numbers
    }
hint-count-all-flagged = Every mine already has a flag that is certainly right, so all the other cells are safe.
hint-count-all-mines =
    { $left ->
        [one] Only one cell is left for it, so that is the mine.
       *[other] Only { $left } cells are left for them, so they are all mines.
    }
hint-count-used-up =
    { $left ->
        [one] It is
        [2] Both are
       *[other] All are
    } needed by the { hint-lit }, so a cell that { $numbers ->
        [one] it does
       *[other] they do
    } not touch, like this one, is safe.
hint-count-left-over =
    The { hint-lit } can take only { $most }. The { $rest ->
        [one] last must be in the only cell
       *[other] other { $rest } must fill all the cells
    } that no lit number touches, so this cell is a mine.
hint-count-safe-too-many = With a mine here, the { hint-lit } would need more mines than there are. So this cell is safe.
hint-count-mine-too-many = If this cell were safe, the { hint-lit } would need more mines than there are. So it is a mine.
hint-count-safe-too-few = With a mine here, the { hint-lit } would leave too little room for the rest. So this cell is safe.
hint-count-mine-too-few = If this cell were safe, the { hint-lit } would leave too little room for the rest. So it is a mine.
hint-count-safe = With a mine here, no way to satisfy the { hint-lit } comes to exactly that. So this cell is safe.
hint-count-mine = If this cell were safe, no way to satisfy the { hint-lit } would come to exactly that. So it is a mine.

## A hard proof, step by step. `claim` is what the hint says of its cell.

walk-suppose =
    { $claim ->
        [mine] Suppose that this cell is safe.
       *[safe] Suppose that this cell is a mine.
    }
walk-mines =
    Then this { $number } has only just room for its mines, so { $cells ->
        [one] the outlined cell is one.
       *[other] the { $cells } outlined cells are mines.
    }
walk-safe =
    Then this { $number } has all its mines, so { $cells ->
        [one] the outlined cell is safe.
       *[other] the { $cells } outlined cells are safe.
    }
walk-case = Now there are two cases. First, suppose that the outlined cell is a mine.
walk-other-case = That case failed. So go back, and suppose that the outlined cell is safe.
walk-too-many = But now this { $number } touches too many mines.
walk-too-few = But now this { $number } has no room for all its mines.
walk-so =
    { $claim ->
        [mine] So this cell is a mine.
       *[safe] So this cell is safe.
    }
walk-end =
    { $cases ->
        [0] That is impossible.
       *[other] Every case is impossible.
    } { walk-so }
walk-exactly =
    exactly { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
walk-between = { $least } to { $most } mines
walk-one-of = one of these counts of mines: { $counts }
walk-region =
    The lit { $numbers ->
        [one] number puts
       *[other] numbers put
    } { $holds } in the outlined cells.
walk-others = The other cells can hold { $holds }.
walk-sum-too-many = In all, that takes at least { $sum }, but the mines left are only { $left }. { walk-so }
walk-sum-too-few = In all, that holds at most { $sum }, but the mines left are { $left }. { walk-so }
walk-sum-never = In all, that never comes to the { $left } left. { walk-so }

## Guesses

hint-start = On a new board the first cell is always safe, so start anywhere. This is a good place.
hint-guess = This cell is the best try: it is { $odds } safe.
hint-guess-win = This cell is the best try: it is { $odds } safe, and best play from here wins { $win } of the time.
hint-guess-other = You could try this cell: it is { $odds } safe.
hint-none = Nothing is left to do.

## After a loss

loss-mine =
    That was a certain mine: the lit { $numbers ->
        [one] number proves
       *[other] numbers prove
    } it.
loss-mine-count =
    That was a certain mine: { $numbers ->
        [0] the count of mines left proves it.
        [one] the lit number and the count of mines left prove it.
       *[other] the lit numbers and the count of mines left prove it.
    }
loss-needless =
    You guessed while { $cells ->
        [one] a cell was
       *[other] { $cells } cells were
    } certainly safe.
loss-chord =
    { $flags ->
        [one] A wrong flag
       *[other] { $flags } wrong flags
    } misled your chord.
loss-chord-forced = { loss-chord } It was a forced guess, though, { $odds } safe.
loss-forced = Bad luck: no cell was certainly safe, so you had to guess. That one was { $odds } safe.
loss-forced-risky = No cell was certainly safe, so you had to guess. That one was { $odds } safe, and the safest was { $best }.
loss-sealed = Bad luck: that was a 50/50, and no later move could have settled it.
loss-tangled = This was too tangled to tell whether it could have been avoided. That cell was { $odds } safe.

## Review

verdict-logical = Logical
verdict-forced-guess = Forced guess
verdict-needless-guess = Needless guess
verdict-blunder = Blunder
verdict-unknown = Not judged

review-first = The first cell is free.
review-logical =
    { $cells ->
        [one] This cell was
       *[other] These { $cells } cells were
    } certainly safe.
review-forced = No cell was certainly safe. This guess was { $odds } safe.
review-tangled = This was too tangled to judge. The move was { $odds } safe.
review-fair-tangled = This was too tangled to judge, so Fair mode gave it the benefit of the doubt.
review-fair = No cell was certainly safe, so Fair mode made this guess safe.
review-sealed = This was a 50/50 that no later move could have settled.
review-fair-sealed = No later move could have settled this 50/50, so Fair mode made it safe.
review-needless =
    This guess was { $odds } safe, while { $cells ->
        [one] another cell was
       *[other] { $cells } other cells were
    } certainly safe.
review-blunder = This cell was certainly a mine.
review-blunder-chord = This chord relied on a wrong flag, and was certain to open a mine.
review-agrees = It is the coach’s choice too.
review-best = The coach’s choice was { $odds } safe.
review-win = Best play wins { $win } of the time.

review-empty = No cell has been opened.
review-flawless =
    { $logical ->
        [one] One move, and no risk taken.
       *[other] All { $logical } moves were logical: no risk taken.
    }
review-counts =
    { $logical ->
        [0] No logical moves
        [one] 1 logical move
       *[other] { $logical } logical moves
    }, { $forced ->
        [0] no forced guesses
        [one] 1 forced guess
       *[other] { $forced } forced guesses
    }, { $needless ->
        [0] no needless guesses
        [one] 1 needless guess
       *[other] { $needless } needless guesses
    } and { $blunders ->
        [0] no blunders
        [one] 1 blunder
       *[other] { $blunders } blunders
    }.
review-unjudged =
    { $moves ->
        [one] 1 move was
       *[other] { $moves } moves were
    } too tangled to judge.
review-no-risk = Fair mode took away the risk.
review-survival = The chance of surviving the guessing was { $odds }.

## Skills

skills-kind =
    { $kind ->
        [single] One number
        [plain] { $name }
        [disguised] { $name } in disguise
        [pair] Another pair
        [group] A group of numbers
        [count] The count of mines
       *[guess] Guessing
    }
skills-took =
    { $kind ->
        [single] It took one number.
        [plain] It took the { $name } pattern.
        [disguised] It took a { $name } in disguise.
        [pair] It took two numbers together.
        [group] It took a group of numbers.
        [count] It took the count of mines.
       *[guess] The flag before it was a guess.
    }
skills-too-few =
    { $more ->
        [one] One more game
       *[other] { $more } more games
    } will show what slows you.
skills-even = No kind of step stands out as costing you time or games.
skills-slows = { $kind } costs you { $seconds } s a game.
skills-loses = { $kind }: mistakes there cost you { $losses } of { $games } games.
skills-assisted =
    { $games ->
        [one] 1 assisted or unfinished game
       *[other] { $games } assisted or unfinished games
    }
skills-counted-too = This counts { skills-assisted }, which --unaided leaves out.
skills-left-out = This leaves out { skills-assisted }.
