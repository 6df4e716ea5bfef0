//! Referees online games. It holds the seeds and the fleets, and sends each seat only its view.

mod allowance;
mod connection;
mod database;
mod denial;
mod gate;
pub mod hosting;
mod limits;
mod listener;
mod pace;
mod room;
mod rooms;
mod running;
mod site;
#[cfg(test)]
mod tests;

pub use limits::Limits;
pub use running::{Options, Running, StartError, start};
