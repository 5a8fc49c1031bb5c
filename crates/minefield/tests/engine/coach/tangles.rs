//! Positions that are hard or impossible to count: an estimate is never a verdict.

use minefield::{
    Cell, Grid, Job, Layout, Mode, Move, Position, Record, Start, Tile, TimedMove,
    coach::{HintKind, Hinter, Loss},
    solver,
};
use serde_json::Value;

use super::{assert_reads_well, brute::Premises};
use crate::{
    solver::{dealt, shown},
    support::minefield,
};

/// What a count may take where many are made.
const QUICK: u64 = solver::WORK_LIMIT / 16;

/// Numbers on every other cell of every other row, but for zeros, which would give much away.
fn knot(layout: &Layout) -> Position {
    shown(layout, |it| knot_has(it) && layout.number(it) > 0)
}

fn knot_has(cell: Cell) -> bool {
    cell.x % 2 == 1 && cell.y % 2 == 1
}

/// A game that opens the cells of `position` one by one, and then `last`.
fn game(layout: &Layout, position: &Position, last: Cell) -> Record {
    let mut record = Record::new(layout.clone(), Mode::Classic, Start::Safe);
    let cells = layout
        .grid()
        .cells()
        .filter(|&it| position.tile(it).is_open());
    let moves = cells.chain([last]).map(Move::Reveal);
    record
        .moves
        .extend(moves.map(|played| TimedMove { ms: 0, played }));
    record
}

/// Knots that a quick count cannot finish, and a full one can.
fn countable_tangles() -> impl Iterator<Item = (Layout, Position, solver::Analysis)> {
    (0..).filter_map(|seed| {
        let layout = dealt("17x17/75", seed);
        let position = knot(&layout);
        let is_tangled = !solver::analyze_within(&position, QUICK).unwrap().is_exact();
        let analysis = is_tangled.then(|| solver::analyze(&position).unwrap())?;
        analysis.is_exact().then_some((layout, position, analysis))
    })
}

/// Too wide to count, and its total is the least that the numbers allow, which proves more than a search can.
fn hopeless() -> (Layout, Position) {
    let is_mine = |it: &Cell| {
        it.x.is_multiple_of(2) && it.y.is_multiple_of(2) && (it.x + it.y).is_multiple_of(4)
    };
    let grid = Grid::new(71, 71).unwrap();
    let is_inside = |it: &Cell| (1..70).contains(&it.x) && (1..70).contains(&it.y);
    let layout = Layout::new(grid, grid.cells().filter(is_mine).filter(is_inside)).unwrap();
    let position = knot(&layout);
    (layout, position)
}

#[test]
fn the_search_finds_what_counting_proves() {
    let mut deep = 0;
    for (seed, size) in (0..60).zip(["12x12/35", "13x13/60", "30x9/70"].iter().cycle()) {
        let layout = dealt(size, seed);
        let position = match seed % 2 {
            0 => knot(&layout),
            _ => shown(&layout, |it| (it.x + 2 * it.y) % 3 == 0),
        };
        let [rough, exact] =
            [0, solver::WORK_LIMIT].map(|it| solver::analyze_within(&position, it).unwrap());
        assert!(exact.is_exact());
        for cell in layout.grid().cells().filter(|&it| rough.is_decided(it)) {
            let certainty = |it: &solver::Analysis| (it.is_safe(cell), it.is_mine(cell));
            assert_eq!(
                certainty(&rough),
                certainty(&exact),
                "{cell} of\n{position}"
            );
        }
        deep += usize::from(!rough.is_exact() && rough.is_all_decided());
    }
    assert!(deep > 50, "{deep}");
}

#[test]
fn an_estimate_is_near_the_count() {
    let mut errors = Vec::new();
    for seed in 0..20 {
        let position = knot(&dealt("15x15/55", seed));
        let [rough, exact] =
            [0, solver::WORK_LIMIT].map(|it| solver::analyze_within(&position, it).unwrap());
        let error =
            |cell| Some((rough.mine_probability(cell)? - exact.mine_probability(cell)?).abs());
        errors.extend(position.grid().cells().filter_map(error));
    }
    errors.sort_by(f64::total_cmp);
    let [usual, rare] = [50, 99].map(|it| errors[errors.len() * it / 100]);
    println!("{usual} {rare} {:?}", errors.last());
    assert!(usual < 0.01 && rare < 0.08, "{usual}, {rare}");
}

