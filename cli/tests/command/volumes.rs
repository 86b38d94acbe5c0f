//! `scan` of a box.

use crate::run::{fed, ok, run};

#[test]
fn a_box_has_offsets_steps_and_maps() {
    assert_eq!(ok("scan snake 2x2x3 --format plain"), "0 1 2 5 4 3 9 10 11 8 7 6\n");
    assert_eq!(ok("scan hilbert 2X2×2 --format csv"), "0,2,6,4,5,7,3,1\n");
    assert_eq!(ok("scan raster 2x1x2 --flip-cols --reverse --first 1 -c 2 -f plain"), "3 0\n");
    assert_eq!(ok("scan snake 2x2x2 --inverse --format plain"), "0 1\n3 2\n\n7 6\n4 5\n");
    let json = ok("scan snake 2x2x2 --inverse --format json").replace([' ', '\n'], "");
    assert_eq!(json, "[[[0,1],[3,2]],[[7,6],[4,5]]]");
    assert_eq!(ok("scan morton 4x4x4 --at 2,0,1"), "33\n");
    assert_eq!(ok("scan morton 4x4x4 --find 33 --format plain"), "2 0 1\n");
}

#[test]
fn a_file_of_layers_goes_there_and_back() {
    let layers = "a b\nc d\n\ne f\ng h\n";
    assert_eq!(fed("scan snake - --shape 2x2x2 -f plain", layers).success(), "a b d c g h f e\n");
    for format in ["table", "plain", "csv", "json"] {
        let sequence = fed(&format!("scan hilbert - --shape 2x2x2 -f {format}"), layers).success();
        let boxed =
            fed(&format!("scan hilbert - --shape 2x2x2 -i -f {format}"), &sequence).success();
        let cells = fed("scan raster - --shape 2x2x2 -f plain", &boxed).success();
        assert_eq!(cells, "a b c d e f g h\n", "{format}");
    }
}

#[test]
fn the_header_of_a_cube_has_its_layers() {
    let header = ok("scan snake 3x2x4 --inverse --format c --name xyz");
    let cell = "xyz[(layer * XYZ_ROWS + row) * XYZ_COLS + col]";
    for part in ["XYZ_LAYERS 3\n", "XYZ_ROWS 2\n", "XYZ_COLS 4\n", "XYZ_LENGTH 24\n", cell] {
        assert!(header.contains(part), "{part} in {header}");
    }
}

#[test]
fn what_a_box_lacks_is_refused_by_name() {
    for (args, cause) in [
        ("zigzag 2x2x2", "raster, snake, morton or hilbert"),
        ("snake 2x2x2 --block 1x1", "no --block"),
        ("snake 2x2x2 --format svg", "not a box"),
        ("snake 2x2x2 --at 1,1", "LAYER,ROW,COL"),
        ("snake 2x2x2 --at 0,2,0", "outside"),
        ("snake 2x2 --at 0,1,1", "ROW,COL"),
        ("snake 0x2x2", "at least one cell"),
        ("snake 4294967296x4294967296x2", "at most 67108864"),
    ] {
        run(&format!("scan {args}")).fails(2, &[cause]);
    }
}
