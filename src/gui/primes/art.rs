//! The drawings of the cards and the coin.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Ui, Vec2, pos2, vec2};
use unicode_width::UnicodeWidthStr;

use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture, hex};
use crate::gui::kit::paint;
use crate::present::Side;
use crate::rules::tiles::{Mark, Tile};
use crate::words::say;

/// A card's natural size.
pub const CARD: Vec2 = vec2(112.0, 160.0);
/// A card's drawing, which has room for its thickness.
const SHEET: Vec2 = vec2(116.0, 166.0);
/// How many letters of the usual print fit across a card's ribbon.
const RIBBON_LETTERS: f32 = 10.0;
/// How many letters of a mark's name fit on its own ribbon.
const NAME_LETTERS: f32 = 7.4;
/// Where a card's shadow lies when the card is flat on the table.
pub const SHADOW: Pose = Pose::new(pos2(2.0, 6.0), 1.0);

/// How much larger a lit coin is drawn than the plain one that it is shown over.
pub const LIT_COIN: f32 = 1.38;

/// Multiplies the colours of a card that busts, which leaves its inks dark.
pub const BUST_TINT: Color = Color::srgb(1.0, 0.8, 0.76);

#[derive(Component)]
pub struct Shadow;

/// How large a card's small print is drawn, so that it can be read at any size of card.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Print {
    #[default]
    Usual,
    Large,
    Largest,
}

impl Print {
    /// For a card shown at `scale` times its natural size.
    pub fn at(scale: f32) -> Self {
        match scale {
            0.8.. => Self::Usual,
            0.56.. => Self::Large,
            _ => Self::Largest,
        }
    }

    pub fn enlargement(self) -> f32 {
        match self {
            Self::Usual => 1.0,
            Self::Large => 1.35,
            Self::Largest => 1.9,
        }
    }

    /// The centre of the points coin, which grows out of the card's top right corner.
    pub fn coin(self) -> Pos2 {
        match self {
            Self::Usual => pos2(34.0, -58.0),
            Self::Large => pos2(33.0, -56.0),
            Self::Largest => pos2(27.0, -50.0),
        }
    }

    /// Where a mark's icon lies, in the card's bottom left corner.
    pub fn icon(self) -> Pose {
        match self {
            Self::Usual => Pose::new(pos2(-33.0, 56.0), 0.95),
            Self::Large => Pose::new(pos2(-27.0, 54.0), 1.2),
            Self::Largest => Pose::new(pos2(-23.0, 50.0), 1.5),
        }
    }

    /// Two digits are narrowed, to keep clear of the coin.
    fn numeral_place(self, value: i32) -> &'static str {
        match self {
            _ if value < 10 => "scale(1)",
            Self::Usual => "translate(-12 -4) scale(.85 .92)",
            Self::Large => "translate(-16 -4) scale(.8 .92)",
            Self::Largest => "translate(-24 -4) scale(.68 .92)",
        }
    }

    fn coin_place(self) -> String {
        let Pos2 { x, y } = self.coin();
        format!("translate({x} {y}) scale({})", self.enlargement())
    }
}

/// A card's face, for about its natural size.
pub fn card(tile: Tile) -> Drawing {
    card_in(tile, Print::Usual)
}

pub fn card_in(tile: Tile, print: Print) -> Drawing {
    let pip = match tile.value() {
        1 => include_str!("../../../assets/primes/pip-1.svg"),
        2 => include_str!("../../../assets/primes/pip-2.svg"),
        3 => include_str!("../../../assets/primes/pip-3.svg"),
        5 => include_str!("../../../assets/primes/pip-5.svg"),
        7 => include_str!("../../../assets/primes/pip-7.svg"),
        11 => include_str!("../../../assets/primes/pip-11.svg"),
        _ => include_str!("../../../assets/primes/pip-13.svg"),
    };
    let face = Drawing::new(include_str!("../../../assets/primes/card.svg"), SHEET)
        .with("pip", pip)
        .with("ink", hex(ink(tile.value())))
        .with("value", tile.value())
        .with("numeral-place", print.numeral_place(tile.value()))
        .with(
            "coin",
            include_str!("../../../assets/primes/points-coin.svg"),
        )
        .with("coin-place", print.coin_place())
        .with_text("points", &say!("table-card-points", points = tile.points()));
    match tile.mark() {
        None => face,
        Some(mark) if print == Print::Usual => face
            .under(&ribbon(mark), Pose::new(pos2(15.0, 58.0), 1.0))
            .under(&icon(mark), print.icon()),
        Some(mark) => face.under(&icon(mark), print.icon()),
    }
}

pub fn icon(mark: Mark) -> Drawing {
    Drawing::piece(match mark {
        Mark::Rising => include_str!("../../../assets/primes/mark-rising.svg"),
        Mark::Falling => include_str!("../../../assets/primes/mark-falling.svg"),
        Mark::Echo => include_str!("../../../assets/primes/mark-echo.svg"),
        Mark::Prime => include_str!("../../../assets/primes/mark-prime.svg"),
        Mark::Anchor => include_str!("../../../assets/primes/mark-anchor.svg"),
        Mark::Lifebuoy => include_str!("../../../assets/primes/mark-lifebuoy.svg"),
    })
}

