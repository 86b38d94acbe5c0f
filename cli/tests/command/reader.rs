//! Files as people save them.

use crate::oracle;
use crate::run::{command, fed, finish, ok, parse};

/// Already in standard form, so `--standard-form` echoes what was read.
const CLEAN: &str = "-3 2 1\n4 0 -4\n-1 -2 3\n";
const ECHO: &str = "check - --standard-form --format plain";

#[test]
fn every_form_reads_as_the_clean_file() {
    for text in [
        "-3\t2\t1\n4\t0\t-4\n-1\t-2\t3",
        "\t-3\t\t2 1\n\t4\t\t0 -4\n\t-1\t\t-2 3",
        "-3, 2, 1,\r\n4, 0, -4,\r\n-1, -2, 3\r\n",
        "-3;2;1;\r4;0;-4;\r-1;-2;3;\r",
        "-3, 2, 1\n4 0 -4\n-1;-2;3",
        "-3 2 1; 4 0 -4; -1 -2 3",
        "-3, 2, 1;\n4, 0, -4;\n-1, -2, 3;",
        "| -3 | 2 | 1 |\n|---|:-:|--:|\n| 4 | **0** | -4 |\n| -1 | -2 | 3 |",
        "## Mine\n\n| a | b | c |\n|-|-|-|\n| -3 | 2 | 1 |\n| 4 | 0 | -4 |\n| -1 | -2 | 3 |",
        "| | | |\n|---|---|---|\n|-3|2|1|\n|4|0|-4|\n|-1|-2|3|",
        "┌────┬────┬────┐\n│ -3 │  2 │  1 │\n│  4 │  0 │ -4 │\n│ -1 │ -2 │  3 │\n└────┴────┴────┘",
        "```\n-3 2 1\n4 0 -4\n-1 -2 3\n```",
        "[-3 2 1; 4 0 -4; -1 -2 3]",
        "A = [-3, 2, 1 % top\n     4, 0, -4\n    -1, -2, 3];",
        "[[-3,2,1],[4,0,-4],[-1,-2,3]]",
        "[-3, 2, 1]\n[4, 0, -4]\n[-1, -2, 3]",
        "m = [(-3, 2, 1), (4, 0, -4), (-1, -2, 3),]  # mine",
        "int a[3][3] = {{-3, 2, 1}, {4, 0, -4}, {-1, -2, 3}};",
        "[[-3.  2.\n   1.]\n [ 4.  0.\n  -4.]\n [-1. -2.\n   3.]]",
        ">>> m\narray([[-3,  2,  1],\n       [ 4,  0, -4],\n       [-1, -2,  3]], dtype=int32)",
        "[[np.int64(-3), 2, 1], ['4', \"0\", -4], [-1, -2, 3]]",
        "ans =\n\n  -3   2   1\n   4   0  -4\n  -1  -2   3\n\n",
        "ans =\n\n Columns 1 and 2:\n\n  -3   2\n   4   0\n  -1  -2\n\n Column 3:\n\n   1\n  -4\n   3\n",
        "     [,1] [,2] [,3]\n[1,]   -3    2    1\n[2,]    4    0   -4\n[3,]   -1   -2    3",
        ",0,1,2\n0,-3,2,1\n1,4,0,-4\n2,-1,-2,3",
        "    a  b  c\n0  -3  2  1\n1   4  0 -4\n2  -1 -2  3",
        "0,1,2\n-3,2,1\n4,0,-4\n-1,-2,3",
        "\u{feff}\"-3\",\"2\",\"1\"\n\"4\",\"0\",\"-4\"\n\"-1\",\"-2\",\"3\"",
        "sep=;\nx;y;z\n-3,0;2,00;1\n4;0;-4\n-1;-2;3",
        "\"Dürer's, 1514\",,,\n,,,\n,-3,2,1\n,4,0,-4\n,-1,-2,3\n,,,",
        "Magic square of order 3\n=======\n\n# rows\n-3 2 1 // top\n\n% more\n4 0 -4\n-1 -2 3",
        "Order 3 square\n-3 2 1\n4 0 -4\n-1 -2 3",
        ">> m\nm =\n\n  -3   2   1\n   4   0  -4\n  -1  -2   3\n\n>> ",
        "octave:1> m\nm =\n\n  -3   2   1\n   4   0  -4\n  -1  -2   3\n\noctave:2> ",
        ">>> m\n[[-3, 2, 1], [4, 0, -4], [-1, -2, 3]]\n>>> ",
        "[Draft]\n-3 2 1\n4 0 -4\n-1 -2 3",
        "3\n-3 2 1\n4 0 -4\n-1 -2 3",
        "−3 +2 1.0\n4.000e+00 -0 -40E-1\n–1\u{a0}-0.2e1 ３",
    ] {
        let run = fed(ECHO, text);
        assert_eq!((run.status, run.out.as_str()), (0, CLEAN), "{text}\n{}", run.err);
    }
}

