//! Each side's nameplate: its name, its points, the rounds that it has won, and its 5.

mod nameplate;
mod places;
mod progress;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use nameplate::{Five, Nameplate};
pub use places::Places;
use progress::Progress;

use super::beats::Beat;
use super::layout::TableLayout;
use super::pace::Pace;
use super::passing::Passing;
use super::payout::Payout;
use crate::gui::frame::Pane;
use crate::gui::kit::{Emblem, Kit, Plate, ornament};
use crate::gui::online::Remote;
use crate::play::primes::{Phase, Table};
use crate::play::{Match, Screen};
use crate::present::primes::{Lead, PlayerStanding, Standing, near_seat, party_at};
use crate::present::{Party, Side};
use crate::rules::tiles::campaign::Stage;
use crate::rules::{Occupant, Seat};
use crate::words::{self, say};

/// The game as far as it has been shown, which is behind the real one while anything flies.
#[derive(SystemParam)]
struct Shown<'w, 's> {
    table: Table<'w, 's>,
    phase: Res<'w, State<Phase>>,
    pace: Res<'w, Pace>,
    payout: Res<'w, Payout>,
    passing: Res<'w, Passing>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_plaques.in_set(Pane::Screen),
            show_signals.in_set(Pane::Bar),
        )
            .run_if(in_state(Screen::Primes).and_then(not(in_state(Phase::GameOver)))),
    );
}

fn show_plaques(
    mut kit: Kit,
    shown: Shown,
    game: Res<Match>,
    layout: Res<TableLayout>,
    remote: Remote,
) {
    let ui = kit.ui("plaques");
    let Standing { players, .. } = Standing::of(&shown.table, &words::names(&game.record));
    for side in Side::BOTH {
        let mut nameplate = shown.nameplate(side, &players[side]);
        if side == Side::Near && nameplate.is_to_play && party_at(&shown.table) != Party::OneScreen
        {
            match layout.ribbon {
                Some(_) if remote.has_bubble(side) => {}
                Some(rect) => ornament::ribbon(&ui, rect, &say!("table-near-turn"), Plate::Brass),
                None => nameplate.has_turn_pill = true,
            }
        }
        let places = Places::within(layout.plaques[side]);
        let medallion = places.medallion;
        match nameplate.progress {
            Progress::Rounds { .. } => nameplate.paint(&ui, &places),
            Progress::Table { .. } => nameplate.paint(&ui, &places.with_room_for_sum()),
        }
        remote.paint_badge(&ui, side, medallion);
    }
}

fn show_signals(mut kit: Kit, layout: Res<TableLayout>, remote: Remote) {
    let ui = kit.ui("signal bubbles");
    for side in Side::BOTH {
        remote.paint_bubble(&ui, side, Places::within(layout.plaques[side]).medallion);
    }
}

/// The medallion of whoever sits in `seat`, and is called `name`.
pub fn emblem_of<'a>(table: &Table, seat: Seat, name: &'a str) -> Emblem<'a> {
    match table.seats.occupant(seat) {
        Occupant::Person | Occupant::Afar => Emblem::person(seat, name),
        Occupant::Computer(level) => Emblem::Computer(level),
        Occupant::Officer(officer, _) => Emblem::Officer(officer),
    }
}

impl Shown<'_, '_> {
    fn nameplate<'a>(&self, side: Side, player: &'a PlayerStanding) -> Nameplate<'a> {
        let seat = side.seat(near_seat(&self.table));
        let occupant = self.table.seats.occupant(seat);
        let is_in_play = self.pace.starter_known() && *self.phase != Phase::Study;
        let in_round = Nameplate {
            side,
            name: match occupant {
                Occupant::Officer(..) => {
                    say!("table-plate-officer", officer = player.name.as_str())
                }
                _ => player.name.clone(),
            },
            emblem: emblem_of(&self.table, seat, &player.name),
            is_to_play: is_in_play && self.passing.from().or(self.table.turn()) == Some(seat),
            has_turn_pill: false,
            points: player.points - self.payout.owed_to(side),
            lead: self.lead_tag(side),
            progress: match player.carried {
                Some(carried) => Progress::Table { carried },
                None => Progress::Rounds {
                    won: player.rounds_won,
                    count: self.table.rounds.setup.length.get() as usize,
                },
            },
            five: Five::of(player),
            last_played: player.last_played,
        };
        match **self.phase {
            Phase::Summary => self.in_tally(in_round),
            Phase::Study if self.table.turn().is_none() => in_round.after_penalty(),
            _ => in_round,
        }
    }

    /// The penalty, the bonus and the round's pip each reach the plate in their own beat.
    fn in_tally<'a>(&self, mut plate: Nameplate<'a>) -> Nameplate<'a> {
        let Some(result) = self.table.rounds.results.last() else {
            return plate;
        };
        let seat = plate.side.seat(near_seat(&self.table));
        let score = result.scores[seat];
        plate.points = self.pace.counted(score) - self.payout.owed_to(plate.side);
        plate.last_played = plate
            .last_played
            .filter(|_| self.pace.hands_in_view(Phase::Summary));
        if score.penalty != 0 && self.pace.beat(Beat::Penalty).has_begun() {
            plate.five = Five::Missed;
        }
        if let Progress::Rounds { won, .. } = &mut plate.progress
            && result.winner == Some(seat)
            && !self.pace.beat(Beat::Pip).has_arrived()
        {
            *won -= 1;
        }
        plate
    }

    /// It waits for the coins, so that it agrees with the points beside it.
    fn lead_tag(&self, side: Side) -> Option<String> {
        let lead = Lead::of(&self.table);
        let is_paid = self.payout.is_settled() && self.pace.hands_in_view(**self.phase);
        let is_half_way = self.table.rounds.stage() == Some(Stage::Choosing);
        let is_final = self.table.turn().is_none() && !is_half_way;
        (is_paid && lead.leader() == Some(side)).then(|| lead.tag(is_final))
    }
}
