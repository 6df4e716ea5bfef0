//! The card table for a screen reader.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Rect;

use super::art::CARD;
use super::board::Board;
use super::hand::{Handling, Liveness};
use super::inspection::Inspection;
use super::layout::TableLayout;
use super::meeting::Meeting;
use super::outlook::Outlook;
use super::pace::{Pace, hands_in_view};
use super::study::Study;
use crate::gui::art::motion::Motion;
use crate::gui::effects::Narration;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Kit, access};
use crate::play::primes::{Event, Face, Owner, Phase, Place, Rounds, Table};
use crate::play::{Activity, Announcement, HeadToHead, Match, Screen};
use crate::present::primes::{
    GameResult, Lead, Preview, RoundSummary, Standing, describe, near_seat, officer_key,
};
use crate::present::records::head_to_head_in;
use crate::present::{Audience, Side, lesson};
use crate::rules::Seat;
use crate::rules::tiles::{Mark, Tile};
use crate::words::{self, marks, say, sentences};

/// What a screen reader calls each card.
#[derive(SystemParam)]
struct Namer<'w> {
    board: Res<'w, Board>,
    outlook: Res<'w, Outlook>,
    rounds: Res<'w, Rounds>,
    game: Res<'w, Match>,
    activity: Res<'w, State<Activity>>,
}

pub fn plugin(app: &mut App) {
    let playing = in_state(Screen::Primes).and_then(not(in_state(Activity::Review)));
    app.add_systems(
        Update,
        (tell_moves, tell_new_mark, tell_cards, describe_results)
            .chain()
            .in_set(Step::Arrange)
            .run_if(playing),
    )
    .add_systems(
        EguiPrimaryContextPass,
        offer_cards.in_set(Pane::Screen).run_if(hands_in_view),
    );
}

fn tell_moves(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    game: Res<Match>,
    mut narration: ResMut<Narration>,
) {
    let viewer = table.viewer();
    let mut has_moved = false;
    for announcement in announcements.read() {
        narration.say(match announcement {
            Announcement::Primes(event) => describe(event, &table.rounds, &game.record, viewer),
            Announcement::PositionChanged => standing(&table, &game),
            _ => continue,
        });
        has_moved |= !matches!(announcement, Announcement::Primes(Event::Hint(_)));
    }
    if has_moved && table.turn() == Some(viewer) {
        let names = words::names(&game.record);
        if let Some(lead) = Lead::under_way(&table) {
            narration.say(lead.sentence(&names, near_seat(&table)));
        }
        let tiles = table.hand(viewer).to_string();
        narration.say(match game.record.is_on_one_screen() {
            true => say!("table-spoken-named-turn", name = &names[viewer], tiles),
            false => say!("table-spoken-turn", tiles),
        });
    }
}

fn tell_new_mark(
    meeting: Res<Meeting>,
    mut narration: ResMut<Narration>,
    mut told: Local<Option<Mark>>,
) {
    if let Some(mark) = meeting.mark()
        && told.replace(mark) != Some(mark)
    {
        let explanation = marks::explanation(mark);
        narration.say(say!("table-spoken-new-mark", explanation));
    }
}

/// The card that the keys or a finger have reached, and an officer's reply to it.
fn tell_cards(
    namer: Namer,
    (handling, inspection): (Res<Handling>, Res<Inspection>),
    game: Res<Match>,
    mut narration: ResMut<Narration>,
    mut last: Local<Option<(Seat, Tile)>>,
) {
    let board = &namer.board;
    let lifted = handling.selected.map(|tile| (board.handled(), tile));
    let reached = inspection.0.or(lifted);
    if let Some((seat, tile)) = reached.filter(|_| reached != *last) {
        narration.say(namer.name(seat, tile));
        if let Some(reply) = namer
            .outlook
            .reply_to_lifted()
            .filter(|_| reached == lifted)
        {
            narration.say(reply.sentence(&words::names(&game.record)[seat.other()]));
        }
    }
    *last = reached;
}

