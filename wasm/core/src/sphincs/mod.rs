//! SLH-DSA (FIPS 205), SPHINCS+ r3.1 and SPHINCS+C: a FORS few-time key signs the digest, and a hypertree
//! of one-time keys signs that key.
//!
//! ```text
//! seed        SK.seed ‖ SK.prf ‖ PK.seed
//! public key  PK.seed ‖ PK.root
//! signature   R ‖ [counter] ‖ k × (secret ‖ path) ‖ d × (chains ‖ path ‖ [counter]), lowest layer first
//! ```
//! Only SPHINCS+C has the counters.

mod digest;
mod fors;
mod hashing;
#[cfg(feature = "sign")]
mod lockstep;
pub mod params;
#[cfg(feature = "sign")]
pub mod sign;
pub mod verify;
mod wots_c;
