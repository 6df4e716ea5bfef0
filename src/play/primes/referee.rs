//! The rules as systems, in the one order in which they apply to a move.

use bevy::prelude::*;

use super::pieces::{
    Face, LastPlayed, Owner, Place, RoundResult, RoundScore, RoundTotal, Rounds, RoundsWon, Turn,
    deal_tiles, gather_tiles,
};
use super::{Event, Phase, Table};
use crate::play::game::{Announcement, Announcer, Match, Player, Proposal, Referee, Screen};
use crate::rules::tiles::{self, BONUS, Illegal, Move, Rules, Tile, Worth};
use crate::rules::{self, BySeat, Seat};

pub fn plugin(app: &mut App) {
    let deal = (gather_tiles, open_round, deal_tiles)
        .chain()
        .run_if(resource_exists::<Deal>);
    let round_end = (
        apply_missing_five_penalty,
        decide_round,
        decide_table,
        decide_game,
    )
        .chain()
        .run_if(target_reached);
    let play = (lay_tile, score_tile, pass_turn, round_end)
        .chain()
        .run_if(resource_exists::<Play>);
    app.add_systems(
        Referee,
        (
            validate_deal,
            validate_tile_play,
            deal,
            play,
            resign,
            close_ruling,
        )
            .chain()
            .run_if(super::at_table),
    );
}

/// A deal that has been found legal. It exists only while the referee runs.
#[derive(Resource)]
struct Deal {
    first: Seat,
    rules: Rules,
}

/// A tile play that has been found legal. It exists only while the referee runs.
#[derive(Resource)]
struct Play {
    seat: Seat,
    tile: Tile,
    worth: Worth,
}

fn validate_deal(mut proposal: ResMut<Proposal>, table: Table, mut commands: Commands) {
    let rules::Move::Primes(Move::Deal { first, rules }) = proposal.step else {
        return;
    };
    let rounds = &table.rounds;
    let ruling = if table.turn().is_some() {
        Err(Illegal::RoundUnfinished {
            total: table.total(),
        })
    } else if let Some(campaign) = table.campaign() {
        campaign.check_round(first, rules)
    } else if rounds.all_played() || rounds.resigned.is_some() {
        Err(Illegal::GameOver {
            length: rounds.setup.length,
        })
    } else if rounds.due_to_start() == Some(first.other()) {
        Err(Illegal::OtherSeatStarts)
    } else {
        Ok(())
    };
    proposal.ruling = ruling
        .map(|()| commands.insert_resource(Deal { first, rules }))
        .map_err(Into::into);
}

fn validate_tile_play(mut proposal: ResMut<Proposal>, table: Table, mut commands: Commands) {
    let rules::Move::Primes(Move::Tile { seat, value }) = proposal.step else {
        return;
    };
    let tile = match table.turn() {
        None => Err(Illegal::RoundOver),
        Some(turn) if turn != seat => Err(Illegal::NotYourTurn),
        Some(_) => tiles::check_tile(table.rules().hands[seat], table.hand(seat), value),
    };
    let accept = |tile| {
        let worth = table.moment().worth(tile);
        commands.insert_resource(Play { seat, tile, worth });
    };
    proposal.ruling = tile.map(accept).map_err(Into::into);
}

fn open_round(
    deal: Res<Deal>,
    mut rounds: ResMut<Rounds>,
    mut turn: ResMut<Turn>,
    mut screen: ResMut<NextState<Screen>>,
    mut phase: ResMut<NextState<Phase>>,
    mut announcer: Announcer,
) {
    announcer.announce(Event::Dealt {
        first: deal.first,
        tossed: rounds.due_to_start().is_none(),
    });
    rounds.starters.push(deal.first);
    rounds.rules = deal.rules;
    if let Some(campaign) = &mut rounds.campaign {
        campaign.begin_round(deal.rules);
        screen.as_mut().set_if_neq(Screen::Primes);
    }
    turn.0 = Some(deal.first);
    phase.set(Phase::Opening);
}

