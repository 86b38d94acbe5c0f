use bytemuck::Pod;
use fastrand::Rng;
use magicsq::{BlockPlan, Error, Grid, GridMut, Orientation, Scan, ScanKind};

use crate::oracle::{self, SCANS};

fn check_plan<T: Pod + PartialEq>(rng: &mut Rng) {
    let mut extent = || if rng.bool() { 1 << rng.u32(..6) } else { rng.usize(1..13) };
    let (height, width) = (extent(), extent());
    let kind = rng.choice(SCANS).unwrap();
    let mut cells = oracle::scan(kind, Orientation::empty(), height, width);
    let plan = if rng.bool() {
        BlockPlan::from_scan(&Scan::new(kind, height as u64, width as u64).unwrap(), size_of::<T>())
    } else {
        rng.shuffle(&mut cells);
        let table: Vec<u32> = cells.iter().map(|&(r, c)| (r * width + c) as u32).collect();
        BlockPlan::new(height, width, size_of::<T>(), &table)
    };
    let plan = plan.unwrap();

    let (down, across) =
        if rng.bool() { (rng.usize(..30), 1) } else { (rng.usize(..4), rng.usize(..30)) };
    let (rows, cols) = (down * height, across * width);
    let stride = cols + rng.usize(..2) * rng.usize(..9);
    let offsets: Vec<usize> = (0..down * across)
        .map(|block| block / across * height * stride + block % across * width)
        .flat_map(|corner| cells.iter().map(move |&(r, c)| corner + r * stride + c))
        .collect();
    let mut matrix = vec![T::zeroed(); rows * stride + 40];
    rng.fill(bytemuck::cast_slice_mut(&mut matrix));
    let mut expected: Vec<T> = offsets.iter().map(|&offset| matrix[offset]).collect();
    expected.extend([T::zeroed(); 40]);
    let label = format!("{down}×{across} blocks of {height}×{width}×{}", size_of::<T>());

    let mut sequence = vec![T::zeroed(); expected.len()];
    plan.gather(Grid::with_stride(&matrix, rows, cols, stride).unwrap(), &mut sequence).unwrap();
    assert!(sequence == expected, "gather of {label}");

    let mut restored = matrix.clone();
    offsets.iter().for_each(|&offset| restored[offset] = T::zeroed());
    plan.scatter(&expected, GridMut::with_stride(&mut restored, rows, cols, stride).unwrap())
        .unwrap();
    assert!(restored == matrix, "scatter of {label}");
}

#[test]
fn plans_equal_a_table_loop() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..700 {
        check_plan::<u8>(&mut rng);
        check_plan::<i16>(&mut rng);
        check_plan::<[u8; 3]>(&mut rng);
        check_plan::<u32>(&mut rng);
        check_plan::<u64>(&mut rng);
        check_plan::<[u32; 5]>(&mut rng);
    }
}

#[test]
fn bad_input_is_refused_with_nothing_written() {
    for table in [&[0, 1, 2, 2][..], &[0, 1, 2, 4], &[0, 1, 2], &[0, 1, 2, 3, 4]] {
        assert_eq!(BlockPlan::new(2, 2, 1, table).unwrap_err(), Error::NotPermutation);
    }
    assert_eq!(BlockPlan::new(1, 1, 0, &[0]).unwrap_err(), Error::ElementSize);
    assert_eq!(BlockPlan::new(0, 1, 1, &[]).unwrap_err(), Error::BlockShape);
    let vast = Scan::new(ScanKind::Snake, 1 << 16, 1 << 16).unwrap();
    assert_eq!(BlockPlan::from_scan(&vast, 1).unwrap_err(), Error::Overflow);

    let plan = BlockPlan::new(2, 2, 1, &[3, 2, 1, 0]).unwrap();
    let mut out = [0u8; 6];
    assert_eq!(plan.gather(Grid::new(&[1; 6], 2, 3).unwrap(), &mut out), Err(Error::BlockShape));
    assert_eq!(plan.gather(Grid::new(&[1; 8], 2, 4).unwrap(), &mut out), Err(Error::ShortBuffer));
    assert_eq!(out, [0; 6]);
    let wide = Grid::new(&[1u16; 4], 2, 2).unwrap();
    assert_eq!(plan.gather(wide, &mut [0; 4]), Err(Error::ElementSize));
}
