use fastrand::Rng;

use super::{on_every_unit, oracle, random};
use crate::kernel::sums::{Room, rows_and_columns, wrapped_diagonals};
use crate::{Element, Error, Grid, Method, Properties, Square, is_magic};

fn order(rng: &mut Rng) -> usize {
    if rng.u8(..16) == 0 { rng.usize(250..265) } else { rng.usize(..40) }
}

/// Every line's total, from cells and their exact values.
fn adds<T: Element>(cells: &[T], exact: impl Fn(T) -> i128) -> bool {
    let n = cells.len().isqrt();
    let lines = |cell: &dyn Fn(usize, usize) -> (usize, usize)| -> Vec<i128> {
        let at = |(row, col): (usize, usize)| exact(cells[row * n + col % n]);
        (0..n).map(|line| (0..n).map(|along| at(cell(line, along))).sum()).collect()
    };
    let (square, mut room) = (Grid::new(cells, n, n).unwrap(), Room::new());
    let [rows, columns] = rows_and_columns(square, &mut room).unwrap();
    let are_straight_right = rows.iter().eq(lines(&|line, along| (line, along)))
        && columns.iter().eq(lines(&|line, along| (along, line)));
    let [falling, rising] = wrapped_diagonals(square, &mut room).unwrap();
    are_straight_right
        && falling.iter().eq(lines(&|line, along| (along, line + along)))
        && rising.iter().eq(lines(&|line, along| (along, line + n - 1 - along)))
}

fn adds_integers<T: Element + Into<i128>>(rng: &mut Rng) -> bool {
    let n = order(rng);
    adds(&random::<T>(rng, n * n), T::into)
}

#[test]
fn totals_of_every_type() {
    on_every_unit(40, |rng| {
        let n = order(rng);
        let wholes: Vec<i64> = (0..n * n).map(|_| rng.i64(..) >> rng.u32(..64)).collect();
        adds_integers::<i8>(rng)
            && adds_integers::<u8>(rng)
            && adds_integers::<i16>(rng)
            && adds_integers::<u16>(rng)
            && adds_integers::<i32>(rng)
            && adds_integers::<u32>(rng)
            && adds_integers::<i64>(rng)
            && adds_integers::<u64>(rng)
            && adds(&wholes.iter().map(|&whole| whole as f32).collect::<Vec<_>>(), |cell| {
                cell as i128
            })
            && adds(&wholes.iter().map(|&whole| whole as f64).collect::<Vec<_>>(), |cell| {
                cell as i128
            })
    });
}

#[test]
fn verdicts_on_squares_with_two_cells_swapped() {
    on_every_unit(300, |rng| {
        let n = order(rng).max(3);
        let mut cells = Square::new(Method::Classic, n as u64).unwrap().to_vec::<i32>().unwrap();
        // Along a row or a column, or not at all, so that only some lines change.
        let (row, col) = (rng.usize(..n), rng.usize(..n));
        let other = [row * n + rng.usize(..n), rng.usize(..n) * n + col, row * n + col];
        cells.swap(row * n + col, rng.choice(other).unwrap());
        let exact: Vec<i128> = cells.iter().map(|&cell| cell.into()).collect();
        let verdict = Ok(oracle::properties(&exact, n).contains(Properties::MAGIC));

        let mut floats: Vec<f64> = cells.iter().map(|&cell| cell.into()).collect();
        let of_floats = is_magic(Grid::new(&floats, n, n).unwrap());
        floats[rng.usize(..n * n)] = rng.choice([0.5, f64::NAN, f64::INFINITY, 1e30]).unwrap();
        is_magic(Grid::new(&cells, n, n).unwrap()) == verdict
            && of_floats == verdict
            && is_magic(Grid::new(&floats, n, n).unwrap()) == Err(Error::NotInteger)
    });
}
