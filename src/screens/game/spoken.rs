//! The board in words, for those who cannot see it.

use accesskit::{Action, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    prelude::*,
};
use minefield::{Cell, Mark, Outcome, Tile, phrase, solver::Analysis, text::Phrase};

use super::{aloud::pointing, hud::Hud, proof};
use crate::{
    board::{Cells, Exposed},
    board_view::{NumberStyle, PuzzleOnShow, Tally, Viewport},
    coach::{Hinting, Odds},
    i18n::Localizer,
    input::{Reading, SpokenCell},
    steps::Step,
};

/// A larger board is read through the cursor alone.
const MOST_CELLS: usize = 1024;
/// A longer list of cells is no help.
const MOST_NAMED: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, heed_advice.in_set(Step::Save));
    let is_wanted = |reader: Res<AccessibilityRequested>| reader.get();
    app.add_systems(
        PostUpdate,
        lay_out_grid
            .run_if(is_wanted)
            .after(Step::Draw)
            .ambiguous_with_all(),
    );
}

fn heed_advice(
    hinting: Res<Hinting>,
    mut heard: Local<(u8, Option<(usize, usize)>, bool)>,
    mut reading: ResMut<Reading>,
) {
    let now = (hinting.step(), hinting.walk(), hinting.is_at_area());
    if std::mem::replace(&mut *heard, now) != now && now.0 > 0 {
        *reading = Reading::Advice;
    }
}

pub fn shows(tile: Tile) -> Phrase {
    match tile {
        Tile::Open(number) => phrase!("cell-open", number = number),
        Tile::Covered(Mark::None) => phrase!("cell-covered"),
        Tile::Covered(Mark::Flag) => phrase!("cell-flag"),
        Tile::Covered(Mark::Question) => phrase!("cell-question"),
    }
}

/// All that is drawn on `cell`: its tile, what a loss has exposed, or its odds.
fn drawn_on(cell: Cell, cells: &Cells, odds: Option<&Analysis>, style: NumberStyle) -> Phrase {
    let (tile, is_lost) = (cells.tile(cell), cells.outcome() == Some(Outcome::Lost));
    let chance = odds
        .filter(|_| tile.can_open())
        .and_then(|it| it.mine_probability(cell));
    match (is_lost.then(|| cells.exposed(cell)).flatten(), chance) {
        (Some(Exposed::Mine), _) => phrase!("spoken-mine"),
        (Some(Exposed::HitMine), _) => phrase!("spoken-hit"),
        (Some(Exposed::WrongFlag), _) => phrase!("spoken-wrong-flag"),
        (_, None) => match tile {
            _ if cells.is_silent(cell) => phrase!("spoken-silent"),
            Tile::Open(number @ 1..) if style.counts_down => {
                phrase!(
                    "spoken-counted-down",
                    number = number,
                    left = Tally::of(cells, cell, number).left
                )
            }
            _ => shows(tile),
        },
        (_, Some(0.0)) => phrase!(
            "spoken-certain",
            shows = shows(tile),
            what = phrase!("spoken-safe")
        ),
        (_, Some(1.0)) => phrase!(
            "spoken-certain",
            shows = shows(tile),
            what = phrase!("spoken-mine")
        ),
        (_, Some(chance)) => {
            let id = if odds.is_some_and(Analysis::is_exact) {
                "odds-exact"
            } else {
                "odds-estimate"
            };
            let odds = phrase!(
                id,
                percent = (100.0 * chance).round().clamp(1.0, 99.0) as u8
            );
            phrase!("spoken-odds", shows = shows(tile), odds = odds)
        }
    }
}

/// Adds the lines and regions of a puzzle that `cell` is part of.
fn with_regions(words: Phrase, cell: Cell, puzzle: Option<&PuzzleOnShow>) -> Phrase {
    let regions = puzzle.into_iter().flat_map(|puzzle| {
        let own = (1..)
            .zip(puzzle.regions())
            .filter(|it| it.1.cells.contains(&cell));
        own.map(|(number, region)| {
            let id = region.label().map_or("spoken-region", |_| "spoken-line");
            phrase!(
                id,
                number = number,
                mines = puzzle.mines_in(region),
                cells = region.cells.len()
            )
        })
    });
    regions.fold(words, |first, next| {
        phrase!("spoken-list", first = first, next = next)
    })
}

pub fn at(id: &'static str, viewport: &Viewport, cell: Cell, shows: Phrase) -> Phrase {
    let place = viewport.shown_place(cell);
    phrase!(id, row = place.y, column = place.x, shows = shows)
}

pub fn list(mut items: impl Iterator<Item = Phrase>) -> Option<Phrase> {
    let named = Vec::from_iter(items.by_ref().take(MOST_NAMED));
    let more = Some(items.count())
        .filter(|&it| it > 0)
        .map(|it| phrase!("spoken-more", count = it));
    (named.into_iter().chain(more))
        .reduce(|first, next| phrase!("spoken-list", first = first, next = next))
}

