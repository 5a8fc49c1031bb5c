//! The coach's words for those who cannot see where it points.
//!
//! A message that says "this cell" or "the lit numbers" has a twin, whose ID starts with `aloud-`, that gives
//! rows and columns.

use std::{collections::HashSet, sync::LazyLock};

use bevy::math::IVec2;
use minefield::{
    Cell, phrase,
    text::{Language, Phrase},
};

use super::{
    hud::Hud,
    spoken::{at, list, shows},
};
use crate::{assets, board_view::Accent};

const PREFIX: &str = "aloud-";

fn has_twin(id: &str) -> bool {
    static TWINNED: LazyLock<HashSet<String>> = LazyLock::new(|| {
        (assets::messages(Language::English).lines())
            .filter_map(|it| Some(it.strip_prefix(PREFIX)?.split(' ').next()?.into()))
            .collect()
    });
    TWINNED.contains(id)
}

/// `words` about the lit cells, with rows and columns where the picture points.
pub fn pointing(hud: &Hud, words: Phrase) -> Phrase {
    let lit =
        || (hud.highlights.0.iter().copied()).filter(|it| hud.cells.board.grid().contains(it.0));
    let marked = |accent| Vec::from_iter(lit().filter(|it| it.1 == accent).map(|it| it.0));
    let subjects = [Accent::Subject, Accent::Safe, Accent::Mine].map(marked);
    let subjects = subjects
        .into_iter()
        .find(|it| !it.is_empty())
        .unwrap_or_default();
    let numbers = lit()
        .map(|it| it.0)
        .filter(|it| hud.cells.tile(*it).is_open() && !subjects.contains(it));
    let numbers = Vec::from_iter(numbers);
    let name = |id, cells: &[Cell]| {
        let names = cells
            .iter()
            .map(|&it| at(id, &hud.viewport, it, shows(hud.cells.tile(it))));
        list(names).unwrap_or(phrase!("spoken-unmarked"))
    };
    let area = marked(Accent::Area);
    let corners = area.iter().map(|&it| hud.viewport.shown_place(it));
    let (first, last) = (
        corners.clone().reduce(IVec2::min),
        corners.reduce(IVec2::max),
    );
    let (first, last) = (first.unwrap_or_default(), last.unwrap_or_default());
    let mut has_pointed = false;
    let words = words.reworded(&mut |phrase| {
        if !has_twin(phrase.id()) {
            return phrase;
        }
        has_pointed = true;
        let id = format!("{PREFIX}{}", phrase.id());
        (phrase.as_message(id))
            .with("place", name("spoken-place", &subjects))
            .with("lit", name("spoken-number", &numbers))
            .with("top", first.y)
            .with("bottom", last.y)
            .with("left_column", first.x)
            .with("right_column", last.x)
    });
    let described = lit()
        .filter(|it| !has_pointed && hud.proof.sum().is_none() && it.1 != Accent::Unmarked)
        .map(|(cell, accent)| {
            let shows = match accent {
                Accent::Safe | Accent::AlsoSafe | Accent::Supposed { is_mine: false } => {
                    phrase!("spoken-safe")
                }
                Accent::Mine | Accent::Supposed { is_mine: true } => phrase!("spoken-mine"),
                _ => shows(hud.cells.tile(cell)),
            };
            at("cell-place", &hud.viewport, cell, shows)
        });
    match list(described) {
        Some(cells) => phrase!(
            "coach-join",
            first = phrase!("spoken-lit", cells = cells),
            second = words
        ),
        None => words,
    }
}
