use bevy::input::keyboard::Key;

use super::*;
use crate::ai::sea::{Medal, Pacesetter, Par};
use crate::gui::frame::viewport::Viewport;
use crate::gui::sea::art::{Hull, Look, Piece};
use crate::gui::sea::layout::ChartLayout;
use crate::gui::sea::tests::{BATTLE, are_apart_within, at, battle, begin, count, open};
use crate::gui::tests::room::Room;
use crate::play::Screen;
use crate::play::sea::{Placement, Sea, act};
use crate::play::tests::drive::{Drive, as_ann, cheat, enemy_squares};
use crate::rules::sea::{Action, BoatsMode, Log, Rules, SOLO, Squares};
use crate::rules::{Game, Level};

/// Sinks the fleet of a Challenge in so many shots.
fn win_challenge(shots: usize, width: u32, height: u32) -> Room {
    let mut room = begin(Rules::CHALLENGE, width, height);
    let ships = enemy_squares(room.world());
    let misses = (Squares::board(10) - ships)
        .iter()
        .take(shots - ships.len());
    for square in misses.chain(ships.iter()) {
        room.world_mut()
            .write_message(act(SOLO, Action::Fire(square)));
    }
    room.settle();
    room
}

#[test]
fn a_challenge_names_its_medal_and_what_hard_takes_on_the_same_fleet() {
    let par = Par::of(Rules::CHALLENGE).unwrap();
    let gold = par.line(Medal::Gold);
    let mut room = win_challenge(gold + 1, 1280, 720);
    let record = room.record();
    let Game::Sea(log) = &record.game else {
        panic!("another game")
    };
    let mut hard = Pacesetter::new(log, Level::Hard, record.seed.unwrap());
    hard.advance(60);
    let hard = hard.finished().unwrap();
    let score = match hard.winner() {
        Some(SOLO) => format!("Hard took {} shots", hard.shots(SOLO)),
        _ => "Hard ran out of shots".into(),
    };
    let text = room.text();
    assert!(
        text.contains(&format!("That wins silver. Gold is {gold} shots.")),
        "{text}"
    );
    assert!(text.contains(&score), "{text}");

    room.press("Ranking");
    assert!(room.text().contains(&format!("{} shots", gold + 1)));
    assert!(room.text().contains("Place 1: "));
    room.key(Key::Escape);
    room.press("Play again");
    assert!(room.world().resource::<Sea>().moves.is_empty());
    assert!(!room.world().contains_resource::<Benchmark>());
}

#[test]
fn the_medal_within_reach_counts_down_and_then_gives_way_to_the_next() {
    let par = Par::of(Rules::CHALLENGE).unwrap();
    let [gold, silver, _] = Medal::ALL.map(|medal| par.line(medal));
    let mut room = begin(Rules::CHALLENGE, 1280, 720);
    let misses = Squares::board(10) - enemy_squares(room.world());
    let mut misses = misses.iter().map(|square| square.to_string());
    let mut text_after = |shots: usize| {
        for square in misses.by_ref().take(shots) {
            room.click(at(&room, &square));
        }
        room.settle();
        room.text()
    };
    let text = text_after(gold - 1);
    assert!(
        text.contains(&format!("Gold: {gold} shots or fewer, 1 to go.")),
        "{text}"
    );
    let text = text_after(1);
    assert!(
        text.contains(&format!("Gold: {gold} shots or fewer, now out of reach.")),
        "{text}"
    );
    assert!(
        text.contains(&format!("{} to go.", silver - gold)),
        "{text}"
    );
}

#[test]
fn the_last_shot_of_a_battle_leaves_both_fleets_on_show_and_says_how_close_it_was() {
    let mut room = battle(&["A3", "A1", "B3", "B1", "A1", "J7", "B1", "J6"], 1280, 720);
    room.click(at(&room, "C1"));
    room.settle();
    let text = room.text();
    for words in [
        "So close: Computer needed just 3 more hits.",
        "Your waters",
        "Yours, Submarine (2): 1 of 1 afloat",
        "Enemy, Submarine (2): 0 of 1 afloat",
    ] {
        assert!(text.contains(words), "{words} in {text}");
    }
    assert_eq!(
        count(&mut room, |piece| matches!(piece, Piece::Ship(..))),
        4
    );
}

