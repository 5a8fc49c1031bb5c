//! Every screen, at every size, in both languages: nothing is clipped, nothing lies on anything else, and a screen
//! reader can hear all that is written.

use bevy::{a11y::AccessibilityNode, prelude::*, text::TextLayoutInfo};
use minefield::{
    Size,
    formats::{self, Document, Format},
    phrase,
    text::Language,
};

use super::*;
use crate::{
    board_view::Viewport,
    modes::{daily, lesson::StartLesson},
    settings::{Settings, ThemeName},
    states::Page,
    storage::Incoming,
    ui::{Control, HitMap, Kind, Region, Target, Toasts},
};

/// Width, height and the interface size.
const WINDOWS: [(u32, u32, f32); 12] = [
    (320, 568, 1.0),
    (360, 640, 1.0),
    (360, 640, 2.0),
    (440, 560, 1.0),
    (640, 320, 1.0),
    (640, 480, 1.0),
    (620, 800, 1.0),
    (760, 360, 1.0),
    (880, 600, 1.0),
    (1100, 700, 1.0),
    (1280, 720, 1.0),
    (3840, 2160, 1.0),
];

/// Retro has the widest borders and readouts.
const LOOKS: [(Language, ThemeName); 2] = [
    (Language::Chinese, ThemeName::Dark),
    (Language::English, ThemeName::Retro),
];

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.5).union(inner) == outer.inflate(1.5)
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_element() > 1.5
}

/// What scrolls may be anywhere above or below.
fn bounds(window: Vec2, scrolls: bool) -> Rect {
    let reach = Vec2::Y * if scrolls { 1e6 } else { 0.0 };
    Rect::from_corners(-reach, window + reach)
}

fn faults_of_controls(hit_map: &HitMap, window: Vec2) -> Vec<String> {
    let seen = |it: &Target| {
        hit_map
            .scroller
            .filter(|_| it.scrolls)
            .map_or(it.rect, |view| it.rect.intersect(view))
    };
    let targets = Vec::from_iter(
        hit_map
            .targets
            .iter()
            .filter(|it| !matches!(it.kind, Kind::Scrollbar | Kind::Backdrop)),
    );
    let mut faults = Vec::new();
    for (index, target) in targets.iter().enumerate() {
        let name = &target.name;
        faults.extend(
            (target.rect.size().min_element() < 43.5).then(|| format!("{name} is too small")),
        );
        faults.extend(
            (!holds(bounds(window, target.scrolls), target.rect))
                .then(|| format!("{name} sticks out")),
        );
        for other in &targets[..index] {
            let is_on_card = other.kind == Kind::Explanation && holds(other.rect, target.rect);
            let collides = match target.scrolls == other.scrolls {
                true => overlap(target.rect, other.rect),
                false => overlap(seen(target), seen(other)),
            };
            faults.extend((other.action == target.action).then(|| format!("{name} has a twin")));
            faults
                .extend((collides && !is_on_card).then(|| format!("{name} is on {}", other.name)));
        }
    }
    faults
}

/// Whether the accessibility tree has `text`, in its own node or in that of one of its `parents`.
fn is_heard(world: &World, text: &str, parents: &[Entity]) -> bool {
    let node = |&it: &Entity| {
        world
            .get::<AccessibilityNode>(it)
            .filter(|it| !it.is_hidden())
    };
    // A counter is padded with zeros.
    let text = text.trim_start_matches('0').to_lowercase();
    let words = parents
        .iter()
        .filter_map(node)
        .flat_map(|it| [it.label(), it.value()]);
    // The coach's own node may name by row and column what its text points at.
    node(&parents[0]).is_some_and(|it| it.value().is_some())
        || words.flatten().any(|it| it.to_lowercase().contains(&text))
}

fn faults_of_texts(world: &mut World, window: Vec2) -> Vec<String> {
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo)>();
    let rect_of = |entity: Entity| {
        let (node, place) = world
            .entity(entity)
            .components::<(&ComputedNode, &UiGlobalTransform)>();
        Rect::from_center_size(place.translation, node.size)
    };
    let (mut faults, mut placed) = (Vec::new(), Vec::<(Rect, bool, &str)>::new());
    for (entity, Text(text), laid_out) in texts.iter(world) {
        let parents = Vec::from_iter(std::iter::successors(Some(entity), |&it| {
            world.get::<ChildOf>(it).map(ChildOf::parent)
        }));
        let is_in = |region| parents.iter().any(|&it| world.get(it) == Some(&region));
        if is_in(Region::Inert) {
            continue;
        }
        let scrolls = is_in(Region::Scroller);
        let is_a_box = |&&it: &&Entity| {
            world.get::<Control>(it).is_some()
                || world
                    .get::<BackgroundColor>(it)
                    .is_some_and(|it| it.0 != Color::NONE)
        };
        let rect = rect_of(entity);
        let is_id = text.len() > 3
            && text.contains('-')
            && text.chars().all(|it| it.is_ascii_lowercase() || it == '-');
        // The space at which a line breaks may hang over its end.
        let slack = Vec2::new(0.3 * laid_out.size.y.min(40.0), 0.0) + 2.5;
        let checks = [
            (laid_out.size.cmpgt(rect.size() + slack).any(), "overflows"),
            (!holds(bounds(window, scrolls), rect), "sticks out"),
            (
                (parents.iter())
                    .take_while(|&&it| world.get(it) != Some(&Region::Scroller))
                    .filter(is_a_box)
                    .any(|&it| !holds(rect_of(it), rect)),
                "spills out of its box",
            ),
            (is_id || text.contains("{$"), "is not translated"),
            (!is_heard(world, text, &parents), "is not spoken"),
        ];
        faults.extend(
            checks
                .iter()
                .filter(|it| it.0)
                .map(|it| format!("“{text}” {}", it.1)),
        );
        let beneath = placed
            .iter()
            .filter(|it| it.1 == scrolls && overlap(it.0, rect));
        faults.extend(beneath.map(|it| format!("“{text}” is on “{}”", it.2)));
        placed.push((rect, scrolls, text));
    }
    faults
}

