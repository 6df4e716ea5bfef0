//! What every screen of an online game shows: the connections, the signals, and whose turn it is.

mod attention;
mod badge;
mod banner;
mod bubbles;
mod picker;

pub use attention::Title;
pub use badge::paint_bars;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};
use bubbles::Bubbles;
pub use picker::signal_button;

use crate::play::{Activity, Online, Request};
use crate::present::Side;
use crate::present::online::{Rematch, Trouble};
use crate::rules::Move;

/// The room, for a screen to show. Offline, and in a review, it shows nothing.
#[derive(SystemParam)]
pub struct Remote<'w> {
    online: Option<Res<'w, Online>>,
    activity: Res<'w, State<Activity>>,
    bubbles: Res<'w, Bubbles>,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((attention::plugin, bubbles::plugin, picker::plugin));
}

impl Remote<'_> {
    pub fn online(&self) -> Option<&Online> {
        let is_live = *self.activity == Activity::Live;
        self.online.as_deref().filter(|_| is_live)
    }

    pub fn is_on(&self) -> bool {
        self.online().is_some()
    }

    /// Whether something has happened that waits for `Request::Ready`.
    pub fn has_news(&self) -> bool {
        self.online().is_some_and(Online::has_news)
    }

    /// The player's move, until the server confirms or refuses it.
    pub fn sent_move(&self) -> Option<Move> {
        self.online()?.sent_move()
    }

    pub fn rematch(&self) -> Option<Rematch> {
        self.online().map(Rematch::of)
    }

    /// That side's connection, on the edge of its medallion.
    pub fn paint_badge(&self, ui: &Ui, side: Side, medallion: Rect) {
        if let Some(online) = self.online() {
            badge::paint(ui, online, side, medallion);
        }
    }

    pub fn has_bubble(&self, side: Side) -> bool {
        self.is_on() && self.bubbles.signal(side).is_some()
    }

    /// That side's latest signal, for a while. It lies over whatever is next to the medallion.
    pub fn paint_bubble(&self, ui: &Ui, side: Side, medallion: Rect) {
        if let Some(signal) = self.bubbles.signal(side).filter(|_| self.is_on()) {
            bubbles::paint(ui, signal, medallion);
        }
    }

    pub fn has_banner(&self) -> bool {
        self.online().and_then(Trouble::of).is_some()
    }

    /// Says what is wrong, if anything is, and returns the remedy once that is pressed.
    pub fn show_banner(&self, ui: &mut Ui, rect: Rect) -> Option<Request> {
        banner::show(ui, rect, Trouble::of(self.online()?)?)
    }
}
