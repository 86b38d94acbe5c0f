//! Random grids in every form, with something added or spoiled.

use fastrand::Rng;
use magicsq_text::read::Options;

use crate::forms::{FORMS, Form, Grid, pick};
use crate::{Outcome, read_grids, read_with};

const TITLES: &[&str] =
    &["My square", "Puzzle 7, hard", "Dürer, 1514", "Week 12 of 40", "# 1 2", "% draft", "Name:"];
const FOOTERS: &[&str] = &["The end", "Page 1 of 2", "Line total: 111", "Sums: 65 65", "// 7 8"];
const BAD_CELLS: &[&str] = &[
    "#REF!",
    "#VALUE!",
    "#N/A",
    "#NAME?",
    "#DIV/0!",
    "#NV",
    "###",
    "Err:502",
    "oops",
    "TRUE",
    "n/a",
    "l",
    "1O",
    "7a",
    "I2",
    "12kg",
    "45%",
    "€20",
    "1/0",
    "--3",
    "1e",
    "2024-01-05",
    "=A1+1",
];

/// Runs `check` on seeded grids in each form. It returns what is wrong, if anything is.
fn for_all(check: impl Fn(&mut Rng, Form, &Grid, Vec<Vec<String>>) -> Option<String>) {
    let cases = std::env::var("MAGICSQ_FUZZ_CASES").map_or(100, |cases| cases.parse().unwrap());
    let mut faults = Vec::new();
    for (seed, &form) in (0..).zip(FORMS.iter().cycle().take(cases * FORMS.len())) {
        let rng = &mut Rng::with_seed(seed);
        let grid = Grid::random(rng);
        let cells = form.spell(rng, &grid);
        let fault = check(rng, form, &grid, cells);
        faults.extend(fault.map(|fault| format!("seed {seed}, {}: {fault}", form.name)));
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(12)].join("\n")
    );
}

impl Outcome {
    fn is(&self, grids: &[&Grid]) -> bool {
        self.grids.as_ref().is_ok_and(|found| found.iter().eq(grids.iter().copied()))
    }

    fn is_refused_at(&self, place: &str) -> bool {
        self.grids.as_ref().is_err_and(|why| why.starts_with(place))
    }

    fn has_remark_on(&self, line: usize) -> bool {
        self.remarks.iter().any(|remark| remark.starts_with(&format!("line {line},")))
    }

    fn unless(&self, is_right: bool, text: &str) -> Option<String> {
        (!is_right)
            .then(|| format!("{text:?} gives {:?}", self.grids.as_ref().map(|it| it[0].rows.len())))
    }
}

/// One of the lines or none, perhaps with the separators that a spreadsheet would add.
fn line(rng: &mut Rng, lines: &[&str], form: Form, order: usize) -> String {
    let line = pick(rng, lines);
    match (rng.u8(..3), form.padding()) {
        (0, _) => String::new(),
        (1, Some(padding)) => format!("\"{line}\"{}\n", padding.repeat(order - 1)),
        _ => format!("{line}\n"),
    }
}

#[test]
fn every_form_gives_its_grid_between_a_title_and_a_footer() {
    for_all(|rng, form, grid, cells| {
        let [title, footer] = [TITLES, FOOTERS].map(|it| line(rng, it, form, cells.len()));
        let text = title + &form.write(&cells) + &footer;
        let outcome =
            read_grids(&text.replace('\n', pick(rng, &["\n", "\r\n", "\r"])), grid.is_puzzle);
        outcome.unless(outcome.is(&[grid]), &text)
    });
}

