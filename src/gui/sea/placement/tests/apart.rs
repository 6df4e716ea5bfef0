//! Other rules than the usual ones.

use super::*;

const RUSSIAN: Rules = RuleSet::Russian.rules();

fn placement(room: &Room) -> &Placement {
    room.world().resource()
}

#[test]
fn a_ship_that_would_touch_another_is_refused_with_the_reason() {
    let mut room = begin(RUSSIAN, 390, 844);
    let [a1, b2, c1] = ["A1", "B2", "C1"].map(|square| on(&room, square));
    let launch = in_dock(&room, 9);
    stroke(&mut room, launch, a1);
    let margin = placement(&room).margin(None).iter();
    let margin: Vec<_> = margin.map(|square| square.to_string()).collect();
    assert_eq!(margin, ["B1", "A2", "B2"]);

    let launch = in_dock(&room, 8);
    stroke(&mut room, launch, b2);
    assert_eq!(placement(&room).placed().len(), 1);
    assert!(room.text().contains("may not touch, even at a corner"));
    stroke(&mut room, launch, c1);
    assert_eq!(placement(&room).placed().len(), 2);

    room.key(Key::ArrowLeft);
    let said = |room: &Room| room.world().resource::<Narration>().text.clone();
    assert!(said(&room).contains("touching another"), "{}", said(&room));
    room.key(Key::Enter);
    assert!(said(&room).contains("Two ships touch"), "{}", said(&room));
    assert_eq!(room.state::<Screen>(), Screen::Placement);
}

#[test]
fn ships_taken_by_key_keep_clear_of_each_other() {
    let mut room = begin(RUSSIAN, 1280, 720);
    room.type_text("nnnnnnnnnn");
    room.key(Key::Enter);
    assert_eq!(room.state::<Screen>(), Screen::Sea);
}

#[test]
fn the_rules_can_be_changed_beside_the_board() {
    let mut room = begin(RUSSIAN, 1280, 720);
    room.type_text("nnnnnnnn");
    room.press("Classic rules");
    assert_eq!(placement(&room).rules, RuleSet::Classic.rules());
    let text = room.text();
    for bay in ["Carrier (5): 1", "Cruiser (3): 1", "Submarine (3): 1"] {
        assert!(text.contains(bay), "{text}");
    }
    room.press("Random");
    let fleet = placed(&room);
    room.press("Salvo rules");
    assert_eq!(placed(&room), fleet);

    room.press("Change the fleet");
    for label in ["Hide wrecks: Off", "Done", "Place ships. Custom rules"] {
        room.press(label);
    }
    assert_eq!(placed(&room), fleet);
    assert!(!placement(&room).rules.hide_wrecks);
}
