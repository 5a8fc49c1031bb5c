//! A player at a game with no window, who starts games and reads the screen.

use std::{path::Path, sync::Arc, time::Duration};

use bevy::{ecs::system::RunSystemOnce, prelude::*, tasks::block_on, time::TimeUpdateStrategy};
use minefield::{
    Cell, GameId, GameLog, Grid, Layout, Mode, Position, Record, Size, Start, Tile, text::Language,
};
use tempfile::TempDir;

use crate::{
    board::{Cells, Clock, CurrentGame, Dice},
    input::LastPress,
    modes::{lesson::LessonProgress, own_game},
    platform::Backend,
    settings::Settings,
    states::Screen,
    storage::{self, History, Inbox, Incoming, Merging, Saved, Status, Store, Summary},
    ui::{HitMap, Target},
};

/// The first reveal, at 4,4, opens all but the top row. The row below that reads 1 1 2 1 1.
pub const BOARD: &str = ".*.*. ..... ..... ..... .....";

pub const fn at(x: u8, y: u8) -> Cell {
    Cell::new(x, y)
}

/// A layout from rows such as `"*.. ..."`, with `*` for a mine.
pub fn layout(picture: &str) -> Layout {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len(), rows.len()).unwrap();
    let is_mine = |cell: &Cell| rows[usize::from(cell.y)][usize::from(cell.x)] == b'*';
    Layout::new(grid, grid.cells().filter(is_mine)).unwrap()
}

/// Each window of a test has its own luck, and the same at every run. `SEED` tries other luck.
fn next_seed() -> u64 {
    thread_local!(static WINDOWS: std::cell::Cell<u64> = Default::default());
    let first: u64 = std::env::var("SEED").map_or(0, |it| it.parse().unwrap());
    first << 32 | WINDOWS.replace(WINDOWS.get() + 1)
}

#[derive(Deref, DerefMut)]
pub struct Player {
    #[deref]
    app: App,
    pub window: Entity,
    folder: Arc<TempDir>,
}

impl Player {
    /// At the menu, for the first time.
    pub fn new() -> Self {
        Self::with_data(Arc::new(TempDir::new().unwrap()))
    }

    pub fn with_data(folder: Arc<TempDir>) -> Self {
        let mut saved = block_on(Saved::load(Backend(folder.path().into())));
        saved.settings.language.get_or_insert(Language::English);
        let mut app = crate::headless::app(saved);
        app.insert_resource(Dice::from_seed(next_seed()));
        let world = app.world_mut();
        let window = world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap();
        let mut player = Self {
            app,
            window,
            folder,
        };
        player.settle();
        player
    }

    /// In a Classic game whose mines are `picture`, with every cell covered.
    pub fn on(picture: &str) -> Self {
        let mut player = Self::new();
        player.set(|it| it.assistance_explained = true);
        player.begin(picture);
        player
    }

    /// On a board of this size from an ID, opened in the middle.
    pub fn on_random(width: usize, height: usize, mines: usize) -> Self {
        let mut player = Self::new();
        player.open_random(Size::new(width, height, mines).unwrap(), 1);
        player
    }

    pub fn open_random(&mut self, size: Size, seed: u64) {
        let first = size.grid().centre();
        let layout = Layout::deal(size, first, Start::Opening, seed);
        self.open_id(&GameId::new(layout, first).unwrap());
    }

    /// On [`BOARD`], with its top row left.
    pub fn under_way() -> Self {
        let mut player = Self::on(BOARD);
        player.left(at(4, 4));
        player
    }

    pub fn begin(&mut self, picture: &str) {
        let record = Record::new(layout(picture), Mode::Classic, Start::Safe);
        own_game::begin(self.world_mut(), GameLog::from_record(record));
        self.read_the_screen();
        self.settle();
    }

    pub fn open_id(&mut self, id: &GameId) {
        self.open(Incoming::Text(id.to_string()));
    }

    pub fn open(&mut self, incoming: Incoming) {
        self.open_all([incoming]);
    }

    pub fn open_all(&mut self, all: impl IntoIterator<Item = Incoming>) {
        self.world_mut().resource_mut::<Inbox>().0.extend(all);
        self.update();
        self.until(|it| !it.world().contains_resource::<Merging>());
        self.read_the_screen();
        self.settle();
    }

    pub fn data(&self) -> &Path {
        self.folder.path()
    }

    /// Another window on the same data, once this one has written what it meant to. This one is not
    /// told, just as if it had been killed.
    pub fn another(&mut self) -> Self {
        self.await_writes();
        Self::with_data(self.folder.clone())
    }

    pub fn await_writes(&mut self) {
        self.until(|it| it.get::<Store>().outcome() == Some(true));
    }

    /// Hears what `other` has done, as a window does by itself within a second.
    pub fn hear(&mut self, other: &mut Self) {
        other.await_writes();
        self.catch_up();
    }

    pub fn catch_up(&mut self) {
        #[derive(Resource)]
        struct Done;
        storage::catch_up(self.world(), |world| world.insert_resource(Done));
        self.until(|it| it.world_mut().remove_resource::<Done>().is_some());
        self.settle();
    }

    pub fn export(&mut self) -> Incoming {
        Incoming::File {
            name: "all.msarchive".into(),
            bytes: block_on(storage::pack(self.world()))
                .unwrap()
                .parts
                .concat(),
        }
    }

