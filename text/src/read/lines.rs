//! Cuts a text into rows of fields, a line or a list at a time.

use super::brackets;
use super::document::{Document, Limit};
use super::finding::{Reading, finding};
use super::record::{Record, next_line};
use super::separator::Separator::{self, Comma, Space, Tab};
use super::table::{Gap, Look, Table};
use super::token::is_prose;

const SCALED: &str = "the numbers below are scaled and rounded: print them in full";

/// One way to read a text.
#[derive(Clone, Copy, Default)]
pub struct Dialect {
    /// `None` takes each line's strongest separator.
    pub separator: Option<Separator>,
    /// A separator that doesn't count: tabs that only indent, or commas before decimals.
    pub ignored: Option<Separator>,
    /// Cells may be anything: no comment follows them, and `""` is one that is meant to be empty.
    pub is_text: bool,
    /// A lone `#` is a blank, unless words follow it.
    pub hash_is_cell: bool,
    /// A semicolon, or a slash between spaces, ends a row.
    pub has_row_marks: bool,
    reads_brackets: bool,
}

impl Dialect {
    /// The dialects to try on numbers, which give a wrong one away.
    pub fn for_numbers(document: &Document) -> impl Iterator<Item = Self> {
        let (text, separator) = (&document.text, document.options.separator);
        let bare = Self { separator, ..Self::default() };
        let usual = Self { reads_brackets: separator.is_none(), ..bare };
        // Each is tried if the text has one of these signs.
        let dialects = [
            ("#", Self { hash_is_cell: true, ..usual }),
            ("", usual),
            ("[{(", bare),
            ("\t;/", Self { ignored: Some(Tab), has_row_marks: true, ..bare }),
            (",", Self { ignored: Some(Comma), ..bare }),
        ];
        let has = |signs: &str| signs.is_empty() || signs.chars().any(|sign| text.contains(sign));
        let may_fit = move |it: &Self| separator.is_none() || it.ignored.is_none();
        dialects.into_iter().filter(move |it| has(it.0)).map(|it| it.1).filter(may_fit)
    }

    /// Text has one separator throughout: the strongest that all lines have or, failing that,
    /// that half of them have. A weaker one that all lines have as well is its rival.
    pub fn for_text(document: &Document) -> (Self, Option<Separator>) {
        let given = document.options.separator;
        let dialect = Self { is_text: true, reads_brackets: given.is_none(), ..Self::default() };
        let (text, mut at, mut records) = (&document.text, document.start, Vec::new());
        while at < text.len() && records.len() < 1000 {
            let line = &text[at..next_line(text, at)];
            let is_row = dialect.look(line.trim()) == Look::Cells && !dialect.is_filler(line, true);
            let record = is_row.then(|| Record::at(text, at, dialect));
            at = record.as_ref().map_or(at + line.len(), |record| record.next);
            records.extend(record);
        }
        let count = |separator| records.iter().filter(|record| record.has(separator)).count();
        let in_at_least = |n| Separator::ALL[..4].iter().copied().filter(move |&it| count(it) >= n);
        let mut in_all = in_at_least(records.len());
        let found = in_all.next().or_else(|| in_at_least(records.len().div_ceil(2)).next());
        let rival = in_all.next().filter(|_| given.is_none());
        (Self { separator: given.or(found).or(Some(Space)), ..dialect }, rival)
    }

