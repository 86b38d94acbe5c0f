//! Every vector unit that the processor has, and the plain loops, against naive oracles.

mod faults;
mod fills;
mod moves;
#[allow(dead_code)]
#[path = "../../../tests/api/oracle.rs"]
mod oracle;
mod sums;
mod tiles;

use bytemuck::Pod;
use fastrand::Rng;

use super::simd::for_each_unit;

/// Runs the same random cases on every unit. A failure names the unit and the seed.
fn on_every_unit(cases: u64, case: impl Fn(&mut Rng) -> bool) {
    for_each_unit(|unit| {
        for seed in 0..cases {
            assert!(case(&mut Rng::with_seed(seed)), "{unit}, seed {seed}");
        }
    });
}

pub(super) fn random<T: Pod>(rng: &mut Rng, len: usize) -> Vec<T> {
    let mut cells = vec![T::zeroed(); len];
    rng.fill(bytemuck::cast_slice_mut(&mut cells));
    cells
}

fn same_bytes<T: Pod>(these: &[T], those: &[T]) -> bool {
    bytemuck::cast_slice::<T, u8>(these) == bytemuck::cast_slice::<T, u8>(those)
}

#[test]
fn the_units_run_from_the_widest_to_plain_loops() {
    let mut names = Vec::new();
    for_each_unit(|unit| {
        assert_eq!(crate::kernel(), unit);
        names.push(unit.to_owned());
    });
    #[cfg(target_arch = "x86_64")]
    assert_eq!(names.contains(&"avx2".to_owned()), is_x86_feature_detected!("avx2"));
    #[cfg(target_arch = "aarch64")]
    assert_eq!(names[0], "neon");
    assert_eq!(names.last().unwrap(), "portable");
}
