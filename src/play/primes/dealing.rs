//! Gets the next round ready while this one is played: the toss, and hands that are fair.

use bevy::prelude::*;

use super::pieces::Rounds;
use super::upcoming::{Upcoming, ask_again};
use super::{Phase, request};
use crate::ai::tiles::{Deal, Pairing};
use crate::play::game::{Activity, Match, Request, Serve};
use crate::rules::tiles::{Move, Rules, Setup, Variant};
use crate::rules::{Occupant, Record, Seat};

pub fn plugin(app: &mut App) {
    app.init_resource::<Upcoming<Deal>>().add_systems(
        Update,
        (
            ask_again.before(Serve).run_if(in_state(Phase::Dealing)),
            screen_ahead
                .after(Serve)
                .run_if(not(in_state(Phase::Dealing))),
        ),
    );
}

fn screen_ahead(
    game: Option<Res<Match>>,
    activity: Res<State<Activity>>,
    rounds: Res<Rounds>,
    mut upcoming: ResMut<Upcoming<Deal>>,
) {
    let game = game.filter(|_| *activity != Activity::Review);
    upcoming.advance(game.and_then(|game| next_deal(&game.record, &rounds)));
}

/// Deals the next round, or waits in [`Phase::Dealing`] until its hands are found. Online, the
/// server deals.
pub fn deal_next(
    (game, rounds): (Res<Match>, Res<Rounds>),
    mut upcoming: ResMut<Upcoming<Deal>>,
    mut phase: ResMut<NextState<Phase>>,
    mut requests: MessageWriter<Request>,
) {
    if game.record.is_online() {
        return;
    }
    let rules = match next_deal(&game.record, &rounds) {
        Some(deal) => upcoming.advance(Some(deal)),
        None => Some(Rules::classic(rounds.setup.target)),
    };
    let Some(rules) = rules else {
        phase.as_mut().set_if_neq(Phase::Dealing);
        return;
    };
    let first = next_starter(&game.record, &rounds);
    requests.write(request(Move::Deal { first, rules }));
}

fn next_starter(record: &Record, rounds: &Rounds) -> Seat {
    let toss = || Setup::toss(record.seed.unwrap_or_default(), rounds.starters.len());
    rounds.due_to_start().unwrap_or_else(toss)
}

/// Nothing unless a round of dealt hands is to come.
fn next_deal(record: &Record, rounds: &Rounds) -> Option<Deal> {
    let variant = record.variant()?;
    let round = rounds.starters.len();
    let is_due = matches!(variant, Variant::Dealt | Variant::Daily)
        && !record.is_online()
        && rounds.resigned.is_none()
        && (round as i32) < rounds.setup.length.get();
    is_due.then(|| Deal {
        seed: record.seed.unwrap_or_default(),
        is_daily: variant == Variant::Daily,
        round,
        first: next_starter(record, rounds),
        pairing: pairing_in(record, round),
    })
}

fn pairing_in(record: &Record, round: usize) -> Pairing {
    let owner = Record::OWNER;
    match (record.occupants()[owner], record.opponent_in(round)) {
        (Occupant::Person, Occupant::Computer(level)) => Pairing::Person(owner, level),
        (Occupant::Computer(level), Occupant::Person) => Pairing::Person(owner.other(), level),
        _ => Pairing::Equals,
    }
}
