//! Who is being told of a game, and so who is "you" and who is called by name.

use super::Side;
use crate::rules::{BySeat, Occupant, Record, Seat};
use crate::words;

/// Who is playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Party {
    /// "You", and "the computer" or an officer.
    #[default]
    Alone,
    /// Two people at one device, who are each called by name.
    OneScreen,
    /// "You", and a friend who is called by name.
    Online,
}

impl Party {
    pub fn of(occupants: BySeat<Occupant>) -> Self {
        match Seat::BOTH.map(|seat| occupants[seat]) {
            [Occupant::Person, Occupant::Person] => Self::OneScreen,
            [Occupant::Afar, _] | [_, Occupant::Afar] => Self::Online,
            _ => Self::Alone,
        }
    }

    /// The near seat at cards, where two people keep their sides whoever is to play.
    pub fn near(self, viewer: Seat) -> Seat {
        match self {
            Self::Alone => viewer,
            Self::OneScreen | Self::Online => Record::OWNER,
        }
    }
}

#[derive(Default)]
pub struct Audience {
    pub viewer: Seat,
    pub names: BySeat<String>,
    pub party: Party,
}

impl Audience {
    pub fn of(record: &Record, viewer: Seat) -> Self {
        Self {
            viewer,
            names: words::names(record),
            party: Party::of(record.occupants()),
        }
    }

    pub fn is_on_one_screen(&self) -> bool {
        self.party == Party::OneScreen
    }

    pub fn is_online(&self) -> bool {
        self.party == Party::Online
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat]
    }

    /// The variant of a message that speaks of `seat`.
    pub fn who(&self, seat: Seat) -> &'static str {
        match self.party {
            Party::OneScreen => "named",
            _ if seat == self.viewer => "you",
            Party::Alone => "computer",
            Party::Online => "friend",
        }
    }

    /// See [`Party::near`].
    pub fn near(&self) -> Seat {
        self.party.near(self.viewer)
    }

    /// The name on this side of the card table.
    pub fn name_on(&self, side: Side) -> &str {
        self.name(side.seat(self.near()))
    }

    /// As [`Self::name_on`], unless that side is "you" or the computer.
    pub fn called(&self, side: Side) -> Option<&str> {
        let is_named = self.is_on_one_screen() || (self.is_online() && side == Side::Far);
        is_named.then(|| self.name_on(side))
    }
}
