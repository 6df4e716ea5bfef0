//! The step from phase to phase, and from screen to screen.

use bevy::prelude::*;

use super::Phase;
use super::dealing::deal_next;
use super::pieces::{Rounds, Turn, clear_tiles};
use crate::play::game::{Activity, Advance, Match, Screen, Settle};

pub fn plugin(app: &mut App) {
    let nothing_dealt =
        |rounds: Res<Rounds>| rounds.starters.is_empty() && rounds.resigned.is_none();
    let after_summary = (
        leave_table.run_if(in_campaign),
        (
            enter(Phase::GameOver).run_if(game_finished),
            deal_next.run_if(not(game_finished)),
        )
            .run_if(not(in_campaign)),
    );
    app.add_systems(
        Settle,
        (
            resume_phase,
            deal_next.run_if(nothing_dealt.and_then(not(in_campaign))),
            (leave_table, clear_tiles).run_if(is_between_rounds),
        )
            .chain()
            .run_if(super::at_table),
    )
    .add_systems(
        Advance,
        (
            deal_next.run_if(in_state(Phase::Dealing)),
            enter(Phase::Turns).run_if(in_state(Phase::Opening)),
            after_summary.run_if(in_state(Phase::Summary)),
        ),
    )
    .add_systems(OnEnter(Phase::Dealing), clear_tiles);
}

fn game_finished(game: Res<Match>) -> bool {
    game.finished
}

fn in_campaign(rounds: Res<Rounds>) -> bool {
    rounds.campaign.is_some()
}

/// A review stays at the card table.
fn is_between_rounds(rounds: Res<Rounds>, turn: Res<Turn>, activity: Res<State<Activity>>) -> bool {
    rounds.campaign.is_some() && turn.0.is_none() && *activity != Activity::Review
}

fn enter(next: Phase) -> impl Fn(ResMut<NextState<Phase>>) {
    move |mut phase| phase.set(next)
}

fn leave_table(mut screen: ResMut<NextState<Screen>>) {
    screen.as_mut().set_if_neq(Screen::Officers);
}

fn resume_phase(
    game: Res<Match>,
    turn: Res<Turn>,
    activity: Res<State<Activity>>,
    mut screen: ResMut<NextState<Screen>>,
    mut phase: ResMut<NextState<Phase>>,
) {
    screen.as_mut().set_if_neq(Screen::Primes);
    phase.set(match (game.finished, turn.0) {
        _ if *activity == Activity::Review => Phase::Study,
        (true, _) => Phase::GameOver,
        (false, Some(_)) => Phase::Turns,
        (false, None) => Phase::Summary,
    });
}
