//! Graphics drivers that fail, and a desktop whose wishes change, each played by a stand-in.

use std::{fs, thread::sleep, time::Duration};

use super::{
    await_tiles,
    desktop::{Desktop, until},
    expert, shows_tiles, winning_clicks,
};

const FAULTY_VULKAN: &str = concat!(
    "export PATH=/usr/bin:/bin; cc -shared -fPIC -o libvulkan.so.1 ",
    r#""-DREAL_VULKAN=\"$(cc -print-file-name=libvulkan.so.1)\"" '"#,
    env!("CARGO_MANIFEST_DIR"),
    "/tests/window/faulty_vulkan.c'; export LD_LIBRARY_PATH=$PWD"
);

#[test]
fn after_each_reset_of_the_driver_the_game_is_drawn_again() {
    let desktop = Desktop::new();
    let mut game = desktop.start_under(FAULTY_VULKAN, &[&expert().to_string()]);
    game.await_board();
    let clicks = winning_clicks(&expert());
    game.click_cells(&clicks[..1]);
    for _ in 0..2 {
        await_tiles(&desktop);
        game.key("p");
        until("the pause hides the tiles", || !shows_tiles(&desktop));
        fs::write(desktop.file("reset"), "").unwrap();
        game.key("p");
        game.await_line("drawing with Vulkan");
    }
    await_tiles(&desktop);
    game.click_cells(&clicks[1..]);
    assert_eq!(game.await_line("outcome="), "won");
}

#[test]
fn an_adapter_that_cannot_draw_in_the_window_gives_way_to_one_that_can() {
    let desktop = Desktop::new();
    fs::write(desktop.file("other-card"), "").unwrap();
    let mut game = desktop.start_under(FAULTY_VULKAN, &[&expert().to_string()]);
    game.await_line("drawing with Vulkan");
    game.await_line("drawing with OpenGL");
    await_tiles(&desktop);
}

#[test]
fn a_dropped_frame_is_tried_again_a_few_times() {
    let desktop = Desktop::new();
    let mut game = desktop.start_under(FAULTY_VULKAN, &[&expert().to_string()]);
    game.await_board();
    await_tiles(&desktop);
    let late = desktop.file("late");
    let frames_to_drop = || fs::metadata(&late).unwrap().len();

    fs::write(&late, [0; 5]).unwrap();
    desktop.run("xdotool", "mousemove 2 2");
    until("five frames are dropped", || frames_to_drop() == 0);

    fs::write(&late, [0; 1000]).unwrap();
    desktop.run("xdotool", "mousemove 4 4");
    until("a frame is dropped", || frames_to_drop() < 1000);
    until("the game sleeps", || {
        let before = frames_to_drop();
        sleep(Duration::from_secs(3));
        frames_to_drop() == before
    });
    assert!(frames_to_drop() > 950);
}

#[test]
fn the_wishes_for_dark_and_for_contrast_are_followed_as_they_change() {
    let desktop = Desktop::new();
    let _bus = desktop.session_bus();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/portal.py");
    let prelude = format!(
        "export DBUS_SESSION_BUS_ADDRESS=unix:path=$PWD/bus; set -- /usr/bin/python3 '{script}' \"$@\""
    );
    let mut game = desktop.start_under(&prelude, &[&expert().to_string()]);
    game.await_board();
    for wish in ["color-scheme", "contrast"] {
        await_tiles(&desktop);
        fs::write(desktop.file(wish), "1").unwrap();
        until("the light theme is gone", || !shows_tiles(&desktop));
        fs::write(desktop.file(wish), "0").unwrap();
    }
    await_tiles(&desktop);
}