fn describe_results(
    table: Table,
    game: Res<Match>,
    study: Study,
    tallies: Res<HeadToHead>,
    phase: Res<State<Phase>>,
    pace: Res<Pace>,
    mut narration: ResMut<Narration>,
) {
    let activity = study.activity();
    let result = match **phase {
        Phase::Summary if pace.hands_in_view(Phase::Summary) => return,
        Phase::Summary => {
            RoundSummary::of(&table, &game, activity).map(|summary| summary.in_prose())
        }
        Phase::GameOver => {
            let result = GameResult::of(&game, &table.rounds, activity, table.viewer());
            let tally = head_to_head_in(&tallies, &game.record);
            let tally = tally.map(|words| say!("narration-sentence", words));
            Some(sentences([result.in_prose()].into_iter().chain(tally)))
        }
        Phase::Dealing | Phase::Opening | Phase::Turns | Phase::Study => None,
    };
    let teaching = study.lesson().map(|current| {
        let words = lesson::words_with_prompt(current, **phase);
        say!("lesson-spoken", title = lesson::title(current), words)
    });
    if result.is_some() || teaching.is_some() {
        narration.describe(sentences(result.into_iter().chain(teaching)));
    }
}

fn offer_cards(
    mut kit: Kit,
    cards: Query<(&Face, &Owner, &Motion)>,
    namer: Namer,
    (table, game): (Table, Res<Match>),
    layout: Res<TableLayout>,
    liveness: Liveness,
    mut pace: ResMut<Pace>,
) {
    let ui = kit.game_ui("cards");
    access::label(&ui, layout.tray, &standing(&table, &game));
    for (&Face(tile), &Owner(owner), motion) in &cards {
        let side = namer.board.side(owner);
        let is_held = namer.board.place(owner, tile) == Place::InHand;
        let pose = motion.destination();
        let rect = Rect::from_center_size(pose.at, CARD * pose.scale);
        let is_usable = owner == namer.board.handled() && is_held && liveness.is_live();
        let name = || namer.name(owner, tile);
        if access::piece(&ui, (side, tile), rect, is_usable, name) {
            pace.play(tile.value());
        }
    }
}

fn standing(table: &Table, game: &Match) -> String {
    let Standing { total, players, .. } = Standing::of(table, &words::names(&game.record));
    let (near, far) = (players.near.points, players.far.points);
    let points = if game.record.is_for_two() {
        let (near_name, far_name) = (players.near.name, players.far.name);
        say!("table-spoken-named-points", near_name, near, far_name, far)
    } else {
        let officer = officer_key(&table.rounds);
        say!("table-spoken-points", near, far, officer)
    };
    sentences([total, points])
}

impl Namer<'_> {
    /// A card that may be played says what it would do. Outside Classic the others say what they
    /// are worth, and a mark is explained.
    fn name(&self, seat: Seat, tile: Tile) -> String {
        let board = &self.board;
        let is_held = board.place(seat, tile) == Place::InHand;
        let is_to_play = is_held && seat == board.handled() && board.mover() == Some(seat);
        let audience = Audience::of(&self.game.record, board.viewer);
        let (side, lies) = (board.side(seat), board.place(seat, tile));
        let place = || match audience.called(side) {
            Some(name) => place_by_name(name, tile, lies),
            None => place_of(side, tile, lies, &self.rounds),
        };
        let name = match Preview::on(board, tile).filter(|_| is_to_play) {
            Some(preview) => preview.in_prose(**self.activity, &audience),
            None if board.has_sums() => self.with_worth(&place(), seat, tile),
            None => place(),
        };
        sentences(
            [name]
                .into_iter()
                .chain(tile.mark().map(marks::explanation)),
        )
    }

    fn with_worth(&self, card: &str, seat: Seat, tile: Tile) -> String {
        let worth = self.outlook.worth(&self.board, seat, tile);
        let points = worth.map_or(tile.points(), |(worth, _)| worth.points);
        match self.board.laid(seat, tile) {
            None => say!("table-spoken-worth", card, points),
            Some(laid) if laid.is_ghost => say!("table-spoken-ghost", card, points),
            Some(_) => say!("table-spoken-scored", card, points),
        }
    }
}

fn place_of(side: Side, tile: Tile, place: Place, rounds: &Rounds) -> String {
    let (tile, officer) = (tile.value(), officer_key(rounds));
    match (side, place) {
        (Side::Near, Place::InHand) => say!("table-spoken-near-held", tile),
        (Side::Far, Place::InHand) => say!("table-spoken-far-held", officer, tile),
        (Side::Near, Place::Played(before)) => {
            say!("table-spoken-near-played", tile, order = before + 1)
        }
        (Side::Far, Place::Played(before)) => {
            say!("table-spoken-far-played", officer, tile, order = before + 1)
        }
    }
}

fn place_by_name(name: &str, tile: Tile, place: Place) -> String {
    let tile = tile.value();
    match place {
        Place::InHand => say!("table-spoken-named-held", name, tile),
        Place::Played(before) => say!("table-spoken-named-played", name, tile, order = before + 1),
    }
}
