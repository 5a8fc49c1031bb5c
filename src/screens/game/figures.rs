//! The tournament figures of a game.

use minefield::{Clicks, Outcome, metrics::GameMetrics, phrase};

use crate::ui::{Ui, Widget};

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

/// Until the game is won, they end with an estimate of its time.
pub fn all(ui: &Ui, metrics: &GameMetrics) -> impl Iterator<Item = Widget> {
    let Clicks { left, right, chord } = metrics.wasted;
    let kinds = ui.localizer.say(phrase!(
        "figure-wasted-kinds",
        left = left,
        right = right,
        chord = chord
    ));
    let estimate = metrics
        .estimated_ms()
        .filter(|_| metrics.outcome != Some(Outcome::Won));
    let estimate = estimate.map(|ms| {
        let seconds = phrase!("time-seconds", seconds = ms.div_ceil(1000).to_string());
        ui.figure("figure-estimate", ui.localizer.say(seconds))
    });
    let rest = [
        (ui.figure("figure-wasted", metrics.wasted.total().to_string()))
            .control(|control| control.tip.iter_mut().for_each(|it| *it += &kinds)),
        ui.figure("figure-path", metrics.path_cells.to_string()),
    ];
    main(ui, metrics).into_iter().chain(rest).chain(estimate)
}
