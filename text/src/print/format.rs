//! The formats, and their names.

/// How a result is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Aligned columns.
    #[default]
    Table,
    /// Rows with single spaces.
    Plain,
    /// Rows with commas.
    Csv,
    /// Nested lists.
    Json,
    /// A picture.
    Svg,
    /// The legacy programs' exact bytes.
    Legacy,
    /// The pages of a worksheet.
    Pdf,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Table, Self::Plain, Self::Csv, Self::Json, Self::Svg, Self::Legacy, Self::Pdf];

    /// The word that selects it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Plain => "plain",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Legacy => "legacy",
            Self::Pdf => "pdf",
        }
    }
}
