//! Typed arrays, which lie outside this module's memory.
//!
//! Numbers are made here as `i32` or `u64`, and `set` converts them on their way out. Kernels for
//! all ten types of element would double the module.

use bytemuck::Pod;
use magicsq::{Element, Error, GridMut};
use wasm_bindgen::prelude::*;

use crate::failure::Result;

/// Results are made in windows of this size, which stay in the cache until they are copied out.
/// The module's memory never shrinks, so this also keeps it small.
const WINDOW_BYTES: usize = 1 << 18;

#[wasm_bindgen(raw_module = "../arrays.js")]
extern "C" {
    /// The name of its class.
    #[wasm_bindgen(js_name = kindOf)]
    fn kind_of(array: &Array) -> String;
}

#[wasm_bindgen]
extern "C" {
    /// A typed array.
    pub type Array;
    #[wasm_bindgen(method, getter, js_name = length)]
    pub fn len(this: &Array) -> usize;

    #[wasm_bindgen(method, js_name = set)]
    pub fn set_bytes(this: &Array, source: &[u8]);
    #[wasm_bindgen(method, js_name = set)]
    fn set_i32(this: &Array, source: &[i32], start: usize);
    #[wasm_bindgen(method, js_name = set)]
    fn set_u64(this: &Array, source: &[u64], start: usize);
    #[wasm_bindgen(method, js_name = set)]
    fn set_f64(this: &Array, source: &[f64], start: usize);

    // All typed arrays share this one `set`.
    #[wasm_bindgen(js_namespace = Uint8Array, js_name = "prototype.set.call")]
    fn get_bytes(target: &mut [u8], source: &Array);
    #[wasm_bindgen(js_namespace = Uint8Array, js_name = "prototype.set.call")]
    fn get_i32(target: &mut [i32], source: &Array);
    #[wasm_bindgen(js_namespace = Uint8Array, js_name = "prototype.set.call")]
    fn get_u64(target: &mut [u64], source: &Array);
    #[wasm_bindgen(js_namespace = Uint8Array, js_name = "prototype.set.call")]
    fn get_f64(target: &mut [f64], source: &Array);
}

/// Evaluates `$body` with `$T` as the type in which to make numbers up to `$largest` for `$array`.
macro_rules! with_word {
    ($array:expr, $largest:expr, $T:ident => $body:expr) => {
        if $array.needs_wide_words($largest)? {
            type $T = u64;
            $body
        } else {
            type $T = i32;
            $body
        }
    };
}
pub(crate) use with_word;

/// A type in which numbers are made.
pub trait Word: Element {
    fn put(numbers: &[Self], array: &Array, start: usize);
}

impl Word for i32 {
    fn put(numbers: &[Self], array: &Array, start: usize) {
        array.set_i32(numbers, start);
    }
}

impl Word for u64 {
    /// Only an array of `BigInt`s has room for the top bit, so for the others it is a sign.
    fn put(numbers: &[Self], array: &Array, start: usize) {
        const RUN: usize = 1 << 13;
        let kind = kind_of(array);
        for (run, start) in numbers.chunks(RUN).zip((start..).step_by(RUN)) {
            let signed = run.iter().map(|&number| number as i64);
            match kind.as_str() {
                "BigInt64Array" | "BigUint64Array" => array.set_u64(run, start),
                "Int32Array" => array.set_i32(&Vec::from_iter(signed.map(|it| it as i32)), start),
                _ => array.set_f64(&Vec::from_iter(signed.map(|it| it as f64)), start),
            }
        }
    }
}

/// Zeros, or an error where a plain `vec!` would end the module.
pub fn zeros<T: Pod>(len: usize) -> Result<Vec<T>> {
    let mut zeros = Vec::new();
    zeros.try_reserve_exact(len).map_err(|_| Error::NoMemory)?;
    zeros.resize(len, T::zeroed());
    Ok(zeros)
}

