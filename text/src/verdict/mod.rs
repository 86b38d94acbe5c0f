//! What a square is and where it goes wrong, in words, CSV and JSON.

mod on_request;

use magicsq::{Line, Properties, Report, ValueProblem};
use serde_json::{Value, json};

use crate::number::{Number, Scale};
use crate::print::{Cell, Format, quoted};
use crate::{Result, Square, words};
use on_request::Finding;

/// A property that a verdict reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Property {
    /// The library's flag.
    pub flag: Properties,
    /// The word that selects it.
    pub name: &'static str,
    /// What it means, where it is listed after those before it.
    pub summary: &'static str,
}

impl Property {
    /// Those that every verdict reports, in its order.
    pub const ALL: &[Self] = Self::KNOWN.split_at(8).0;
    /// Those that are tested only when asked for.
    pub const ON_REQUEST: &[Self] = Self::KNOWN.split_at(8).1;
    /// Both of those lists.
    pub const KNOWN: &[Self] = &[
        Self::new(Properties::SEMIMAGIC, "semimagic", "All rows and columns have one sum"),
        Self::new(Properties::MAGIC, "magic", "So have both diagonals"),
        Self::new(Properties::DISTINCT, "distinct", "No number occurs twice"),
        Self::new(Properties::NORMAL, "normal", "The numbers are exactly 1 to N²"),
        Self::new(Properties::PANDIAGONAL, "pandiagonal", "Magic on the broken diagonals too"),
        Self::new(
            Properties::ASSOCIATIVE,
            "associative",
            "Magic, and all cells opposite each other through the centre have one sum",
        ),
        Self::new(
            Properties::MOST_PERFECT,
            "most-perfect",
            "Magic, with one sum for all 2×2 blocks, and half of it for cells N/2 apart on a diagonal",
        ),
        Self::new(Properties::BORDERED, "bordered", "Magic, and so is each inner square"),
        Self::new(Properties::BIMAGIC, "bimagic", "Magic, and still so with each number squared"),
        Self::new(Properties::TRIMAGIC, "trimagic", "Bimagic, and magic with each number cubed"),
        Self::new(
            Properties::MULTIPLICATIVE,
            "multiplicative",
            "All rows, columns and both diagonals have one product",
        ),
        Self::new(
            Properties::FRANKLIN,
            "franklin",
            "Half rows, half columns, bent diagonals and 2×2 blocks all have their share of the sum",
        ),
    ];

    const fn new(flag: Properties, name: &'static str, summary: &'static str) -> Self {
        Self { flag, name, summary }
    }
}

/// All that a square is.
pub struct Verdict {
    order: usize,
    scale: Scale,
    report: Report,
    /// The cell that keeps it from being distinct or normal.
    misfit: Option<Misfit>,
    on_request: Vec<Finding>,
    line_product: Option<Number>,
}

struct Misfit {
    value: Number,
    row: usize,
    col: usize,
    is_repeat: bool,
}

impl Verdict {
    /// Tests the square for [`Property::ALL`].
    pub fn new(square: &Square) -> Result<Self> {
        Self::with(square, Properties::empty())
    }

    /// Tests it for those of [`Property::ON_REQUEST`] that are `wanted`, too.
    pub fn with(square: &Square, wanted: Properties) -> Result<Self> {
        let (order, scale, mut report) =
            (square.order(), square.scale(), square.classify(Properties::all())?);
        let mut misfit = report.value_fault.map(|fault| Misfit {
            value: scale.down(fault.value),
            row: fault.row,
            col: fault.col,
            is_repeat: fault.problem == ValueProblem::Repeated,
        });
        // Scaling keeps every property but this one: 0.1 to 0.9 are not 1 to 9.
        if scale.denominator() > 1 && misfit.as_ref().is_none_or(|it| !it.is_repeat) {
            report.held.remove(Properties::NORMAL);
            let fraction = square.numbers().enumerate().find(|(_, it)| it.whole().is_none());
            misfit = fraction.map(|(at, value)| Misfit {
                value,
                row: at / order,
                col: at % order,
                is_repeat: false,
            });
        }
        let on_request = Property::ON_REQUEST.iter().filter(|it| wanted.contains(it.flag));
        let on_request =
            on_request.map(|&it| Finding::new(square, it)).collect::<Result<Vec<_>>>()?;
        report.held.extend(on_request.iter().filter(|it| it.holds).map(|it| it.property.flag));
        let line_product = Some(Properties::MULTIPLICATIVE)
            .filter(|&it| report.held.contains(it))
            .and_then(|it| on_request::figure(square, Line::Row(0), it));
        Ok(Self { order, scale, report, misfit, on_request, line_product })
    }

