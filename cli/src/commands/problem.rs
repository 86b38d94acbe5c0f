//! The arguments that `solve`, `list`, `count` and `puzzle` share, and the problem they describe.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{ValueEnum, ValueHint};
use magicsq::search::{Problem, Reason, Scope};
use magicsq::{Error, Properties};
use magicsq_text::Shape;
use magicsq_text::number::Number;
use magicsq_text::question::{Question, Rules, Supply};
use magicsq_text::read::Letters;

use crate::args::{order_in, two_numbers};
use crate::failure::{Failure, Result, refused};
use crate::input::{self, GridArgs};

#[derive(clap::Args)]
pub struct ProblemArgs {
    /// The order of an empty grid, or a file with a partly filled one (- is standard input)
    #[arg(value_name = "N|FILE", value_hint = ValueHint::FilePath)]
    grid: PathBuf,
    /// The numbers to use: any, positive, or a list [default: 1..N²]
    ///
    /// With "any" the blanks take any numbers, fractions and repeats too. With "positive" they take
    /// positive whole numbers, unlike each other and the givens. A list is @FILE, or items such as
    /// 7, 2/3, 1..60 or 0.5..4.5:0.5 with commas between them.
    #[arg(long, short, value_name = "LIST", allow_hyphen_values = true)]
    numbers: Option<String>,
    /// The sum of each line. Without it, a list with more numbers than cells allows every sum
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    sum: Option<Number>,
    /// What the square must be. Repeat it for several
    #[arg(long, short, value_name = "NAME", default_value = "magic")]
    #[arg(value_delimiter = ',', ignore_case = true)]
    property: Vec<Property>,
    /// Give up after this long, and exit with 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    read: GridArgs,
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
    /// Magic, with one sum for all 2×2 blocks, and half of it for cells N/2 apart on a diagonal
    MostPerfect,
    /// Magic, and so is each inner square
    Bordered,
    /// Half rows, half columns, bent diagonals and 2×2 blocks add up, but the diagonals need not
    Franklin,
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

/// A question, and the time that it may take.
pub struct Job {
    pub question: Question,
    timeout: Option<Duration>,
    start: Instant,
}

impl ProblemArgs {
    pub fn job(&self) -> Result<Job> {
        only(self.jobs()?)
    }

    /// One for each puzzle in the file.
    pub fn jobs(&self) -> Result<Vec<Job>> {
        let properties = self.property.iter().map(|property| match property {
            Property::Semimagic => Properties::SEMIMAGIC,
            Property::Magic => Properties::MAGIC,
            Property::Pandiagonal => Properties::PANDIAGONAL,
            Property::Associative => Properties::ASSOCIATIVE,
            Property::MostPerfect => Properties::MOST_PERFECT,
            Property::Bordered => Properties::BORDERED,
            Property::Franklin => Properties::FRANKLIN,
        });
        let rules =
            Rules { supply: self.supply()?, sum: self.sum, properties: properties.collect() };
        let letters = match rules.supply {
            Supply::Unlisted(_) => Letters::Blanks,
            _ => Letters::Typos,
        };
        match order_in(&self.grid) {
            Some(0) => Err(refused!("the order must be at least 1")),
            Some(order) if order > Problem::MAX_ORDER => Err(Error::SearchOrder.into()),
            Some(order) => Ok(vec![self.pose(std::iter::repeat_n(None, order * order), &rules)?]),
            None if self.grid.to_string_lossy().parse::<Shape>().is_ok() && !self.grid.exists() => {
                let shape = self.grid.display();
                Err(refused!("there is no file {shape}: an order is one number, such as 4"))
            }
            None => {
                let puzzles = input::puzzles(&self.grid, &self.read, letters)?;
                puzzles.iter().map(|puzzle| self.pose(puzzle.cells(), &rules)).collect()
            }
        }
    }

    fn pose(
        &self,
        cells: impl Iterator<Item = Option<Number>> + Clone,
        rules: &Rules,
    ) -> Result<Job> {
        let question = Question::new(cells, rules.clone())?;
        Ok(Job { question, timeout: self.timeout, start: Instant::now() })
    }

    fn supply(&self) -> Result<Supply> {
        let Some(value) = &self.numbers else { return Ok(Supply::Normal) };
        match value.strip_prefix('@') {
            Some(path) => Ok(Supply::Listed(
                input::numbers(Path::new(path), &self.read)?.into_iter().collect(),
            )),
            None => value.parse().map_err(|cause| refused!("--numbers: {cause}")),
        }
    }
}

pub fn only(jobs: Vec<Job>) -> Result<Job> {
    let several = |all: Vec<_>| refused!("the file has {} puzzles, and this takes one", all.len());
    let [job] = jobs.try_into().map_err(several)?;
    Ok(job)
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

    pub fn no_solution(&self, reason: Reason) -> Failure {
        let hint = self.hint().map(|hint| format!(" ({hint})")).unwrap_or_default();
        Failure::NoSolution(self.question.no_solution(reason) + &hint)
    }

    /// What else may have been meant, where there is no solution.
    pub fn hint(&self) -> Option<String> {
        let givens = &self.question.givens;
        if self.question.may_mean_other_numbers() {
            return Some(format!("1 to {} is assumed: --numbers any allows others", givens.len()));
        }
        let has_only_zeros_to_fill = givens.contains(&Some(0)) && !givens.contains(&None);
        has_only_zeros_to_fill.then(|| "0 is one of the numbers here: write a blank as .".into())
    }
}
