//! A campaign between its rounds: the route, the officer, the chest, and each table's outcome.

mod card;
pub mod choosing;
mod ending;
pub mod reward;
mod route;
mod setback;

pub use card::OfficerCard;
pub use ending::{Ending, Figure};
pub use route::{Reach, Route, Stop};
pub use setback::{Exhibit, Role, Setback, TurningPoint};
