//! The cell entities. Their components are the truth of the game on screen.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Game, Grid, Mark, Outcome, Preset, Size, Tile, rules};

pub(super) fn plugin(app: &mut App) {
    let board = Board::spawn(app.world_mut(), Preset::Beginner.size());
    app.insert_resource(board);
    #[cfg(feature = "dev")]
    app.register_type::<(Position, Mine, Revealed, Flag, Question, Silent)>();
}

/// Where a cell is. Every cell entity has one.
#[derive(Component, Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(opaque, Component, Debug))]
pub struct Position(pub Cell);

/// The cell holds a mine.
#[derive(Component, Debug, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Mine;

/// The cell is open and shows this number. On a [`Mine`], it lost the game.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Revealed(pub u8);

/// The cell is flagged.
#[derive(Component, Debug, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Flag;

/// The cell has a question mark.
#[derive(Component, Debug, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Question;

/// In a puzzle, the cell shows no number when it opens, and never cascades.
#[derive(Component, Debug, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Silent;

/// What the cells show has changed.
#[derive(Event)]
pub struct BoardChanged;

/// The cells are new entities, on another grid.
#[derive(Event)]
pub struct BoardResized;

/// The board's size, and the entity at each place.
#[derive(Resource)]
pub struct Board {
    pub size: Size,
    /// In reading order.
    entities: Vec<Entity>,
}

impl Board {
    fn spawn(world: &mut World, size: Size) -> Self {
        let entities = world
            .spawn_batch(size.grid().cells().map(Position))
            .collect();
        Self { size, entities }
    }

    pub fn grid(&self) -> Grid {
        self.size.grid()
    }

    pub fn entity(&self, cell: Cell) -> Entity {
        self.entities[self.grid().index(cell)]
    }
}

/// Reads the cells' components by place.
#[derive(SystemParam)]
pub struct Cells<'w, 's> {
    pub(crate) board: Res<'w, Board>,
    tiles: Query<
        'w,
        's,
        (
            Option<&'static Revealed>,
            Has<Mine>,
            Has<Flag>,
            Has<Question>,
        ),
    >,
    mines: Query<'w, 's, &'static Position, With<Mine>>,
    hits: Query<'w, 's, &'static Position, (With<Mine>, With<Revealed>)>,
    open: Query<'w, 's, (), (With<Revealed>, Without<Mine>)>,
    flags: Query<'w, 's, (), With<Flag>>,
    silent: Query<'w, 's, (), (With<Silent>, With<Revealed>)>,
}

/// What a loss shows under a covered cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exposed {
    Mine,
    HitMine,
    WrongFlag,
}

impl Cells<'_, '_> {
    /// The grid and the number of mines.
    pub fn size(&self) -> Size {
        self.board.size
    }

    /// What `cell` shows. As in the headless game, a mine that was hit counts as covered. A silent cell counts as
    /// empty, so that nothing can give its number away.
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.tiles.get(self.board.entity(cell)) {
            Ok((Some(_), ..)) if self.is_silent(cell) => Tile::Open(0),
            Ok((Some(&Revealed(number)), false, ..)) => Tile::Open(number),
            Ok((_, _, true, _)) => Tile::FLAG,
            Ok((.., true)) => Tile::Covered(Mark::Question),
            _ => Tile::BLANK,
        }
    }

    /// Whether `cell` is open and shows no number.
    pub fn is_silent(&self, cell: Cell) -> bool {
        self.silent.contains(self.board.entity(cell))
    }

    /// Whether `cell` holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines.contains(self.board.entity(cell))
    }

    /// Where the mines are. There are none until the first reveal has them laid.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.mines.iter().map(|position| position.0)
    }

    /// The mines that lost the game.
    pub fn hits(&self) -> impl Iterator<Item = Cell> {
        self.hits.iter().map(|position| position.0)
    }

    /// What `cell` shows in place of its tile once the game is lost.
    pub(crate) fn exposed(&self, cell: Cell) -> Option<Exposed> {
        match (self.tile(cell) == Tile::FLAG, self.is_mine(cell)) {
            (true, false) => Some(Exposed::WrongFlag),
            (false, true) if self.hits.contains(self.board.entity(cell)) => Some(Exposed::HitMine),
            (false, true) => Some(Exposed::Mine),
            _ => None,
        }
    }

    /// How many safe cells are open.
    pub fn open_count(&self) -> usize {
        self.open.iter().len()
    }

    /// What the mine counter shows.
    pub fn mines_left(&self) -> i32 {
        rules::mines_left(self.board.size, self.flags.iter().len())
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        rules::outcome(self.board.size, self.open_count(), !self.hits.is_empty())
    }

    /// A passing copy of what the player sees, for the solver.
    pub fn snapshot(&self) -> minefield::Position {
        minefield::Position::from_fn(self.board.size, |cell| self.tile(cell))
    }
}

/// Loads a headless game into the components: this is how resuming, undo and scrubbing work.
pub fn show_game(world: &mut World, game: &Game) {
    load(world, game.position(), Some(game));
}

/// Loads a position whose mines nobody knows.
pub fn show_position(world: &mut World, position: &minefield::Position) {
    load(world, position, None);
}

fn load(world: &mut World, position: &minefield::Position, game: Option<&Game>) {
    let is_resized = world.resource::<Board>().grid() != position.grid();
    world.resource_scope(|world, mut board: Mut<Board>| {
        if is_resized {
            for &entity in &board.entities {
                world.despawn(entity);
            }
            *board = Board::spawn(world, position.size());
        }
        board.size = position.size();
        for cell in position.grid().cells() {
            let mut entity = world.entity_mut(board.entity(cell));
            let tile = position.tile(cell);
            let hit = game.filter(|game| game.hit().contains(&cell));
            let revealed = match tile {
                Tile::Open(number) => Some(Revealed(number)),
                Tile::Covered(_) => hit.map(|game| Revealed(game.layout().number(cell))),
            };
            if entity.get::<Revealed>() != revealed.as_ref() {
                match revealed {
                    Some(revealed) => entity.insert(revealed),
                    None => entity.remove::<Revealed>(),
                };
            }
            set::<Mine>(
                &mut entity,
                game.is_some_and(|it| it.layout().is_mine(cell)),
            );
            set::<Silent>(
                &mut entity,
                game.is_some_and(|it| it.layout().is_silent(cell)),
            );
            set::<Flag>(&mut entity, tile == Tile::FLAG);
            set::<Question>(&mut entity, tile == Tile::Covered(Mark::Question));
        }
    });
    if is_resized {
        world.trigger(BoardResized);
    }
    world.trigger(BoardChanged);
}

fn set<Marker: Component + Default>(entity: &mut EntityWorldMut, present: bool) {
    match (entity.contains::<Marker>(), present) {
        (false, true) => entity.insert(Marker::default()),
        (true, false) => entity.remove::<Marker>(),
        _ => entity,
    };
}
