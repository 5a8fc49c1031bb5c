journey = Journey
journey-about = Small logic puzzles, easy to fiendish
journey-next = Next: “{ $title }” · { $stars } so far
journey-done = All solved · { $stars }
journey-play = Play “{ $title }”
journey-continue = Go on with “{ $title }”
journey-sent = Go on with the puzzle from a link
journey-finale = That ends chapter { $number }, with { $earned } of its { $all } stars.
journey-chapter = { $number }. { $title }
journey-endless-about = A new puzzle each time. Choose a level, from 1 (gentle) to 5 (steps of five clues or more).
puzzle = Puzzle
puzzle-daily = Puzzle · { $date }
puzzle-endless = Endless
puzzle-level = { $level ->
    [0] No level
   *[other] Level { $level }
    }
puzzle-place = { $chapter }–{ $place }
puzzle-stars = { $count ->
    [one] 1 star
   *[other] { $count } stars
    }
puzzle-mines = { $count ->
    [one] 1 mine
   *[other] { $count } mines
    }
puzzle-rule = Open only what the clues prove safe. Wrong or lucky moves, and hints, cost stars.
puzzle-silent = A dot is a safe cell with no number.
puzzle-slip = Not proved. The mines could lie like this: every clue is met, and your cell is a mine.
puzzle-slip-mine = That cell must be a mine.
puzzle-got-it = I see
puzzle-skip = Skip
puzzle-next = Next puzzle
puzzle-making = Making a puzzle…
puzzle-solved = Solved!
puzzle-copy = Copy the puzzle’s code
puzzle-cost = { $all ->
    [0] No slip and no hint.
   *[other] Slips: { $slips }. Hints: { $hints }.
    }
puzzle-share =
    Minesweeper: { $title } ({ puzzle-level })
    { $emoji }
spoken-silent = safe, with no number
spoken-line = line { $number }, with mines in { $mines } of its { $cells } cells
spoken-region = region { $number }, with mines in { $mines } of its { $cells } cells
puzzle-not-downloaded = The Daily puzzle could not be downloaded. Check your connection and try again.
