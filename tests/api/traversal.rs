//! One set of methods for a whole scan, blocks and a table.

use magicsq::{BlockPlan, Edge, Error, Grid, GridMut, Scan, ScanKind, Traversal};

const NONE: u64 = u64::MAX;

/// Traversals of 2×3, each with its offsets.
fn cases() -> [(Traversal, Vec<u64>); 3] {
    let snake = |cols| Scan::new(ScanKind::Snake, 2, cols).unwrap();
    let blocks = BlockPlan::from_scan(&snake(2), 8).unwrap().with_edge(Edge::Zero);
    let table = BlockPlan::partial(2, 3, 8, &[4, BlockPlan::GAP, 0]).unwrap();
    [
        (snake(3).into(), vec![0, 1, 2, 5, 4, 3]),
        (Traversal::blocks(blocks, 2, 3).unwrap(), vec![0, 1, 4, 3, 2, NONE, NONE, 5]),
        (Traversal::blocks(table, 2, 3).unwrap(), vec![4, NONE, 0]),
    ]
}

#[test]
fn every_method_follows_the_offsets() {
    for (traversal, offsets) in cases() {
        let len = offsets.len();
        assert_eq!((traversal.shape(), traversal.steps()), ((2, 3), len as u64));
        let mut found = vec![0u64; len - 1];
        traversal.offsets(1, &mut found).unwrap();
        assert_eq!(found, offsets[1..]);

        let (mut rows, mut cols) = (vec![0; len], vec![0; len]);
        traversal.cells_of(&Vec::from_iter(0..len as u64), &mut rows, &mut cols).unwrap();
        for (step, &offset) in offsets.iter().enumerate() {
            let cell = (offset != NONE).then_some((offset / 3, offset % 3));
            assert_eq!(traversal.cell(step as u64), Ok(cell));
            assert_eq!((rows[step], cols[step]), cell.unwrap_or((NONE, NONE)));
        }

        let (mut matrix, mut steps) = ([0u64; 6], [0; 6]);
        traversal.fill_steps(0, 0, GridMut::new(&mut matrix, 2, 3).unwrap()).unwrap();
        traversal.steps_of(&[0, 0, 0, 1, 1, 1], &[0, 1, 2, 0, 1, 2], &mut steps).unwrap();
        for at in 0..6 {
            let step = offsets.iter().position(|&it| it == at).map(|step| step as u64);
            assert_eq!(traversal.step(at / 3, at % 3), Ok(step));
            assert_eq!([matrix[at as usize], steps[at as usize]], [step.unwrap_or(NONE); 2]);
        }

        let (cells, mut sequence, mut back) = ([1u64, 2, 3, 4, 5, 6], vec![9; len], [0; 6]);
        traversal.gather(Grid::new(&cells, 2, 3).unwrap(), &mut sequence).unwrap();
        assert_eq!(sequence, Vec::from_iter(offsets.iter().map(|it| it.wrapping_add(1))));
        traversal.scatter(&sequence, GridMut::new(&mut back, 2, 3).unwrap()).unwrap();
        assert_eq!(back, cells.map(|cell| if offsets.contains(&(cell - 1)) { cell } else { 0 }));
    }
}

#[test]
fn a_refusal_writes_nothing() {
    for (traversal, _) in cases() {
        let (mut first, mut second) = ([7u64; 12], [7; 2]);
        assert_eq!(traversal.cells_of(&[0, 8], &mut first, &mut second), Err(Error::StepRange));
        assert_eq!(traversal.cells_of(&[0; 3], &mut first, &mut second), Err(Error::ShortBuffer));
        assert_eq!(traversal.steps_of(&[0, 1], &[0, 3], &mut first), Err(Error::CellRange));
        assert_eq!(traversal.steps_of(&[0, 1], &[0], &mut first), Err(Error::Shape));
        let taller = Grid::new(&[0; 12], 4, 3).unwrap();
        assert_eq!(traversal.gather(taller, &mut first), Err(Error::Shape));
        let taller = GridMut::new(&mut first, 4, 3).unwrap();
        assert_eq!(traversal.scatter(&[0; 16], taller), Err(Error::Shape));
        assert_eq!((first, second), ([7; 12], [7; 2]));
    }
    let plan = BlockPlan::new(1, 2, 1, &[1, 0]).unwrap();
    assert_eq!(Traversal::blocks(plan, 2, 3).err(), Some(Error::BlockShape));
}
