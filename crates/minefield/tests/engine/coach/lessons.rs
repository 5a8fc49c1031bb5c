use minefield::{
    Cell, LiveGame, Mark, Move, Origin, Position, Record, Tile, TimedMove, coach::Lesson,
};

use super::{assert_reads_well, brute::Premises};

/// What a pupil may know.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Idea {
    /// One number at a time.
    OneNumber,
    /// Numbers side by side that read like this, and touch no flag. The `bool` allows flags, which
    /// are subtracted first.
    Pattern(&'static [u8], bool),
    /// Any two numbers.
    TwoNumbers,
    /// Three numbers around a corner: one, the next to its right, and the one below it.
    Corner([u8; 3]),
    /// Any reasoning from the numbers.
    AllNumbers,
    /// Any reasoning from the numbers and the total.
    Counting,
}

const ONE_ONE: Idea = Idea::Pattern(&[1, 1], false);
const ONE_TWO: Idea = Idea::Pattern(&[1, 2], false);
const ONE_TWO_ONE: Idea = Idea::Pattern(&[1, 2, 1], false);
const ONE_TWO_TWO_ONE: Idea = Idea::Pattern(&[1, 2, 2, 1], false);

impl Idea {
    /// The groups of numbers that the idea lets a pupil look at together.
    fn groups(self, position: &Position) -> Vec<Vec<Cell>> {
        let (grid, numbers) = (position.grid(), Premises::everything(position).numbers);
        let Self::Pattern(pattern, subtract) = self else {
            return match self {
                Self::OneNumber => numbers.iter().map(|&it| vec![it]).collect(),
                Self::TwoNumbers => numbers
                    .iter()
                    .flat_map(|&a| numbers.iter().map(move |&b| vec![a, b]))
                    .collect(),
                Self::Corner(pattern) => {
                    let corner =
                        |it: &Cell| vec![*it, Cell::new(it.x + 1, it.y), Cell::new(it.x, it.y + 1)];
                    let reads = |cells: &Vec<Cell>| {
                        cells
                            .iter()
                            .zip(pattern)
                            .all(|(&it, number)| position.get(it) == Some(Tile::Open(number)))
                    };
                    numbers.iter().map(corner).filter(reads).collect()
                }
                _ => vec![numbers],
            };
        };
        let reads = |cell: &Cell, need: &u8| {
            let flags = grid
                .neighbours(*cell)
                .filter(|&it| position.tile(it) == Tile::FLAG);
            let flags = flags.count() as u8;
            numbers.contains(cell)
                && (subtract || flags == 0)
                && position.tile(*cell) == Tile::Open(need + flags)
        };
        let line = |from: Cell, (dx, dy): (i8, i8)| -> Vec<Cell> {
            let moved = |at: u8, by| at.wrapping_add_signed(by);
            let cell = |n| Cell::new(moved(from.x, dx * n), moved(from.y, dy * n));
            (0..pattern.len() as i8).map(cell).collect()
        };
        (numbers.iter())
            .flat_map(|&from| [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|way| line(from, way)))
            .filter(|cells| cells.iter().zip(pattern).all(|(it, need)| reads(it, need)))
            .collect()
    }
}

/// The moves that `numbers` force.
fn forced(position: &Position, numbers: Vec<Cell>, total: bool) -> Vec<Move> {
    let all = Premises::everything(position).covered().into_iter();
    let (mines, unknown): (_, Vec<Cell>) = all.partition(|&it| position.tile(it) == Tile::FLAG);
    let premises = Premises {
        position,
        numbers,
        mines,
        total,
    };
    let settle = |cell| match [true, false].map(|mine| premises.force(cell, mine)) {
        [true, _] => Some(Move::Mark(cell, Mark::Flag)),
        [_, true] => Some(Move::Reveal(cell)),
        _ => None,
    };
    unknown.into_iter().filter_map(settle).collect()
}

/// The lesson after `opening` and then every move that follows from `ideas`.
fn play(lesson: &Lesson, opening: &[Move], ideas: &[Idea]) -> Record {
    let mut record = lesson.record.clone();
    let mut moves = opening.to_vec();
    loop {
        (record.moves).extend(moves.drain(..).map(|played| TimedMove { ms: 0, played }));
        let game = record.game();
        for &idea in ideas {
            for numbers in idea.groups(game.position()) {
                moves.extend(forced(game.position(), numbers, idea == Idea::Counting));
            }
        }
        if moves.is_empty() || game.outcome().is_some() {
            return record;
        }
    }
}

fn lesson(name: &str) -> Lesson {
    Lesson::all()
        .into_iter()
        .find(|it| it.name == name)
        .unwrap()
}

