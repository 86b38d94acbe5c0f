//! Matrices pasted from code: MATLAB's `[8 1 6; 3 5 7]`, nested lists, and what NumPy prints.

use super::document::require_text;
use super::finding::{Reading, finding};
use super::record::Syntax;
use super::table::{Field, Gap, Look, Quoting, Table, unescape};
use super::token::ELLIPSIS;

const MAX_DEPTH: usize = 32;

/// Where the first bracket is, if the line opens a matrix, perhaps after `A =` and `np.array(`.
pub fn opening(line: &str) -> Option<usize> {
    let is_name = |it: &str| it.starts_with(char::is_alphabetic) && !it.contains([',', '"', '\t']);
    let assignment = line.split_once('=').filter(|(name, _)| is_name(name.trim_start()));
    let code = assignment.map_or(line, |(_, value)| value).trim_start();
    let rest = code.trim_start_matches(|it: char| it.is_ascii_alphabetic() || "._".contains(it));
    let code = rest.strip_prefix('(').filter(|_| rest.len() < code.len()).unwrap_or(code);
    (code.starts_with(['[', '{']) || code.starts_with("((")).then(|| line.len() - code.len())
}

/// A list that is not closed yet.
struct List {
    start: usize,
    closer: char,
    /// What it holds so far: cells if true, or else lists.
    has_cells: Option<bool>,
}

/// Adds the rows of the lists that start at `at`, and returns where the text after them starts.
pub fn read(text: &str, mut at: usize, syntax: Syntax, table: &mut Table) -> Reading<usize> {
    let (mut open, mut row_start, mut wants_item) = (Vec::<List>::new(), at, true);
    // The list that holds the rows, and whether outermost lists stand below each other.
    let (mut home, mut are_stacked, mut closed) = (None, None, None);
    let mut earlier_rows = table.heads.len();
    loop {
        let (rest, depth) = (&text[at..], open.len());
        let fault = |cause: &str| Err(finding(at, cause));
        let lines = || closed.filter(|_| depth == 0).map(|end| text[end..at].matches('\n').count());
        let mut len = rest.chars().next().map_or(0, char::len_utf8);
        match (rest.chars().next(), open.last_mut()) {
            (None, Some(list)) => return Err(finding(list.start, "this bracket is never closed")),
            // Only MATLAB ends a row with the line. NumPy wraps long rows, one level down.
            (Some(it), Some(_)) if it == ';' || it == '\n' && depth == 1 => {
                table.end_row(row_start, Look::Cells, None);
                row_start = text.len() - rest[1..].trim_start().len();
            }
            (Some(it), _) if it.is_whitespace() => {}
            _ if syntax.comment(rest).is_some() => len = rest.find('\n').unwrap_or(rest.len()),
            (Some('[' | '{' | '('), _) if depth == MAX_DEPTH => {
                return fault("brackets are nested more than 32 deep");
            }
            (Some(bracket @ ('[' | '{' | '(')), parent) => {
                if parent.is_some_and(|it| it.has_cells.replace(false) == Some(true)) {
                    return fault("a list stands among cells");
                }
                // Several lists in a row are the rows, as a loop prints them.
                if lines().is_some_and(|it| *are_stacked.get_or_insert(it > 0) != (it > 0)) {
                    let fault = finding(at, "lists stand both beside and below each other");
                    return Err(fault.advise("if they are cells, give --separator"));
                }
                if depth == 0 {
                    // A list of one row may go on with the next, right below it.
                    let rows =
                        table.heads.len() - std::mem::replace(&mut earlier_rows, table.heads.len());
                    table.gap = if rows == 1 && lines() < Some(2) { Gap::None } else { Gap::Line };
                }
                let closer = [']', '}', ')']["[{(".find(bracket).unwrap_or(0)];
                open.push(List { start: at, closer, has_cells: None });
                (row_start, wants_item) = (at, true);
            }
            // What code puts after a matrix without changing it.
            (Some(',' | ';' | ')'), None) => {}
            (Some(_), None) if rest.starts_with("dtype") => len = rest.find(')').unwrap_or(5),
            (Some(_), None) if lines() == Some(0) => {
                return fault("this follows the end of the matrix");
            }
            (_, None) => return Ok(at),
            (Some(it), Some(list)) if it == list.closer => {
                list.has_cells.ok_or_else(|| finding(list.start, "this list is empty"))?;
                table.end_row(row_start, Look::Cells, None);
                (closed, wants_item, _) = (Some(at), false, open.pop());
            }
            (Some(']' | '}' | ')'), Some(list)) => {
                return fault(&format!("expected {}", list.closer));
            }
            (Some(','), _) if wants_item => return fault("nothing stands before this comma"),
            (Some(','), _) => wants_item = true,
            _ if rest.starts_with("...") || rest.starts_with('…') => return fault(ELLIPSIS),
            (_, Some(list)) => {
                if list.has_cells.replace(true) == Some(false) {
                    return fault("a cell stands outside the rows");
                }
                let parent = depth.checked_sub(2).map(|parent| open[parent].start);
                if home.replace(parent).is_some_and(|home| home != parent) {
                    table.gap = Gap::List;
                }
                let field = cell(text, at)?;
                table.push(field)?;
                (len, wants_item) = (field.span().len(), false);
            }
        }
        at += len;
    }
}

fn cell(text: &str, start: usize) -> Reading<Field> {
    let (rest, mut depth, mut is_escaped) = (&text[start..], 0, false);
    let Some(quote) = rest.chars().next().filter(|&it| it == '"' || it == '\'') else {
        // A word keeps its own parentheses, as in `np.int64(8)`.
        let len = rest.find(|it: char| {
            depth += i32::from(it == '(') - i32::from(it == ')');
            depth < 0 || it.is_whitespace() || matches!(it, ',' | ';' | '[' | ']' | '{' | '}')
        });
        return Ok(Field::new(start..start + len.unwrap_or(rest.len()), Quoting::Bare));
    };
    let len = rest[1..].find(|it: char| {
        let is_end = it == '\n' || it == quote && !is_escaped;
        is_escaped = it == '\\' && !is_escaped;
        is_end
    });
    let len = len.filter(|len| rest[1 + len..].starts_with(quote));
    let len = len.ok_or_else(|| finding(start, "this quote is never closed"))?;
    if rest[len + 2..].trim_start().starts_with(':') {
        return Err(finding(start, "this is a JSON object: give the list of rows alone"));
    }
    if rest[1..=len].contains('\\') {
        let unknown = || finding(start, "this string has an escape that JSON does not have");
        require_text(&unescape(&rest[1..=len]).ok_or_else(unknown)?, |_| start)?;
    }
    Ok(Field::new(start..start + len + 2, Quoting::Escaped))
}
