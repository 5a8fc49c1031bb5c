//! The code runs one way: a module uses only those below it.

use std::fs;

use walkdir::WalkDir;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// From the bottom up, as in docs/architecture.md.
const LAYERS: [&str; 14] = [
    "text",
    "support",
    "files",
    "board",
    "buttons",
    "metrics",
    "solver",
    "fair",
    "player",
    "coach",
    "generator",
    "puzzle",
    "play",
    "formats",
];

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_')
        .filter(|it| !it.is_empty())
}

/// The layer, and the names that `lib.rs` takes from it.
fn names_of(layer: &str) -> Vec<&str> {
    let exports = include_str!("../../src/lib.rs").split("pub use ").skip(1);
    let exports = exports.filter(|it| words(it).next() == Some(layer));
    exports
        .flat_map(|it| words(it.split(';').next().unwrap()))
        .chain([layer])
        .collect()
}

fn upward_uses(layer: &str, code: &str) -> Vec<String> {
    let rank = LAYERS.iter().position(|&it| it == layer);
    let rank = rank.unwrap_or_else(|| panic!("src/{layer} has no place in LAYERS"));
    let above = Vec::from_iter(LAYERS[rank + 1..].iter().flat_map(|it| names_of(it)));
    let code = String::from_iter(code.lines().filter(|it| !it.trim_start().starts_with("//")));
    let paths = code
        .split("crate::")
        .skip(1)
        .map(|it| it.split([';', '(']).next().unwrap());
    paths
        .flat_map(words)
        .filter(|it| above.contains(it))
        .map(String::from)
        .collect()
}

#[test]
fn no_module_uses_one_above_it() {
    for file in WalkDir::new(SOURCE).into_iter().map(Result::unwrap) {
        let path = file.path().strip_prefix(SOURCE).unwrap();
        let layer = words(path.to_str().unwrap()).next().unwrap_or_default();
        if path.extension().is_some_and(|it| it == "rs") && !["lib", "bin"].contains(&layer) {
            let uses = upward_uses(layer, &fs::read_to_string(file.path()).unwrap());
            assert!(uses.is_empty(), "{path:?} uses {uses:?} from above it");
        }
    }
}

#[test]
fn an_upward_use_is_found_through_the_root_too() {
    let code = "use crate::{Cell, GameLog, formats::mode};\n// crate::coach";
    assert_eq!(upward_uses("board", code), ["GameLog", "formats"]);
}
