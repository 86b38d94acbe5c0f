//! `puzzle` with levels and numbers of its own, and its PDF as Poppler reads it.

use std::collections::HashSet;
use std::process::Command;

use serde_json::Value;

use crate::run::{command, fed, finish, ok, run};

fn grids(args: &str) -> Vec<Value> {
    serde_json::from_str(&ok(&format!("puzzle {args} --answers --format json"))).unwrap()
}

fn different(values: impl Iterator<Item = impl ToString>) -> usize {
    values.map(|value| value.to_string()).collect::<HashSet<_>>().len()
}

/// A JSON number or fraction, in 120ths.
fn exact(number: &Value) -> i64 {
    let value = number.as_f64().unwrap_or_else(|| {
        let (above, below) = number.as_str().unwrap().split_once('/').unwrap();
        above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()
    });
    (120.0 * value).round() as i64
}

fn lines(square: &Value) -> Vec<Vec<&Value>> {
    let n = square.as_array().unwrap().len();
    let line = |place: &dyn Fn(usize) -> [usize; 2]| {
        (0..n).map(place).map(|[row, col]| &square[row][col]).collect()
    };
    let mut lines = vec![line(&|i| [i, i]), line(&|i| [i, n - 1 - i])];
    lines.extend((0..n).flat_map(|k| [line(&|i| [k, i]), line(&|i| [i, k])]));
    lines
}

#[test]
fn no_two_puzzles_share_an_answer_while_others_remain() {
    for (args, answers) in [
        ("3 --count 20", 8),
        ("3 --count 20 --difficulty easy", 8),
        ("4 --count 400 --difficulty easy --property pandiagonal", 384),
    ] {
        let args = format!("{args} --seed 3");
        let made = grids(&args);
        assert_eq!(different(made.iter().step_by(2)), made.len() / 2);
        for round in made.chunks(2 * answers) {
            assert_eq!(different(round[1..].iter().step_by(2)), round.len() / 2, "{args}");
        }
        assert_eq!(grids(&format!("{args} --threads 1")), made);
    }
}

#[test]
fn each_puzzle_can_have_numbers_and_a_sum_of_its_own() {
    for (kind, n) in
        [("whole", 3), ("negative", 3), ("negative", 8), ("decimal", 4), ("fraction", 3)]
    {
        let args = format!("{n} --difficulty easy --own-numbers {kind} --hide-sum -c 60 --seed 1");
        let made = grids(&args);
        assert_eq!(different(made.iter().map(|it| exact(&it["sum"]))), 60);
        for it in &made {
            let sum = |line: &Vec<&Value>| line.iter().copied().map(exact).sum::<i64>();
            assert!(lines(&it["answer"]).iter().all(|line| sum(line) == exact(&it["sum"])));
            assert!(lines(&it["puzzle"]).iter().any(|line| !line.contains(&&Value::Null)));

            let rows = it["answer"].as_array().unwrap().iter();
            let mut cells: Vec<_> =
                rows.flat_map(|row| row.as_array().unwrap()).map(exact).collect();
            cells.sort_unstable();
            assert!(it["numbers"].as_array().unwrap().iter().map(exact).eq(cells.iter().copied()));
            assert_eq!(cells[0] < 0, kind == "negative");
            assert_eq!(cells.iter().all(|it| it % 120 == 0), ["whole", "negative"].contains(&kind));
        }
    }
}

#[test]
fn a_puzzle_with_its_own_numbers_says_how_to_solve_it() {
    for kind in ["whole", "negative", "decimal", "fraction"] {
        let args = format!("puzzle 4 --difficulty medium --own-numbers {kind} --seed 2");
        let puzzle = ok(&args);
        let options = puzzle.lines().next().unwrap().strip_prefix("# ").unwrap();
        let working = fed(&format!("solve - --explain --format json {options}"), &puzzle).success();
        let working: Value = serde_json::from_str(&working).unwrap();
        assert_eq!(working["difficulty"], "medium");
        let answer = &grids(args.strip_prefix("puzzle ").unwrap())[0]["answer"];
        let [found, made] = [&working["solution"], answer].map(|it| lines(it).concat());
        assert!(found.into_iter().map(exact).eq(made.into_iter().map(exact)));
    }
}

