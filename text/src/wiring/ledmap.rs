//! WLED's `ledmap.json`, which gives each cell's LED: `{"width":2,"height":1,"map":[1,0]}`.

use magicsq::Traversal;
use serde_json::{Value, json};

use super::c_tokens::Tokens;
use super::positions::visit_steps;
use super::table::Table;
use crate::Shape;
use crate::error::{Error, Result, refused};
use crate::words::{excerpt, ordinal};

/// WLED numbers its LEDs with 16 bits, and this one means none.
const NO_LED: u64 = 65_535;
/// WLED cuts a longer side down to this.
const MAX_SIDE: u64 = 255;
/// Room for the most LEDs, however they are indented. Parsing takes many times a text's size.
const MAX_BYTES: usize = 1 << 22;

/// A traversal as a ledmap. WLED's menu shows its `name`. Refuses what WLED can't hold.
pub fn ledmap(traversal: &Traversal, name: Option<&str>) -> Result<String> {
    let (rows, cols) = traversal.shape();
    if rows * cols == 0 || (rows * cols).max(traversal.steps()) > NO_LED {
        return Err(refused!("WLED takes a ledmap of 1 to {NO_LED} cells, and as many LEDs"));
    }
    let mut text = name.map_or("{".into(), |name| format!("{{\"n\":{},", json!(name)));
    if rows.max(cols) <= MAX_SIDE {
        text += &format!("\"width\":{cols},\"height\":{rows},");
    } else if rows > 1 {
        return Err(refused!(
            "WLED takes at most {MAX_SIDE} rows and columns, or a strip of one row"
        ));
    }
    let mut leds = Vec::new();
    visit_steps::<Error>(traversal, &mut |steps| {
        leds.extend(steps.iter().map(|&step| (step as i64).to_string()));
        Ok(())
    })?;
    let lines = Vec::from_iter(leds.chunks(cols as usize).map(|row| row.join(",")));
    // WLED looks for exactly these bytes, with no spaces, and reads numbers on to the file's end.
    Ok(text + "\"map\":[\n" + &lines.join(",\n") + "]}\n")
}

/// Where a JSON object starts, if the text's first brace opens one. No other kind of table has one.
pub fn find_object(text: &str) -> Option<usize> {
    let mut tokens = text.contains(':').then(|| Tokens::new(text))?;
    let brace = tokens.find(|token| token.text == "{")?;
    let has_key = tokens.next()?.text.starts_with(['"', '\'']) && tokens.peek() == ":";
    has_key.then_some(brace.offset)
}

/// The object at `start`. What stands round it, such as a comment or a code fence, is passed over.
pub fn read(text: &str, start: usize) -> Result<Table> {
    if text.len() > MAX_BYTES {
        return Err(refused!("a ledmap has at most {} MiB", MAX_BYTES >> 20));
    }
    // The line ends stay, so that a refusal names the right line.
    let json = text[..start].replace(|it| it != '\n', " ") + &text[start..];
    let mut values = serde_json::Deserializer::from_str(&json).into_iter::<Value>();
    let object = values.next().ok_or(magicsq::Error::Internal)?;
    let object = object.map_err(|why| refused!("this is not valid JSON: {why}"))?;
    if Tokens::new(&json[values.byte_offset()..]).any(|token| token.text == "{") {
        return Err(refused!("there is a second object after the ledmap: keep one"));
    }
    let map = object["map"].as_array();
    let map =
        map.ok_or_else(|| refused!("this JSON object is no ledmap: it has no \"map\" list"))?;

    let led = |(index, entry): (usize, &Value)| match whole(entry) {
        Some(led) if led < 0 || led == NO_LED as i64 => Ok(None),
        Some(led) if led < NO_LED as i64 => Ok(Some(led as u32)),
        _ => Err(refused!(
            "the map's {} entry, {}, is not -1 or an LED from 0 to {}",
            ordinal(index),
            excerpt(&entry.to_string()),
            NO_LED - 1
        )),
    };
    let leds = map.iter().enumerate().map(led).collect::<Result<Vec<_>>>()?;

    let side = |key: &str| {
        let side = |it| whole(it).and_then(|it| u64::try_from(it).ok()).filter(|&it| it > 0);
        let bad = || refused!("the ledmap's {key} is not a whole number above 0");
        object.get(key).map(|it| side(it).ok_or_else(bad)).transpose()
    };
    let other = |side| (leds.len() as u64).div_ceil(side);
    let shape = match (side("height")?, side("width")?) {
        (Some(rows), Some(cols)) => Some(Shape { rows, cols }),
        (Some(rows), None) => Some(Shape { rows, cols: other(rows) }),
        (None, Some(cols)) => Some(Shape { rows: other(cols), cols }),
        (None, None) => None,
    };
    Table::of_steps(&leds, 0, shape)
}

/// Spreadsheets and scripts also write 7 as `7.0`.
fn whole(value: &Value) -> Option<i64> {
    value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64)
}
