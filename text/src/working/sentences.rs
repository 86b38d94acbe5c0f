//! Each step as one line of English.

use magicsq::search::{DeadEnd, Failure, Fit, Group, Rule, Step, Working};

use super::Narrator;
use crate::words::{self, capitalised, listed, with_minus};

/// A longer list of numbers is cut short.
const MAX_LISTED: usize = 40;

impl Narrator {
    /// A line for each step, and one for a dead end.
    pub fn lines(self, working: &Working) -> Vec<String> {
        let steps = working.steps().iter().map(|step| self.sentence(step));
        steps.chain(working.dead_end().map(|end| format!("But {}.", self.dead_end(end)))).collect()
    }

    /// One step, which may serve as a hint.
    pub fn sentence(self, step: &Step) -> String {
        let (n, value) = (self.order, self.number(step.value));
        let place = step.cell.map(|(row, col)| words::place(row, col));
        let here = place.as_deref().unwrap_or_default();
        capitalised(&match &step.rule {
            Rule::FullLine { line, known } => {
                let (line, total) = (words::line(*line, n), self.difference(known, &[]));
                format!("{line} is full, so every line adds up to {total} = {value}.")
            }
            Rule::Total { total } => {
                let total = self.number(*total);
                format!(
                    "the numbers total {total}, so every line adds up to {total} ÷ {n} = {value}."
                )
            }
            Rule::Subtraction { group, known, .. } if known.is_empty() => {
                format!("{} needs {value}.", self.group(*group))
            }
            Rule::Subtraction { group, sum, known } => {
                format!(
                    "{} needs {} = {value}.",
                    self.group(*group),
                    self.difference(&[*sum], known)
                )
            }
            Rule::StrikingOut { fits } if fits.is_empty() => {
                format!("only {value} is left to go {here}.")
            }
            Rule::StrikingOut { fits } => format!("only {value} fits {here}: {}.", self.fits(fits)),
            Rule::Trial { failures, .. } => self.trial(step.value, here, failures),
            Rule::Centre => self.centre(step),
            Rule::Comparison { line, known, other, others } => format!(
                "{} and {} have the same sum and share a blank, so the cell {here} is {} = {value}.",
                words::line(*line, n),
                words::line(*other, n),
                self.difference(others, known)
            ),
            Rule::Combination { groups, times, terms } => {
                let result = match place {
                    Some(place) => format!("All other blanks cancel, so the cell {place} is"),
                    None => "All blanks cancel, so every line adds up to".into(),
                };
                let arithmetic = match (self.arithmetic(terms), times) {
                    (total, 1) if total == value => String::new(),
                    (total, 1) => format!("{total} = "),
                    (total, _) if terms.len() < 2 => format!("{total} ÷ {times} = "),
                    (total, _) => format!("({total}) ÷ {times} = "),
                };
                format!("{}. {result} {arithmetic}{value}.", self.combination(groups))
            }
            Rule::Choice => {
                let free = place.map_or("sum".into(), |place| format!("number {place}"));
                format!("the lines allow any {free}, so there are many answers. Choose {value}.")
            }
            _ => {
                let found = place.map_or(format!("the sum {value}"), |it| format!("{value} {it}"));
                format!("no rule gets any further here. A search finds an answer with {found}.")
            }
        })
    }

    pub(super) fn dead_end(self, dead_end: DeadEnd) -> String {
        match dead_end {
            DeadEnd::Unavailable { group, value } => {
                let (group, value) = (self.group(group), self.number(value));
                format!("{group} needs {value}, which is not among the unused numbers")
            }
            DeadEnd::WrongSum { group, actual, sum } => {
                let [actual, sum] = [actual, sum].map(|it| self.number(it));
                format!("{} adds up to {actual}, not {sum}", self.group(group))
            }
            DeadEnd::NothingFits { row, col } => {
                format!("no unused number fits {}", words::place(row, col))
            }
            _ => "the grid cannot be completed".into(),
        }
    }

