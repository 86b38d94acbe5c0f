//! `scan` with curves, orders of blocks, ragged edges and partial tables.

use crate::run::{fed, ok, root, run};

fn plain(args: &str, input: &str) -> String {
    fed(&format!("scan {args} --format plain"), input).success().trim_end().replace('\n', " / ")
}

#[test]
fn curves_have_offsets_maps_and_pictures() {
    assert_eq!(plain("hilbert 4x5", ""), "0 1 6 5 10 15 16 11 12 17 18 19 14 13 9 8 7 2 3 4");
    assert_eq!(plain("MORTON 3x3 --inverse", ""), "0 1 4 / 2 3 5 / 6 7 8");
    assert_eq!(plain("raster 2x3 --transpose --reverse", ""), "5 2 4 1 3 0");
    assert_eq!(
        plain("hilbert 4294967295x4294967297 --find 18446744073709551614", ""),
        "0 4294967296"
    );
    assert_eq!(plain("morton 2147483648x2147483648 --at 2147483647,0", ""), "3074457345618258602");
    assert_eq!(ok("scan hilbert 4x4 --format svg").matches("Z\"").count(), 15);
}

#[test]
fn the_documented_curves_are_what_the_command_draws() {
    let small = ["raster", "hilbert", "morton"].map(|kind| (kind, "4x4", ""));
    let wide = ["hilbert", "morton"].map(|kind| (kind, "6x10", "-6x10"));
    for (kind, shape, suffix) in small.into_iter().chain(wide) {
        let (args, path) =
            (format!("scan {kind} {shape}"), format!("docs/images/scan-{kind}{suffix}.svg"));
        let committed = std::fs::read_to_string(root().join(&path)).unwrap();
        assert!(ok(&format!("{args} --format svg")) == committed, "run: magicsq {args} -o {path}");
    }
}

#[test]
fn blocks_follow_any_scan() {
    let panels = "snake 4x4 --block 2x2 --block-order snake";
    assert_eq!(
        plain(&format!("{panels} --inverse"), ""),
        "0 1 4 5 / 3 2 7 6 / 12 13 8 9 / 15 14 11 10"
    );
    assert_eq!(plain(&format!("{panels} --at 2,0"), ""), "12");
    assert_eq!(plain(&format!("{panels} --find 8"), ""), "2 2");
    assert_eq!(
        plain("raster 2x4 --block 1x2 --block-order snake,transpose,flip-rows", ""),
        "4 5 0 1 2 3 6 7"
    );
    assert_eq!(plain("raster 2x2 --block 1x2 --block-order raster,reverse", ""), "2 3 0 1");
}

#[test]
fn ragged_blocks_go_there_and_back() {
    for (edge, offsets, cells) in [
        ("repeat", "0 1 4 3 2 2 5 5", "a b e d c c f f"),
        ("zero", "0 1 4 3 2 -1 -1 5", "a b e d c 0 0 f"),
        ("skip", "0 1 4 3 2 5", "a b e d c f"),
    ] {
        let blocks = format!("--block 2x2 --edge {edge}");
        assert_eq!(plain(&format!("snake 2x3 {blocks}"), ""), offsets);
        assert_eq!(plain(&format!("snake - {blocks}"), "a b c\nd e f"), cells);
        assert_eq!(
            plain(&format!("snake - {blocks} --inverse --shape 2x3"), cells),
            "a b c / d e f"
        );
        let picture = ok(&format!("scan snake 2x3 {blocks} --format svg"));
        assert_eq!(picture.matches("Z\"").count(), 5);
    }
}

#[test]
fn a_partial_table_leaves_cells_out_and_has_gaps() {
    let custom = "custom 2x4 --block 2x2 --table - --partial";
    assert_eq!(plain(custom, "3 -1 0"), "5 -1 0 7 -1 2");
    assert_eq!(plain(&format!("{custom} --inverse"), "3 -1 0"), "2 -1 5 -1 / -1 0 -1 3");
    fed(&format!("scan {custom} --at 0,1"), "3 -1 0").fails(2, &["leaves that cell out"]);
    fed(&format!("scan {custom} --find 1"), "3 -1 0").fails(2, &["gap"]);
    for table in ["3 3", "4", "-2", "4294967295"] {
        fed(&format!("scan {custom}"), table).fails(2, &["at most once"]);
    }
    fed("scan custom 2x2 --table -", "3 -1 0").fails(2, &["--partial"]);
}

#[test]
fn bad_layouts_are_refused() {
    for (args, cause) in [
        ("5x5 --block 2x2", "--edge"),
        ("5x5 --block 2x2 --edge wrap", "repeat, zero, skip"),
        ("5x5 --edge zero", "--block"),
        ("4x4 --block 2x2 --block-order custom", "hilbert"),
        ("4x4 --block 2x2 --block-order snake,up", "flip-rows"),
        ("4x4 --block 99999x99999 --edge skip", "at most"),
        ("4x4 --partial", "--table"),
    ] {
        run(&format!("scan snake {args}")).fails(2, &[cause]);
    }
    let inverse = "scan snake - --block 2x2 --edge zero --inverse";
    fed(inverse, "1 2 3 4").fails(2, &["--shape"]);
    fed(&format!("{inverse} --shape 2x3"), "1 2 3 4 5 6").fails(2, &["6 cells", "needs 8"]);
}
