//! Times the library and its peers with criterion, and prints the ratios as a table.

#[allow(unsafe_code)]
pub mod peers;

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

/// What the library's time should be, next to a peer's.
#[derive(Clone, Copy)]
pub enum Target {
    /// At most this many times the peer's time.
    AtMost(f64),
    /// At least this many times faster than the peer.
    Faster(f64),
}

impl Target {
    /// The ratio and the target in words, and whether it is met.
    fn judge(self, ours: f64, peer: f64) -> (String, String, bool) {
        match self {
            Self::AtMost(most) => {
                let ratio = ours / peer;
                (format!("{ratio:.2}× the time"), format!("≤ {most}"), ratio <= most)
            }
            Self::Faster(least) => {
                let ratio = peer / ours;
                (format!("{ratio:.2}× faster"), format!("≥ {least}"), ratio >= least)
            }
        }
    }
}

/// A run of benchmarks. It takes criterion's arguments, so a name filters it.
pub struct Suite {
    criterion: Criterion,
    rows: Vec<String>,
}

impl Suite {
    /// Runs `benchmarks`, then prints the table.
    pub fn run(benchmarks: impl FnOnce(&mut Self)) {
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(40))
            .measurement_time(Duration::from_millis(120))
            .sample_size(11)
            .nresamples(1001)
            .configure_from_args();
        let mut suite = Self { criterion, rows: Vec::new() };
        benchmarks(&mut suite);
        println!("\n| work | ours | peer | ratio | target | met |\n|---|---|---|---|---|---|");
        suite.rows.iter().for_each(|row| println!("{row}"));
    }

    /// Times the library on some work. Returns nothing if the filter skipped it.
    pub fn case(&mut self, work: String, ours: impl FnMut()) -> Option<Case<'_>> {
        let ours = self.time(&work, "magicsq", ours)?;
        Some(Case { suite: self, work, ours })
    }

    /// The median time of one call, in seconds.
    fn time(&mut self, work: &str, who: &str, mut call: impl FnMut()) -> Option<f64> {
        const SAMPLES: usize = 11;
        let mut times = Vec::new();
        let mut group = self.criterion.benchmark_group(work);
        group.sampling_mode(SamplingMode::Flat).bench_function(who, |bencher| {
            bencher.iter_custom(|calls| {
                let start = Instant::now();
                (0..calls).for_each(|_| call());
                let elapsed = start.elapsed();
                times.push(elapsed.as_secs_f64() / calls as f64);
                elapsed
            });
        });
        // The earlier ones were the warm-up.
        let mut samples = times.split_off(times.len().saturating_sub(SAMPLES));
        samples.sort_by(f64::total_cmp);
        samples.get(samples.len() / 2).copied()
    }
}

/// Work that the library has been timed on.
pub struct Case<'a> {
    suite: &'a mut Suite,
    work: String,
    ours: f64,
}

impl Case<'_> {
    /// Times a peer on the same work, and adds the ratio to the table.
    pub fn against(&mut self, peer: &str, target: Target, call: impl FnMut()) {
        let Some(theirs) = self.suite.time(&self.work, peer, call) else { return };
        let (ratio, target, is_met) = target.judge(self.ours, theirs);
        let (work, ours) = (&self.work, Duration::from_secs_f64(self.ours));
        let met = if is_met { "yes" } else { "no" };
        self.suite
            .rows
            .push(format!("| {work} | {ours:.1?} | {peer} | {ratio} | {target} | {met} |"));
    }
}
