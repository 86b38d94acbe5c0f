//! The steps as JSON. Rows and columns count from 0.

use magicsq::Line;
use magicsq::search::{DeadEnd, Difficulty, Failure, Fit, Group, Rule, Step, Working};
use serde_json::{Value, json};

use super::Narrator;

impl Narrator {
    /// An object with the `steps`, their `difficulty` and any `dead_end`.
    pub fn to_json(self, working: &Working) -> Value {
        json!({
            "steps": self.steps_json(working.steps()),
            "difficulty": working.difficulty().map(Difficulty::name),
            "dead_end": working.dead_end().map(|end| self.dead_end_json(end)),
        })
    }

    /// The `rule`, `row`, `col`, `value` and `text` of a step, and what else its rule has to tell.
    pub fn step_json(self, step: &Step) -> Value {
        let (rule, mut object) = match &step.rule {
            Rule::FullLine { line, known } => {
                ("full_line", json!({"line": line_json(*line), "known": self.values(known)}))
            }
            Rule::Total { total } => ("total", json!({"total": self.value(*total)})),
            Rule::Subtraction { group, sum, known } => {
                let (line, sum, known) = (group_json(*group), self.value(*sum), self.values(known));
                ("subtraction", json!({"line": line, "sum": sum, "known": known}))
            }
            Rule::StrikingOut { fits } => ("striking_out", json!({"fits": self.fits_json(fits)})),
            Rule::Trial { fits, failures } => {
                let failures: Value = failures.iter().map(|it| self.failure_json(it)).collect();
                ("trial", json!({"fits": self.fits_json(fits), "failures": failures}))
            }
            Rule::Centre => ("centre", json!({})),
            Rule::Comparison { line, known, other, others } => {
                let [line, other] = [*line, *other].map(line_json);
                let [known, others] = [known, others].map(|it| self.values(it));
                (
                    "comparison",
                    json!({"line": line, "known": known, "other": other, "others": others}),
                )
            }
            Rule::Combination { groups, times, terms } => {
                let lines = groups.iter().map(|&(weight, it)| json!([weight, group_json(it)]));
                let terms = terms.iter().map(|&(weight, it)| json!([weight, self.value(it)]));
                let (lines, terms): (Value, Value) = (lines.collect(), terms.collect());
                ("combination", json!({"lines": lines, "times": times, "terms": terms}))
            }
            Rule::Choice => ("choice", json!({})),
            _ => ("search", json!({})),
        };
        object["rule"] = rule.into();
        object["row"] = step.cell.map(|(row, _)| row).into();
        object["col"] = step.cell.map(|(_, col)| col).into();
        object["value"] = self.value(step.value);
        object["text"] = self.sentence(step).into();
        object
    }

    /// The rows of a solution.
    pub fn square_json(self, solution: &[i64]) -> Value {
        solution.chunks(self.order.max(1)).map(|row| self.values(row)).collect()
    }

    fn steps_json(self, steps: &[Step]) -> Value {
        steps.iter().map(|step| self.step_json(step)).collect()
    }

    fn fits_json(self, fits: &[Fit]) -> Value {
        let object = |fit: &Fit| {
            json!({
                "line": group_json(fit.group),
                "blanks": fit.blanks,
                "need": self.value(fit.need),
                "numbers": self.values(&fit.numbers),
            })
        };
        fits.iter().map(object).collect()
    }

    fn failure_json(self, failure: &Failure) -> Value {
        json!({
            "value": self.value(failure.value),
            "steps": self.steps_json(&failure.steps),
            "dead_end": self.dead_end_json(failure.dead_end),
        })
    }

    fn dead_end_json(self, dead_end: DeadEnd) -> Value {
        let mut object = match dead_end {
            DeadEnd::Unavailable { group, .. } | DeadEnd::WrongSum { group, .. } => {
                json!({"line": group_json(group)})
            }
            DeadEnd::NothingFits { row, col } => json!({"row": row, "col": col}),
            _ => json!({}),
        };
        object["text"] = self.dead_end(dead_end).into();
        object
    }

    fn values(self, scaled: &[i64]) -> Value {
        scaled.iter().map(|&number| self.value(number)).collect()
    }

    fn value(self, scaled: impl Into<i128>) -> Value {
        self.scale.down(scaled).to_json()
    }
}

fn group_json(group: Group) -> Value {
    match group {
        Group::Line(line) => line_json(line),
        Group::Pair(row, col) => json!({"kind": "pair", "row": row, "col": col}),
    }
}

fn line_json(line: Line) -> Value {
    let (kind, index) = match line {
        Line::Row(row) => ("row", row),
        Line::Column(col) => ("column", col),
        Line::Diagonal(shift) => ("diagonal", shift),
        Line::Antidiagonal(shift) => ("antidiagonal", shift),
        _ => return Value::Null,
    };
    json!({"kind": kind, "index": index})
}
