//! `scan`, on shapes and on files.

use crate::oracle;
use crate::run::{fed, ok, rows, run};

const KINDS: [&str; 5] = ["clockwise", "zigzag", "diagonal", "snake", "outward"];

fn offsets(args: &str) -> Vec<i64> {
    rows(&format!("scan {args}")).concat()
}

fn inverse(offsets: &[i64]) -> Vec<i64> {
    let mut steps: Vec<_> = (0..offsets.len() as i64).collect();
    steps.sort_by_key(|&step| offsets[step as usize]);
    steps
}

#[test]
fn every_scan_and_its_inverse_follow_the_oracle() {
    for kind in KINDS {
        for (rows, cols) in [(1, 1), (1, 6), (5, 1), (4, 7), (7, 4), (70, 90)] {
            let expected = oracle::scan(kind, rows, cols);
            assert_eq!(offsets(&format!("{kind} {rows}x{cols}")), expected, "{kind} {rows}x{cols}");
            assert_eq!(offsets(&format!("{kind} {rows}x{cols} --inverse")), inverse(&expected));
        }
    }
}

#[test]
fn flags_windows_and_maps() {
    assert_eq!(offsets("snake 2x3 --transpose"), [0, 3, 4, 1, 2, 5]);
    assert_eq!(offsets("snake 2x3 --transpose --flip-rows"), [3, 0, 1, 4, 5, 2]);
    assert_eq!(offsets("snake 2x3 --flip-cols --reverse"), [5, 4, 3, 0, 1, 2]);
    let zigzag = oracle::scan("zigzag", 6, 9);
    assert_eq!(offsets("zigzag 6x9 --first 20 --count 7"), zigzag[20..27]);
    assert_eq!(offsets("zigzag 6x9 --find 30"), [zigzag[30] / 9, zigzag[30] % 9]);
    assert_eq!(offsets("zigzag 6x9 --at 4,5"), [inverse(&zigzag)[41]]);
    assert_eq!(offsets("snake 1000000000x1000000000 --at 1,0"), [1_999_999_999]);
    let walk: Vec<_> =
        oracle::outward(4, 5, (3, 1)).iter().map(|(row, col)| 5 * row + col).collect();
    assert_eq!(offsets("outward 4x5 --from 3,1"), walk);
}

#[test]
fn blocks_are_scanned_in_turn() {
    let block = oracle::scan("zigzag", 2, 3);
    let corners = [0, 3, 12, 15];
    let expected: Vec<_> = corners
        .iter()
        .flat_map(|corner| block.iter().map(move |at| corner + at / 3 * 6 + at % 3))
        .collect();
    assert_eq!(offsets("zigzag 4x6 --block 2x3"), expected);
    assert_eq!(offsets("zigzag 4x6 --block 2x3 --inverse"), inverse(&expected));
    assert_eq!(offsets("zigzag 4x6 --block 2x3 --first 10 --count 5"), expected[10..15]);
    let custom = "scan custom 2x4 --block 2x2 --table - --format plain";
    assert_eq!(fed(custom, "3, 0,\n1, 2").success(), "5 0 1 4 7 2 3 6\n");
    fed(custom, "3 0 1 1").fails(2, &["exactly once"]);
}

#[test]
fn cells_stay_text() {
    let matrix = "007,1.50,\"a, \"\"b\"\"\"\n#ff0000,New York,1e3\n";
    let scan = |format: &str| fed(&format!("scan snake - --format {format}"), matrix).success();
    assert_eq!(scan("csv"), "007,1.50,\"a, \"\"b\"\"\",1e3,\"New York\",#ff0000\n");
    let cells: Vec<String> = serde_json::from_str(&scan("json")).unwrap();
    assert_eq!(cells, ["007", "1.50", "a, \"b\"", "1e3", "New York", "#ff0000"]);
    assert_eq!(fed("scan snake -", "é 日本\nabc d").success(), "   é  日本\n   d   abc\n");
}

#[test]
fn one_long_cell_does_not_widen_a_whole_table() {
    let column = "w".repeat(1000) + &"\n1".repeat(1000) + "\n";
    assert_eq!(fed("scan snake -", &column).success(), column);
}

#[test]
fn files_come_in_many_forms_but_keep_their_first_line() {
    for (text, expected) in [
        ("a b c\n1 2 3", "a b c 3 2 1"),
        ("| a | b |\n|---|---|\n| c | d |", "a b d c"),
        ("# a comment\n# . #\n. # #", r##""#" . "#" "#" "#" ."##),
        ("#note\n1 2 3 # top\n4 5 6", "1 2 3 6 5 4"),
        ("1,2,3,\n4,5,6,\n,,,\n", "1 2 3 6 5 4"),
        ("1;2,5\n3;4", "1 \"2,5\" 4 3"),
        ("a,\nc,d", "a \"\" d c"),
        ("1 2; 3 4", "1 2 4 3"),
        ("ans =\n\n   0.5   1.5\n   2.5   3.5\n", "0.5 1.5 3.5 2.5"),
        ("[['a', \"it's\"], ['\\u00e9', 'd']]", "a it's d é"),
    ] {
        assert_eq!(fed("scan snake - --format plain", text).success().trim(), expected, "{text}");
    }
    assert_eq!(
        fed("scan snake - --format plain --skip 1", "Title\n1 2\n3 4").success(),
        "1 2 4 3\n"
    );
    let decimals = fed("scan snake - --format json --separator space", "1,5 2,5");
    assert_eq!(decimals.success(), "[\"1,5\", \"2,5\"]\n");
}

#[test]
fn a_sequence_finds_its_matrix_again() {
    let back =
        |args: &str, text: &str| fed(&format!("scan zigzag - --inverse --format csv {args}"), text);
    assert_eq!(back("", &ok("scan zigzag 2x3")).success(), "0,1,2\n3,4,5\n");
    assert_eq!(back("--shape 2x3", "0 1 3 4\n2 5").success(), "0,1,2\n3,4,5\n");
    let guessed = back("", "a b c d");
    assert!(guessed.out == "a,b\nc,d\n" && guessed.err.contains("2x2"), "{guessed:?}");
    back("", "0 1 3 4 2 5").fails(2, &["--shape"]);
    back("--shape 2x2", "0 1 3 4 2 5").fails(2, &["6 cells"]);
}

#[test]
fn bad_scans_are_refused() {
    fed("scan snake -", "My title\n1 2 3\n4 5 6").fails(2, &["line 1", "2 cells", "--skip"]);
    fed("scan snake -", "1,5 2,5\n3,5 4,5").fails(2, &["line 1, column 3", "--separator"]);
    fed("scan snake -", "1 ... 3\n4 ... 6").fails(2, &["line 1, column 3", "left out"]);
    fed("scan snake -", "[[1, 2], [3, 4]").fails(2, &["never closed"]);
    for (args, cause) in [
        ("zigzag 4x6 --block 3x3", "do not divide"),
        ("zigzag 4x6 --block 0x3", "do not divide"),
        ("zigzag 4x6 --from 1,1", "outward"),
        ("zigzag 4x6 --first 25 --count 5", "past the end"),
        ("zigzag 4x6 --at 0,6", "outside"),
        ("zigzag 9999999999x9999999999", "too large"),
        ("snake 4x6 --format legacy", "no legacy format"),
        ("snake 4x", "cannot read"),
    ] {
        run(&format!("scan {args}")).fails(2, &[cause]);
    }
}
