//! The commands on many files, on long lists, and past bad input.

use std::{
    fs,
    process::{Command, Stdio},
};

use serde_json::Value;

use super::files::{Folder, replay};
use crate::{formats::ID, support::minefield};

/// The exit status, the output and the errors of a command that runs in `folder`.
fn run(folder: &Folder, args: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minefield"));
    let output = command
        .args(args)
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    let text = |bytes| {
        String::from_utf8(bytes)
            .unwrap()
            .replace('\\', "/")
            .replace("//", "/")
    };
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn collection() -> Folder {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("games/old")).unwrap();
    for (name, bytes) in [
        ("a.avf", replay("avf")),
        ("b.evf", replay("evf")[..40].into()),
        ("c.id", ID.into()),
        ("d.mine", "2x2x1\n1H\nHH".into()),
        ("notes.txt", "My best games".into()),
        ("photo.png", vec![0; 9]),
        ("._a.avf", vec![0; 9]),
        ("old/e.rmv.txt", replay("rmv")),
    ] {
        folder.file(&format!("games/{name}"), bytes);
    }
    folder
}

#[test]
fn a_folder_or_several_files_are_named_line_by_line_and_a_bad_one_is_passed() {
    let folder = collection();
    let all = ["games/a.avf", "games/c.id", "games/old/e.rmv.txt"];
    let replays = [all[0], all[2]];
    for (command, names) in [("stats", &all[..]), ("grade", &all), ("review", &replays)] {
        let listed = [&[command, "games/b.evf"], names].concat();
        for args in [&[command, "games"][..], &listed] {
            let (status, out, errors) = run(&folder, &[args, &["--json"]].concat());
            let files = out
                .lines()
                .map(|it| it.parse::<Value>().unwrap()["file"].clone());
            assert_eq!(Vec::from_iter(files), names, "{args:?}");
            assert_eq!((status, errors.lines().count()), (1, 1), "{errors}");
            assert!(
                errors.contains("games/b.evf: This cannot be read as EVF"),
                "{errors}"
            );

            let for_people = run(&folder, args).1;
            let mut named =
                Vec::from_iter(for_people.lines().map(|it| it.split(": ").next().unwrap()));
            named.dedup();
            assert_eq!(named, names);
        }
    }
    assert_eq!(run(&folder, &["stats", "games/old"]).0, 0);
    let (status, skills, _) = run(&folder, &["skills", "games", "--json"]);
    assert!(status == 1 && !skills.is_empty());
    assert_eq!(
        skills,
        run(&folder, &["skills", all[0], all[2], "--json"]).1
    );
    fs::create_dir(folder.path("empty")).unwrap();
    assert!(
        run(&folder, &["stats", "empty"])
            .2
            .contains("empty: This folder holds nothing")
    );
}

#[test]
fn a_bad_line_ends_its_list_unless_told_to_keep_going() {
    let folder = Folder::new();
    // Long enough to be read in several pieces.
    let many = format!("{ID}\r\n\r\n").repeat(2500);
    folder.file("a.id", format!("Title\r\n{many}oops\r\n?b=1&m=9\r\n{ID}"));
    let (status, out, errors) = run(&folder, &["stats", "a.id"]);
    assert_eq!((status, out.lines().count()), (1, 2500));
    assert!(errors.contains("a.id: Line 5002: “oops”"), "{errors}");
    let (status, out, errors) = run(&folder, &["stats", "a.id", "--keep-going"]);
    assert_eq!(
        (status, out.lines().count(), errors.lines().count()),
        (1, 2501, 2)
    );
    assert!(errors.contains("Line 5003: The board link"), "{errors}");
}

#[test]
fn keep_going_gives_each_position_one_line_whatever_is_wrong_with_it() {
    let (folder, good) = (Folder::new(), "2x2x1\n1H\nHH\n");
    let bad = [
        "2x2x9\n1H\nHH\n",
        "999x999x1\nHH\n",
        "0x0x0\n",
        "2x2x1\n1H\nH9\n",
        "2x2x1\n1H\n",
    ];
    let text = bad.map(|it| [it, good].concat()).concat();
    let file = folder.file("a.mine", &text);
    for (command, source) in [("analyze", "-"), ("hint", "-"), ("hint", &file)] {
        let out = minefield(&[command, source, "--json", "--keep-going"], &text).unwrap();
        let errors = Vec::from_iter(out.lines().map(|it| it.starts_with("{\"error\":\"Line ")));
        assert_eq!(errors, [true, false].repeat(bad.len()), "{out}");
    }
    assert!(minefield(&["hint", "missing.mine", "--json", "--keep-going"], "").is_err());
}