#[test]
fn every_encoding_reads_as_the_clean_file() {
    for text in [format!("\u{feff}Carré\r\n{CLEAN}"), CLEAN.into()] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(fed(ECHO, bytes).success(), CLEAN);
        }
    }
    assert_eq!(fed(ECHO, [b"Carr\xe9\n", CLEAN.as_bytes()].concat()).success(), CLEAN);
}

#[test]
fn the_commands_own_formats_read_back() {
    for format in ["table", "plain", "csv", "json"] {
        let square = ok(&format!("square 12 --format {format}"));
        assert!(fed("check - --property normal,magic", square).success().contains("order 12"));
        let puzzle = ok(&format!("puzzle 4 --seed 3 --format {format}"));
        assert_eq!(fed("count -", puzzle).success(), "1\n");
    }
}

#[test]
fn large_files_read_the_same_with_and_without_clutter() {
    let mut rng = fastrand::Rng::with_seed(1);
    let square: Vec<Vec<i64>> = (0..40)
        .map(|_| (0..40).map(|_| rng.i64(-9999..1 << 31) >> rng.u32(..31)).collect())
        .collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    for (above, between, after) in [
        ("", ",", "\n"),
        ("", "  ", "\r\n"),
        ("", "; ", " \n"),
        ("", "\t", "\n\n"),
        ("Title\n", ",", "\n"),
    ] {
        let line = |row: &Vec<i64>| {
            row.iter().map(i64::to_string).collect::<Vec<_>>().join(between) + after
        };
        std::fs::write(&file, above.to_owned() + &square.iter().map(line).collect::<String>())
            .unwrap();
        let echo = finish(command("check --standard-form").arg(file.path()), "").success();
        assert_eq!(parse(&echo), oracle::standard_form(&square));
    }
}

#[test]
fn blanks_and_trailing_separators_are_told_apart() {
    for text in [
        "8 1 .\n_ ? x\n0 X .",
        "8,1,\n,,\n,,",
        "8,1,,\n,,,\n,,,",
        "8\t1\t\n\t\t\n\t\t\n",
        "8;1;\"\"\n;;\n;;",
        "Puzzle 1,,\n8,1,\n,,\n,,\n,,",
        "| 8 | 1 |   |\n|---|---|---|\n|   |   |   |\n|   |   |   |",
        "|   |   |   |\n|---|---|---|\n| 8 | 1 |   |\n|   |   |   |\n|   |   |   |",
        "[[8, 1, null], [None, nan, 0], [0, 0, 0]]",
        "[8 1 .; . . .; . . .]",
    ] {
        let run = fed("solve - --format plain", text);
        assert_eq!(run.out, "8 1 6\n3 5 7\n4 9 2\n", "{text}\n{}", run.err);
    }
    assert_eq!(fed("count - --numbers 0..8", ". 0 .\n. . .\n. . .").success(), "2\n");
}

#[test]
fn a_reading_that_is_only_likely_comes_with_a_note() {
    for (args, text, note) in [
        ("count -", "8,1,\n,,\n,,", "for blanks, so the order is 3"),
        ("count -", "8,1,,\n3,,,\n,,2,", "for a margin, so the order is 3"),
        ("check -", "0,1\n5,5\n5,5", "header"),
        ("check -", "1.2346e+08", "first digits"),
        ("scan snake -", "Title,,\na,b,c", "--skip"),
        ("scan snake -", ",a,b\n,c,d", "margin"),
    ] {
        let run = fed(args, text);
        assert!(run.status == 0 && run.err.contains(note), "{run:?}");
    }
    assert_eq!(fed("check -", format!("Title\n{CLEAN}")).err, "");
}

