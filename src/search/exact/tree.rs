//! The depth-first walk, with its stack in the open so that it can pause.

use std::ops::Range;

use super::share::Share;
use super::walk::{Event, Walk};
use crate::Result;
use crate::memory::{try_box, try_reserve};

/// Puts unused value number `number` in a blank, which each board numbers in its own way.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) blank: u32,
    pub(super) number: u32,
}

/// What a board makes of its position.
pub(super) enum Node<Choices> {
    Dead,
    Solved,
    /// Every solution from here on makes exactly one of this many choices.
    Branch(Choices, u32),
}

/// A partly filled grid that knows where to go on.
pub(super) trait Board: Send + Sync {
    type Choices: Send + Sync;
    /// If so, it is worth a copy of the walk for processors that count bits quickly.
    const COUNTS_BITS: bool = false;

    fn examine(&mut self, work: &mut i64) -> Node<Self::Choices>;
    /// Takes the next choice out. `None` stands for one that is ruled out at a glance.
    fn take(&mut self, choices: &mut Self::Choices, work: &mut i64) -> Option<Move>;
    /// Plays a move if `sign` is 1, and takes it back if `sign` is -1.
    fn change(&mut self, step: Move, sign: i32);
    fn square(&mut self) -> &[i64];
}

/// A number below `end` that looks random, but follows from `key`. A board starts its choices there,
/// because always taking the least number first leads deep into barren parts of the tree.
#[inline(always)]
pub(super) fn scattered(key: u64, end: u32) -> u32 {
    let hash = (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    ((hash * u64::from(end)) >> 32) as u32
}

/// The choices `first..end`, from `next` on and round again.
pub(super) struct Span {
    first: u32,
    next: u32,
    end: u32,
}

impl Span {
    /// The choices start at a number that is [`scattered`] by `key`.
    #[inline(always)]
    pub(super) fn new(Range { start: first, end }: Range<u32>, key: u64) -> Self {
        Self { first, next: first + scattered(key, end - first), end }
    }

    #[inline(always)]
    pub(super) fn take(&mut self) -> u32 {
        let number = self.next;
        self.next = if number + 1 == self.end { self.first } else { number + 1 };
        number
    }
}

struct Frame<Choices> {
    choices: Choices,
    width: u32,
    taken: u32,
    played: Option<Move>,
    share: Share,
}

pub(super) struct Tree<B: Board> {
    board: B,
    stack: Vec<Frame<B::Choices>>,
    /// The share of the board's position, if that is yet to be examined.
    fresh: Option<Share>,
}

impl<B: Board + 'static> Tree<B> {
    pub(super) fn boxed(board: B) -> Result<Box<dyn Walk>> {
        Ok(try_box(Self { board, stack: Vec::new(), fresh: Some(Share::WHOLE) })?)
    }

    #[inline(always)]
    fn run_inline(&mut self, work: &mut i64) -> Result<Event> {
        while *work > 0 {
            if let Some(share) = self.fresh {
                try_reserve(&mut self.stack, 1)?;
                self.fresh = None;
                match self.board.examine(work) {
                    Node::Solved if share.owns_leaf() => return Ok(Event::Solution),
                    Node::Solved | Node::Dead => {}
                    Node::Branch(choices, width) => {
                        self.stack.push(Frame { choices, width, taken: 0, played: None, share });
                    }
                }
            }
            let Some(frame) = self.stack.last_mut() else { return Ok(Event::Finished) };
            if let Some(step) = frame.played.take() {
                self.board.change(step, -1);
            }
            if frame.taken == frame.width {
                self.stack.pop();
                *work -= 10;
                continue;
            }
            let share = frame.share.of_child(frame.taken, frame.width);
            frame.taken += 1;
            if let Some(step) = self.board.take(&mut frame.choices, work)
                && !share.is_empty()
            {
                self.board.change(step, 1);
                frame.played = Some(step);
                self.fresh = Some(share);
            }
        }
        Ok(Event::Paused)
    }
}

/// A tree in the form in which `try_box` holds it.
impl<B: Board + 'static> Walk for [Tree<B>; 1] {
    fn run(&mut self, work: &mut i64) -> Result<Event> {
        if !B::COUNTS_BITS {
            return self[0].run_inline(work);
        }
        crate::kernel::dispatch(
            #[inline(always)]
            || self[0].run_inline(work),
        )
    }

    fn restart(&mut self, share: Share) {
        let [tree] = self;
        for step in tree.stack.drain(..).rev().filter_map(|frame| frame.played) {
            tree.board.change(step, -1);
        }
        tree.fresh = (!share.is_empty()).then_some(share);
    }

    fn square(&mut self) -> &[i64] {
        self[0].board.square()
    }

    fn progress(&self) -> f64 {
        let (mut behind, mut size) = (0.0, 1.0);
        for frame in &self[0].stack {
            size /= f64::from(frame.width);
            behind += size * f64::from(frame.taken - u32::from(frame.played.is_some()));
            if size < f64::EPSILON {
                break;
            }
        }
        behind
    }
}
