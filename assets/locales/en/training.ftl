skills-title = Skills
skills-about = Which patterns cost you time and games
skills-reading = Reading your games…{ $games ->
        [0] {""}
       *[other] {" "}{ $games } to go.
    }
skills-source = { $games ->
        [0] {""}
        [one] From your one game.{" "}
       *[other] From { $games } of your games.{" "}
    }Only games finished with no help count. Pick a kind of step below to practise it.
skills-unclaimed = { $games ->
        [one] One imported game is left out. To count it
       *[other] { $games } imported games are left out. To count them
    }, choose { records-imported } in { records-title } and switch on “{ import-claim }”.
skills-figures = { $often } a game · usually { $time } · { $mistakes ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }
skills-unmet = Not yet met in your games
skills-quicker = { $percent }% quicker lately
skills-slower = { $percent }% slower lately
skills-steady = Steady lately
practice-title = Practice
practice-about = Two minutes of small positions
practice-start = Practise
practice-this = Practise this
practice-this-short = Practise
practice-score = { $right } of { $asked } right
practice-ask = { $source ->
        [own] From a game of yours.{" "}
        [stand-in] Yours needs a larger board, so here is one like it.{" "}
       *[fresh] {""}
    }Open a cell that must be safe, or flag one that must be a mine.
practice-right = Right. { $step }
practice-elsewhere = Right, but your game’s step was this one. { $proof }
practice-guess = That was a guess. Look here instead. { $proof }
practice-miss = Not that one. { $proof }
practice-next = Next
round-title = Round over
round-right = Right
round-right-tip = Your provably right answers, of all that were asked.
round-usual = Usual time
round-usual-tip = Half of your right answers came sooner than this.
round-first = That was your first round. The next will be compared with it.
round-against = Last round you had { $right } of { $asked } right.
round-as-quick = You were just as quick this time.
round-quicker = This time each answer came { $gap } sooner.
round-slower = This time each answer took { $gap } longer.
round-again = Another round
practice-drawn = {""}
