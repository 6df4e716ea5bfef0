//! What two people are told while the device changes hands. It says nothing of any ship.

use super::Offer;
use crate::play::Request;
use crate::play::sea::Placement;
use crate::rules::{Record, Seat};
use crate::words::say;

pub struct Curtain {
    /// Who takes the device, and their name.
    pub placer: Seat,
    pub name: String,
    pub heading: String,
    /// Who looks away.
    pub text: String,
    /// Who fires first.
    pub start: String,
    pub open: Offer,
}

impl Curtain {
    /// Nothing against the computer.
    pub fn of(placement: &Placement) -> Option<Self> {
        let company = placement.company.as_ref()?;
        let placer = company.placer();
        let names = [placer, placer.other(), company.first()];
        let names = names.map(|seat| company.name(seat).to_string());
        let [name, other, starter] = names.each_ref().map(String::as_str);
        Some(Self {
            placer,
            name: name.into(),
            heading: say!("curtain-heading", name),
            text: match placer == Record::OWNER {
                true => say!("curtain-first", name, other),
                false => say!("curtain-second", name, other),
            },
            start: match company.is_tossed {
                true => say!("curtain-tossed", name = starter),
                false => say!("curtain-swapped", name = starter),
            },
            open: Offer::new(say!("curtain-open", name), Request::OpenCurtain),
        })
    }

    /// All that it says, as a paragraph.
    pub fn sentences(&self) -> String {
        say!(
            "curtain-whole",
            heading = self.heading.as_str(),
            text = self.text.as_str(),
            start = self.start.as_str()
        )
    }
}