    /// Presses Continue.
    pub fn resume(&mut self) {
        self.press("Continue");
        self.until(|it| it.screen() == Screen::Playing);
        self.settle();
    }

    pub fn statuses(&self) -> Vec<Status> {
        self.games().iter().map(|it| it.status).collect()
    }

    /// A resource, or a component that just one entity has.
    pub fn get<C: Component>(&self) -> &C {
        let mut query = self
            .world()
            .try_query::<&C>()
            .unwrap_or_else(|| panic!("no {}", std::any::type_name::<C>()));
        query.single(self.world()).unwrap()
    }

    pub fn finish_lesson(&mut self, name: &str) {
        self.world_mut()
            .resource_mut::<LessonProgress>()
            .lessons_done
            .insert(name.into());
        self.settle();
    }

    pub fn set(&mut self, edit: impl FnOnce(&mut Settings)) {
        edit(&mut self.world_mut().resource_mut());
        self.settle();
    }

    pub fn resize(&mut self, width: u32, height: u32, scale: f32) {
        let id = self.window;
        let mut window = self.world_mut().get_mut::<Window>(id).unwrap();
        window.resolution.set_scale_factor(scale);
        window.resolution.set_physical_resolution(width, height);
        let size = window.size();
        self.world_mut().write_message(bevy::window::WindowResized {
            window: id,
            width: size.x,
            height: size.y,
        });
        self.settle();
    }

    /// Runs enough frames for an action and the screen after it.
    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.update());
    }

    pub fn until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        for _ in 0..50_000 {
            if is_done(self) {
                return;
            }
            self.update();
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened; the screen says {}", self.text());
    }

    /// One frame, this long after the last.
    pub fn wait(&mut self, ms: u64) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            ms,
        )));
        self.update();
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    }

    pub fn control(&self, name: &str) -> Option<Target> {
        let mut targets = self.get::<HitMap>().targets.iter();
        targets
            .clone()
            .find(|it| it.name == name)
            .or_else(|| targets.find(|it| it.name.starts_with(name)))
            .cloned()
    }

    /// What comes next is no double click, though no time has passed on the game's clock.
    pub fn read_the_screen(&mut self) {
        self.insert_resource(LastPress::default());
    }

    pub fn middle_of(&self, control: &str) -> Vec2 {
        self.control(control).expect(control).rect.center()
    }

    /// Scrolls to the control whose name starts with `name`, and clicks it.
    pub fn press(&mut self, name: &str) {
        self.read_the_screen();
        let find = |it: &mut Self| {
            it.control(name)
                .unwrap_or_else(|| panic!("no {name} in {}", it.text()))
        };
        if let (target, Some(view)) = (find(self), self.get::<HitMap>().scroller)
            && target.scrolls
        {
            self.wheel((view.center().y - target.rect.center().y) / 60.0)
                .settle();
        }
        let centre = find(self).rect.center();
        self.point(centre).click(MouseButton::Left).settle();
        self.read_the_screen();
    }

    /// From the menu, makes these choices in the set-up and stays there.
    pub fn set_up(&mut self, choices: &[&str]) {
        self.press("Set up");
        choices.iter().for_each(|it| self.press(it));
    }

    /// Chooses a mode or a grade there, and goes back to the menu.
    pub fn choose(&mut self, name: &str) {
        self.set_up(&[name]);
        self.press("Back");
    }

    /// All the words on the screen.
    pub fn text(&mut self) -> String {
        let world = self.world_mut();
        world
            .query::<&Text>()
            .iter(world)
            .map(|text| format!("|{}|", text.0))
            .collect()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "no “{words}” in {text}");
    }

    pub fn state<S: States + Copy>(&self) -> S {
        **self.get::<State<S>>()
    }

    pub fn screen(&self) -> Screen {
        self.state()
    }

    pub fn position(&mut self) -> Position {
        self.world_mut()
            .run_system_once(|cells: Cells| cells.snapshot())
            .unwrap()
    }

    pub fn tile(&mut self, cell: Cell) -> Tile {
        self.position().tile(cell)
    }

    /// The top row, as in a `.mine` file, but with `?` for a question mark.
    pub fn top_row(&mut self) -> String {
        let position = self.position();
        let symbol = |x| match position.tile(at(x, 0)) {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::FLAG => 'F',
            Tile::BLANK => 'H',
            Tile::Covered(_) => '?',
        };
        (0..position.grid().width()).map(symbol).collect()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.world_mut();
        world.query::<&C>().iter(world).count()
    }

    pub fn record(&self) -> Record {
        self.get::<CurrentGame>()
            .record
            .clone()
            .expect("the mines are laid")
    }

    pub fn clock(&self) -> u32 {
        self.get::<Clock>().ms(self.get::<Time<Real>>().elapsed())
    }

    pub fn games(&self) -> Vec<Summary> {
        self.get::<History>().games().copied().collect()
    }

    /// Opens every safe cell, all in one frame.
    pub fn win(&mut self) {
        let (layout, position) = (self.record().layout, self.position());
        for cell in layout
            .grid()
            .cells()
            .filter(|&it| !layout.is_mine(it) && !position.tile(it).is_open())
        {
            self.over(cell).click(MouseButton::Left);
        }
        self.settle();
    }

    pub fn lose(&mut self) {
        let mine = self.record().layout.mines().next().unwrap();
        self.left(mine);
        self.settle();
    }
}