impl Array {
    /// Fails unless the array holds every number up to `largest` exactly.
    pub fn needs_wide_words(&self, largest: u64) -> Result<bool> {
        let kind = kind_of(self);
        let bits = match kind.as_str() {
            "Int8Array" => 7,
            "Uint8Array" => 8,
            "Int16Array" => 15,
            "Uint16Array" => 16,
            "Float32Array" => 24,
            "Int32Array" => 31,
            "Uint32Array" => 32,
            "Float64Array" => 53,
            "BigInt64Array" => 63,
            _ => 64,
        };
        if u128::from(largest) >= (1 << bits) + u128::from(kind.starts_with("Float")) {
            return Err(Error::TypeTooSmall.into());
        }
        Ok(bits > 53 || largest > i32::MAX as u64)
    }

    pub fn is_unsigned(&self) -> bool {
        kind_of(self).contains("Uint")
    }

    pub fn put<T: Word>(&self, numbers: &[T]) {
        T::put(numbers, self, 0);
    }

    /// Has `fill` write windows of whole rows, given the first of them. The last window goes
    /// first: a range fails there if anywhere, and then nothing has been written.
    pub fn fill_rows<T: Word>(
        &self,
        cols: usize,
        fill: impl Fn(u64, &mut [T]) -> magicsq::Result<()>,
    ) -> Result<()> {
        let (len, cols) = (self.len(), cols.max(1));
        let window_len = (WINDOW_BYTES / size_of::<T>() / cols).max(1) * cols;
        let mut window = zeros(window_len.min(len))?;
        for start in (0..len.max(1)).step_by(window_len).rev() {
            let window = &mut window[..window_len.min(len - start)];
            fill((start / cols) as u64, window)?;
            T::put(window, self, start);
        }
        Ok(())
    }

    /// As [`Self::fill_rows`], with each window as a grid.
    pub fn fill_grid<T: Word>(
        &self,
        cols: usize,
        fill: impl Fn(u64, GridMut<'_, T>) -> magicsq::Result<()>,
    ) -> Result<()> {
        self.fill_rows(cols, |row, window| {
            let rows = window.len().checked_div(cols).unwrap_or(0);
            fill(row, GridMut::new(window, rows, cols)?)
        })
    }

    /// The bytes of a `Uint8Array`, as cells.
    pub fn cells<T: Pod>(&self) -> Result<Vec<T>> {
        let mut cells = zeros(self.len() / size_of::<T>())?;
        get_bytes(bytemuck::cast_slice_mut(&mut cells), self);
        Ok(cells)
    }

    /// The numbers of any array but one of `BigInt`s.
    pub fn floats(&self) -> Result<Vec<f64>> {
        let mut floats = zeros(self.len())?;
        get_f64(&mut floats, self);
        Ok(floats)
    }

    /// Its numbers, which must be whole. One that `T` can't hold gives `error`.
    pub fn wholes<T: Pod + TryFrom<i128>>(&self, error: Error) -> Result<Vec<T>> {
        let is_safe = |it: f64| it.fract() == 0.0 && it.abs() < (1u64 << 53) as f64;
        match kind_of(self).as_str() {
            "Int32Array" => self.converted(get_i32, |it| Some(it.into()), error),
            "Uint32Array" => self.converted(get_i32, |it| Some((it as u32).into()), error),
            "BigInt64Array" => self.converted(get_u64, |it| Some((it as i64).into()), error),
            "BigUint64Array" => self.converted(get_u64, |it| Some(it.into()), error),
            _ => self.converted(get_f64, |it| is_safe(it).then_some((it as i64).into()), error),
        }
    }

    fn converted<S: Pod, T: Pod + TryFrom<i128>>(
        &self,
        get: fn(&mut [S], &Array),
        exact: impl Fn(S) -> Option<i128>,
        error: Error,
    ) -> Result<Vec<T>> {
        let (mut source, mut numbers) = (zeros(self.len())?, zeros(self.len())?);
        get(&mut source, self);
        for (number, item) in numbers.iter_mut().zip(source) {
            *number = exact(item).ok_or(Error::NotInteger)?.try_into().map_err(|_| error)?;
        }
        Ok(numbers)
    }
}
