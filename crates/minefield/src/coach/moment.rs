//! A place in a game that is worth practising, cut out of its board.

use serde::{Deserialize, Serialize};

use super::{Pattern, sight::Reason};
use crate::{Cell, Game, Grid, Layout, Move, support::random::Random};

/// How far around its numbers a moment keeps the board.
const MARGIN: u8 = 4;
/// A drill is never wider or higher than this.
const LONGEST_SIDE: u8 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Spot {
    Open,
    Safe,
    Mine,
}

/// A step that a player got wrong or was slow at, with what lay around it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Moment {
    pattern: Pattern,
    is_mistake: bool,
    width: u8,
    spots: Vec<Spot>,
    /// The cell that the step is about, and then its numbers.
    focus: Vec<(u8, u8)>,
}

/// A moment on a small board of its own.
pub(super) struct Staging {
    pub game: Game,
    pub cell: Cell,
    pub numbers: Vec<Cell>,
}

/// The corners of the box that holds `cells` and `margin` more on each side, within `width` and `height`.
fn bounds(cells: &[Cell], margin: u8, width: u8, height: u8) -> (Cell, Cell) {
    let span = |of: fn(&Cell) -> u8, end: u8| {
        let (least, most) = cells
            .iter()
            .map(of)
            .fold((u8::MAX, 0), |(a, b), it| (a.min(it), b.max(it)));
        (
            least.saturating_sub(margin),
            most.saturating_add(margin).min(end - 1),
        )
    };
    let (across, down) = (span(|it| it.x, width), span(|it| it.y, height));
    (Cell::new(across.0, down.0), Cell::new(across.1, down.1))
}

fn cells_between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| Cell::new(x, y)))
}

impl Moment {
    pub(super) fn of(game: &Game, reason: &Reason, is_mistake: bool) -> Self {
        let nearby = reason
            .because
            .iter()
            .copied()
            .filter(|it| it.distance(reason.cell) <= MARGIN + 2);
        let (grid, focus) = (
            game.layout().grid(),
            Vec::from_iter([reason.cell].into_iter().chain(nearby)),
        );
        let (from, to) = bounds(&focus, MARGIN, grid.width(), grid.height());
        let spot = |cell| match (
            game.position().tile(cell).is_open(),
            game.layout().is_mine(cell),
        ) {
            (true, _) => Spot::Open,
            (_, true) => Spot::Mine,
            _ => Spot::Safe,
        };
        Self {
            pattern: reason.pattern,
            is_mistake,
            width: to.x - from.x + 1,
            spots: cells_between(from, to).map(spot).collect(),
            focus: focus
                .iter()
                .map(|it| (it.x - from.x, it.y - from.y))
                .collect(),
        }
    }

    /// The kind of step that there was to see.
    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// Whether it was a blunder or a needless guess, and not just slow.
    pub fn is_mistake(&self) -> bool {
        self.is_mistake
    }

    /// A name that is the same on every device, for remembering progress.
    pub fn name(&self) -> String {
        let bytes = self.spots.iter().map(|&it| it as u8).chain([
            self.width,
            self.focus[0].0,
            self.focus[0].1,
        ]);
        format!("{:08x}", crc32fast::hash(&Vec::from_iter(bytes)))
    }

    /// Keeps what lies within `reach` of the numbers, turns and mirrors it, and lays fresh mines around it. A bare
    /// cut would not do, since a wall that ends at the edge of a board gives itself away there.
    pub(super) fn stage(&self, reach: u8, random: &mut Random) -> Option<Staging> {
        let focus = Vec::from_iter(self.focus.iter().map(|&(x, y)| Cell::new(x, y)));
        let (cell, numbers) = (focus[0], &focus[1..]);
        let height = (self.spots.len() / usize::from(self.width)) as u8;
        let (from, to) = bounds(
            Some(numbers).filter(|it| !it.is_empty())?,
            reach + 1,
            self.width,
            height,
        );
        let (wide, high) = (to.x - from.x + 1, to.y - from.y + 1);
        let is_kept = |it: Cell| numbers.iter().any(|number| number.distance(it) <= reach);
        if wide.max(high) > LONGEST_SIDE || !is_kept(cell) {
            return None;
        }
        let [mirrors, flips, turns] = [(); 3].map(|()| random.below(2) == 1);
        let place = |it: Cell| {
            let x = if mirrors { to.x - it.x } else { it.x - from.x };
            let y = if flips { to.y - it.y } else { it.y - from.y };
            if turns {
                Cell::new(y, x)
            } else {
                Cell::new(x, y)
            }
        };
        let (wide, high) = if turns { (high, wide) } else { (wide, high) };
        let spots = Vec::from_iter(cells_between(from, to).map(|it| {
            let spot = match is_kept(it) {
                true => self.spots[usize::from(it.y) * usize::from(self.width) + usize::from(it.x)],
                false if random.below(10) < 3 => Spot::Mine,
                false => Spot::Safe,
            };
            (place(it), spot)
        }));
        let all = |wanted| spots.iter().filter(move |it| it.1 == wanted).map(|it| it.0);
        let mut game = Game::new(
            Layout::new(Grid::new(wide.into(), high.into()).ok()?, all(Spot::Mine)).ok()?,
        );
        all(Spot::Open).for_each(|it| _ = game.apply(Move::Reveal(it)));
        Some(Staging {
            game,
            cell: place(cell),
            numbers: numbers.iter().copied().map(place).collect(),
        })
    }
}
