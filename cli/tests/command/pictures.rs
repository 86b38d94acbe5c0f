//! The SVG pictures.

use crate::run::{fed, ok, root, run};

/// The texts of a picture, which must be well-formed, each with its x, y and colour.
fn texts(svg: &str) -> Vec<(String, f64, f64, String)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let number = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse().unwrap();
    let nodes = document.descendants().filter(|node| node.has_tag_name("text"));
    nodes
        .map(|node| {
            (
                node.text().unwrap().into(),
                number(node, "x"),
                number(node, "y"),
                node.attribute("fill").unwrap().into(),
            )
        })
        .collect()
}

/// As the eye reads them: row by row.
fn reading(svg: &str) -> String {
    let mut texts = texts(svg);
    texts.sort_by_key(|&(_, x, y, _)| ((y / 8.0).round() as i64, x as i64));
    texts.into_iter().map(|(text, ..)| text).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_documented_pictures_are_what_the_command_draws() {
    let scans = ["clockwise", "zigzag", "diagonal", "snake", "outward"];
    let scans = scans.map(|kind| (format!("scan-{kind}"), format!("scan {kind} 4x4")));
    for (name, args) in scans.into_iter().chain([("square".into(), "square 5".into())]) {
        let path = format!("docs/images/{name}.svg");
        let committed = std::fs::read_to_string(root().join(&path)).unwrap();
        assert!(ok(&format!("{args} --format svg")) == committed, "run: magicsq {args} -o {path}");
    }
}

#[test]
fn a_square_shows_its_sums_and_sets_the_wrong_ones_apart() {
    let svg = fed("check - --format svg", "8 1 6\n3 5 7\n4 9 3").out;
    let texts = texts(&svg);
    let words: Vec<_> = texts.iter().map(|(text, ..)| text.as_str()).collect();
    assert_eq!(words.join(" "), "8 1 6 3 5 7 4 9 3 15 15 16 15 15 16 16 15");
    for (text, .., colour) in &texts[9..] {
        assert_eq!(text == "15", *colour == texts[9].3);
    }
}

#[test]
fn a_path_has_its_labels_in_place_and_an_arrow_for_each_step() {
    let svg = ok("scan zigzag 3x3 --format svg");
    assert_eq!(reading(&svg), "0 1 5 2 4 6 3 7 8");
    assert_eq!(svg.matches("Z\" fill=\"#").count(), 8);
    assert_eq!(reading(&ok("spiral 1 --format svg")), "7 8 9 6 1 2 5 4 3");
    assert_eq!(
        reading(&fed("scan snake - --format svg", "<b> a&b\n1.50 ]]>").success()),
        "<b> a&b 1.50 ]]>"
    );
    assert_eq!(
        reading(&fed("scan snake - --inverse --format svg", "a b\nc d").success()),
        "a b d c"
    );
}

#[test]
fn a_sheet_holds_the_puzzles_and_their_answers_within_the_page() {
    for count in [1, 6] {
        let args = format!("puzzle 4 --count {count} --givens 7 --seed 2");
        let svg = ok(&format!("{args} --format svg"));
        assert!(svg.contains("width=\"210mm\" height=\"297mm\"") && svg.contains("add up to 34"));
        let texts = texts(&svg);
        assert!(
            texts
                .iter()
                .all(|&(_, x, y, _)| (15.0..195.0).contains(&x) && (15.0..275.0).contains(&y))
        );

        let listed = ok(&format!("{args} --answers --format plain"));
        let grids: Vec<_> = listed.split("\n\n").collect();
        let numbered = |first: usize| {
            let grids = grids[first..].iter().step_by(2).enumerate();
            let grids =
                grids.map(|(index, grid)| format!("{} {}", index + 1, grid.replace('.', "")));
            grids.collect::<Vec<_>>().join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let drawn = texts.into_iter().map(|(text, ..)| text).collect::<Vec<_>>().join(" ");
        assert!(drawn.contains(&format!("{} Answers {}", numbered(0), numbered(1))), "{drawn}");
    }
}

#[test]
fn a_long_sheet_runs_over_evenly_filled_pages() {
    let args = "puzzle 4 --count 17 --givens 9 --seed 2";
    let svg = ok(&format!("{args} --format svg"));
    assert!(svg.contains("height=\"891mm\"") && svg.contains("translate(0 594)"));
    let listed = ok(&format!("{args} --answers --format plain")).replace('.', "");
    let grids: Vec<_> = listed.split("\n\n").collect();
    let drawn = texts(&svg).into_iter().map(|(text, ..)| text).collect::<Vec<_>>().join(" ");
    for page in [0..6, 6..12, 12..17] {
        let [puzzles, answers] = [0, 1].map(|side| {
            let numbered = page.clone().map(|at| format!("{} {}", at + 1, grids[2 * at + side]));
            let numbered = numbered.collect::<Vec<_>>().join(" ");
            numbered.split_whitespace().collect::<Vec<_>>().join(" ")
        });
        assert!(drawn.contains(&format!("34. {puzzles} Answers {answers} magicsq")), "{page:?}");
    }
    run("puzzle 4 --count 2049 --format svg").fails(2, &["65536 cells"]);
}

#[test]
fn a_gallery_holds_every_square() {
    assert_eq!(texts(&ok("list 3 --format svg")).len(), 8 * 9);
}