#[test]
fn a_link_or_hex_can_be_typed_in_the_place_of_a_file() {
    let from_file = minefield(&["hint", "-"], "5x2x3\nHHHHH\n12121").unwrap();
    for link in [
        "position=5x2x3.HHHHH.12121",
        "https://example.org/?analysis=afacaaadWlslsl",
    ] {
        assert_eq!(minefield(&["hint", link], "").unwrap(), from_file);
    }
    assert_eq!(
        minefield(&["stats", "03 03 00 01 00 00"], ""),
        minefield(&["stats", "3x3:2,2,u800"], "")
    );
}

#[test]
fn the_first_cell_option_is_for_each_id_of_a_list_that_has_none() {
    let folder = Folder::new();
    folder.file("a.id", "3x3:2,2,u800\n3x3:u800\n?b=33&m=g0\n");
    for (place, first) in [("1", "2,2"), ("2", "1,2"), ("3", "1,2")] {
        let errors = run(
            &folder,
            &["convert", "a.id", "b.id", "--pick", place, "--first", "1,2"],
        )
        .2;
        assert_eq!(
            fs::read_to_string(folder.path("b.id")).unwrap(),
            format!("3x3:{first},u800\n")
        );
        assert_eq!(errors.contains("--first is not used"), place == "1");
    }
    for pick in [&[][..], &["--pick", "4"]] {
        assert!(
            run(&folder, &[&["convert", "a.id", "b.id"], pick].concat())
                .2
                .contains("from 1 to 3")
        );
    }
    let grade = |args: &[&str]| minefield(&[&["grade", "--json"], args].concat(), "").unwrap();
    let hard = grade(&["9x9:4,4,u040084800610000002480"]);
    assert_eq!(
        grade(&["9x9:u040084800610000002480", "--first", "4,4"]),
        hard
    );
    assert_ne!(
        grade(&["9x9:u040084800610000002480", "--first", "4,0"]),
        hard
    );
}

#[test]
fn errors_follow_the_language() {
    let folder = collection();
    folder.file("a.mine", "2x2x1\n3H\nHH\n");
    for args in [
        &["stats", "games/b.evf"][..],
        &["review", "games/c.id"],
        &["skills", "missing.avf"],
        &["grade", "9x9:7,8,u4c"],
        &["analyze", "a.mine"],
        &["hint", "a.mine"],
        &["autoplay", "a.mine"],
        &["convert", "a.mine", "a.mine"],
        &["generate", "9x9/99"],
        &["generate", "mini", "--first", "9,9"],
        &["play", "--mode", "fair", "--grade", "hard"],
    ] {
        let (status, _, errors) = run(&folder, &[args, &["--lang", "zh-CN"]].concat());
        let english = [" is ", " the ", "This ", "Line", "position", "error"];
        assert!(status > 0 && !errors.is_ascii(), "{args:?}: {errors}");
        assert!(
            !english.iter().any(|it| errors.contains(it)),
            "{args:?}: {errors}"
        );
    }
}

#[test]
fn convert_says_what_the_format_cannot_hold() {
    let folder = collection();
    for (to, said) in [("a.evf", false), ("a.rawvf", false), ("a.abf", true)] {
        let (status, _, errors) = run(&folder, &["convert", "games/a.avf", to]);
        assert_eq!((status, errors.is_empty()), (0, !said), "{errors}");
        assert_eq!(
            errors.contains("a.abf: This format cannot hold the moves"),
            said
        );
    }
    assert_eq!(fs::read(folder.path("a.abf")).unwrap(), [2, 3, 0, 1, 0, 0]);
}

#[test]
fn convert_never_writes_over_its_input() {
    let (folder, list) = (collection(), format!("{ID}\n").repeat(9));
    let path = folder.file("x.id", &list);
    fs::hard_link(&path, folder.path("hard.id")).unwrap();
    let mut names = vec!["x.id", "./games/../x.id", &path, "hard.id"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&path, folder.path("soft.id")).unwrap();
        names.push("soft.id");
    }
    for name in names {
        for [from, to] in [["x.id", name], [name, "x.id"]] {
            let (status, _, errors) = run(&folder, &["convert", from, to, "--pick", "5"]);
            assert!(
                status == 1 && errors.contains("This is the input"),
                "{errors}"
            );
        }
    }
    let mut redirected = Command::new(env!("CARGO_BIN_EXE_minefield"));
    redirected
        .args(["convert", "-", &path, "--pick", "5"])
        .stderr(Stdio::null());
    assert!(
        !redirected
            .stdin(fs::File::open(&path).unwrap())
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), list);
}

/// Held all at once, these boards would take several times the limit.
#[cfg(target_os = "linux")]
#[test]
fn a_long_list_takes_no_more_memory_than_a_short_one() {
    let folder = Folder::new();
    folder.file("a.id", "2x2:0,0,u1\n".repeat(200_000) + "2x2:0,0,u2");
    let script = "ulimit -d 16000; exec \"$0\" convert a.id b.id --pick 200001";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_minefield")]);
    assert!(
        shell
            .current_dir(folder.path(""))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(
        fs::read_to_string(folder.path("b.id")).unwrap(),
        "2x2:0,0,u2\n"
    );
}
