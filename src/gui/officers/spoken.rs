//! What is heard between a campaign's rounds: the narration, and the sound of each outcome.

use bevy::prelude::*;

use super::bench::Bench;
use super::rail;
use super::tableau::Laid;
use crate::gui::effects::Narration;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::play::primes::{Coaching, Event};
use crate::play::{Announcement, Match};
use crate::present::Side;
use crate::present::officers::{
    Ending, OfficerCard, Role, Route, Setback, TurningPoint, choosing, reward,
};
use crate::rules::tiles::Hand;
use crate::rules::tiles::campaign::{Campaign, Stage};
use crate::words::{and, marks, say, sentences};

pub fn plugin(app: &mut App) {
    let systems = (tell_reward, describe, sound_stage).chain();
    app.add_systems(
        Update,
        systems
            .in_set(Step::Arrange)
            .run_if(resource_exists::<Bench>),
    );
}

/// What a screen reader calls a card.
pub fn card(bench: &Bench, laid: &Laid) -> String {
    let (piece, face) = (laid.piece, bench.face(laid.piece));
    let tile = marks::in_full(face);
    let name = match (laid.role.and_then(Role::caption), piece.side) {
        (Some(caption), _) => say!("campaign-card-shown", caption, tile),
        (_, Side::Far) => say!("campaign-card-theirs", tile),
        _ if bench.hand.holds(piece.tile) => say!("campaign-card-held", tile),
        _ => say!("campaign-card-spare", tile),
    };
    sentences(
        [name]
            .into_iter()
            .chain(choosing::explain(face, bench.is_idle(piece))),
    )
}

fn listed(hand: Hand) -> String {
    and(hand.tiles().map(marks::in_full))
}

fn tell_reward(mut announcements: MessageReader<Announcement>, mut narration: ResMut<Narration>) {
    for announcement in announcements.read() {
        if let Announcement::Primes(Event::Rewarded(taken)) = announcement {
            narration.say(reward::taken(*taken));
        }
    }
}

fn describe(
    (game, bench, coaching): (Res<Match>, Res<Bench>, Res<Coaching>),
    mut narration: ResMut<Narration>,
) {
    let campaign = &bench.campaign;
    let Some(table) = campaign.table.filter(|_| !coaching.is_busy()) else {
        return;
    };
    let officer = OfficerCard::of(&game, campaign).in_prose;
    let theirs = say!("campaign-their-hand", tiles = listed(table.hand));
    let coached = coaching
        .debrief
        .map(|it| TurningPoint::of(campaign, it).in_prose());
    let coached = coached.unwrap_or_default();
    narration.describe(sentences(match campaign.stage {
        Stage::Reward => vec![
            reward::verdict(campaign),
            officer,
            theirs,
            say!("campaign-choose-reward"),
        ],
        Stage::Setback => vec![Setback::of(campaign).verdict, officer, coached],
        Stage::Over => vec![Ending::of(&game, campaign).in_prose(), officer, coached],
        _ => vec![
            Route::of(&game, campaign).in_prose,
            officer,
            theirs,
            say!("campaign-own-hand", tiles = listed(campaign.hand)),
            choosing::next_round(campaign),
            choosing::running_sum(campaign).unwrap_or_default(),
        ],
    }));
}

/// What to say of a pick: what to do with the card that is lifted, or else the hand as it now is.
pub fn pick(bench: &Bench) -> String {
    match (bench.lifted, bench.campaign.stage) {
        (None, Stage::Choosing) => say!("campaign-own-hand", tiles = listed(bench.hand)),
        _ => rail::prompt(bench),
    }
}

/// Each step is heard once, however often the player comes back to it.
fn sound_stage(
    bench: Res<Bench>,
    mut cues: MessageWriter<Cue>,
    mut heard: Local<Option<Campaign>>,
) {
    let campaign = &bench.campaign;
    if heard.as_ref() == Some(campaign) {
        return;
    }
    *heard = Some(campaign.clone());
    cues.write(match (campaign.stage, campaign.lead().signum()) {
        (Stage::Arrival, _) => Cue::Card,
        (Stage::Choosing | Stage::Playing, _) => Cue::Deal,
        (Stage::Reward, _) => Cue::Honour,
        (_, 1) => Cue::Win,
        (_, 0) => Cue::Bell,
        _ => Cue::Loss,
    });
}
