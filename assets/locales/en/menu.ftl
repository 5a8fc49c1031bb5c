menu-tagline = Never lose to luck. Learn from every loss.
menu-continue = Continue
menu-play = Play
menu-offer = Learn how to play
menu-watch = Watch
menu-watch-about = The computer plays, and explains each move
menu-open-about = A game ID, a link, a board or a replay
menu-quit = Quit
watch-about = Computer’s game
watch-slower = Slower
watch-faster = Faster
watch-step = Step
custom-title = Custom
custom-width = Columns
custom-height = Rows
custom-mines = Mines
custom-density = { $percent }% of the cells are mines. Expert has { $expert }%.
menu-best = { $size }, best { $time }
custom-wrap = Wrap the edges
custom-rounded = To wrap, it becomes { $width } × { $height }. { $density }
menu-help-about = The rules and the controls
set-up = Set up
set-up-title = Set up a game
set-up-board = { $width } × { $height } { $shape ->
        [hex] hexagons
        [triangle] triangles
        [cairo] pentagons
       *[square] squares
    } with { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }{ $wraps ->
        [0] .
       *[other] , and edges that join.
    }
set-up-first-boards = Your first few boards are gentle: one number at a time is enough.
set-up-shape = Shape
set-up-size = Size
set-up-luck = Guessing
set-up-logic = How hard the logic is
