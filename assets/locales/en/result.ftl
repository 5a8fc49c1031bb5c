over-won = You won!
over-lost = Not this time
over-computer-won = The computer won
over-computer-lost = Out of luck
over-progress = { $percent }% cleared in { $time }
over-best = Personal best, by { $gap }
over-first-best = Your first win here, and a personal best
over-level = Level with your best
over-off-best = { $gap } off your best, { $rank }{ $ending ->
        [1] st
        [2] nd
        [3] rd
       *[other] th
    } of { $wins }
over-beaten = You beat { $time } by { $gap }
over-tied = A tie with { $time }
over-unbeaten = { $gap } behind the time to beat, { $time }
over-assisted = Assisted, so it sets no record
over-again = Play again
over-same-board = Retry this board
over-same-board-short = Retry
over-review = Review
over-figures = Figures
figure-time = Time
figure-time-tip = From the first cell to the last, without pauses.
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
figure-wasted-tip = The clicks that changed nothing: reveals, then marks, then chords.
figure-path = Path
figure-path-tip = How far the pointer went, in cells.
figure-estimate = Estimate
figure-estimate-tip = The time that the whole board would take at this speed.