    fn fits(self, fits: &[Fit]) -> String {
        let clause = |fit: &Fit| {
            let (group, need) = (self.group(fit.group), self.number(fit.need));
            let blanks = words::counted(fit.blanks, "blank");
            format!(
                "{group} needs {need} from {blanks}, which allows {}",
                self.any_of(&fit.numbers)
            )
        };
        fits.iter().map(clause).collect::<Vec<_>>().join("; ")
    }

    fn trial(self, right: i64, place: &str, failures: &[Failure]) -> String {
        let mut tried: Vec<_> = failures.iter().map(|it| it.value).chain([right]).collect();
        tried.sort_unstable();
        let mut text = format!("only {} can go {place}.", self.any_of(&tried));
        for failure in failures {
            let forced = failure.steps.iter().filter_map(|step| {
                let (row, col) = step.cell?;
                Some(format!("{} (row {}, column {})", self.number(step.value), row + 1, col + 1))
            });
            let forced = match listed(forced, "and") {
                none if none.is_empty() => none,
                forced => format!("it forces {forced}, and "),
            };
            let (value, end) = (self.number(failure.value), self.dead_end(failure.dead_end));
            text += &format!(" Try {value}: {forced}then {end}.");
        }
        text + &format!(" So it is {}.", self.number(right))
    }

    fn centre(self, step: &Step) -> String {
        let (n, value) = (self.order as i64, self.number(step.value));
        let square = if n == 3 { "a 3×3 square" } else { "an associative square" };
        let result = match step.cell {
            Some(_) => format!("the centre is {} ÷ {n}", self.number(step.value * n)),
            None => format!("every line adds up to {}", self.arithmetic(&[(n, step.value / n)])),
        };
        format!("in {square} the sum is {n} times the centre, so {result} = {value}.")
    }

    fn combination(self, groups: &[(i64, Group)]) -> String {
        let [added, taken] = [1, -1].map(|sign| {
            let side = groups.iter().filter(|(weight, _)| weight.signum() == sign);
            let named = side.map(|&(weight, group)| match weight.abs() {
                1 => self.group(group),
                2 => format!("twice {}", self.group(group)),
                times => format!("{times} times {}", self.group(group)),
            });
            listed(named, "and")
        });
        if taken.is_empty() {
            format!("add {added}")
        } else {
            format!("add {added}, and take away {taken}")
        }
    }

    fn group(self, group: Group) -> String {
        match group {
            Group::Line(line) => words::line(line, self.order),
            Group::Pair(row, col) => {
                format!("the pair of opposite cells with one {}", words::place(row, col))
            }
        }
    }

    fn any_of(self, numbers: &[i64]) -> String {
        let shown = numbers.iter().take(MAX_LISTED).map(|&number| self.number(number));
        let rest = numbers.len().saturating_sub(MAX_LISTED);
        listed(shown.chain((rest > 0).then(|| format!("{rest} more"))), "or")
    }

    fn difference(self, added: &[i64], taken: &[i64]) -> String {
        let added = added.iter().map(|&number| (1, number));
        self.arithmetic(&added.chain(taken.iter().map(|&number| (-1, number))).collect::<Vec<_>>())
    }

    /// "2 × 34 + 5 − (−7)", from weights and numbers. What is added comes first.
    fn arithmetic(self, terms: &[(i64, i64)]) -> String {
        let (added, taken): (Vec<_>, Vec<_>) = terms.iter().partition(|(weight, _)| *weight > 0);
        let mut text = String::from(if added.is_empty() { "0" } else { "" });
        for (weight, number) in added.into_iter().chain(taken) {
            if !text.is_empty() {
                text += if weight > 0 { " + " } else { " − " };
            }
            if weight.abs() > 1 {
                text += &format!("{} × ", weight.abs());
            }
            let written = self.number(number);
            text += &if number < 0 && !text.is_empty() { format!("({written})") } else { written };
        }
        text
    }

    fn number(self, scaled: impl Into<i128>) -> String {
        with_minus(self.scale.down(scaled))
    }
}
