//! Random grids, and every form in which people save them.

use fastrand::Rng;

pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

/// A square, or a puzzle in which `None` is a blank.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub is_puzzle: bool,
    pub rows: Vec<Vec<Option<i128>>>,
}

impl Grid {
    /// Puzzles are mostly sparse, since empty rows and columns are what can be taken for margins.
    pub fn random(rng: &mut Rng) -> Self {
        let (order, is_puzzle) = (rng.usize(3..7), rng.bool());
        let share = if is_puzzle { 0.05 + rng.f64().powi(2) } else { 1.0 };
        // From 10 up, so that no row passes for a header such as `0,1,2`.
        let numbers = 10..pick(rng, &[100, 1000, 100_000]);
        let sign = |rng: &mut Rng| if rng.u8(..10) == 0 { -1 } else { 1 };
        let mut cell = || (rng.f64() < share).then(|| sign(rng) * rng.i128(numbers.clone()));
        let rows = (0..order).map(|_| (0..order).map(|_| cell()).collect()).collect();
        Self { is_puzzle, rows }
    }
}

/// How the cells of a grid are laid out.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub name: &'static str,
    /// What stands before the first cell, between cells, between rows, and after the last cell.
    glue: [&'static str; 4],
    /// The lines above the rows, in which `{}` stands for the pattern, repeated for each column.
    head: &'static [(&'static str, &'static str)],
}

const fn form(name: &'static str, glue: [&'static str; 4]) -> Form {
    Form { name, glue, head: &[] }
}

const BARS: [&str; 4] = ["| ", " | ", " |\n| ", " |"];

/// In the glue `@` is the number of the row, and in the head that of the column.
pub const FORMS: &[Form] = &[
    form("spaces", ["", " ", "\n", ""]),
    form("double spaced", ["  ", "   ", " \n\n  ", ""]),
    form("tabs", ["", "\t", "\n", ""]),
    form("commas", ["", ",", "\n", ""]),
    form("trailing commas", ["", ", ", ",\n", ","]),
    form("semicolons", ["", ";", "\n", ""]),
    form("comments", ["", ";", "\n# a comment\n", ""]),
    form("quotes", ["\"", "\",\"", "\"\n\"", "\""]),
    form("bars", BARS),
    form("ruled", ["| ", " | ", " |\n|---|---|\n| ", " |"]),
    form("box", ["┌──┬──┐\n│ ", " │ ", " │\n├──┼──┤\n│ ", " │\n└──┴──┘"]),
    Form { head: &[("|{}", " Name |"), ("|{}", "-|")], ..form("Markdown", BARS) },
    Form { head: &[("|{}", "  |"), ("|{}", ":---:|")], ..form("bare Markdown", BARS) },
    Form { head: &[("{}", ",@")], ..form("pandas", ["@,", ",", "\n@,", ""]) },
    Form { head: &[("{}", "  col@")], ..form("frame", ["row@  ", "  ", "\nrow@  ", ""]) },
    Form { head: &[("{}", " [,@]")], ..form("R", ["[@,] ", " ", "\n[@,] ", ""]) },
    form("Octave", ["ans =\n\n   ", "   ", "\n   ", "\n"]),
    form("MATLAB", ["A = [", " ", "; ", "];"]),
    form("JSON", ["[[", ", ", "],\n [", "]]"]),
    form("NumPy", ["array([[", " ", "]\n       [", "]])"]),
    form("C", ["int a[][9] = {{", ", ", "}, {", "}};"]),
    form("lists", ["[", ", ", "]\n[", "]"]),
    form("slashes", ["", " ", " / ", ""]),
    form("row marks", ["", " ", "; ", ""]),
    form("LaTeX", ["\\begin{pmatrix}\n", " & ", " \\\\\n", "\n\\end{pmatrix}"]),
];

impl Form {
    /// The comma, semicolon or tab of a spreadsheet's file, which pads every line to one length.
    pub fn padding(self) -> Option<&'static str> {
        ["tabs", "commas", "semicolons"].contains(&self.name).then_some(self.glue[1])
    }

    /// The text of each cell.
    pub fn spell(self, rng: &mut Rng, grid: &Grid) -> Vec<Vec<String>> {
        let is_list = self.glue[0].contains(['[', '{']) && self.name != "LaTeX";
        let keeps_empty = !self.glue[1].trim_matches(' ').is_empty() && !is_list;
        let blank = if keeps_empty && rng.u8(..4) > 0 { "" } else { pick(rng, &[".", "_", "?"]) };
        let cell = |cell: &Option<i128>| cell.map_or(blank.into(), |it| it.to_string());
        grid.rows.iter().map(|row| row.iter().map(cell).collect()).collect()
    }

    pub fn write(self, cells: &[Vec<String>]) -> String {
        let numbered = |pattern: &str, at: usize| pattern.replace('@', &(at + 1).to_string());
        let mut text = String::new();
        for (line, pattern) in self.head {
            let columns: String = (0..cells[0].len()).map(|at| numbered(pattern, at)).collect();
            text += &(line.replace("{}", &columns) + "\n");
        }
        for (at, row) in cells.iter().enumerate() {
            text += &numbered(self.glue[if at == 0 { 0 } else { 2 }], at);
            text += &row.join(self.glue[1]);
        }
        text + self.glue[3] + "\n"
    }
}
