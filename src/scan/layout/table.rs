//! Writes a layout's table, a window of one panel's steps at a time.
//!
//! A window takes three passes: the panel's scan writes its offsets, `widen` turns them into the
//! matrix's, and `copy` moves them to the panel's place and drops those that are masked. A small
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

use super::{AnyPanel, Layout};
use crate::kernel::simd::dispatch;
use crate::view::Slot;
use crate::{Error, Result};

/// 16 KiB, so that a window stays in the first cache. It holds a panel of 64×64.
const WINDOW: usize = 4096;
const WINDOW_ON_STACK: usize = 32;

/// How far the table has got.
pub(super) struct Table<'a, P> {
    cols: u32,
    mask: Option<&'a [u8]>,
    /// Those that aren't finished.
    panels: &'a [P],
    /// The next step of the first of them.
    step: u32,
}

impl<'a, P: AnyPanel> Table<'a, P> {
    pub(super) fn new(&Layout { cols, mask, panels, .. }: &Layout<'a, P>) -> Self {
        Self { cols, mask, panels, step: 0 }
    }

    /// `out` has a slot for each step, and no more.
    pub(super) fn write(mut self, mut out: &mut [Slot<u32>]) -> Result<()> {
        while out.len() > 2 * WINDOW_ON_STACK {
            let (front, end) = out.split_at_mut(out.len() - WINDOW.min(out.len() / 2));
            self.fill(front, Slot::fill(end, 0))?;
            out = end;
        }
        self.fill(out, &mut [0; WINDOW_ON_STACK])
    }

    /// Fills `out` with the next offsets. `room` is where the window goes.
    #[inline(never)]
    fn fill(&mut self, mut out: &mut [Slot<u32>], room: &mut [u32]) -> Result<()> {
        // The panel whose steps are all in the window.
        let mut held: Option<&P> = None;
        while !out.is_empty() {
            let (panel, later) = self.panels.split_first().ok_or(Error::Internal)?;
            let area = panel.area()?;
            let len = room.len().min((area.cells() - self.step) as usize);
            let window = &mut room[..len];
            if len > 0 && !held.is_some_and(|held| held.is_wired_as(panel)) {
                panel.scan()?.offsets(self.step.into(), window)?;
                widen(window, area.cols(), self.cols);
                held = (len == area.cells() as usize).then_some(panel);
            }
            let corner = area.top.wrapping_mul(self.cols).wrapping_add(area.left);
            let (read, written) = copy(window, corner, self.mask, out);
            out = out.get_mut(written..).ok_or(Error::Internal)?;
            self.step += read as u32;
            if self.step == area.cells() {
                (self.panels, self.step) = (later, 0);
            }
        }
        Ok(())
    }
}

/// Turns each `row * panel_cols + col` into `row * cols + col`.
fn widen(offsets: &mut [u32], panel_cols: u32, cols: u32) {
    if panel_cols == cols {
        return;
    }
    // Unlike a division, a product vectorises. This one gives the row, or the row before it.
    let Some(reciprocal) = u32::MAX.checked_div(panel_cols) else { return };
    dispatch(
        #[inline(always)]
        || {
            for offset in offsets {
                let guess = ((u64::from(*offset) * u64::from(reciprocal)) >> 32) as u32;
                let row = guess + u32::from(*offset - guess * panel_cols >= panel_cols);
                *offset += row * (cols - panel_cols);
            }
        },
    );
}

/// Adds `corner` to the offsets, and writes those that the mask keeps, until `out` is full. Returns
/// how many it has read, and how many written.
fn copy(
    offsets: &[u32],
    corner: u32,
    mask: Option<&[u8]>,
    out: &mut [Slot<u32>],
) -> (usize, usize) {
    let Some(mask) = mask else {
        let len = offsets.len().min(out.len());
        dispatch(
            #[inline(always)]
            || out.iter_mut().zip(offsets).for_each(|(slot, offset)| slot.write(corner + offset)),
        );
        return (len, len);
    };
    let mut written = 0;
    for (read, offset) in offsets.iter().map(|offset| corner + offset).enumerate() {
        let Some(slot) = out.get_mut(written) else { return (read, written) };
        // The next offset overwrites one that is masked. That spares a branch that is hard to guess.
        slot.write(offset);
        written += usize::from(mask.get(offset as usize).is_some_and(|&byte| byte != 0));
    }
    (offsets.len(), written)
}
