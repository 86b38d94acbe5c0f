//! What stands between cells.

/// From the strongest claim on a line to the weakest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// `|`, or the side of a drawn box.
    Bar,
    /// `;`
    Semicolon,
    /// One tab.
    Tab,
    /// `,`
    Comma,
    /// Any run of white space.
    Space,
}

impl Separator {
    /// Every separator.
    pub const ALL: &[Self] = &[Self::Bar, Self::Semicolon, Self::Tab, Self::Comma, Self::Space];

    /// The word that selects it.
    pub fn name(self) -> &'static str {
        ["bar", "semicolon", "tab", "comma", "space"][self as usize]
    }

    pub(super) fn is(self, character: char) -> bool {
        match self {
            Self::Bar => matches!(character, '|' | '│' | '┃' | '║'),
            Self::Semicolon => character == ';',
            Self::Tab => character == '\t',
            Self::Comma => matches!(character, ',' | '，'),
            Self::Space => character.is_whitespace(),
        }
    }
}
