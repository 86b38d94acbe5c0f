//! `permute`.

use crate::run::{data, ok, run};

#[test]
fn ranks_agree_with_the_recorded_listings() {
    for order in ["lexicographic", "insertion"] {
        let listing = data(&format!("legacy/permutations-{order}-5.out"));
        let lines: Vec<_> = listing.split_inclusive('\n').collect();
        let permute =
            |args: &str| ok(&format!("permute 0 1 2 3 4 --order {order} --format plain {args}"));
        assert_eq!(permute("--rank 77"), lines[77]);
        assert_eq!(permute("--rank 115 --count 9"), lines[115..].concat());
        assert_eq!(permute("--count 3"), lines[..3].concat());
        assert_eq!(permute(&format!("--rank-of {}", lines[41].replace(' ', ","))), "41\n");
    }
    run("permute a b c --rank 6").fails(2, &["past the last"]);
    run("permute a b c --rank-of a,b,b").fails(2, &["each item once"]);
}

#[test]
fn small_ranks_work_past_twenty_items() {
    let items = "a b c d e f g h i j k l m n o p q r s t u v w";
    assert_eq!(
        ok(&format!("permute {items} x y z --rank 5 --format plain")),
        format!("{items} z y x\n")
    );
}

#[test]
fn repeated_items_are_listed_once() {
    assert_eq!(ok("permute 1 1 1 2 --format csv"), "1,1,1,2\n1,1,2,1\n1,2,1,1\n2,1,1,1\n");
    let listing: Vec<Vec<String>> =
        serde_json::from_str(&ok("permute a b a b --format json")).unwrap();
    assert_eq!(
        listing.iter().map(|row| row.concat()).collect::<Vec<_>>(),
        ["aabb", "abab", "abba", "baab", "baba", "bbaa"]
    );
}

#[test]
fn the_successor_compares_numbers_by_size_and_wraps() {
    assert_eq!(ok("permute -1 10 9 --next --format plain"), "9 -1 10\n");
    let last = run("permute c b a --next --format plain");
    assert_eq!((last.status, last.out.as_str()), (1, "a b c\n"));
}

#[test]
fn the_legacy_search_finds_the_recorded_squares() {
    let search = "permute 1 2 3 4 5 6 7 8 9 --magic --format legacy";
    assert_eq!(ok(search), "2 7 6 9 5 1 4 3 8\n");
    let insertion = run(&format!("{search} --order insertion"));
    assert!(insertion.out == "4 9 2 3 5 7 8 1 6\n" && insertion.err.contains("69074"));
    run("permute 1 2 3 4 5 6 7 8 10 --magic").fails(1, &["no solution"]);
    run("permute 1 2 3 --magic").fails(2, &["nine"]);
}

#[test]
fn next_compares_decimals_and_long_numbers_by_size() {
    assert_eq!(ok("permute 9.5 10.5 --next -f plain"), "10.5 9.5\n");
    let [low, high] = ["-100000000000000000002", "-100000000000000000001"];
    assert_eq!(ok(&format!("permute {low} {high} --next -f plain")), format!("{high} {low}\n"));
}
