//! Plants a deep step in a board that is in play.
//!
//! A deep step is a sum of three numbers or more, some added and some taken away, in which each cell that is left with
//! a positive weight is a mine, and each with a negative one is safe. So the numbers are chosen first, by how their cells
//! overlap, and those cells are then set to fit. Last, other cells are flipped until neither rule has a move anywhere.

use super::{deducer::Deducer, flips, two_rules::Pair};
use crate::{
    Cell,
    board::links::{Directions, Spot},
    support::random::Random,
};

/// How far play goes on in search of a place.
const MOST_EASY_STEPS: usize = 24;
/// With more numbers that give an easy step, play is too wide to stop.
const MOST_EASY_CLUES: usize = 12;
const TRIES_PER_HUB: usize = 3;
const MOST_FLIPS: usize = 20;
/// As many as a Hard step may take.
const MOST_NUMBERS: usize = 5;

/// One number of a sum.
#[derive(Clone, Copy)]
struct Term {
    number: Spot,
    sign: i8,
    /// Its unknown neighbours that it shares with no other term yet.
    own: Directions,
}

/// Plays on by easy steps until a deep step can be planted at a time and with numbers that suit, and says whether one was.
pub(super) fn plant_soon(
    board: &mut Deducer,
    is_in_time: impl Fn(&Deducer) -> bool,
    is_welcome: impl Fn(&[Cell]) -> bool,
    random: &mut Random,
) -> bool {
    let known = board.known().iter().copied();
    let mut clues = Vec::from_iter(known.filter(|&it| board.is_clue(it)));
    // At least one number of each easy step.
    let mut easy = clues.clone();
    for _ in 0..MOST_EASY_STEPS {
        easy.retain(|&it| board.can_deduce_at(it));
        if easy.len() > MOST_EASY_CLUES {
            return false;
        }
        let must_play = |&clue: &Spot| board.steps_at(clue).find(|&it| !can_stop(board, it));
        let mut step = easy.iter().find_map(must_play);
        if step.is_none() {
            clues.retain(|&it| board.is_clue(it));
            if is_in_time(board) && plant_now(board, &clues, &easy, &is_welcome, random) {
                return true;
            }
            step = flips::pick(&easy, random).and_then(|it| board.steps_at(it).next());
        }
        let Some(step) = step else {
            return false;
        };
        for cell in board.settled_by(step) {
            board.settle(cell);
            clues.push(cell);
            for changed in board.clues_around(cell).chain([cell]) {
                if !easy.contains(&changed) {
                    easy.push(changed);
                }
            }
        }
    }
    false
}

/// Whether a flip can stop an easy step. One that settles a single cell does so whether that is a mine or not. One with
/// no cell behind it for play to come from would be left as a guess.
fn can_stop(board: &Deducer, step: Pair) -> bool {
    let has_cell_behind = |cell| {
        board
            .unknown_around(cell)
            .any(|it| !board.touches_a_clue(it))
    };
    board.cells_of(step).nth(1).is_some()
        && board.cells_of(step).any(|it| !board.is_pinned(it))
        && board.cells_of(step).any(has_cell_behind)
}

fn plant_now(
    board: &mut Deducer,
    clues: &[Spot],
    easy: &[Spot],
    is_welcome: impl Fn(&[Cell]) -> bool,
    random: &mut Random,
) -> bool {
    let hubs = Vec::from_iter(clues.iter().copied().filter(|&it| is_a_hub(board, it)));
    (0..TRIES_PER_HUB * hubs.len()).any(|_| {
        let terms = grow(board, hubs[random.below(hubs.len())], random);
        let numbers = Vec::from_iter(terms.iter().map(|it| board.links.cell(it.number)));
        terms.len() >= 3 && is_welcome(&numbers) && plant(board, &terms, easy, random)
    })
}

/// The numbers that share at least two of `cells` with `number`, but not all that it has, each with what it shares as
/// both see it. The shared cells must hold a mine and a safe cell, or a smaller sum would do.
fn links(
    board: &Deducer,
    number: Spot,
    cells: Directions,
) -> impl Iterator<Item = (Spot, Directions, Directions)> {
    let partners = board.links.around(number).partners_over(cells);
    partners.filter_map(move |partner| {
        let (other, shared) = (
            number.wrapping_add_signed(partner.step),
            cells & partner.ours,
        );
        (shared != board.at(number).unknown_around && board.is_clue(other)).then_some((
            other,
            shared,
            partner.theirs,
        ))
    })
}

