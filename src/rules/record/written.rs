//! A record as JSON, in the oldest format that can hold it.

use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Record, Seating};
use crate::rules::game::Written;
use crate::rules::text::{Document, Flaw, read_fields};
use crate::rules::tiles::campaign::Officer;
use crate::rules::{BySeat, Game, Level, Name, Occupant, Seat, Seed, sea};

impl Document for Record {
    const FORMAT: u64 = 2;

    fn format(&self) -> u64 {
        match self.game.fits_format_1() && self.seating.is_none() {
            true => 1,
            false => 2,
        }
    }
}

/// The format that a record's `fields` are in. One inside another document has no number of its
/// own, and is in format 2 if it has seats.
pub fn format_of(fields: &Value) -> u64 {
    let evident = if fields.get("seats").is_some() { 2 } else { 1 };
    fields["format"].as_u64().unwrap_or(evident)
}

/// How each field of a [`Record`] is written.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Record")]
struct Fields {
    #[serde(flatten, skip_serializing)]
    game: Game,
    #[serde(flatten, skip_serializing, deserialize_with = "read_seats")]
    seating: Option<Seating>,
    #[serde(default)]
    level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "Name::if_valid")]
    name: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(default)]
    hints: u32,
    #[serde(default)]
    undos: u32,
    #[serde(default)]
    chosen: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    copied: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<DateTime>,
    #[serde(default, skip_serializing_if = "sea::Memory::is_empty")]
    memory: sea::Memory,
}

/// One of format 2's `seats`.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "seat", default)]
struct Sitter {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "Name::if_valid")]
    name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    /// It is for the reader's information: the tables settle it.
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    officer: Option<Officer>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            game: Written,
            #[serde(skip_serializing_if = "Option::is_none")]
            seats: Option<[Sitter; 2]>,
            #[serde(flatten, with = "Fields")]
            rest: &'a Record,
        }
        let format = self.format();
        let whole = Whole {
            game: Written::new(&self.game, format),
            seats: (format > 1).then(|| Seat::BOTH.map(|seat| self.sitter(seat))),
            rest: self,
        };
        whole.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let mut record = Fields::deserialize(source)?;
        if let Some(seating) = record.seating.take() {
            record.seat(seating);
        }
        Ok(record)
    }
}

impl Record {
    fn sitter(&self, seat: Seat) -> Sitter {
        let mut sitter = Sitter::default();
        match self.occupants()[seat] {
            Occupant::Person | Occupant::Afar => sitter.name = self.name_in(seat).cloned(),
            Occupant::Computer(level) => sitter.level = Some(level),
            Occupant::Officer(officer, _) => sitter.officer = Some(officer),
        }
        sitter
    }

    /// Keeps `seating` only if it says more than a name and a level can.
    fn seat(&mut self, seating: Seating) {
        let seated = seating.names[Self::OWNER].clone();
        match Seat::BOTH.map(|seat| seating.occupants[seat]) {
            _ if !self.has_one_level() => {}
            [Occupant::Person, Occupant::Computer(level)] => self.level = level,
            _ => self.seating = Some(seating),
        }
        // Whoever plays on from a file of two other people keeps it under their own name.
        self.name = match self.seating {
            Some(_) => self.name.take().or(seated),
            None => seated.or(self.name.take()),
        };
    }
}

fn read_seats<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Seating>, D::Error> {
    seats_in(&Value::deserialize(source)?).map_err(serde::de::Error::custom)
}

fn seats_in(fields: &Value) -> Result<Option<Seating>, Flaw> {
    #[derive(Deserialize)]
    struct Seated {
        seats: Option<[Sitter; 2]>,
    }
    if format_of(fields) == 1 {
        return Ok(None);
    }
    let occupant = |sitter: &Sitter| sitter.level.map_or(Occupant::Person, Occupant::Computer);
    let seats = read_fields::<Seated>(fields)?.seats;
    Ok(seats.map(|[zero, one]| Seating {
        occupants: BySeat::new(occupant(&zero), occupant(&one)),
        names: BySeat::new(zero.name, one.name),
    }))
}
