//! What every game shares: the screens, requests and announcements, and the match at the table.

mod announcement;
mod bookmark;
mod request;
mod screen;
mod table;
mod wall_clock;

pub use announcement::{Announcement, Announcer, PrimesEvent, SeaEvent, tell};
pub use bookmark::{Bookmark, ReviewPlace};
pub use request::{Request, Serve};
pub use screen::{MenuEntry, Screen};
pub use table::*;
pub use wall_clock::WallClock;
