//! A scan as a path of arrows through its cells.

use super::canvas::{self, BLUE, Canvas, Font, GREEN, INK, MUTED, PAPER, Pen, Point, TINT};
use crate::Shape;
use crate::print::Cell;

const FONT_SIZE: f64 = 12.0;
const NODE_HEIGHT: f64 = 22.0;
const GAP: f64 = 18.0;
const MARGIN: f64 = 10.0;
const HEAD_LENGTH: f64 = 7.0;

/// `labels` are in reading order, and `offsets` index them in visiting order. The first cell is
/// green and the last is dark. A jump past other cells is dashed.
pub fn path(title: &str, shape: Shape, labels: &[Cell], offsets: &[u64]) -> String {
    let node =
        [(FONT_SIZE * canvas::widest_label(labels) + 6.0).max(NODE_HEIGHT).ceil(), NODE_HEIGHT];
    let place = |offset: u64| [offset % shape.cols, offset / shape.cols];
    let centre = |offset: u64| -> Point {
        [0, 1]
            .map(|axis| MARGIN + node[axis] / 2.0 + place(offset)[axis] as f64 * (node[axis] + GAP))
    };
    let extent = |count: u64, node: f64| 2.0 * MARGIN + count.max(1) as f64 * (node + GAP) - GAP;
    let size = [extent(shape.cols, node[0]), extent(shape.rows, node[1])];
    let mut canvas = Canvas::new(title, size, "");

    for step in offsets.windows(2).filter(|step| step[0] != step[1]) {
        let is_jump = (0..2).any(|axis| place(step[0])[axis].abs_diff(place(step[1])[axis]) > 1);
        let pen = if is_jump { Pen::new(1.0, MUTED).dashed() } else { Pen::new(1.8, BLUE) };
        arrow(&mut canvas, centre(step[0]), centre(step[1]), node, pen);
    }
    for (step, &offset) in offsets.iter().enumerate() {
        let (fill, ink) = match step {
            0 => (GREEN, PAPER),
            _ if step + 1 == offsets.len() => (INK, PAPER),
            _ => (TINT, INK),
        };
        let [x, y] = centre(offset);
        canvas.patch([x - node[0] / 2.0, y - node[1] / 2.0], node, NODE_HEIGHT / 2.0, fill);
        canvas.text([x, y], Font::new(FONT_SIZE, ink), &canvas::label(&labels[offset as usize]));
    }
    canvas.finish()
}

/// An arrow between two nodes' centres that stops at their rims.
fn arrow(canvas: &mut Canvas, from: Point, to: Point, node: Point, pen: Pen) {
    let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    let length = (dx * dx + dy * dy).sqrt();
    let [ux, uy] = [dx / length, dy / length];
    // A node is a circle that has been stretched by this much on either side.
    let (radius, stretch) = (node[1] / 2.0, (node[0] - node[1]) / 2.0);
    let rim = if stretch * uy.abs() >= radius * ux.abs() {
        radius / uy.abs()
    } else {
        stretch * ux.abs() + (radius * radius - (stretch * uy).powi(2)).max(0.0).sqrt()
    };
    let at = |along: f64, aside: f64| {
        [from[0] + along * ux - aside * uy, from[1] + along * uy + aside * ux]
    };
    let tip = length - rim - 1.0;
    let neck = tip - HEAD_LENGTH;
    canvas.line(at(rim + 1.0, 0.0), at(neck + 0.5, 0.0), pen);
    canvas.triangle([at(tip, 0.0), at(neck, 3.5), at(neck, -3.5)], pen.colour);
}
