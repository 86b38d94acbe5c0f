//! `scan` with panels and masks, WLED's ledmaps, and tables that are pasted from C.

use std::fs;

use serde_json::{Value, json};

use crate::oracle;
use crate::run::{Run, command, fed, finish, ok, rows, run};

const PLUS: &str = "0 1 0\n1 1 1\n0 1 1\n";
const SHELF: &str = r#"{"n":"shelf","width":3,"height":2,"map":[2,0,-1,3,1,4]}"#;

/// Runs `scan` in a folder where `file` is called `F`.
fn with_file(args: &str, file: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("F"), file).unwrap();
    finish(command(&format!("scan {args}")).current_dir(&folder), input)
}

#[track_caller]
fn plain(args: &str, file: &str, input: &str) -> String {
    with_file(&format!("{args} -f plain"), file, input).success().trim_end().replace('\n', " / ")
}

#[test]
fn panels_follow_the_oracle() {
    let (mut args, mut expected) = ("scan zigzag 9x12".to_owned(), Vec::new());
    for (kind, (height, width), (top, left), flags) in [
        ("zigzag", (4, 5), (5, 7), ""),
        ("snake", (3, 7), (0, 1), ",snake,flip-rows"),
        ("zigzag", (5, 3), (4, 0), ",REVERSE"),
        ("clockwise", (2, 4), (1, 8), ",clockwise"),
    ] {
        args += &format!(" --panel {height}x{width}@{top},{left}{flags}");
        let mut path = oracle::scan(kind, height, width);
        if flags.contains("REVERSE") {
            path.reverse();
        }
        let flip = |row| if flags.contains("flip-rows") { height - 1 - row } else { row };
        expected.extend(path.iter().map(|at| (top + flip(at / width)) * 12 + left + at % width));
    }
    assert_eq!(rows(&args).concat(), expected);
    let step = |at| expected.iter().position(|&it| it == at).map_or(-1, |step| step as i64);
    assert_eq!(rows(&format!("{args} --inverse")).concat(), Vec::from_iter((0..108).map(step)));
    assert_eq!(rows(&format!("{args} --find 30")), [[expected[30] / 12, expected[30] % 12]]);
    assert_eq!(rows(&format!("{args} --at 6,1")), [[step(73)]]);
    assert_eq!(rows(&format!("{args} --first 50 --count 4")), [&expected[50..54]]);
}

#[test]
fn files_go_through_panels_and_back() {
    let panels = "--panel 2x2@0,0 --panel 2x2@2,0,flip-rows,flip-cols";
    assert_eq!(plain(&format!("raster 4x2 {panels} --inverse"), "", ""), "0 1 / 2 3 / 7 6 / 5 4");
    let there = fed(&format!("scan raster - {panels}"), "a b\nc d\ne f\ng h").success();
    assert_eq!(there, "a  b\nc  d\nh  g\nf  e\n");
    let back = format!("raster - {panels} --inverse");
    assert_eq!(plain(&back, "", &there), "a b / c d / e f / g h");
    with_file(&back, "", "a b c d h g f e").fails(2, &["--shape"]);
    let wider = plain(&format!("{back} --shape 4x3"), "", "a b c d h g f e");
    assert_eq!(wider, "a b 0 / c d 0 / e f 0 / g h 0");
}

