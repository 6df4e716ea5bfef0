//! What the set-up shows for one draft.

use super::field::Alternative;
use super::{Choice, Control, Draft, Field, Number};
use crate::play::{ChosenSeed, CurrentPlayer, OpenRank, Request, Saves, Standings};
use crate::present::menu::Entry;
use crate::present::{Offer, saves};
use crate::rules::sea::Rules;
use crate::rules::{Kind, Level};
use crate::words::{self, say};

/// What a form depends on, other than the choices.
pub struct Circumstances<'a> {
    pub player: &'a CurrentPlayer,
    pub saves: &'a Saves,
    pub seed: &'a ChosenSeed,
    pub standings: &'a Standings,
    pub open_rank: &'a OpenRank,
}

impl Circumstances<'_> {
    /// The warning that a new game of this kind takes the place of a saved one.
    pub(super) fn replacement(&self, kind: Kind) -> Option<String> {
        let save = self.saves.replaced_by(kind)?;
        Some(saves::replacing(save, self.saves.today))
    }
}

pub struct Form {
    /// In the order in which they are asked. A field may add or remove only later sections.
    pub sections: Vec<Section>,
    /// What the player must know before starting, which follows the choices.
    pub terms: Option<String>,
    /// Those of a battle, if the player may choose them.
    pub rules: Option<Rules>,
    /// The ranking that the game would join.
    pub ranking: Option<Kind>,
    /// The warning that a saved game would be lost.
    pub replacement: Option<String>,
    /// The warning that the game would not count as usual.
    pub practice: Option<String>,
    pub start: Offer,
    /// The choices in a few words each, to go with `start`.
    pub summary: Vec<String>,
    /// Another screen to look at before starting.
    pub aside: Option<Aside>,
    /// A way straight to the table: past the lesson, or back to a saved campaign.
    pub shortcut: Option<Offer>,
}

pub struct Aside {
    pub entry: Entry,
    /// For where there is little room.
    pub short_label: String,
}

impl Form {
    /// A form that starts the draft's game by the button `start`, with the usual warnings.
    pub(super) fn new(
        sections: Vec<Section>,
        start: String,
        draft: &Draft,
        circumstances: &Circumstances,
    ) -> Self {
        let game = draft.game();
        Self {
            sections,
            terms: None,
            rules: None,
            ranking: None,
            replacement: circumstances.replacement(game.kind()),
            practice: circumstances.seed.0.map(|_| say!("setup-chosen-seed")),
            start: Offer::new(start, Request::NewGame(game, draft.choices.level)),
            summary: vec![draft.way().to_string()],
            aside: None,
            shortcut: None,
        }
    }

    /// A form that invites a friend to the draft's game, which joins no ranking whatever its seed.
    pub(super) fn for_two(
        sections: Vec<Section>,
        draft: &Draft,
        circumstances: &Circumstances,
    ) -> Self {
        let game = draft.game();
        let form = Self::new(sections, say!("setup-start"), draft, circumstances);
        Self {
            replacement: circumstances.replacement(game.kind().for_two()),
            practice: None,
            start: Offer::new(form.start.label, Request::Invite(game)),
            ..form
        }
    }

    /// Why the game cannot be played as it is set up.
    pub fn fault(&self) -> Option<&String> {
        self.sections.iter().find_map(|each| each.fault.as_ref())
    }

    pub fn sections_in(&self, tier: Tier) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(move |each| each.tier == tier)
    }

    /// What is said of the way to play, its terms included.
    pub fn about(&self) -> String {
        let remarks = self.sections_in(Tier::Way).flat_map(|each| &each.remarks);
        words::sentences(remarks.chain(&self.terms))
    }

    /// The choice of the computer's level, a campaign's rank or two people's hands, with its name,
    /// unless the way to play fixes that.
    pub fn levels(&self) -> Option<(&str, &Choice)> {
        let mut fields = self.sections_in(Tier::Usual).flat_map(|each| &each.fields);
        fields.find_map(|field| match &field.control {
            Control::Choice(choice) => Some((field.prompt.as_str(), choice)),
            _ => None,
        })
    }

    /// The number that a digit key sets.
    pub fn typed_number(&self) -> Option<&Number> {
        let mut fields = self.sections.iter().flat_map(|section| &section.fields);
        fields.find_map(|field| match &field.control {
            Control::Number(number) if number.takes_digits => Some(number),
            _ => None,
        })
    }
}

/// Fields that belong together.
#[derive(Default)]
pub struct Section {
    /// Without one, it goes on from the section above it.
    pub heading: Option<String>,
    pub tier: Tier,
    pub fields: Vec<Field>,
    /// Small print, under the fields.
    pub remarks: Vec<String>,
    /// What is wrong with the fields taken together.
    pub fault: Option<String>,
}

/// How near to hand a screen keeps a section.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tier {
    /// It chooses the way to play, as the pictures do.
    Way,
    /// Always in sight.
    #[default]
    Usual,
    /// Behind a button.
    Rare,
}

impl Section {
    /// The choice of the computer's level, with what each is like.
    pub(super) fn opponent(draft: &Draft, describe: fn(Level) -> String) -> Self {
        let alternative = |level: Level| Alternative {
            label: level.to_string(),
            keyword: level.key(),
            description: describe(level),
        };
        let levels = Choice::among(
            &Level::ALL,
            draft,
            |draft| &mut draft.choices.level,
            alternative,
        );
        Self {
            fields: vec![Field::choice(say!("setup-level-prompt"), levels)],
            ..Self::default()
        }
    }

    /// The choice of a way to play, with remarks on the chosen one.
    pub(super) fn mode(modes: Choice, remarks: Vec<String>) -> Self {
        Self {
            tier: Tier::Way,
            fields: vec![Field::choice(say!("setup-mode"), modes)],
            remarks,
            ..Self::default()
        }
    }
}
