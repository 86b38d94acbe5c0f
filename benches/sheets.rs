//! A worksheet of 12 puzzles, from the request to the PDF's bytes, on one thread.

use std::hint::black_box;

use magicsq::Properties;
use magicsq::search::{Counter, Difficulty, Problem, Scope};
use magicsq_benches::Suite;
use magicsq_benches::Target::AtMost;
use magicsq_text::question::{Question, Rules, Supply};
use magicsq_text::sheet::{Design, Request, SheetMaker, pdf};

/// The yardstick is one of so many shards of the count, which takes too long to repeat whole.
const SHARDS: u32 = 32;

fn sheet(order: usize, level: Difficulty, seed: u64) -> Vec<u8> {
    let rules = Rules { supply: Supply::Normal, sum: None, properties: Properties::MAGIC };
    let question = Question::new(std::iter::repeat_n(None, order * order), rules).unwrap();
    let request = Request { count: 12, seed, difficulty: Some(level), ..Request::default() };
    let mut maker = SheetMaker::new(&question, request).unwrap();
    while !maker.step().unwrap() {}
    assert_eq!(maker.made(), 12);
    pdf(&maker.finish().pages(&Design::default()).unwrap()).unwrap()
}

fn count_a_shard() {
    let shard = Scope::UP_TO_SYMMETRY.with_shard(0, SHARDS.into()).unwrap();
    let mut counter = Counter::new(&Problem::new(5).unwrap(), shard, 1).unwrap();
    while !counter.step().unwrap() {}
    black_box(counter.count());
}

fn main() {
    Suite::run(|suite| {
        for &level in Difficulty::ALL {
            for order in level.orders() {
                let mut seed = 0;
                let case = suite.case(format!("{} sheet of order {order}", level.name()), || {
                    seed += 1;
                    black_box(sheet(order, level, seed));
                });
                // Smaller orders take no longer.
                if let Some(mut case) = case.filter(|_| order == 5) {
                    let tenth_of_the_whole = AtMost(f64::from(SHARDS) / 10.0);
                    case.against("count 1/32 of order 5", tenth_of_the_whole, count_a_shard);
                }
            }
        }
    });
}
