app-title = Minesweeper
back = Back
daily = Daily
daily-dated = Daily · { $date }
daily-waiting = { $days ->
        [0] One board for everyone, and one try
       *[other] Win it to keep your streak
    }
daily-begun = Begun, and waiting for you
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
daily-about = Only your first try counts. A past day earns a tick, but no streak. Each new Daily comes at { $time }.
daily-not-yet = The Daily of { $date } has not come yet by this device’s clock.
daily-bad-date = “{ $text }” is not the date of a Daily, which is written like 2027-01-31.
scroll-bar = Scroll bar
step-less = { $what }: less
step-more = { $what }: more
step-slider = { $what }: slider
time-seconds = { $seconds } s
time-digits = { $digits }
two-things = { $first } · { $second }
date-day = { $day } { $month }
date-in-year = { $date } { $year }
date-month = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
date-weekday = { $day ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
       *[7] S
    }
load-failed = The game’s pictures or sounds could not be loaded. Please install it again.
language-en = English
language-zh-CN = 简体中文

## Boards and modes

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
mode-no-guess-about = Logic alone clears every board.
mode-fair = Fair
mode-fair-about = Any board, but when nothing is certain your guess is safe.
mode-classic = Classic
mode-classic-about = Any board, as it always was. Sometimes luck decides.
start-opening = Opening
start-safe = One safe cell

## Menu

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
custom-about = Any size
custom-width = Columns
custom-height = Rows
custom-mines = Mines
custom-density = { $percent }% of the cells are mines. Expert has 21%.
custom-play = Play

## Playing

play-menu = Menu
play-restart = New game
play-pause = Pause
play-resume = Resume
play-paused = Paused
play-paused-about = Click, tap or press Enter to go on.
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-hint-cell = Show the cell
play-hint-cell-short = Show
play-hint-move = Play it
play-hint-done = Done
play-odds = Odds
play-fit = Whole board
play-fit-short = See all
play-zoom-short = Zoom
play-greeting = Open any cell to begin. The first is always safe.
play-to-beat = Time to beat: { $time }
play-go-there = Go there
play-how-to-pan-pad = The board goes on, and follows the cursor.
play-how-to-pan = The board goes on. Scroll, or drag with Alt or the middle button, to move it.
play-tap-digs = Dig
play-tap-flags = Flag
play-clock = Seconds
play-mines-left = Mines left
play-assisted = { $mode } · assisted
play-clicks = Clicks { $clicks } · Flags { $flags }
play-paused-pad = Press A or Start to go on.
assist-cost = A hint, the odds or undo makes a game assisted, so it sets no record. You will not be asked again.
assist-cost-daily = Help, or sharing it before the end, makes this Daily assisted. It then sets no record and does not count towards your streak.
assist-accept = Use it
assist-copy = Copy it
assist-decline = Not now
cell-place = Row { $row }, column { $column }: { $shows }
cell-open = { $number ->
        [0] empty
       *[other] { $number }
    }
cell-covered = covered
cell-flag = flagged
cell-question = question mark
deal-searching = Finding a board that needs no guessing…
deal-cancel = Cancel
deal-fair = Play in Fair mode
deal-fewer = Change the mines or size
coach-thinking = Thinking…
coach-first-cell = The first cell is always safe, so start anywhere.
coach-fair-guess = { $hint } In Fair mode, a guess like this is always safe.
coach-press-to-see = { $hint } Press again to see the cell.
coach-press-to-play = { $hint } Press again to play it.
coach-nothing-left = Every covered cell is a flagged mine, so there is nothing left to find.
odds-legend = Each cell shows its chance of a mine, in percent. A tick is certainly safe.
odds-legend-short = Numbers are % chances of a mine. Ticks are safe.
odds-estimated = These odds are estimates (~): there are too many layouts to count.
odds-zoom-in = Zoom in to read the odds.
study-title = Position

