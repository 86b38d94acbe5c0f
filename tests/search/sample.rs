//! Fair draws and estimates, against brute force and published counts.

use std::collections::{BTreeMap, BTreeSet};

use magicsq::search::{Estimate, Estimator, Problem, Sampler, Scope, Unlisted};
use magicsq::{Error, Properties};

use crate::oracle::{Spec, Square};
use crate::run::{count, list, problem, solve};

fn draws(spec: &Spec, count: usize, seed: u64, threads: usize) -> Vec<Square> {
    let (mut sampler, area) =
        (Sampler::new(&problem(spec), seed, threads).unwrap(), spec.cells.len());
    let (mut cells, mut drawn) = (vec![0; count * area], 0);
    while drawn < count {
        drawn += sampler.fill(&mut cells[drawn * area..]).unwrap();
        assert_eq!(sampler.reason(), None);
    }
    cells.chunks(area).map(<[i64]>::to_vec).collect()
}

fn estimate(spec: &Spec, scope: Scope, target: f64, seed: u64, threads: usize) -> Estimate {
    let mut estimator = Estimator::new(&problem(spec), scope, seed, threads).unwrap();
    let mut progress = 0.0;
    while !estimator.step(target).unwrap() {
        assert!((progress..1.0).contains(&estimator.progress()));
        progress = estimator.progress();
    }
    let estimate = estimator.estimate().unwrap();
    assert!(estimate.relative_error <= target && estimator.progress() == 1.0);
    estimate
}

/// How many standard errors the truth lies from the estimate.
fn errors_off(estimate: Estimate, truth: f64) -> f64 {
    (10f64.powf(truth.log10() - estimate.log10_count) - 1.0).abs() / estimate.relative_error
}