#[test]
fn a_mask_closes_the_steps_up() {
    let masked = |args: &str, input| plain(&format!("{args} --mask F"), PLUS, input);
    assert_eq!(masked("snake 3x3 --inverse", ""), "-1 0 -1 / 3 2 1 / -1 4 5");
    assert_eq!(masked("snake 3x3 --transpose --reverse", ""), "8 5 1 4 7 3");
    assert_eq!(masked("outward 3x3 --from 2,2", ""), "8 7 4 5 3 1");
    assert_eq!(masked("raster 3x3 --panel 3x1@0,2 --panel 2x2@0,0", ""), "5 8 1 3 4");
    assert_eq!(
        (masked("snake 3x3 --at 1,0", ""), masked("snake 3x3 --find 4", "")),
        ("3".into(), "2 1".into())
    );
    assert_eq!(masked("snake -", "a b c\nd e f\ng h i"), "b f e d h i");
    assert_eq!(masked("snake - --inverse", "b f e d h i"), "0 b 0 / d e f / 0 h i");
    let aligned = with_file("snake 3x3 --mask F --inverse", PLUS, "").success();
    assert_eq!(aligned, "-1   0  -1\n 3   2   1\n-1   4   5\n");

    let picture = with_file("snake 3x3 --mask F -f svg", PLUS, "").success();
    let picture = roxmltree::Document::parse(&picture).unwrap();
    let labels = picture.descendants().filter(|it| it.has_tag_name("text")).map(|it| it.text());
    assert_eq!(labels.flatten().collect::<String>(), "012345");
    assert_eq!(plain("snake 1x2 --mask F --inverse", "0 0", ""), "-1 -1");
}

#[test]
fn masks_come_in_many_forms() {
    for mask in [
        "010\r\n111\r\n011\r\n",
        "\u{feff}0;1;0\n1;1;1\n0;1;1",
        "FALSE,TRUE,FALSE\nTRUE,TRUE,TRUE\nFALSE,TRUE,TRUE",
        "[[False  True False]\n [ True  True  True]\n [False  True  True]]",
        "# saved by NumPy\n0.0e+00 1.0e+00 0.0e+00\n1.0 1.0 1.0\n0.0 1.0 1.0",
        "{{0, 1, 0}, {1, 1, 1}, {0, 1, 1}}",
    ] {
        assert_eq!(plain("snake 3x3 --mask F", mask, ""), "1 5 4 3 7 8", "{mask}");
    }
    assert_eq!(plain("snake 2x2 --mask F --skip 1", "My ring\n0 1\n1 1", ""), "1 3 2");
}

#[test]
fn a_bad_layout_names_the_panel_or_the_cell() {
    for (args, words) in [
        (
            "--panel 2x2@0,0 --panel 1x1@3,3 --panel 2x2@1,1",
            &["1st panel", "3rd panel", "cell 1,1"][..],
        ),
        ("--panel 2x2@0,0 --panel 2x2@3,0", &["2nd panel (2x2@3,0)", "outside", "4x4"]),
        ("--panel 2x2@99999999999999,0", &["1st panel", "outside"]),
        ("--panel 2x2@0,0 --at 3,3", &["3,3 has no step"]),
        ("--panel 2x2@0,0 --transpose", &["its own flags"]),
        ("--panel 2x2@0,0 --block 2x2", &["--block"]),
        ("--panel 2x2", &["ROWSxCOLS@ROW,COL"]),
        ("--panel 2x2@0,-1", &["ROWSxCOLS@ROW,COL"]),
        ("--panel 2x2@0,0,upside-down", &["flip-rows"]),
    ] {
        run(&format!("scan snake 4x4 {args}")).fails(2, words);
    }
    run("scan snake 60000x60000 --panel 2x2@0,0").fails(2, &["at most"]);
    for (mask, words) in [
        ("1 1 1\n1 1 1", &["F: the mask is 2x3", "3x2"][..]),
        ("1 1\n1 1\n2 1", &["\"2\" in the 3rd row and 1st column"]),
        ("1 1\n1 -1\n1 1", &["\"-1\" in the 2nd row and 2nd column"]),
        ("11\n101\n11", &["\"101\" in the 2nd row"]),
    ] {
        with_file("snake 3x2 --mask F", mask, "").fails(2, words);
    }
    fed("scan snake - --mask -", PLUS).fails(2, &["only one file"]);
}

/// What WLED's `deserializeMap` takes from a file: it looks for these very bytes, and then gives
/// each piece of up to 31 bytes between commas to `atoi`.
fn as_wled_reads(file: &str) -> Vec<i64> {
    let pieces = file.split_once("\"map\":[").unwrap().1.split(',');
    let number = |piece: &str| {
        assert!(piece.len() < 32);
        piece.trim_start().split(']').next().unwrap().parse().unwrap()
    };
    pieces.map(number).collect()
}