    pub fn read(self, document: &Document, limit: Limit) -> Reading<Table> {
        let (text, mut at) = (&document.text[..], document.start);
        let (mut table, mut sections, mut is_from_r) = (Table::new(limit), Vec::new(), false);
        let is_from_octave = text.lines().filter(|line| is_octave_header(line)).count() > 1;
        let mut is_first = true;
        while at < text.len() {
            let (mut start, end) = (at, next_line(text, at));
            let (whole, line) = (&text[start..end], text[start..end].trim());
            let is_r_header = line.starts_with("[,") && line.ends_with(']');
            let is_factor = line.starts_with("1.0e") && line.ends_with(" *");
            let (look, opening) = (self.look(line), brackets::opening(whole, self));
            (at, is_from_r) = (end, is_from_r || is_r_header);
            if self.is_filler(whole, is_first) {
                table.gap = Gap::Line;
                continue;
            }
            is_first &= look != Look::Cells;
            if is_r_header || is_from_octave && is_octave_header(line) {
                sections.push(table.heads.len());
            } else if is_factor || line.starts_with("Common scale") {
                return Err(finding(start, SCALED));
            } else if let Some(open) = opening.filter(|_| self.reads_brackets && !is_from_r) {
                at = brackets::read(text, start + open, self, &mut table)?;
            } else {
                start += whole.find(",]").filter(|_| is_from_r).map_or(0, |len| len + 2);
                let aside = (&text[..end], Self { is_text: true, has_row_marks: false, ..self });
                let (text, dialect) = if look == Look::Cells { (text, self) } else { aside };
                // Quotes may carry a record past its line, and row marks may cut a line in several.
                while start < end {
                    let record = Record::at(text, start, dialect);
                    let counts = |&it: &Separator| record.has(it) && Some(it) != self.ignored;
                    let strongest = Separator::ALL.iter().copied().find(counts).unwrap_or(Space);
                    record.split(text, self.separator.unwrap_or(strongest), look, &mut table)?;
                    (start, at) = (record.next, record.next);
                }
            }
        }
        if sections.len() > 1 { table.join_sections(&sections) } else { Ok(table) }
    }

    /// What follows the comment mark that `text` starts with.
    pub fn comment(self, text: &str) -> Option<&str> {
        let rest = ["#", "%", "//"].iter().find_map(|mark| text.strip_prefix(mark))?;
        let words = rest.chars().take(40).take_while(|&it| it != '\n');
        let is_lone = rest.chars().take(1).all(|it| it.is_whitespace() || ",;|]".contains(it));
        let is_cell = self.hash_is_cell && text.starts_with('#') && is_lone;
        (!is_cell || is_prose(&String::from_iter(words))).then_some(rest)
    }

    fn look(self, line: &str) -> Look {
        let is_drawn = |it: char| ('\u{2500}'..='\u{257f}').contains(&it);
        let is_ruled = line.chars().all(|it| "|+-=: ".contains(it) || is_drawn(it))
            && ["--", "==", ":-", "-:", "|-|", "─", "━", "═"].iter().any(|it| line.contains(it));
        let is_framed = || line.contains(|it| it == '|' || is_drawn(it)) || line.contains("-+");
        // Among text, `#ff0000` and a maze's `# . #` are cells.
        let is_word = |it: &str| it.chars().nth(1).is_some() && it.contains(char::is_alphanumeric);
        let is_wordy = |rest: &str| rest.starts_with(' ') && rest.split(' ').any(is_word);
        match self.comment(line).map(|rest| rest.trim_start_matches(['#', '%', '/'])) {
            _ if matches!(line, "#" | "%") => Look::Comment,
            Some(rest) if !self.is_text || is_wordy(rest) => Look::Comment,
            _ if is_ruled && (!self.is_text || is_framed()) => Look::Rule,
            _ => Look::Cells,
        }
    }

    /// An empty line, a code fence, an empty prompt, Octave's `ans =` or Excel's `sep=;`.
    fn is_filler(self, whole: &str, is_first: bool) -> bool {
        let line = whole.trim();
        let is_name = |it: &str| it.chars().all(|it| it.is_alphanumeric() || it == '_');
        let is_prompt = line.starts_with("octave:") && line.ends_with('>');
        let is_prompt = (is_prompt || matches!(line, ">>" | ">>>")) && !self.is_text;
        let is_preamble = line.strip_suffix(" =").is_some_and(is_name)
            || line.starts_with("sep=") && line.len() <= 5;
        let is_empty = line.is_empty() && !whole.contains('\t');
        is_empty || line.starts_with("```") || is_prompt || is_preamble && is_first
    }
}

/// `Columns 1 through 13:`, `Columns 14 and 15:` or `Column 16:`.
fn is_octave_header(line: &str) -> bool {
    let Some(rest) = line.trim().trim_end_matches(':').strip_prefix("Column") else { return false };
    let is_known = |it: &str| ["s", "through", "and"].contains(&it) || it.parse::<u32>().is_ok();
    rest.ends_with(char::is_numeric) && rest.split_whitespace().all(is_known)
}