#[test]
fn a_bad_cell_is_refused_with_its_place() {
    for_all(|rng, form, grid, mut cells| {
        let (order, bad) = (cells.len(), pick(rng, BAD_CELLS));
        cells[rng.usize(..order)][rng.usize(..order)] = "\0".into();
        let title = pick(rng, &["", "", "My square\n", "Week 12 of 40\n\n"]);
        let text = format!("{title}{}{}", form.write(&cells), pick(rng, &["", "", "The end\n"]));
        let before = text.split('\0').next().unwrap().trim_end_matches('"');
        let place = format!("line {},", before.matches('\n').count() + 1);
        let text = text.replace('\0', bad);
        let outcome = read_grids(&text, grid.is_puzzle);
        // After a space, these start a comment, and the row is refused for what it then lacks.
        let may_be_comment = bad.starts_with('#') && !before.ends_with([',', ';', '\t', '|']);
        let is_named = outcome.grids.as_ref().is_err_and(|why| why.contains(&format!("{bad:?}")));
        let is_right = outcome.is_refused_at(&place) && is_named;
        outcome.unless(is_right || may_be_comment && outcome.is_refused_at("line "), &text)
    });
}

#[test]
fn what_cells_hold_never_changes_the_size_that_separators_give() {
    let odd_cells =
        ["not sure", "1 2", "1;2", "a|b", "[3]", "(4)", "==", "---", "%", "//", "#x", "7"];
    for_all(|rng, form, grid, mut cells| {
        let (order, padding) = (cells.len(), form.padding()?);
        for _ in 0..rng.usize(1..4) {
            let bad = if rng.bool() { pick(rng, BAD_CELLS) } else { pick(rng, &odd_cells) };
            let [row, col] = [(); 2].map(|()| [0, order - 1, rng.usize(..order)][rng.usize(..3)]);
            cells[row][col] = if bad.contains(padding) { "oops" } else { bad }.into();
        }
        let text = form.write(&cells);
        let outcome = read_grids(&text, grid.is_puzzle);
        let has_size = matches!(outcome.grids.as_deref(), Ok([it]) if it.rows.len() == order);
        outcome.unless(has_size || outcome.is_refused_at("line "), &text)
    });
}

#[test]
fn labels_units_and_totals_give_the_same_grid_or_a_refusal() {
    for_all(|rng, form, grid, mut cells| {
        let order = cells.len();
        match rng.u8(..5) {
            0 => (1..).zip(&mut cells).for_each(|(at, row)| row.insert(0, format!("row{at}"))),
            1 => cells.iter_mut().for_each(|row| row.push("metres".into())),
            2 => cells.iter_mut().flatten().filter(|it| it.len() > 1).for_each(|it| *it += "kg"),
            3 => cells.iter_mut().for_each(|row| row.push("sum=65".into())),
            _ => cells.push([vec!["Total".into()], vec!["65".into(); order]].concat()),
        }
        let title = pick(rng, &["", "", "My square\n", &format!("{order}\n"), "1514\n"]).to_owned();
        let text = title + &form.write(&cells) + pick(rng, &["", "", "65\n"]);
        let outcome = read_grids(&text, grid.is_puzzle);
        outcome.unless(outcome.is(&[grid]) || outcome.is_refused_at("line "), &text)
    });
}

#[test]
fn totals_on_both_sides_are_left_out_on_request_and_otherwise_remarked() {
    for_all(|_, form, grid, mut cells| {
        let order = cells.len();
        let rows: Vec<Vec<_>> = grid.rows.iter().map(|it| it.iter().flatten().collect()).collect();
        (!grid.is_puzzle && form.name != "trailing commas").then_some(())?;
        let sums: Vec<i128> = rows.iter().map(|row| row.iter().copied().sum()).collect();
        let mut below: Vec<i128> =
            (0..order).map(|at| rows.iter().map(|it| it[at]).sum()).collect();
        (!sums.contains(&0) && !below.contains(&0)).then_some(())?;
        cells.iter_mut().zip(&sums).for_each(|(row, sum)| row.push(sum.to_string()));
        below.push(sums.iter().sum());
        cells.push(below.iter().map(i128::to_string).collect());
        let text = form.write(&cells);
        let outcome = read_with(&text, false, Options { has_totals: true, ..Options::default() });
        let is_remarked = read_grids(&text, false).remarks.iter().any(|it| it.contains("totals"));
        outcome.unless(outcome.is(&[grid]) && is_remarked, &text)
    });
}

