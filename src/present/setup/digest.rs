//! What lies behind the set-up's one extra button, in brief.

use super::{Control, Field, Form, Tier};
use crate::play::Standings;
use crate::present::standings::{lines, list_title};
use crate::rules::Kind;
use crate::words::say;

/// How many places of a ranking a digest has.
const LEADERS: usize = 5;

/// The rarer choices as they stand, or the top of the ranking that the game would join.
pub struct Digest {
    pub heading: String,
    /// Each is a name and its value.
    pub rows: Vec<[String; 2]>,
    /// Small print, under the rows.
    pub remark: Option<String>,
    /// Of the button that leads to it in full.
    pub label: String,
}

impl Digest {
    pub fn of(form: &Form, standings: &Standings) -> Option<Self> {
        match form.ranking {
            Some(kind) => Some(Self::of_ranking(standings, kind)),
            None => Self::of_options(form),
        }
    }

    fn of_options(form: &Form) -> Option<Self> {
        let first = form.sections_in(Tier::Rare).next()?;
        let fields = form.sections_in(Tier::Rare).flat_map(|each| &each.fields);
        Some(Self {
            heading: first.heading.clone()?,
            rows: fields.filter_map(row).collect(),
            remark: first.remarks.first().cloned(),
            label: say!("setup-options"),
        })
    }

    fn of_ranking(standings: &Standings, kind: Kind) -> Self {
        let leaders = lines(standings, kind, ..LEADERS).into_iter();
        let rows: Vec<_> = leaders.map(|line| [line.name, line.score]).collect();
        Self {
            heading: list_title(kind),
            remark: rows.is_empty().then(|| say!("setup-ranking-empty")),
            rows,
            label: say!("setup-ranking"),
        }
    }
}

fn row(field: &Field) -> Option<[String; 2]> {
    match &field.control {
        Control::Number(number) => Some([number.label.clone(), number.value.to_string()]),
        Control::Switch(switch) if switch.is_on => Some([switch.label.clone(), say!("field-on")]),
        Control::Switch(switch) => Some([switch.label.clone(), say!("field-off")]),
        Control::Choice(_) => None,
    }
}
