### Only the `minefield` command says these, so the library leaves them out.

## play

play-menu =
    Minesweeper
    1. Play { $size }
    2. Quit
    Or type a size, such as expert or 12x12/20, or a game ID.
play-choice = “{ $text }” is not on the menu. Type 1 to play or 2 to quit.
play-help =
    Open every cell that hides no mine. A number counts the mines that touch it.
    ROW COL opens a cell, f ROW COL flags it, ? ROW COL questions it, u ROW COL unmarks it.
    c ROW COL opens around a number that has all its flags. h gives a hint, and q quits.
play-left = Mines left: { $mines }
play-unknown = “{ $text }” is not a move. Type a row and a column, such as 2 1, or help.
play-outside = That is off the board. Rows go from 1 to { $rows }, and columns from 1 to { $columns }.
play-open = Cell { $cell } is already open. Try another.
play-flagged = Cell { $cell } has a flag. Take it off first with u { $cell }.
play-no-chord = Nothing opens around { $cell }. A chord needs a number with exactly that many flags, and a cell left to open.
play-fair-instead = Found no board of { $size } that logic alone clears. This game is in Fair mode instead: a forced guess is safe.
play-grade-instead = Found no { $grade } board of this size, so the grade is { $nearest } instead.
play-lit = Lit cells: { $cells }.
play-end = Time: { $seconds } s. Game ID: { $id }
play-won = You win!
play-lost = You lose.

## hint and review

hint-line-safe = Open { $cell }.
hint-line-mine = Flag { $cell }.
hint-line-guess = Try { $cell }.
hint-line-because = Lit numbers: { $cells }.
review-line-best = Coach: { $cell }.
review-line-pause = Paused { $seconds } s before move { $number }.

## stats

stats-board = { $size }  3BV { $bbbv }  openings { $openings }  islands { $islands }  ZiNi { $zini }
stats-player = player      { $name }
stats-game =
    board       { $board }
    result      { $result }{ $assisted ->
        [yes] , assisted
       *[no] {""}
    }
    time        { $seconds } s
    solved 3BV  { $solved }
    3BV/s       { $speed }
    clicks      { $clicks } ({ $left } left, { $right } right, { $chord } chord)
    efficiency  { $efficiency }
stats-won = won
stats-lost = lost
stats-unfinished = unfinished

## Input

input-file = { $name }: { $words }
input-standard = standard input: { $words }
input-position = position { $number }: { $words }
input-none = This folder holds nothing that the command can read.

## analyze

analyze-exact = The chances of a mine are exact.
analyze-estimated = The chances of a mine are estimates (~): there are too many layouts to count.
analyze-summary = { $quality } Cells proved safe: { $safe }.

## autoplay

autoplay-won = Won { $wins } of { $games }: { $rate }% (95% interval { $low }% to { $high }%)

## convert

convert-pick = This holds { $count } boards where one is needed. Choose one with --pick, from 1 to { $count }.
convert-same-file = This is the input, and writing over it would lose the rest of it. Give the new file another name.
convert-left-out = This format cannot hold { $what }.
convert-first-unused = --first is not used, since the source has its own first cell.

## grade

grade-line = { $grade }  pair steps { $pairs }  deep steps { $deep }
grade-needs-no-guess = --grade is only for --mode no-guess
grade-needs-a-guess = Needs a guess
skills-line = { $kind }: moves { $moves }, usual time { $seconds } s, mistakes { $mistakes }

## Shapes

shape-twice = The board names its own shape, so leave out --shape and --wrap.
play-wraps = The edges wrap: the last row touches the first, and so does the last column.
play-hex = Each cell touches two in its own row, two in the row above and two in the row below.
play-triangle = /1\ points up and \1/ points down. Each touches twelve others, at its sides and its corners.
play-unprintable = A { $name } board cannot be shown as text. Open it in the game.
describe-board = { $size }: { $cells } cells, each with { $least } to { $most } neighbours. It starts at { $first }.
describe-puzzle =
    A puzzle of { $level ->
        [0] no level
       *[other] level { $level }
    }. Cells: { $cells }. Mines: { $mines }. Lines and regions: { $regions }. Widths of its rounds: { $widths }.
puzzle-bad-date = “{ $text }” is not a date since 1970, which is written like 2027-01-31.
