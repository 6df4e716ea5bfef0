//! The choices so far.

use super::field::Alternative;
use super::sea_battle::SeaMode;
use super::{Choice, Circumstances, Form, Title};
use crate::play::CurrentPlayer;
use crate::play::sea::Placement;
use crate::rules::{Game, sea};
use crate::store::Profile;

/// It holds the choices of every game, so that a look at another game loses none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub(super) title: Title,
    pub(super) sea_mode: SeaMode,
    pub(super) choices: Profile,
}

impl Draft {
    /// It starts with the choices that the player made last time.
    pub fn new(player: &CurrentPlayer) -> Self {
        Self {
            choices: player.profile.clone(),
            ..Self::default()
        }
    }

    /// The draft that leads to `placement`, however that was in fact begun.
    pub fn leading_to(placement: &Placement, player: &CurrentPlayer) -> Self {
        let game = Game::Sea(sea::Log::new(placement.rules));
        let mut draft = Self::new(player);
        draft.title = Title::of(&game);
        draft.choices.remember(&game, placement.level);
        draft
    }

    /// The choice of a game, which comes before its form.
    pub fn titles(&self) -> Choice {
        let alternative = |title: Title| Alternative {
            label: title.to_string(),
            keyword: title.describe().keyword(),
            description: String::new(),
        };
        Choice::among(&Title::ALL, self, |draft| &mut draft.title, alternative)
    }

    pub fn form(&self, circumstances: &Circumstances) -> Form {
        self.title.describe().form(self, circumstances)
    }

    pub fn game(&self) -> Game {
        self.title.describe().game(self)
    }

    pub(super) fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut draft = self.clone();
        change(&mut draft);
        draft
    }
}
