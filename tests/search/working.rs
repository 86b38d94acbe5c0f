//! Each step of a working is true, and no simpler rule would have done.

use std::collections::HashSet;
use std::mem::discriminant;

use magicsq::search::Difficulty::{self, Easy, Hard, Medium};
use magicsq::search::{DeadEnd, Explainer, Group, Problem, Rule, Step, Unlisted, Working};
use magicsq::{Error, Line, Properties};

use crate::levels::{make, options};
use crate::oracle::Spec;
use crate::pupil::Pupil;
use crate::run::{problem, puzzle, solve};

fn explain(problem: &Problem) -> (Working, Explainer) {
    let mut explainer = Explainer::new(problem, 0).unwrap();
    while !explainer.step().unwrap() {}
    (explainer.working().unwrap().clone(), explainer)
}

fn cells_of(group: Group, n: usize) -> Vec<usize> {
    let down = |col: &dyn Fn(usize) -> usize| (0..n).map(|row| row * n + col(row) % n).collect();
    match group {
        Group::Line(Line::Row(row)) => (row * n..row * n + n).collect(),
        Group::Line(Line::Column(col)) => down(&|_| col),
        Group::Line(Line::Diagonal(shift)) => down(&|row| row + shift),
        Group::Line(Line::Antidiagonal(shift)) => down(&|row| n - 1 - row + shift),
        Group::Line(other) => panic!("{other:?}"),
        Group::Pair(row, col) => vec![row * n + col, n * n - 1 - row * n - col],
    }
}

/// Checks the arithmetic of a step against the grid before it, and then enters it.
fn replay(step: &Step, cells: &mut [Option<i64>], line_sum: i64) {
    let n = cells.len().isqrt();
    let known_in = |group| Vec::from_iter(cells_of(group, n).iter().filter_map(|&at| cells[at]));
    let blanks_in =
        |group| Vec::from_iter(cells_of(group, n).into_iter().filter(|&at| cells[at].is_none()));
    let total = |numbers: &[i64]| numbers.iter().sum::<i64>();
    let target = step.cell.map(|(row, col)| row * n + col);
    match &step.rule {
        Rule::FullLine { line, known } => {
            assert_eq!((known, known.len()), (&known_in(Group::Line(*line)), n));
            assert_eq!(step.value, total(known));
        }
        Rule::Total { total } => assert_eq!(*total, i128::from(step.value) * n as i128),
        Rule::Subtraction { group, sum, known } => {
            assert_eq!((known, blanks_in(*group)), (&known_in(*group), vec![target.unwrap()]));
            assert_eq!(step.value, sum - total(known));
        }
        Rule::StrikingOut { fits } | Rule::Trial { fits, .. } => {
            for fit in fits {
                assert!(blanks_in(fit.group).contains(&target.unwrap()));
                assert_eq!(fit.blanks, blanks_in(fit.group).len());
                let share = cells_of(fit.group, n).len() as i64 * line_sum / n as i64;
                assert_eq!(fit.need, share - total(&known_in(fit.group)));
            }
        }
        Rule::Centre => assert_eq!(line_sum, n as i64 * cells[n * n / 2].unwrap_or(step.value)),
        Rule::Comparison { line, known, other, others } => {
            let [line, other] = [*line, *other].map(Group::Line);
            assert_eq!((known, others), (&known_in(line), &known_in(other)));
            let mut blanks = blanks_in(line);
            blanks.retain(|&at| Some(at) != target);
            assert_eq!((blanks, step.value), (blanks_in(other), total(others) - total(known)));
        }
        Rule::Combination { groups, times, terms } => {
            for blank in (0..n * n).filter(|&at| cells[at].is_none()) {
                let through = groups.iter().filter(|it| cells_of(it.1, n).contains(&blank));
                let weight: i64 = through.map(|it| it.0).sum();
                assert_eq!(weight, if Some(blank) == target { *times } else { 0 });
            }
            assert_eq!(times * step.value, terms.iter().map(|(a, b)| a * b).sum::<i64>());
        }
        _ => {}
    }
    match target {
        Some(cell) => assert_eq!(cells[cell].replace(step.value), None),
        None => assert_eq!(step.value, line_sum),
    }
}