## Game over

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
over-streak = { $days ->
        [one] Your streak has begun
       *[other] { $days } days in a row
    }
over-late = Its day has passed, so it adds nothing to your streak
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

## Grades, proofs and the pencil

grade-logic = { $grade } logic
grade-easy-about = One number at a time is always enough.
grade-medium-about = You will often need two numbers together, and never more.
grade-hard-about = Some steps take up to five numbers, or the count of mines.
grade-fiendish-about = Many steps take up to nine numbers, or the count of mines.
deal-nearest = Play at grade { $grade }
replay-hardest = Hardest
replay-hardest-here = { $step }. The next move gets past it.
walk-start = Step by step
pencil = Pencil
pencil-erase = Erase
pencil-about = With the pencil, opening a cell marks it as maybe safe (a ring), and flagging it as maybe a mine (a dot).
help-pencil = The pencil makes marks that are only notes. It is on offer from the Hard grade up, or on every board by a setting.
settings-grade = Grade
settings-pencil-marks = Offer the pencil on every board

## The position editor

editor-title = Position editor
editor-about = Enter a board that has you stuck, and see why
editor-how = Pick a tile and tap cells, or type 0 to 8, F for a flag and a full stop for a covered cell.
editor-clash = The outlined numbers cannot all be right.
editor-edit = Edit
editor-size = Size
editor-size-title = Size and mines
editor-how-many = How many mines does this board have in all, flagged ones too?
editor-apply = Done
editor-afresh = Start afresh
share-position-code = Copy the position

## Replays

replay-about = Replay · { $time }
replay-player = { $player }
replay-play = Play
replay-next = Next replay
replay-speed = Speed
replay-step-back = Step back
replay-step-forward = Step forward
replay-timeline = Timeline
replay-mistake = Mistake
replay-loss = Loss
replay-hesitation = Hesitation
replay-play-on = Play on from here
replay-play-on-short = Play on
replay-reviewing = Reviewing the game…
replay-verdict = { $verdict }, after { $seconds } s. { $text }
replay-mark = The next move is a mark, which risks nothing.
replay-wasted = The next click changes nothing.

## Lessons

learn-title = Learn
learn-about = Each lesson is a small board that teaches one idea.
learn-place = Lesson { $number } of { $count }
learn-again = Try again
learn-next = Next lesson
learn-finished = Play a game
learn-last = That was the last lesson. You are ready for a real board.
learn-all = Lessons

## Records

records-title = Records
records-all = All games
records-wins = Wins
records-wins-tip = The games that you have won with no assistance.
records-lessons = Lessons
records-lessons-tip = The lessons that you have finished.
records-played = Played
records-played-tip = Finished games with no assistance.
records-won = Won
records-won-tip = The share of those games that you won.
records-streak = Streak
records-streak-tip = Your wins in a row, up to now.
records-days = Daily streak
records-tally = won { $won } of { $played }
records-no-best = Win a game with no help, and its time will be here.
records-latest = Latest games
records-false-starts = Show games left within three clicks
records-days-tip = The days in a row on which you have won the Daily at your first try.
records-best-streak = Best streak
records-best-streak-tip = Your most wins in a row.
records-best-days = Best streak
records-best-days-tip = Your most days in a row.
records-best = Best times
records-chart = Wins over time
records-chart-about = { $each ->
        [one] Each bar is one win
       *[other] Each bar is the average of up to { $each } wins
    }, from { $from } to { $to }.
records-past = Past games
records-none = No games here yet.
records-win = Won
records-loss = Lost
records-unfinished = Unfinished
records-speed = { $speed } 3BV/s
records-assisted = assisted
records-no-replay = no replay
records-newer = Newer games
records-older = Older games
records-transfer = Another device
records-transfer-about = Export your records, replays and settings as one file, and merge it in there. Merging never removes anything.
records-export = Export
records-merge = Merge
records-bests = Bests
records-average = The average of the last { $count } wins is { $value }.
records-efficiency = efficiency { $percent }
records-flagless = Only games with no flags
records-imported = Imported
records-undated = no date