#[test]
fn a_hint_in_a_tangle_says_what_the_count_says() {
    let mut kinds = Vec::new();
    for (_, position, analysis) in countable_tangles().take(6) {
        let mut flagged = position.clone();
        (position.grid().cells().filter(|&it| analysis.is_mine(it)))
            .for_each(|it| flagged.set(it, Tile::FLAG));
        let hint = Hinter::new(flagged, None).finish().unwrap().unwrap();
        assert_eq!(
            hint.kind == HintKind::Safe,
            analysis.safe_cells().next().is_some()
        );
        let percent = (100.0 - 100.0 * analysis.mine_probability(hint.cell).unwrap()).round();
        let is_right = hint
            .text
            .to_string()
            .contains(&format!("it is {percent}% safe"));
        assert!(
            hint.exact && (is_right || analysis.is_safe(hint.cell)),
            "{hint:?}"
        );
        kinds.push(hint.kind);
    }
    assert!(kinds.contains(&HintKind::Guess), "{kinds:?}");
}

#[test]
fn a_review_in_a_tangle_has_the_exact_odds() {
    let (layout, position, analysis) = countable_tangles().next().unwrap();
    let mine = layout.mines().find(|&it| !analysis.is_mine(it)).unwrap();
    let output = minefield(
        &["review", "-", "--json"],
        game(&layout, &position, mine).to_bytes(),
    );
    let review: Value = output.unwrap().parse().unwrap();
    let last = review["moves"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&review["exact"], &last["exact"], &last["best"]["exact"]),
        (&true.into(), &true.into(), &true.into())
    );
    let error = last["safety"].as_f64().unwrap() + analysis.mine_probability(mine).unwrap() - 1.0;
    assert!(error.abs() < 1e-12 && !review.to_string().contains("about"));
}

#[test]
fn where_nothing_can_be_counted_what_is_certain_is_still_known() {
    let layout = dealt("71x71/1900", 1);
    // More numbers in one corner make for longer proofs there.
    let is_extra = |it: Cell| it.x.max(it.y) < 20 && (it.x + 2 * it.y).is_multiple_of(5);
    let position = shown(&layout, |it| {
        (knot_has(it) || is_extra(it)) && layout.number(it) > 0
    });
    let analysis = solver::analyze(&position).unwrap();
    assert!(!analysis.is_exact() && analysis.is_all_decided());
    let mut longest = 0;
    for mine in layout.mines().filter(|&it| analysis.is_mine(it)).take(20) {
        let loss = Loss::of(&game(&layout, &position, mine)).unwrap();
        assert_eq!(loss.text.id(), "loss-mine");
        longest = longest.max(loss.culprits.len());
        let given = Premises {
            position: &position,
            numbers: loss.culprits,
            mines: Vec::new(),
            total: false,
        };
        assert!(given.force(mine, true));
    }
    assert!(longest > 2, "{longest}");
    let guess = layout.mines().find(|&it| !analysis.is_mine(it)).unwrap();
    assert_eq!(
        Loss::of(&game(&layout, &position, guess))
            .unwrap()
            .text
            .id(),
        "loss-needless"
    );
    assert_eq!(
        crate::support::redraw_for(&position, &layout, Move::Reveal(guess), 1),
        None
    );
}

#[test]
fn what_cannot_be_decided_gets_no_verdict_and_says_about() {
    let (layout, position) = hopeless();
    let analysis = solver::analyze(&position).unwrap();
    let mine = layout.mines().find(|&it| !analysis.is_decided(it)).unwrap();
    let loss = Loss::of(&game(&layout, &position, mine)).unwrap();
    assert_reads_well(&loss.text, 120);
    assert!(
        loss.text
            .to_string()
            .starts_with("This was too tangled to tell")
            && loss.safe.is_empty()
    );
    assert!(loss.text.to_string().contains("about"));
    let hint: Value = minefield(&["hint", "-", "--json"], position.to_string())
        .unwrap()
        .parse()
        .unwrap();
    let text = hint["text"].as_str().unwrap();
    assert!(
        hint["exact"] == false && text.contains("too tangled") && text.contains("about"),
        "{hint}"
    );
}

#[test]
fn a_long_chain_of_numbers_needs_no_count_of_mines() {
    // Along a wall of 1s, every third cell is safe by one 1-1 after another, from either end.
    let wall = format!(
        "{}F{} {}",
        "H".repeat(128),
        "H".repeat(125),
        "1".repeat(254)
    );
    let hint = Hinter::new(super::position(85, &wall), None)
        .finish()
        .unwrap()
        .unwrap();
    assert_eq!(
        (hint.kind, hint.cell, hint.uses_total),
        (HintKind::Safe, Cell::new(128, 0), false)
    );
    let from_the_right = (129..254).filter(|x| x % 3 != 2).map(|x| Cell::new(x, 1));
    assert_eq!(hint.because, Vec::from_iter(from_the_right));
    assert!(!hint.text.to_string().contains("left"), "{}", hint.text);
    // Behind the wall, only the total tells that a flag is wrong.
    let behind = format!("F{}", "H".repeat(253));
    let position = super::position(
        85,
        &format!("{behind} {} {}", "H".repeat(254), "1".repeat(254)),
    );
    let hint = Hinter::new(position, None).finish().unwrap().unwrap();
    assert_eq!((hint.cell, hint.uses_total), (Cell::new(0, 0), true));
}