/// Checks a step on listed numbers against the naive pupil.
fn assert_simplest(step: &Step, pupil: &Pupil, line_sum: i64) {
    let Some((row, col)) = step.cell else { return };
    let cell = row * pupil.cells.len().isqrt() + col;
    if step.rule == Rule::Centre && pupil.cells.len() == 9 {
        return assert_eq!(pupil.next(Medium), None);
    }
    let level = step.rule.difficulty();
    let mut simpler = Difficulty::ALL.iter().filter(|&&it| level.is_none_or(|level| it < level));
    assert!(simpler.all(|&it| pupil.next(it).is_none()), "{step:?}");
    // Within a trial, two lines may ask for different numbers. `replay` checks a subtraction.
    if let Some(level) = level.filter(|&level| level != Easy) {
        assert_eq!(pupil.finds(cell, level), Some(step.value), "{step:?}");
    }

    let mut tried = vec![step.value];
    if let Rule::Trial { failures, .. } = &step.rule {
        for failure in failures {
            let mut scrap = pupil.clone();
            scrap.cells[cell] = Some(failure.value);
            for forced in &failure.steps {
                assert_simplest(forced, &scrap, line_sum);
                replay(forced, &mut scrap.cells, line_sum);
            }
            assert_dead_end(failure.dead_end, &scrap);
            tried.push(failure.value);
        }
    }
    if let Rule::StrikingOut { fits } | Rule::Trial { fits, .. } = &step.rule
        && let Some(first) = fits.first()
    {
        tried.sort_unstable();
        let in_all =
            first.numbers.iter().filter(|it| fits.iter().all(|fit| fit.numbers.contains(it)));
        assert!(in_all.eq(&tried) && pupil.candidates(cell).iter().eq(&tried));
    }
}

fn assert_dead_end(dead_end: DeadEnd, pupil: &Pupil) {
    let n = pupil.cells.len().isqrt();
    match dead_end {
        DeadEnd::NothingFits { row, col } => assert!(pupil.candidates(row * n + col).is_empty()),
        DeadEnd::Unavailable { group, .. } => {
            let blank = cells_of(group, n).into_iter().find(|&at| pupil.cells[at].is_none());
            assert!(pupil.candidates(blank.unwrap()).is_empty());
        }
        DeadEnd::WrongSum { group, actual, sum } => {
            let total: i64 = cells_of(group, n).iter().map(|&at| pupil.cells[at].unwrap()).sum();
            assert!(total == actual && actual != sum);
        }
        other => panic!("{other:?}"),
    }
}

fn checked_working(spec: &Spec) -> Working {
    let (working, explainer) = explain(&problem(spec));
    let solution = explainer.solver().solution().unwrap();
    let (mut pupil, sum) = (Pupil::new(spec), solution[..spec.n].iter().sum());
    assert_eq!(working.difficulty(), pupil.grade());
    for step in working.steps() {
        assert_simplest(step, &pupil, sum);
        replay(step, &mut pupil.cells, sum);
    }
    assert!(spec.accepts(solution) && pupil.cells.iter().flatten().eq(solution));
    working
}

#[test]
fn the_working_of_a_puzzle_needs_its_level() {
    for spec in [
        Spec::empty(4),
        Spec::empty(5).with(Properties::ASSOCIATIVE),
        Spec::empty(5).with(Properties::PANDIAGONAL),
        Spec::empty(4).numbers((-4..4).chain(-4..4)),
        Spec::empty(4).numbers(1..=20).sum(40),
    ] {
        for (seed, level) in (0..6).zip([Easy, Medium, Hard].into_iter().cycle()) {
            let cells = make(&spec, seed, options(level)).unwrap().cells().to_vec();
            assert_eq!(checked_working(&Spec { cells, ..spec.clone() }).difficulty(), Some(level));
        }
    }
}

#[test]
fn the_working_says_where_the_rules_run_out() {
    let empty = Spec::empty(4);
    let minimal = (0..12).map(|seed| puzzle(&empty, seed, None).unwrap().cells().to_vec());
    let workings: Vec<_> =
        minimal.map(|cells| checked_working(&Spec { cells, ..empty.clone() })).collect();
    assert!(workings.iter().any(|working| working.difficulty().is_none()));
    for n in [1, 3, 4] {
        let working = checked_working(&Spec::empty(n));
        assert_eq!(working.steps().iter().any(|step| step.rule == Rule::Search), n > 1);
    }
}

