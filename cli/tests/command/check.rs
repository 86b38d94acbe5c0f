//! `check`: its words, its statuses and its other formats.

use serde_json::{Value, json};

use crate::oracle;
use crate::run::{command, fed, finish, ok, parse};

const LO_SHU: &str = "8 1 6\n3 5 7\n4 9 2\n";

#[test]
fn the_verdict_names_what_holds() {
    let expected = "\
This square of order 3 is magic: every row, column and diagonal adds up to 15.
  semimagic     yes
  magic         yes
  distinct      yes
  normal        yes
  pandiagonal   no (the broken diagonal down and right from the top of the 2nd column adds up to 12, not 15)
  associative   yes
  most-perfect  no
  bordered      yes
";
    assert_eq!(fed("check -", LO_SHU).success(), expected);
}

#[test]
fn the_verdict_names_what_is_wrong() {
    for (square, status, words) in [
        ("8 1 6\n3 5 7\n4 9 3", 1, "not magic: the 3rd row adds up to 16, not 15"),
        ("8 1 6\n3 5 7\n4 9 3", 1, "the 3 in the 3rd row and 3rd column is a repeat"),
        ("1 8 6\n3 5 7\n4 9 2", 1, "the 1st column adds up to 8, not 15"),
        ("3 5 7\n8 1 6\n4 9 2", 1, "the diagonal from the top left adds up to 6, not 15"),
        ("1 2 3\n2 3 1\n3 1 2", 1, "the diagonal from the top right adds up to 9, not 6"),
        ("1 2 3\n1 2 3\n1 2 3", 1, "the 1st column adds up to 3, not 6"),
        ("7 0 5\n2 4 6\n3 8 1", 0, "the 0 in the 1st row and 2nd column is not one of 1 to 9"),
    ] {
        let run = fed("check -", square);
        assert!(run.status == status && run.out.contains(words), "{run:?}");
    }
}

#[test]
fn the_status_follows_the_chosen_properties() {
    let perfect = ok("square 8 --method pandiagonal");
    assert_eq!(fed("check - --property most-perfect --property normal", &perfect).status, 0);
    assert_eq!(fed("check - --property magic,associative", &perfect).status, 1);
    assert_eq!(fed("check - --property semimagic", "1 2\n2 1").status, 0);
    assert_eq!(fed("check - --property distinct", "5 5\n5 5").status, 1);
}

#[test]
fn json_and_csv_carry_the_report() {
    let report: Value =
        serde_json::from_str(&fed("check - --format json", "8 1 6\n3 5 7\n4 9 3").out).unwrap();
    assert_eq!((&report["line_sum"], &report["properties"]["magic"]), (&json!(15), &json!(false)));
    assert_eq!(
        (&report["line_fault"]["line"], &report["line_fault"]["index"]),
        (&json!("row"), &json!(2))
    );
    assert_eq!(
        (&report["value_fault"]["value"], &report["value_fault"]["col"]),
        (&json!(3), &json!(2))
    );
    let csv = fed("check - --format csv", LO_SHU).success();
    assert!(
        csv.starts_with("order,line_sum,semimagic,magic,") && csv.contains("\n3,15,true,true,")
    );
}

#[test]
fn sums_are_exact_for_all_64_bit_values() {
    let top = format!("{0} {0}\n{0} {0}", u64::MAX);
    assert!(fed("check - --format json", top).success().contains("36893488147419103230"));
    let bottom = format!("{0} {0}\n{0} {0}", i64::MIN);
    assert!(fed("check -", bottom).success().contains("-18446744073709551616"));
    assert_eq!(fed("check -", "9007199254740993.0 9007199254740992.0\n".repeat(2)).status, 1);
    fed("check -", format!("-1 {}\n1 1", u64::MAX)).fails(2, &["line 1, column 4", "out of range"]);
}

#[test]
fn the_standard_form_is_the_least_image() {
    let square = ok("square 6");
    let least = fed("check - --standard-form", &square).success();
    assert_eq!(parse(&least), oracle::standard_form(&parse(&square)));
}

#[test]
fn colour_marks_verdicts_and_givens_unless_it_is_turned_off() {
    for (args, input, marked) in [("check -", LO_SHU, 7), ("solve -", "8 1 .\n. . .\n. . .", 2)] {
        let forced = finish(command(args).env("CLICOLOR_FORCE", "1"), input).success();
        assert_eq!(forced.matches("\x1b[0m").count(), marked, "{forced}");
        let refused = finish(command(args).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1"), input);
        assert!(
            !refused.success().contains('\x1b') && !fed(args, input).success().contains('\x1b')
        );
    }
}
