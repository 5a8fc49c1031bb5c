//! Asks before anything costs the player's own game its record.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{phrase, text::Phrase};

use super::OwnGame;
use crate::{
    board::{BoardChanged, CurrentGame, Undo},
    coach::{AskHint, ClearObvious, Odds, ToggleOdds},
    input::ClipboardKey,
    settings::Settings,
    states::{Pause, Screen},
    storage::Share,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|it: On<Assist>, mut weighing: Weighing| weighing.weigh(*it, false))
        .add_observer(|it: On<AssistByKey>, mut weighing: Weighing| weighing.weigh(it.0, true))
        .add_observer(answer)
        .add_observer(copy_by_key);
    // Whoever plays on has answered.
    app.add_observer(|_: On<BoardChanged>, commands: Commands| withdraw(commands));
    app.add_systems(OnExit(Pause::Running), withdraw);
}

/// Something that makes a game assisted.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Assist {
    Hint,
    Odds,
    Obvious,
    Undo,
    CopyId,
}

/// The same from a key, which may have been hit by accident.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct AssistByKey(pub Assist);

/// The question on show.
#[derive(Resource)]
pub struct AssistQuestion {
    pub about: Assist,
    pub cost: Phrase,
}

impl AssistQuestion {
    /// Whether it only tells a newcomer, once, what the button that they chose will cost.
    pub fn is_only_news(&self) -> bool {
        self.cost.id() == "assist-cost"
    }
}

/// Whether to go ahead.
#[derive(Event, Clone, PartialEq)]
pub struct AssistAnswer(pub bool);

/// With the coach put away there is no button to switch the odds off.
pub(super) fn put_odds_away(settings: Res<Settings>, mut odds: ResMut<Odds>) {
    if odds.is_on && !settings.in_force().coach {
        odds.is_on = false;
    }
}

fn copy_by_key(key: On<ClipboardKey>, mut commands: Commands) {
    if *key == ClipboardKey::Copy {
        commands.trigger(Assist::CopyId);
    }
}

#[derive(SystemParam)]
struct Weighing<'w, 's> {
    own: Option<Single<'w, 's, &'static OwnGame>>,
    game: Res<'w, CurrentGame>,
    screen: Res<'w, State<Screen>>,
    odds: Res<'w, Odds>,
    settings: Res<'w, Settings>,
    commands: Commands<'w, 's>,
}

impl Weighing<'_, '_> {
    /// A button's price is explained once. What nobody would guess, what cannot be played again, and
    /// what may be a slip of the finger are asked each time.
    fn weigh(&mut self, about: Assist, is_by_key: bool) {
        let game = &self.game;
        let helps = match about {
            Assist::Hint | Assist::Obvious | Assist::CopyId => game.record.is_some(),
            Assist::Odds => !self.odds.is_on,
            Assist::Undo => game.can_undo(),
        };
        let is_at_stake = helps && *self.screen == Screen::Playing && !game.is_assisted();
        let cost = (self.own.as_ref().filter(|_| is_at_stake)).and_then(|own| match about {
            _ if own.stake.is_some() => own.stake.clone(),
            Assist::CopyId => Some(phrase!("share-assists")),
            Assist::Obvious if is_by_key || !self.settings.clearing_explained => {
                Some(phrase!("assist-cost-obvious"))
            }
            Assist::Obvious => None,
            _ if is_by_key => Some(phrase!("assist-cost-key")),
            _ => (!self.settings.assistance_explained).then(|| phrase!("assist-cost")),
        });
        match cost {
            Some(cost) => self
                .commands
                .insert_resource(AssistQuestion { about, cost }),
            None => grant(about, &mut self.commands),
        }
    }
}

fn answer(
    answer: On<AssistAnswer>,
    question: If<Res<AssistQuestion>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if answer.0 {
        settings.assistance_explained |= question.is_only_news();
        settings.clearing_explained |= question.cost.id() == "assist-cost-obvious";
        grant(question.about, &mut commands);
    }
    withdraw(commands);
}

fn withdraw(mut commands: Commands) {
    commands.remove_resource::<AssistQuestion>();
}

fn grant(assist: Assist, commands: &mut Commands) {
    match assist {
        Assist::Hint => commands.trigger(AskHint),
        Assist::Odds => commands.trigger(ToggleOdds),
        Assist::Obvious => commands.trigger(ClearObvious),
        Assist::Undo => commands.trigger(Undo),
        Assist::CopyId => commands.trigger(Share::CopyId),
    }
}
