preset-mini = Mini
preset-beginner = Beginner
preset-intermediate = Intermediate
preset-expert = Expert
preset-master = Master
size-pocket = Pocket
size-numbers = { $width } × { $height } · { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
mode-no-guess = No guessing
mode-no-guess-about = You will never have to guess.
mode-fair = Fair
mode-fair-about = The mines lie at random, but when nothing is certain your guess is safe.
mode-classic = Classic
mode-classic-about = The mines lie at random, so sometimes luck decides.
start-opening = Opening
start-safe = One safe cell
grade-logic = { $grade } logic
grade-easy-about = One number at a time is always enough.
grade-medium-about = You will often need two numbers together, and never more.
grade-hard-about = Some steps take up to five numbers, or the count of mines.
grade-fiendish-about = Many steps take three numbers or more, or the count of mines.
shape-square = Squares
shape-hex = Hexagons
shape-triangle = Triangles
shape-cairo = Pentagons
shape-square-wrap = Wrapping squares
shape-hex-wrap = Wrapping hexagons
shape-triangle-wrap = Wrapping triangles
