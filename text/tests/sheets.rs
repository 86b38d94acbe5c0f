//! The pages of a worksheet, measured in their SVG.

use magicsq::Properties;
use magicsq::search::Difficulty;
use magicsq_text::print::Cell;
use magicsq_text::question::{Question, Rules, Supply};
use magicsq_text::sheet::{Design, NumberKind, Paper, Request, Sheet, SheetMaker};
use magicsq_text::sheet::{pdf, require_pdf_text};
use magicsq_text::{Shape, picture};

fn sheet(order: usize, count: usize, level: Difficulty, own_numbers: Option<NumberKind>) -> Sheet {
    let rules = Rules { supply: Supply::Normal, sum: None, properties: Properties::MAGIC };
    let question = Question::new(vec![None; order * order].into_iter(), rules).unwrap();
    let request = Request { count: 1, difficulty: Some(level), own_numbers, ..Request::default() };
    let mut maker = SheetMaker::new(&question, request).unwrap();
    while !maker.step().unwrap() {}
    let mut sheet = maker.finish();
    sheet.exercises = vec![sheet.exercises[0].clone(); count];
    sheet
}

fn titled(title: &str) -> Design {
    Design { title: title.into(), ..Design::default() }
}

/// The left, top, right and bottom of each frame that is drawn in `colour`.
fn frames(svg: &str, colour: &str) -> Vec<[f64; 4]> {
    let paths =
        svg.lines().filter(|it| it.contains(&format!("Z\" fill=\"none\" stroke=\"{colour}")));
    let frame = |path: &str| {
        let numbers = path.split('"').nth(1).unwrap().split(['M', 'L', 'Z', ' ']);
        let numbers: Vec<f64> = numbers.filter_map(|it| it.parse().ok()).collect();
        [0, 1, 4, 5].map(|at| numbers[at])
    };
    paths.map(frame).collect()
}

#[test]
fn an_empty_title_gives_a_sheet_with_no_heading() {
    let sheet = sheet(3, 1, Difficulty::Easy, None);
    for title in ["", " ", "\u{200b}", "\n"] {
        let pages = sheet.pages(&titled(title)).unwrap();
        let bytes = String::from_utf8_lossy(&pdf(&pages).unwrap()).into_owned();
        assert!(!bytes.contains("inf") && !bytes.contains("NaN"), "{title:?}");
        let svg = pages[0].svg();
        assert!(svg.lines().find(|it| it.starts_with("<text")).unwrap().contains(">Name<"));
    }
}

#[test]
fn a_step_that_stays_on_its_cell_has_no_arrow() {
    let svg =
        picture::path("", Shape { rows: 1, cols: 2 }, &[Cell::Blank, Cell::Blank], &[0, 1, 1]);
    assert!(!svg.contains("NaN") && svg.matches("Z\" fill=\"#").count() == 1, "{svg}");
}

#[test]
fn a_title_prints_as_it_looks() {
    let sheet = sheet(3, 1, Difficulty::Easy, None);
    let printed = |title: &str| pdf(&sheet.pages(&titled(title)).unwrap()).unwrap();
    for (typed, plain) in [
        ("Cafe\u{301}", "Café"),
        ("Pre\u{302}t\u{202f}? 5\u{2009}b", "Prêt ? 5 b"),
        ("\u{feff}Year\u{2011}5 ½²", "Year-5 ½²"),
        (&"u\u{308}".repeat(80), &"ü".repeat(80)),
    ] {
        require_pdf_text(typed).unwrap();
        assert!(printed(typed) == printed(plain), "{typed}");
    }
    assert!(require_pdf_text("z\u{307}").unwrap_err().to_string().contains("'ż'"));
}

#[test]
fn the_pupils_pages_are_counted_without_the_answers() {
    for (count, feet) in [
        (1, &[", page 1 of 1<", ", answer page 1 of 1<"][..]),
        (14, &[", page 1 of 2<", ", page 2 of 2<", ", answer page 1 of 1<"]),
    ] {
        let pages = sheet(4, count, Difficulty::Easy, None).pages(&Design::default()).unwrap();
        assert_eq!(pages.len(), feet.len());
        assert!(pages.iter().zip(feet).all(|(page, foot)| page.svg().contains(foot)));
    }
}

#[test]
fn every_cell_can_be_written_in_and_no_two_boxes_touch() {
    let kinds = [(Difficulty::Easy, None), (Difficulty::Medium, Some(NumberKind::Fraction))];
    for (order, (level, numbers)) in (3..=8).flat_map(|order| kinds.map(|kind| (order, kind))) {
        let mut sheet = sheet(order, 20, level, numbers);
        for count in [20, 13, 7, 2, 1] {
            sheet.exercises.truncate(count);
            for (&paper, has_key_at_foot) in
                Paper::ALL.iter().flat_map(|it| [(it, true), (it, false)])
            {
                let pages = sheet.pages(&Design { paper, has_key_at_foot, ..Design::default() });
                let mut drawn = 0;
                for page in pages.unwrap().iter().filter(|it| !it.has_only_answers()) {
                    let svg = page.svg();
                    let above_key = svg.split(">Answers<").next().unwrap();
                    let (grids, boxes) =
                        (frames(above_key, "#1c2430"), frames(above_key, "#c3cad4"));
                    let least = if order == 8 { 9.99 } else { 10.99 } * order as f64;
                    assert!(
                        grids.iter().all(|it| it[2] - it[0] >= least),
                        "{count} of order {order}"
                    );
                    assert_eq!(boxes.len(), numbers.map_or(0, |_| grids.len() * order * order));
                    drawn += grids.len();
                    let all = [grids, boxes].concat();
                    for (at, this) in all.iter().enumerate() {
                        let gap = |that: &[f64; 4], axis: usize| {
                            (this[axis] - that[axis + 2]).max(that[axis] - this[axis + 2])
                        };
                        assert!(all[..at].iter().all(|it| gap(it, 0).max(gap(it, 1)) > 0.9));
                    }
                }
                assert_eq!(drawn, count);
            }
        }
    }
}
