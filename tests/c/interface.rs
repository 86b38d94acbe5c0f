//! The frozen interface and the manual's table of constants both keep up with the header.

use std::collections::{BTreeMap, BTreeSet};

const HEADER: &str = include_str!("../../include/magic.h");
const FROZEN: &str = include_str!("../../c_tests/test_frozen.c");
const MANUAL: &str = include_str!("../../docs/c.md");

fn without_comments(source: &str) -> String {
    source.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[test]
fn every_name_in_the_header_is_frozen() {
    let (header, frozen) = (without_comments(HEADER), without_comments(FROZEN));
    let names = words(&header).filter(|word| word.to_lowercase().starts_with("magicsq_"));
    let bodies = header.split("typedef struct").filter_map(|rest| rest.split_once("\n} magicsq_"));
    let fields = bodies.flat_map(|(body, _)| body.split(';').filter_map(|it| words(it).last()));

    let frozen: BTreeSet<_> = words(&frozen).chain(["MAGICSQ_H"]).collect();
    let missing: BTreeSet<_> = names.chain(fields).filter(|name| !frozen.contains(name)).collect();
    assert!(missing.is_empty(), "add these to c_tests/test_frozen.c: {missing:?}");
}

#[test]
fn manual_lists_every_constant_with_its_number() {
    let definitions = HEADER.lines().filter_map(|line| line.strip_prefix("#define "));
    let defined: BTreeMap<_, _> = definitions
        .filter_map(|definition| definition.split_once(' '))
        .map(|(name, number)| (name.to_owned(), number))
        .collect();

    // A row is a prefix, then the rest of each name with its number.
    let (_, section) = MANUAL.split_once("\n## Constants\n").unwrap();
    let mut listed = BTreeMap::new();
    for row in section.lines().filter(|line| line.starts_with("| `MAGICSQ_")) {
        let row: Vec<_> = words(row).collect();
        listed.extend(row[1..].chunks(2).map(|pair| (format!("{}{}", row[0], pair[0]), pair[1])));
    }
    assert_eq!(listed, defined, "docs/c.md differs from the header");
}
