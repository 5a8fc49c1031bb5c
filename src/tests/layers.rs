//! The code runs one way: a module uses only those below it.

use include_dir::{Dir, File, include_dir};

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// From the bottom up, as in docs/architecture.md.
const LAYERS: [&str; 16] = [
    "states",
    "steps",
    "platform",
    "runtime",
    "board",
    "assets",
    "settings",
    "i18n",
    "ui",
    "board_view",
    "input",
    "storage",
    "coach",
    "modes",
    "screens",
    "launch",
];

/// These stand above the layers, and may use any of them.
const ON_TOP: [&str; 5] = ["lib", "main", "headless", "benchmarks", "tests"];

/// Each file of a layer, with that layer's name.
fn files() -> Vec<(&'static str, &'static File<'static>)> {
    let (mut entries, mut files) = (Vec::from_iter(SOURCE.entries()), Vec::new());
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        let top = entry.path().iter().next().unwrap().to_str().unwrap();
        let top = top.trim_end_matches(".rs");
        files.extend(
            entry
                .as_file()
                .filter(|_| !ON_TOP.contains(&top))
                .map(|file| (top, file)),
        );
    }
    files
}

/// The top-level names that `code` reaches, from a file that is `depth` modules below the root.
fn names_used(code: &str, depth: usize) -> Vec<String> {
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let code = lines
        .collect::<String>()
        .replace(&"super::".repeat(depth), "crate::");
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        // A name begins the path, or follows a brace or a comma of its outermost group.
        let (mut nesting, mut starts) = (0, vec![0]);
        for (index, symbol) in path.char_indices() {
            nesting += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (nesting, symbol) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(index + 1),
                _ => {}
            }
        }
        let name_at = |start: usize| {
            let symbols = path[start..].trim_start().chars();
            String::from_iter(symbols.take_while(|&it| it.is_alphanumeric() || "_*".contains(it)))
        };
        names.extend(starts.into_iter().map(name_at).filter(|it| !it.is_empty()));
    }
    names
}

fn upward_uses(layer: &str, code: &str, depth: usize) -> Vec<String> {
    let rank = LAYERS.iter().position(|&it| it == layer);
    let rank = rank.unwrap_or_else(|| panic!("src/{layer} has no place in LAYERS"));
    let mut names = names_used(code, depth);
    names.retain(|name| !LAYERS[..=rank].contains(&name.as_str()));
    names
}

#[test]
fn no_module_uses_one_above_it() {
    let mut faults = Vec::new();
    for (layer, file) in files() {
        let depth = file.path().iter().count() - usize::from(file.path().ends_with("mod.rs"));
        for name in upward_uses(layer, file.contents_utf8().unwrap(), depth) {
            faults.push(format!(
                "src/{} uses {name}, which is above it",
                file.path().display()
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_upward_use_is_found_however_it_is_written() {
    let code = "use crate::{\n runtime::{Redraw, ui},\n coach::Odds,\n};\n// crate::ui\n\
                fn f() { crate::storage::now(); super::super::input::g(); super::cells::h(); crate::app() }";
    assert_eq!(
        upward_uses("board", code, 2),
        ["coach", "storage", "input", "app"]
    );
}

#[test]
fn only_platform_and_launch_ask_what_they_run_on() {
    for (layer, file) in files() {
        let asks = ["target_family", "target_arch", "target_os"]
            .iter()
            .any(|it| file.contents_utf8().unwrap().contains(it));
        assert!(
            !asks || ["platform", "launch"].contains(&layer),
            "src/{}",
            file.path().display()
        );
    }
}
