//! Why the rules refuse something.

use super::names::class_name;
use super::{column_or_row, or, say, worded};
use crate::rules::sea::{BadNotation, BadSetup};
use crate::rules::text::{Flaw, ReadError};
use crate::rules::tiles::{BadHand, Hand, Length, OutOfRange, Rank, Target, Tile};
use crate::rules::{
    BadSeed, Illegal, IllegalRecord, MoveNumber, NameError, NoUndo, Seat, UnknownLevel, sea, tiles,
};

worded!(Illegal, |illegal| match illegal {
    Illegal::OtherGame => say!("illegal-other-game"),
    Illegal::NoResigning => say!("illegal-resigning"),
    Illegal::Tiles(illegal) => illegal.to_string(),
    Illegal::Sea(illegal) => illegal.to_string(),
});

worded!(tiles::Illegal, |illegal| illegal_tile(illegal));
worded!(sea::Illegal, |illegal| illegal_action(illegal));
worded!(BadNotation, |error| bad_notation(error));
worded!(BadSetup, |error| bad_setup(error));
worded!(IllegalRecord, |illegal| illegal_record(illegal));
worded!(Flaw, |flaw| flaw_in_document(flaw));
worded!(UnknownLevel, |_error| say!("bad-level"));
worded!(BadSeed, |_error| say!(
    "bad-seed",
    most = u64::MAX.to_string()
));

worded!(NoUndo, |cause| match cause {
    NoUndo::NothingThisRound => say!("no-undo-nothing"),
    NoUndo::NotAtSea => say!("no-undo-at-sea"),
    NoUndo::NotInCampaign => say!("no-undo-in-campaign"),
    NoUndo::GameOver => say!("no-undo-game-over"),
});

worded!(OutOfRange, |error| match error {
    OutOfRange::Length => {
        let (least, most) = Length::RANGE.into_inner();
        say!("bad-length", least, most)
    }
    OutOfRange::Target => {
        let (least, most) = Target::RANGE.into_inner();
        say!("bad-target", least, most)
    }
    OutOfRange::Rank => {
        let (least, most) = Rank::RANGE.into_inner();
        say!("bad-rank", least, most)
    }
});

worded!(BadHand, |error| match *error {
    BadHand::Value(value) => {
        let values = or(Tile::VALUES.into_iter());
        say!("bad-hand-value", value = value.to_string(), values)
    }
    BadHand::Points(points) => {
        let (least, most) = Tile::POINTS.into_inner();
        say!("bad-hand-points", points = points.to_string(), least, most)
    }
    BadHand::Count(count) => say!("bad-hand-count", count, size = Hand::SIZE),
    BadHand::Repeated(value) => say!("bad-hand-repeated", value),
    BadHand::NoFive => say!("bad-hand-no-five"),
});

worded!(NameError, |error| match *error {
    NameError::Length(count) => say!("bad-name-length", count),
    NameError::Huge => say!("bad-name-huge"),
    NameError::Control => say!("bad-name-control"),
});

worded!(ReadError, |error| match error {
    ReadError::TooLarge => say!("document-too-large"),
    ReadError::Newer(format) => say!("document-newer", format = format.to_string()),
    ReadError::Malformed(cause) => cause.clone(),
});

fn illegal_tile(illegal: &tiles::Illegal) -> String {
    use tiles::Illegal::*;
    match *illegal {
        RoundOver => say!("illegal-round-over"),
        NotYourTurn => say!("illegal-not-your-turn"),
        AlreadyPlayed { tile, hand } => {
            say!(
                "illegal-played",
                tile = tile.value(),
                hand = hand.to_string()
            )
        }
        NoSuchTile { value, hand } => {
            say!(
                "illegal-no-tile",
                value = value.to_string(),
                hand = hand.to_string()
            )
        }
        RoundUnfinished { total } => say!("illegal-round-unfinished", total),
        GameOver { length } => say!("illegal-extra-round", last = length.get()),
        OtherSeatStarts => say!("illegal-starter"),
        Hand(cause) => cause.to_string(),
        Campaign(misstep) => misstep.to_string(),
    }
}

