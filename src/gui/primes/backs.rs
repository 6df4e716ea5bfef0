//! The back of a card, which shows while it is face down.

use bevy::prelude::*;

use super::art;
use super::cards::arrange_cards;
use crate::gui::art::Picture;
use crate::gui::art::motion::Motion;
use crate::gui::frame::Step;
use crate::play::Screen;

#[derive(Component)]
pub struct Back;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            draw_backs.after(arrange_cards).in_set(Step::Arrange),
            turn_backs.after(Step::Show),
        )
            .run_if(in_state(Screen::Primes)),
    );
}

/// Only while it can be seen, so that it is not drawn again for each size of card.
fn draw_backs(
    mut backs: Query<(&ChildOf, &mut Picture), With<Back>>,
    cards: Query<&Motion>,
) -> Result {
    for (card, mut picture) in &mut backs {
        let is_wanted = !cards.get(card.parent())?.destination().is_face_up();
        let back = is_wanted.then(|| Picture::new(art::back()));
        picture.set_if_neq(back.unwrap_or_default());
    }
    Ok(())
}

fn turn_backs(
    mut backs: Query<(&ChildOf, &mut Visibility), With<Back>>,
    cards: Query<&Motion>,
) -> Result {
    for (card, mut visibility) in &mut backs {
        visibility.set_if_neq(if cards.get(card.parent())?.pose().is_face_up() {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
    }
    Ok(())
}
