//! Small files that each stand for a kind of misreading, and files that version 0.1.0 wrote.

use crate::oracle;
use crate::run::{Run, command, fed, finish, ok, parse, root};

const LO_SHU: &str = "8 1 6\n3 5 7\n4 9 2\n";

/// Runs in a folder of `cli/tests/data`.
fn run_in(folder: &str, args: &str) -> Run {
    finish(command(args).current_dir(root().join("cli/tests/data").join(folder)), "")
}

#[test]
fn each_file_gives_its_result_and_its_remark() {
    let magic = "is magic";
    for (args, status, out, err) in [
        ("scan clockwise empty-row.csv -f csv", 0, r#"1,2,3,4,"",10,9,8,7,"","","""#, ""),
        ("scan snake hash-row.csv -f csv", 0, "\"# of items\",a,b,3,2,1,4,5,6", "--skip"),
        ("scan snake semicolons-in-cells.csv -f plain", 0, r#"a "x,b" "y,d" c"#, "--separator"),
        ("scan snake escapes.json", 2, "", "control character 0x1b"),
        ("scan snake formulas.csv -f csv", 0, r#""'=1+1","'+2+3","'@SUM(A1)","'-2+3""#, ""),
        ("solve space-blanks.txt", 1, "", "spaces cannot mark blanks"),
        ("solve margin.csv", 1, "", "empty first row and column"),
        ("solve margin.csv --skip 1 -f plain", 0, "8 3 4\n1 5 9\n6 7 2", "order is 3"),
        ("solve dash-row.md -f plain", 0, LO_SHU, "row of blanks"),
        ("solve numpy-masked.txt -f plain", 0, "5", ""),
        ("check hash-blanks.txt", 2, "", "\"#\" is a blank"),
        ("check totals.csv", 1, "order 4 is not magic", "--totals"),
        ("check totals.csv --totals", 0, "order 3 is magic", ""),
        ("check thousands-point.tsv", 1, "not magic", "may mean 1000 (--decimal-mark"),
        ("check thousands-point.tsv --decimal-mark comma", 0, "adds up to 2880", ""),
        ("check thousands-point.tsv --decimal-mark point", 1, "adds up to 1881", ""),
        ("check narrow-column.csv", 2, "", "line 1, column 1: in cell 1, \"###\""),
        ("check title.txt", 0, magic, ""),
        ("check footer.txt", 0, magic, ""),
        ("check latex.tex", 0, magic, ""),
        ("check two-squares.txt", 0, "Square 2 of 2. This square of order 3 is magic", ""),
        ("solve letters.txt -n any -f plain", 0, "43 29 48\n45 40 35\n32 51 37", ""),
        ("solve letters.txt", 2, "", "--numbers any"),
        ("solve one-missing.txt -n 1..100 -f plain", 0, "32 51 37", ""),
        ("solve one-missing.txt", 1, "", "--numbers any"),
        ("solve repeats.txt -n any -f plain", 0, "10 14 12\n14 12 10\n12 10 14", ""),
        ("solve fractions.txt -n any -f plain", 0, "2/3 1/12 1/2\n1/4 5/12 7/12\n1/3 3/4 1/6", ""),
        (
            "solve decimals.txt -n 0.7..6.3:0.7 -f plain",
            0,
            "2.8 6.3 1.4\n2.1 3.5 4.9\n5.6 0.7 4.2",
            "",
        ),
        ("count wide-pool.txt --sum 130 -n 1..69", 0, "15875", ""),
    ] {
        let run = run_in("inputs", args);
        let is_right = |found: &str, wanted: &str| {
            found.contains(wanted) && found.is_empty() == wanted.is_empty()
        };
        assert!(
            run.status == status && is_right(&run.out, out) && is_right(&run.err, err),
            "{args}: {run:?}"
        );
    }
    let square = parse(&run_in("inputs", "solve hash-blanks.txt").success());
    assert!(oracle::is_magic(&square) && (0..4).all(|at| square[at][at] == 5 * at as i64 + 1));
}

#[test]
fn text_above_and_below_is_skipped_whatever_numbers_it_holds() {
    for (above, below) in [
        ("Dürer, 1514, 4 x 4\n", "Sums: 15 15 15\n"),
        ("3 x 3\n", "Page 1/2\n"),
        ("n = 3\n2024-01-05\n", "\nTotal\t45\n"),
        ("He said \"magic\n", "[source: 12 books]\n"),
        ("1514\n", "Row sums\n15 15 15\n"),
        ("# 8 1 6\n", "% 4 9\n"),
    ] {
        for grid in [LO_SHU, "8,1,6\n3,5,7\n4,9,2\n", "[[8, 1, 6], [3, 5, 7], [4, 9, 2]]\n"] {
            let text = format!("{above}{grid}{below}");
            assert!(fed("check -", &text).success().contains("order 3 is magic"), "{text}");
            assert_eq!(
                fed("solve - -f plain", text.replace("8, 1", "8, .")).success(),
                LO_SHU,
                "{text}"
            );
        }
    }
    fed("check -", "8 1 6\n3 5 7\n4 9 Z").fails(2, &["line 3, column 5"]);
    fed("check -", format!("{LO_SHU}4 9 Z")).fails(2, &["line 4, column 5"]);
}

#[test]
fn more_forms_read_as_the_clean_file() {
    for text in [
        "8 1 6 / 3 5 7 / 4 9 2",
        r"$A = \begin{pmatrix} 8 & 1 & 6 \\ 3 & 5 & 7 \\ 4 & 9 & 2 \end{pmatrix}$",
        "\\begin{tabular}{|c|c|c|}\\hline\n8 & & 6 \\\\ \\hline\n & \\mathbf{5} & \\\\\n\\hline\n & & \\frac{4}{2}\n\\end{tabular}",
        "#\n# 1 2 3\n8,1,6,\n,5,7,\n4,9,2,",
        "0 1 2\n8 1 6\n3 5 7\n#\n4 9 2",
        "\t8\t1\t6\n# 1 2 3\n\t3\t5\t.\n\t4\t.\t2",
        "8,#,6\n#,#,#\n4,#,2",
        "--  --  --\n 8   1   6\n 3   5   7\n 4   9   2\n--  --  --",
        "My frame\n   a  b  c\n0  8  1  6\n1  3  5  7\n2  4  9  2\n\n3 rows in all",
    ] {
        assert_eq!(fed("solve - -f plain", text).success(), LO_SHU, "{text}");
    }
}

#[test]
fn check_gives_each_of_several_squares_a_verdict() {
    for format in ["table", "plain", "csv", "json"] {
        let listed = ok(&format!("list 3 -f {format}"));
        let run = fed("check - -f csv", &listed);
        assert_eq!(
            (run.status, run.out.matches("\n3,15,true,true").count(), &*run.err),
            (0, 8, "")
        );
        assert_eq!(
            fed("check - --standard-form -f plain", &listed).success(),
            ["2 7 6\n9 5 1\n4 3 8\n"; 8].join("\n")
        );
    }
    let run = fed("check - -f json", format!("First\n{LO_SHU}Second\n1 2\n2 1\n"));
    let verdicts: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        (run.status, &verdicts[0]["order"], &verdicts[1]["order"]),
        (1, &3.into(), &2.into())
    );
    fed("check -", format!("{LO_SHU}\n8 1 6\n3 5 7\n")).fails(2, &["line 5", "not square"]);
    fed("check -", format!("8 l 6\n3 5 7\n4 9 2\n\n{LO_SHU}")).fails(2, &["line 1, column 3"]);
    for text in [
        "[1 1; 1 1]\n[2 2; 2 2]",
        "A = [1 1; 1 1];\nB = [2.000 2.000; 2 2];",
        "[1, 1]\n[1, 1]\n\n[2, 2]\n[2, 2]",
    ] {
        assert_eq!(fed("check -", text).success().matches("order 2 is magic").count(), 2, "{text}");
    }
    fed("count -", format!("{LO_SHU}\n{LO_SHU}")).fails(2, &["2 puzzles"]);
}

#[test]
fn stored_squares_and_puzzles_open() {
    let stored = |args: String| run_in("stored", &args).success();
    let square =
        parse(&std::fs::read_to_string(root().join("cli/tests/data/stored/square.plain")).unwrap());
    assert!(stored("check odd.legacy -p normal,magic".into()).contains("order 5"));
    assert!(stored("check spiral.legacy -p normal".into()).contains("order 3"));
    for format in ["table", "plain", "csv", "json", "legacy"] {
        assert_eq!(
            parse(&stored(format!("check square.{format} --standard-form"))),
            oracle::standard_form(&square)
        );
    }
    for format in ["table", "plain", "csv", "json"] {
        assert_eq!(stored(format!("check list.{format}")).matches("is magic").count(), 8);
        let answer = parse(&stored(format!("solve puzzle.{format}")));
        assert!(oracle::is_magic(&answer));
        assert_eq!([answer[0][3], answer[1][1], answer[3][0], answer[3][3]], [7, 15, 14, 12]);
        let answers = parse(&stored(format!("solve puzzles.{format}")));
        assert!(answers[..4] == answer && oracle::is_magic(&answers[5..].to_vec()));
        assert_eq!([answers[6][1], answers[6][3], answers[7][0], answers[7][3]], [3, 14, 5, 11]);
    }
}

#[test]
fn stored_sequences_open() {
    let back = |kind: &str, file: &str, format: &str| {
        run_in("stored", &format!("scan {kind} {file} --inverse --shape 3x4 -f {format}")).success()
    };
    let json = |text: &str| serde_json::from_str::<Vec<Vec<String>>>(text).unwrap();
    let cells = json(include_str!("../data/stored/cells.json"));
    for format in ["table", "plain", "csv", "json"] {
        assert_eq!(
            back("zigzag", &format!("sequence.{format}"), "plain"),
            "0 1 2 3\n4 5 6 7\n8 9 10 11\n"
        );
        assert_eq!(json(&back("zigzag", &format!("text.{format}"), "json")), cells, "{format}");
    }
    for kind in ["zigzag", "clockwise"] {
        assert_eq!(
            back(kind, &format!("{kind}.legacy"), "plain"),
            "1 2 3 4\n5 6 7 8\n9 10 11 12\n"
        );
    }
    let permutations = run_in("stored", "scan snake permutations.legacy -f plain").success();
    assert_eq!(permutations.replace(' ', ""), "abcbcabacacbcababc\n");
}

#[test]
fn legacy_squares_open_although_their_numbers_touch() {
    for order in [100, 102, 317] {
        let text = ok(&format!("square {order} -f legacy"));
        assert!(
            fed("check - -p normal,magic", text).success().contains(&format!("order {order} "))
        );
    }
}

#[test]
fn only_formulas_get_an_apostrophe_and_it_comes_off_again() {
    let cells = r#"[["-5", "+", "-", "-1e3", "=A1", "\tx", "\rx", "'=A1", "'a"]]"#;
    let csv = fed("scan snake - -f csv", cells).success();
    assert_eq!(csv, "-5,+,-,-1e3,\"'=A1\",\"'\tx\",\"'\rx\",\"''=A1\",'a\n");
    let back = fed("scan snake - -f json", &csv);
    assert!(
        format!("[{}]", back.out.trim()) == cells && back.err.contains("apostrophes"),
        "{back:?}"
    );
    assert!(fed("scan snake - -f json --separator comma", &csv).success().contains("\"''=A1\""));
}

#[test]
fn apostrophes_stay_in_a_file_that_has_unguarded_formulas() {
    let run = fed("scan snake - -f json", "\"'=x\",\"=y\"\n");
    assert_eq!((run.out.trim(), &*run.err), (r#"["'=x", "=y"]"#, ""));
}

#[test]
fn a_comment_stays_out_of_a_matrix_that_is_square_without_it() {
    for text in ["# left,right\n1,2\n3,4\n", "1,2\n3,4\n% by me, today\n", "# a\tb\n1\t2\n3\t4\n"] {
        let run = fed("scan snake - -f csv", text);
        assert!(run.out == "1,2,4,3\n" && run.err.contains("is skipped"), "{run:?}");
    }
    let quoted = fed("scan snake - -f csv", "\"# left\",right\n1,2\n3,4\n").success();
    assert_eq!(quoted, "\"# left\",right,2,1,3,4\n");
}

#[test]
fn an_empty_puzzle_may_state_its_order() {
    for text in ["3\n,,\n,,\n,,\n", "3 3\n;;\n;;\n;;\n", "3\n\t\t\n\t\t\n\t\t\n"] {
        assert_eq!(fed("count - -f plain", text).out, "8\n", "{text}");
    }
}
