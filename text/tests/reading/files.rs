//! Small files that each stand for a kind of misreading.

use magicsq_text::print::Cell;
use magicsq_text::read::{self, Document, Options};

use crate::read_grids;

fn refusal(text: &str, is_puzzle: bool) -> String {
    read_grids(text, is_puzzle).grids.expect_err(text)
}

fn numbers(text: &str) -> String {
    let squares = read::squares(&Document::new(text.into(), Options::default())).unwrap();
    squares[0].numbers().map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
}

/// The rows, with a bar between cells.
fn matrix(text: &str) -> String {
    let document = Document::new(text.into(), Options::default());
    let matrix = read::matrix(&document, false).unwrap();
    let cell = |at| match matrix.get(at) {
        Cell::Text(text) => text.into_owned(),
        other => panic!("{other:?}"),
    };
    let cells: Vec<_> = (0..matrix.len()).map(cell).collect();
    cells.chunks(matrix.shape.cols as usize).map(|it| it.join("|")).collect::<Vec<_>>().join("\n")
}

#[test]
fn rows_with_labels_are_not_a_footer() {
    for (text, start) in [
        ("3\nrow 8 1 6\nrow 3 5 7\nrow 4 9 3\n", "line 2, column 1: in cell 1, \"row\" is not"),
        ("first,8,1,6\nsecond,3,5,7\nthird,4,9,3\n15\n", "line 1, column 1: in cell 1, \"first\""),
        ("8 1 6\n3 5 7\n4 9 2\n\nrow 1 2 3\nrow 4 5 6\nrow 7 8 9\n", "line 5, column 1: in cell 1"),
        ("3\n8kg 1kg 6kg\n3kg 5kg 7kg\n4kg 9kg 2kg\n", "line 2, column 1: in cell 1, \"8kg\""),
    ] {
        let why = refusal(text, false);
        assert!(why.starts_with(start), "{why}");
    }
}

#[test]
fn a_bad_cell_does_not_shrink_or_shift_a_puzzle() {
    for (text, start) in [
        ("8,,\n,,#REF!\n,,\n", "line 2, column 3: in cell 3, \"#REF!\""),
        (",1,\n,#VALUE!,\n,,\n", "line 2, column 2: in cell 2, \"#VALUE!\""),
        ("\t#REF!\t\n\t5\t7\n4\t9\t\n", "line 1, column 2: in cell 2, \"#REF!\""),
        ("8\t1\t#NAME?\n\t5\t\n4\t\t\n", "line 1, column 5: in cell 3, \"#NAME?\""),
        ("#REF!,,\n8,1,\n,,2\n,,\n", "line 1, column 1: in cell 1, \"#REF!\""),
        (",oops,\n8,1,\n,,2\n,,\n", "line 1, column 2: in cell 2, \"oops\""),
        ("Title,,\n8,,\n,5,\n,oops,\n", "line 4, column 2: in cell 2, \"oops\""),
        (";9;\n6;;oops\n;;\n\n;4;\n;;\n;5;\n", "line 2, column 4: in cell 3, \"oops\""),
        ("3\n,,\n,oops,\n,,\n", "line 3, column 2: in cell 2, \"oops\""),
    ] {
        let why = refusal(text, true);
        assert!(why.starts_with(start), "{why}");
        assert!(refusal(text, false).starts_with("line "));
    }
    assert!(refusal("8,,\n,,\n,,\n", false).contains("missing"));
}

