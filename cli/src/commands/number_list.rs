//! The value of `--numbers`.

use std::path::Path;

use magicsq::Error;
use magicsq::search::Problem;
use magicsq_text::read;

use crate::failure::{Result, refused};
use crate::input;

pub fn parse(list: &str) -> Result<Vec<i64>> {
    if let Some(path) = list.strip_prefix('@') {
        return input::list(Path::new(path));
    }
    let mut numbers = Vec::new();
    for item in list.split(|it: char| it == ',' || it.is_whitespace()).filter(|it| !it.is_empty()) {
        let (first, last, step) = range(item).map_err(|cause| {
            refused!("--numbers: {cause} (items are like 7, 1..60 or -16..16:4)")
        })?;
        let count = (last - first) / step + 1;
        if count > (Problem::MAX_NUMBERS - numbers.len()) as i128 {
            return Err(Error::TooManyNumbers.into());
        }
        numbers.extend((0..count).map(|index| (first + index * step) as i64));
    }
    Ok(numbers)
}

/// The first number, the last and the step.
fn range(item: &str) -> std::result::Result<(i128, i128, i128), String> {
    let number = |text: &str| read::number::<i64>(text).map(i128::from);
    let (ends, step) = item.split_once(':').unwrap_or((item, ""));
    let is_unsigned = |text: &str| text.parse::<u64>().is_ok();
    let dashed =
        ends.split_once('-').filter(|&(first, last)| is_unsigned(first) && is_unsigned(last));
    let Some((first, last)) = ends.split_once("..").or(dashed).filter(|_| !item.contains("..."))
    else {
        let only =
            number(item).map_err(|_| format!("{item:?} is neither a whole number nor a range"))?;
        return Ok((only, only, 1));
    };
    let (first, last) = (number(first)?, number(last.trim_start_matches('='))?);
    let step = if step.is_empty() { 1 } else { number(step)? };
    if step < 1 || last < first {
        return Err(format!("the range {item:?} must rise"));
    }
    Ok((first, last, step))
}
