//! What happens between moves: the coin toss, and the step from phase to phase.

use bevy::prelude::*;

use super::Phase;
use super::pieces::{Rounds, Turn};
use crate::play::game::{Activity, Advance, Match, Request, Screen, Settle};
use crate::rules;
use crate::rules::tiles::{Move, Setup};

pub fn plugin(app: &mut App) {
    let nothing_dealt = |rounds: Res<Rounds>| rounds.starters.is_empty();
    app.add_systems(
        Settle,
        (resume_phase, toss_coin.run_if(nothing_dealt)).run_if(super::at_table),
    )
    .add_systems(
        Advance,
        (
            enter(Phase::Turns).run_if(in_state(Phase::Opening)),
            (
                enter(Phase::GameOver).run_if(game_finished),
                toss_coin.run_if(not(game_finished)),
            )
                .run_if(in_state(Phase::Summary)),
        ),
    );
}

fn game_finished(game: Res<Match>) -> bool {
    game.finished
}

fn enter(next: Phase) -> impl Fn(ResMut<NextState<Phase>>) {
    move |mut phase| phase.set(next)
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

fn toss_coin(game: Res<Match>, rounds: Res<Rounds>, mut requests: MessageWriter<Request>) {
    let toss = || Setup::toss(game.record.seed.unwrap_or_default(), rounds.starters.len());
    let first = rounds.due_to_start().unwrap_or_else(toss);
    requests.write(Request::Move(rules::Move::Primes(Move::Deal { first })));
}
