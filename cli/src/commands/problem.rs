//! The arguments that `solve`, `list`, `count` and `puzzle` share, and the problem they describe.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{ValueEnum, ValueHint};
use magicsq::search::{Problem, Reason, Scope};
use magicsq::{Error, Properties};
use magicsq_text::Shape;
use magicsq_text::print::Cell;
use magicsq_text::read;
use magicsq_text::words;

use super::number_list;
use crate::args::{order_in, two_numbers};
use crate::failure::{Failure, Result, refused};
use crate::input::{Input, ReadArgs};

#[derive(clap::Args)]
pub struct ProblemArgs {
    /// The order of an empty grid, or a file with a partly filled one (- is standard input)
    #[arg(value_name = "N|FILE", value_hint = ValueHint::FilePath)]
    grid: PathBuf,
    /// The numbers to use: items such as 7, 1..60 or -16..16:4 with commas between them, or @FILE
    /// [default: 1..N²]
    #[arg(long, short, value_name = "LIST", allow_hyphen_values = true)]
    numbers: Option<String>,
    /// The sum of each line. It is needed when there are more numbers than cells
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    sum: Option<i64>,
    /// What the square must be. Repeat it for several
    #[arg(long, short, value_name = "NAME", default_value = "magic")]
    #[arg(value_delimiter = ',', ignore_case = true)]
    property: Vec<Property>,
    /// Give up after this long, and exit with 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Property {
    /// Only the rows and columns need have one sum
    Semimagic,
    /// Both diagonals have it too
    Magic,
    /// So have the broken diagonals
    Pandiagonal,
    /// Magic, with one sum for all pairs of cells opposite each other through the centre
    Associative,
}

#[derive(clap::Args)]
pub struct ScopeArgs {
    /// Take one square for all its rotations and reflections that fit the givens
    #[arg(long, short)]
    up_to_symmetry: bool,
    /// Do only part I of K, counting from 0. The parts add up to the whole
    #[arg(long, value_name = "I/K", default_value = "0/1", value_parser = shard)]
    pub shard: (u32, u32),
}

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// Use at most this many threads [default: one for each core]
    #[arg(long, short, value_name = "T", default_value = "0", hide_default_value = true)]
    pub threads: usize,
}

/// A problem, and what is needed to show its solutions.
pub struct Job {
    pub problem: Problem,
    pub givens: Vec<Option<i64>>,
    /// `None` stands for 1 to n².
    pub numbers: Option<Vec<i64>>,
    pub properties: Properties,
    timeout: Option<Duration>,
    start: Instant,
}

impl ProblemArgs {
    pub fn job(&self) -> Result<Job> {
        let numbers = self.numbers.as_deref().map(number_list::parse).transpose()?;
        let mut givens = match order_in(&self.grid) {
            Some(0) => return Err(refused!("the order must be at least 1")),
            Some(order) if order > Problem::MAX_ORDER => return Err(Error::SearchOrder.into()),
            Some(order) => vec![None; order * order],
            None if self.grid.to_string_lossy().parse::<Shape>().is_ok() && !self.grid.exists() => {
                let shape = self.grid.display();
                return Err(refused!(
                    "there is no file {shape}: an order is one number, such as 4"
                ));
            }
            None => Input::open(&self.grid, &self.read)?.read(read::puzzle)?,
        };
        if !numbers.as_ref().is_some_and(|numbers| numbers.contains(&0)) {
            givens.iter_mut().for_each(|given| *given = given.filter(|&number| number != 0));
        }
        let properties = self.property.iter().map(|property| match property {
            Property::Semimagic => Properties::SEMIMAGIC,
            Property::Magic => Properties::MAGIC,
            Property::Pandiagonal => Properties::PANDIAGONAL,
            Property::Associative => Properties::ASSOCIATIVE,
        });
        let properties = properties.collect();

        let mut problem =
            Problem::from_cells(givens.len().isqrt(), &givens)?.with_properties(properties)?;
        if let Some(numbers) = &numbers {
            let tally = format!("there are {} numbers for {} cells", numbers.len(), givens.len());
            if numbers.len() < givens.len() {
                return Err(refused!("{tally}: too few"));
            }
            if numbers.len() > givens.len() && self.sum.is_none() {
                return Err(refused!("{tally}, so --sum must say what each line adds up to"));
            }
            problem = problem.with_numbers(numbers)?;
        }
        if let Some(sum) = self.sum {
            problem = problem.with_sum(sum);
        }
        Ok(Job {
            problem,
            givens,
            numbers,
            properties,
            timeout: self.timeout,
            start: Instant::now(),
        })
    }
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 2.5")
}

