use fastrand::Rng;
use magicsq::Error;
use magicsq::permutation::{self, Ordering};

const ORDERINGS: [Ordering; 2] = [Ordering::Lexicographic, Ordering::Insertion];

/// The definitions, in integers wide enough for 34 items.
fn nth(ordering: Ordering, n: usize, rank: u64) -> Vec<usize> {
    let factorial = |k: usize| (1..=k.min(34) as u128).product::<u128>();
    let digit = |i: usize| (u128::from(rank) / factorial(i) % (i as u128 + 1)) as usize;
    if ordering == Ordering::Insertion {
        let mut row = Vec::new();
        (0..n).for_each(|item| row.insert(digit(item), item));
        row
    } else {
        let mut unused: Vec<usize> = (0..n).collect();
        (0..n).rev().map(|i| unused.remove(digit(i))).collect()
    }
}

#[test]
fn ranks_and_batches_follow_the_definitions() {
    let mut rng = Rng::with_seed(11);
    for round in 0..600 {
        let (ordering, n) = (ORDERINGS[round % 2], rng.usize(..30));
        let last =
            (1..=n as u64).try_fold(1u64, u64::checked_mul).map_or(u64::MAX, |total| total - 1);
        let first = [0, last.saturating_sub(100), rng.u64(..=last)][rng.usize(..3)];
        let count = (rng.u64(..1000).min(last - first) + 1) as usize;
        let expected: Vec<Vec<usize>> =
            (0..count).map(|i| nth(ordering, n, first + i as u64)).collect();

        let items: Vec<usize> = (100..100 + n).collect();
        let mut out = vec![0; count * n + 20];
        permutation::fill(ordering, &items, first, count, &mut out).unwrap();
        let rows = expected.concat().into_iter().map(|position| items[position]);
        assert_eq!(out, rows.chain([0; 20]).collect::<Vec<_>>(), "{ordering:?} {n} {first}");

        let mut positions = vec![0; n];
        permutation::unrank(ordering, first, &mut positions).unwrap();
        assert_eq!(positions, expected[0]);
        assert_eq!(
            permutation::rank(ordering, &expected[count - 1]),
            Ok(first + (count as u64 - 1))
        );
    }
}

#[test]
fn the_successor_lists_each_arrangement_of_repeated_items_once() {
    for start in [&[][..], &[5], &[1, 1, 1, 2], &[1, 1, 2, 2, 3, 3], &[-3, 0, 4, 7, 9]] {
        let n = start.len();
        let mut expected: Vec<Vec<i32>> = (0..(1..=n as u64).product())
            .map(|rank| nth(Ordering::Insertion, n, rank).iter().map(|&at| start[at]).collect())
            .collect();
        expected.sort();
        expected.dedup();
        let (mut items, mut listed) = (start.to_vec(), vec![start.to_vec()]);
        while permutation::next(&mut items) {
            listed.push(items.clone());
        }
        assert_eq!((listed, &items[..]), (expected, start));
    }
}

#[test]
fn the_3x3_search_finds_the_legacy_hits() {
    let digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    let hits = ORDERINGS.map(|ordering| permutation::first_magic_3x3(ordering, &digits));
    assert_eq!(hits[0], Some(([2, 7, 6, 9, 5, 1, 4, 3, 8], 69_074)));
    assert_eq!(hits[1], Some(([4, 9, 2, 3, 5, 7, 8, 1, 6], 69_074)));
    for ordering in ORDERINGS {
        assert_eq!(permutation::first_magic_3x3(ordering, &[1, 2, 3, 4, 5, 6, 7, 8, 12]), None);
        assert_eq!(
            permutation::first_magic_3x3(ordering, &[i32::MAX; 9]),
            Some(([i32::MAX; 9], 0))
        );
    }
}

#[test]
fn bad_input_is_refused_with_nothing_written() {
    for ordering in ORDERINGS {
        let mut out = [9; 6];
        assert_eq!(permutation::unrank(ordering, 720, &mut out), Err(Error::RankRange));
        assert_eq!(permutation::fill(ordering, &[1, 2, 3], 5, 2, &mut out), Err(Error::RankRange));
        assert_eq!(
            permutation::fill(ordering, &[1, 2, 3], 0, 3, &mut out),
            Err(Error::ShortBuffer)
        );
        assert_eq!(out, [9; 6]);
        for positions in [[0, 0, 1], [0, 1, 3], [usize::MAX, 0, 1]] {
            assert_eq!(permutation::rank(ordering, &positions), Err(Error::NotPermutation));
        }
        for n in [21, 22, 40] {
            let mut last = nth(ordering, n, 0);
            last.reverse();
            assert_eq!(permutation::rank(ordering, &last), Err(Error::Overflow));
        }
    }
}
