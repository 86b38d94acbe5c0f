//! The arguments that say in which order `magicsq scan` visits a matrix.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use magicsq::{BlockPlan, Edge, Error, Panel, Scan, ScanKind, Traversal};
use magicsq_text::Shape;
use magicsq_text::wiring::{self, Mask, Table};

use super::scan_extent::Extent;
use super::scan_wiring::{BlockOrder, Flags, PanelArg};
use crate::args::{OrientationArgs, described, pair};
use crate::failure::{Failure, Result, refused};
use crate::input::{Input, ReadArgs};

/// The table of a block, a layout or a box is held in memory.
const MAX_TABLE_CELLS: u64 = 1 << 26;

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
    /// A panel's size and top left cell, then any scan and flags of its own:
    /// 8x8@0,8,raster,flip-rows. Give one for each panel, in wiring order
    #[arg(long, value_name = "ROWSxCOLS@ROW,COL[,FLAG...]", help_heading = "Layouts")]
    #[arg(conflicts_with_all = ["block", "table", "from"])]
    panel: Vec<PanelArg>,
    /// Leave out the cells where this grid of 0 and 1 has a 0
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Layouts")]
    #[arg(conflicts_with_all = ["block", "table"])]
    mask: Option<PathBuf>,
    /// The custom scan, for one block or for the whole matrix: its offsets from 0, as a list or a
    /// C array, or a ledmap of WLED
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

/// The arguments, with the files that they name.
pub struct Order<'a> {
    args: &'a OrderArgs,
    table: Option<Table>,
    mask: Option<Mask>,
}

impl OrderArgs {
    /// The file that the order is read from.
    pub fn file(&self) -> Option<&Path> {
        self.table.as_deref().or(self.mask.as_deref())
    }

    /// `read` says how to read the mask.
    pub fn open(&self, read: &ReadArgs) -> Result<Order<'_>> {
        let flags = self.flags();
        if self.from.is_some() && self.kind != Kind::Named(ScanKind::Outward) {
            return Err(refused!("--from goes only with the outward scan"));
        } else if self.table.is_some() != (self.kind == Kind::Custom) {
            return Err(refused!("--table and the custom scan go together"));
        } else if !self.panel.is_empty() && (flags.is_reversed || !flags.orientation.is_empty()) {
            return Err(refused!(
                "each panel takes its own flags, as in --panel 8x8@0,0,transpose"
            ));
        }
        let table = |path| Input::open(path, &ReadArgs::default())?.read(Table::read);
        let mask = |path| Input::open(path, read)?.read(Mask::read);
        let table = self.table.as_deref().map(table).transpose()?;
        let mask = self.mask.as_deref().map(mask).transpose()?;
        Ok(Order { args: self, table, mask })
    }

    fn flags(&self) -> Flags {
        Flags { orientation: self.orientation.get(), is_reversed: self.reverse }
    }

    fn scan(&self, kind: ScanKind, Shape { rows, cols }: Shape) -> Result<Scan> {
        Ok(self.flags().apply(match self.from {
            Some((row, col)) => Scan::outward_from(rows, cols, row, col)?,
            None => Scan::new(kind, rows, cols)?,
        }))
    }

    fn require_fit(&self, block: Shape, shape: Shape) -> Result<()> {
        shape.rows.checked_mul(shape.cols).ok_or(Error::Overflow)?;
        let misfit = format!("blocks of {block} do not divide a matrix of {shape}");
        match (shape.rows.checked_rem(block.rows), shape.cols.checked_rem(block.cols)) {
            (None, _) | (_, None) => Err(refused!("{misfit}")),
            (Some(1..), _) | (_, Some(1..)) if self.edge.is_none() => {
                Err(refused!("{misfit}: --edge says what to do with the rest"))
            }
            _ if block.cells() > MAX_TABLE_CELLS => {
                Err(refused!("a block may have at most {MAX_TABLE_CELLS} cells"))
            }
            _ => Ok(()),
        }
    }

    /// Says that the fault is in the table or the mask.
    fn in_file(&self, fault: impl Display) -> Failure {
        refused!("{}: {fault}", self.file().unwrap_or(Path::new("-")).display())
    }
}

