//! The real program in a real window, under Xvfb, played with xdotool.
#![cfg(target_os = "linux")]

mod desktop;
mod system;

use std::process::Command;

use minefield::{Cell, Game, GameId, Layout, Move, Preset, Start, Tile, puzzle};

use self::desktop::Desktop;

fn expert() -> GameId {
    let first = Cell::new(3, 3);
    GameId::new(
        Layout::deal(Preset::Expert.size(), first, Start::Opening, 7),
        first,
    )
    .unwrap()
}

/// The cells to click, with none to spare: each is still covered when its turn comes.
fn winning_clicks(id: &GameId) -> Vec<Cell> {
    let mut game = Game::new(id.layout().clone());
    game.apply(Move::Reveal(id.first()));
    let safe = id
        .layout()
        .grid()
        .cells()
        .filter(|&cell| !id.layout().is_mine(cell));
    safe.filter(|&cell| game.apply(Move::Reveal(cell)))
        .collect()
}

#[test]
fn expert_is_won_by_clicks_with_no_delay_between_them() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[&expert().to_string()]);
    game.await_board();
    game.click_cells(&winning_clicks(&expert()));
    assert_eq!(game.await_line("outcome="), "won");
}

#[test]
fn a_puzzle_opens_from_its_code_and_is_solved_by_clicks() {
    let puzzle = puzzle::journey()[1].stops[5].puzzle();
    let (mut played, mut clicks) = (puzzle.record().game(), Vec::new());
    while let Some(cell) = puzzle.grid().cells().find(|&it| {
        let position = played.position();
        position.tile(it) == Tile::BLANK && puzzle.slip(position, Move::Reveal(it)).is_none()
    }) {
        played.apply(Move::Reveal(cell));
        clicks.push(cell);
        if played.outcome().is_some() {
            break;
        }
    }
    let desktop = Desktop::new();
    let mut game = desktop.start(&[&puzzle.to_string()]);
    game.await_board();
    game.click_cells(&clicks);
    assert_eq!(game.await_line("outcome="), "won");
    game.await_control("Next puzzle");
}

#[test]
fn from_the_menu_to_a_loss_and_again_and_back_to_the_menu() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.press("Expert");
    for button in ["Play again", "Menu"] {
        game.await_board();
        game.click_cells(&Vec::from_iter(
            Preset::Expert.size().grid().cells().take(150),
        ));
        assert_eq!(game.await_line("outcome="), "lost");
        game.await_control("Play again");
        game.press(button);
    }
    game.press("More");
    game.press("Quit");
    assert!(game.process.wait().unwrap().success());
}

#[test]
fn neither_ctrl_click_nor_a_double_click_on_the_pause_cover_opens_a_mine() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[&expert().to_string()]);
    game.await_board();
    let mines = Vec::from_iter(expert().layout().mines());
    game.on_cell(mines[0], "keydown ctrl click 1 keyup ctrl key p");
    game.await_control("Resume");
    game.on_cell(mines[50], "click --repeat 2 --delay 160 1");
    game.await_board();
    game.click_cells(&winning_clicks(&expert()));
    assert_eq!(game.await_line("outcome="), "won");
}

#[test]
fn the_first_picture_needs_no_input() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[&expert().to_string()]);
    game.await_board();
    await_tiles(&desktop);
}

#[test]
fn with_no_vulkan_it_draws_and_plays_with_opengl() {
    let desktop = Desktop::new();
    let no_vulkan = "export VK_DRIVER_FILES=/no/driver.json VK_ICD_FILENAMES=/no/driver.json";
    let mut game = desktop.start_under(no_vulkan, &[&expert().to_string()]);
    game.await_line("drawing with OpenGL");
    game.await_board();
    await_tiles(&desktop);
    game.click_cells(&winning_clicks(&expert()));
    assert_eq!(game.await_line("outcome="), "won");
}