/// χ² must lie within four standard deviations of its mean.
#[track_caller]
fn assert_fit<K: Ord>(seen: impl IntoIterator<Item = K>, shares: &BTreeMap<K, f64>) {
    let mut counts: BTreeMap<_, _> = shares.keys().map(|key| (key, 0.0)).collect();
    seen.into_iter().for_each(|key| *counts.get_mut(&key).expect("an impossible draw") += 1.0);
    let scale = counts.values().sum::<f64>() / shares.values().sum::<f64>();
    let term = |(count, share): (&f64, &f64)| (count - share * scale).powi(2) / (share * scale);
    let chi_squared: f64 = counts.values().zip(shares.values()).map(term).sum();
    let freedom = (shares.len() - 1) as f64;
    assert!(
        (chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
        "{chi_squared} on {freedom}"
    );
}

#[test]
fn all_7040_squares_of_order_4_come_equally_often() {
    let spec = Spec::empty(4);
    let squares = list(&spec, Scope::ALL, 1000);
    assert!(squares.len() == 7040 && squares.iter().all(|it| spec.accepts(it)));
    assert_fit(draws(&spec, 140_800, 1, 1), &squares.into_iter().map(|it| (it, 1.0)).collect());
}

#[test]
fn so_do_the_solutions_of_a_puzzle() {
    let spec = Spec::parse("1 . . .  . . . 8  . . 6 .  . . . .").with(Properties::SEMIMAGIC);
    assert_fit(
        draws(&spec, 10_000, 2, 1),
        &spec.brute_force().into_iter().map(|it| (it, 1.0)).collect(),
    );
}

/// This one has too many solutions to list.
#[test]
fn a_loose_puzzle_has_fair_and_independent_draws() {
    let spec = Spec::empty(5).with(Properties::SEMIMAGIC).given(0, 0, 1).given(1, 1, 25);
    let squares = draws(&spec, 900, 3, 1);
    assert!(squares.iter().all(|it| spec.accepts(it)));
    // The last three rows can trade places, so 13 is as likely in any of them, whatever came before.
    let rows = squares.iter().map(|it| it.iter().position(|&value| value == 13).unwrap() / 5);
    let rows = Vec::from_iter(rows.filter(|&row| row >= 2));
    let pairs = (2..5).flat_map(|this| (2..5).map(move |that| ((this, that), 1.0)));
    assert_fit(rows.chunks_exact(2).map(|it| (it[0], it[1])), &pairs.collect());
    assert_eq!(BTreeSet::from_iter(&squares).len(), squares.len());
}

#[test]
#[ignore = "slow"]
fn the_centres_of_order_5_come_as_often_as_they_should() {
    // Published, for 1 to 13. A number and 26 less it have the same count.
    let counts = [
        4_365_792, 5_464_716, 7_659_936, 7_835_348, 9_727_224, 10_403_516, 12_067_524, 12_448_644,
        13_890_160, 13_376_136, 15_735_272, 15_138_472, 19_079_744,
    ];
    let share =
        |centre: i64| f64::from(counts[centre as usize - 1]) * if centre < 13 { 2.0 } else { 1.0 };
    let shares: BTreeMap<_, _> = (1..=13).map(|centre| (centre, share(centre))).collect();
    assert_eq!(shares.values().sum::<f64>(), 275_305_224.0);
    let squares = draws(&Spec::empty(5), 2500, 4, 0);
    assert_fit(squares.iter().map(|it| it[12].min(26 - it[12])), &shares);
}

#[test]
fn draws_solve_every_kind_of_problem() {
    let mut rng = fastrand::Rng::with_seed(5);
    for spec in [
        Spec::empty(1),
        Spec::empty(3),
        Spec::empty(12),
        Spec::empty(9).with(Properties::ASSOCIATIVE),
        Spec::empty(8).with(Properties::ASSOCIATIVE).numbers((0..64).map(|it| it / 4 - 8)),
        Spec::empty(7).numbers((0..49).map(|it| Problem::MAX_NUMBER - 3 * it)),
        Spec::empty(8).numbers((0..64).map(|it| it % 2)),
        Spec::empty(9).numbers([7; 81]),
    ] {
        let puzzle = spec.clone().showing(&solve(&spec, 1).unwrap(), 15, &mut rng);
        assert!(draws(&puzzle, 2, 6, 1).iter().all(|it| puzzle.accepts(it)), "{puzzle:?}");
    }
}

#[test]
#[ignore = "slow"]
fn order_30_is_drawn() {
    assert!(Spec::empty(30).accepts(&draws(&Spec::empty(30), 1, 7, 0)[0]));
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let spec = Spec::empty(7);
    assert_eq!(draws(&spec, 20, 8, 1), draws(&spec, 20, 8, 2));
    assert_ne!(draws(&spec, 1, 8, 1), draws(&spec, 1, 9, 1));
    assert_eq!(estimate(&spec, Scope::ALL, 0.06, 8, 1), estimate(&spec, Scope::ALL, 0.06, 8, 2));
}

#[test]
fn published_counts_are_reproduced() {
    for (order, properties, truth) in [
        (6, Properties::MAGIC, 1.775_388_9e19),
        (6, Properties::SEMIMAGIC, 9.459_066e22),
        (7, Properties::MAGIC, 3.798_09e34),
        (7, Properties::ASSOCIATIVE, 1.125_154e18),
        (10, Properties::MAGIC, 2.4149e110),
    ] {
        let spec = Spec::empty(order).with(properties);
        let estimate = estimate(&spec, Scope::UP_TO_SYMMETRY, 0.04, 10, 1);
        assert!(errors_off(estimate, truth) < 3.5, "order {order}: {estimate:?}");
    }
}

#[test]
#[ignore = "slow"]
fn the_truth_lies_within_two_errors_for_17_of_20_seeds() {
    for (order, truth) in [(5, 275_305_224.0), (6, 1.775_388_9e19), (8, 5.2225e54)] {
        let estimate = |seed| estimate(&Spec::empty(order), Scope::UP_TO_SYMMETRY, 0.1, seed, 0);
        let within = (0..20).filter(|&seed| errors_off(estimate(seed), truth) <= 2.0).count();
        assert!(within >= 17, "order {order}: {within}");
    }
}

#[test]
fn few_solutions_are_counted_exactly_and_none_is_proved() {
    let exact = estimate(&Spec::empty(4), Scope::UP_TO_SYMMETRY, 0.5, 0, 1);
    assert_eq!((exact.exact, exact.relative_error), (Some(880), 0.0));
    assert!((exact.log10_count - 880f64.log10()).abs() < 1e-12);
    assert_eq!(estimate(&Spec::empty(0), Scope::ALL, 0.5, 0, 1).exact, Some(1));

    let unsolvable = Spec::empty(4).given(0, 0, 1).given(0, 1, 2).given(1, 0, 3).given(1, 1, 4);
    assert_eq!(count(&unsolvable, Scope::ALL, 1), 0);
    for spec in [unsolvable, Spec::empty(2), Spec::empty(10).with(Properties::ASSOCIATIVE)] {
        let none = estimate(&spec, Scope::ALL, 0.01, 0, 1);
        assert_eq!((none.exact, none.log10_count), (Some(0), f64::NEG_INFINITY));
        let mut sampler = Sampler::new(&problem(&spec), 0, 1).unwrap();
        assert_eq!(sampler.fill(&mut [0; 100]), Ok(0));
        assert!(sampler.reason().is_some());
    }
}

#[test]
fn with_no_solution_met_and_no_proof_it_does_not_know() {
    // These have a line sum, but their signs and sizes can hardly cancel in so many lines.
    let mut rng = fastrand::Rng::with_seed(11);
    let mut numbers = Vec::from_iter((0..99).map(|_| rng.i64(-1 << 40..1 << 40)));
    numbers.push(-numbers.iter().sum::<i64>());
    let problem = problem(&Spec::empty(10).numbers(numbers));
    let mut estimator = Estimator::new(&problem, Scope::ALL, 0, 1).unwrap();
    for _ in 0..8 {
        assert_eq!(estimator.step(0.5), Ok(false));
        assert_eq!((estimator.estimate(), estimator.reason()), (None, None));
    }
}

#[test]
fn other_problems_are_refused_with_the_reason() {
    let five = || Problem::new(5).unwrap();
    for (problem, error) in [
        (five().with_numbers(&[1; 26]).unwrap().with_sum(5), Error::SampleNumbers),
        (five().with_unlisted(Unlisted::Any).unwrap(), Error::SampleNumbers),
        (five().with_properties(Properties::PANDIAGONAL).unwrap(), Error::SampleKind),
        (Problem::new(65).unwrap(), Error::SampleKind),
    ] {
        assert_eq!(Sampler::new(&problem, 0, 1).err(), Some(error));
        assert_eq!(Estimator::new(&problem, Scope::ALL, 0, 1).err(), Some(error));
    }
    let shard = Scope::ALL.with_shard(0, 2).unwrap();
    assert_eq!(Estimator::new(&five(), shard, 0, 1).err(), Some(Error::SampleKind));
    assert_eq!(Sampler::new(&five(), 0, 1).unwrap().fill(&mut [0; 24]), Err(Error::ShortBuffer));
    for target in [0.0, -0.01, f64::NAN] {
        let mut estimator = Estimator::new(&five(), Scope::ALL, 0, 1).unwrap();
        assert_eq!(estimator.step(target), Err(Error::TargetError));
    }
}
