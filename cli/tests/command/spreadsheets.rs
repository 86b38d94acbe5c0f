//! CSV on its way to a spreadsheet, and back.

use crate::run::fed;

#[test]
fn fractions_in_csv_keep_their_bytes_and_get_one_remark() {
    let puzzle = "2/3 . .\n. 5/12 7/12\n. . .";
    let run = fed("solve - -n any -f csv", puzzle);
    assert_eq!(run.out, "2/3,1/12,1/2\n1/4,5/12,7/12\n1/3,3/4,1/6\n");
    assert_eq!(run.err.matches("as a date").count(), 1);
    assert!(fed("check - -f csv", "1/3 1/3\n1/3 1/3").err.contains("as a date"));
    assert_eq!(fed("solve - -n any -f plain", puzzle).err, "");
    assert_eq!(fed("scan snake - -f csv", "a/b 1\n2 n/a").err, "");
}

#[test]
fn one_column_of_formulas_reads_back() {
    let cells = r#"["@a", "b", "=1+1"]"#;
    let csv = fed("scan snake - --inverse --shape 3x1 -f csv", cells).success();
    assert_eq!(csv, "\"'@a\"\nb\n\"'=1+1\"\n");
    assert_eq!(fed("scan snake - -f json", csv).success().trim(), cells);
}

#[test]
fn thousands_are_read_as_spreadsheets_save_them() {
    for (between, thousands, sum) in [
        (";", " 000", "15000."),
        (";", "\u{a0}000", "15000."),
        (";", "\u{202f}000", "15000."),
        ("  ", ",000,000", "15000000."),
    ] {
        let row = |row: [u8; 3]| row.map(|it| format!("{it}{thousands}")).join(between) + "\n";
        let run = fed("check -", [[8, 1, 6], [3, 5, 7], [4, 9, 2]].map(row).concat());
        assert!(run.status == 0 && run.out.contains(sum) && run.err.is_empty(), "{run:?}");
    }
}