#[test]
fn skipped_numbers_get_a_remark_and_too_many_a_refusal() {
    for_all(|rng, form, grid, cells| {
        let counts: Vec<_> = (0..rng.usize(1..5)).map(|_| rng.usize(2..9)).collect();
        let note = |&count: &usize| format!("Note these{}\n", " 77".repeat(count));
        let (notes, square) = (counts.iter().map(note).collect::<String>(), form.write(&cells));
        let (text, first) = match rng.bool() {
            true => (notes + &square, 1),
            false => (format!("{square}{notes}"), square.lines().count() + 1),
        };
        let outcome = read_grids(&text, grid.is_puzzle);
        let is_grid = counts.chunk_by(PartialEq::eq).any(|it| it.len() >= it[0].min(3));
        let are_remarked = (first..first + counts.len()).all(|it| outcome.has_remark_on(it));
        let is_right = match is_grid || counts.iter().sum::<usize>() >= cells.len().pow(2) {
            true => outcome.is_refused_at("line "),
            false => outcome.is(&[grid]) && are_remarked,
        };
        outcome.unless(is_right, &text)
    });
}

#[test]
fn a_second_grid_is_read_or_refused_but_never_dropped() {
    for_all(|rng, form, grid, cells| {
        let has_rows =
            |it: &Grid| it.rows.iter().filter(|it| it.iter().any(Option::is_some)).count() > 1;
        let mut seconds = std::iter::repeat_with(|| Grid::random(rng));
        let second = seconds.find(|it| it.is_puzzle == grid.is_puzzle && has_rows(it))?;
        has_rows(grid).then_some(())?;
        let mut others = form.spell(rng, &second);
        let order = others.len();
        match rng.u8(..3) {
            0 => others.iter_mut().for_each(|row| row.insert(0, "row".into())),
            1 => {
                others[rng.usize(..order)][rng.usize(1..order)] =
                    pick(rng, &["oops", "#REF!", "1O"]).into()
            }
            _ => {}
        }
        let (mut texts, mut grids) = ([form.write(&cells), form.write(&others)], [grid, &second]);
        if rng.bool() {
            texts.reverse();
            grids.reverse();
        }
        let text = texts.join(pick(rng, &["\n", "\nAnother\n"]));
        let outcome = read_grids(&text, grid.is_puzzle);
        outcome.unless(outcome.is(&grids) || outcome.is_refused_at("line "), &text)
    });
}

#[test]
fn thousands_are_read_where_they_can_be_nothing_else() {
    for_all(|rng, form, grid, mut cells| {
        let marks: &[&str] = match form.name {
            "tabs" | "semicolons" | "quotes" | "bars" => &[" ", "\u{a0}", "\u{202f}", ",", "."],
            "spaces" | "double spaced" => &[",", "."],
            _ => return None,
        };
        let (mark, mut grid) = (pick(rng, marks), grid.clone());
        for (at, (number, cell)) in grid
            .rows
            .iter_mut()
            .flatten()
            .flatten()
            .zip(cells.iter_mut().flatten().filter(|it| it.len() > 1))
            .enumerate()
        {
            *number %= 1000;
            *number += i128::from(*number == 0);
            *cell = number.to_string();
            for _ in 0..if at == 0 { 2 } else { rng.u8(..3) } {
                let group = pick(rng, &[0, 5, 250]);
                *number = 1000 * *number + number.signum() * group;
                *cell += &format!("{mark}{group:03}");
            }
        }
        let text = form.write(&cells);
        let outcome = read_grids(&text, grid.is_puzzle);
        outcome.unless(outcome.is(&[&grid]), &text)
    });
}