/// The texts of an SVG sheet, in the order of drawing.
fn drawn(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_sheet_that_says_to_cross_off_shows_the_list() {
    let sheet = |args| drawn(&ok(&format!("puzzle {args} --count 2 --seed 1 --format svg")));
    let pool = sheet("3 --numbers -5..6 --sum -3");
    assert!(
        pool.contains("Cross each off") && pool.contains("add up to −3.") && !pool.contains('-')
    );
    assert_eq!(pool.matches("−5 −4 −3 −2 −1 0 1 2 3 4 5 6").count(), 2);
    assert_eq!(sheet("3 --difficulty medium").matches("1 2 3 4 5 6 7 8 9").count(), 2);

    let wide = sheet("3 --numbers 1..500 --sum 30");
    assert!(wide.contains("1 to 500") && !wide.contains("Cross"));
    assert!(sheet("3 --numbers 0.7..6.3:0.7").contains("0.7 to 6.3 in steps of 0.7."));
    let hidden = sheet("4 --difficulty easy --hide-sum");
    let (puzzles, answers) = hidden.split_once("Answers").unwrap();
    assert!(!puzzles.contains("34") && answers.matches("Sum 34").count() == 2);
}

#[test]
fn a_title_stays_text() {
    let title = "<b>魔方陣</b> & (1)";
    let svg = finish(command("puzzle 3 --format svg --title").arg(title), "").success();
    assert!(drawn(&svg).starts_with(&format!("{title} Name Date")));
}

#[test]
fn bad_requests_are_refused_and_write_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let long_title = format!("3 --title {}", "x".repeat(81));
    for (args, cause) in [
        ("3 --difficulty hard", "hard for 4 to 6"),
        ("9 --difficulty easy", "3 to 8"),
        ("4 --difficulty fiendish", "medium"),
        ("4 --difficulty hard --givens 15", "no puzzle of that level"),
        ("4 --hide-sum --givens 3", "full line"),
        ("3 --own-numbers whole --numbers 2..10", "of their own"),
        ("3 --title Квадраты", "'К'"),
        (&long_title, "80 characters"),
        ("3 --paper a3", "letter"),
        ("4 --count 2049", "65536 cells"),
    ] {
        finish(command(&format!("puzzle {args} -o a.pdf")).current_dir(&folder), "")
            .fails(2, &[cause]);
    }
    finish(command("square 3 -o a.pdf").current_dir(&folder), "").fails(2, &["no pdf format"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    run("puzzle 3 --paper letter").fails(2, &["sheet.pdf"]);
}

/// A page's size in points, and each word with its box.
struct Page {
    size: [f64; 2],
    words: Vec<(String, [f64; 4])>,
}

impl Page {
    fn text(&self) -> String {
        self.words.iter().map(|word| word.0.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn sorted_numbers(&self, is_wanted: impl Fn(f64) -> bool) -> Vec<i64> {
        let words = self.words.iter().filter(|(_, place)| is_wanted(place[3] - place[1]));
        let mut numbers: Vec<_> =
            words.filter_map(|it| it.0.replace('−', "-").parse().ok()).collect();
        numbers.sort_unstable();
        numbers
    }
}

fn pdf(args: &str, title: &str) -> Vec<Page> {
    let folder = tempfile::tempdir().unwrap();
    let mut make = command(&format!("puzzle {args} -o a.pdf --title"));
    finish(make.arg(title).current_dir(&folder), "").success();
    let mut read = Command::new("pdftotext");
    let read = read.args(["-bbox", "a.pdf", "-"]).current_dir(&folder).output().unwrap();
    assert!(read.status.success() && read.stderr.is_empty(), "{read:?}");

    let html = String::from_utf8(read.stdout).unwrap();
    let document = roxmltree::Document::parse(&html[html.find("<html").unwrap()..]).unwrap();
    let number =
        |node: roxmltree::Node, name: &str| node.attribute(name).unwrap().parse::<f64>().unwrap();
    let word = |node: roxmltree::Node| {
        (node.text().unwrap().into(), ["xMin", "yMin", "xMax", "yMax"].map(|it| number(node, it)))
    };
    let pages = document.descendants().filter(|node| node.has_tag_name("page"));
    let page = |node: roxmltree::Node| Page {
        size: ["width", "height"].map(|it| number(node, it).round()),
        words: node.children().filter(roxmltree::Node::is_element).map(word).collect(),
    };
    pages.map(page).collect()
}

#[test]
#[ignore = "needs pdftotext, from Poppler"]
fn a_pdf_has_real_pages_with_the_answers_apart() {
    let (args, title) =
        ("4 --difficulty easy --numbers -8..7 --count 14 --seed 1", r"Brüche (1) \ ½");
    let cells = |grids: &[Value], first: usize| {
        let rows = grids[first..].iter().step_by(2).flat_map(|grid| grid.as_array().unwrap());
        let cells = rows.flat_map(|row| row.as_array().unwrap()).filter_map(Value::as_i64);
        let mut cells: Vec<_> = cells.collect();
        cells.sort_unstable();
        cells
    };
    let made = grids(args);
    for (paper, size) in [("a4", [595.0, 842.0]), ("letter", [612.0, 792.0])] {
        let pages = pdf(&format!("{args} --paper {paper}"), title);
        assert_eq!(pages.len(), 3);
        assert!(pages.iter().all(|page| page.size == size && page.text().starts_with(title)));
        // The cells have the largest digits on a page.
        let is_cell = |height| height > 11.0 && height < 20.0;
        for (page, own) in pages.iter().zip(made.chunks(14)) {
            let text = page.text();
            assert!(
                text.contains("Name") && text.contains("up to −2.") && !text.contains("Answers")
            );
            assert_eq!(page.sorted_numbers(is_cell), cells(own, 0));
        }
        assert!(pages[2].text().contains("Answers") && !pages[2].text().contains("Name"));
        assert_eq!(pages[2].sorted_numbers(is_cell), cells(&made, 1));
    }
}

#[test]
#[ignore = "needs pdftotext, from Poppler"]
fn no_text_of_a_pdf_meets_another_or_the_margin() {
    for args in [
        "3 --count 1",
        "3 --count 45 --own-numbers fraction --hide-sum --difficulty medium",
        "4 --count 30 --own-numbers decimal --paper letter",
        "5 --count 7 --own-numbers negative --difficulty hard --property associative",
        "8 --count 5 --own-numbers fraction --difficulty medium --paper letter",
        "3 --count 9 --numbers 1..100 --sum 60",
        "3 --count 9 --numbers -999999999999999..-999999999999991 --difficulty medium",
    ] {
        for page in pdf(&format!("{args} --seed 1"), &"W".repeat(80)) {
            for (index, (word, [left, top, right, bottom])) in page.words.iter().enumerate() {
                let (across, down) = (42.0..page.size[0] - 42.0, 36.0..page.size[1] - 36.0);
                assert!(across.contains(left) && across.contains(right), "{args}: {word}");
                assert!(down.contains(top) && down.contains(bottom), "{args}: {word}");
                let meets = |it: &[f64; 4]| {
                    it[0] < *right && *left < it[2] && it[1] < *bottom && *top < it[3]
                };
                assert!(!page.words[..index].iter().any(|it| meets(&it.1)), "{args}: {word}");
            }
        }
    }
}
