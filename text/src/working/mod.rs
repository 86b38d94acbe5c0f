//! The working of a puzzle, in English and as JSON.

mod json;
mod sentences;

use crate::number::Scale;

/// Tells the steps of one puzzle.
///
/// ```
/// use magicsq::search::{Explainer, Problem};
/// use magicsq_text::number::Scale;
/// use magicsq_text::working::Narrator;
///
/// let cells = [8, 1, 0, 0, 5, 0, 0, 0, 0].map(|cell| (cell != 0).then_some(cell));
/// let mut explainer = Explainer::new(&Problem::from_cells(3, &cells)?.with_sum(15), 0)?;
/// while !explainer.step()? {}
/// let lines = Narrator { order: 3, scale: Scale::WHOLE }.lines(explainer.working().unwrap());
/// assert_eq!(lines[0], "The 1st row needs 15 − 8 − 1 = 6.");
/// # Ok::<(), magicsq::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Narrator {
    /// The puzzle's order.
    pub order: usize,
    /// The question's scale, [over](Scale::over) the solver's denominator.
    pub scale: Scale,
}
