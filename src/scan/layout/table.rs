//! Writes a layout's table, a window of one panel's steps at a time.
//!
//! A window takes three passes: the panel's scan writes its offsets, they are widened into the
//! matrix's, and a copy moves them to the panel's place and drops those that are masked. A small
//! panel fits one window, so the next that is wired alike needs only the last pass.
//!
//! Large windows are faster, and a microcontroller's stack is small. So the window lies in the end
//! of the table, which is written last, and only the last few steps need the stack.
//!
//! ```text
//!   ┌──────────────────┬─────────────────────────┬────────┐
//!   │     written      │ → → →                   │ window │
//!   └──────────────────┴─────────────────────────┴────────┘
//! ```

use super::mask::{copy_all, copy_kept};
use super::{AnyPanel, Area, Layout};
use crate::kernel::simd::dispatch;
use crate::kernel::tuning::{MAX_WINDOW, WINDOW_OF_LARGE_PANEL, WINDOW_ON_STACK};
use crate::view::Slot;
use crate::{Error, Result};

/// How far the table has got.
pub(super) struct TableWriter<'a, P> {
    cols: u32,
    mask: Option<&'a [u8]>,
    /// Those that aren't finished.
    panels: &'a [P],
    /// The next step of the first of them.
    step: u32,
    /// How many of its cells the mask keeps.
    kept: u32,
}

impl<'a, P: AnyPanel> TableWriter<'a, P> {
    pub(super) fn new(&Layout { cols, mask, panels, .. }: &Layout<'a, P>) -> Self {
        Self { cols, mask, panels, step: 0, kept: 0 }
    }

    /// `out` has a slot for each step, and no more.
    pub(super) fn write(mut self, mut out: &mut [Slot<u32>]) -> Result<()> {
        while out.len() > 2 * WINDOW_ON_STACK {
            let (front, end) = out.split_at_mut(out.len() - MAX_WINDOW.min(out.len() / 2));
            self.fill(front, Slot::fill(end, 0))?;
            out = end;
        }
        self.fill(out, &mut [0; WINDOW_ON_STACK])
    }

    /// Fills `out` with the next offsets. `room` is where the window goes.
    #[inline(never)]
    fn fill(&mut self, mut out: &mut [Slot<u32>], room: &mut [u32]) -> Result<()> {
        // The panel whose steps are all in the window, widened.
        let mut held = None;
        while !out.is_empty() {
            let (panel, later) = self.panels.split_first().ok_or(Error::Internal)?;
            let area = panel.area()?;
            if self.step == 0 {
                self.kept = area.count(self.cols as usize, self.mask)? as u32;
            }
            if self.kept > 0 {
                let (read, written) = self.take_window((panel, area), room, &mut held, out)?;
                out = out.get_mut(written..).filter(|_| read > 0).ok_or(Error::Internal)?;
                self.step += read as u32;
            }
            if self.kept == 0 || self.step == area.cells() {
                (self.panels, self.step) = (later, 0);
            }
        }
        Ok(())
    }

    /// Takes a window of a panel's steps, or fewer if `out` gets full. Returns how many it has
    /// read, and how many written.
    fn take_window(
        &self,
        (panel, area): (&'a P, Area),
        room: &mut [u32],
        held: &mut Option<&'a P>,
        out: &mut [Slot<u32>],
    ) -> Result<(usize, usize)> {
        let (cells, left) = (area.cells() as usize, (area.cells() - self.step) as usize);
        let len = if cells <= room.len() {
            left
        } else {
            left.min(WINDOW_OF_LARGE_PANEL).min(room.len())
        };
        let window = room.get_mut(..len).ok_or(Error::Internal)?;
        let corner = area.top * self.cols + area.left;
        let mask = self.mask.filter(|_| self.kept < area.cells());

        if !held.is_some_and(|held| held.is_wired_as(panel)) {
            panel.scan()?.offsets(self.step.into(), window)?;
            *held = (len == cells).then_some(panel);
            let padding = self.cols - area.cols();
            match Divisor::new(area) {
                _ if padding == 0 => {}
                // The copy waits for memory, and meanwhile it can widen at no cost.
                Some(cols) if held.is_none() && mask.is_none() => {
                    return Ok(copy_all(
                        window,
                        move |it| corner + it + cols.divide(it) * padding,
                        out,
                    ));
                }
                Some(cols) => dispatch(
                    #[inline(always)]
                    || window.iter_mut().for_each(move |it| *it += cols.divide(*it) * padding),
                ),
                None => window.iter_mut().for_each(|it| *it += *it / area.cols().max(1) * padding),
            }
        }
        Ok(match mask.and_then(|mask| mask.get(corner as usize..)) {
            Some(mask) => copy_kept(window, corner, mask, out),
            None => copy_all(window, move |it| corner + it, out),
        })
    }
}

/// A panel's width, to find the rows of its offsets. Unlike a division, a product vectorises.
#[derive(Clone, Copy)]
struct Divisor {
    reciprocal: u32,
    shift: u32,
}

impl Divisor {
    /// The reciprocal has 32 bits, and is rounded up. That is exact for offsets below 2³¹.
    #[inline]
    fn new(panel: Area) -> Option<Self> {
        let cols = u64::from(panel.cols().max(1));
        let shift = 31 + cols.next_power_of_two().trailing_zeros();
        let reciprocal = (1u64 << shift).div_ceil(cols) as u32;
        (panel.cells() <= 1 << 31).then_some(Self { reciprocal, shift })
    }

    #[inline(always)]
    fn divide(self, offset: u32) -> u32 {
        ((u64::from(offset) * u64::from(self.reciprocal)) >> self.shift) as u32
    }
}