## Opening and sharing

open-title = Open
open-file = Choose a file
open-paste = Paste an ID or link
open-drop = You can also { $drops ->
        [0] {""}
       *[other] drop a file on the game, or{" "}
    }paste with { $key } + V at any time.
open-kinds = What opens
open-boards = Boards: game IDs, including those of Simon Tatham’s Mines, links and .mbf files.
open-replays = Replays: .evf, .avf, .rmv, .mvf, .rawvf, .evfs and .msgame files.
open-positions = Positions: .mine files, shown with odds and hints.
open-archives = Records from another device: .msarchive files.
open-history = Many replays at once are added to Records.
more-title = More
share-title = Share
share-link = Copy a link
share-id = Copy the game ID
share-evf = Replay (.evf)
share-evf-about = For other Minesweeper programs to play back
share-rawvf = Replay as text (.rawvf)
share-rawvf-about = For the ranking site’s tools
share-board-link = Copy for a ZiNi calculator
share-mbf = Board (.mbf)
share-mbf-about = Only where the mines are
share-game = Game (.msgame)
share-game-about = Every move, for this game to open
share-position = Position (.mine)
share-position-about = What you see now, for a solver
share-daily = Minesweeper Daily, { $date }: { $result }
share-daily-won = won in { $time }.{ $days ->
        [0] {""}
        [one] {" "}My streak is 1 day.
       *[other] {" "}My streak is { $days } days.
    } Can you beat it?
share-daily-assisted = I needed help. Will you?
share-daily-lost = it beat me. Can you win it?
share-challenge = I cleared this Minesweeper board ({ $size }) in { $time }{ $assisted ->
        [0] {""}
       *[other] , assisted
    }. Can you beat it?
share-how-to-open = To play it, copy this message and paste it in the game.
share-copied = Copied. Paste it to a friend.
share-undealt = The mines are laid when you open the first cell, so there is no board to share yet.
share-assists = Sharing a game before it ends marks it as assisted, so it sets no record.
clipboard-copied = Copied.
clipboard-empty = There is no text on the clipboard, or it may not be read.
clipboard-refused = The clipboard could not be written.
link-broken = This link does not hold a board. { $cause }
file-failed = { $name } could not be opened. { $cause }
file-unreadable = { $name } could not be read: { $cause }
file-not-a-file = { $name } is not a file.
file-too-large = { $name } is too large. The limit is { $most } MiB.
file-none-chosen = No file was chosen.{ $drops ->
        [0] {""}
       *[other] {" "}You can also drop one on the game.
    }
file-saved = Saved { $name }.
file-not-saved = Nothing was saved.
file-save-failed = The file could not be saved: { $cause }

## Storage

storage-damaged = { $name } is damaged, and has been left as it is.
storage-newer = { $name } is from a newer version, and has been left as it is.
storage-read-failed = { $name } could not be read: { $cause }
storage-problems = { $first }{ $others ->
        [0] {""}
        [one] {" "}One more file has a problem.
       *[other] {" "}{ $others } more files have problems.
    }
storage-write-failed = Your games are not being saved ({ $cause }). You can play on, and saving resumes once that is fixed.
storage-full = The browser’s storage is full, so your games are not being saved. You can play on, or export them from Records.
storage-made-room = The browser’s storage ran short, so the oldest replays were removed. All results and your best games are kept.
storage-gone = This game is no longer stored.
storage-overtaken = That game has gone on in another window or on another device.
storage-at-risk = This browser may clear your records if you stay away. Installing the game as an app guards against that, and so does an export.
storage-merging = Merging: { $done } of { $total }. Keep this window open.
storage-merged-in-part = Games merged in: { $games }. Replays left out for lack of room: { $replays }.
storage-merge-full = The browser’s storage is full, so the merge stopped. Games merged in: { $games }.
storage-merge-failed = The merge stopped ({ $cause }). Games merged in: { $games }.
storage-settings-taken = { $before } Settings taken: { $names }.
storage-settings-differ = { $before } Your own settings were kept for: { $names }.
storage-take-settings = Use the file’s settings
storage-list = { $first }, { $next }
storage-merged = { $games ->
        [0] Every game in that file was already here.
        [one] Merged in 1 game.
       *[other] Merged in { $games } games.
    }

