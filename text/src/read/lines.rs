//! Cuts a text into rows of fields, a line or a list at a time.

use super::record::{Endings, Record, Separator, after_comment_mark, next_line};
use super::table::{Gap, Look, Table};
use super::{Document, Limit, Reading, brackets, finding};

/// One way to read a text.
#[derive(Clone, Copy, Default)]
pub struct Dialect {
    /// `None` takes each line's strongest separator.
    pub separator: Option<Separator>,
    /// A separator that doesn't count: tabs that only indent, or commas before decimals.
    pub ignored: Option<Separator>,
    pub endings: Endings,
    pub reads_brackets: bool,
    /// Cells may be anything, so only a plain comment or rule is taken for one.
    pub is_text: bool,
}

impl Dialect {
    /// The dialects to try on numbers, which give a wrong one away.
    pub fn for_numbers(document: &Document) -> Vec<Self> {
        let (text, separator) = (&document.text, document.options.separator);
        let endings = Endings { comment: true, ..Endings::default() };
        let usual =
            Self { separator, endings, reads_brackets: separator.is_none(), ..Self::default() };
        let bare = Self { reads_brackets: false, ..usual };
        let ignoring = |ignored| Self { ignored: Some(ignored), ..bare };
        let has = |signs: &[char]| separator.is_none() && text.contains(signs);
        let on_one_line = Endings { semicolon: true, ..endings };
        let dialects = [
            (
                text.contains('#'),
                Self { endings: Endings { hash_is_cell: true, ..endings }, ..usual },
            ),
            (true, usual),
            (has(&['[', '{', '(']), bare),
            (has(&['\t']), ignoring(Separator::Tab)),
            (has(&[';', '/']), Self { endings: on_one_line, ..ignoring(Separator::Tab) }),
            (has(&[',']) && has(&[' ']), ignoring(Separator::Comma)),
        ];
        dialects.into_iter().filter_map(|(may_fit, dialect)| may_fit.then_some(dialect)).collect()
    }

    /// Text has one separator throughout: the strongest that all lines have or, failing that,
    /// that half of them have. A weaker one that all lines have as well is its rival.
    pub fn for_text(document: &Document) -> (Self, Option<Separator>) {
        let given = document.options.separator;
        let dialect = Self { is_text: true, reads_brackets: given.is_none(), ..Self::default() };
        let (text, mut at, mut records) = (&document.text, document.start, Vec::new());
        while at < text.len() && records.len() < 1000 {
            let line = &text[at..next_line(text, at)];
            if dialect.look(line.trim()) == Look::Cells
                && !is_blank(line)
                && !is_preamble(line.trim())
            {
                records.push(Record::at(text, at, dialect.endings));
                at = records[records.len() - 1].next;
            } else {
                at += line.len();
            }
        }
        let in_at_least = |lines: usize| {
            let count = |it| records.iter().filter(|record| record.has(it)).count();
            Separator::ALL
                .iter()
                .copied()
                .filter(move |&it| it != Separator::Space && count(it) >= lines)
        };
        let mut in_all = in_at_least(records.len());
        let found = in_all.next().or_else(|| in_at_least(records.len().div_ceil(2)).next());
        let separator = given.or(found).or(Some(Separator::Space));
        (Self { separator, ..dialect }, in_all.next().filter(|_| given.is_none()))
    }

