//! Serves the requests. It is the one folder that knows all the others.

#[cfg(any(target_family = "wasm", test))]
pub mod here;
mod requests;
mod resume;

pub use requests::plugin;
