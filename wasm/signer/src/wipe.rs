//! Leaves no secret in the module's memory once a call has returned.
//!
//! Wiping by type would miss the copies that moves, `Vec` growth and the bindings make. So the allocator wipes
//! every block that is freed, and JavaScript calls [`wipe_stack`] after every call that it gave a secret.

use core::alloc::{GlobalAlloc, Layout};
use core::hint::black_box;

use dlmalloc::GlobalDlmalloc;
use wasm_bindgen::prelude::*;

/// More than any call uses: the test that scans memory for secrets holds it to that.
const STACK_BYTES: usize = 128 << 10;

struct Wiping;

// SAFETY: it only passes calls on to dlmalloc. The default `realloc` goes through these two, so it wipes too.
unsafe impl GlobalAlloc for Wiping {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the ones that dlmalloc asks for.
        unsafe { GlobalDlmalloc.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block is still the caller's, and `layout.size()` bytes long.
        unsafe {
            block.write_bytes(0, layout.size());
            GlobalDlmalloc.dealloc(black_box(block), layout);
        }
    }
}

#[global_allocator]
static ALLOCATOR: Wiping = Wiping;

#[wasm_bindgen]
pub fn wipe_stack() {
    black_box(&mut [0u8; STACK_BYTES]);
}
