//! Why a puzzle has no solution, in words.

use magicsq::search::Reason;
use magicsq::{Line, Properties};

use super::{Question, Supply};
use crate::words;

impl Question {
    /// Why there is no solution, with the numbers as they were posed and the places as ordinals.
    pub fn no_solution(&self, reason: Reason) -> String {
        if let Some(simpler) = self.fault_by_centre(reason) {
            return simpler;
        }
        let line = |line| words::line(line, self.problem.order());
        let number = |scaled: i64| self.scale.down(scaled);
        match reason {
            Reason::NotAmongNumbers { row, col, value } => {
                let numbers = self.numbers_name();
                format!("the {} {} is not one of {numbers}", number(value), words::place(row, col))
            }
            Reason::UsedTooOften { row, col, value } => format!(
                "the {} {} is used more often than the numbers allow",
                number(value),
                words::place(row, col)
            ),
            Reason::WrongSum { line: it, actual, sum } => {
                format!("{} adds up to {}, not {}", line(it), number(actual), number(sum))
            }
            Reason::OutOfReach { line: it, sum } => format!(
                "{} cannot add up to {} with the numbers that are left",
                line(it),
                number(sum)
            ),
            Reason::IndivisibleTotal { total, order } => format!(
                "the numbers total {}, which {order} rows cannot share equally",
                self.scale.down(total)
            ),
            Reason::SumMismatch { actual, sum } => format!(
                "these numbers make every line add up to {}, not {}",
                number(actual),
                number(sum)
            ),
            Reason::ImpossibleSum { sum } => {
                format!("no line of these numbers adds up to {}", number(sum))
            }
            Reason::NoOpposite { row, col, pair_sum } => format!(
                "opposite cells must add up to {}, which the cell {} and the one opposite it cannot",
                number(pair_sum),
                words::place(row, col)
            ),
            Reason::NoPair { first, second, pair_sum } => format!(
                "the cell {} and the one {} must add up to {}, and cannot",
                words::place(first.0, first.1),
                words::place(second.0, second.1),
                number(pair_sum)
            ),
            Reason::FractionalShare { cells, sum } => format!(
                "groups of {cells} cells must each add up to {}, which these numbers cannot",
                self.scale.over(self.problem.order() as i64).down(i128::from(sum) * cells as i128)
            ),
            Reason::Clash { lines } => {
                let lines = words::listed(lines.iter().map(line), "and");
                match self.rules.sum {
                    Some(sum) => {
                        format!("whatever the blanks hold, {lines} cannot each add up to {sum}")
                    }
                    None => format!("whatever the blanks hold, {lines} cannot have the same sum"),
                }
            }
            Reason::ForcedValue { row, col, value } => format!(
                "the lines force {} into the blank {}, and that is {}",
                number(value),
                words::place(row, col),
                if value > 0 { "a given" } else { "not positive" }
            ),
            Reason::ForcedPair { first, second } => format!(
                "the lines leave no two different positive numbers, other than givens, for the blank {} and the one {}",
                words::place(first.0, first.1),
                words::place(second.0, second.1)
            ),
            other => other.to_string(),
        }
    }

    /// "1 to 9", or "the numbers".
    pub(crate) fn numbers_name(&self) -> String {
        match self.rules.supply {
            Supply::Normal => format!("1 to {}", self.givens.len()),
            _ => "the numbers".into(),
        }
    }

    /// In a 3×3 or an associative square the sum is n times the centre. Where that shows the fault,
    /// it is simpler than the `reason`, which would take several lines to say the same.
    fn fault_by_centre(&self, reason: Reason) -> Option<String> {
        let (n, middle) = (self.problem.order(), self.givens.len() / 2);
        let square = match self.rules.properties {
            it if n == 3 && it != Properties::SEMIMAGIC => "a 3×3 square",
            it if n % 2 == 1 && it.contains(Properties::ASSOCIATIVE) => "an associative square",
            _ => return None,
        };
        let rule = format!("in {square} the sum is {n} times the centre");
        // In steps of 1/2n, both half a pair and an n-th of a line are whole.
        let (order, fine) = (n as i128, self.scale.over(2 * n as i64));
        let given = |cell: usize| self.givens[cell].map(|it| 2 * order * i128::from(it));
        let by_sum = self.problem.sum().map(|sum| 2 * i128::from(sum));
        let centre = match reason {
            Reason::NoCentre { pair_sum } | Reason::NoOpposite { pair_sum, .. } => {
                order * i128::from(pair_sum)
            }
            Reason::Clash { lines } if lines.iter().count() > 2 => {
                by_sum.filter(|_| self.rules.sum.is_some()).or(given(middle)).or(by_sum)?
            }
            _ => return None,
        };
        let [wanted, sum] = [centre, order * centre].map(|it| fine.down(it));
        match (given(middle), reason) {
            (Some(given), _) if given != centre => {
                let given = fine.down(given);
                return Some(format!("the centre must be {wanted}, not {given}: {rule}"));
            }
            (None, Reason::NoCentre { .. }) => {
                let fault = "which is not among the unused numbers";
                return Some(format!("the centre must be {wanted}, {fault}: {rule}"));
            }
            _ => {}
        }
        lines(n).find_map(|(line, cells)| {
            let total = |centre| -> Option<i128> {
                cells.clone().map(|cell| if cell == middle { centre } else { given(cell) }).sum()
            };
            let actual = total(Some(centre)).map(|it| fine.down(it)).filter(|&it| it != sum)?;
            let line = words::line(line, n);
            Some(match total(given(middle)) {
                Some(_) => format!("{line} adds up to {actual}, not {sum}: {rule}"),
                None => format!(
                    "{line} would add up to {actual}, not {sum}: {rule}, so the centre is {wanted}"
                ),
            })
        })
    }
}

/// The rows, the columns and the two diagonals, each with its cells.
fn lines(n: usize) -> impl Iterator<Item = (Line, impl Iterator<Item = usize> + Clone)> {
    let rows = (0..n).map(move |row| (Line::Row(row), row * n, 1));
    let cols = (0..n).map(move |col| (Line::Column(col), col, n));
    let diagonals = [(Line::Diagonal(0), 0, n + 1), (Line::Antidiagonal(0), n - 1, n - 1)];
    let lines = rows.chain(cols).chain(diagonals);
    lines.map(move |(line, first, step)| (line, (0..n).map(move |index| first + index * step)))
}
