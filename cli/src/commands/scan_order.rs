//! The arguments that say in which order `magicsq scan` visits a matrix.

use std::path::{Path, PathBuf};

use clap::ValueHint;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use magicsq::{BlockPlan, Edge, Error, Orientation, Scan, ScanKind};
use magicsq_text::Shape;

use crate::args::{OrientationArgs, described, pair};
use crate::failure::{Result, refused};
use crate::input;

/// A block's table is held in memory.
pub const MAX_BLOCK_CELLS: u64 = 1 << 26;

#[derive(clap::Args)]
pub struct OrderArgs {
    /// The order in which to visit the cells
    #[arg(ignore_case = true, value_parser = Kind::parser())]
    pub kind: Kind,
    /// Cut the matrix into blocks, and scan each in turn
    #[arg(long, value_name = "ROWSxCOLS", help_heading = "Blocks")]
    block: Option<Shape>,
    /// The scan that the blocks follow, with any flags after commas: snake,transpose,flip-rows
    /// [default: raster]
    #[arg(long, value_name = "KIND", requires = "block", help_heading = "Blocks")]
    #[arg(value_parser = BlockOrder::parse)]
    block_order: Option<BlockOrder>,
    /// What blocks do where they overhang the matrix [default: they are refused]
    #[arg(
        long,
        value_name = "RULE",
        requires = "block",
        ignore_case = true,
        help_heading = "Blocks"
    )]
    #[arg(value_parser = described(Edge::ALL, Edge::name, Edge::summary))]
    edge: Option<Edge>,
    /// The custom scan's offsets, from 0, for one block or for the whole matrix
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, required_if_eq("kind", "custom"))]
    #[arg(conflicts_with_all = ["reverse", "transpose", "flip_rows", "flip_cols"])]
    table: Option<PathBuf>,
    /// Let the table leave cells out, and have -1 for a step with no cell
    #[arg(long, requires = "table")]
    partial: bool,
    /// Start the outward scan at this cell, counting from 0
    #[arg(long, value_name = "ROW,COL", value_parser = pair::<u64>)]
    from: Option<(u64, u64)>,
    #[command(flatten)]
    orientation: OrientationArgs,
    /// Run the steps backwards
    #[arg(long, help_heading = "Orientation")]
    reverse: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Named(ScanKind),
    Custom,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Named(kind) => kind.name(),
            Self::Custom => "custom",
        }
    }

    fn parser() -> impl TypedValueParser<Value = Self> {
        let named =
            ScanKind::ALL.iter().map(|kind| PossibleValue::new(kind.name()).help(kind.summary()));
        let custom = PossibleValue::new(Self::Custom.name()).help("The order that --table lists");
        PossibleValuesParser::new(named.chain([custom]))
            .map(|name| ScanKind::from_name(&name).map_or(Self::Custom, Self::Named))
    }
}

#[derive(Clone, Copy)]
struct BlockOrder {
    kind: ScanKind,
    orientation: Orientation,
    is_reversed: bool,
}

impl BlockOrder {
    fn parse(text: &str) -> std::result::Result<Self, String> {
        let mut words = text.split(',').map(str::trim);
        let kind = words.next().and_then(ScanKind::from_name).ok_or_else(|| {
            let names: Vec<_> = ScanKind::ALL.iter().map(|kind| kind.name()).collect();
            format!("expected one of {}", names.join(", "))
        })?;
        let mut order = Self { kind, orientation: Orientation::empty(), is_reversed: false };
        for word in words {
            match Orientation::from_name(&word.to_uppercase().replace('-', "_")) {
                Some(flag) => order.orientation |= flag,
                None if word.eq_ignore_ascii_case("reverse") => order.is_reversed = true,
                None => {
                    return Err("the flags are transpose, flip-rows, flip-cols and reverse".into());
                }
            }
        }
        Ok(order)
    }
}

/// What the arguments ask for.
pub enum Order {
    Whole(Scan),
    Blocks { plan: Box<BlockPlan>, block: Shape },
}

