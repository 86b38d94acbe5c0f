//! Fractions, decimals, and numbers that aren't listed.

use std::collections::HashSet;

use crate::oracle;
use crate::run::{fed, ok, parse, rows, run};

#[test]
fn answers_keep_the_style_of_the_input_and_read_back() {
    for (puzzle, first_row) in [
        ("2.8 . .\n. 3.5 .\n. 0.7 .", "2.8 6.3 1.4"),
        ("2,8;;\n;3,5;\n;0,7;", "2,8 6,3 1,4"),
        ("1,125;;\n;0,5;\n;0,25;", "1,125 0,75 -0,375"),
        ("2.00 . .\n. 1.25 .\n. 2.25 .", "2.00 0.25 1.50"),
        ("2 . .\n. 1.25 .\n. 2.25 .", "2 0.25 1.5"),
        ("⅔ . .\n. 5/12 7/12\n. . .", "2/3 1/12 1/2"),
        ("0.5 . .\n. 1/3 .\n. −1/6 .", "1/2 5/6 -1/3"),
        ("4,,\n,2 1/2,\n,4½,", "4 1/2 3"),
        ("1,,\n,2 1/2,\n,½,", "1 \"4 1/2\" 2"),
        ("1 1 .\n. . .\n. . 2", "1 1 5/2"),
    ] {
        let answer = fed("solve - -n any -f plain", puzzle).success();
        assert_eq!(answer.lines().next(), Some(first_row), "{puzzle}");
        for format in ["table", "plain", "csv", "json"] {
            let answer = fed(&format!("solve - -n any -f {format}"), puzzle).success();
            let run = fed("check -", &answer);
            assert_eq!((run.status, &*run.err), (0, ""), "{answer}");
        }
    }
}

#[test]
fn check_is_exact() {
    let tenths = fed("check -", "0.8 0.1 0.6\n0.3 0.5 0.7\n0.4 0.9 0.2").success();
    assert!(tenths.contains("adds up to 1.5") && tenths.contains("normal        no (the 0.8"));
    let thirds = fed("check - -f json", "1/3 1/3\n1/3 0.333333");
    let verdict: serde_json::Value = serde_json::from_str(&thirds.out).unwrap();
    assert_eq!((thirds.status, &verdict["line_sum"]), (1, &"2/3".into()));
    assert!(fed("check - -f svg", "1/3 1/3\n1/3 1/3").success().contains(">2/3<"));
}

#[test]
fn lists_counts_and_puzzles_take_fractions() {
    assert_eq!(ok("count 3 -n 1/9..1:1/9"), "8\n");
    assert_eq!(fed("count 3 -n @-", "0.5 1 1.5\n2 2.5 3\n3.5 4 4.5").success(), "8\n");
    assert_eq!(ok("list 3 -n 0.1..0.9:0.1 -f csv").replace("0.", ""), ok("list 3 -f csv"));
    assert_eq!(ok("count 3 -n -0.9..0.9:0.1 --sum -0.3"), ok("count 3 -n -9..9 --sum -3"));
    let puzzle = ok("puzzle 3 -n 1/4..9/4:1/4 --seed 1");
    assert_eq!(fed("count - -n 1/4..9/4:1/4", puzzle).success(), "1\n");
    assert_eq!(
        fed("list - -n any -f plain", "1 1 .\n. . .\n. . 2").success(),
        "1 1 5/2\n3 3/2 0\n1/2 2 2\n"
    );
}

#[test]
fn any_says_when_its_answer_is_one_of_many() {
    let run = fed("solve - -n any", "14 07 20 00\na b c d\ne f g h\n. . . .");
    let square = parse(&run.out);
    assert!(
        oracle::is_magic(&square) && square[0] == [14, 7, 20, 0] && run.err.contains("one of many")
    );
    assert!(oracle::is_magic(&rows("solve 30 -n any --sum 1000")));
}

#[test]
fn letters_above_a_whole_square_are_its_header() {
    let run = fed("solve - -n any -f plain", "A,B,C\n8,,6\n,5,\n,,");
    assert!(run.out == "8 1 6\n3 5 7\n4 9 2\n" && run.err.contains("header"), "{run:?}");
}

#[test]
fn positive_numbers_are_new_and_distinct() {
    let dated =
        parse(&fed("solve - -n positive", "14 07 20 20\n. . . .\n. . . .\n. . . .").success());
    let new: HashSet<_> =
        dated[1..].concat().into_iter().filter(|it| *it > 0 && !dated[0].contains(it)).collect();
    assert!(oracle::is_magic(&dated) && dated[0] == [14, 7, 20, 20] && new.len() == 12);
    let square = rows("solve 4 -n positive --sum 53");
    assert!(oracle::is_magic(&square) && square[0].iter().sum::<i64>() == 53);
    assert_eq!(ok("count 3 -n positive --sum 21"), ok("count 3 -n 1..21 --sum 21"));
    assert_eq!(
        fed("solve - -n positive -f plain", "8 0 6\n0 5 0\n0 0 0").success(),
        "8 1 6\n3 5 7\n4 9 2\n"
    );
}

#[test]
fn no_solution_names_the_lines_or_the_way_out() {
    fed("solve - -n any", "1 2 3\n. . .\n4 5 6").fails(1, &["the 1st row", "the 3rd row"]);
    fed("solve - -n any", "8 0 0\n0 5 0\n0 0 2").fails(1, &["write a blank as ."]);
    fed("solve - -n 0.1..0.9:0.1", "0.1 0.2 0.3\n. . .\n. . .")
        .fails(1, &["adds up to 0.6, not 1.5"]);
    fed("solve -", ". . .\n. 4 .\n. . .").fails(1, &["--numbers any"]);
    run("solve 3 --sum 18").fails(1, &["--numbers any"]);
    assert!(!run("solve 2").err.contains("--numbers"));
    let counted = run("count 3 --sum 18");
    assert!(counted.out == "0\n" && counted.err.contains("--numbers any"));
}

#[test]
fn bad_numbers_are_refused() {
    for (args, input, cause) in [
        ("solve 3 -n 1/0,1..8", "", "zero denominator"),
        ("solve 3 -n any --sum 1/0", "", "zero denominator"),
        ("solve 3 -n 1/999999937,1/999999929,1..7", "", "common denominator"),
        ("check -", "1/4294967311 1/4294967357\n1 1", "common denominator"),
        ("check -", "0.5 1e19\n1 1", "common denominator 2"),
        ("solve 3 -n positive --sum 7.5", "", "whole"),
        ("solve - -n any", "a 1\n1 a", "its own letter"),
        ("list 3 -n any", "", "endless"),
        ("count 3 -n positive", "", "--sum"),
        ("puzzle 3 -n any", "", "listed"),
    ] {
        fed(args, input).fails(2, &[cause]);
    }
}

#[test]
fn a_range_that_whole_steps_do_not_fit_needs_a_step() {
    for range in ["0.1..0.9", "1/9..1", "0.5..9"] {
        fed(&format!("solve 3 --numbers {range}"), "").fails(2, &[range, "needs a step"]);
    }
    assert_eq!(fed("count 3 --numbers=-3.5..9/2 -f plain", "").success(), "8\n");
}
