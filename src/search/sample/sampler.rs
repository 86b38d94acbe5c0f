//! The handle that draws solutions at random.

use super::source::Source;
use super::weights::Weights;
use crate::search::random::Rng;
use crate::search::{Problem, Reason, Scope};
use crate::{Error, Result};

/// A run is kept with the chance weight / ceiling, and the ceiling is so many times the
/// [typical](Weights::typical) weight. Only what lies above it is drawn too seldom.
pub(super) const CEILING: f64 = 5.0;
/// The most cells that one call copies from a listing.
const CELLS_PER_CALL: usize = 1 << 22;

/// Draws solutions at random, each with the same chance, and with replacement.
///
/// It serves magic, semimagic and associative squares up to order 64, with n² listed numbers and
/// any givens. A seed always gives the same draws, whatever the threads and the buffers.
///
/// Draws are independent. They are exactly uniform where the solutions are few enough to list, and
/// otherwise to within about one part in a thousand of total variation.
///
/// ```
/// use magicsq::search::{Problem, Sampler};
///
/// let (mut sampler, mut square) = (Sampler::new(&Problem::new(6)?, 7, 1)?, [0; 36]);
/// while sampler.fill(&mut square)? == 0 {}
/// assert_eq!(square[..6].iter().sum::<i64>(), 111);
/// # Ok::<(), magicsq::Error>(())
/// ```
pub struct Sampler {
    area: usize,
    source: Source,
    /// Those of the last trial, and of every run since.
    weights: Option<Weights>,
    rng: Rng,
}

impl Sampler {
    /// Sets out to draw solutions of `problem`, on `threads` as for a [`Counter`](crate::search::Counter).
    ///
    /// # Errors
    /// [`Error::SampleNumbers`] for a pool or numbers that aren't listed, and [`Error::SampleKind`]
    /// for any other property, or past order 64.
    pub fn new(problem: &Problem, seed: u64, threads: usize) -> Result<Self> {
        let mut rng = Rng::with_seed(seed);
        let source = Source::new(problem, Scope::ALL, rng.fork(), threads, true)?;
        Ok(Self { area: problem.cells.len(), source, weights: None, rng })
    }

    /// Does a slice of work, writes the next draws one after another, and tells how many they are.
    /// There may be none yet. They end only if there is a [reason](Self::reason).
    ///
    /// # Errors
    /// [`Error::ShortBuffer`] if `out` can't hold one square, and [`Error::NoMemory`].
    pub fn fill(&mut self, out: &mut [i64]) -> Result<usize> {
        self.fill_with(out.len(), &mut |at, square| {
            out[at..][..square.len()].copy_from_slice(square)
        })
    }

    /// As `fill`, for a buffer of `len` cells. `write` gets each square with its offset.
    pub(crate) fn fill_with(
        &mut self,
        len: usize,
        write: &mut dyn FnMut(usize, &[i64]),
    ) -> Result<usize> {
        let room = len.min(CELLS_PER_CALL).checked_div(self.area).unwrap_or(1);
        if room == 0 {
            return Err(Error::ShortBuffer);
        }
        let (mut found, mut has_worked) = (0, false);
        while found < room {
            let at = found * self.area;
            if self.draw(&mut |square| write(at, square)) {
                found += 1;
            } else if found > 0 || has_worked {
                break;
            } else {
                self.source.work()?;
                has_worked = true;
            }
        }
        Ok(found)
    }

    /// Makes a draw from the work that is done, if that is enough for one.
    fn draw(&mut self, write: &mut dyn FnMut(&[i64])) -> bool {
        if let Some(census) = self.source.listed() {
            let Some(cells) = census.cells.as_ref().filter(|_| census.count > 0) else {
                return false;
            };
            write(&cells[self.rng.below(census.count as usize) * self.area..][..self.area]);
            return true;
        }
        while let Some(found) = self.source.take() {
            // A run has no say in its own ceiling.
            let weights = self.weights.get_or_insert(self.source.trials.latest);
            let typical = weights.typical();
            weights.add(found.as_ref().map(|it| it.0));
            if let Some(((weight, square), typical)) = found.zip(typical)
                && self.rng.fraction() * CEILING < weight.over(typical)
            {
                write(&square);
                return true;
            }
        }
        false
    }

    /// Why the problem has no solution, once that is proved.
    pub fn reason(&self) -> Option<Reason> {
        self.source.reason()
    }
}
