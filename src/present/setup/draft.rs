//! The choices so far.

use super::field::Alternative;
use super::{Choice, Circumstances, Form, PrimesMode, SeaMode, Title, Way};
use crate::play::CurrentPlayer;
use crate::play::sea::Placement;
use crate::rules::tiles::Rank;
use crate::rules::{Game, Kind, sea};
use crate::store::Profile;

/// It holds the choices of every game, so that a look at another game loses none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub(super) title: Title,
    pub(super) primes_mode: PrimesMode,
    /// Of a campaign. Until the player chooses, it is the highest that is open.
    pub(super) rank: Option<Rank>,
    pub(super) sea_mode: SeaMode,
    pub(super) choices: Profile,
}

impl Draft {
    /// It starts with the choices that the player made last time.
    pub fn new(player: &CurrentPlayer) -> Self {
        let mut draft = Self {
            choices: player.profile.clone(),
            ..Self::default()
        };
        let last = player.profile.game.unwrap_or(Kind::Primes);
        if let Some(way) = Way::of(last) {
            draft.choose(way);
        }
        draft
    }

    /// With the guided round as the way to play the card game, if `player` is new to that and
    /// did not last play it with a friend.
    pub fn guiding(mut self, player: &CurrentPlayer) -> Self {
        if !player.progress.introduced && self.primes_mode != PrimesMode::Two {
            self.primes_mode = PrimesMode::Guide;
        }
        self
    }

    /// The draft that leads to `placement`, however that was in fact begun.
    pub fn leading_to(placement: &Placement, player: &CurrentPlayer) -> Self {
        let mut draft = Self::new(player);
        draft.set_sea_rules(placement.rules);
        if placement.company.is_some() {
            draft.choose(Way::SeaBattle(SeaMode::Two));
        } else {
            draft.choose(Way::SeaBattle(SeaMode::Battle));
            draft.choices.level = placement.level;
        }
        draft
    }

    /// The way last chosen to play `title`.
    pub fn way_of(&self, title: Title) -> Way {
        match title {
            Title::Primes => Way::Primes(self.primes_mode),
            Title::SeaBattle => Way::SeaBattle(self.sea_mode),
            Title::Battleboats => Way::Battleboats(self.choices.mode),
        }
    }

    pub fn way(&self) -> Way {
        self.way_of(self.title)
    }

    pub fn choose(&mut self, way: Way) {
        self.title = way.title();
        match way {
            Way::Primes(mode) => self.primes_mode = mode,
            Way::SeaBattle(mode) => self.sea_mode = mode,
            Way::Battleboats(mode) => self.choices.mode = mode,
        }
    }

    pub fn sea_rules(&self) -> sea::Rules {
        self.choices.sea_rules()
    }

    pub fn set_sea_rules(&mut self, rules: sea::Rules) {
        self.choices.set_sea_rules(rules);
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
