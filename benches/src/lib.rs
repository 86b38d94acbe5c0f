//! Times the library and its peers with criterion, and prints the ratios as a table.

#[allow(unsafe_code)]
pub mod peers;
#[allow(unsafe_code)]
pub mod shipped;

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

const SAMPLES: usize = 11;
/// About how long one sample lasts.
const TURN: Duration = Duration::from_millis(8);

/// What the library's time should be, next to a peer's.
#[derive(Clone, Copy)]
pub enum Target {
    /// At most this many times the peer's time.
    AtMost(f64),
    /// At least this many times faster than the peer.
    Faster(f64),
}

impl Target {
    /// Our time over the peer's, and the target, in words, and whether it is met.
    fn judge(self, ratio: f64) -> (String, String, bool) {
        match self {
            Self::AtMost(most) => {
                (format!("{ratio:.2}× the time"), format!("≤ {most}"), ratio <= most)
            }
            Self::Faster(least) => {
                let ratio = 1.0 / ratio;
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
            .warm_up_time(Duration::from_millis(10))
            .measurement_time(TURN * SAMPLES as u32)
            .sample_size(SAMPLES)
            .nresamples(1001)
            .configure_from_args();
        let mut suite = Self { criterion, rows: Vec::new() };
        benchmarks(&mut suite);
        println!("\n| work | ours | peer | ratio | target | met |\n|---|---|---|---|---|---|");
        suite.rows.iter().for_each(|row| println!("{row}"));
    }

    /// Times the library on some work. Returns nothing if the filter skipped it.
    pub fn case<F: FnMut()>(&mut self, work: String, mut ours: F) -> Option<Case<'_, F>> {
        let seconds = self.sample(&work, "magicsq", &mut ours)?;
        Some(Case { seconds, suite: self, work, ours })
    }

    /// Has criterion time `call`. Returns the seconds per call, unless the filter skipped it.
    fn sample(&mut self, work: &str, who: &str, call: &mut impl FnMut()) -> Option<f64> {
        let mut times = Vec::new();
        let mut group = self.criterion.benchmark_group(work);
        group.sampling_mode(SamplingMode::Flat).bench_function(who, |bencher| {
            bencher.iter_custom(|calls| {
                let elapsed = time(calls, call);
                times.push(elapsed.as_secs_f64() / calls as f64);
                elapsed
            });
        });
        // The earlier ones were the warm-up.
        median(times.split_off(times.len().saturating_sub(SAMPLES)))
    }
}

/// Work that the library has been timed on.
pub struct Case<'a, F> {
    suite: &'a mut Suite,
    work: String,
    ours: F,
    seconds: f64,
}

impl<F: FnMut()> Case<'_, F> {
    /// Times a peer on the same work, and adds the ratio to the table. The two take turns, so
    /// that a machine whose speed drifts slows both alike.
    pub fn against(&mut self, peer: &str, target: Target, mut call: impl FnMut()) {
        let Some(theirs) = self.suite.sample(&self.work, peer, &mut call) else { return };
        let pair = |_| turn(self.seconds, &mut self.ours) / turn(theirs, &mut call);
        let ratios = (0..SAMPLES).map(pair).collect();
        let Some(ratio) = median(ratios) else { return };
        let (ratio, target, is_met) = target.judge(ratio);
        let (work, ours) = (&self.work, Duration::from_secs_f64(self.seconds));
        let met = if is_met { "yes" } else { "no" };
        self.suite
            .rows
            .push(format!("| {work} | {ours:.1?} | {peer} | {ratio} | {target} | {met} |"));
    }
}

/// The seconds per call, over as many calls of about `seconds` as fill a turn. Both sides need so
/// many, or reading the clock would count against the one with few.
fn turn(seconds: f64, call: &mut impl FnMut()) -> f64 {
    let calls = (TURN.as_secs_f64() / seconds).ceil();
    time(calls as u64, call).as_secs_f64() / calls
}

fn time(calls: u64, call: &mut impl FnMut()) -> Duration {
    // The other side's turn has emptied the caches, which a lone slow call doesn't notice.
    if calls > 1 {
        call();
    }
    let start = Instant::now();
    (0..calls).for_each(|_| call());
    start.elapsed()
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}