#[test]
fn headers_and_stated_orders_are_read_past_as_before() {
    let clean = read_grids("8,,6\n,5,\n,,\n", true).grids.unwrap();
    for text in [
        "3,,\n8,,6\n,5,\n,,\n",
        "one,two,three,\n8,,6,\n,5,,\n,,,\n",
        "Order 3,,,\n,8,,6\n,,5,\n,,,\n",
        "Class 5b,,\nWeek 3,,\n0,1,2\n8,,6\n,5,\n,,\n",
    ] {
        assert_eq!(read_grids(text, true).grids.unwrap(), clean, "{text}");
    }
    assert!(refusal("8kg,,6kg,1kg\n,,,\n,,,\n,,,\n", true).contains("\"8kg\""));
    assert!(refusal("8 #NAME? 6 / 3 5 7 / 4 9 2", false).contains("#NAME?"));
    assert_eq!(numbers("0,1\n5,6\n7,8\n,\n"), "5 6 7 8");
    let twice = "1,5 2,5 3,5\n1,5 2,5 3,5\n1,5 2,5 3,5\n\n".repeat(2);
    assert_eq!(read_grids(&twice, false).grids.unwrap().len(), 2);
}

#[test]
fn spaces_group_thousands_only_inside_a_cell() {
    assert_eq!(numbers("8 000;-1 000,5\n3\u{a0}000;5\u{202f}000"), "8000 -1000,5 3000 5000");
    assert_eq!(numbers("1,234.5\t500,000\n1\t2"), "1234.5 500000 1 2");
    assert_eq!(numbers("8 100; 3 500"), "8 100 3 500");
    assert_eq!(numbers("101,5 102\n103,5 104"), "101,5 102 103,5 104");
    assert!(
        refusal("8,000  1,000\n3,000  5,000", false).contains("\"8,000\" may have a thousands")
    );
    assert!(refusal("8 000;1 000\n3 000;5 00", false).contains("\"5 00\" is not a number"));

    assert_eq!(matrix("8 000;1 000\n3 000;5 000"), "8 000|1 000\n3 000|5 000");
    assert_eq!(matrix("100 200 300; 400 500 600"), "100|200|300\n400|500|600");
}

#[test]
fn one_column_of_guarded_formulas_reads_back() {
    assert_eq!(matrix("\"'@a\"\nb\n\"''=\"\"c\"\"\"\n"), "@a\nb\n'=\"c\"");
    assert_eq!(matrix("\"'@a\"\n"), "@a");
    assert_eq!(matrix("\"'@a\"\n@b\n"), "'@a\n@b");
    assert_eq!(matrix("[[\"'@a\"], [\"b\"]]"), "'@a\nb");
}

#[test]
fn a_mark_or_a_bracket_in_a_cell_does_not_hide_the_rest_of_its_row() {
    for (text, cell) in [
        ("? #NV ?; 33 66 20; 95 ? 20\n", "#NV"),
        ("_ #NV _ / _ _ _ / _ _ _\nThe end\n", "#NV"),
        ("\t\t%\t\n\t\t\t\n\t\t34\t\n\t18\t\t\n", "%"),
        ("\t[3]\t\n\t\t\n\t\t\n", "[3]"),
        (",,,11\n,,,\n,,645,\n[3],,,\n", "[3]"),
        ("[3];;\n;;4\n;;\n", "[3]"),
    ] {
        let why = refusal(text, true);
        assert!(why.contains(&format!("{cell:?} is not a number")), "{text:?}: {why}");
    }
    assert_eq!(numbers("1 2 #TODO\n3 4 #NB the last\n"), "1 2 3 4");
    assert_eq!(numbers("1\t2\t%\ttop\n3\t4\t# 7\n"), "1 2 3 4");
}

#[test]
fn a_sparse_puzzle_is_not_lost_beside_another() {
    let (full, spoiled) = ("8\t1\t_\n_\t5\t7\n_\t_\t2\n", "36\t\t\n\t\t24\n\toops\t\n");
    let latex = "\\begin{pmatrix}\n8 & 1 & . \\\\\n. & 5 & 7 \\\\\n. & . & 2\n\\end{pmatrix}\n\n\
                 \\begin{pmatrix}\n & & oops \\\\\n & & 87 \\\\\n & & 50\n\\end{pmatrix}\n";
    for text in [&format!("{full}\nAnother\n{spoiled}"), &format!("{spoiled}\n{full}"), latex] {
        assert!(refusal(text, true).contains("\"oops\""), "{text}");
    }
    let ruled = |rows: [&str; 3]| rows.join("\n|---|---|\n");
    let pair = [ruled(["|8| | |", "| | | |", "| | | |"]), ruled(["| |1| |", "| | | |", "|4| | |"])];
    let apart = pair.each_ref().map(|it| read_grids(it, true).grids.unwrap()).concat();
    assert_eq!(read_grids(&pair.join("\n\n"), true).grids.unwrap(), apart);
}

