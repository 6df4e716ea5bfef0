//! The table itself, and how much of it is cleared once a round is over.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Rect;

use super::layout::TableLayout;
use super::pace::Pace;
use crate::gui::effects::{Felt, Prop, Setting};
use crate::gui::frame::Step;
use crate::play::Screen;
use crate::play::primes::{Phase, Rounds};

/// Where the pieces lie, and which of them are in sight.
#[derive(SystemParam)]
pub struct Cloth<'w> {
    pub layout: Res<'w, TableLayout>,
    pace: Res<'w, Pace>,
    phase: Res<'w, State<Phase>>,
}

impl Cloth<'_> {
    pub fn phase(&self) -> Phase {
        **self.phase
    }

    /// Whether the cards are being dealt, and the player has not asked to get on.
    pub fn is_dealing(&self) -> bool {
        self.phase() == Phase::Opening && !self.pace.is_done()
    }

    /// Whether the pieces in `area` stay on the table. The tally clears its own place, and the
    /// game's result clears it all.
    pub fn shows(&self, area: Rect) -> bool {
        match self.phase() {
            Phase::GameOver => false,
            phase => self.pace.hands_in_view(phase) || !self.layout.tally.intersects(area),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        set_table
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Primes)),
    );
}

fn set_table(layout: Res<TableLayout>, rounds: Res<Rounds>, mut setting: ResMut<Setting>) {
    setting.felt = Some(Felt {
        rect: layout.felt,
        rim: layout.rim,
    });
    setting.props.clone_from(&layout.props);
    if rounds.campaign.is_some() {
        // The campaign's own lanterns stand there.
        setting
            .props
            .retain(|(prop, _)| !matches!(prop, Prop::Lantern));
    }
}