/// Whether two other numbers can each take their own part of its cells.
fn is_a_hub(board: &Deducer, number: Spot) -> bool {
    let cells = board.at(number).unknown_around;
    cells.count_ones() >= 4
        && links(board, number, cells)
            .any(|it| links(board, number, cells & !it.1).next().is_some())
}

/// Adds numbers to a sum for as long as they link up.
fn grow(board: &Deducer, hub: Spot, random: &mut Random) -> Vec<Term> {
    let term = |number, sign, shared: Directions| Term {
        number,
        sign,
        own: board.at(number).unknown_around & !shared,
    };
    let mut terms = vec![term(hub, [1, -1][random.below(2)], 0)];
    let mut options = Vec::new();
    while terms.len() < MOST_NUMBERS {
        options.clear();
        for (index, it) in terms.iter().enumerate() {
            let is_new = |link: &(Spot, _, _)| terms.iter().all(|it| it.number != link.0);
            options.extend(
                links(board, it.number, it.own)
                    .filter(is_new)
                    .map(|link| (index, link)),
            );
        }
        if options.is_empty() {
            break;
        }
        let (index, (other, ours, theirs)) = options[random.below(options.len())];
        terms[index].own &= !ours;
        terms.push(term(other, -terms[index].sign, theirs));
    }
    terms
}

/// Makes the sum of `terms` settle its cells, and stops the `easy` numbers. If it cannot, the board stays as it was.
fn plant(board: &mut Deducer, terms: &[Term], easy: &[Spot], random: &mut Random) -> bool {
    let mut weights = Vec::<(Spot, i8)>::with_capacity(24);
    for term in terms {
        for cell in board.unknown_around(term.number) {
            match weights.iter_mut().find(|it| it.0 == cell) {
                Some(weight) => weight.1 += term.sign,
                None => weights.push((cell, term.sign)),
            }
        }
    }
    weights.retain(|it| it.1 != 0);
    let is_wrong = |it: &&(Spot, i8)| board.is_mine(it.0) != (it.1 > 0);
    let mut flipped = Vec::from_iter(weights.iter().filter(is_wrong).map(|it| it.0));
    if weights.is_empty() || flipped.iter().any(|&it| board.is_pinned(it)) {
        return false;
    }
    let mut suspects = easy.to_vec();
    for &cell in &flipped {
        board.flip(cell);
        suspects.extend(board.clues_around(cell));
    }
    let is_fixed = |cell| weights.iter().any(|it| it.0 == cell);
    let is_stuck = stop_easy_steps(board, suspects, is_fixed, &mut flipped, random);
    flipped.iter().for_each(|&it| board.flip(it));
    is_stuck && flips::flip_all(board, &flipped)
}

/// Flips cells until the total of mines is as it was before `flipped`, and no rule applies at any of `suspects` or at a
/// number that a flip has changed.
fn stop_easy_steps(
    board: &mut Deducer,
    mut suspects: Vec<Spot>,
    is_fixed: impl Fn(Spot) -> bool,
    flipped: &mut Vec<Spot>,
    random: &mut Random,
) -> bool {
    let mut cells = Vec::new();
    for _ in 0..MOST_FLIPS {
        let is_free = |&it: &Spot| !board.is_pinned(it) && !is_fixed(it);
        while suspects.pop_if(|it| !board.can_deduce_at(*it)).is_some() {}
        let surplus: i32 = flipped
            .iter()
            .map(|&it| if board.is_mine(it) { 1 } else { -1 })
            .sum();
        let cell = match suspects.last() {
            // A flip of any cell that a rule settles stops that rule.
            Some(&clue) => {
                let step = board.steps_at(clue).take(1);
                cells.clear();
                cells.extend(step.flat_map(|it| board.cells_of(it)).filter(is_free));
                flips::pick(&cells, random)
            }
            None if surplus == 0 => return true,
            None => {
                let evens_out = |it: &Spot| board.is_mine(*it) == (surplus > 0) && is_free(it);
                let unknown = board.unknown();
                let start = random.below(unknown.len());
                let all = unknown[start..].iter().chain(&unknown[..start]).copied();
                all.filter(evens_out)
                    .take(4)
                    .min_by_key(|&it| board.touches_a_clue(it))
            }
        };
        let Some(cell) = cell else {
            return false;
        };
        board.flip(cell);
        match flipped.iter().position(|&it| it == cell) {
            Some(index) => _ = flipped.swap_remove(index),
            None => flipped.push(cell),
        }
        suspects.extend(board.clues_around(cell));
    }
    false
}
