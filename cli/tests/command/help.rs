//! The help, the manual page and the completions.

use crate::run::{fed, ok, run};

fn subcommands() -> Vec<String> {
    let help = ok("--help");
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names =
        lines.map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    names.map(String::from).collect()
}

#[test]
fn each_help_ends_with_an_example_and_the_examples_run() {
    assert_eq!(subcommands().len(), 13);
    for name in subcommands() {
        let help = ok(&format!("{name} --help"));
        assert!(help.lines().last().unwrap().contains(&format!("magicsq {name}")), "{help}");
        let examples = help.rsplit_once("Example").unwrap().1.lines();
        let needs_more = |line: &&str| {
            ["|", ".csv", ".txt", ".svg", "count 5"].iter().any(|it| line.contains(it))
        };
        for example in
            examples.filter_map(|line| line.strip_prefix("  magicsq ")).filter(|it| !needs_more(it))
        {
            assert!(!fed(example, "").success().is_empty());
        }
    }
}

#[test]
fn the_manual_and_the_completions_cover_every_subcommand() {
    let manual = ok("man");
    assert!(manual.contains(".TH magicsq 1") && manual.contains("EXIT STATUS"));
    let scripts = ["bash", "zsh", "fish"].map(|shell| ok(&format!("completions {shell}")));
    for name in subcommands() {
        assert!(manual.contains(&format!(".SH MAGICSQ {}", name.to_uppercase())), "{name}");
        assert!(
            scripts
                .iter()
                .all(|script| script.contains(&name) && script.contains("up-to-symmetry"))
        );
    }
}

#[test]
fn shared_options_mean_the_same_everywhere() {
    for (args, lines) in
        [("permute a b c", 2), ("spiral --find 1", 2), ("list 3", 7), ("puzzle 3", 7)]
    {
        assert_eq!(ok(&format!("{args} -c 2 -f PLAIN")).lines().count(), lines, "{args}");
    }
    assert_eq!(ok("scan zigzag 3x3 --first 7 -c 5 -f plain"), "7 8\n");
    assert_eq!(ok("permute a b c --rank 5 -c 5 -f plain"), "c b a\n");
}

#[test]
fn common_slips_are_explained() {
    for (args, hint) in [
        ("scan zigzag 8", "8x8"),
        ("solve 3x3", "one number"),
        ("square 3 --at 3,3", "count from 0"),
        ("scan snake 3x3 --find 9", "count from 0"),
        ("puzzle 3 --givens 10", "9 cells"),
    ] {
        run(args).fails(2, &[hint]);
    }
}

#[test]
fn the_command_carries_its_licences_and_notices() {
    assert!(ok("--help").contains("magicsq licenses"));
    let text = ok("licenses");
    for words in ["Permission is hereby granted", "Apache License", "WHATWG", "Rust Project"] {
        assert!(text.contains(words), "{words}");
    }
}
