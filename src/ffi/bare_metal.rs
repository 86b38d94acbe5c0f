//! What the standard library would supply, on a target with no operating system.

use core::alloc::{GlobalAlloc, Layout};
use core::panic::PanicInfo;

/// There is no unwinding, so a panic can't become a status. The kernels report their faults without
/// one. Any other traps, for the firmware's fault handler or watchdog: C's `abort` would bring
/// signals and `malloc` with it.
#[panic_handler]
fn trap(_: &PanicInfo<'_>) -> ! {
    loop {
        // SAFETY: each is the processor's undefined instruction, which touches no memory.
        unsafe {
            #[cfg(target_arch = "arm")]
            core::arch::asm!("udf #254");
            #[cfg(target_arch = "riscv32")]
            core::arch::asm!("unimp");
        }
    }
}

unsafe extern "C" {
    fn malloc(bytes: usize) -> *mut u8;
    fn free(block: *mut u8);
}

/// C's heap. Some align their blocks to only 4 bytes, so each is taken with room to align it, and
/// its true start is kept just before the aligned one.
struct Malloc;

#[global_allocator]
static HEAP: Malloc = Malloc;

// SAFETY: the result is aligned, and has `layout.size()` bytes of a block of its own after it.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let header = size_of::<*mut u8>();
        // SAFETY: the block has room for the header, any padding and the data.
        unsafe {
            let block = malloc(header + layout.align() + layout.size());
            if block.is_null() {
                return block;
            }
            let start = block.add(header + (block.addr() + header).wrapping_neg() % layout.align());
            start.cast::<*mut u8>().sub(1).write_unaligned(block);
            start
        }
    }

    unsafe fn dealloc(&self, start: *mut u8, _: Layout) {
        // SAFETY: `alloc` left the block's start there.
        unsafe { free(start.cast::<*mut u8>().sub(1).read_unaligned()) }
    }
}
