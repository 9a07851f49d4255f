//! The verifier's exports: no allocator and no glue. JavaScript writes into one fixed [`Window`] and calls a step.
//! `src/wasm/window.ts` is the other side.
#![no_std]

use core::cell::UnsafeCell;

use merklesig_core::hash::{Function, Hasher, ONLY_SHA256};
use merklesig_core::set::Spec;
use merklesig_core::verify::{self, Claim, Plan};

/// Eight HSS levels of H25 and W1 take 74,988 bytes.
const MAX_SIGNATURE: usize = 1 << 17;
const MAX_KEY: usize = 1 << 12;
const CHUNK: usize = 1 << 16;

#[repr(C)]
struct Window {
    spec: Spec,
    plan: Plan,
    /// A piece of the message, or its digest.
    chunk: [u8; CHUNK],
    key: [u8; MAX_KEY],
    signature: [u8; MAX_SIGNATURE],
    /// JavaScript parks a copy of it between the pieces of a stream.
    hasher: Hasher,
}

// JavaScript knows these sizes.
const _: () = assert!(size_of::<Plan>() == 312 && size_of::<Hasher>() == 32 + 16 * 354);

struct Shared(UnsafeCell<Window>);
// SAFETY: a module instance has one thread.
unsafe impl Sync for Shared {}
// SAFETY: every field is a plain number, for which zero is valid.
static WINDOW: Shared = Shared(UnsafeCell::new(unsafe { core::mem::zeroed() }));

fn shared() -> &'static mut Window {
    // SAFETY: each export calls this once, and none calls another or back into JavaScript.
    unsafe { &mut *WINDOW.0.get() }
}

#[unsafe(no_mangle)]
pub extern "C" fn window() -> *mut u8 {
    WINDOW.0.get().cast()
}

/// Returns 0, or a `Refusal`.
#[unsafe(no_mangle)]
pub extern "C" fn plan(key_bytes: usize, signature_bytes: usize) -> u32 {
    let Window { spec, plan, key, signature, .. } = shared();
    verify::plan(spec, &key[..key_bytes], &signature[..signature_bytes], plan)
        .map_or_else(|refusal| refusal as u32, |()| 0)
}

/// Whether the signature that `plan` accepted is valid for the digest at the start of the chunk.
#[unsafe(no_mangle)]
pub extern "C" fn check(key_bytes: usize, signature_bytes: usize) -> bool {
    let Window { spec, chunk, key, signature, .. } = shared();
    // The standard families find their own way through what `plan` accepted, which spares a thin verifier the sizes.
    let (key_bytes, signature_bytes) =
        if cfg!(feature = "thin") { (MAX_KEY, MAX_SIGNATURE) } else { (key_bytes, signature_bytes) };
    verify::check(
        spec,
        &[Claim { key: &key[..key_bytes], signature: &signature[..signature_bytes], digest: chunk }],
    )
}

/// False if this build lacks the function.
#[unsafe(no_mangle)]
pub extern "C" fn start(function: u32) -> bool {
    let Window { hasher, .. } = shared();
    hasher.reset(Function(function));
    hasher.set_live(1);
    Function(function).is_built()
}

#[unsafe(no_mangle)]
pub extern "C" fn update(bytes: usize) {
    let Window { hasher, chunk, .. } = shared();
    hasher.absorb(&chunk[..bytes]);
}

/// Leaves the digest at the start of the chunk.
#[unsafe(no_mangle)]
pub extern "C" fn finish(bytes: usize) {
    let Window { hasher, chunk, .. } = shared();
    let bytes = if ONLY_SHA256 { 32 } else { (bytes + 3) & !3 };
    hasher.digest_bytes(&mut chunk[..bytes]);
}

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    if cfg!(feature = "unchecked") {
        // SAFETY: nothing panics once `plan` has accepted the sizes, which the fuzz tests hold the checked builds
        // of this same code to. Saying so takes a sixth or more off a verifier, whose memory holds no secret.
        unsafe { core::hint::unreachable_unchecked() }
    }
    core::arch::wasm32::unreachable()
}
