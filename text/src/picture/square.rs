//! A square with its numbers and its line sums.

use magicsq::{Grid, Properties, classify};

use super::canvas::{self, BLUE, Canvas, Font, GREEN, INK, MUTED, Pen, Point, RED, RULE, TINT};
use crate::Result;
use crate::number::Scale;
use crate::print::Cell;

const FONT_SIZE: f64 = 20.0;
const SUM_SIZE: f64 = 15.0;
const MARGIN: f64 = 16.0;

/// The sums stand at the ends of their lines, in red where they differ from the rest.
pub fn square(cells: &[Cell]) -> Result<String> {
    let n = cells.len().isqrt();
    let scale = Scale::common(cells.iter().filter_map(Cell::number))?;
    let scaled =
        |cell: &Cell| cell.number().map_or(Ok(0), |it| scale.up_to(it, u64::MAX.into(), "2⁶⁴ − 1"));
    let numbers = cells.iter().map(scaled).collect::<Result<Vec<_>>>()?;
    let sum = |place: &dyn Fn(usize) -> (usize, usize)| -> i128 {
        (0..n).map(place).map(|(row, col)| numbers[row * n + col]).sum()
    };
    // Each sum with its row and column, counted from the cell outside the top left corner.
    let mut sums = Vec::new();
    sums.extend((0..n).map(|row| (sum(&|col| (row, col)), row + 1, n + 1)));
    sums.extend((0..n).map(|col| (sum(&|row| (row, col)), n + 1, col + 1)));
    sums.push((sum(&|row| (row, row)), n + 1, n + 1));
    sums.push((sum(&|row| (row, n - 1 - row)), 0, n + 1));
    let line_sum = line_sum(&numbers)?;

    let sum_cells: Vec<_> = sums.iter().map(|&(sum, ..)| Cell::Number(scale.down(sum))).collect();
    let widest =
        (FONT_SIZE * canvas::widest_label(cells)).max(SUM_SIZE * canvas::widest_label(&sum_cells));
    let pitch = (widest + 14.0).max(48.0).ceil();
    let (side, corner) = (n as f64 * pitch, [MARGIN + 8.0, MARGIN + 28.0]);
    let size = [corner[0] + side + pitch + 8.0, corner[1] + side + 28.0 + MARGIN];
    let title = format!("A square of order {n} with its line sums");
    let mut canvas = Canvas::new(&title, size, "");
    grid(&mut canvas, cells, corner, side, FONT_SIZE);

    let [left, top] = corner;
    for (sum, row, col) in sums {
        let y = match row {
            0 => top - 20.0,
            _ if row > n => top + side + 20.0,
            _ => top + (row as f64 - 0.5) * pitch,
        };
        let font = Font::new(SUM_SIZE, if sum == line_sum { GREEN } else { RED });
        let font = if sum == line_sum { font } else { font.bold() };
        canvas.text([left + (col as f64 - 0.5) * pitch, y], font, &scale.down(sum).to_string());
    }
    // Ticks lead from the corners to the diagonals' sums.
    for (y, down) in [(top, -1.0), (top + side, 1.0)] {
        let along = |distance: f64| [left + side + distance, y + down * distance];
        canvas.line(along(3.0), along(11.0), Pen::new(1.2, MUTED));
    }
    Ok(canvas.finish())
}

/// The sum that the library holds the lines to.
fn line_sum(cells: &[i128]) -> Result<i128> {
    let n = cells.len().isqrt();
    let numbers = || cells.iter().copied();
    let report = if numbers().any(i128::is_negative) {
        let numbers: Vec<_> = numbers().map(|number| number as i64).collect();
        classify(Grid::new(&numbers, n, n)?, Properties::MAGIC)?
    } else {
        let numbers: Vec<_> = numbers().map(|number| number as u64).collect();
        classify(Grid::new(&numbers, n, n)?, Properties::MAGIC)?
    };
    Ok(report.line_sum)
}

/// Rules a square of `side` and fills it in. Givens are bold on a tint, which survives printing
/// in grey.
pub(super) fn grid(canvas: &mut Canvas, cells: &[Cell], corner: Point, side: f64, font_size: f64) {
    let n = cells.len().isqrt();
    let pitch = side / n.max(1) as f64;
    let at = |row: f64, col: f64| [corner[0] + col * pitch, corner[1] + row * pitch];
    let has_givens = cells.iter().any(|cell| matches!(cell, Cell::Given(_)));
    for (index, cell) in cells.iter().enumerate() {
        let (row, col) = ((index / n) as f64, (index % n) as f64);
        let mut font = Font::new(font_size, if has_givens { BLUE } else { INK });
        if matches!(cell, Cell::Given(_)) {
            canvas.patch(at(row, col), [pitch, pitch], 0.0, TINT);
            font = Font::new(font_size, INK).bold();
        }
        canvas.text(at(row + 0.5, col + 0.5), font, &canvas::label(cell));
    }
    let pen = Pen::new(font_size / 20.0, if has_givens { MUTED } else { RULE });
    for rule in (1..n).map(|rule| rule as f64) {
        canvas.line(at(rule, 0.0), at(rule, n as f64), pen);
        canvas.line(at(0.0, rule), at(n as f64, rule), pen);
    }
    canvas.frame(corner, [side, side], Pen::new(font_size / 11.0, INK));
}
