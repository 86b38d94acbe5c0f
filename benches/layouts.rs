//! Layouts of a million cells, beside the offsets of one scan of the same grid.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ptr;

use magicsq_benches::Target::AtMost;
use magicsq_benches::{Suite, shipped};

const SIDE: u32 = 1024;
const CELLS: usize = (SIDE * SIDE) as usize;

const ZIGZAG: u32 = 18;
const SNAKE: u32 = 20;
const HILBERT: u32 = 23;
const TRANSPOSE: u32 = 256;
const HALF_TURN: u32 = 512 | 1024;
const TYPE_U32: u32 = 38;

/// A `magicsq_panel`.
type Panel = [u32; 5];

/// Square panels, chained as a snake, with every other row of them turned round.
fn chain(scan: u32, side: u32) -> Vec<Panel> {
    let across = SIDE / side;
    let panel = |index: u32| match (index / across, index % across) {
        (row, col) if row % 2 == 0 => [row * side, col * side, side, side, scan],
        (row, col) => [row * side, (across - 1 - col) * side, side, side, scan | HALF_TURN],
    };
    (0..across * across).map(panel).collect()
}

fn ring() -> Vec<u8> {
    let radius = SIDE as usize / 2;
    let byte = |offset: usize| {
        let [down, across] =
            [offset / (2 * radius), offset % (2 * radius)].map(|it| it.abs_diff(radius));
        u8::from((radius.pow(2) / 4..radius.pow(2)).contains(&(down.pow(2) + across.pow(2))))
    };
    (0..CELLS).map(byte).collect()
}

fn layout(suite: &mut Suite, work: String, scan: u32, panels: &[Panel], mask: Option<&[u8]>) {
    shipped! {
        fn magicsq_layout_offsets(usize, usize, *const Panel, usize, *const u8, usize, *mut u32, usize, *mut usize) -> i32;
        fn magicsq_scan_offsets(u32, u64, u64, u64, usize, u32, *mut u32, usize) -> i32;
    }
    let table = RefCell::new(vec![0u32; CELLS]);
    let out = || table.borrow_mut().as_mut_ptr();
    let is_kept = |&offset: &u32| mask.is_none_or(|mask| mask[offset as usize] != 0);
    let expected = Vec::from_iter((0..SIDE * SIDE).filter(is_kept));
    let ours = || {
        let (mask, mask_len) = mask.map_or((ptr::null(), 0), |mask| (mask.as_ptr(), mask.len()));
        let (side, count, mut steps) = (SIDE as usize, panels.len(), 0);
        // SAFETY: each length is that of its buffer.
        let status = unsafe {
            magicsq_layout_offsets(
                side,
                side,
                panels.as_ptr(),
                count,
                mask,
                mask_len,
                out(),
                CELLS,
                &mut steps,
            )
        };
        assert_eq!((status, steps), (0, expected.len()));
    };
    let Some(mut case) = suite.case(work, ours) else { return };
    case.against("magicsq_scan_offsets", AtMost(3.0), || {
        let side = SIDE.into();
        // SAFETY: the length is the table's.
        let status =
            unsafe { magicsq_scan_offsets(scan, side, side, 0, CELLS, TYPE_U32, out(), 4 * CELLS) };
        assert_eq!(status, 0);
    });
    ours();
    let mut found = table.borrow()[..expected.len()].to_vec();
    found.sort_unstable();
    assert!(found == expected);
}

fn main() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (ring, noise) = (ring(), Vec::from_iter((0..CELLS).map(|_| rng.u8(..2))));
    let masks = [("no mask", None), ("a ring", Some(&ring[..])), ("noise", Some(&noise[..]))];
    let scans = [
        ("snake", SNAKE),
        ("column snake", SNAKE | TRANSPOSE),
        ("zigzag", ZIGZAG),
        ("hilbert", HILBERT),
    ];
    Suite::run(|suite| {
        for (name, scan) in scans {
            for side in [SIDE, 64, 16] {
                for (holes, mask) in masks {
                    let work = format!("layout of {side}x{side} {name} panels with {holes}");
                    layout(suite, work, scan, &chain(scan, side), mask);
                }
            }
        }
    });
}
