//! `solve`, `list`, `count` and `puzzle`.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use crate::oracle;
use crate::run::{Rows, command, data, fed, ok, parse, rows, run};

fn list(args: &str) -> Vec<Rows> {
    serde_json::from_str(&ok(&format!("list {args} --format json"))).unwrap()
}

#[test]
fn solutions_are_magic_and_keep_the_givens() {
    let puzzle = data("puzzles/order20-given30.txt");
    let square = parse(&fed("solve -", &puzzle).success());
    assert!(oracle::is_magic(&square) && oracle::is_normal(&square));
    let mut pairs = puzzle.split_whitespace().zip(square.concat());
    assert!(pairs.all(|(given, found)| given == "." || given == found.to_string()));
}

#[test]
fn numbers_sums_properties_and_seeds_reach_the_search() {
    let birthday = format!("22 4 20 14\n{}", ". . . .\n".repeat(3));
    let square = parse(&fed("solve - --numbers 1..60 --sum 60", birthday).success());
    assert!(oracle::is_magic(&square) && square[0] == [22, 4, 20, 14]);
    for numbers in ["-16..16:4", "-16,-12,-8..8:4,12,16"] {
        let mut cells = rows(&format!("solve 3 --numbers {numbers}")).concat();
        cells.sort_unstable();
        assert!(cells.into_iter().eq((-16..=16).step_by(4)));
    }
    assert_eq!(fed("count 3 --numbers @-", "5 5 5 5\n5 5 5 5 5").success(), "1\n");
    assert!(oracle::is_pandiagonal(&rows("solve 5 --property pandiagonal")));
    assert_eq!(rows("solve 7 --seed 1"), rows("solve 7 --seed 1"));
    assert_ne!(rows("solve 7 --seed 1"), rows("solve 7 --seed 2"));
}

#[test]
fn counts_are_the_published_ones() {
    for (args, count) in [
        ("3", 8),
        ("2", 0),
        ("4 --threads 1", 7040),
        ("4 --up-to-symmetry", 880),
        ("3 --property semimagic --up-to-symmetry", 9),
        ("4 --property associative --up-to-symmetry", 48),
        ("4 --property most-perfect --up-to-symmetry", 48),
        ("3 --numbers 1..12", 64),
        ("5 --property pandiagonal --property associative --up-to-symmetry", 16),
    ] {
        assert_eq!(ok(&format!("count {args} --format plain")), format!("{count}\n"), "{args}");
    }
    assert_eq!(
        (0..3).map(|shard| rows(&format!("count 4 --shard {shard}/3"))[0][0]).sum::<i64>(),
        7040
    );
}

#[test]
fn a_listing_is_whole_and_does_not_depend_on_the_threads() {
    let all = list("4");
    assert!(all.iter().all(|square| oracle::is_magic(square) && oracle::is_normal(square)));
    assert_eq!((all.len(), all.iter().collect::<HashSet<_>>().len()), (7040, 7040));
    assert_eq!(list("4 --threads 1"), all);
    assert_eq!(list("4 --count 5"), all[..5]);

    let mut least: Vec<_> =
        (0..2).flat_map(|shard| list(&format!("4 --up-to-symmetry --shard {shard}/2"))).collect();
    let mut expected: Vec<_> =
        all.into_iter().filter(|it| *it == oracle::standard_form(it)).collect();
    least.sort();
    expected.sort();
    assert_eq!(least, expected);
    assert_eq!(ok("list 3 --format plain").split("\n\n").map(parse).collect::<Vec<_>>(), list("3"));
}

#[test]
fn puzzles_differ_and_have_one_solution() {
    let args = "puzzle 4 --count 12 --givens 6 --seed 5 --answers --format json";
    assert_eq!(ok(args), ok(&format!("{args} --threads 1")));
    let grids: Vec<Vec<Vec<Option<i64>>>> = serde_json::from_str(&ok(args)).unwrap();
    assert_eq!(grids.iter().step_by(2).collect::<HashSet<_>>().len(), 12);
    let all: Vec<_> = list("4").iter().map(|square| square.concat()).collect();
    for pair in grids.chunks(2) {
        let (puzzle, answer) = (pair[0].concat(), pair[1].concat());
        let fits = |square: &&Vec<i64>| {
            puzzle.iter().zip(*square).all(|(given, cell)| given.is_none_or(|it| it == *cell))
        };
        assert_eq!(puzzle.iter().flatten().count(), 6);
        assert_eq!(
            all.iter().filter(fits).collect::<Vec<_>>(),
            [&answer.into_iter().flatten().collect::<Vec<_>>()]
        );
    }
    run("puzzle 3 --count 9 --givens 9").fails(2, &["only 8 different"]);
}

#[test]
fn no_solution_has_a_reason_and_status_1() {
    for subcommand in ["solve", "list", "puzzle"] {
        fed(&format!("{subcommand} -"), ". . .\n1 2 3\n. . .")
            .fails(1, &["the 2nd row adds up to 6, not 15"]);
    }
    fed("solve -", ". . .\n. . 10\n. . .")
        .fails(1, &["10 in the 2nd row and 3rd column", "1 to 9"]);
    fed("list -", "1 . .\n. . .\n. . .").fails(1, &["no solution"]);
    run("solve 6 --property pandiagonal").fails(1, &["4k+2"]);
    run("solve 6 --property franklin").fails(1, &["4 does not divide"]);
    fed("solve - --property bordered", format!(". 1 . . .\n{}. 2 . . .", ". . . . .\n".repeat(3)))
        .fails(1, &["1st row and 2nd column", "5th row and 2nd column", "add up to 26"]);
}

#[test]
fn a_listing_that_finds_nothing_points_to_solve() {
    let mut listing =
        command("list 11 --property pandiagonal --threads 1 --timeout 60").spawn().unwrap();
    let remark = BufReader::new(listing.stderr.take().unwrap()).lines().next();
    listing.kill().and_then(|()| listing.wait()).unwrap();
    assert!(remark.unwrap().unwrap().contains("solve often finds one"));
}

#[test]
fn running_out_of_time_has_status_3() {
    for args in ["solve 1500", "count 6", "list 7", "puzzle 6 --count 1000"] {
        run(&format!("{args} --timeout 0")).fails(3, &["ran out of time"]);
    }
}

#[test]
fn bad_problems_are_refused() {
    for (args, cause) in [
        ("solve 2001", "2000"),
        ("solve 99999999999999999999999", "2000"),
        ("solve 0", "at least 1"),
        ("solve 3 --numbers 1..8", "too few"),
        ("puzzle 3 --numbers 1..10", "--sum"),
        ("puzzle 5 --property bordered", "not made for"),
        ("solve 5 --property bordered --explain", "not made for"),
        ("count 40 --property franklin", "1024 blanks"),
        ("solve 3 --numbers 9..1", "must rise"),
        ("solve 3 --numbers 1,2,...,9", "neither"),
        ("solve 3 --numbers 1..9000000000000000000", "limit"),
        ("solve 3 --timeout soon", "seconds"),
        ("count 4 --shard 3/3", "out of range"),
        ("count 6 --format svg", "no svg format"),
        ("puzzle 7", "3 to 6"),
    ] {
        run(args).fails(2, &[cause]);
    }
}