    pub fn read(self, document: &Document, limit: Limit) -> Reading<Table> {
        let (text, mut at) = (&document.text[..], document.start);
        let (mut table, mut sections, mut is_from_r) = (Table::new(limit), Vec::new(), false);
        let is_in_sections = text.contains("Column")
            && text.lines().filter(|line| is_octave_header(line.trim())).count() > 1;
        while at < text.len() {
            let mut start = at;
            at = next_line(text, at);
            let (whole, line) = (&text[start..at], text[start..at].trim());
            is_from_r |= is_r_header(line);
            if is_blank(whole) || line.starts_with("```") || self.is_chatter(line, &table) {
                table.gap = table.gap.max(Gap::Line);
            } else if is_r_header(line) || is_in_sections && is_octave_header(line) {
                sections.push(table.row_count());
            } else if line.starts_with("1.0e") && line.ends_with(" *")
                || line.starts_with("Common scale factor")
            {
                return Err(finding!(
                    start,
                    "the numbers below are scaled and rounded: print them in full"
                ));
            } else if let Some(open) =
                brackets::opening(whole).filter(|_| self.reads_brackets && !is_from_r)
            {
                at = brackets::read(text, start + open, self.endings, &mut table)?;
            } else if self.look(line) != Look::Cells {
                let record = Record::at(&text[..at], start, Endings::default());
                record.split(
                    text,
                    self.separator_of(&record),
                    self.look(line),
                    false,
                    &mut table,
                )?;
            } else {
                start += whole.find(",]").filter(|_| is_from_r).map_or(0, |len| len + 2);
                // Quotes may carry a record past its line, and semicolons may cut a line in several.
                while start < at {
                    let record = Record::at(text, start, self.endings);
                    record.split(
                        text,
                        self.separator_of(&record),
                        Look::Cells,
                        self.is_text,
                        &mut table,
                    )?;
                    start = record.next;
                }
                at = start;
            }
        }
        if sections.len() > 1 { table.join_sections(&sections) } else { Ok(table) }
    }

    fn separator_of(self, record: &Record) -> Separator {
        let counts = |&it: &Separator| record.has(it) && Some(it) != self.ignored;
        let strongest = || Separator::ALL.iter().copied().find(counts);
        self.separator.or_else(strongest).unwrap_or(Separator::Space)
    }

    fn look(self, line: &str) -> Look {
        let is_drawn = |it: char| ('\u{2500}'..='\u{257f}').contains(&it);
        let strokes = ["--", "==", ":-", "-:", "|-|", "─", "━", "═"];
        let is_ruled = line.chars().all(|it| "|+-=: ".contains(it) || is_drawn(it))
            && strokes.iter().any(|stroke| line.contains(stroke));
        let is_framed = || line.contains(|it| it == '|' || is_drawn(it)) || line.contains("-+");
        // Among text, `#ff0000` and a maze's `# . #` are cells.
        let is_word =
            |word: &str| word.chars().nth(1).is_some() && word.contains(char::is_alphanumeric);
        let is_wordy = |rest: &str| rest.starts_with(' ') && rest.split(' ').any(is_word);
        match after_comment_mark(line, self.endings)
            .map(|rest| rest.trim_start_matches(['#', '%', '/']))
        {
            Some(rest) if !self.is_text || line.len() == 1 || is_wordy(rest) => Look::Comment,
            _ if is_ruled && (!self.is_text || is_framed()) => Look::Rule,
            _ => Look::Cells,
        }
    }

    /// What a program prints round a matrix, such as the empty prompt of MATLAB, Octave or Python.
    fn is_chatter(self, line: &str, table: &Table) -> bool {
        let is_prompt =
            matches!(line, ">>" | ">>>") || line.starts_with("octave:") && line.ends_with('>');
        is_prompt && !self.is_text || table.row_count() == 0 && is_preamble(line)
    }
}

/// Tabs may enclose empty cells.
fn is_blank(line: &str) -> bool {
    line.trim().is_empty() && !line.contains('\t')
}

/// Octave's `ans =`, or Excel's `sep=;`.
fn is_preamble(line: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|it| it.is_alphanumeric() || it == '_')
    };
    line.strip_suffix(" =").is_some_and(is_name) || line.starts_with("sep=") && line.len() <= 5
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
fn is_r_header(line: &str) -> bool {
    line.starts_with("[,")
        && line.split_whitespace().all(|word| word.starts_with("[,") && word.ends_with(']'))
}
