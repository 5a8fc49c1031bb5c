//! Every language has the same messages, and the code asks for no others.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};
use minefield::text::Language;

type Names = BTreeSet<String>;

fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    (paths.flat_map(|path| {
        if path.is_dir() {
            files(path)
        } else {
            vec![path]
        }
    }))
    .collect()
}

/// Each message, with the `$variables` and the other messages that it shows.
fn messages(language: Language) -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for path in files(format!("locales/{}", language.tag())) {
        let source = fs::read_to_string(&path).unwrap();
        let is_in_library = language.source().contains(&source);
        assert_eq!(is_in_library, !path.ends_with("command.ftl"), "{path:?}");
        for entry in parser::parse(source.as_str()).unwrap().body {
            if let Entry::Message(message) = entry {
                let (id, mut names) = (message.id.name, Names::new());
                collect(&message.value.unwrap(), &mut names);
                assert!(messages.insert(id.into(), names).is_none(), "{id} twice");
            }
        }
    }
    messages
}

fn collect(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    variants.iter().for_each(|it| collect(&it.value, names));
                    selector
                }
            },
        };
        match inline {
            InlineExpression::VariableReference { id } => names.insert(format!("${}", id.name)),
            InlineExpression::MessageReference { id, .. } => names.insert(id.name.into()),
            _ => continue,
        };
    }
}

/// The variables of the message `id`, and of every message that it shows.
fn variables(id: &str, messages: &BTreeMap<String, Names>) -> Names {
    let expand = |name: &String| match name.starts_with('$') {
        true => Names::from([name.clone()]),
        false => variables(name, messages),
    };
    messages[id].iter().flat_map(expand).collect()
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let summary = |language| {
        let messages = messages(language);
        Vec::from_iter(
            messages
                .keys()
                .map(|id| (id.clone(), variables(id, &messages))),
        )
    };
    let english = summary(Language::English);
    for other in Language::ALL.iter().map(|&language| summary(language)) {
        let differs = |it: &&(String, Names)| english.contains(it) != other.contains(it);
        let differences = Vec::from_iter(english.iter().chain(&other).filter(differs));
        assert!(differences.is_empty(), "{differences:?}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let messages = messages(Language::English);
    let families = Names::from_iter(
        messages
            .keys()
            .map(|id| id[..=id.find('-').unwrap()].into()),
    );
    let mut named = 0;
    let is_code = |path: &std::path::PathBuf| path.extension().is_some_and(|it| it == "rs");
    for path in files("src").into_iter().filter(is_code) {
        for literal in fs::read_to_string(&path).unwrap().split('"') {
            let is_id = literal
                .bytes()
                .all(|it| it.is_ascii_lowercase() || it == b'-');
            if is_id && families.iter().any(|family| literal.starts_with(family)) {
                assert!(messages.contains_key(literal), "{literal} in {path:?}");
                named += 1;
            }
        }
    }
    assert!(named > 100);
}