## Settings

settings-title = Settings
settings-automatic = System
settings-looks = Look
settings-mode = Mode
settings-custom-size = Custom size
settings-theme = Theme
theme-light = Light
theme-dark = Dark
theme-retro = Retro
theme-contrast = High contrast
settings-language = Language
settings-scale = Interface size
settings-reduced-motion = Reduce motion
settings-full-screen = Full screen
settings-play = Play
settings-start = First click
settings-start-about = One safe cell is the tournament rule. No guessing always starts with an opening.
settings-question-marks = Question marks
settings-left-click-chords = A click on a number chords
settings-swap-buttons = Swap the mouse buttons
settings-pause-on-blur = Pause when I leave the window
settings-long-press-ms = Long press: { $ms } ms
settings-sound = Sound
settings-volume = Volume
settings-mute = Mute
settings-vibration = Vibration
settings-keys = Keys
settings-press-a-key = Press a key…
settings-key-taken = { $key } is no longer a key for “{ $command }”.
settings-reset-keys = Restore the usual keys
settings-speed = Speedrunning
settings-cell = Cell size
settings-cell-fit = Fit
settings-cell-fixed = Fixed
settings-cell-side = Side of a cell
settings-tenths = Tenths on the clock
settings-clicks = Live clicks and flags
settings-pace = Pace mark
settings-pace-about = A strip fills as you open cells. Keep it ahead of the peg to beat your best time.
settings-tournament = Tournament rules
settings-tournament-about = Classic mode, one safe cell, no question marks, no chord by a plain click, and no pause when you leave the window.
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-reveal = Open or chord
key-mark = Flag or mark
key-zoom-in = Zoom in
key-zoom-out = Zoom out
key-neighbours = Read the neighbours
key-next-number = Next unfinished number

## Help

help-title = Help
help-rules = How to play
help-goal = Open every cell that has no mine. Your first cell is always safe.
help-numbers = A number tells how many of the eight cells around it are mines.
help-flags = Flag a cell that must be a mine, so that you cannot open it. Flags are never required.
help-chords = When a number has all its flags, chord it to open its other neighbours at once.
help-losing = Open a mine and the game is lost. The coach then shows you why.
help-mouse = Mouse
help-touch = Touch
help-open = Open
help-chording = Chord
help-panning = Move the board
help-zooming = Zoom
help-left = Left click
help-right = Right click
help-mark = { $right }, or { $key } + { $left }
help-chord = Both buttons, middle click, or Shift + { $click }
help-chord-or-click = { $click } on the number, both buttons, or middle click
help-mouse-pan = Wheel, middle drag, or Alt + drag
help-mouse-zoom = { $key } + wheel
help-tap = Tap
help-long-press = Long press
help-tap-number = Tap the number
help-drag = Drag
help-pinch = Pinch
help-swap = The Dig / Flag button swaps the tap and the long press.
help-focus = Next button
help-assisted = A game that used a hint, the odds, undo or a known board is kept, but sets no record.
help-pad-move = Move
help-pad-arrows = Pad or left stick
help-pad = Gamepad
help-focus-back = Previous button

## Skills, Practice and racing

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
    }Pick a kind of step below to practise it.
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
practice-ask = { $own ->
        [0] {""}
       *[other] From a game of yours.{" "}
    }Open a cell that must be safe, or flag one that must be a mine.
practice-right = Right. { $step }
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
race-start = Race this game
race-short = Race
race-lead = You { $own }% · Ghost { $rival }%
race-pace = You { $own }% · Your best pace { $rival }%