/// Goes from screen to screen, and fails at the end with all that it has found.
#[derive(Deref, DerefMut)]
struct Tour {
    #[deref]
    player: Player,
    faults: Vec<String>,
}

impl Tour {
    fn of(player: Player) -> Self {
        Self {
            player,
            faults: Vec::new(),
        }
    }

    fn check(&mut self, screen: &str) {
        self.point(Vec2::ZERO);
        for (language, theme) in LOOKS {
            for (width, height, scale) in WINDOWS {
                let mut settings = self.world_mut().resource_mut::<Settings>();
                (settings.language, settings.theme, settings.ui_scale) =
                    (Some(language), Some(theme), scale);
                self.resize(width, height, 1.0);
                let window = UVec2::new(width, height).as_vec2();
                let mut faults = faults_of_controls(self.get(), window);
                faults.extend(faults_of_texts(self.world_mut(), window));
                let place = format!("{screen}, {width}x{height} at {scale}, {theme:?}");
                self.faults
                    .extend(faults.iter().take(3).map(|it| format!("{place}: {it}")));
            }
        }
        self.resize(1280, 720, 1.0);
    }

    fn check_with_toast(&mut self, screen: &str) {
        self.check(screen);
        (self.world_mut().resource_mut::<Toasts>()).tell(phrase!("share-copied"));
        self.check(&format!("{screen} with a toast"));
        self.insert_resource(Toasts::default());
        self.settle();
    }

    fn end(self) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}

#[test]
fn the_menu_and_every_page_fit() {
    let mut tour = Tour::of(Player::new());
    tour.check_with_toast("a first visit");
    tour.press("Daily");
    tour.wait(3_725_000);
    tour.win();
    for ms in [114_689, 1000] {
        tour.begin(BOARD);
        tour.left(at(4, 4));
        tour.wait(ms);
        tour.win();
    }
    tour.open_random(Size::new(100, 100, 2000).unwrap(), 1);
    let safe = tour.record().layout.grid().centre();
    tour.left(safe);
    tour.keys("Escape");
    tour.check("the menu");
    for page in [
        Page::Custom,
        Page::Settings,
        Page::Help,
        Page::Records,
        Page::Games,
        Page::Calendar,
        Page::Extras,
        Page::Learn,
        Page::Open,
        Page::More,
        Page::Export,
    ] {
        tour.insert_resource(NextState::Pending(page));
        tour.check(&format!("{page:?}"));
    }
    tour.keys("Escape");
    tour.insert_resource(NextState::Pending(Page::Records));
    tour.settle();
    tour.press("5 × 5");
    tour.check_with_toast("the records of a size");
    tour.open(Incoming::Text("....\n1221".into()));
    tour.check("the question of mines");
    tour.import(&history::old_folder());
    tour.begin(BOARD);
    tour.left(at(4, 4));
    tour.lose();
    tour.await_writes();
    crate::platform::small_disk::leave_free(tour.data(), 0);
    tour.set(|it| it.volume = 0.25);
    tour.until(|it| !it.get::<Toasts>().0.is_empty());
    tour.insert_resource(NextState::Pending(Page::Storage));
    tour.check("full storage");
    tour.end();
}