#[test]
fn the_working_of_an_unsolvable_puzzle_may_end_in_a_contradiction() {
    let (mut rng, mut refuted) = (fastrand::Rng::with_seed(1), 0);
    for seed in 0..60 {
        let mut square = solve(&Spec::empty(4), seed).unwrap();
        square.swap(rng.usize(..16), rng.usize(..16));
        let spec = Spec::empty(4).showing(&square, 45, &mut rng);
        let (working, explainer) = explain(&problem(&spec));
        if let Some(dead_end) = working.dead_end() {
            let mut pupil = Pupil::new(&spec);
            working.steps().iter().for_each(|step| replay(step, &mut pupil.cells, 34));
            assert_dead_end(dead_end, &pupil);
            assert!(explainer.solver().solution().is_none());
            refuted += 1;
        }
    }
    assert!(refuted > 5);
}

#[test]
fn the_working_has_a_limit_of_blanks() {
    assert!(explain(&Problem::new(0).unwrap()).0.steps().is_empty());
    assert_eq!(explain(&Problem::new(31).unwrap()).0.steps().len(), 31 * 31 + 1);
    assert_eq!(Explainer::new(&Problem::new(32).unwrap(), 0).err(), Some(Error::WorkingSize));
}

/// Replays the working of a puzzle whose numbers aren't listed.
fn unlisted_working(spec: &Spec, unlisted: Unlisted) -> (Working, Explainer) {
    let (working, explainer) = explain(&problem(spec).with_unlisted(unlisted).unwrap());
    let (solution, denominator) =
        (explainer.solver().solution().unwrap(), explainer.solver().denominator());
    let mut cells: Vec<_> = spec.cells.iter().map(|cell| cell.map(|it| it * denominator)).collect();
    for step in working.steps() {
        replay(step, &mut cells, solution[..spec.n].iter().sum());
    }
    assert!(cells.iter().flatten().eq(solution));
    (working, explainer)
}

#[test]
fn any_numbers_need_a_choice_only_where_there_are_many_answers() {
    let (mut rng, mut rules) = (fastrand::Rng::with_seed(2), HashSet::new());
    for (n, properties) in [
        (3, Properties::MAGIC),
        (4, Properties::MAGIC),
        (5, Properties::MAGIC),
        (4, Properties::SEMIMAGIC),
        (4, Properties::PANDIAGONAL),
        (5, Properties::PANDIAGONAL),
        (4, Properties::ASSOCIATIVE),
        (5, Properties::ASSOCIATIVE),
    ] {
        let empty = Spec::empty(n).with(properties);
        for seed in 0..40 {
            let square = solve(&empty, seed).unwrap();
            let mut spec = empty.clone().showing(&square, rng.u32(10..70), &mut rng);
            spec.sum = rng.bool().then(|| square[..n].iter().sum());
            let (working, explainer) = unlisted_working(&spec, Unlisted::Any);
            let has = |rule| working.steps().iter().any(|step| step.rule == rule);
            assert_eq!(has(Rule::Choice), explainer.solver().is_one_of_many(), "{spec:?}");
            assert!(!has(Rule::Search));
            rules.extend(working.steps().iter().map(|step| discriminant(&step.rule)));
        }
    }
    assert_eq!(rules.len(), 6);
}

#[test]
fn the_working_of_a_fractional_answer_is_in_numerators() {
    let (working, explainer) =
        unlisted_working(&Spec::parse("1 2 . . . . . . .").sum(10), Unlisted::Any);
    let values: Vec<_> = working.steps().iter().map(|step| step.value).collect();
    assert_eq!((explainer.solver().denominator(), &values[..2]), (3, &[21, 10][..]));
}

#[test]
fn positive_numbers_are_struck_out_like_a_pool() {
    let spec = Spec::parse("22 12 18 87  . . . .  . . . .  . . . .");
    let (working, _) = unlisted_working(&spec, Unlisted::Positive);
    assert!(working.steps().iter().all(|step| step.rule != Rule::Choice));

    let pool = Spec::empty(4).numbers(1..=40).sum(40);
    for seed in 0..4 {
        let cells = make(&pool, seed, options(Medium)).unwrap().cells().to_vec();
        let spec = Spec { cells, numbers: None, ..pool.clone() };
        assert_eq!(unlisted_working(&spec, Unlisted::Positive).0.difficulty(), Some(Medium));
    }
}
