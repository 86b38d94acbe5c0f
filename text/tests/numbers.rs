//! Exact numbers, and what a puzzle that doesn't name its numbers means.

use magicsq_text::number::{Number, Scale};
use magicsq_text::question::Supply;
use magicsq_text::read::{self, Document, Letters, Options};

#[test]
fn every_spelling_has_its_exact_value() {
    for (text, numerator, denominator) in [
        ("-0.125", -1, 8),
        (".5", 1, 2),
        ("8.", 8, 1),
        ("2,50", 5, 2),
        ("25e-1", 5, 2),
        ("1.20E+2", 120, 1),
        ("0e-99", 0, 1),
        ("6/4", 3, 2),
        ("−1 2/3", -5, 3),
        ("-2¾", -11, 4),
        ("0.000000000000000001", 1, 10i128.pow(18)),
    ] {
        let number: Number = text.parse().unwrap();
        assert_eq!((number.numerator(), number.denominator()), (numerator, denominator), "{text}");
    }
    for text in
        ["", ".", "-", "1/", "/2", "1/-2", "1/2/3", "1 3/2", "1,000", "8..", "1e", "1e99", "--1"]
    {
        assert!(text.parse::<Number>().is_err(), "{text}");
    }
}

#[test]
fn what_a_scale_writes_reads_back_as_the_same_number() {
    for style in ["0.25", "0,50", "1/6", "1 1/6"] {
        let scale = Scale::common([style.parse().unwrap()]).unwrap();
        for (scaled, over) in (-40..40).flat_map(|scaled| [(scaled, 1), (scaled, 3)]) {
            let back: Number = scale.over(over).down(scaled).to_string().parse().unwrap();
            let denominator = scale.denominator() * i128::from(over);
            assert_eq!(back.numerator() * denominator, i128::from(scaled) * back.denominator());
        }
    }
}

#[test]
fn one_to_n_squared_is_meant_unless_something_rules_it_out() {
    for (text, sum, is_normal) in [
        ("8 a b\nc 5 d\n. . .", None, true),
        ("8 1 6\n. . .\n. . .", Some(15), true),
        ("8 . .\n. . .\n. . .", Some(18), false),
        ("8 1 7\n. . .\n. . .", None, false),
        ("8 . .\n. 8 .\n. . .", None, false),
        ("10 . .\n. . .\n. . .", None, false),
        ("1/2 . .\n. . .\n. . .", None, false),
    ] {
        let document = Document::new(text.into(), Options::default());
        let cells: Vec<_> = read::puzzle(&document, Letters::Blanks).unwrap().cells().collect();
        let supply = Supply::meant(&cells, sum.map(|sum: i32| sum.into()));
        assert_eq!(matches!(supply, Supply::Normal), is_normal, "{text}");
    }
}

#[test]
fn messages_name_options_only_on_request() {
    for advises in [false, true] {
        let document =
            Document::new("1.000 1\n1 1".into(), Options { advises, ..Options::default() });
        read::squares(&document).unwrap();
        assert_eq!(document.take_remarks()[0].contains("--decimal-mark"), advises);
    }
}

#[test]
fn powers_are_whole_numbers() {
    for (text, value) in [
        ("29^2", 841),
        ("29²", 841),
        ("29 ^ 2", 841),
        ("２９＾２", 841),
        ("2¹⁰", 1024),
        ("−3³", -27),
        ("-3^2", -9),
        ("7^0", 1),
        ("2^63", 1 << 63),
    ] {
        assert_eq!(text.parse::<Number>().unwrap().whole(), Some(value), "{text}");
    }
    for text in ["^2", "²", "2^", "2^-1", "2^3^2", "2^3²", "2²3", "1.5^2", "1/2^3", "½²", "m²"]
    {
        assert!(text.parse::<Number>().unwrap_err().to_string().contains("not a number"), "{text}");
    }
    for text in ["2^127", "10^99999999999"] {
        assert!(text.parse::<Number>().unwrap_err().to_string().contains("out of range"), "{text}");
    }
}
