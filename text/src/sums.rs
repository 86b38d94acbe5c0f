//! The sums of a square's lines while it is being filled in.

use crate::Result;
use crate::number::{Number, Scale};

/// A line, as far as it is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineSum {
    /// The sum of its numbers, if it has any.
    pub sum: Option<Number>,
    /// Whether it has no blank.
    pub is_full: bool,
    /// Whether a full line has the stated sum or, failing that, one that more lines share than
    /// share any other. `None` where there is no telling yet.
    pub is_right: Option<bool>,
}

/// Every line of a square.
///
/// ```
/// use magicsq_text::sums::LineSums;
///
/// let cells = [8, 1, 6, 3, 5, 7, 4, 0, 3].map(|cell| (cell != 0).then(|| cell.into()));
/// let sums = LineSums::new(&cells, None)?;
/// assert_eq!(sums.rows.iter().map(|row| row.is_full).collect::<Vec<_>>(), [true, true, false]);
/// assert_eq!(sums.rows[2].sum, Some(7.into()));
/// assert_eq!([0, 1, 2].map(|col| sums.cols[col].is_right), [Some(true), None, Some(false)]);
/// # Ok::<(), magicsq_text::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LineSums {
    /// From the top.
    pub rows: Vec<LineSum>,
    /// From the left.
    pub cols: Vec<LineSum>,
    /// From the top left corner, and from the top right.
    pub diagonals: [LineSum; 2],
}

impl LineSums {
    /// `cells` are n² in reading order, and `None` is a blank.
    pub fn new(cells: &[Option<Number>], stated: Option<Number>) -> Result<Self> {
        let n = cells.len().isqrt();
        let scale = Scale::common(cells.iter().flatten().copied())?;
        let line = |first: usize, step: usize| -> Result<LineSum> {
            let (mut total, mut count) = (0, 0);
            for number in (0..n).filter_map(|index| cells[first + index * step]) {
                total += scale.up_to(number, u64::MAX.into(), "2⁶⁴ − 1")?;
                count += 1;
            }
            let sum = (count > 0).then(|| scale.down(total));
            Ok(LineSum { sum, is_full: count == n, is_right: None })
        };
        let last = n.saturating_sub(1);
        let starts = (0..n).map(|row| (row * n, 1)).chain((0..n).map(|col| (col, n)));
        let lines = starts.chain([(0, n + 1), (last, last)]).map(|(first, step)| line(first, step));
        let mut lines = lines.collect::<Result<Vec<_>>>()?;

        let wanted = stated.or_else(|| commonest(&lines));
        for line in lines.iter_mut().filter(|line| line.is_full) {
            line.is_right = wanted.map(|wanted| line.sum == Some(wanted));
        }
        let diagonals = [lines[2 * n], lines[2 * n + 1]];
        Ok(Self { rows: lines[..n].to_vec(), cols: lines[n..2 * n].to_vec(), diagonals })
    }
}

/// The sum that at least two full lines share, if no other has as many.
fn commonest(lines: &[LineSum]) -> Option<Number> {
    let mut sums: Vec<_> = lines.iter().filter(|it| it.is_full).filter_map(|it| it.sum).collect();
    sums.sort_unstable();
    let groups = || sums.chunk_by(Number::eq);
    let most = groups().map(<[Number]>::len).max().filter(|&most| most > 1)?;
    let mut winners = groups().filter(|group| group.len() == most);
    winners.next().filter(|_| winners.next().is_none()).map(|group| group[0])
}
