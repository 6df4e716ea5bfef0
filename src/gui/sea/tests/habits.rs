//! What Impossible has learned, as its screen shows it.

use super::*;
use crate::play::tests::drive::cheat;

#[test]
fn a_battle_is_remembered_on_two_maps_until_it_is_forgotten() {
    let mut room = begin(BATTLE, 390, 844);
    room.press("Random");
    room.press("Ready");
    cheat(&mut room, 99);
    room.settle();
    room.press("Menu");
    room.type_text("2");
    room.settle();
    room.type_text("l");
    room.settle();
    assert!(room.text().contains("Where it expects your ships"));
    room.press("Your shots");
    assert!(room.text().contains("Where you look first"));

    room.press("Forget me");
    room.press("Keep it");
    assert!(!room.text().contains("It remembers nothing of you."));
    room.press("Forget me");
    room.press("Yes, forget me");
    assert!(room.text().contains("It remembers nothing of you."));
}
