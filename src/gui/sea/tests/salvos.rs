//! A salvo is aimed shot by shot, fired as one and told in order.

use super::*;
use crate::gui::effects::Narration;
use crate::gui::frame::Warning;

fn salvo_battle(size: (u32, u32)) -> Room {
    let rules = r#""turn": "salvo", "hide_wrecks": true"#;
    under(rules, EASY, &["A1-C1", "A3-B3", "H8-H8"], size)
}

fn aimed(room: &Room) -> Vec<String> {
    let salvo = &room.world().resource::<Aim>().salvo;
    salvo.iter().map(Square::to_string).collect()
}

#[test]
fn a_tap_aims_a_shot_or_takes_it_back_and_fire_works_only_when_all_are_aimed() {
    let mut room = salvo_battle(PHONE);
    let tap = |room: &mut Room, square| stroke(room, at(room, square), at(room, square));
    for square in ["J1", "E5", "J1", "A1"] {
        tap(&mut room, square);
    }
    assert_shows(&mut room, &["Aimed at E5, A1.", "Turn 1"]);
    let panels = room.world().resource::<ChartLayout>().panels.unwrap();
    room.click(panels.fire.unwrap().center());
    assert_eq!(turns(&room), 0);

    tap(&mut room, "H8");
    tap(&mut room, "J10");
    assert_shows(&mut room, &["Every shot is aimed."]);
    room.press("Fire");
    assert_eq!(moves(&room, Seat::Zero), ["E5 A1 H8"]);
    let told = &room.world().resource::<Narration>().text;
    assert!(
        told.contains("E5 missed, A1 hit, H8 sank the Launch (1)."),
        "{told}"
    );
}

#[test]
fn the_shots_land_in_the_order_aimed_and_the_last_salvos_are_marked_and_summed_up() {
    let mut room = salvo_battle(DESKTOP);
    for square in ["E5", "H8", "A1"] {
        click(&mut room, square);
    }
    room.key(Key::Enter);
    assert_eq!(count(&mut room, |piece| piece == Piece::Shell), 3);
    let mut landed = Vec::new();
    for _ in 0..24 {
        let untried = shown(&room).sea_game.view(Seat::Zero).untried();
        let tried = (Squares::board(10) - untried).iter();
        landed.push(
            tried
                .map(|square| square.to_string())
                .collect::<Vec<_>>()
                .join(" "),
        );
        room.frames(1);
    }
    landed.dedup();
    assert_eq!(landed, ["", "E5", "E5 H8", "A1 E5 H8"]);
    room.settle();
    assert_shows(
        &mut room,
        &["Your last salvo: 2 hits, 1 miss", "Computer's last salvo: "],
    );
    assert_eq!(count(&mut room, |piece| piece == Piece::LastShot), 3 + 2);

    click(&mut room, "E5");
    assert!(aimed(&room).is_empty());
    assert!(room.world().resource::<Warning>().0.is_some());
}

#[test]
fn a_salvo_is_aimed_by_keys_by_a_screen_reader_and_by_a_hint() {
    let mut room = salvo_battle((360, 640));
    let (right, aim) = (Key::ArrowRight, Key::Space);
    for key in [
        &aim,
        &aim,
        &right,
        &aim,
        &Key::Backspace,
        &right,
        &Key::Enter,
    ] {
        room.key(key.clone());
    }
    room.activate("B2");
    assert_eq!(aimed(&room), ["E5", "G5", "B2"]);
    room.activate("G5, shot 2");
    assert_shows(&mut room, &["Aimed at E5, B2."]);

    room.insist(Request::Hint);
    room.settle();
    let hint = room.world().resource::<Aim>().hint.clone().unwrap();
    room.key(Key::Enter);
    let fired = room.world().resource::<Sea>().moves[0].1;
    assert_eq!(fired.squares(), hint.squares());
}

#[test]
fn a_salvo_ordered_during_the_computers_turn_loses_its_last_shot_with_a_ship() {
    let json = r#"{"format": 2, "game": "sea-battle", "seed": 1, "rules": {"turn": "salvo"},
        "seats": [{"name": "Ann"}, {"level": "hard"}], "first": 0, "moves": ["J9 J8", "A1 B1"],
        "fleets": [["A1-C1", "A9-B9"], ["A1-C1", "A9-B9"]]}"#;
    let mut room = open(json, 1280, 720);
    for squares in [["J7", "J6"], ["J5", "J4"]] {
        squares
            .into_iter()
            .for_each(|square| snap(&mut room, square));
        room.key(Key::Enter);
    }
    room.settle();
    assert_eq!(moves(&room, Seat::Zero), ["J9 J8", "J7 J6", "J5"]);
}
