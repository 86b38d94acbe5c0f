//! Which numbers a puzzle takes, and whether its zeros are numbers or blanks.

use magicsq::search::Unlisted;

use super::search::{Effort, Found};
use crate::Result;
use crate::number::Number;
use crate::question::{Question, Rules, Supply};

/// How the numbers were chosen for a puzzle that doesn't state them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// 1 to n², which the givens fit.
    Fits,
    /// Any numbers, because a given, the sum or a full line rules out 1 to n².
    RuledOut,
    /// Any numbers, because 1 to n² fit the givens but give no answer.
    Failed,
}

/// One way to take what was written, and what a short search makes of it.
pub struct Reading {
    pub givens: Vec<Option<Number>>,
    pub rules: Rules,
    pub guess: Option<Guess>,
    pub found: Result<Found>,
}

impl Reading {
    /// A 0 marks a blank where the numbers are listed and it isn't among them.
    pub fn stated(written: &[Option<Number>], rules: Rules) -> Self {
        let drops_zeros = match rules.supply {
            Supply::Normal => true,
            Supply::Listed(_) => Question::new(written.iter().copied(), rules.clone())
                .is_ok_and(|it| it.numbers.is_some_and(|numbers| !numbers.contains(&0))),
            Supply::Unlisted(_) => false,
        };
        let givens = if drops_zeros { without_zeros(written) } else { written.to_vec() };
        Self::new(givens, rules, None)
    }

    /// Tries 1 to n² first, and then any numbers in place of those in `rules`.
    pub fn guessed(written: &[Option<Number>], rules: &Rules) -> Self {
        const ANY: Supply = Supply::Unlisted(Unlisted::Any);
        let read = |givens: &[_], supply, guess| {
            Self::new(givens.to_vec(), Rules { supply, ..rules.clone() }, Some(guess))
        };
        // 1 to n² has no 0, so there it marks a blank. But a lone 0 among blanks is likely a number.
        let zeros = written.iter().flatten().filter(|it| it.numerator() == 0).count();
        let is_lone = zeros == 1 && written.contains(&None);
        let likely = if is_lone { written.to_vec() } else { without_zeros(written) };
        if !matches!(Supply::meant(&likely, rules.sum), Supply::Normal) {
            return read(written, ANY, Guess::RuledOut);
        }
        let normal = read(&likely, Supply::Normal, Guess::Fits);
        if normal.may_have_answer() {
            return normal;
        }
        // Any numbers take 0 too. But a grid without an answer or any other blank meant them as blanks.
        let any = read(written, ANY, Guess::Failed);
        let keeps_zeros = any.may_have_answer() || written.contains(&None);
        if keeps_zeros { any } else { read(&likely, ANY, Guess::Failed) }
    }

    fn new(givens: Vec<Option<Number>>, rules: Rules, guess: Option<Guess>) -> Self {
        Self { found: Effort::for_puzzle().solve(&givens, &rules), givens, rules, guess }
    }

    fn may_have_answer(&self) -> bool {
        !matches!(self.found, Ok(Found::NoAnswer(..)))
    }
}

fn without_zeros(written: &[Option<Number>]) -> Vec<Option<Number>> {
    written.iter().map(|cell| cell.filter(|it| it.numerator() != 0)).collect()
}
