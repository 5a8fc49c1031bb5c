//! The tournament figures of a game.

use minefield::{Clicks, Outcome, metrics::GameMetrics};

use crate::{
    i18n::{exact_time, readable_time},
    ui::{Ui, Widget},
};

pub fn speed(bbbv_per_second: f64) -> String {
    format!("{bbbv_per_second:.2}")
}

pub fn efficiency(bbbv_per_click: f64) -> String {
    format!("{:.0}%", bbbv_per_click * 100.0)
}

pub fn main(ui: &Ui, metrics: &GameMetrics) -> [Widget; 5] {
    let bbbv = match (metrics.solved_bbbv, metrics.board.bbbv) {
        (solved, all) if solved < all => format!("{solved}/{all}"),
        (_, all) => all.to_string(),
    };
    [
        ui.figure("figure-bbbv", bbbv),
        ui.figure(
            "figure-speed",
            metrics.bbbv_per_second().map_or("–".into(), speed),
        ),
        ui.figure("figure-clicks", metrics.clicks.total().to_string()),
        ui.figure(
            "figure-efficiency",
            metrics.efficiency().map_or("–".into(), efficiency),
        ),
        ui.figure("figure-zini", metrics.board.zini.to_string()),
    ]
}

/// Until the game is won, the estimate has the place of the time.
pub fn all(ui: &Ui, metrics: &GameMetrics) -> impl Iterator<Item = Widget> {
    let Clicks { left, right, chord } = metrics.wasted;
    let estimate = metrics
        .estimated_ms()
        .filter(|_| metrics.outcome != Some(Outcome::Won));
    let time = match estimate {
        Some(ms) => ui.figure("figure-estimate", ui.localizer.say(readable_time(ms))),
        None => ui.figure("figure-time", ui.localizer.say(exact_time(metrics.time_ms))),
    };
    [time].into_iter().chain(main(ui, metrics)).chain([
        ui.figure("figure-wasted", format!("{left}·{right}·{chord}")),
        ui.figure("figure-path", metrics.path_cells.to_string()),
    ])
}
