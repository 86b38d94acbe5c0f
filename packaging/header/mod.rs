//! The part of `build.rs` that generates `magic.h`.
//!
//! cbindgen lists all constants, then all types, then all functions. A manual goes by topic, so
//! its declarations are dealt out again, in the order in which they stand in the source.

mod topics;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use topics::{TOPICS, Topic};

const SOURCE: &str = "src/ffi";

pub fn generate() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    let mut text = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src(format!("{SOURCE}/mod.rs"))
        .generate()?
        .write(&mut text);
    // cbindgen ends its C++ guard with comments that C89 doesn't have.
    let text = String::from_utf8(text)?
        .replace("// __cplusplus", "/* __cplusplus */")
        .replace("// extern \"C\"", "/* extern \"C\" */");

    // Blank lines part the declarations from each other, and from the frame around them.
    let paragraphs: Vec<_> = text.split("\n\n").collect();
    let mut unplaced: Vec<_> = paragraphs.iter().filter_map(|it| Declaration::parse(it)).collect();
    let mut body = Vec::new();
    for topic in TOPICS {
        body.push(banner(topic));
        let source = source_of(topic.files)?;
        unplaced.sort_by_cached_key(|it| it.place_in(&source).unwrap_or(usize::MAX));
        while unplaced.first().is_some_and(|it| it.place_in(&source).is_some()) {
            place(0, &mut unplaced, &mut body);
        }
    }
    if let Some(Declaration { name, .. }) = unplaced.first() {
        return Err(format!("add the file that has {name} to packaging/header/topics.rs").into());
    }

    let is_frame = |paragraph: &&str| Declaration::parse(paragraph).is_none();
    let mut frame: Vec<_> = paragraphs.into_iter().filter(is_frame).collect();
    let opening =
        frame.iter().position(|it| it.contains("extern \"C\" {")).ok_or("no C++ guard")?;
    frame.splice(opening + 1..opening + 1, body.iter().map(String::as_str));
    Ok(frame.join("\n\n"))
}

/// Moves a declaration to the body, after any types that it needs and that aren't there yet.
fn place(index: usize, unplaced: &mut Vec<Declaration>, body: &mut Vec<String>) {
    let declaration = unplaced.remove(index);
    while let Some(needed) = unplaced.iter().position(|other| declaration.uses(&other.name)) {
        place(needed, unplaced, body);
    }
    body.push(declaration.text);
}

fn banner(Topic { title, introduction, .. }: &Topic) -> String {
    let rule = "=".repeat(94);
    let lines = introduction.lines().map(|line| format!(" * {line}").trim_end().to_owned() + "\n");
    format!("/* {rule}\n * {title}\n{} * {rule} */", lines.collect::<String>())
}

/// Puts each comment of one line on one line.
fn compact(text: &str) -> String {
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    let is_short =
        |it: &[String]| it[0].trim() == "/**" && it[2].trim() == "*/" && it[1].len() < 97;
    while let Some(at) = lines.windows(3).position(is_short) {
        let joined = format!("{}{} */", lines[at], &lines[at + 1].trim_start()[1..]);
        lines.splice(at..at + 3, [joined]);
    }
    lines.join("\n")
}

/// A constant, type or function, with its comment.
struct Declaration {
    name: String,
    code: String,
    text: String,
}

impl Declaration {
    fn parse(text: &str) -> Option<Self> {
        let parts = text.split("/*").map(|part| part.split_once("*/").map_or(part, |it| it.1));
        let code = parts.collect::<String>().trim().to_owned();
        let name = match code.strip_prefix("#define ") {
            Some(definition) => words(definition).next(),
            None if code.ends_with(';') => words(code.split('(').next()?).last(),
            None => None,
        };
        Some(Self { name: name?.to_owned(), text: compact(text), code })
    }

    fn uses(&self, name: &str) -> bool {
        words(&self.code).any(|word| word == name)
    }

    /// Where Rust source defines this.
    fn place_in(&self, source: &str) -> Option<usize> {
        let name = &self.name;
        let ends_name = |c: char| !c.is_ascii_alphanumeric() && c != '_';
        ["pub const", "pub type", "pub struct", "\"C\" fn"].iter().find_map(|keywords| {
            let definition = format!("{keywords} {name}");
            let mut places = source.match_indices(&definition).map(|(at, _)| at);
            places.find(|at| source[at + definition.len()..].starts_with(ends_name))
        })
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The code of a topic's files, joined.
fn source_of(starts: &[&str]) -> io::Result<String> {
    let mut files = files_under(Path::new(SOURCE))?;
    // `search/mod.rs` stands for `search`, and so comes before the rest of its folder.
    files.sort_by_key(|file| match file.parent() {
        Some(folder) if file.ends_with("mod.rs") => folder.to_owned(),
        _ => file.with_extension(""),
    });
    let mut source = String::new();
    for start in starts.iter().map(|start| Path::new(SOURCE).join(start)) {
        for file in &files {
            if file.to_string_lossy().starts_with(&*start.to_string_lossy()) {
                source += &fs::read_to_string(file)?;
            }
        }
    }
    Ok(source)
}

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_under(&path)? } else { vec![path] });
    }
    Ok(files)
}
