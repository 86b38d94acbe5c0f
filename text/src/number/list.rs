//! Lists of numbers in short, such as `1..60` or `7, 0.5..4:0.5`.

use std::str::FromStr;
use std::sync::Arc;

use magicsq::search::Problem;

use super::parse::{Flaw, parse};
use super::{Number, Scale};
use crate::error::{Error, Result, refused};
use crate::words::excerpt;

/// Single numbers and rising ranges, which take no room until they are [scaled](Self::scaled).
#[derive(Clone, Debug)]
pub struct NumberList(Arc<Vec<Item>>);

#[derive(Clone, Debug)]
enum Item {
    Single(Number),
    /// The first number, the bound and the step.
    Range(Box<[Number; 3]>),
}

impl NumberList {
    /// The numbers that the scale must make whole, and whose style it should have.
    pub fn written(&self) -> impl Iterator<Item = Number> {
        self.0.iter().flat_map(|item| match item {
            Item::Single(number) => std::slice::from_ref(number).iter().copied(),
            Item::Range(range) => range.iter().copied(),
        })
    }

    /// Every number of the list, as the integer that stands for it in a search.
    pub fn scaled(&self, scale: Scale) -> Result<Vec<i64>> {
        let mut numbers = Vec::new();
        for item in self.0.iter() {
            let [first, last, step] = match *item {
                Item::Single(number) => [scale.up(number)?, scale.up(number)?, 1],
                Item::Range(ref it) => [scale.up(it[0])?, scale.up(it[1])?, scale.up(it[2])?],
            };
            let count = (last - first) / step + 1;
            if count > (Problem::MAX_NUMBERS - numbers.len()) as i64 {
                return Err(magicsq::Error::TooManyNumbers.into());
            }
            numbers.extend((0..count).map(|index| first + index * step));
        }
        Ok(numbers)
    }
}

impl FromIterator<Number> for NumberList {
    fn from_iter<I: IntoIterator<Item = Number>>(numbers: I) -> Self {
        Self(Arc::new(numbers.into_iter().map(Item::Single).collect()))
    }
}

impl FromStr for NumberList {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self> {
        let items = list.split(|it: char| it == ',' || it.is_whitespace());
        let items = items.filter(|it| !it.is_empty()).map(item).collect::<Result<_>>();
        items.map(Arc::new).map(Self).map_err(|cause| {
            refused!("{cause} (items are like 7, 2/3, 1..60, -16..16:4 or 0.5..4.5:0.5)")
        })
    }
}

fn item(text: &str) -> Result<Item> {
    let (ends, step) = text.split_once(':').unwrap_or((text, ""));
    let is_unsigned = |text: &str| text.parse::<u64>().is_ok();
    let dashed =
        ends.split_once('-').filter(|&(first, last)| is_unsigned(first) && is_unsigned(last));
    let Some((first, last)) = ends.split_once("..").or(dashed).filter(|_| !text.contains("..."))
    else {
        return match parse(text, None) {
            Err(Flaw::Word) => Err(refused!("{} is neither a number nor a range", excerpt(text))),
            _ => text.parse().map(Item::Single),
        };
    };
    let (first, last): (Number, Number) = (first.parse()?, last.trim_start_matches('=').parse()?);
    // Steps of 1 would make `0.1..0.9` a single number.
    let part = |it: Number| (it.numerator().rem_euclid(it.denominator()), it.denominator());
    if step.is_empty() && part(first) != part(last) {
        return Err(refused!("the range {} needs a step", excerpt(text)));
    }
    let step: Number = if step.is_empty() { 1.into() } else { step.parse()? };
    if step.numerator() < 1 || last < first {
        return Err(refused!("the range {} must rise", excerpt(text)));
    }
    Ok(Item::Range(Box::new([first, last, step])))
}
