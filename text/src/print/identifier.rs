//! A user's words in C source: as a name, and in a comment.

use crate::error::{Result, refused};
use crate::words::excerpt;

/// The keywords of C and C++, and what compilers or the header itself define.
const TAKEN: &str = "\
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await \
    co_return co_yield compl concept const const_cast consteval constexpr constinit continue \
    decltype default delete do double dynamic_cast else enum explicit export extern false float \
    for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator \
    or or_eq private protected public register reinterpret_cast requires restrict return short \
    signed sizeof static static_assert static_cast struct switch template this thread_local throw \
    true try typedef typeid typename typeof typeof_unqual union unsigned using virtual void \
    volatile while xor xor_eq main std linux unix AVR ARDUINO NULL PROGMEM";

/// How the names in `<stdint.h>` end.
const TAKEN_ENDINGS: [&str; 5] = ["_t", "_MIN", "_MAX", "_WIDTH", "_C"];

pub fn require_identifier(name: &str) -> Result<()> {
    let is_identifier = name.starts_with(|it: char| it.is_ascii_alphabetic())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    if !is_identifier {
        let rule = "a letter of ASCII, and then such letters, digits and _";
        return Err(refused!("{} is not a name for a C array: that is {rule}", excerpt(name)));
    }
    if TAKEN.split(' ').any(|word| word == name)
        || TAKEN_ENDINGS.iter().any(|it| name.ends_with(it))
    {
        return Err(refused!("the name {} is reserved in C or C++", excerpt(name)));
    }
    Ok(())
}

/// The text as one line of plain ASCII, which can't end a comment or draw a warning in one.
pub fn comment_text(text: &str) -> String {
    let mut line = String::new();
    for next in text.chars() {
        // `??` starts a trigraph, and `??/` is a backslash.
        if matches!(
            (line.chars().last(), next),
            (Some('*'), '/') | (Some('/'), '*') | (Some('?'), '?')
        ) {
            line.push('\\');
        }
        match next {
            ' '..='~' => line.push(next),
            _ => line.extend(next.escape_default()),
        }
    }
    line
}