#[test]
fn a_ledmap_gives_each_cells_led() {
    let written = with_file("snake 3x3 --mask F -f ledmap --name \"map\":[", PLUS, "").success();
    let leds = [-1, 0, -1, 3, 2, 1, -1, 4, 5];
    assert_eq!(as_wled_reads(&written), leds);
    let parsed: Value = serde_json::from_str(&written).unwrap();
    assert_eq!(parsed, json!({"n": "\"map\":[", "width": 3, "height": 3, "map": leds}));

    let zigzag = ok("scan zigzag 5x7 -f ledmap");
    assert_eq!(ok("scan zigzag 5x7 -f ledmap --inverse"), zigzag);
    assert!(zigzag.starts_with(r#"{"width":7,"height":5,"#));
    let (leds, path) = (as_wled_reads(&zigzag), oracle::scan("zigzag", 5, 7));
    assert!(path.iter().zip(0..).all(|(&at, led)| leds[at as usize] == led));
    assert_eq!(
        fed("scan custom 5x7 --table - -f plain", zigzag).success(),
        ok("scan zigzag 5x7 -f plain")
    );
    // A width would make WLED take a long strip for a matrix.
    assert!(ok("scan raster 1x300 -f ledmap").starts_with("{\"map\":["));

    assert_eq!(plain("custom - --table F", SHELF, "[a b c; d e f]"), "b e a d f");
    let pasted = format!("// From the forum: {{1}}\n```json\n{SHELF}\n```\n");
    assert_eq!(plain("custom 2x3 --table F", &pasted, ""), "1 4 0 3 5");
    assert_eq!(plain("custom - --table F --inverse", SHELF, "b e a d f"), "a b 0 / d e f");
    assert_eq!(
        plain("custom 2x2 --table F", "{\n \"map\": [3, 65535, 0.0, -7]\n}", ""),
        "2 -1 -1 0"
    );
    assert_eq!(plain("custom 1x4 --block 1x2 --table F", r#"{"map":[1,0]}"#, ""), "1 0 3 2");
}

#[test]
fn bad_ledmaps_are_refused() {
    for (ledmap, cause) in [
        (SHELF, "2x3, not of 3x2"),
        (r#"{"map":[0,1,2]}"#, "for 3 cells"),
        (r#"{"width":2,"height":3,"map":[0,1,2]}"#, "has 3 entries"),
        (r#"{"width":"wide","map":[0,1,2,3,4,5]}"#, "width"),
        (r#"{"map":[0,1,2,3,1,5]}"#, "2nd and 5th entries both have LED 1"),
        (r#"{"map":[0,1,2,3,4,70000]}"#, "6th entry"),
        (r#"{"map":[0,1,"a",3,4,5]}"#, "3rd entry"),
        (r#"{"map":[0,1,2,3,4,5,]}"#, "line 1"),
        ("\n{'map': [0,1,2,3,4,5]}", "line 2"),
        (r#"{"map":[0,1,2,3,4,5]} {"map":[]}"#, "second object"),
        (r#"{"leds":[0,1,2,3,4,5]}"#, "no \"map\""),
    ] {
        fed("scan custom 3x2 --table -", ledmap).fails(2, &[cause]);
    }
    for (args, cause) in [
        ("scan snake 8x256", "255"),
        ("scan snake 1x65536", "65535"),
        ("scan snake 2x2 --count 1", "whole scan"),
        ("scan snake 2x2 --at 0,0", "no ledmap format"),
        ("square 3", "no ledmap format"),
        ("count 3", "no ledmap format"),
    ] {
        run(&format!("{args} -f ledmap")).fails(2, &[cause]);
    }
    assert!(with_file("snake 2x2 -o ledmap.json", "", "").err.contains("--format ledmap"));
}

#[test]
fn c_arrays_are_read_as_people_paste_them() {
    for table in [
        "static const uint8_t order[] = {\n    /* by columns */\n    0, 2,\n    1, 3,\n};\n",
        "#include <x.h>\r\n#define W 2 // 7, 8\r\nconst int t[W * W] PROGMEM = {0, W, 1, 3};\r\n",
        "uint8_t t[2][2] = { {0x00, 0b10}, {1u, 3UL} }; // it's {9}",
        "const uint8_t ff_scan[4+0] = {\n 0 + 0 * 2, 0 + 1 * 2,\n 1 + 0 * 2, (3 - 1) * 2 - 1,\n};",
        "int XY(int x, int y) {\n puts(\"a[] = {\");\n const byte t[N] = {0,2,1,3};\n return t[y * 2 + x];\n}",
        "// int old[] = {3, 2, 1, 0};\nconstexpr std::array<int, 4> t{{0, 2, 1, 3}};",
        "float t[] {0.0f, 2., 1.0, 3};",
        "/* 5 */ 0, 2, /* 6 */ 0x1, 3,\n};",
        "{0, 2, 1, 3}",
    ] {
        assert_eq!(plain("custom 2x2 --table F", table, ""), "0 2 1 3", "{table}");
    }
    let partial = |table| plain("custom 4x4 --table F --partial", table, "");
    assert_eq!(partial("int t[] = {010, -1, 07};"), "8 -1 7");
    assert_eq!(partial("int t[] = {010, -1, 09};"), "10 -1 9");
}

#[test]
fn lists_that_only_look_like_c_are_read() {
    for table in [
        "Out[1]= {0, 2, 1, 3}",
        "Out[12]= {{0, 2}, {1, 3}}",
        "In[1]:= {0,2,1,3}",
        "t[1] = {0 2 1 3}",
        "int t[64] = {0,2,1,3};",
        "% t[] = {1}\n0 2 1 3",
    ] {
        assert_eq!(plain("custom 2x2 --table F --partial", table, ""), "0 2 1 3", "{table}");
    }
}

#[test]
fn a_sketchs_xy_table_earns_a_remark() {
    let read = |table: &str| fed("scan custom 2x2 --table - -f plain", table);
    let sketch = read("// LEDs\nconst uint8_t XYTable[] = {1, 2, 3, 0};");
    assert!(sketch.err.contains("line 2, column 15") && sketch.err.contains("each cell's LED"));
    assert_eq!(sketch.success(), "1 2 3 0\n");
    assert_eq!(read("int order[] = {1, 2, 3, 0};").err, "");
    assert_eq!(read(&ok("scan snake 2x2 --inverse --name xy -f c")).err, "");
}

#[test]
fn bad_c_arrays_are_refused() {
    for (table, words) in [
        ("int a[] = {0,1,2,3};\nint b[] = {3,2,1,0};", &["line 2, column 5", "second array"][..]),
        (&ok("scan raster 2x2 -f c").replace("2, 3", "2"), &["_LENGTH is 4", "lists 3"]),
        (&ok("scan raster 2x2 -f c -i").replace("2, 3", "2, 2"), &["both have LED 2"]),
        ("int a[] = {0,\n 1, X, 3};", &["line 2, column 5", "\"X\""]),
        ("int a[] = {0, 1 0x2, 3};", &["column 17", "comma"]),
        ("int a[] = {0, 1,\n#if A\n2, 3\n#endif\n};", &["line 2"]),
        ("int a[] = {0, 1, 2, 3 /* };", &["never closed"]),
        ("int a[] = {0, 1, 2.5, 3};", &["\"2.5\""]),
        ("int a[] = {0, 1, 1, 3};", &["3rd entry, 1, is a repeat"]),
        ("int a[] = {0, 1, 255, 3};", &["3rd entry, 255, is outside"]),
        ("int a[] = {0, 1, 3};", &["2 is missing", "--partial"]),
        (&format!("int a[] = {{{}", "(".repeat(100_000)), &["too deep"]),
        (&format!("int a[] = {}", "{".repeat(100_000)), &["line 1"]),
    ] {
        with_file("custom 2x2 --table F", table, "").fails(2, words);
    }
}