## Importing many replays

import-title = Imported games
import-about = Bring many replays from another program at once. They keep their own dates and best times.
import-files = Choose files
import-folder = Choose a folder
import-began = The replays are being imported. You can play on.
import-progress = Reading files: { $done } of { $total }. Keep this window open.
import-stop = Stop
import-ended = { $games ->
        [0] No new game was imported.
        [one] 1 game was imported.
       *[other] { $games } games were imported.
    }
import-unread = Files not read: { $files }.
import-details = Details
import-added = Added
import-added-tip = The games that are now in Records.
import-duplicates = Already here
import-duplicates-tip = The games that were skipped, since Records has them.
import-failures = Failed
import-failures-tip = The files that could not be imported. Each is listed below with the reason.
import-previous = Previous page
import-next = Next page
import-claim = I played these games
import-claim-about = Then they count towards your Skills and Practice.
import-failed = { $name }: { $cause }
import-not-replay = It is not a replay. Open it by itself.
import-unfinished = The game was neither won nor lost.
import-none = { $name } holds no replays.
import-too-many = { $name } has more than { $most } entries. Choose a folder inside it.
import-full = The browser’s storage is full, so the import stopped.
import-stopped = The import stopped ({ $cause }).
import-in-part = Results kept without their replays, for lack of room: { $replays }.

## What only a screen reader says

spoken-board = Board. Move over it with the arrow keys. Help lists the other keys.
spoken-cells = Cells
spoken-coach = Coach
spoken-list = { $first }; { $next }
spoken-opened = { $cells ->
        [0] Nothing opened.
        [one] Opened 1 cell.
       *[other] Opened { $cells } cells.
    } { $place }
spoken-no-number = There is no unfinished number.
spoken-around = { $place }. Around it: { $cells }.
spoken-neighbour = { $way ->
        [0] above left
        [1] above
        [2] above right
        [3] left
        [5] right
        [6] below left
        [7] below
       *[8] below right
    }, { $shows }
spoken-lit = Marked: { $cells }.
spoken-number = the { $shows } at row { $row }, column { $column }
spoken-more = and { $count } more
spoken-unmarked = the marked cells
spoken-place = row { $row }, column { $column }
spoken-is-safe = The cell at { $place } is safe.
spoken-is-mine = The cell at { $place } is a mine.
spoken-safe = safe
spoken-mine = a mine

## The web page, before the game has loaded. `scripts/web` copies these, so they take no variables.

page-loading = Loading…
page-no-webgl = This game needs WebGL2, which this browser does not offer. Try a newer browser, or turn on graphics acceleration in its settings.
page-download-failed = The game could not be downloaded. Check your connection and try again.
page-stopped = The game has stopped. Your progress is saved.
page-graphics-lost = The browser has taken the picture away. Your game is paused, and comes back when the picture does.
page-retry = Reload

## What a screen reader says in place of the coach's message of the same name

aloud-hint-lead-one = Look at { $lit }.
aloud-hint-lead-pair = Look at two numbers, and at the covered cells that both touch: { $lit }.
aloud-hint-lead-group = Look at { $numbers } numbers together: { $lit }.
aloud-hint-lead-count =
    { $numbers ->
        [0] Look at how many mines are left.
       *[other] Look at how many mines are left, and at { $lit }.
    }
