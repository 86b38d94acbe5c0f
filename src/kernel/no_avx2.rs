//! Stands in for AVX2 on other processors. No value of it exists, so its callers compile away.

use std::ops::{Add, Mul};

#[derive(Clone, Copy)]
pub(super) enum Avx2 {}

#[derive(Clone, Copy)]
pub(super) struct Vector;

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        None
    }

    pub(super) fn run<R>(self, _: impl FnOnce() -> R) -> R {
        match self {}
    }

    pub(super) unsafe fn copy(self, _: *const u8, _: *mut u8, _: usize) {}

    pub(super) unsafe fn copy_reversed<const SIZE: usize>(
        self,
        _: *const u8,
        _: *mut u8,
        _: usize,
    ) {
    }

    pub(super) unsafe fn transpose<const SIZE: usize>(
        self,
        _: (*mut u8, isize),
        _: (*mut u8, isize),
        _: (usize, usize),
    ) {
    }

    pub(super) fn zero(self) -> Vector {
        Vector
    }

    pub(super) fn words(self, _: impl Fn(usize) -> u64) -> Vector {
        Vector
    }

    pub(super) unsafe fn pick<const UNIT: usize>(
        self,
        _: Vector,
        _: *const u8,
        _: &[u8; 32],
    ) -> Vector {
        Vector
    }

    pub(super) unsafe fn put<const UNIT: usize>(self, _: Vector, _: usize, _: *mut u8) {}
}

impl Vector {
    pub(super) unsafe fn store_as<T>(self, _: *mut T) {}
}

impl Add for Vector {
    type Output = Self;

    fn add(self, _: Self) -> Self {
        Vector
    }
}

impl Mul for Vector {
    type Output = Self;

    fn mul(self, _: Self) -> Self {
        Vector
    }
}
