## Dealing

error-no-guess = Found no board of { $grid } with { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    } that logic alone clears from this first cell. Try Fair mode, or fewer mines.
error-no-grade = Found no { $grade } board of { $grid } with { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    } from this first cell. The nearest grade to try is { $nearest }.

## Grades

error-unknown-grade = “{ $text }” is not a grade. The grades are any, easy, medium, hard and fiendish.
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-fiendish = Fiendish
grade-hardest = Hardest step: { $numbers ->
        [one] one number at a time
       *[other] { $numbers } numbers together
    }
grade-hardest-count = Hardest step: counting the mines