#[test]
fn every_screen_of_a_game_fits() {
    let mut tour = Tour::of(Player::new());
    tour.press("Play");
    tour.check("a first game");
    tour.open_random(Size::new(150, 100, 10_000).unwrap(), 1);
    tour.check_with_toast("five digits of mines");
    tour.world_mut().trigger(daily::OpenDaily(5));
    tour.settle();
    tour.wait(1_234_567);
    tour.keys("t");
    tour.check("the question before a hint");
    tour.press("Use it");
    tour.keys("t o");
    tour.check("a hint and the odds");
    tour.keys("p");
    tour.check_with_toast("a pause");
    tour.keys("p");
    tour.set(|it| it.shows_figures = true);
    tour.lose();
    tour.check("a lost Daily");
    tour.press("Review");
    tour.check("the review");
    for ms in [1000, 114_689] {
        tour.begin(BOARD);
        tour.left(at(4, 4));
        tour.wait(ms);
        tour.win();
    }
    tour.check_with_toast("a win");
    tour.begin(BOARD);
    tour.left(at(4, 4));
    tour.wait(20_000);
    (0..4).for_each(|_| tour.right(at(1, 0)));
    tour.set(|it| it.cell_size = Some(24));
    tour.keys("1");
    tour.check("the way back to a game");
    tour.press("Game menu");
    tour.check("the drop-down");
    tour.end();
}

#[test]
fn every_screen_of_the_other_modes_fits() {
    let mut tour = Tour::of(Player::under_way());
    tour.win();
    let mut record = tour.record();
    record.player = "Wolfgang Maximilian von Mühlhausen".into();
    let bytes = formats::write(&Document::Replay(record), Format::Evf).unwrap();
    tour.open(Incoming::File {
        name: "game.evf".into(),
        bytes,
    });
    tour.check("another player's replay");
    tour.open(Incoming::Text("3x3x1\n1HH\nHHH\nHHH".into()));
    tour.keys("t t");
    tour.check("a position");
    tour.open(Incoming::Text("4x4x3\nHHHH\nHHHH\nHH21\nHH10".into()));
    tour.keys("c t t e");
    tour.check("a proof in the editor");
    tour.point(Vec2::ZERO);
    tour.keys("Left 8");
    tour.check("numbers that clash");
    tour.press("Size");
    tour.check("the size of a position");
    tour.keys("Escape");
    tour.set(|it| it.pencil_marks = true);
    tour.open_random(Size::new(30, 16, 99).unwrap(), 1);
    tour.keys("c");
    tour.check("the pencil");
    for lesson in [0, 2, 3, 12] {
        tour.world_mut().trigger(StartLesson(lesson));
        tour.check("a lesson");
    }
    tour.lose();
    tour.check("a lost lesson");
    tour.keys("Escape Escape");
    tour.set(|it| it.size = Size::new(9, 9, 60).unwrap());
    tour.press("More");
    tour.press("Watch");
    tour.check("Watch");
    tour.until(|it| {
        it.wait(2000);
        it.screen() == crate::Screen::GameOver
    });
    tour.check("the computer's result");
    tour.end();
}

#[test]
fn every_screen_of_training_fits() {
    let mut tour = Tour::of(Player::new());
    tour.import(&history::old_folder());
    tour.open_skills();
    tour.sees("6 imported games are left out. To count them, choose Imported in Records");
    tour.check("Skills with nothing counted");
    tour.import(&history::old_folder());
    tour.press("I played these games");
    tour.check("an import");
    tour.press("Records");
    tour.press("Beginner · Imported");
    tour.check("imported records");
    tour.open_skills();
    tour.check("Skills");
    tour.press("1-2 in disguise");
    tour.next_drill();
    tour.check("a drill");
    tour.answer(false, 100);
    tour.check("a miss");
    tour.world_mut().trigger(crate::modes::practice::NextDrill);
    tour.finish_round(20_000);
    tour.check("the end of a round");
    tour.set(|it| {
        (
            it.shows_tenths,
            it.shows_clicks,
            it.shows_figures,
            it.cell_size,
        ) = (true, true, true, Some(24))
    });
    tour.insert_resource(NextState::Pending(Page::Settings));
    tour.check("the speedrunner's settings");
    tour.begin(BOARD);
    tour.left(at(4, 4));
    tour.wait(1_234_567);
    tour.check("tenths and clicks");
    tour.lose();
    tour.check("a blunder");
    tour.press("Review");
    tour.press("Race");
    tour.check("a race");
    tour.lose();
    tour.check("the end of a race");
    tour.end();
}

#[test]
fn the_largest_interface_size_doubles_a_phones_text() {
    let mut player = Player::new();
    player.resize(360, 640, 1.0);
    let heights = [1.0, 2.0].map(|scale| {
        player.set(|it| it.ui_scale = scale);
        let world = player.world_mut();
        let mut texts = world.query::<(&Text, &ComputedNode)>();
        texts
            .iter(world)
            .find(|it| it.0.0 == "Fair")
            .unwrap()
            .1
            .size
            .y
    });
    assert!(heights[1] >= 1.9 * heights[0], "{heights:?}");
}

#[test]
fn on_a_phone_the_daily_starts_as_large_as_it_can_until_the_player_says_otherwise() {
    let mut player = Player::new();
    player
        .world_mut()
        .trigger(crate::platform::HostEvent::Touchscreen(true));
    player.resize(360, 640, 1.0);
    player.press("Daily");
    assert_eq!(player.get::<Viewport>().cell(), 30.0);
    player.press("Whole board");
    player.keys("n");
    assert_eq!(player.get::<Viewport>().cell(), 21.0);
}