#[test]
fn the_smallest_squares_may_have_numbers_in_their_titles() {
    for title in ["Puzzle 7", "Week 12 of 40", "Dürer, 1514"] {
        assert_eq!(numbers(&format!("{title}\n5\n")), "5");
        assert_eq!(numbers(&format!("{title}\n1 2\n3 4\nPage 1 of 2\n")), "1 2 3 4");
    }
    assert!(refusal("2\nrow 8 1\nrow 3 5\n", false).contains("\"row\""));
    assert!(refusal("row 8 1 6\n15\n", false).contains("\"row\""));
}

#[test]
fn no_other_way_of_cutting_lines_loses_the_rows_that_separators_give() {
    let latex = "\\begin{pmatrix}\n. & . & 11 & 77 \\\\\n. & . & 80 & 36 \\\\\n71 & 73 & 19 & 16 \\\\\n\
                 35 & 40 & 18 & .\n\\end{pmatrix}\n\n\
                 \\begin{pmatrix}\n34 &  &  \\\\\n & 78 & oops \\\\\n & 50 & \n\\end{pmatrix}\n";
    for text in [
        latex,
        "1 2 3 4\n5 6 7 8\n9 . . .\n. . . .\n\n\t\t7\n\toops\t5\n\t\t\n",
        ",649,a|b\n,1;2,\n,,\n",
        ",oops,a|b\n,1;2,\n,,\n",
        "\t97\t24\n21\t\t77\n#x\t29\t91\n",
    ] {
        assert!(refusal(text, true).starts_with("line "), "{text}");
    }
    assert!(refusal("\t97\t24\n21\t\t77\n#x\t29\t91\n", true).contains("\"#x\""));
}

#[test]
fn comments_between_all_rows_do_not_merge_two_puzzles() {
    let pair = [["8;;6", ";;", ";9;"], [";;", ";5;", ";;"]].map(|it| it.join("\n# a comment\n"));
    let apart = pair.each_ref().map(|it| read_grids(it, true).grids.unwrap()).concat();
    assert_eq!(read_grids(&pair.join("\n\n"), true).grids.unwrap(), apart);
}

#[test]
fn one_of_two_squares_may_have_stray_tabs() {
    let clean = "8 1 6\n3 5 7\n4 9 2\n";
    let both = read_grids(&[clean; 2].join("\n"), false).grids.unwrap();
    for stray in [
        "\t8 1 6\n\t3 5 7\n\t4 9 2\n",
        "\t\t\t# the same\n\t\t\t8 1 6\n\t\t\t3 5 7\n\t\t\t4 9 2\n",
        "\t\t8 1 6\n\t\t3 5 7\n\t\t4 9 2\n",
        "8\t\t1\t6\n3\t5\t\t7\n4\t9\t2\n",
        "8 1 6\t\n3\t5 7\n4 9 2\n",
    ] {
        for text in [format!("{clean}\n{stray}"), format!("{stray}\n{clean}")] {
            assert_eq!(read_grids(&text, false).grids.as_ref(), Ok(&both), "{text}");
        }
    }
    assert_eq!(numbers("3\n\t\t8 1 6\n\t\t3 5 7\n\t\t4 9 2\n"), "8 1 6 3 5 7 4 9 2");
    assert_eq!(numbers("Dürer, 1514\n\t5\n"), "5");
}