fn illegal_action(illegal: &sea::Illegal) -> String {
    use sea::Illegal::*;
    match *illegal {
        GameOver => say!("illegal-game-over"),
        NotYourTurn => say!("illegal-not-your-turn"),
        UsedUp(power) => say!("illegal-used-up", power = power.to_string()),
        OffBoard(square, notation) => say!("illegal-off-board", square = notation.name(square)),
        AlreadyTried(square, notation) => say!("illegal-tried", square = notation.name(square)),
        Clear(square) => say!("illegal-clear", square = square.to_string()),
        AimedTwice(square) => say!("illegal-aimed-twice", square = square.to_string()),
        SalvoSize { aimed, due } => say!("illegal-salvo-size", aimed, due),
        NoSalvos => say!("illegal-no-salvos"),
        SalvosOnly => say!("illegal-salvos-only"),
        NoSuchLine(line) => say!("illegal-no-line", line = column_or_row(line)),
        NothingToShow => say!("illegal-nothing-to-show"),
    }
}

fn bad_notation(error: &BadNotation) -> String {
    use BadNotation::*;
    match *error {
        NoSquare => say!("bad-square"),
        SquareOffBoard { column, row } => {
            say!("illegal-off-board", square = format!("{column}{row}"))
        }
        NoPair { last } => say!("bad-pair", last),
        PairOffBoard { x, y, last } => say!("bad-pair-off-board", x, y, last),
        SalvoTooLong => say!("bad-salvo", most = sea::Salvo::MOST),
        NoShip => say!("bad-ship"),
        Diagonal(one, other) => say!("bad-ship-diagonal", ship = format!("{one}-{other}")),
        NoMove => say!("bad-move"),
        NoDirection { last } => say!("bad-drone-direction", last),
        NoLineNumber { last } => say!("bad-drone-line", last),
    }
}

fn bad_setup(error: &BadSetup) -> String {
    use BadSetup::*;
    match error {
        &NoSuchClass(length) => say!("bad-fleet-no-such-class", length),
        NoShips => say!("bad-fleet-empty"),
        &TooMany { length, most } => say!("bad-fleet-too-many", most, ship = class_name(length)),
        WrongLengths { seat, expected } => {
            let lengths = format!("{expected:?}");
            match seat {
                Seat::Zero => say!("bad-lengths-player", lengths),
                Seat::One => say!("bad-lengths-computer", lengths),
            }
        }
        OffBoard(ship) => say!("bad-layout-off-board", ship = ship.to_string()),
        NoRoom => say!("bad-fleet-no-room"),
        Touch(ship, other) => say!(
            "bad-layout-touch",
            ship = ship.to_string(),
            other = other.to_string()
        ),
        Overlap(ship, other) => {
            say!(
                "bad-layout-overlap",
                ship = ship.to_string(),
                other = other.to_string()
            )
        }
    }
}

fn illegal_record(illegal: &IllegalRecord) -> String {
    let (place, rule) = match illegal {
        IllegalRecord::Setup(rule) => return say!("illegal-setup", rule = rule.to_string()),
        IllegalRecord::Move(place, rule) => (*place, rule.to_string()),
    };
    match place {
        MoveNumber::Deal { round } => say!("illegal-round", round, rule),
        MoveNumber::InRound { round, number } => say!("illegal-round-move", round, number, rule),
        MoveNumber::Table(table) => say!("illegal-table", table, rule),
        MoveNumber::Resignation => say!("illegal-resignation", rule),
        MoveNumber::InGame(number) => say!("illegal-move", number, rule),
    }
}

fn flaw_in_document(flaw: &Flaw) -> String {
    match flaw.clone() {
        Flaw::Empty => say!("document-empty"),
        Flaw::Damaged => say!("document-damaged"),
        Flaw::IsExport => say!("document-is-export"),
        Flaw::NoSuchSeat => say!("document-no-such-seat"),
        Flaw::SoloInFormat2 => say!("document-solo-in-format-2"),
        Flaw::LaunchInFormat1 => say!("document-launch-in-format-1"),
        Flaw::CutShort { detail } => say!("document-cut-short", detail),
        Flaw::NotJson { detail } => say!("document-not-json", detail),
        Flaw::BadField { path, detail } => match path {
            Some(path) => say!("document-bad-field", path, detail),
            None => detail,
        },
        Flaw::MissingField(field) => say!("document-missing-field", field),
        Flaw::NoFormat { expected } => say!("document-no-format", expected),
        Flaw::BadMove { number, cause } => say!("illegal-move", number, rule = cause.to_string()),
    }
}
