//! `solve --explain`.

use serde_json::{Value, json};

use crate::run::{fed, ok, run};

fn explained(args: &str, puzzle: &str) -> Vec<String> {
    let out = fed(&format!("solve - --explain --format plain {args}"), puzzle).success();
    let (working, square) = out.split_once("\n\n").unwrap();
    assert_eq!(square, fed(&format!("solve - --format plain {args}"), puzzle).success());
    working.lines().map(String::from).collect()
}

fn as_json(args: &str, puzzle: &str) -> Value {
    serde_json::from_str(&fed(&format!("solve - --explain -f json {args}"), puzzle).out).unwrap()
}

#[test]
fn the_working_has_one_step_a_line() {
    assert_eq!(
        explained("", "1 15 14 4\n12 6 . 9\n8 10 11 5\n13 3 2 16"),
        [
            "The 1st row is full, so every line adds up to 1 + 15 + 14 + 4 = 34.",
            "The 2nd row needs 34 − 12 − 6 − 9 = 7."
        ]
    );
    assert_eq!(
        explained("--sum 15", "8 1 6\n. . .\n. . .")[0],
        "Only 5 fits in the 2nd row and 2nd column: the 2nd column needs 14 from 2 blanks, which \
         allows 5 or 9; the diagonal from the top left needs 7 from 2 blanks, which allows 2, 3, 4 \
         or 5."
    );
    assert_eq!(
        explained("", "8 . .\n. . 7\n. . .")[..2],
        [
            "The numbers total 45, so every line adds up to 45 ÷ 3 = 15.",
            "In a 3×3 square the sum is 3 times the centre, so the centre is 15 ÷ 3 = 5."
        ]
    );
}

#[test]
fn numbers_are_written_as_they_were_posed() {
    assert_eq!(
        explained("--numbers -4..4 --sum 0", "3 -4 .\n. 0 .\n. . .")[0],
        "The 1st row needs 0 − 3 − (−4) = 1."
    );
    assert_eq!(
        explained("--numbers 0.7..6.3:0.7", "2.8 . .\n. 3.5 .\n. 0.7 .")[..2],
        [
            "The numbers total 31.5, so every line adds up to 31.5 ÷ 3 = 10.5.",
            "The 2nd column needs 10.5 − 3.5 − 0.7 = 6.3."
        ]
    );
    assert_eq!(
        explained("--numbers any", "2/3 . .\n. 5/12 7/12\n. . .")[..2],
        [
            "In a 3×3 square the sum is 3 times the centre, so every line adds up to 3 × 5/12 = 5/4.",
            "The 2nd row needs 5/4 − 5/12 − 7/12 = 1/4."
        ]
    );
    let thirds = explained("--numbers any --sum 10", "1 2 .\n. . .\n. . .");
    assert!(thirds[0].ends_with("10 − 1 − 2 = 7.") && thirds[1].ends_with("10 ÷ 3 = 10/3."));
}

#[test]
fn unlisted_numbers_follow_from_the_lines() {
    assert_eq!(
        explained("--numbers any", ". 29 .\n45 . .\n32 . 37")[0],
        "The 1st row and the 1st column have the same sum and share a blank, so the cell in the \
         1st row and 3rd column is 45 + 32 − 29 = 48."
    );
    let combined = &explained("--numbers any", ". . .\n. . 7\n. 9 .")[0];
    assert!(combined.contains("1st row and 1st column is (7 + 9) ÷ 2 = 8."), "{combined}");
}

#[test]
fn the_working_is_honest_where_the_rules_run_out() {
    assert!(ok("solve 4 --explain").contains("No rule gets any further here. A search finds"));
    assert!(ok("solve 3 --numbers any --explain").starts_with("The lines allow any sum, so there"));
    assert_eq!(as_json("", ". . .\n. 5 .\n. . .")["difficulty"], Value::Null);
}

#[test]
fn a_puzzle_is_explained_at_its_level() {
    for (level, rule) in [("easy", "subtraction"), ("medium", "striking_out"), ("hard", "trial")] {
        let puzzle = ok(&format!("puzzle 5 --difficulty {level} --seed 1"));
        let working = as_json("--sum 65", &puzzle);
        let steps = working["steps"].as_array().unwrap();
        assert_eq!(
            (&working["difficulty"], steps.len()),
            (&json!(level), puzzle.matches('.').count())
        );
        assert!(steps.iter().any(|step| step["rule"] == rule));
        for (step, line) in steps.iter().zip(explained("--sum 65", &puzzle)) {
            let [row, col] = ["row", "col"].map(|key| step[key].as_u64().unwrap() as usize);
            assert_eq!(
                (&step["value"], &step["text"]),
                (&working["solution"][row][col], &json!(line))
            );
        }
    }
}

#[test]
fn the_working_may_show_why_there_is_no_solution() {
    let puzzle = "16 3 2 .\n. . . .\n. . . 12\n. . . 6";
    let refuted = fed("solve - --explain --sum 34", puzzle);
    assert!(refuted.status == 1 && refuted.err.contains("no solution"));
    assert!(refuted.out.starts_with("The 1st row needs 34 − 16 − 3 − 2 = 13.\n"), "{refuted:?}");
    assert!(refuted.out.lines().last().unwrap().starts_with("But "));
    let working = as_json("", puzzle);
    assert!(working["solution"].is_null() && working["dead_end"]["text"].is_string());
    fed("solve - --explain", "1 2 3\n. . .\n. . .").fails(1, &["adds up to 6"]);
}

#[test]
fn what_cannot_be_explained_is_refused() {
    run("solve 32 --explain").fails(2, &["1000 blanks"]);
    for format in ["csv", "svg", "legacy", "pdf"] {
        run(&format!("solve 3 --explain --format {format}")).fails(2, &[format, "json"]);
    }
}
