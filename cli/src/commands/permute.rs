//! `magicsq permute`.

use std::collections::HashMap;

use clap::ValueEnum;
use magicsq::permutation::{self, Ordering};
use magicsq_text::Shape;
use magicsq_text::print::{Cell, Form, Format, Layout, Printer, RUN, widest};
use magicsq_text::read;

use super::Answer;
use crate::failure::{Failure, Result, note, refused};
use crate::output::Output;

/// List the permutations of some items, or pick one by its rank
///
/// A rank permutes positions, so N items always have N! ranks. Only the full lexicographic
/// listing and --next treat equal items as one.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  magicsq permute a b c
  magicsq permute a b c d --rank 13
  magicsq permute 1 2 3 4 5 6 7 8 9 --magic --order insertion"
)]
pub struct Args {
    /// Words or numbers
    #[arg(required = true, value_name = "ITEM")]
    items: Vec<String>,
    /// The order of the listing, which gives the ranks their meaning
    #[arg(long, value_name = "NAME", default_value = "lexicographic", ignore_case = true)]
    order: Order,
    /// Print the permutation of this rank, counting from 0
    #[arg(long, value_name = "R")]
    rank: Option<u64>,
    /// Print at most K permutations, from --rank on
    #[arg(long, short, value_name = "K")]
    count: Option<u64>,
    /// Print the rank of this arrangement of the items
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["rank", "count", "next", "magic"])]
    rank_of: Option<Vec<String>>,
    /// Print the next arrangement by value. After the last, print the first and exit with 1
    #[arg(long, conflicts_with_all = ["rank", "count", "order", "magic"])]
    next: bool,
    /// Print the first permutation of nine numbers that is a 3×3 magic square
    #[arg(long, conflicts_with_all = ["rank", "count"])]
    magic: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    /// Dictionary order, with the items as given for the alphabet
    Lexicographic,
    /// The legacy modulo form: item i is inserted at position (rank / i!) mod (i + 1)
    Insertion,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Answer> {
    let ordering = match args.order {
        Order::Lexicographic => Ordering::Lexicographic,
        Order::Insertion => Ordering::Insertion,
    };
    let items = &args.items;
    if args.next {
        return print_next(items, out);
    }
    if args.magic {
        print_magic(items, ordering, out)?;
    } else if let Some(arrangement) = &args.rank_of {
        out.numbers(&[permutation::rank(ordering, &positions(items, arrangement)?)?.into()])?;
    } else if args.rank.is_none() && ordering == Ordering::Lexicographic {
        print_distinct(items, args.count, out)?;
    } else {
        print_ranked(args, ordering, out)?;
    }
    Ok(Answer::Yes)
}

fn text(item: &str) -> Cell<'_> {
    Cell::Text(item.into())
}

/// N!, or as near as `u64` gets.
fn ranks(items: &[String]) -> u64 {
    (1..=items.len() as u64).fold(1, u64::saturating_mul)
}

fn printer<'a>(
    items: &[String],
    form: Form,
    rows: u64,
    out: &'a mut Output,
) -> Result<Printer<'a>> {
    let layout = match out.format {
        Format::Legacy => Layout::legacy(" ", "\n"),
        _ => out.layout(form, widest(items.iter().map(|item| text(item))))?,
    };
    Ok(out.printer_with_progress(layout, Shape { rows, cols: items.len() as u64 }))
}

fn print_ranked(args: &Args, ordering: Ordering, out: &mut Output) -> Result<()> {
    let (first, ranks) = (args.rank.unwrap_or(0), ranks(&args.items));
    permutation::unrank(ordering, first, &mut vec![0; args.items.len()])?;
    let is_single = args.rank.is_some() && args.count.is_none();
    let count =
        if is_single { 1 } else { args.count.unwrap_or(u64::MAX).min((ranks - first).max(1)) };
    let form = if is_single { Form::Sequence } else { Form::Grid };
    let mut printer = printer(&args.items, form, count, out)?;

    let items: Vec<&str> = args.items.iter().map(String::as_str).collect();
    let per_batch = RUN.div_ceil(items.len());
    let mut batch = vec![""; per_batch * items.len()];
    for done in (0..count).step_by(per_batch) {
        let len = (count - done).min(per_batch as u64) as usize;
        permutation::fill(ordering, &items, first + done, len, &mut batch)?;
        printer.cells(batch[..len * items.len()].iter().map(|item| text(item)))?;
    }
    Ok(printer.finish()?)
}

