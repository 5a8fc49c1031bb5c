## Lessons

lesson-go-on = Good. Now clear the rest in the same way. If you are stuck, press Hint.

lesson-first-click-title = The first click
lesson-first-click = Mines hide under some cells, and you win by opening all the others. Your first cell is always safe, and an empty one opens everything around it. Open the lit cell.

lesson-numbers-title = What numbers mean
lesson-numbers = A number counts the mines that touch it, corners included. Each lit 1 touches only one covered cell, so that is its mine. Leave those two alone and open the other two.

lesson-flags-title = Flags
lesson-flags = The lit 2 touches only two covered cells, so both are mines. Flag them, so that you cannot open them by accident. Then open the last cell.
lesson-flags-reminder = Cleared! Now try it again, and flag the mines first.

lesson-chords-title = Chords
lesson-chords = The lit 1 has its flag, so its other neighbours are safe. One move on the 1 itself opens them all at once: that is a chord.
lesson-chords-again = The lit 1 touches the flag too, so chord again.
lesson-chords-flag = The lit cell is a mine. Flag it, so that you can chord beside it.
lesson-chords-reminder = Cleared! Now try it again with a chord on the 1 beside the flag.

lesson-one-one-title = The 1-1 pattern
lesson-one-one = The 1 at the edge has its mine in one of two cells. The next 1 touches both of them, so that is its mine too, and its third cell is safe. Look for the same at the other edge.

lesson-one-two-title = The 1-2 pattern
lesson-one-two = The lit 2 needs two mines, but the 1 allows only one in the cells they share. So the 2’s third cell, away from the 1, is a mine. Look for the same at the other edge.

lesson-one-two-one-title = The 1-2-1 pattern
lesson-one-two-one = A 1-2-1 along a wall is the 1-2 pattern from both sides. The cells facing the 1s are mines, and the cell facing the 2 is safe.

lesson-one-two-two-one-title = The 1-2-2-1 pattern
lesson-one-two-two-one = A 1-2-2-1 along a wall is two 1-2 patterns, back to back. The cells facing the 2s are mines, and the cells facing the 1s are safe. This wall has it twice.

lesson-subtract-flags-title = Patterns in disguise
lesson-subtract-flags = Subtract from each number the flags that it touches. Each lit 2 has one flag, so it needs just one more mine. That makes them a 1-1 pattern, and you know what to do.

lesson-counting-title = Counting the last mines
lesson-counting = Near the end, look at the mine counter: here, one mine is left. Both lit 1s still need a mine, so it must be in the one cell that they both touch. The rest are safe.

lesson-corner-one-three-one-title = The 1-3-1 corner
lesson-corner-one-three-one = Each lit 1 can give the 3 only one mine, so its third is the corner cell that neither touches. Both 1s must give theirs, so a cell that touches a 1 and not the 3 is safe.

lesson-corner-one-two-one-title = The 1-2-1 corner
lesson-corner-one-two-one = Each lit 1 has its mine in a cell that the 2 touches too. That makes two mines, so the 2 has no more to place, and the corner cell that only it touches is safe.

lesson-corner-one-two-two-title = The 1-2-2 corner
lesson-corner-one-two-two = The lit 1 gives the corner 2 one mine. The other lit 2 has only one cell of its own, so it gives at least one more. That is all of them: its own cell is a mine, and the corner is safe.