#[test]
fn a_beginner_board_is_won_over_at_spi() {
    let desktop = Desktop::new();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/blind.py");
    // Debian's own Python has the bindings. The session must not change the settings of whoever runs this.
    let prelude = format!(
        "export HOME=$PWD XDG_RUNTIME_DIR=$PWD GSETTINGS_BACKEND=memory; set -- dbus-run-session /usr/bin/python3 '{script}' \"$@\""
    );
    let output = desktop
        .command(&prelude)
        .env_remove("RUST_LOG")
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains("You won!"),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn a_board_is_won_with_a_gamepad_alone() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/pad/win.py");
    let prelude = format!("export PATH=/usr/bin:/bin; set -- python3 '{script}' \"$@\"");
    let desktop = Desktop::new();
    let output = desktop.command(&prelude).output().unwrap();
    assert_eq!(
        output.stdout,
        b"won\n",
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn expert_is_won_under_wayland() {
    let desktop = Desktop::new();
    let weston = desktop.wayland();
    let mut game = desktop.start_under(
        "unset DISPLAY; export XDG_RUNTIME_DIR=$PWD WAYLAND_DISPLAY=wayland-test",
        &[&expert().to_string()],
    );
    game.class = "weston";
    game.await_board();
    await_tiles(&desktop);
    game.key("Up");
    // A compositor drops a client that falls far behind its input, so the clicks come a few at a time.
    let mut sent = 0;
    for few in winning_clicks(&expert()).chunks(20) {
        game.click_cells(few);
        sent += few.len();
        desktop::until("the clicks are saved", || {
            desktop
                .saved_games()
                .iter()
                .any(|it| it.moves.len() >= sent)
        });
    }
    assert_eq!(game.await_line("outcome="), "won");
    drop((game, weston));
}

/// Whether much of the screen has the colour of the light theme's covered tile.
fn shows_tiles(desktop: &Desktop) -> bool {
    // Blue first, as X keeps it.
    let is_tile = |pixel: &&[u8]| pixel == &[0xc7, 0xbf, 0x5c];
    let pixels = desktop.run("xwd", "-root -silent");
    pixels.windows(3).filter(is_tile).count() > 100_000
}

fn await_tiles(desktop: &Desktop) {
    desktop::until("the tiles are drawn", || shows_tiles(desktop));
}

#[test]
fn after_kill_9_enter_resumes_the_game() {
    let desktop = Desktop::new();
    let clicks = winning_clicks(&expert());
    let mut game = desktop.start(&[&expert().to_string()]);
    game.await_board();
    game.click_cells(&clicks[..100]);
    desktop::until("the moves are saved", || {
        desktop.saved_games().iter().any(|it| it.moves.len() == 101)
    });
    drop(game);

    let mut game = desktop.start(&[]);
    game.await_control("Continue");
    game.key("Return");
    game.await_board();
    game.click_cells(&clicks[100..]);
    assert_eq!(game.await_line("outcome="), "won");
}

#[test]
fn a_window_hears_by_itself_that_another_has_taken_its_game() {
    let desktop = Desktop::new();
    let mut first = desktop.start(&[&expert().to_string()]);
    first.await_board();
    first.click_cells(&winning_clicks(&expert())[..5]);
    desktop::until("the game is saved", || !desktop.saved_games().is_empty());
    let window = first.window();
    desktop.run(
        "xdotool",
        &format!("set_window --class other --classname other {window}"),
    );
    let mut second = desktop.start(&[]);
    second.press("Continue");
    first.await_control("That game has gone on in another window");
}

#[test]
fn a_full_disk_gives_a_notice_and_play_goes_on() {
    let desktop = Desktop::new();
    // With this limit no write gets past its first byte, as on a full disk.
    let mut game = desktop.start_under("trap '' XFSZ; ulimit -f 0", &[&expert().to_string()]);
    game.await_board();
    let clicks = winning_clicks(&expert());
    game.click_cells(&clicks[..1]);
    game.await_control("Your games are not being saved");
    game.click_cells(&clicks[1..]);
    assert_eq!(game.await_line("outcome="), "won");
    assert_eq!(desktop.saved_games(), []);
}

fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && !message.contains("panicked"),
        "{message}"
    );
    message
}

#[test]
fn with_no_display_or_no_adapter_it_says_so() {
    let desktop = Desktop::new();
    assert!(refusal(desktop.command("").env_remove("DISPLAY")).contains("no display was found"));
    let no_driver = [
        "VK_DRIVER_FILES",
        "VK_ICD_FILENAMES",
        "__EGL_VENDOR_LIBRARY_FILENAMES",
    ]
    .map(|name| (name, "/no/such/driver.json"));
    assert!(refusal(desktop.command("").envs(no_driver)).contains("no graphics adapter was found"));
}

#[test]
fn a_bad_argument_is_refused_with_its_cause() {
    let desktop = Desktop::new();
    for (argument, cause) in [
        ("9x9:1,1,u12", "ends in 21 digits"),
        ("gone.evf", "gone.evf could not be read"),
        ("/dev/null", "is not a file"),
        (".", "holds no replays"),
    ] {
        assert!(
            refusal(desktop.command("").arg(argument)).contains(cause),
            "{argument}"
        );
    }
}
