app-title = Minesweeper
back = Back
scroll-bar = Scroll bar
step-less = { $what }: less
step-more = { $what }: more
step-slider = { $what }: slider
time-seconds = { $seconds } s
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
