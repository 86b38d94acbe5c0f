//! A progress bar on standard error. It appears only on a terminal, and only once work is slow.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::failure::note;
use crate::interrupt;

const PATIENCE: Duration = Duration::from_millis(500);
const TICKS: u64 = 1_000_000_000;
const BAR: &str = "{prefix} [{wide_bar}] {percent:>3}%  {eta} left  {msg}";
const SPINNER: &str = "{prefix} {spinner} {elapsed}  {msg}";

pub struct Progress {
    label: &'static str,
    start: Instant,
    is_wanted: bool,
    shares_screen: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        let is_wanted = io::stderr().is_terminal();
        Self { label, start: Instant::now(), is_wanted, shares_screen: false, bar: None }
    }

    pub fn hidden_if(mut self, is_hidden: bool) -> Self {
        self.is_wanted &= !is_hidden;
        self
    }

    pub fn sharing_screen(self, shares_screen: bool) -> Self {
        Self { shares_screen, ..self }
    }

    /// `fraction` is the part that is done, if that is known.
    pub fn show(&mut self, fraction: Option<f64>, message: impl FnOnce() -> String) {
        if !self.is_wanted || self.start.elapsed() < PATIENCE {
            return;
        }
        let position = (fraction.unwrap_or(0.0) * TICKS as f64) as u64;
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(fraction.map_or(SPINNER, |_| BAR));
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::new(TICKS)
                .with_style(style.progress_chars("=> ").tick_chars(r"|/-\ "))
                .with_prefix(self.label)
                .with_elapsed(self.start.elapsed())
                .with_finish(ProgressFinish::AndClear);
            let handle = bar.downgrade();
            interrupt::chores().push(Box::new(move || {
                handle.upgrade().inspect(|bar| bar.finish_and_clear());
            }));
            bar
        });
        bar.set_position(position);
        bar.set_message(message());
    }

    /// Says something on standard error, above the bar.
    pub fn remark(&self, message: &str) {
        match &self.bar {
            Some(bar) => bar.suspend(|| note(message)),
            None => note(message),
        }
    }

    /// Takes the bar off the screen while `print` runs, if that prints to the same screen.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if self.shares_screen => bar.suspend(print),
            _ => print(),
        }
    }
}