fn shard(text: &str) -> std::result::Result<(u32, u32), String> {
    let (shard, shards) = two_numbers(text, &['/'], "I/K, such as 0/8")?;
    if shard < shards { Ok((shard, shards)) } else { Err(Error::ShardRange.to_string()) }
}

impl ScopeArgs {
    /// Part `part` of the shard, when that is cut into `parts` again.
    pub fn scope(&self, part: usize, parts: usize) -> magicsq::Result<Scope> {
        let whole = if self.up_to_symmetry { Scope::UP_TO_SYMMETRY } else { Scope::ALL };
        let [shard, shards] = [self.shard.0, self.shard.1].map(|it| u64::from(it) * parts as u64);
        whole.with_shard(shard + part as u64, shards)
    }
}

impl Job {
    /// Fails once the time is up. `so_far` ends the message.
    pub fn require_time(&self, so_far: impl FnOnce() -> String) -> Result<()> {
        match self.timeout {
            Some(timeout) if self.start.elapsed() >= timeout => Err(Failure::TimedOut(format!(
                "ran out of time after {} s, {}",
                timeout.as_secs_f64(),
                so_far()
            ))),
            _ => Ok(()),
        }
    }

    pub fn share_of_time_used(&self) -> Option<f64> {
        self.timeout.map(|timeout| self.start.elapsed().div_duration_f64(timeout))
    }

    /// The width of a table that suits every solution.
    pub fn width(&self) -> usize {
        let largest = [self.givens.len() as i64];
        let numbers = self.numbers.as_deref().unwrap_or(&largest);
        magicsq_text::print::widest(numbers.iter().map(|&number| Cell::Number(number.into())))
    }

    /// The library counts rows from 0, so reasons that name a place are worded again.
    pub fn no_solution(&self, reason: Reason) -> Failure {
        let line = |line| words::line(line, self.problem.order());
        Failure::NoSolution(match reason {
            Reason::NotAmongNumbers { row, col, value } => {
                let numbers = match self.numbers {
                    Some(_) => "the numbers".into(),
                    None => format!("1 to {} (--numbers chooses others)", self.givens.len()),
                };
                format!("the {value} {} is not one of {numbers}", words::place(row, col))
            }
            Reason::UsedTooOften { row, col, value } => {
                format!(
                    "the {value} {} is used more often than the numbers allow",
                    words::place(row, col)
                )
            }
            Reason::WrongSum { line: it, actual, sum } => {
                format!("{} adds up to {actual}, not {sum}", line(it))
            }
            Reason::OutOfReach { line: it, sum } => {
                format!("{} cannot add up to {sum} with the numbers that are left", line(it))
            }
            Reason::NoOpposite { row, col, pair_sum } => format!(
                "the cell {} and the one opposite it cannot add up to {pair_sum}",
                words::place(row, col)
            ),
            other => other.to_string(),
        })
    }
}

/// A solution's cells, with those marked that were given.
pub fn marked<'a>(
    solution: &'a [i64],
    givens: &'a [Option<i64>],
) -> impl ExactSizeIterator<Item = Cell<'static>> + Clone + 'a {
    solution.iter().zip(givens).map(|(&number, given)| match given {
        Some(_) => Cell::Given(number.into()),
        None => Cell::Number(number.into()),
    })
}