aloud-hint-wrong-flag = The flag at { $place } is wrong.
aloud-hint-zero = { spoken-is-safe } That is because it is beside an empty cell.
aloud-hint-one-safe = { spoken-is-safe } That is because { $lit } has all its mines.
aloud-hint-one-other-flags = { aloud-hint-one-safe }
aloud-hint-one-mine = { spoken-is-mine } That is because { $lit } has only just room for its mines.
aloud-hint-one-mine-flags = { aloud-hint-one-mine }
aloud-hint-pair-overlap = { spoken-is-safe } That is because { $beside } needs { hint-needs }, and { $others } must put that many in the cells they share.
aloud-hint-pair-inside = { aloud-hint-pair-overlap }
aloud-hint-hub-safe = { aloud-hint-pair-overlap }
aloud-hint-pair-mine = { spoken-is-mine } That is because { $beside } needs { hint-needs }, but { $others } allows only { $other } in the cells they share.
aloud-hint-hub-mine = { spoken-is-mine } That is because { $beside } needs { hint-needs }, but only { $most } can be in the cells that it shares with { $others }.
aloud-hint-group-safe = { spoken-is-safe } Otherwise one of { $numbers } numbers would have too many mines or too few: { $lit }.
aloud-hint-group-mine = { spoken-is-mine } Otherwise one of { $numbers } numbers would have too many mines or too few: { $lit }.
aloud-hint-count-all-flagged = { hint-count-all-flagged } { spoken-is-safe }
aloud-hint-count-all-mines = { hint-count-all-mines } { spoken-is-mine }
aloud-hint-count-used-up = { spoken-is-safe } That is because every mine that is left is needed by { $lit }.
aloud-hint-count-left-over = { spoken-is-mine } That is because only { $most } can be beside { $lit }, and the rest must fill all the other cells.
aloud-hint-count-safe-too-many = { spoken-is-safe } Otherwise there would be too few mines for { $lit }.
aloud-hint-count-safe-too-few = { spoken-is-safe } Otherwise { $lit } would leave too little room for the rest.
aloud-hint-count-safe = { spoken-is-safe } Otherwise no way to satisfy { $lit } would come to that count.
aloud-hint-count-mine-too-many = { spoken-is-mine } Otherwise there would be too few mines for { $lit }.
aloud-hint-count-mine-too-few = { spoken-is-mine } Otherwise { $lit } would leave too little room for the rest.
aloud-hint-count-mine = { spoken-is-mine } Otherwise no way to satisfy { $lit } would come to that count.
aloud-hint-start = On a new board the first cell is always safe. A good one is at { $place }.
aloud-hint-guess = The best try is at { $place }: it is { $odds } safe.
aloud-hint-guess-win = { aloud-hint-guess } Best play then wins { $win } of the time.
aloud-hint-guess-other = You could try { $place }: it is { $odds } safe.
aloud-walk-suppose =
    { $claim ->
        [mine] Suppose that { $place } is safe.
       *[safe] Suppose that { $place } is a mine.
    }
aloud-walk-mines = Then { $lit } has only just room for its mines, which are at { $place }.
aloud-walk-safe = Then { $lit } has all its mines, so there is none at { $place }.
aloud-walk-case = Now there are two cases. First, suppose that { $place } is a mine.
aloud-walk-other-case = That case failed. So go back, and suppose that { $place } is safe.
aloud-walk-too-many = But now { $lit } touches too many mines.
aloud-walk-too-few = But now { $lit } has no room for all its mines.
aloud-walk-so =
    { $claim ->
        [mine] So { $place } is a mine.
       *[safe] So { $place } is safe.
    }
aloud-walk-end =
    { $cases ->
        [0] That is impossible.
       *[other] Every case is impossible.
    } { aloud-walk-so }
aloud-walk-region = There must be { $holds } in the cells beside { $lit }.
aloud-walk-sum-too-many = In all, that takes at least { $sum }, but the mines left are only { $left }. { aloud-walk-so }
aloud-walk-sum-too-few = In all, that holds at most { $sum }, but the mines left are { $left }. { aloud-walk-so }
aloud-walk-sum-never = In all, that never comes to the { $left } left. { aloud-walk-so }
aloud-loss-mine = That was a certain mine, because of { $lit }.
aloud-loss-mine-count =
    { $numbers ->
        [0] That was a certain mine, by the count of mines left.
       *[other] That was a certain mine, by the count of mines left and { $lit }.
    }
aloud-loss-needless = You guessed while there was certainly no mine at { $place }.
