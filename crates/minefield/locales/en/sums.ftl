## A proof by sums: first what is known of each group of cells

sum-label =
    { $bound ->
        [most] at most
        [least] at least
       *[exactly] exactly
    }
sum-group =
    { $bound ->
        [most] At most
        [least] At least
       *[exactly] Exactly
    } { $count ->
        [one] 1 mine is
       *[other] { $count } mines are
    } { $place }: { $source } { $reason }.
sum-here = here
sum-at = at { $cells }
sum-places = { $places }
sum-this-number = this { $number }
sum-number-at = the { $number } at { $cells }
sum-need =
    { $flags ->
        [none] { $need }
       *[some] { $need } more
    }
sum-no-more = needs only { sum-need }
sum-no-other-cells = needs { sum-need }, and has no other cells
sum-few-other-cells =
    needs { sum-need }, and has only { $elsewhere ->
        [one] one other cell
       *[other] { $elsewhere } other cells
    }
sum-has-some-elsewhere = needs { sum-need }, and has at least { $elsewhere } elsewhere
sum-gets-few-elsewhere = needs { sum-need }, and can get at most { $elsewhere } elsewhere

sum-their-region =
    their { $kind ->
        [line] line
       *[region] coloured region
    }

## Then the clues that the groups lead up to

sum-number = { $number }
sum-clues =
    { $kind ->
        [line] line
        [region] region
        [number] number
        [numbers] numbers
       *[clues] clues
    }
sum-lit = lit { $what }
sum-lit-at = { $what } at { $cells }
sum-through = { $what } through { $cells }
sum-mines =
    { sum-need } { $need ->
        [one] mine
       *[other] mines
    }
sum-one-needs = The { $lit } needs { sum-mines }.
sum-several-need = Added up, the { $lit } need { sum-mines }.
sum-total =
    { $left ->
        [one] One mine is
       *[other] { $left } mines are
    } left on the board.
sum-total-and-numbers = Add the mines left on the board to those that the { $lit } must get: { $left } + { $theirs } = { $need }.
sum-counts-with-total = Any mine adds 1 to that sum, and 1 more for each of those clues that it belongs to.
sum-sure-flags = Only sure flags count.
sum-counts-twice = A cell counts once for each of them that it touches.
sum-gives =
    { $which ->
        [all]
            { $groups ->
                [one] That group gives
               *[other] These groups give
            }
        [apart] Groups with no cell in common give
       *[beside]
            { $groups ->
                [one] The group beside it gives
               *[other] The groups beside it give
            }
    } { $bound ->
        [most] at most
       *[least] at least
    } { $given }
sum-own =
    { $whose ->
        [one] its
        [board] the board’s
       *[several] their
    } other { $cells ->
        [one] cell
       *[other] { $cells } cells
    }
sum-own-at = { $own } ({ $cells })
sum-own-mines =
    { $gives }, so { $own } { $cells ->
        [one] is a mine.
       *[other] are mines.
    }
sum-own-safe =
    { $gives }, so { $own } { $cells ->
        [one] is safe.
       *[other] are safe.
    }
sum-just-enough = { $gives }, which is only just enough.
sum-all-of-them = { $gives }, and there is no room for more.
sum-knock-on =
    { $groups ->
        [one] The group then holds exactly that many, which settles its own clue too:
       *[other] Each group then holds exactly its count, which settles its own clue too:
    } { $outcome }.
sum-spare-room = { $gives }. With all the other cells, that is only { $gap } more than enough.
sum-spare-mines = { $gives }, which leaves room for only { $gap } more.
sum-would-starve = A mine that several groups’ clues touch would take one from each group, so { $outcome }.
sum-cannot-lack = They cannot do without a cell that several of them touch, so { $outcome }.
sum-would-overfill = A mine that several of them touch would count too often, so { $outcome }.
sum-would-add-too-much = No mine can lie where it would add more than that, so { $outcome }.
sum-would-force = A safe cell that several groups’ clues touch would push one more into each group, so { $outcome }.
sum-ticked =
    the ticked { $count ->
        [one] cell is
       *[other] cells are
    } safe
sum-marked =
    the marked { $count ->
        [one] cell is a mine
       *[other] cells are mines
    }
sum-safe-at = there is no mine at { $cells }
sum-mines-at =
    { $count ->
        [one] there is a mine
       *[other] there are mines
    } at { $cells }
sum-and = { $first }, and { $second }
