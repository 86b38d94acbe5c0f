//! `sample` and `estimate`.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::run::{command, fed, ok, run};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn draws_are_solutions_and_a_seed_repeats_them() {
    let draws = ok("sample 7 --count 3 --seed 1 --threads 1");
    assert_eq!(fed("check - -p magic,normal -f csv", &draws).success().lines().count(), 4);
    assert_eq!(draws, ok("sample 7 --count 3 --seed 1"));
    assert!(draws.starts_with(&ok("sample 7 --seed 1")));
    assert_ne!(ok("sample 4 --count 5"), ok("sample 4 --count 5"));

    let halves = fed("sample - -n 0.5..4.5:0.5 -c 2 -f json", "4 . .\n. . 3.5\n. . .").success();
    let only = "[[4, 0.5, 3], [1.5, 2.5, 3.5], [2, 4.5, 1]]";
    let cells = |text: &str| serde_json::from_str::<Vec<[[f64; 3]; 3]>>(text).unwrap();
    assert_eq!(cells(&halves), cells(&format!("[{only}, {only}]")));
}

#[test]
fn draws_stream_until_the_pipe_closes() {
    let mut child = command("sample 6 --count 1000000000000 -f plain").spawn().unwrap();
    let row = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(row.split(' ').map(|cell| cell.parse::<i64>().unwrap()).sum::<i64>(), 111);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_estimate_has_its_error_in_every_format() {
    let args = "estimate 7 -p associative -u --error 3% --seed 1";
    let report = json(&ok(&format!("{args} -f json")));
    let [log, error] = ["log10_count", "relative_error"].map(|key| report[key].as_f64().unwrap());
    assert!(
        error <= 0.03 && (10f64.powf(log) / 1.125_154e18 - 1.0).abs() < 4.0 * error,
        "{report}"
    );
    let count = format!("{:.3e}", 10f64.powf(log));
    assert_eq!(report["count"], json!(count));
    assert_eq!(ok(args), format!("{count} ± {:.1}%\n", 100.0 * error));
    assert!(ok(&format!("{args} -f csv")).ends_with(&format!("\n{count},{log},{error}\n")));
}

#[test]
fn few_solutions_are_exact_and_none_has_a_reason() {
    assert_eq!(ok("estimate 4"), "7040 exactly\n");
    let none = run("estimate 6 -p associative -f json");
    assert!(none.err.contains("4k+2"), "{none:?}");
    let report = json(&none.success());
    assert_eq!((&report["count"], &report["log10_count"]), (&json!("0"), &Value::Null));
    run("sample 6 -p associative").fails(1, &["no solution", "4k+2"]);
}

#[test]
fn out_of_time_it_says_that_it_does_not_know() {
    run("estimate 30 --timeout 0").fails(3, &["ran out of time", "not known"]);
    run("sample 30 --timeout 0").fails(3, &["ran out of time", "0 drawn"]);
}

/// The wait doubles until it has been long enough on this machine.
#[cfg(unix)]
#[test]
fn after_a_timeout_or_a_signal_it_prints_what_it_has() {
    use std::os::unix::process::ExitStatusExt;

    let args = "estimate 7 -p associative --error 0.00001 -t 1";
    let waits = || (0..8).map(|doubling| 0.3 * f64::from(1 << doubling));
    let mut timed_out = waits().map(|wait| run(&format!("{args} --timeout {wait}")));
    let result = timed_out.find(|run| !run.out.is_empty()).unwrap();
    assert!(result.status == 3 && result.out.contains(" ± "), "{result:?}");

    let mut interrupted = waits().map(|wait| {
        let child = command(args).spawn().unwrap();
        // SIGTERM, since a test run in the background inherits an ignored SIGINT.
        let script = format!("sleep {wait}; kill -TERM {}", child.id());
        std::process::Command::new("sh").args(["-c", &script]).status().unwrap();
        child.wait_with_output().unwrap()
    });
    let output = interrupted.find(|output| !output.stdout.is_empty()).unwrap();
    assert_eq!(output.status.signal(), Some(15));
    assert!(String::from_utf8(output.stdout).unwrap().contains(" ± "));
}

#[test]
fn other_problems_are_refused_with_the_reason() {
    for name in ["sample", "estimate"] {
        run(&format!("{name} 5 -p pandiagonal")).fails(2, &["magic, semimagic and associative"]);
        run(&format!("{name} 65")).fails(2, &["up to order 64"]);
        run(&format!("{name} 3 -n 1..12 --sum 18")).fails(2, &["no pool"]);
    }
    for error in ["0", "-1", "nan", "200", "one"] {
        run(&format!("estimate 6 --error {error}")).fails(2, &["percentage"]);
    }
    run("estimate 6 -f svg").fails(2, &["no svg format"]);
}

#[test]
fn a_count_that_cannot_end_points_to_estimate() {
    run("count 6 --timeout 0").fails(3, &["magicsq estimate"]);
    for args in
        ["count 5 --timeout 0", "count 6 -p associative", "count 7 -p pandiagonal --timeout 0"]
    {
        assert!(!run(args).err.contains("estimate"), "{args}");
    }
}
