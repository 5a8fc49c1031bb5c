over-won = You won!
over-lost = Not this time
over-computer-won = The computer won
over-computer-lost = Out of luck
over-progress = { $percent }% open after { $time }
over-best = { $named ->
        [0] Personal best, by { $gap }
       *[other] Your best in { $rules }, by { $gap }
    }
over-first-best = { $named ->
        [0] Your first win at this size
       *[other] Your first win here in { $rules }
    }
over-level = { $named ->
        [0] Level with your best
       *[other] Level with your best in { $rules }
    }
over-off-best = { $gap } off your best{ $named ->
        [0] {""}
       *[other] {" "}in { $rules }
    }, { $rank }{ $ending ->
        [1] st
        [2] nd
        [3] rd
       *[other] th
    } of { $wins }
over-beaten = You beat { $time } by { $gap }
over-tied = A tie with { $time }
over-unbeaten = { $gap } behind the time to beat, { $time }
over-assisted = You had help, so it sets no record
over-again = Play again
over-same-board = Retry this board
over-same-board-short = Retry
over-review = Review
over-figures = Details
figure-bbbv = 3BV
figure-bbbv-tip = How much work the board is: the fewest clicks that clear it without flags. After a loss, the part that you had done comes first.
figure-speed = 3BV/s
figure-speed-tip = Your speed: the 3BV that you cleared each second.
figure-clicks = Clicks
figure-clicks-tip = Every reveal, mark and chord, wasted ones too.
figure-efficiency = Efficiency
figure-efficiency-tip = The 3BV that you cleared for each click. Good chords take it past 100%.
figure-zini = ZiNi
figure-zini-tip = About the fewest clicks that clear this board if you use flags and chords.
figure-wasted = Wasted
figure-wasted-tip = The clicks that changed nothing.
figure-path = Path
figure-path-tip = How far the pointer went, in cells.
figure-estimate = Estimate
figure-estimate-tip = The time that the whole board would take at this speed.
over-other-size = Another size
figure-time = Time
figures-how = { $mouse ->
        [0] Tap a figure to see what it means.
       *[other] Point at a figure to see what it means.
    }
figure-wasted-kinds = {" "}To open: { $left }. To mark: { $right }. To chord: { $chord }.
over-milestones = { $count ->
        [one] New milestone
       *[other] New milestones
    }: { $names }
next-try = Try { $name }
next-size = Three quick wins in a row. Ready for a larger board?
next-grade = Three quick wins in a row. Ready for harder logic?
next-puzzle = Journey: { $title }
next-lesson = This kind of step has cost you three games. “{ $title }” teaches it in a minute.
next-learn = Take the lesson