#[test]
fn faults_are_named_with_their_line_and_column() {
    for (text, place, cause) in [
        ("8 l 6\n3 5 7\n4 9 2", "line 1, column 3", "\"l\" is not a number"),
        ("8 l 6\n8 1 6\n3 5 7\n4 9 2", "line 1, column 3", "\"l\" is not a number"),
        ("l 8 1 6\n3 5 7\n4 9 2\n1 1 1", "line 1, column 1", "\"l\" is not a number"),
        ("B l G\n3 5 7\n4 9 2", "line 1, column 1", "\"B\" is not a number"),
        ("8 16\n3 5 7\n4 9 2", "line 1, column 5", "2 cells, but most have 3"),
        ("Ü 1\n\n8,1,6\n3,5,7,0\n4,9,2", "line 4, column 7", "4 cells, but most have 3"),
        ("8,1,6\n3,,7\n4,9,2", "line 2, column 3", "missing"),
        ("8,1,6\n#REF!,5,7\n4,9,2", "line 2, column 1", "#REF!"),
        ("8 1 6\n3 5/0 7\n4 9 2", "line 2, column 3", "zero denominator"),
        ("8 1 6\n3 5 7\n4 9 2.000000000000000000001", "line 3, column 5", "not a whole number"),
        ("8 1 6\n3 5 7\n4 9 1e999999999", "line 3, column 5", "out of range"),
        ("\"1,000\",1\n1,1", "line 1, column 1", "thousands"),
        ("1.000;1\n1;1", "line 1, column 1", "thousands"),
        ("8 1 6\n3 5 7", "line 1, column 5", "2 rows of 3 cells"),
        ("1 2 3\n8 1 6\n3 5 7\n4 9 2", "line 4, column 1", "--skip"),
        ("8 1 6\n3 5 7\n4 9 2\nl 9 2", "line 4, column 1", "\"l\" is not a number"),
        ("[[8 1 ... 6]\n [3 5 ... 7]]", "line 1, column 7", "left out"),
        ("   1.0e+03 *\n\n 1.0000 2.0000\n 2.0000 1.0000", "line 1, column 1", "scaled"),
        ("[8 1 6; 3 5 7; 4 9 2]'", "line 1, column 22", "follows the end"),
        ("[[8, 1, 6], [3, 5, 7], [4, 9, 2]", "line 1, column 1", "never closed"),
        ("[[[1, 2]], [[3, 4]]]", "line 1, column 13", "one matrix"),
        ("{\"square\": [[1]]}", "line 1, column 2", "JSON object"),
        ("8,\"1,6\n3,5,7\n4,9,2", "line 1, column 3", "never closed"),
        ("8 1\x07 6", "line 1, column 4", "control character"),
        ("\n# nothing\n", "line 1, column 1", "no grid"),
    ] {
        fed("check -", text).fails(2, &[place, cause]);
    }
    for (text, place, cause) in [
        ("8,,1e,\n3,5,,\n,,,", "line 1, column 4", "\"1e\" is not a number"),
        ("l\t\t\n5\t\t1\n2\t3\t", "line 1, column 1", "\"l\" is not a number"),
        ("8..\n..7\n1..", "line 1, column 1", "\"8..\" is not a number"),
        ("8l6\n5", "line 1, column 1", "\"8l6\" is not a number"),
        ("l,,\n,5,\n4,,", "line 1, column 1", "\"l\" is not a number"),
        ("8,1,6,\n3,7,\n4,9,2,", "line 2, column 5", "3 cells, but most have 4"),
        (",,\n,,\n,5,\n,,\n,,\n,,", "line 1, column 1", "empty rows"),
    ] {
        fed("solve -", text).fails(2, &[place, cause]);
    }
}

#[test]
fn bracketed_cells_are_not_taken_for_rows() {
    let text = "[a] [b]\n[c] [d]";
    fed("scan snake -", text).fails(2, &["line 2, column 1", "--separator"]);
    assert_eq!(
        fed("scan snake - --separator space -f json", text).success().trim(),
        r#"["[a]", "[b]", "[d]", "[c]"]"#
    );
}

#[test]
fn limits_are_stated() {
    fed("check -", "[".repeat(1_000_000)).fails(2, &["column 33", "nested more than 32"]);
    fed("check -", b"PK\x03\x04").fails(2, &["CSV"]);
    let sparse = tempfile::NamedTempFile::new().unwrap();
    sparse.as_file().set_len((1 << 30) + 1).unwrap();
    finish(command("check").arg(sparse.path()), "").fails(2, &["1 GiB"]);
}
