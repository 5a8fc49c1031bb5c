//! The way from the menu to what is on show. Going back follows it, and finds each page as it was left.

use bevy::prelude::*;

use super::Scroll;
use crate::{
    platform,
    states::{Page, Screen},
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>();
    app.add_systems(Update, follow.in_set(Step::Follow));
}

/// It leaves out the menu itself.
#[derive(Resource, Default)]
pub struct Trail(Vec<Stop>);

struct Stop {
    place: (Screen, Page),
    scrolled: f32,
}

impl Trail {
    /// What closing the page on show goes back to.
    pub fn page_beneath(&self) -> Page {
        match &self.0[..] {
            [.., before, last] if before.place.0 == last.place.0 => before.place.1,
            _ => Page::None,
        }
    }

    /// The page over the menu from which the screen on show was reached.
    pub fn last_menu_page(&self) -> Page {
        let stop = self.0.iter().rfind(|it| it.place.0 == Screen::Menu);
        stop.map_or(Page::None, |it| it.place.1)
    }
}

fn follow(
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    mut trail: ResMut<Trail>,
    mut scroll: ResMut<Scroll>,
) {
    let place = match **screen {
        Screen::Loading | Screen::LoadFailed => return,
        Screen::GameOver => (Screen::Playing, **page),
        screen => (screen, **page),
    };
    let (stops, menu) = (&mut trail.0, (Screen::Menu, Page::None));
    if stops.last().map_or(menu, |it| it.place) != place {
        if let Some(last) = stops.last_mut() {
            last.scrolled = scroll.offset;
        }
        match stops.iter().position(|it| it.place == place) {
            _ if place == menu => stops.clear(),
            Some(index) => stops.truncate(index + 1),
            None => {
                stops.retain(|it| place.0 != Screen::Menu || it.place.0 == Screen::Menu);
                stops.push(Stop {
                    place,
                    scrolled: 0.0,
                });
            }
        }
        scroll.offset = stops.last().map_or(0.0, |it| it.scrolled);
    }
    platform::set_depth(stops.len());
}