#[test]
fn a_loss_says_how_close_it_was_and_leaves_no_sprite_behind() {
    let json = r#"{"format": 1, "game": "sea-battle", "name": "Boris", "player": ["A1-B1"],
        "computer": ["J9-J10"], "moves": ["J9", "A1", "E6", "B1"]}"#;
    let mut room = open(json, 844, 390);
    room.press("Close");
    assert!(
        room.text()
            .contains("So close: Boris needed just 1 more hit.")
    );
    assert_eq!(
        count(&mut room, |piece| piece
            == Piece::Ship(Hull::usual(2), Look::Afloat)),
        1
    );
    room.press("Menu");
    room.settle();
    assert_eq!(count(&mut room, |_| true), 0);
}

#[test]
fn a_won_battle_offers_the_next_level() {
    let mut room = Room::sized(as_ann(default()), 390, 844);
    room.ask(Request::NewGame(Game::Sea(Log::new(BATTLE)), Level::Easy));
    room.settle();
    room.press("Random");
    room.press("Ready");
    cheat(&mut room, 99);
    room.settle();
    assert!(room.text().contains("20 of 20 hits"));
    room.press("Try Normal");
    assert_eq!(room.state::<Screen>(), Screen::Placement);
    assert_eq!(room.world().resource::<Placement>().level, Level::Normal);
}

#[test]
fn no_part_of_a_result_is_clipped_or_overlaps() {
    let mut room = win_challenge(20, 1280, 720);
    let sea_game = (**room.world().resource::<Sea>()).clone();
    let ending = Ending::of(room.world().resource(), &sea_game, SOLO, Activity::Live);
    let panel = Panel {
        rematch_note: None,
        ending: &ending,
        occasion: Some("Daily challenge".into()),
        appraisal: Vec::new(),
        trophy: Trophy::of(&ending),
        swing: 0.0,
        hits: Vec::new(),
        lines: MedalLine::all(&sea_game),
    };
    for size in [
        (360, 640),
        (390, 844),
        (640, 360),
        (844, 390),
        (900, 560),
        (1280, 720),
        (3840, 2160),
    ] {
        room.resize(size.0 as f32, size.1 as f32);
        room.frames(3);
        let rect = room.world().resource::<ChartLayout>().result.unwrap();
        let layout = ResultLayout::new(rect, &panel, true, true);
        let mut parts = vec![
            layout.headline,
            layout.trophy,
            layout.words.shrink(0.5),
            layout.games,
            layout.others,
        ];
        let optional = [
            layout.occasion,
            layout.extra,
            layout.measure,
            layout.order_sunk,
            layout.strip,
        ];
        parts.extend(optional.into_iter().flatten());
        let window = room.world().resource::<Viewport>().rect;
        assert!(
            are_apart_within(&parts, layout.panel.intersect(window)),
            "{size:?}"
        );
        assert!(layout.words.height() >= 80.0, "{size:?}");
    }
}

#[test]
fn the_daily_challenge_is_named_with_its_date_in_play_and_in_its_result() {
    let mut room = Room::sized(as_ann(default()), 1280, 720);
    room.ask(Request::Daily);
    room.settle();
    let day = crate::words::day(room.record().daily.unwrap());
    let title = format!("Daily challenge · {day}");
    assert!(room.text().contains(&title));
    cheat(&mut room, 99);
    room.settle();
    let text = room.text();
    assert!(text.contains(&format!("{title} · 1-day streak")), "{text}");
}

#[test]
fn battleboats_counts_turns_and_boats_and_leaves_out_the_shots() {
    let mut room = begin(Rules::boats(BoatsMode::Standard), 1280, 720);
    let text = room.text();
    for words in ["Turn 1", "5 boats to find."] {
        assert!(text.contains(words), "{words} in {text}");
    }
    assert!(!text.contains("0 shots"), "{text}");
    cheat(&mut room, 99);
    room.settle();
    let text = room.text();
    for words in ["It took 17 turns.", "All 5 boats sunk.", ", boat sunk"] {
        assert!(text.contains(words), "{words} in {text}");
    }
}