    /// The properties that were tested.
    pub fn tested(&self) -> impl Iterator<Item = Property> {
        Property::ALL.iter().copied().chain(self.on_request.iter().map(|it| it.property))
    }

    /// Whether the square has all of these properties.
    pub fn holds(&self, properties: Properties) -> bool {
        self.report.held.contains(properties)
    }

    /// The sum that the lines share or, where they disagree, that most of them have.
    pub fn line_sum(&self) -> Number {
        self.scale.down(self.report.line_sum)
    }

    /// The product that the lines share, if that was tested and fits 128 bits.
    pub fn line_product(&self) -> Option<Number> {
        self.line_product
    }

    /// The verdict as a sentence, in which `mark` may dress the words "magic" or "not magic".
    pub fn headline(&self, mark: impl FnOnce(&str) -> String) -> String {
        let (verdict, cause) = if self.holds(Properties::MAGIC) {
            ("magic", format!("every row, column and diagonal adds up to {}", self.line_sum()))
        } else {
            ("not magic", self.line_fault().unwrap_or_default())
        };
        format!("This square of order {} is {}: {cause}.", self.order, mark(verdict))
    }

    /// Why a property fails, where the headline doesn't say so.
    pub fn cause(&self, property: Properties) -> Option<String> {
        match property {
            _ if self.holds(property) => None,
            Properties::DISTINCT | Properties::NORMAL => self.value_fault(),
            Properties::PANDIAGONAL if self.holds(Properties::MAGIC) => self.line_fault(),
            _ => self.on_request.iter().find(|it| it.property.flag == property)?.cause.clone(),
        }
    }

    /// The line that goes above those of [`Self::to_csv`].
    pub fn csv_header() -> String {
        let names: Vec<_> = Property::ALL.iter().map(|it| it.name).collect();
        format!("order,line_sum,{},line_fault,value_fault", names.join(","))
    }

    /// The same with a column at the end for each property that was tested on request.
    pub fn full_csv_header(&self) -> String {
        self.on_request.iter().fold(Self::csv_header(), |line, it| line + "," + it.property.name)
    }

    /// One line of CSV, without its ending.
    pub fn to_csv(&self) -> String {
        let answers: Vec<_> =
            Property::ALL.iter().map(|it| self.holds(it.flag).to_string()).collect();
        let [line, value] =
            [self.line_fault(), self.value_fault()].map(|it| quoted(&it.unwrap_or_default()));
        let (sum, mut digits) = (Cell::Number(self.line_sum()), itoa::Buffer::new());
        let more = self.on_request.iter().map(|it| if it.holds { ",true" } else { ",false" });
        let more: String = more.collect();
        format!(
            "{},{},{},{line},{value}{more}",
            self.order,
            sum.spell(Format::Csv, &mut digits),
            answers.join(",")
        )
    }

    /// A JSON object, in which rows and columns count from 0.
    pub fn to_json(&self) -> Value {
        let properties: Value = self.tested().map(|it| (it.name, self.holds(it.flag))).collect();
        let line_fault = self.report.line_fault.map(|fault| {
            let (kind, index) = match fault.line {
                Line::Row(index) => ("row", index),
                Line::Column(index) => ("column", index),
                Line::Diagonal(index) => ("diagonal", index),
                Line::Antidiagonal(index) => ("antidiagonal", index),
                _ => ("other", 0),
            };
            let sum = self.scale.down(fault.sum).to_json();
            json!({ "line": kind, "index": index, "sum": sum, "text": self.line_fault() })
        });
        let value_fault = self.misfit.as_ref().map(|Misfit { value, row, col, .. }| {
            json!({ "value": value.to_json(), "row": row, "col": col, "text": self.value_fault() })
        });
        let mut verdict = json!({
            "order": self.order,
            "line_sum": self.line_sum().to_json(),
            "properties": properties,
            "line_fault": line_fault,
            "value_fault": value_fault,
        });
        for Finding { property, cause, .. } in &self.on_request {
            verdict["causes"][property.name] = json!(cause);
            if property.flag == Properties::MULTIPLICATIVE {
                verdict["line_product"] = json!(self.line_product.map(Number::to_json));
            }
        }
        verdict
    }

    fn line_fault(&self) -> Option<String> {
        let fault = self.report.line_fault?;
        let (line, sum) = (words::line(fault.line, self.order), self.scale.down(fault.sum));
        Some(format!("{line} adds up to {sum}, not {}", self.line_sum()))
    }

    fn value_fault(&self) -> Option<String> {
        let &Misfit { value, row, col, is_repeat } = self.misfit.as_ref()?;
        let cause = if is_repeat {
            "is a repeat".into()
        } else {
            format!("is not one of 1 to {}", self.order.pow(2))
        };
        Some(format!("the {value} {} {cause}", words::place(row, col)))
    }
}
