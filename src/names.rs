//! The names of a public choice, so that no front end needs a list of its own.

/// Defines an enum whose variants each come with a name and a summary.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $enum:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = ($name:literal, $summary:literal),)*
        }
    ) => {
        $(#[$attribute])*
        pub enum $enum {
            $($(#[$variant_attribute])* $variant,)*
        }

        impl $enum {
            /// Every one of them. Later versions may add more, at the end.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in the command and the packages: one word, in lower case.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// One line of English, for a menu or a help text.
            pub const fn summary(self) -> &'static str {
                match self {
                    $(Self::$variant => $summary,)*
                }
            }

            /// The one with this name, in either case.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
            }
        }
    };
}
pub(crate) use named_enum;
