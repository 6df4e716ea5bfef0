//! Two people at one chart.

use bevy::a11y::AccessibilityRequested;
use bevy_egui::EguiOutput;

use super::*;
use crate::gui::effects::Narration;
use crate::gui::sea::props::Prop;
use crate::play::Arrangement;

const BEN: &str = r#"{"name": "Ben"}"#;
const FLEET: [&str; 3] = ["A1-C1", "A3-B3", "H8-H8"];

#[test]
fn a_quick_second_press_never_fires_for_the_other_person() {
    for size in [DESKTOP, PHONE] {
        let mut room = under("", BEN, &FLEET, size);
        click(&mut room, "E5");
        for _ in 0..36 {
            assert!(shown(&room).is_settled() || shown(&room).viewer == Seat::Zero);
            room.key_event(Key::Enter, KeyCode::Enter, ButtonState::Pressed);
            room.key_event(Key::Enter, KeyCode::Enter, ButtonState::Released);
            room.button(ButtonState::Pressed);
            room.button(ButtonState::Released);
            room.frames(1);
        }
        assert_eq!(shown(&room).viewer, Seat::One);
        room.settle();
        assert_eq!(moves(&room, Seat::Zero), ["E5"]);
        assert!(moves(&room, Seat::One).is_empty());
        assert_shows(&mut room, &["Ben's turn", "Ann missed at E5."]);
    }
}

#[test]
fn each_persons_waters_keep_their_place_and_there_is_no_hint() {
    let mut room = under("", BEN, &FLEET, DESKTOP);
    let boards = |room: &Room| {
        let layout = room.world().resource::<ChartLayout>();
        [layout.own.unwrap(), layout.target]
    };
    let [anns, bens] = boards(&room);
    assert_shows(&mut room, &["Ann's turn", "Fire at Ben"]);
    click(&mut room, "A1");
    room.settle();
    assert_eq!(boards(&room), [bens, anns]);
    room.click(bens.grid.center());
    assert_shows(&mut room, &["Those are Ben's own waters. Fire at Ann's."]);
    room.type_text("h");
    assert!(room.question().is_none() && room.world().resource::<Aim>().hint.is_none());
    click(&mut room, "H8");
    room.settle();
    assert_shows(&mut room, &["Ben sank Ann's Launch (1) at H8."]);
}

/// Every sprite, every node and the narration, after one more frame.
fn next_frame(room: &mut Room) -> Vec<String> {
    room.frames(1);
    let world = room.world_mut();
    let mut sprites = world.query::<(&Prop, &Piece)>();
    let mut seen: Vec<_> = sprites.iter(world).map(|it| format!("{it:?}")).collect();
    let output = world.query::<&EguiOutput>().single(world).unwrap();
    let nodes = output
        .platform_output
        .accesskit_update
        .iter()
        .flat_map(|tree| &tree.nodes);
    seen.extend(nodes.map(|(_, node)| format!("{:?} {:?}", node.label(), node.value())));
    seen.push(world.resource::<Narration>().text.clone());
    seen.sort();
    seen
}

/// The same shots have the same results against both fleets, but damage different ships.
#[test]
fn no_frame_and_no_word_depends_on_where_the_hidden_ships_lie() {
    let film = |turn: &str, turns: &[&[&str]], fleet: &[&str]| {
        let mut room = under(&format!(r#""turn": "{turn}""#), BEN, fleet, DESKTOP);
        room.world().resource::<AccessibilityRequested>().set(true);
        let mut frames = vec![next_frame(&mut room)];
        for squares in turns {
            for square in *squares {
                room.pointer(at(&room, square));
                room.button(ButtonState::Pressed);
                room.button(ButtonState::Released);
                frames.push(next_frame(&mut room));
            }
            if turn == "salvo" {
                room.key_event(Key::Enter, KeyCode::Enter, ButtonState::Pressed);
                room.key_event(Key::Enter, KeyCode::Enter, ButtonState::Released);
                frames.extend((0..3).map(|_| next_frame(&mut room)));
            }
            while !shown(&room).is_settled() || shown(&room).lull > 0.0 {
                frames.push(next_frame(&mut room));
            }
        }
        assert_eq!(shown(&room).sea_game.moves.len(), turns.len());
        assert_eq!(count(&mut room, |piece| piece == Piece::Hit), 2);
        frames
    };
    let run: &[&[&str]] = &[&["A1"], &["J9"], &["A3"]];
    let salvos: &[&[&str]] = &[&["A1", "J9", "H8"], &["A3", "J9"]];
    for (turn, turns) in [("again", run), ("salvo", salvos)] {
        let [one, other] = [FLEET, ["A3-A5", "A1-B1", "H8-H8"]].map(|it| film(turn, turns, &it));
        assert!(
            one.concat()
                .iter()
                .any(|seen| seen.contains("Ben's A1, hit"))
        );
        assert!(one == other, "{turn}");
    }
}

#[test]
fn the_result_says_who_resigned_and_who_starts_the_rematch() {
    let mut room = Room::sized(as_ann(default()), 390, 844);
    room.ask(Request::NewGameForTwo {
        game: Game::Sea(Log::new(BATTLE)),
        friend: "Ben".parse().unwrap(),
        first: Some(Seat::Zero),
    });
    for _ in Seat::BOTH {
        room.ask(Request::OpenCurtain);
        room.ask(Request::Arrange(Arrangement::Shuffle));
        room.ask(Request::StartBattle);
    }
    room.settle();
    room.insist(Request::Resign(Seat::Zero));
    room.settle();
    assert_shows(
        &mut room,
        &["Ben wins the battle", "Ann resigned.", "Ben leads"],
    );
    let ships = count(&mut room, |piece| matches!(piece, Piece::Ship(..)));
    assert_eq!(ships, 10);
    room.press("Rematch: Ben starts");
    let company = room.world().resource::<Placement>().company.as_ref();
    assert_eq!(company.unwrap().first(), Seat::One);
}