fn print_distinct(items: &[String], count: Option<u64>, out: &mut Output) -> Result<()> {
    // Equal items share the position of the first of them.
    let mut firsts = HashMap::new();
    let mut positions: Vec<_> =
        (0..items.len()).map(|at| *firsts.entry(&items[at]).or_insert(at)).collect();
    positions.sort_unstable();

    let repeats = positions.chunk_by(usize::eq).flat_map(|run| 1..=run.len());
    let total: f64 =
        repeats.enumerate().map(|(index, repeat)| (index + 1) as f64 / repeat as f64).product();
    let count = count.unwrap_or(u64::MAX);
    let mut printer = printer(items, Form::Grid, count.min(total.round() as u64), out)?;
    for _ in 0..count {
        printer.cells(positions.iter().map(|&position| text(&items[position])))?;
        if !permutation::next(&mut positions) {
            break;
        }
    }
    Ok(printer.finish()?)
}

/// Numbers compare by size, so that 9 comes before 10. Anything else compares as text.
fn print_next(items: &[String], out: &mut Output) -> Result<Answer> {
    let are_numbers = items.iter().all(|item| item.parse().is_ok_and(f64::is_finite));
    // The integer tells apart long numbers that round to one float.
    let keys = items.iter().map(|item| {
        let size = are_numbers.then(|| (item.parse::<f64>().ok(), item.parse::<i128>().ok()));
        (size, item)
    });
    let mut sorted: Vec<_> = keys.clone().collect();
    sorted.sort_by(|this, that| this.partial_cmp(that).expect("the sizes are finite"));
    let mut places: Vec<_> = keys.map(|key| sorted.partition_point(|it| *it < key)).collect();
    let has_advanced = permutation::next(&mut places);
    let mut printer = printer(items, Form::Sequence, 1, out)?;
    let printing = printer.cells(places.iter().map(|&place| text(sorted[place].1)));
    Answer::from(has_advanced)
        .after(printing.and_then(|()| printer.finish()).map_err(Failure::from))
}

fn print_magic(items: &[String], ordering: Ordering, out: &mut Output) -> Result<()> {
    let numbers = items.iter().map(|item| read::number::<i32>(item).map_err(Failure::Refused));
    let numbers: [i32; 9] = numbers
        .collect::<Result<Vec<_>>>()?
        .try_into()
        .map_err(|_| refused!("--magic takes nine numbers, not {}", items.len()))?;
    let (square, rank) = permutation::first_magic_3x3(ordering, &numbers)
        .ok_or_else(|| Failure::NoSolution("no permutation of these numbers is magic".into()))?;
    note(format_args!("the first magic permutation has rank {rank}"));
    let cells = square.iter().map(|&number| Cell::Number(number.into()));
    if out.format != Format::Legacy {
        return out.square(cells);
    }
    let mut printer = printer(items, Form::Sequence, 1, out)?;
    printer.cells(cells)?;
    Ok(printer.finish()?)
}

/// Where each item of `arrangement` stands in `items`. Equal items keep their order.
fn positions(items: &[String], arrangement: &[String]) -> Result<Vec<usize>> {
    let mut unused: HashMap<&str, Vec<usize>> = HashMap::new();
    for (position, item) in items.iter().enumerate().rev() {
        unused.entry(item).or_default().push(position);
    }
    let positions: Option<Vec<_>> =
        arrangement.iter().map(|item| unused.get_mut(item.as_str())?.pop()).collect();
    positions
        .filter(|positions| positions.len() == items.len())
        .ok_or_else(|| refused!("--rank-of must list each item once, with commas between them"))
}
