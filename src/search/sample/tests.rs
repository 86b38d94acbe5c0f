//! The runs on their own, against the exact search. Through the public interface, a listing would
//! answer for problems this small.

use std::collections::HashMap;

use super::magnitude::Magnitude;
use super::plan::Plan;
use super::run::Filter;
use crate::Properties;
use crate::search::model::Model;
use crate::search::random::Rng;
use crate::search::task::{Meter, Task};
use crate::search::{Lister, Problem, Scope, Solver};

/// For each square that `runs` runs end in, the sum of their weights and of the weights' squares.
fn weigh(problem: &Problem, scope: Scope, size: usize, runs: usize) -> HashMap<Vec<i64>, [f64; 2]> {
    let problem = problem.clone();
    let mut task = Task::new(async move {
        let Ok(model) = Model::new(&problem, &mut Meter::new()).await else { panic!("no model") };
        let (plan, mut sums) = (Plan::new(model, scope.up_to_symmetry)?, HashMap::new());
        let (mut filter, mut rng) = (Filter::new(&plan, size)?, Rng::with_seed(1));
        for _ in 0..runs {
            if let Some((weight, square)) = filter.run(&plan, rng.fork()).await?.found {
                let (weight, [sum, squares]) =
                    (weight.over(Magnitude::ONE), sums.entry(square).or_insert([0.0; 2]));
                *sum += weight;
                *squares += weight * weight;
            }
        }
        Ok(sums)
    });
    std::mem::take(task.advance(i64::MAX).unwrap().unwrap())
}

fn list(problem: &Problem, scope: Scope) -> Vec<Vec<i64>> {
    let (mut lister, area) = (Lister::new(problem, scope).unwrap(), problem.cells.len());
    let (mut batch, mut squares) = (vec![0; 1000 * area], Vec::new());
    while !lister.is_done() {
        let found = lister.fill(&mut batch).unwrap();
        squares.extend(batch.chunks(area).take(found).map(<[i64]>::to_vec));
    }
    squares
}

/// Each solution should get a weight of 1 a run. Gives χ² over its degrees of freedom.
fn unevenness(problem: &Problem, size: usize, runs: usize) -> f64 {
    let (solutions, mut sums) = (list(problem, Scope::ALL), weigh(problem, Scope::ALL, size, runs));
    let variances: f64 = sums.values().map(|it| it[1]).sum();
    let miss = |square| sums.remove(square).map_or(0.0, |it| it[0]) - runs as f64;
    let misses: f64 = solutions.iter().map(miss).map(|miss| miss * miss).sum();
    assert!(sums.is_empty(), "these are no solutions: {sums:?}");
    misses / variances
}

fn problem(order: usize, properties: Properties, numbers: &[i64], givens: usize) -> Problem {
    let pose = |cells: &[_]| {
        let problem =
            Problem::from_cells(order, cells).unwrap().with_properties(properties).unwrap();
        if numbers.is_empty() { problem } else { problem.with_numbers(numbers).unwrap() }
    };
    let mut cells = vec![None; order * order];
    let mut solver = Solver::new(&pose(&cells), 1).unwrap();
    while !solver.step().unwrap() {}
    let mut places = Vec::from_iter(0..cells.len());
    Rng::with_seed(givens as u64).shuffle(&mut places);
    places[..givens].iter().for_each(|&at| cells[at] = Some(solver.solution().unwrap()[at]));
    pose(&cells)
}

#[test]
fn the_mean_weight_is_the_count_even_with_a_tiny_population() {
    const RUNS: usize = 1500;
    let (semimagic, magic) = (Properties::SEMIMAGIC, Properties::MAGIC);
    let associative = Properties::ASSOCIATIVE;
    let repeats = [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4];
    let far = repeats.map(|it| (it - 2) * (Problem::MAX_NUMBER / 2));
    let thirds = Vec::from_iter((0..25).map(|it| (it + 4) / 11));
    for (order, properties, numbers, givens, size) in [
        (3, semimagic, &[][..], 0, 2),
        (3, magic, &[], 0, 2),
        (4, semimagic, &[], 3, 8),
        (4, magic, &[], 1, 30),
        (4, associative, &[], 0, 2),
        (4, semimagic, &repeats, 2, 3),
        (4, magic, &far, 0, 10),
        (4, associative, &repeats, 0, 2),
        (5, associative, &thirds, 1, 3),
        (5, associative, &[], 2, 4),
        (5, semimagic, &[], 9, 30),
        (8, associative, &[], 21, 30),
    ] {
        let problem = problem(order, properties, numbers, givens);
        for scope in
            [Scope::ALL, Scope::UP_TO_SYMMETRY].into_iter().take(1 + usize::from(givens < 2))
        {
            let (count, sums) =
                (list(&problem, scope).len() as f64, weigh(&problem, scope, size, RUNS));
            let [mean, square] =
                [0, 1].map(|at| sums.values().map(|it| it[at]).sum::<f64>() / RUNS as f64);
            let error = ((square - mean * mean).abs() / RUNS as f64).sqrt();
            let case = format!("{mean} ± {error} for {count}: {problem:?}, {scope:?}");
            assert!((mean - count).abs() <= 4.0 * error + 1e-9 && error < count / 5.0, "{case}");
        }
    }
}

#[test]
fn every_solution_has_the_same_mean_weight() {
    for (properties, givens) in [(Properties::ASSOCIATIVE, 0), (Properties::SEMIMAGIC, 3)] {
        let ratio = unevenness(&problem(4, properties, &[], givens), 3, 30_000);
        assert!((0.7..1.3).contains(&ratio), "{properties:?}: {ratio}");
    }
}

#[test]
#[ignore = "slow"]
fn all_7040_squares_of_order_4_have_the_same_mean_weight() {
    let ratio = unevenness(&Problem::new(4).unwrap(), 30, 200_000);
    assert!((0.93..1.07).contains(&ratio), "{ratio}");
}

#[test]
fn logarithms_reach_past_a_float() {
    let vast = (0..1000).fold(Magnitude::ONE.times(3.0), |product, _| product.times(1000.0));
    assert!((vast.log10() - 3000.0 - 3f64.log10()).abs() < 1e-11);
    assert_eq!(vast.times(0.25).over(vast), 0.25);
}
