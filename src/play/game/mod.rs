//! What every game shares: the screens, requests and announcements, the seats and the match.

mod activity;
mod afar;
mod announcement;
mod bookmark;
mod company;
mod refusal;
mod request;
mod schedules;
mod screen;
mod seats;
mod table;
mod wall_clock;

use bevy::prelude::*;

pub use activity::{Activity, clear_table, switch_to};
pub use afar::{Call, OnlineEvent, ServerError, Trouble};
pub use announcement::{Announcement, Announcer, Notice, PrimesEvent, SeaEvent, tell};
pub use bookmark::{Bookmark, ReviewPlace};
pub use company::{Company, Invitation};
pub use refusal::{NoReview, Refusal};
pub use request::{Arrangement, Request, Serve};
pub use schedules::{Advance, Advise, Keep, Referee, Reset, Settle, headless};
pub use screen::{AtTable, MenuEntry, Screen};
pub use seats::{Player, Seats, Viewer};
pub use table::{Match, Proposal, put_on_table, referee, restore};
pub use wall_clock::WallClock;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_computed_state::<AtTable>()
        .init_state::<Activity>()
        .add_message::<Announcement>()
        .add_message::<Request>()
        .add_plugins((schedules::plugin, seats::plugin, table::plugin));
}
