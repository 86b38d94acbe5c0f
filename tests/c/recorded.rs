//! The ports and the examples print what the legacy programs printed, byte for byte.

use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::toolchain::{Language, Workshop, files_in, in_project, output_of, stem, under_runner};

const LEXICOGRAPHIC_HIT: &str = "2 7 6 9 5 1 4 3 8\n";
const INSERTION_HIT: &str = "4 9 2 3 5 7 8 1 6\n";

/// A recorded output, named like `odd-11` or `zigzag-4x7`.
struct Recording {
    name: String,
    digest: String,
}

impl Recording {
    /// The outputs that are kept whole, and the large ones that are kept as digests.
    fn all() -> Vec<Self> {
        let whole = files_in("tests/data/legacy", "out").into_iter().map(|path| Self {
            name: stem(&path).to_owned(),
            digest: digest_of(&fs::read_to_string(&path).unwrap()),
        });
        let digests = fs::read_to_string(in_project("tests/data/legacy/large.sha256")).unwrap();
        let large = digests.lines().map(|line| {
            let (digest, file) = line.split_once("  ").unwrap();
            Self { name: stem(Path::new(file)).to_owned(), digest: digest.to_owned() }
        });
        whole.chain(large).collect()
    }

    fn named(name: &str) -> Self {
        Self::all().into_iter().find(|recording| recording.name == name).unwrap()
    }

    fn program_and_sizes(&self) -> (&str, Vec<&str>) {
        let (program, sizes) = self.name.rsplit_once('-').unwrap();
        (program, sizes.split('x').collect())
    }

    fn assert_is(&self, printed: &str) {
        assert!(digest_of(printed) == self.digest, "{} differs:\n{printed:.2000}", self.name);
    }
}

fn digest_of(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}

#[test]
fn ports_print_the_recorded_outputs() {
    let workshop = Workshop::new("ports");
    let (main, ports) = (in_project("c_tests/print_ports.c"), files_in("c_tests/ports", "c"));
    let printer = workshop.program_without_library(&main, &ports);
    let print = |port, sizes: &[&str]| output_of(under_runner(&printer).arg(port).args(sizes));

    let recordings = Recording::all();
    for recording in &recordings {
        let (program, sizes) = recording.program_and_sizes();
        let ports = match program {
            "permutations-lexicographic" => vec!["recursive", "backtracking", "successor"],
            "permutations-insertion" => vec!["modulo"],
            _ => vec![program],
        };
        for port in ports {
            recording.assert_is(&print(port, &sizes));
        }
    }
    for form in ["recursive", "backtracking", "successor"] {
        assert_eq!(print(form, &[]), format!("69074: {LEXICOGRAPHIC_HIT}"));
    }
    assert_eq!(print("modulo", &[]), format!("69074: {INSERTION_HIT}"));
}

fn run_example(workshop: &Workshop, program: &str, definitions: &[String]) -> String {
    let source = in_project(&format!("examples/legacy/{}.c", program.replace('-', "_")));
    output_of(&mut under_runner(&workshop.program(Language::C99, &source, definitions)))
}

#[test]
fn examples_print_the_legacy_outputs_as_they_stand() {
    let workshop = Workshop::new("examples");
    let names = "odd-11 doubly-even-12 singly-even-10 clockwise-4x4 zigzag-4x4 spiral-queue-4";
    for recording in names.split(' ').map(Recording::named) {
        recording.assert_is(&run_example(&workshop, recording.program_and_sizes().0, &[]));
    }
    assert_eq!(run_example(&workshop, "search-3x3", &[]), LEXICOGRAPHIC_HIT);
    let insertion = ["-DORDERING=MAGICSQ_ORDERING_INSERTION".to_owned()];
    assert_eq!(run_example(&workshop, "search-3x3", &insertion), INSERTION_HIT);
}

#[test]
fn examples_print_the_recorded_outputs_at_every_size() {
    let workshop = Workshop::new("resized-examples");
    for recording in Recording::all() {
        let (program, sizes) = recording.program_and_sizes();
        let definitions = match sizes[..] {
            _ if program.starts_with("permutations") => continue,
            [rows, cols] => vec![format!("-DROWS={rows}"), format!("-DCOLS={cols}")],
            _ => vec![format!("-DN={}", sizes[0])],
        };
        recording.assert_is(&run_example(&workshop, program, &definitions));
    }
}