/// What the playfield says.
pub fn cursor(hud: &Hud, cell: Option<Cell>, reading: Reading) -> Phrase {
    let (viewport, grid) = (&*hud.viewport, hud.cells.board.grid());
    if let (Reading::Advice, Some(words)) = (reading, hud.hinting.text()) {
        return proof::aloud(hud).unwrap_or_else(|| pointing(hud, words));
    }
    let Some(cell) = cell.filter(|&it| grid.contains(it) && viewport.grid() == grid) else {
        return phrase!("spoken-board");
    };
    let drawn_on = |cell| {
        drawn_on(
            cell,
            &hud.cells,
            hud.odds.analysis().map(AsRef::as_ref),
            *hud.numbers,
        )
    };
    let place = at(
        "cell-place",
        viewport,
        cell,
        with_regions(drawn_on(cell), cell, hud.puzzle.as_deref().copied()),
    );
    match reading {
        Reading::Cell | Reading::Advice => place,
        Reading::NoNumber => phrase!("spoken-no-number"),
        Reading::Opened(cells) => phrase!("spoken-opened", cells = cells, place = place),
        // Eight directions cannot name the neighbours of other shapes.
        Reading::Neighbours if !grid.shape().has_squares() => {
            let around = grid
                .neighbours(cell)
                .map(|it| at("cell-place", viewport, it, drawn_on(it)));
            list(around).map_or(place.clone(), |cells| {
                phrase!("spoken-around", place = place, cells = cells)
            })
        }
        Reading::Neighbours => {
            let ways = (0..9).filter(|&it| it != 4).filter_map(|way| {
                let other = viewport.neighbour(cell, IVec2::new(way % 3 - 1, way / 3 - 1))?;
                Some(phrase!(
                    "spoken-neighbour",
                    way = way,
                    shows = drawn_on(other)
                ))
            });
            list(ways).map_or(place.clone(), |cells| {
                phrase!("spoken-around", place = place, cells = cells)
            })
        }
    }
}

#[derive(Component)]
struct SpokenGrid;

/// Gives each cell a node, so that a screen reader can go over the board as it does over a table.
fn lay_out_grid(
    cells: Cells,
    viewport: Res<Viewport>,
    localizer: Res<Localizer>,
    odds: Res<Odds>,
    style: Res<NumberStyle>,
    puzzle: Option<Single<&PuzzleOnShow>>,
    grid: Option<Single<Entity, With<SpokenGrid>>>,
    mut nodes: Query<(&SpokenCell, &mut AccessibilityNode)>,
    mut shown: Local<Option<(minefield::Position, IVec2)>>,
    mut overlay: Local<(Option<Outcome>, bool, bool)>,
    mut commands: Commands,
) {
    let is_wanted = viewport.is_shown()
        && viewport.grid() == cells.board.grid()
        && viewport.grid().area() <= MOST_CELLS;
    let now = is_wanted.then(|| (cells.snapshot(), viewport.shown_place(Cell::default())));
    // Neither a loss nor the odds change a tile.
    let over_it = (
        cells.outcome(),
        odds.analysis().is_some(),
        style.counts_down,
    );
    let is_same = std::mem::replace(&mut *overlay, over_it) == over_it && *shown == now;
    if is_same && !viewport.is_changed() && !localizer.is_changed() {
        return;
    }
    let describe = |cell| {
        let (mut node, place) = (
            accesskit::Node::new(Role::Cell),
            Rect::from_center_size(viewport.centre_of(cell), Vec2::splat(viewport.cell())),
        );
        let drawn = drawn_on(cell, &cells, odds.analysis().map(AsRef::as_ref), *style);
        let drawn = with_regions(drawn, cell, puzzle.as_deref().copied());
        node.set_label(localizer.say(at("cell-place", &viewport, cell, drawn)));
        node.set_bounds(accesskit::Rect::new(
            place.min.x.into(),
            place.min.y.into(),
            place.max.x.into(),
            place.max.y.into(),
        ));
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
        AccessibilityNode::from(node)
    };
    let shape =
        |it: &Option<(minefield::Position, IVec2)>| it.as_ref().map(|it| (it.0.grid(), it.1));
    if shape(&shown) == shape(&now) {
        nodes
            .iter_mut()
            .for_each(|(cell, mut node)| *node = describe(cell.0));
    } else {
        grid.into_iter()
            .for_each(|it| commands.entity(*it).despawn());
        let mut order = Vec::from_iter(viewport.grid().cells().filter(|_| is_wanted));
        order.sort_by_key(|&it| viewport.shown_place(it).yx().to_array());
        let node = |role| AccessibilityNode::from(accesskit::Node::new(role));
        let mut table = node(Role::Grid);
        table.set_label(localizer.say("spoken-cells"));
        let table = is_wanted.then(|| commands.spawn((SpokenGrid, table)).id());
        for cells in order.chunk_by(|&a, &b| viewport.shown_place(a).y == viewport.shown_place(b).y)
        {
            let row = commands
                .spawn((node(Role::Row), ChildOf(table.expect("it has cells"))))
                .id();
            cells
                .iter()
                .for_each(|&it| _ = commands.spawn((SpokenCell(it), describe(it), ChildOf(row))));
        }
    }
    *shown = now;
}
