//! Whether a board is within a level.

use super::board::Board;
use super::difficulty::Difficulty;
use super::rules::Next;
use crate::Result;
use crate::search::problem::BLANK;
use crate::search::task::Meter;

/// A hard puzzle never needs a trial in a blank that has more candidates than this.
const MAX_TRIES: usize = 4;

/// The most that a pupil can do. Each includes those before it.
#[derive(Clone, Copy, PartialEq)]
enum Skill {
    Subtraction,
    StrikingOut,
    PencilMarks,
    Trial,
}

impl Board {
    /// Whether the rules of `level` get as far as `cell`. If they solve the board once that is
    /// filled, then that is whether they solve it now.
    pub(in crate::search) async fn reaches(
        self,
        cell: usize,
        level: Difficulty,
        solution: &[i64],
        meter: &mut Meter,
    ) -> Result<bool> {
        let skill = match level {
            Difficulty::Easy => Skill::Subtraction,
            Difficulty::Medium => Skill::StrikingOut,
            Difficulty::Hard => Skill::Trial,
        };
        self.gets_to(|board| board.grid[cell] != BLANK, skill, solution, meter).await
    }

    /// Whether anything less than the rules of `level` solves the board.
    pub(in crate::search) async fn yields_to_less(
        self,
        level: Difficulty,
        solution: &[i64],
        meter: &mut Meter,
    ) -> Result<bool> {
        let is_full = |board: &Self| board.blanks().next().is_none();
        let skill = match level {
            Difficulty::Easy => return Ok(is_full(&self)),
            Difficulty::Medium => Skill::Subtraction,
            Difficulty::Hard => Skill::PencilMarks,
        };
        self.gets_to(is_full, skill, solution, meter).await
    }

    async fn gets_to(
        mut self,
        goal: impl Fn(&Self) -> bool,
        skill: Skill,
        solution: &[i64],
        meter: &mut Meter,
    ) -> Result<bool> {
        while !goal(&self) {
            let Some(cell) = self.next_cell(skill, solution, meter).await? else {
                return Ok(false);
            };
            self.fill(cell, solution[cell]);
        }
        Ok(true)
    }

    async fn next_cell(
        &mut self,
        skill: Skill,
        solution: &[i64],
        meter: &mut Meter,
    ) -> Result<Option<usize>> {
        let next = if skill == Skill::Subtraction {
            meter.spend(self.pass_work()).await;
            self.subtract()
        } else {
            self.deduce(meter).await
        };
        match (next, skill) {
            (Next::Move(found), _) => Ok(Some(found.cell)),
            (_, Skill::PencilMarks) => self.find_by_marks(meter).await,
            (_, Skill::Trial) => self.find_trial(solution, MAX_TRIES, meter).await,
            _ => Ok(None),
        }
    }
}