impl Order<'_> {
    /// The matrix's shape, if a mask or a table says it.
    pub fn shape(&self) -> Option<Shape> {
        let table = self.table.as_ref().filter(|_| self.args.block.is_none());
        table.and_then(Table::shape).or(self.mask.as_ref().map(Mask::shape))
    }

    /// Whether the sequence has as many steps as the matrix has cells, as far as can be told
    /// without its shape.
    pub fn keeps_length(&self) -> bool {
        !self.is_partial() && matches!(self.args.edge, None | Some(Edge::Skip))
    }

    pub fn has_panels(&self) -> bool {
        !self.args.panel.is_empty()
    }

    /// Whether a table may have steps with no cell, or cells with no step.
    pub fn has_blanks(&self) -> bool {
        self.is_partial() || self.args.edge == Some(Edge::Zero)
    }

    fn is_partial(&self) -> bool {
        self.args.partial || self.table.as_ref().is_some_and(Table::is_partial)
    }

    pub fn traversal(&self, Extent { layers, shape }: Extent) -> Result<Traversal> {
        if let Some(layers) = layers {
            return self.volume(layers, shape);
        }
        let (args, block) = (self.args, self.args.block.unwrap_or(shape));
        let mut plan = match (args.kind, &self.table) {
            (Kind::Named(kind), _) if self.has_panels() || self.mask.is_some() => {
                return self.layout(kind, shape);
            }
            (Kind::Named(kind), _) if block == shape => return Ok(args.scan(kind, shape)?.into()),
            (Kind::Named(kind), _) => {
                args.require_fit(block, shape)?;
                BlockPlan::from_scan(&args.scan(kind, block)?, 1)?
            }
            (Kind::Custom, table) => {
                args.require_fit(block, shape)?;
                self.plan_of(table.as_ref().ok_or(Error::Internal)?, block)?
            }
        };
        if let Some(BlockOrder { kind, flags }) = args.block_order {
            plan = plan.with_order(kind, flags.orientation, flags.is_reversed);
        }
        if let Some(edge) = args.edge {
            plan = plan.with_edge(edge);
        }
        Ok(Traversal::blocks(plan, shape.rows, shape.cols)?)
    }

    fn plan_of(&self, table: &Table, block: Shape) -> Result<BlockPlan> {
        table.plan(block, self.args.partial).map_err(|error| {
            let would_do = table.plan(block, true).is_ok();
            let hint =
                if would_do { " (--partial lets it leave cells out and have gaps)" } else { "" };
            self.args.in_file(format_args!("{error}{hint}"))
        })
    }

    fn volume(&self, layers: u64, shape: Shape) -> Result<Traversal> {
        let other_scan = || refused!("a box takes the raster, snake, morton or hilbert scan");
        let Kind::Named(kind) = self.args.kind else { return Err(other_scan()) };
        let (rows, cells) =
            (layers.saturating_mul(shape.rows), layers.saturating_mul(shape.cells()));
        if self.args.block.is_some() || self.has_panels() || self.mask.is_some() {
            return Err(refused!("a box takes no --block, --panel or --mask"));
        } else if !(1..=MAX_TABLE_CELLS).contains(&cells) {
            return Err(refused!("a box needs at least one cell, and at most {MAX_TABLE_CELLS}"));
        }
        let mut table = vec![0; cells as usize];
        match self.args.scan(kind, shape)?.volume_offsets(layers as usize, &mut table) {
            Err(Error::UnknownKind) => return Err(other_scan()),
            written => written?,
        }
        let plan = BlockPlan::new(rows as usize, shape.cols as usize, 1, &table)?;
        Ok(Traversal::blocks(plan, rows, shape.cols)?)
    }

    fn layout(&self, kind: ScanKind, shape: Shape) -> Result<Traversal> {
        let mask = self.mask.as_ref().map(|mask| mask.cells(shape)).transpose();
        let mask = mask.map_err(|error| self.args.in_file(error))?;
        if !(1..=MAX_TABLE_CELLS).contains(&shape.cells()) {
            return Err(refused!(
                "a layout needs at least one cell, and at most {MAX_TABLE_CELLS}"
            ));
        }
        let panels = if self.has_panels() {
            self.args.panel.iter().map(|it| it.panel(kind)).collect::<magicsq::Result<_>>()?
        } else {
            vec![Panel { row: 0, col: 0, scan: self.args.scan(kind, shape)? }]
        };
        let table = wiring::layout(shape, &panels, mask)?;
        let plan = BlockPlan::partial(shape.rows as usize, shape.cols as usize, 1, &table)?;
        Ok(Traversal::blocks(plan, shape.rows, shape.cols)?)
    }
}
