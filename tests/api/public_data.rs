//! Famous squares, scan tables and keys. They belong to others, so they are read from the folder
//! that `MAGICSQ_PUBLIC_DATA` names.

use std::path::PathBuf;
use std::{env, fs};

use magicsq::{BlockPlan, Grid, KeySpace, Orientation, Properties, Scan, ScanKind, classify};

use crate::oracle::numbers;

/// The folder, and the rows of its index after the header.
fn index(folder: &str, file: &str) -> (PathBuf, Vec<Vec<String>>) {
    let data = env::var_os("MAGICSQ_PUBLIC_DATA").expect("MAGICSQ_PUBLIC_DATA isn't set");
    let folder = PathBuf::from(data).join(folder);
    let text = fs::read_to_string(folder.join(file)).unwrap();
    let rows: Vec<_> =
        text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    (folder, rows)
}

#[test]
#[ignore = "needs MAGICSQ_PUBLIC_DATA"]
fn famous_squares_have_their_listed_properties() {
    let (folder, rows) = index("squares", "properties.tsv");
    for row in rows {
        let cells: Vec<i64> =
            numbers(&fs::read_to_string(folder.join(format!("{}.txt", row[0]))).unwrap());
        let n = cells.len().isqrt();
        let names = row[2].to_uppercase().replace('-', "_");
        let listed: Properties = names.split(' ').filter_map(Properties::from_name).collect();
        let report = classify(Grid::new(&cells, n, n).unwrap(), !Properties::BORDERED).unwrap();
        assert_eq!((report.held, report.line_sum), (listed, row[1].parse().unwrap()), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs MAGICSQ_PUBLIC_DATA"]
fn published_scan_tables_are_reproduced() {
    let (folder, index) = index("scans", "SOURCES.tsv");
    for row in index {
        let table: Vec<u32> = numbers(&fs::read_to_string(folder.join(&row[0])).unwrap());
        let [rows, cols] = [&row[1], &row[2]].map(|extent| extent.parse::<usize>().unwrap());
        let (name, flags) = row[3].split_once(", ").unwrap_or((&row[3], ""));
        let orientation = match flags {
            "" => Orientation::empty(),
            "transposed" => Orientation::TRANSPOSE,
            "rows flipped" => Orientation::FLIP_ROWS,
            _ => panic!("unknown flags {flags}"),
        };
        let kind = crate::oracle::SCANS
            .into_iter()
            .find(|kind: &ScanKind| format!("{kind:?}").to_lowercase() == name);
        let plan = if let Some(kind) = kind {
            let scan = Scan::new(kind, rows as u64, cols as u64).unwrap().oriented(orientation);
            let mut offsets = vec![0; table.len()];
            scan.offsets(0, &mut offsets).unwrap();
            assert_eq!(offsets, table, "{}", row[0]);
            BlockPlan::from_scan(&scan, 2)
        } else {
            assert_eq!(name, "own table");
            BlockPlan::new(rows, cols, 2, &table)
        };
        let block: Vec<u16> = (0..table.len() as u16).collect();
        let mut sequence = vec![0; table.len()];
        plan.unwrap().gather(Grid::new(&block, rows, cols).unwrap(), &mut sequence).unwrap();
        assert!(sequence.into_iter().map(u32::from).eq(table), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs MAGICSQ_PUBLIC_DATA"]
fn famous_squares_are_bimagic_trimagic_or_franklin_as_listed() {
    let (folder, rows) = index("squares", "properties.tsv");
    for row in rows {
        let cells: Vec<i64> =
            numbers(&fs::read_to_string(folder.join(format!("{}.txt", row[0]))).unwrap());
        let n = cells.len().isqrt();
        let holds =
            |wanted| classify(Grid::new(&cells, n, n).unwrap(), wanted).unwrap().held == wanted;
        assert_eq!(holds(Properties::BIMAGIC), row[2].contains("bimagic"), "{}", row[0]);
        assert_eq!(holds(Properties::TRIMAGIC), row[2].contains("trimagic"), "{}", row[0]);
        assert!(holds(Properties::FRANKLIN) || !row[0].starts_with("franklin"));
    }
}

#[test]
#[ignore = "needs MAGICSQ_PUBLIC_DATA"]
fn keys_agree_with_other_programs() {
    for row in ["keys2d.tsv", "keys3d.tsv"].into_iter().flat_map(|file| index("keys", file).1) {
        let [curve, bits, point @ .., key] = &row[..] else { panic!("{row:?}") };
        let curve = if curve == "hilbert" { ScanKind::Hilbert } else { ScanKind::Morton };
        let (point, key): (Vec<u32>, _) = (numbers(&point.join(" ")), key.parse().unwrap());
        let space = KeySpace::new(curve, point.len() as u32, bits.parse().unwrap()).unwrap();
        let (mut found_key, mut found_point) = ([0], vec![0; point.len()]);
        space.keys_of(&point, &mut found_key).unwrap();
        space.points_of(&[key], &mut found_point).unwrap();
        assert_eq!((found_key, found_point), ([key], point), "{row:?}");
    }
}

#[test]
#[ignore = "needs MAGICSQ_PUBLIC_DATA"]
fn hilbert_scans_of_boxes_agree_with_gilbert3d() {
    for row in index("keys", "boxes3d.tsv").1 {
        let [cols, rows, layers] = [0, 1, 2].map(|side| row[side].parse::<u64>().unwrap());
        let expected: Vec<u32> = numbers(&row[3]);
        let (scan, mut offsets) =
            (Scan::new(ScanKind::Hilbert, rows, cols).unwrap(), vec![0; expected.len()]);
        scan.volume_offsets(layers as usize, &mut offsets).unwrap();
        assert_eq!(offsets, expected, "{layers}x{rows}x{cols}");
    }
}
