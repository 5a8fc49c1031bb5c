learn-title = Learn
learn-about = Each lesson is a small board that teaches one idea.
learn-place = Lesson { $number } of { $count }
learn-again = Try again
learn-next = Next lesson
learn-finished = Play a game
learn-last = That was the last lesson. You are ready for a real board.
learn-all = Lessons
learn-how-open = { $by ->
        [key] Press { $key } on it.
        [tap] Tap it.
        [right] Right-click it.
       *[left] Click it.
    }
learn-how-flag = { $by ->
        [key] Press { $key } to flag.
        [tap] A tap flags now, and a long press opens.
        [long-press] A long press flags.
        [flag-mode] A click flags now. Switch to Dig to open.
        [left] A left click flags.
       *[right] A right click flags.
    }
learn-how-chord = { $by ->
        [key] Press { $key } on the 1.
        [tap] Tap the 1.
        [long-press] Long-press the 1.
        [middle] Middle-click the 1, or use both buttons.
        [right] Right-click the 1.
       *[left] Click the 1.
    }
