//! Hash-based signatures, batch first.
//!
//! Every scheme is the same few things with different hash inputs: chains ([`ots`]), a Merkle tree
//! ([`tree`]) and sometimes a search. Those are written once, over four lanes of the one [`hash::Hasher`].
//! A family ([`xmss`], [`lms`], [`sphincs`]) adds its parameters, its [`scheme::Scheme`] and its byte layout.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "sign")]
extern crate alloc;

pub mod count;
#[cfg(feature = "sign")]
pub mod forward;
pub mod hash;
pub mod lanes;
pub mod lms;
pub mod ots;
#[cfg(feature = "research")]
pub mod research;
pub mod scheme;
#[cfg(feature = "sign")]
pub mod search;
pub mod set;
#[cfg(feature = "sign")]
pub mod sign;
pub mod sphincs;
pub mod tree;
pub mod verify;
pub mod xmss;

/// A thin verifier gives up up to a third of its speed for half its size: it takes only the general paths.
const THIN: bool = !cfg!(any(feature = "standard", feature = "sign"));