impl OrderArgs {
    /// Whether the sequence has as many steps as the matrix has cells, whatever its shape.
    pub fn keeps_length(&self) -> bool {
        !self.partial && matches!(self.edge, None | Some(Edge::Skip))
    }

    /// Whether some step may have no cell, or some cell no step.
    pub fn has_blanks(&self) -> bool {
        self.partial || self.edge == Some(Edge::Zero)
    }

    pub fn order(&self, shape: Shape) -> Result<Order> {
        if self.from.is_some() && self.kind != Kind::Named(ScanKind::Outward) {
            return Err(refused!("--from goes only with the outward scan"));
        }
        let block = self.block.unwrap_or(shape);
        let mut plan = match (self.kind, &self.table) {
            (Kind::Named(kind), None) if block == shape => {
                return Ok(Order::Whole(self.scan(kind, shape)?));
            }
            (Kind::Named(kind), None) => {
                self.require_fit(block, shape)?;
                BlockPlan::from_scan(&self.scan(kind, block)?, 1)?
            }
            (Kind::Custom, Some(table)) => {
                self.require_fit(block, shape)?;
                self.read_plan(table, block)?
            }
            _ => return Err(refused!("--table and the custom scan go together")),
        };
        if let Some(BlockOrder { kind, orientation, is_reversed }) = self.block_order {
            plan = plan.with_order(kind, orientation, is_reversed);
        }
        if let Some(edge) = self.edge {
            plan = plan.with_edge(edge);
        }
        Ok(Order::Blocks { plan: Box::new(plan), block })
    }

    fn scan(&self, kind: ScanKind, Shape { rows, cols }: Shape) -> Result<Scan> {
        let scan = match self.from {
            Some((row, col)) => Scan::outward_from(rows, cols, row, col)?,
            None => Scan::new(kind, rows, cols)?,
        };
        let scan = scan.oriented(self.orientation.get());
        Ok(if self.reverse { scan.reversed() } else { scan })
    }

    fn require_fit(&self, block: Shape, shape: Shape) -> Result<()> {
        shape.rows.checked_mul(shape.cols).ok_or(Error::Overflow)?;
        let misfit = format!("blocks of {block} do not divide a matrix of {shape}");
        match (shape.rows.checked_rem(block.rows), shape.cols.checked_rem(block.cols)) {
            (None, _) | (_, None) => Err(refused!("{misfit}")),
            (Some(1..), _) | (_, Some(1..)) if self.edge.is_none() => {
                Err(refused!("{misfit}: --edge says what to do with the rest"))
            }
            _ if block.rows.saturating_mul(block.cols) > MAX_BLOCK_CELLS => {
                Err(refused!("a block may have at most {MAX_BLOCK_CELLS} cells"))
            }
            _ => Ok(()),
        }
    }

    fn read_plan(&self, table: &Path, block: Shape) -> Result<BlockPlan> {
        let (rows, cols) = (block.rows as usize, block.cols as usize);
        let offset = |number: i64| match number {
            -1 => Ok(BlockPlan::GAP),
            _ => u32::try_from(number)
                .ok()
                .filter(|&it| it != BlockPlan::GAP)
                .ok_or(Error::NotPermutation),
        };
        let offsets: magicsq::Result<Vec<u32>> =
            input::list(table)?.into_iter().map(offset).collect();
        let make = if self.partial { BlockPlan::partial } else { BlockPlan::new };
        offsets.as_deref().map_err(|&error| error).and_then(|it| make(rows, cols, 1, it)).map_err(
            |error| {
                let would_do =
                    offsets.as_ref().is_ok_and(|it| BlockPlan::partial(rows, cols, 1, it).is_ok());
                let hint =
                    if would_do { ": --partial lets it leave cells out and have gaps" } else { "" };
                refused!("{}: {error}, for {block} cells{hint}", table.display())
            },
        )
    }
}