fn ribbon(mark: Mark) -> Drawing {
    let name = mark.to_string();
    Drawing::piece(include_str!("../../../assets/primes/mark-ribbon.svg"))
        .with("lettering", (NAME_LETTERS / length(&name)).min(1.0))
        .with_text("name", &name)
}

/// The icon of a mark that fires.
pub fn lit_icon(mark: Mark) -> Drawing {
    burst().under(&icon(mark), Pose::CENTRED)
}

/// The coin of a tile whose mark fires, with all that it is worth. On the smallest card its rays
/// would hide the numeral.
pub fn lit_coin(points: i32, print: Print) -> Drawing {
    let points = say!("table-card-points", points);
    let coin = Drawing::piece(include_str!("../../../assets/primes/lit-coin.svg"))
        .with("lettering", (2.3 / length(&points)).min(1.0))
        .with_text("points", &points);
    let ground = match print {
        Print::Usual | Print::Large => burst(),
        Print::Largest => Drawing::of("", burst().size),
    };
    ground.under(&coin, Pose::new(Pos2::ZERO, LIT_COIN))
}

fn burst() -> Drawing {
    Drawing::piece(include_str!("../../../assets/primes/burst.svg"))
}

/// The colour of a card's numeral.
pub fn ink(value: i32) -> Color32 {
    match value {
        1 => Color32::from_rgb(0x1b, 0x4a, 0x86),
        2 => Color32::from_rgb(0x0f, 0x5f, 0x58),
        3 => Color32::from_rgb(0x5b, 0x2f, 0x80),
        5 => Color32::from_rgb(0xa3, 0x1f, 0x1c),
        11 => Color32::from_rgb(0x7a, 0x3f, 0x0c),
        13 => Color32::from_rgb(0x62, 0x14, 0x36),
        _ => Color32::from_rgb(0x2b, 0x36, 0x46),
    }
}

pub fn back() -> Drawing {
    Drawing::new(include_str!("../../../assets/primes/card-back.svg"), SHEET)
}

/// Lies over a card that busts: a red edge, a stroke through its coin, and a ribbon, which gives
/// the `total` where there is room.
pub fn bust(total: Option<i32>, print: Print) -> Drawing {
    bust_over(None, total, print)
}

/// As [`bust`]. The ribbon keeps clear of a `mark`, and a Lifebuoy keeps its coin.
pub fn bust_over(mark: Option<Mark>, total: Option<i32>, print: Print) -> Drawing {
    let label = match total.filter(|_| print != Print::Largest) {
        Some(total) => say!("table-bust-at", total),
        None => say!("table-bust"),
    };
    let lettering = print.enlargement().min(RIBBON_LETTERS / length(&label));
    let svg = include_str!("../../../assets/primes/bust.svg");
    Drawing::new(svg, CARD + Vec2::splat(8.0))
        .with("coin-place", print.coin_place())
        .with("struck", u8::from(mark != Some(Mark::Lifebuoy)))
        .with("height", if mark.is_some() { 2 } else { 14 })
        .with("tallness", print.enlargement().sqrt())
        .with("lettering", lettering)
        .with_text("label", &label)
}

/// How many Latin letters `text` is as wide as. A Chinese character counts as two.
pub fn length(text: &str) -> f32 {
    text.width() as f32
}

/// Shows a card in egui.
pub fn paint_card(ui: &Ui, tile: Tile, pose: Pose, is_bust: bool) {
    let print = Print::at(pose.scale);
    let at = pose.at + SHADOW.at.to_vec2() * pose.scale;
    paint::picture(ui, &shadow(), Pose { at, ..pose });
    paint::picture(ui, &card_in(tile, print), pose);
    if is_bust {
        paint::picture(ui, &bust_over(tile.mark(), None, print), pose);
    }
}

/// A card as a sprite, with its shadow.
pub fn card_sprite(tile: Tile) -> impl Bundle {
    let shadow = Picture::soft(shadow());
    (
        Picture::new(card(tile)),
        children![(Shadow, Layer::Beneath, shadow, Motion::at(SHADOW))],
    )
}

fn shadow() -> Drawing {
    let svg = include_str!("../../../assets/primes/shadow.svg");
    Drawing::new(svg, CARD + Vec2::splat(40.0))
}

/// A gold anchor stands for the near side, and a silver wheel for the far.
pub fn coin(side: Side) -> Drawing {
    let [emblem, light, middle, dark] = match side {
        Side::Near => ["anchor", "#f3d686", "#b3802e", "#5a370c"],
        Side::Far => ["wheel", "#e3ebf1", "#8c9cab", "#2f3b48"],
    };
    Drawing::piece(include_str!("../../../assets/primes/coin.svg"))
        .with("emblem", emblem)
        .with("light", light)
        .with("middle", middle)
        .with("dark", dark)
}