#[test]
fn each_reasoning_lesson_is_solved_with_its_idea_and_not_without() {
    use Idea::{AllNumbers, Counting, OneNumber, Pattern};
    // The longer patterns are made of 1-2, so they have to do without that too.
    let cases: [(_, _, &[Idea]); 7] = [
        ("numbers", OneNumber, &[]),
        (
            "one-one",
            ONE_ONE,
            &[OneNumber, ONE_TWO, ONE_TWO_ONE, ONE_TWO_TWO_ONE],
        ),
        (
            "one-two",
            ONE_TWO,
            &[OneNumber, ONE_ONE, ONE_TWO_ONE, ONE_TWO_TWO_ONE],
        ),
        (
            "one-two-one",
            ONE_TWO_ONE,
            &[OneNumber, ONE_ONE, ONE_TWO_TWO_ONE],
        ),
        (
            "one-two-two-one",
            ONE_TWO_TWO_ONE,
            &[OneNumber, ONE_ONE, ONE_TWO_ONE],
        ),
        (
            "subtract-flags",
            Pattern(&[1, 1], true),
            &[OneNumber, ONE_ONE, ONE_TWO],
        ),
        ("counting", Counting, &[AllNumbers]),
    ];
    for (name, idea, others) in cases {
        let lesson = lesson(name);
        assert!(
            lesson.is_done(&play(&lesson, &[], &[OneNumber, idea])),
            "{name}"
        );
        assert!(!lesson.is_done(&play(&lesson, &[], others)), "{name}");
        let start = lesson.record.game();
        let from_focus = forced(start.position(), lesson.focus, idea == Counting);
        assert!(!from_focus.is_empty(), "{name} lights up the wrong numbers");
    }
}

#[test]
fn each_corner_lesson_takes_its_three_numbers_where_no_two_will_do() {
    for (name, pattern) in [
        ("one-three-one", [3, 1, 1]),
        ("one-two-one", [2, 1, 1]),
        ("one-two-two", [2, 2, 1]),
    ] {
        let lesson = lesson(&format!("corner-{name}"));
        assert_eq!(
            play(&lesson, &[], &[Idea::TwoNumbers]),
            lesson.record,
            "{name}"
        );
        assert!(
            lesson.is_done(&play(
                &lesson,
                &[],
                &[Idea::TwoNumbers, Idea::Corner(pattern)]
            )),
            "{name}"
        );
        assert_eq!(
            Idea::Corner(pattern).groups(lesson.record.game().position()),
            [lesson.focus]
        );
    }
}

#[test]
fn the_first_lesson_needs_the_first_click() {
    let lesson = lesson("first-click");
    assert!(!lesson.is_done(&play(&lesson, &[], &[Idea::Counting])));
    assert!(lesson.is_done(&play(&lesson, &[Move::Reveal(lesson.focus[0])], &[])));
    assert_eq!(lesson.reminder(), None);
}

#[test]
fn the_flag_lesson_wants_a_right_flag() {
    let lesson = lesson("flags");
    let (safe, mine) = (Cell::new(0, 0), Cell::new(1, 0));
    let (flag, open) = (|cell| Move::Mark(cell, Mark::Flag), Move::Reveal(safe));
    let is_done = |moves: &[Move]| lesson.is_done(&play(&lesson, moves, &[]));
    assert!(lesson.is_done(&play(&lesson, &[], &[Idea::OneNumber])));
    assert!(is_done(&[flag(mine), open]));
    assert!(!is_done(&[flag(mine)]));
    assert!(!is_done(&[open]));
    assert!(!is_done(&[open, flag(mine)]));
    assert!(!is_done(&[flag(safe), Move::Mark(safe, Mark::None), open]));
    assert!(lesson.reminder().is_some());
}

#[test]
fn the_chord_lesson_wants_a_chord_that_opens_something() {
    let lesson = lesson("chords");
    let chord = |cell| play(&lesson, &[Move::Chord(cell)], &[Idea::OneNumber]);
    assert!(lesson.is_done(&chord(lesson.focus[0])));
    let wasted = chord(Cell::new(0, 0));
    assert_eq!(wasted.game().outcome(), Some(minefield::Outcome::Won));
    assert!(!lesson.is_done(&wasted));
    assert!(lesson.reminder().is_some());
}

#[test]
fn lessons_fit_a_phone_and_set_no_record() {
    assert_eq!(Lesson::all().len(), 13);
    for lesson in Lesson::all() {
        let grid = lesson.record.layout.grid();
        assert!(grid.width() <= 8 && grid.height() <= 7);
        assert!(lesson.record.assisted && lesson.record.origin == Origin::Known);
        assert_reads_well(&lesson.title, 24);
        for text in lesson.reminder().iter().chain([&lesson.text]) {
            assert_reads_well(text, 190);
        }
    }
}

#[test]
fn no_first_cell_of_the_first_lesson_is_a_mine() {
    let lesson = lesson("first-click");
    for first in lesson.record.layout.grid().cells() {
        let mut game = LiveGame::from_record(lesson.record.clone(), 1);
        for cell in [first, lesson.focus[0]] {
            game.play(Move::Reveal(cell)).unwrap();
        }
        assert!(lesson.is_done(game.record().unwrap()), "{first}");
    }
}
