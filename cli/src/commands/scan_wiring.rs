//! The values of `--block-order` and `--panel`: a scan with its flags after commas.

use std::str::FromStr;

use magicsq::{Orientation, Panel, Scan, ScanKind};
use magicsq_text::Shape;

const FLAGS: &str = "the flags are transpose, flip-rows, flip-cols and reverse";

#[derive(Clone, Copy, Default)]
pub struct Flags {
    pub orientation: Orientation,
    pub is_reversed: bool,
}

impl Flags {
    fn parse<'a>(words: impl Iterator<Item = &'a str>) -> Result<Self, String> {
        let mut flags = Self::default();
        for word in words {
            match Orientation::from_name(&word.to_uppercase().replace('-', "_")) {
                Some(flag) => flags.orientation |= flag,
                None if word.eq_ignore_ascii_case("reverse") => flags.is_reversed = true,
                None => return Err(FLAGS.into()),
            }
        }
        Ok(flags)
    }

    pub fn apply(self, scan: Scan) -> Scan {
        let scan = scan.oriented(self.orientation);
        if self.is_reversed { scan.reversed() } else { scan }
    }
}

/// `KIND[,FLAG...]`.
#[derive(Clone, Copy)]
pub struct BlockOrder {
    pub kind: ScanKind,
    pub flags: Flags,
}

impl FromStr for BlockOrder {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.split(',').map(str::trim);
        let kind = words.next().and_then(ScanKind::from_name).ok_or_else(|| {
            let names: Vec<_> = ScanKind::ALL.iter().map(|kind| kind.name()).collect();
            format!("expected one of {}", names.join(", "))
        })?;
        Ok(Self { kind, flags: Flags::parse(words)? })
    }
}

/// `ROWSxCOLS@ROW,COL[,KIND][,FLAG...]`.
#[derive(Clone, Copy)]
pub struct PanelArg {
    shape: Shape,
    corner: (u64, u64),
    kind: Option<ScanKind>,
    flags: Flags,
}

impl PanelArg {
    /// `kind` is its scan, unless it names its own.
    pub fn panel(self, kind: ScanKind) -> magicsq::Result<Panel> {
        let scan = Scan::new(self.kind.unwrap_or(kind), self.shape.rows, self.shape.cols)?;
        Ok(Panel { row: self.corner.0, col: self.corner.1, scan: self.flags.apply(scan) })
    }
}

impl FromStr for PanelArg {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const EXPECTED: &str =
            "expected ROWSxCOLS@ROW,COL and any flags, such as 8x8@0,8,flip-rows";
        let (shape, rest) = text.split_once('@').ok_or(EXPECTED)?;
        let mut words = rest.split(',').map(str::trim).peekable();
        let mut number = || words.next().and_then(|word| word.parse().ok()).ok_or(EXPECTED);
        let corner = (number()?, number()?);
        let kind = words.next_if(|word| ScanKind::from_name(word).is_some());
        let flags = Flags::parse(words)
            .map_err(|why| why + ", after the panel's own scan if it has one")?;
        Ok(Self { shape: shape.parse()?, corner, kind: kind.and_then(ScanKind::from_name), flags })
    }
}
