learn-title = Learn
learn-about = Each lesson is a small board that teaches one idea.
learn-place = Lesson { $number } of { $count }
learn-again = Try again
learn-next = Next lesson
learn-finished = Play a game
learn-last = That was the last lesson. You are ready for a real board.
learn-all = Lessons
