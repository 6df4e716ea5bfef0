//! The questions of Sea Battle.
//!
//! `battle` asks only for what format 1 can hold, so that a script which answers those questions
//! meets no new one. The other rules are behind a choice of their own.

use super::fields::{ask_among, ask_field};
use crate::cli::text::console::{Console, Stop};
use crate::present::setup::{
    Alternative, Choice, Circumstances, Control, Draft, Field, RulePart, SeaMode, Tier, Way,
};
use crate::rules::sea::RuleSet;
use crate::words::say;

/// A draft, while it is asked about.
struct Interview<'a> {
    draft: Draft,
    circumstances: &'a Circumstances<'a>,
    console: &'a mut Console,
}

pub fn ask(
    draft: Draft,
    circumstances: &Circumstances,
    console: &mut Console,
) -> Result<Draft, Stop> {
    let mut interview = Interview::new(draft, circumstances, console);
    let wants_other_rules = interview.ask_mode()?;
    interview.ask_level()?;
    match interview.draft.way() {
        Way::SeaBattle(SeaMode::Battle) if !wants_other_rules => interview.ask_house_rules()?,
        Way::SeaBattle(SeaMode::Battle | SeaMode::Two) => interview.ask_rules()?,
        _ => {}
    }
    Ok(interview.draft)
}

pub fn ask_only_rules(
    draft: Draft,
    circumstances: &Circumstances,
    console: &mut Console,
) -> Result<Draft, Stop> {
    let mut interview = Interview::new(draft, circumstances, console);
    interview.ask_rules()?;
    Ok(interview.draft)
}

impl<'a> Interview<'a> {
    fn new(draft: Draft, circumstances: &'a Circumstances<'a>, console: &'a mut Console) -> Self {
        Self {
            draft,
            circumstances,
            console,
        }
    }

    /// Returns whether the choice after the form's own was taken.
    fn ask_mode(&mut self) -> Result<bool, Stop> {
        let Some((prompt, mut modes)) = self.choice_of(None) else {
            return Ok(false);
        };
        let other_rules = modes.alternatives.len();
        modes.alternatives.push(Alternative {
            label: say!("terminal-setup-other-rules"),
            keyword: "rules",
            description: say!("terminal-setup-other-rules-description"),
        });
        let battle = Way::SeaBattle(SeaMode::Battle);
        let usual = match self.draft.way() == battle && !self.draft.sea_rules().fits_format_1() {
            true => other_rules,
            false => modes.chosen,
        };
        let chosen = ask_among(&prompt, &modes.alternatives, usual, self.console)?;
        match chosen == other_rules {
            true => self.draft.choose(battle),
            false => self.draft = modes.set(chosen),
        }
        Ok(chosen == other_rules)
    }

    fn ask_level(&mut self) -> Result<(), Stop> {
        self.ask_each(|tier, field| tier != Tier::Way && field.about.is_none())
    }

    /// The fleet without its launches, and the wrecks.
    fn ask_house_rules(&mut self) -> Result<(), Stop> {
        if !self.draft.sea_rules().fits_format_1() {
            self.draft.set_sea_rules(RuleSet::Wardroom.rules());
        }
        self.ask_parts(|part| part == RulePart::Ships)?;
        self.ask_parts(|part| part == RulePart::Wrecks)
    }

    /// A set by name, or after the last choice, each part.
    fn ask_rules(&mut self) -> Result<(), Stop> {
        let Some((prompt, sets)) = self.choice_of(Some(RulePart::Set)) else {
            return Ok(());
        };
        let chosen = ask_among(&prompt, &sets.alternatives, sets.chosen, self.console)?;
        self.draft = sets.set(chosen);
        if chosen >= RuleSet::ALL.len() {
            self.ask_parts(|part| part != RulePart::Set)?;
        }
        Ok(())
    }

    /// Asks them all again for as long as the rules have a fault.
    fn ask_parts(&mut self, is_wanted: impl Fn(RulePart) -> bool) -> Result<(), Stop> {
        loop {
            self.ask_each(|_, field| field.about.is_some_and(&is_wanted))?;
            match self.draft.sea_rules().check() {
                Ok(()) => return Ok(()),
                Err(fault) => self.console.say(fault)?,
            }
        }
    }

    fn ask_each(&mut self, is_wanted: impl Fn(Tier, &Field) -> bool) -> Result<(), Stop> {
        for index in 0..self.fields().len() {
            let (tier, field) = self.fields().swap_remove(index);
            if is_wanted(tier, &field) {
                self.draft = ask_field(&field, self.console)?;
            }
        }
        Ok(())
    }

    /// The first choice that is `about` this, with its prompt.
    fn choice_of(&self, about: Option<RulePart>) -> Option<(String, Choice)> {
        let mut fields = self.fields().into_iter();
        fields.find_map(|(_, field)| match field.control {
            Control::Choice(choice) if field.about == about => Some((field.prompt, choice)),
            _ => None,
        })
    }

    fn fields(&self) -> Vec<(Tier, Field)> {
        let mut fields = Vec::new();
        for section in self.draft.form(self.circumstances).sections {
            fields.extend(section.fields.into_iter().map(|it| (section.tier, it)));
        }
        fields
    }
}
