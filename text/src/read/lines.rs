//! Delimited text: one row to a line, among comments, rules and what Octave and R add.

use std::ops::Range;

use super::record::{Endings, Record, Separator, after_comment_mark, next_line};
use super::table::Table;
use super::{Document, Reading, fault};

/// One way to read delimited text.
#[derive(Clone, Copy, Default)]
pub struct Dialect {
    /// `None` takes each line's strongest separator.
    separator: Option<Separator>,
    tabs_are_spaces: bool,
    endings: Endings,
    /// Cells may be anything, so only a plain comment or rule is taken for one.
    is_text: bool,
}

impl Dialect {
    /// The dialects to try on numbers, which give a wrong one away.
    pub fn for_numbers(document: &Document) -> Vec<Self> {
        let endings = Endings { comment: true, semicolon: false };
        let usual = Self { separator: document.separator, endings, ..Self::default() };
        let mut dialects = vec![usual];
        if document.separator.is_none() && document.text.contains('\t') {
            dialects.push(Self { tabs_are_spaces: true, ..usual });
        }
        if document.separator.is_none() && document.text.contains(';') {
            let endings = Endings { semicolon: true, ..endings };
            dialects.push(Self { tabs_are_spaces: true, endings, ..usual });
        }
        dialects
    }

    /// Text has one separator throughout: the strongest that all lines have or, failing that,
    /// that half of them have.
    pub fn for_text(document: &Document) -> Self {
        let mut dialect = Self { separator: document.separator, is_text: true, ..Self::default() };
        let mut counts = [0; 5];
        for line in dialect.lines(&document.text, document.start..document.text.len()).take(1000) {
            if let Line::Cells(record) = line {
                for &separator in Separator::ALL {
                    counts[separator as usize] += usize::from(record.has(separator));
                }
            }
        }
        let total = counts[Separator::Space as usize];
        let with_at_least = |lines: usize| {
            let mut separators = Separator::ALL.iter().copied();
            separators.find(|&it| it != Separator::Space && counts[it as usize] >= lines)
        };
        let found = with_at_least(total).or(with_at_least(total.div_ceil(2)));
        dialect.separator = document.separator.or(found).or(Some(Separator::Space));
        dialect
    }

    pub fn separator(&self) -> Option<Separator> {
        self.separator
    }

    pub fn read(&self, text: &str, span: Range<usize>) -> Reading<Table> {
        let (mut table, mut sections) = (Table::default(), Vec::new());
        for line in self.lines(text, span) {
            match line {
                Line::Cells(record) => {
                    record.split(text, self.separator_of(&record), &mut table)?
                }
                Line::Columns => sections.push(table.row_count()),
                Line::Scale(offset) => {
                    return fault!(
                        offset,
                        "the numbers below are scaled and rounded: print them in full"
                    );
                }
            }
        }
        if sections.len() > 1 { table.join_sections(&sections) } else { Ok(table) }
    }

    fn separator_of(&self, record: &Record) -> Separator {
        let counts =
            |&it: &Separator| record.has(it) && !(self.tabs_are_spaces && it == Separator::Tab);
        let strongest = || Separator::ALL.iter().copied().find(counts);
        self.separator.or_else(strongest).unwrap_or(Separator::Space)
    }

    fn lines(self, text: &str, span: Range<usize>) -> impl Iterator<Item = Line> {
        let (text, mut at) = (&text[..span.end], span.start);
        let (mut is_first, mut is_from_r) = (true, false);
        std::iter::from_fn(move || {
            // A semicolon may have left us in the middle of a line.
            while at < text.len() && (at == span.start || text.as_bytes()[at - 1] == b'\n') {
                let (start, end) = (at, next_line(text, at));
                let (whole, line) = (&text[start..end], text[start..end].trim());
                at = end;
                if (line.is_empty() && !whole.contains('\t'))
                    || self.is_comment(line)
                    || self.is_rule(line)
                    || (!self.is_text && is_prompt(line))
                {
                    continue;
                }
                if std::mem::take(&mut is_first) && is_preamble(line) {
                    continue;
                }
                is_from_r |= is_r_header(line);
                if is_r_header(line) || is_octave_header(line) {
                    return Some(Line::Columns);
                }
                if line.starts_with("1.0e") && line.ends_with(" *")
                    || line.starts_with("Common scale factor")
                {
                    return Some(Line::Scale(start));
                }
                let label = whole.find(",]").filter(|_| is_from_r);
                at = start + label.map_or(0, |len| len + 2);
                break;
            }
            let record = (at < text.len()).then(|| Record::at(text, at, self.endings))?;
            at = record.next;
            Some(Line::Cells(record))
        })
    }

    /// Among text, `#ff0000` and a maze's `# . #` are cells.
    pub fn is_comment(&self, line: &str) -> bool {
        let Some(rest) = after_comment_mark(line) else { return false };
        let rest = rest.trim_start_matches(['#', '%', '/']);
        let is_word =
            |word: &str| word.chars().nth(1).is_some() && word.contains(char::is_alphanumeric);
        !self.is_text
            || rest.is_empty() && line.len() == 1
            || rest.starts_with(' ') && rest.split(' ').any(is_word)
    }

    /// A table's rule, a title's underline or a Markdown code fence.
    fn is_rule(&self, line: &str) -> bool {
        let is_drawn = |it: char| ('\u{2500}'..='\u{257f}').contains(&it);
        let strokes = ["--", "==", ":-", "-:", "|-|", "─", "━", "═"];
        let is_ruled = line.chars().all(|it| "|+-=: ".contains(it) || is_drawn(it))
            && strokes.iter().any(|stroke| line.contains(stroke));
        let is_framed = || line.contains(|it| it == '|' || is_drawn(it)) || line.contains("-+");
        line.starts_with("```") || is_ruled && (!self.is_text || is_framed())
    }
}

enum Line {
    Cells(Record),
    /// The rows that follow continue those above, to the right.
    Columns,
    /// A factor that all cells are to be multiplied by.
    Scale(usize),
}

/// Octave's `ans =`, or Excel's `sep=;`.
fn is_preamble(line: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|it| it.is_alphanumeric() || it == '_')
    };
    line.strip_suffix(" =").is_some_and(is_name) || line.starts_with("sep=") && line.len() <= 5
}

/// The empty prompt of MATLAB, Octave or Python, which is often copied along with a matrix.
pub fn is_prompt(line: &str) -> bool {
    let counter = line.strip_prefix("octave:").and_then(|rest| rest.strip_suffix('>'));
    matches!(line, ">>" | ">>>") || counter.is_some_and(|counter| counter.parse::<u32>().is_ok())
}

/// `Columns 1 through 13:`, `Columns 14 and 15:` or `Column 16:`.
fn is_octave_header(line: &str) -> bool {
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    line.starts_with("Column")
        && match line.trim_end_matches(':').splitn(5, ' ').collect::<Vec<_>>()[..] {
            ["Column", only] => is_number(only),
            ["Columns", first, "through" | "and", last] => is_number(first) && is_number(last),
            _ => false,
        }
}

/// `[,1] [,2] [,3]`.
pub fn is_r_header(line: &str) -> bool {
    line.starts_with("[,")
        && line.split_whitespace().all(|word| word.starts_with("[,") && word.ends_with(']'))
}
