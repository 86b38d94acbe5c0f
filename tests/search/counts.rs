//! The published counts, up to rotation and reflection: OEIS A006052, A271103, A081262, A027567 and
//! A081263, and Walter Trump's table.

use magicsq::Properties;
use magicsq::search::{Counter, Lister, Scope};

use crate::oracle::Spec;
use crate::run::{count, list, problem, shards};

const ULTRAMAGIC: Properties = Properties::PANDIAGONAL.union(Properties::ASSOCIATIVE);

fn counts_and_lists(spec: &Spec, classes: u64) {
    assert_eq!(count(spec, Scope::UP_TO_SYMMETRY, 1), classes);
    assert_eq!(count(spec, Scope::ALL, 2), 8 * classes);
    let squares = list(spec, Scope::UP_TO_SYMMETRY, 1000);
    assert_eq!(squares.len() as u64, classes);
    assert!(squares.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(squares.iter().all(|square| spec.accepts(square) && spec.is_least(square)));
}

#[test]
fn orders_3_and_4() {
    for (properties, order_3, order_4) in [
        (Properties::MAGIC, 1, 880),
        (Properties::SEMIMAGIC, 9, 68_688),
        (Properties::ASSOCIATIVE, 1, 48),
        (Properties::PANDIAGONAL, 0, 48),
        (ULTRAMAGIC, 0, 0),
    ] {
        counts_and_lists(&Spec::empty(3).with(properties), order_3);
        counts_and_lists(&Spec::empty(4).with(properties), order_4);
    }
}

#[test]
fn order_5_associative() {
    counts_and_lists(&Spec::empty(5).with(Properties::ASSOCIATIVE), 48_544);
}

#[test]
fn order_5_pandiagonal_and_ultramagic() {
    counts_and_lists(&Spec::empty(5).with(Properties::PANDIAGONAL), 3600);
    counts_and_lists(&Spec::empty(5).with(ULTRAMAGIC), 16);
}

#[test]
fn a_corner_keeps_one_reflection() {
    let spec = Spec::empty(4).given(0, 0, 16);
    assert_eq!(count(&spec, Scope::ALL, 1), 416);
    assert_eq!(count(&spec, Scope::UP_TO_SYMMETRY, 1), 208);
    assert_eq!(list(&spec, Scope::UP_TO_SYMMETRY, 7).len(), 208);
}

#[test]
fn orders_0_1_and_2() {
    for (n, squares) in [(0, vec![vec![]]), (1, vec![vec![1]]), (2, vec![])] {
        assert_eq!(list(&Spec::empty(n), Scope::UP_TO_SYMMETRY, 1), squares);
        assert_eq!(count(&Spec::empty(n), Scope::ALL, 1), squares.len() as u64);
    }
}

#[test]
fn shards_add_up_for_any_number_of_them() {
    for parts in [2, 3, 7, 16, 101] {
        let counts = shards(Scope::ALL, parts).map(|shard| count(&Spec::empty(4), shard, 1));
        assert_eq!(counts.sum::<u64>(), 7040);
    }
    for shard in [0, u64::MAX - 1] {
        assert!(count(&Spec::empty(4), Scope::ALL.with_shard(shard, u64::MAX).unwrap(), 1) <= 32);
    }
}

#[test]
fn an_endless_listing_soon_yields_squares() {
    for n in 5..=7 {
        let (spec, mut square) = (Spec::empty(n), vec![0; n * n]);
        let mut lister = Lister::new(&problem(&spec), Scope::ALL).unwrap();
        assert!((0..100).any(|_| lister.fill(&mut square) == Ok(1)));
        assert!(spec.accepts(&square) && !lister.is_done());
    }
}

/// Long enough to be cut into pieces.
fn medium_count() -> Spec {
    Spec::empty(5).given(0, 0, 3).given(1, 2, 20).given(3, 4, 11).given(4, 1, 8).given(2, 2, 15)
}

#[test]
fn threads_and_shards_agree_with_a_listing() {
    let spec = medium_count();
    let squares = list(&spec, Scope::ALL, 4096).len() as u64;
    assert_eq!([1, 2, 0].map(|threads| count(&spec, Scope::ALL, threads)), [squares; 3]);
    let parts: Vec<_> = shards(Scope::ALL, 4).map(|shard| count(&spec, shard, 2)).collect();
    assert_eq!(parts.iter().sum::<u64>(), squares);
    assert!(parts.iter().all(|&part| part > squares / 6), "uneven shards: {parts:?}");
}

/// With numbers this sparse, the count by sets is quick, and every solution can be listed too.
#[test]
fn order_5_over_sparse_numbers_agrees_with_a_listing() {
    let grid =
        |high: [i64; 5], low: [i64; 5]| high.into_iter().flat_map(move |a| low.map(|b| a + b));
    let reversible = grid([-700, -290, 0, 290, 700], [-101, -37, 0, 37, 101]);
    let lopsided = grid([0, 290, 700, 1530, 1990], [0, 17, 59, 101, 230]);
    for numbers in [Vec::from_iter(reversible), Vec::from_iter(lopsided)] {
        let spec = Spec::empty(5).given(2, 2, numbers[0]).given(0, 0, numbers[24]).numbers(numbers);
        let squares = list(&spec, Scope::ALL, 1000);
        assert!(!squares.is_empty() && squares.iter().all(|square| spec.accepts(square)));
        assert_eq!(count(&spec, Scope::ALL, 1), squares.len() as u64);
        let least = squares.iter().filter(|square| spec.is_least(square)).count();
        let parts = shards(Scope::UP_TO_SYMMETRY, 3).map(|shard| count(&spec, shard, 2));
        assert_eq!(parts.sum::<u64>(), least as u64);
    }
}

#[test]
fn progress_foretells_the_count() {
    let mut counter = Counter::new(&problem(&Spec::empty(5)), Scope::UP_TO_SYMMETRY, 1).unwrap();
    while counter.progress() < 0.02 {
        counter.step().unwrap();
    }
    let foretold = counter.count() as f64 / counter.progress();
    assert!((0.7..1.3).contains(&(foretold / 275_305_224.0)), "{foretold}");
}

#[test]
#[ignore = "slow"]
fn order_5_magic() {
    let parts = shards(Scope::UP_TO_SYMMETRY, 3).map(|shard| count(&Spec::empty(5), shard, 0));
    assert_eq!(parts.sum::<u64>(), 275_305_224);
}

#[test]
#[ignore = "slow"]
fn order_5_semimagic() {
    let spec = Spec::empty(5).with(Properties::SEMIMAGIC);
    assert_eq!(count(&spec, Scope::UP_TO_SYMMETRY, 0), 579_043_051_200);
}

/// Two givens are counted by sets of numbers, and listed cell by cell.
#[test]
#[ignore = "slow"]
fn order_5_with_two_givens_agrees_with_a_listing() {
    let uneven = Spec::empty(5).numbers((1..25).chain([30]));
    for spec in
        [Spec::empty(5).given(2, 2, 1).given(0, 0, 2), uneven.given(0, 0, 30).given(1, 3, 24)]
    {
        let mut lister = Lister::new(&problem(&spec), Scope::UP_TO_SYMMETRY).unwrap();
        let (mut batch, mut listed) = (vec![0; 25_000], 0);
        while !lister.is_done() {
            listed += lister.fill(&mut batch).unwrap() as u64;
        }
        assert_eq!(count(&spec, Scope::UP_TO_SYMMETRY, 0), listed);
    }
}

#[test]
#[ignore = "slow"]
fn order_5_with_a_fixed_centre() {
    for (centre, classes) in [(1, 4_365_792), (13, 19_079_744)] {
        assert_eq!(count(&Spec::empty(5).given(2, 2, centre), Scope::UP_TO_SYMMETRY, 0), classes);
    }
}

/// Machines that share a count may have been built with different dependencies.
#[test]
fn shards_are_cut_by_this_library_alone() {
    let parts: Vec<_> = shards(Scope::ALL, 3).map(|part| count(&Spec::empty(4), part, 1)).collect();
    assert_eq!(parts, [2528, 2816, 1696]);
    assert_eq!(count(&Spec::empty(5), Scope::ALL.with_shard(7, 3000).unwrap(), 1), 726_464);
}
