//! The coins that fly from a played card to its owner, one for each point.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::art::Print;
use super::board::Board;
use super::layout::TableLayout;
use super::pace::hands_in_view;
use super::plaques::Places;
use super::tokens::{Throw, Token};
use super::tray;
use crate::gui::art::motion::Pose;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::preferences::{Preferences, lively};
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::Kit;
use crate::play::primes::{Event, Place};
use crate::play::{Announcement, Screen};
use crate::present::Side;

/// The seconds from a tile's being played to its first coin's leaving.
const FIRST_COIN: f32 = 0.34;
/// The seconds from one coin to the next.
const INTERVAL: f32 = 0.08;
/// The seconds for which a coin flies.
const FLIGHT: f32 = 0.45;

/// The points that have been scored, and have not yet reached a nameplate.
#[derive(Resource, Default)]
pub struct Payout(Vec<Coin>);

struct Coin {
    side: Side,
    /// How many tiles were played before the one that earned it.
    order: usize,
    /// Whether the tile's mark earned it.
    is_bonus: bool,
    /// The seconds since it left the card. Until then they are negative.
    flown: f32,
}

impl Payout {
    pub fn is_settled(&self) -> bool {
        self.0.is_empty()
    }

    pub fn owed_to(&self, side: Side) -> i32 {
        self.0.iter().filter(|coin| coin.side == side).count() as i32
    }
}

pub fn plugin(app: &mut App) {
    let clear = |mut payout: ResMut<Payout>| payout.0.clear();
    app.init_resource::<Payout>()
        .add_systems(
            Update,
            (
                mint_coins
                    .in_set(Step::React)
                    .run_if(in_state(Screen::Primes)),
                (clear.run_if(not(hands_in_view)), fly_coins)
                    .chain()
                    .in_set(Step::Arrange),
            ),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_coins
                .in_set(Pane::Dialog)
                .run_if(hands_in_view.and_then(lively)),
        );
}

fn mint_coins(
    mut announcements: MessageReader<Announcement>,
    board: Res<Board>,
    preferences: Res<Preferences>,
    mut payout: ResMut<Payout>,
) {
    for announcement in announcements.read() {
        match *announcement {
            Announcement::Primes(Event::Played {
                seat, tile, points, ..
            }) => {
                let Place::Played(order) = board.place(seat, tile) else {
                    continue;
                };
                let coin = |index| Coin {
                    side: board.side(seat),
                    order,
                    is_bonus: index >= tile.points(),
                    flown: if preferences.is_still() {
                        FLIGHT
                    } else {
                        -FIRST_COIN - INTERVAL * index as f32
                    },
                };
                payout.0.extend((0..points).map(coin));
            }
            Announcement::Primes(Event::Dealt { .. }) | Announcement::PositionChanged => {
                payout.0.clear();
            }
            _ => {}
        }
    }
}

fn fly_coins(
    mut payout: ResMut<Payout>,
    mut clock: ResMut<FrameClock>,
    mut cues: MessageWriter<Cue>,
) {
    let in_the_air = payout.0.len();
    payout
        .0
        .retain_mut(|coin| !clock.run(&mut coin.flown, FLIGHT));
    if payout.0.len() < in_the_air {
        cues.write(Cue::Coin);
    }
}

fn show_coins(mut kit: Kit, board: Res<Board>, layout: Res<TableLayout>, payout: Res<Payout>) {
    let ui = kit.ui("coins");
    let places = tray::places(&board, &layout);
    for coin in payout.0.iter().filter(|coin| coin.flown > 0.0) {
        let card = layout.laid(coin.side, coin.order, places);
        let print = Print::at(card.scale);
        let source = if coin.is_bonus {
            print.icon().at
        } else {
            print.coin()
        };
        let corner = source.to_vec2() * card.scale;
        let well = Places::within(layout.plaques[coin.side]).points;
        let throw = Throw {
            from: Pose::new(card.at + corner, 0.7),
            to: Pose::new(well.center(), 0.6),
            swell: 0.35,
        };
        Token::Point.paint(&ui, throw.pose(coin.flown / FLIGHT));
    }
}
