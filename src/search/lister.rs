//! Lists every solution, batch by batch.

use std::sync::Arc;

use super::cases::Cases;
use super::exact::{self, Event, Share, Walk};
use super::model::Model;
use super::reason::{Outcome, Reason, Stop, Verdict};
use super::symmetry::{Symmetries, is_least};
use super::task::{Meter, TURN, TURNS_PER_CALL, Task};
use super::unlisted::{self, Start};
use super::{Problem, Scope};
use crate::{Error, Result};

/// Lists the solutions of a problem, each exactly once, in no promised order.
///
/// ```
/// use magicsq::search::{Lister, Problem, Scope};
///
/// let mut lister = Lister::new(&Problem::new(3)?, Scope::UP_TO_SYMMETRY)?;
/// let (mut batch, mut squares) = ([0; 900], Vec::new());
/// while !lister.is_done() {
///     let found = lister.fill(&mut batch)?;
///     squares.extend_from_slice(&batch[..9 * found]);
/// }
/// assert_eq!(squares, [2, 7, 6, 9, 5, 1, 4, 3, 8]);
/// # Ok::<(), magicsq::Error>(())
/// ```
pub struct Lister {
    area: usize,
    scope: Scope,
    /// That of one sum at a time.
    listing: Task<Verdict<Listing>>,
    /// The most that a walk has reported. Its own figure dips while it backs out of a branch.
    progress: f64,
    has_walked: bool,
    has_found: bool,
}

impl Lister {
    /// Sets out to list the solutions in `scope`.
    ///
    /// # Errors
    /// None: [`Self::fill`] reports them.
    pub fn new(problem: &Problem, scope: Scope) -> Result<Self> {
        let (area, listing) =
            (problem.cells.len(), Listing::task(Start::Posed(problem.settled()), scope));
        Ok(Self { area, scope, listing, progress: 0.0, has_walked: false, has_found: false })
    }

    /// Does a slice of work, writes the solutions that it finds one after another, and tells how
    /// many they are. There may be none although more will come: only [`Self::is_done`] marks
    /// the end.
    ///
    /// # Errors
    /// [`Error::ShortBuffer`] if `out` can't hold one square, and otherwise as for
    /// [`Counter::step`](super::Counter::step).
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
        let area = self.area;
        let room = len.checked_div(area).unwrap_or(1);
        if room == 0 {
            return Err(Error::ShortBuffer);
        }
        let Some(Ok(listing)) = self.listing.advance(TURNS_PER_CALL)? else { return Ok(0) };
        let (mut found, mut work) = (0, TURNS_PER_CALL * TURN);
        while found < room {
            match listing.next(&mut work) {
                Ok(Some(square)) => write(found * area, square),
                // A failure leaves the walk as it was, so it can wait for the next call.
                Err(error) if found == 0 => return Err(error),
                Ok(None) | Err(_) => break,
            }
            found += 1;
        }
        self.progress = self.progress.max(listing.cases.progress(listing.walk.progress()));
        (self.has_walked, self.has_found) = (true, self.has_found || listing.any);
        if listing.done && !listing.cases.are_over() {
            self.listing = Listing::task(Start::Next(listing.cases.clone()), self.scope);
        }
        Ok(found)
    }

    /// What the written cells are to be divided by. It is 1, unless
    /// [any numbers](super::Unlisted::Any) have one solution, and that is fractional.
    pub fn denominator(&self) -> i64 {
        match self.listing.result() {
            Some(Ok(listing)) => listing.denominator,
            _ => 1,
        }
    }

    /// Whether every solution has been written.
    pub fn is_done(&self) -> bool {
        self.listing.result().is_some_and(|listing| listing.as_ref().map_or(true, |it| it.done))
    }

    /// An estimate of the work that is done, which rises from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.is_done() { 1.0 } else { self.progress }
    }

    /// Why the problem has no solution, once that is proved. One empty shard proves nothing.
    pub fn reason(&self) -> Option<Reason> {
        match self.listing.result()? {
            Err(reason) if !self.has_walked => Some(*reason),
            _ => (self.is_done() && !self.has_found && self.scope.shards == 1)
                .then_some(Reason::Exhausted),
        }
    }
}

/// Walks to one solution of each class, and then goes through the rest of the class.
struct Listing {
    cases: Cases,
    model: Arc<Model>,
    denominator: i64,
    scope: Scope,
    walk: Box<dyn Walk>,
    group: Symmetries,
    /// The solution that the walk stands on, if the group has maps.
    original: Vec<i64>,
    /// How many of the group's maps are still to be applied to it.
    maps_left: usize,
    image: Vec<i64>,
    any: bool,
    done: bool,
}

impl Listing {
    #[inline(never)]
    fn task(start: Start, scope: Scope) -> Task<Verdict<Self>> {
        Task::new(async move { Stop::sort(Self::new(start, scope).await) })
    }

    async fn new(start: Start, scope: Scope) -> Outcome<Self> {
        let meter = &mut Meter::new();
        let (mut cases, denominator) = unlisted::cases(start, meter).await?;
        let model = cases.next_model(meter).await?;
        let group = Symmetries::of(&model, meter).await?;
        let ascending = group.ascending_pairs(model.rules)?;
        let mut walk = exact::walk(&model, &ascending, None, meter).await?;
        walk.restart(Share::of_shard(scope));
        let image = if group.maps.is_empty() { Vec::new() } else { model.grid.clone() };
        let original = image.clone();
        Ok(Self {
            cases,
            model,
            denominator,
            scope,
            walk,
            group,
            original,
            maps_left: 0,
            image,
            any: false,
            done: false,
        })
    }

    /// The next solution, unless the work or the tree runs out first.
    fn next(&mut self, work: &mut i64) -> Result<Option<&[i64]>> {
        while *work > 0 {
            let is_image = self.maps_left > 0;
            let square = if is_image {
                self.maps_left -= 1;
                for (cell, &source) in self.image.iter_mut().zip(&self.group.maps[self.maps_left]) {
                    *cell = self.original[usize::from(source)];
                }
                &self.image
            } else {
                let event = self.walk.run(work)?;
                self.done = event == Event::Finished;
                if event != Event::Solution {
                    break;
                }
                let (square, len) = (self.walk.square(), self.original.len());
                self.original.copy_from_slice(&square[..len]);
                (self.maps_left, self.any) = (self.group.maps.len(), true);
                square
            };
            *work -= 10 + 5 * square.len() as i64;
            if !self.scope.up_to_symmetry || is_least(&self.model, square, work) {
                return Ok(Some(if is_image { &self.image } else { self.walk.square() }));
            }
        }
        Ok(None)
    }
}
