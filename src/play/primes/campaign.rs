//! The steps of a campaign that come between its rounds.

use bevy::prelude::*;

use super::pieces::Rounds;
use super::request;
use super::upcoming::{Upcoming, ask_again};
use crate::ai::officers::{Debrief, Debriefing, Rung};
use crate::play::game::{
    Activity, Advance, Announcer, Keep, Match, Proposal, Referee, Request, Screen, Serve,
};
use crate::rules;
use crate::rules::tiles::campaign::{Misstep, Officer, Stage};
use crate::rules::tiles::{Log, Move};

/// The coach's work on the table that has just been lost or tied.
#[derive(Resource, Default)]
pub struct Coaching {
    /// The game that it is about.
    log: Option<Log>,
    job: Option<Debriefing>,
    /// Nothing for the few frames that it takes to work out.
    pub debrief: Option<Debrief>,
}

impl Coaching {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Coaching>()
        .init_resource::<Upcoming<Rung>>()
        .add_systems(Referee, rule_between_rounds.run_if(super::at_table))
        .add_systems(
            Advance,
            (
                seat_officer.run_if(at_stage(Stage::Arrival)),
                play_table_again.run_if(at_stage(Stage::Setback)),
            )
                .run_if(in_state(Screen::Officers)),
        )
        .add_systems(
            Keep,
            call_coach.run_if(resource_exists_and_changed::<Match>),
        )
        .add_systems(
            Update,
            (
                ask_again.before(Serve).run_if(awaits_officer),
                screen_ahead.after(Serve).run_if(not(awaits_officer)),
                debrief
                    .after(Serve)
                    .run_if(|coaching: Res<Coaching>| coaching.is_busy()),
            ),
        );
}

fn at_stage(stage: Stage) -> impl Fn(Res<Rounds>) -> bool {
    move |rounds| rounds.stage() == Some(stage)
}

pub fn awaits_officer(world: &World) -> bool {
    *world.resource::<State<Screen>>() == Screen::Officers
        && world.resource::<Rounds>().stage() == Some(Stage::Arrival)
}

fn rule_between_rounds(
    mut proposal: ResMut<Proposal>,
    mut rounds: ResMut<Rounds>,
    mut announcer: Announcer,
) {
    let rules::Move::Primes(step) = proposal.step else {
        return;
    };
    let ruling = match (step, &mut rounds.campaign) {
        (Move::Deal { .. } | Move::Tile { .. }, _) => return,
        (_, None) => Err(Misstep::NoCampaign.into()),
        (Move::Table(table), Some(campaign)) => campaign.sit_down(table),
        (Move::Reward(reward), Some(campaign)) => campaign.take(reward),
    };
    if let (Move::Reward(reward), Ok(())) = (step, &ruling) {
        announcer.announce(super::Event::Rewarded(reward));
    }
    proposal.ruling = ruling.map_err(Into::into);
}

/// The hand of the officer who is to arrive next, if any is.
fn next_rung(game: &Match, rounds: &Rounds) -> Option<Rung> {
    let rank = game.record.variant()?.rank()?;
    let campaign = rounds.campaign.as_ref().filter(|_| !game.finished)?;
    let place = campaign.officer.index() + usize::from(campaign.stage != Stage::Arrival);
    let seed = game.record.seed.unwrap_or_default();
    Some(Rung::new(seed, *Officer::ALL.get(place)?, rank))
}

fn screen_ahead(
    game: Option<Res<Match>>,
    activity: Res<State<Activity>>,
    rounds: Res<Rounds>,
    mut upcoming: ResMut<Upcoming<Rung>>,
) {
    let game = game.filter(|_| *activity != Activity::Review);
    upcoming.advance(game.and_then(|game| next_rung(&game, &rounds)));
}

fn seat_officer(
    (game, rounds): (Res<Match>, Res<Rounds>),
    mut upcoming: ResMut<Upcoming<Rung>>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(table) = upcoming.advance(next_rung(&game, &rounds)) {
        requests.write(request(Move::Table(table)));
    }
}

fn play_table_again(coaching: Res<Coaching>, mut requests: MessageWriter<Request>) {
    if let Some(debrief) = coaching.debrief {
        requests.write(request(Move::Table(debrief.next)));
    }
}

fn call_coach(game: Res<Match>, mut coaching: ResMut<Coaching>) {
    let log = game.record.tiles();
    if coaching.log.as_ref() != log {
        let seed = game.record.seed.unwrap_or_default();
        *coaching = Coaching {
            log: log.cloned(),
            job: log.and_then(|log| Debriefing::new(log, seed)),
            debrief: None,
        };
    }
}

fn debrief(mut coaching: ResMut<Coaching>) {
    coaching.debrief = coaching.job.as_mut().and_then(Debriefing::advance);
    if coaching.debrief.is_some() {
        coaching.job = None;
    }
}