fn lay_tile(
    play: Res<Play>,
    mut tiles: Query<(&Face, &Owner, &mut Place)>,
    mut total: ResMut<RoundTotal>,
) {
    let order = tiles
        .iter()
        .filter(|(.., place)| **place != Place::InHand)
        .count();
    for (face, owner, mut place) in &mut tiles {
        if (face.0, owner.0) == (play.tile, play.seat) {
            *place = Place::Played(order);
            total.0 += face.value();
        }
    }
}

fn score_tile(
    play: Res<Play>,
    total: Res<RoundTotal>,
    mut players: Query<(&Player, &mut RoundScore, &mut LastPlayed)>,
    mut announcer: Announcer,
) {
    let Play { seat, tile, worth } = *play;
    for (_, mut score, mut last) in players.iter_mut().filter(|(player, ..)| player.0 == seat) {
        score.tiles += worth.points;
        score.marks += worth.bonus;
        last.0 = Some(tile);
    }
    announcer.announce(Event::Played {
        seat,
        tile,
        total: total.0,
        points: worth.points,
        fired: worth.fired,
    });
}

fn pass_turn(
    total: Res<RoundTotal>,
    rounds: Res<Rounds>,
    mut turn: ResMut<Turn>,
    mut phase: ResMut<NextState<Phase>>,
) {
    turn.0 = turn
        .0
        .filter(|_| !rounds.rules.target.ends(total.0))
        .map(Seat::other);
    phase.as_mut().set_if_neq(if turn.0.is_some() {
        Phase::Turns
    } else {
        Phase::Summary
    });
}

fn target_reached(total: Res<RoundTotal>, rounds: Res<Rounds>) -> bool {
    rounds.rules.target.ends(total.0)
}

fn apply_missing_five_penalty(
    tiles: Query<(&Face, &Owner, &Place)>,
    mut players: Query<(&Player, &mut RoundScore)>,
) {
    for (player, mut score) in &mut players {
        let unplayed = tiles
            .iter()
            .filter(|(_, owner, place)| owner.0 == player.0 && **place == Place::InHand);
        score.penalty = tiles::penalty(unplayed.map(|(face, ..)| face.0).collect());
    }
}

fn decide_round(
    play: Res<Play>,
    total: Res<RoundTotal>,
    mut players: Query<(&Player, &mut RoundScore, &mut RoundsWon)>,
    mut rounds: ResMut<Rounds>,
) {
    let mut sums = BySeat::default();
    for (player, score, _) in &players {
        sums[player.0] = score.sum();
    }
    let mut result = RoundResult {
        total: total.0,
        winner: sums.leader(),
        ended_by: play.seat,
        scores: default(),
    };
    // At an officer's table, only the sums matter.
    let bonus = if rounds.campaign.is_some() { 0 } else { BONUS };
    for (player, mut score, mut won) in &mut players {
        if result.winner == Some(player.0) {
            score.bonus = bonus;
            won.0 += 1;
        }
        result.scores[player.0] = score.0;
    }
    rounds.results.push(result);
}

fn decide_table(mut rounds: ResMut<Rounds>) {
    let rounds = &mut *rounds;
    if let (Some(campaign), Some(round)) = (&mut rounds.campaign, rounds.results.last()) {
        campaign.finish_round(BySeat::from_fn(|seat| round.scores[seat].sum()));
    }
}

fn decide_game(rounds: Res<Rounds>, mut game: ResMut<Match>) {
    game.finished = rounds.all_played();
}

/// A round under way is left as it stands, and counts for nobody.
fn resign(
    mut proposal: ResMut<Proposal>,
    mut game: ResMut<Match>,
    (mut rounds, mut turn): (ResMut<Rounds>, ResMut<Turn>),
    mut phase: ResMut<NextState<Phase>>,
    mut announcer: Announcer,
) {
    let rules::Move::Resign(seat) = proposal.step else {
        return;
    };
    if game.finished || rounds.campaign.is_some() {
        proposal.ruling = Err(rules::Illegal::NoResigning);
        return;
    }
    proposal.ruling = Ok(());
    rounds.resigned = Some(seat);
    turn.0 = None;
    game.finished = true;
    phase.set(Phase::GameOver);
    announcer.announce(Announcement::Resigned(seat));
}

fn close_ruling(mut commands: Commands) {
    commands.remove_resource::<Deal>();
    commands.remove_resource::<Play>();
}
