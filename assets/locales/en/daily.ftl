daily = Daily
daily-dated = Daily · { $date }
daily-waiting = { $days ->
        [0] The same for everyone
       *[other] Finish either one to keep your streak
    }
daily-begun = Begun
daily-unplayed = Not finished
daily-won = Won in { $time }
daily-won-late = Won later, in { $time }
daily-lost = Lost at the first try
daily-assisted = Played with help
daily-one-try = Only a first try with no help counts for the streak
daily-waits = Your Daily waits in the menu.
daily-streak = Streak { $days }
daily-calendar = Calendar
daily-earlier = Earlier month
daily-later = Later month
daily-legend-won = Won on the day
daily-legend-late = Won later
daily-legend-lost = Lost or helped
daily-about = A day counts if you win its board at the first try, or solve its puzzle, having begun on that day. A past day earns a tick, but no streak. Each new Daily comes at midnight.
daily-not-yet = The Daily of { $date } has not come yet by this device’s clock.
daily-bad-date = “{ $text }” is not the date of a Daily, which is written like 2027-01-31.
over-streak = { $days ->
        [one] Your streak has begun. Come back tomorrow.
       *[other] { $days } days in a row{ $to_go ->
            [0] : { daily-weeks }
           *[other] . { $to_go } more for { $weeks ->
                [one] a week.
               *[other] { $weeks } weeks.
            }
        }
    }
over-late = Its day has passed, so it adds nothing to your streak
share-daily = Minesweeper Daily, { $date }: { $result }
share-daily-won = won in { $time }.{ $days ->
        [0] {""}
        [one] {" "}My streak is 1 day.
       *[other] {" "}My streak is { $days } days.
    } Can you beat it?
share-daily-assisted = I needed help. Will you?
share-daily-lost = it beat me. Can you win it?
daily-hours-left = { $count } h left
daily-minutes-left = { $count ->
        [0] Last minute
       *[other] { $count } min left
    }
over-on-time = It counts for its own day
daily-puzzle = Today’s puzzle
daily-date-opens = A date opens its
daily-solved = Puzzle solved
daily-solved-late = Puzzle solved later
daily-done = Today counts. More at midnight
daily-puzzle-can-count = The puzzle can still win you the day
daily-board = Board
daily-board-about = Timed, one try
daily-puzzle-about = Logic, no clock
daily-try-the-puzzle = The Daily puzzle can still keep your streak
daily-weeks = { $weeks ->
        [one] a whole week!
       *[other] { $weeks } whole weeks!
    }
daily-week-waits = Today would complete a week
