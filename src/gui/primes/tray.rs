//! The outline around the played cards, the place for the next, and the tag under each.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::art::{CARD, Print, length};
use super::board::Board;
use super::cards::Stance;
use super::felt::Cloth;
use super::hand::Handling;
use super::layout::{GAUGE, TAG_HEIGHT, TableLayout};
use super::plaques::emblem_of;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture, Spread};
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::theme::{GOLD, SKY, sans};
use crate::gui::kit::{Emblem, Kit, Plate, ornament, paint};
use crate::play::primes::{Face, Owner, Phase, Place, Table};
use crate::play::{Match, Screen};
use crate::present::Side;
use crate::present::primes::Laid;
use crate::rules::{BySeat, Seat};
use crate::words::{self, say};

/// The usual width of a letter on a tag.
const LETTER: f32 = 7.6;
/// The least width of a tag that has a medallion beside its points.
const MEDALLION_TAG: f32 = 48.0;

#[derive(Component, Clone, Copy, Debug)]
enum Marking {
    Outline,
    Slot,
    /// From the cards to the gauge, where that is beside them.
    Arrow,
}

/// Whose a played card is, and what it scored.
struct Tag<'a> {
    signature: Signature,
    side: Side,
    name: &'a str,
    emblem: Emblem<'a>,
    laid: Laid,
}

/// How a tag says whose it is. All those in the tray say it alike.
#[derive(Clone, Copy)]
enum Signature {
    Name,
    Medallion,
    /// The sides' tags always differ in shape and colour.
    Shape,
}

pub fn plugin(app: &mut App) {
    let at_table = || in_state(Screen::Primes);
    app.add_systems(OnEnter(Screen::Primes), spawn_markings)
        .add_systems(
            Update,
            draw_markings.in_set(Step::Arrange).run_if(at_table()),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_tags.in_set(Pane::Screen).run_if(at_table()),
        );
}

/// The tray keeps a place for the next card, while one can be played.
pub fn places(board: &Board, layout: &TableLayout) -> usize {
    board.row().len() + usize::from(layout.is_for_play && board.mover().is_some())
}

fn spawn_markings(mut commands: Commands) {
    let sprite = |marking: Marking, layer| {
        let name = Name::new(format!("{marking:?}"));
        let lifetime = DespawnOnExit(Screen::Primes);
        (name, lifetime, marking, layer, Picture::default())
    };
    commands.spawn((sprite(Marking::Outline, Layer::Markings), Spread::default()));
    commands.spawn(sprite(Marking::Slot, Layer::Figures));
    commands.spawn(sprite(Marking::Arrow, Layer::Markings));
}

fn draw_markings(
    mut markings: Query<(&Marking, &mut Picture, &mut Motion)>,
    mut spread: Single<&mut Spread, With<Marking>>,
    board: Res<Board>,
    cloth: Cloth,
    handling: Res<Handling>,
) {
    let layout = &cloth.layout;
    let may_move = cloth.phase() == Phase::Turns && board.mover() == Some(board.handled());
    let is_dropping = may_move && handling.grip.is_some_and(|grip| grip.over_table(layout));
    let next_place = layout.place(board.row().len(), places(&board, layout));
    let outline = outline(is_dropping, board.is_laid_out());
    spread.set_if_neq(Spread {
        size: layout.tray.size(),
        border: 24.0,
    });
    for (marking, mut picture, mut motion) in &mut markings {
        let (drawing, pose) = match marking {
            Marking::Outline => (outline.clone(), Pose::new(layout.tray.center(), 1.0)),
            Marking::Slot if may_move => (slot(&board, next_place.scale), next_place),
            // It fades where it lay, under the card that has taken its place.
            Marking::Slot => (Drawing::default(), motion.destination().shown(false)),
            Marking::Arrow => (arrow(), arrow_pose(layout).shown(cloth.shows(layout.track))),
        };
        picture.set_if_neq(Picture::new(drawing));
        motion.fade(pose.shown(cloth.shows(layout.tray)));
    }
}

fn outline(is_lit: bool, is_laid_out: bool) -> Drawing {
    let (line, weight) = match (is_lit, is_laid_out) {
        (true, _) => ("#ffe9a8", 3.6),
        (false, true) => ("#8cc2e8", 3.0),
        (false, false) => ("#b59a52", 1.6),
    };
    Drawing::piece(include_str!("../../../assets/primes/tray.svg"))
        .with("cloth", if is_laid_out { "#0a2a78" } else { "#02140d" })
        .with("line", line)
        .with("weight", weight)
}

fn slot(board: &Board, scale: f32) -> Drawing {
    /// How many letters fit across it, at their natural size.
    const LETTERS: f32 = 7.0;
    let words = match (board.is_laid_out(), board.side(board.handled())) {
        (false, _) => say!("table-play-here"),
        (true, _) if board.is_on_one_screen() => say!("laying-next-slot"),
        (true, Side::Near) => say!("laying-near-slot"),
        (true, Side::Far) => say!("laying-far-slot"),
    };
    let (first, second) = words.split_once(' ').unwrap_or((&words, ""));
    let fitting = LETTERS / length(first).max(length(second));
    Drawing::piece(include_str!("../../../assets/primes/slot.svg"))
        .with(
            "lettering",
            Print::at(scale).enlargement().sqrt().min(fitting),
        )
        .with_text("first", first)
        .with_text("second", second)
}

fn arrow() -> Drawing {
    Drawing::piece(include_str!("../../../assets/primes/arrow.svg"))
}

fn arrow_pose(layout: &TableLayout) -> Pose {
    let from = layout.tray.right_center();
    let gap = layout.gauge.at.x - GAUGE / 2.0 * layout.gauge.scale - from.x;
    Pose::new(from + vec2(gap / 2.0, 0.0), layout.gauge.scale).shown(gap > 30.0)
}

fn show_tags(
    mut kit: Kit,
    cards: Query<(&Face, &Owner, &Stance, &Motion)>,
    table: Table,
    board: Res<Board>,
    game: Res<Match>,
    layout: Res<TableLayout>,
) {
    let ui = kit.ui("tags");
    let names = words::names(&game.record);
    let places = places(&board, &layout);
    let pitch = |order| layout.place(order + 1, places).at.x - layout.place(order, places).at.x;
    let width = |order| (pitch(order) - 3.0).min(CARD.x * layout.place(order, places).scale + 6.0);
    // The first tag is the narrowest.
    let signature = Signature::fitting(width(0), &names);
    let laid = cards.iter().filter(|card| *card.2 == Stance::Laid);
    // What is painted here would lie over a card that is dragged across it.
    let dragged = cards.iter().find(|card| *card.2 == Stance::Dragged);
    let is_covered = |at| dragged.is_some_and(|card| card.3.pose().covers(CARD * 1.3, at));

    for (&Face(tile), &Owner(owner), _, motion) in laid {
        let Place::Played(order) = board.place(owner, tile) else {
            continue;
        };
        let card = motion.pose();
        let width = width(order);
        let overlap = (CARD.x * card.scale - width).max(0.0);
        let centre = pos2(card.at.x - overlap / 2.0, layout.tray.bottom());
        let tag = Tag {
            signature,
            side: board.side(owner),
            name: &names[owner],
            emblem: emblem_of(&table, owner, &names[owner]),
            laid: board.row()[order],
        };
        if !is_covered(centre) {
            tag.paint(&ui, Rect::from_center_size(centre, vec2(width, TAG_HEIGHT)));
        }
    }
}

impl Signature {
    fn fitting(width: f32, names: &BySeat<String>) -> Self {
        let fits = |seat| {
            let tag = say!("table-played-by", name = names[seat].as_str(), points = 0);
            length(&tag) * LETTER + 8.0 <= width
        };
        if Seat::BOTH.into_iter().all(fits) {
            Self::Name
        } else if width >= MEDALLION_TAG {
            Self::Medallion
        } else {
            Self::Shape
        }
    }
}

impl Tag<'_> {
    fn paint(&self, ui: &Ui, mut rect: Rect) {
        let (plate, radius) = match self.side {
            Side::Near => (Plate::Navy, TAG_HEIGHT / 2.0),
            Side::Far => (Plate::Leather, 5.0),
        };
        plate.paint_rounded(ui, rect, radius);
        if self.laid.is_ghost {
            let edge = Stroke::new(2.0, SKY);
            (ui.painter()).rect_stroke(rect, radius, edge, StrokeKind::Inside);
        }
        let (name, points) = (self.name, self.laid.worth.points);
        let (words, ink) = match self.signature {
            Signature::Name => (say!("table-played-by", name, points), plate.ink(ui)),
            Signature::Medallion | Signature::Shape => (say!("table-card-points", points), GOLD),
        };
        if let Signature::Medallion = self.signature {
            let centre = rect.left_center() + vec2(TAG_HEIGHT / 2.0, 0.0);
            ornament::medallion(ui, centre, TAG_HEIGHT, self.emblem);
            rect.min.x += TAG_HEIGHT - 4.0;
        }
        paint::letters(ui, rect, Align2::CENTER_CENTER, &words, sans(14.0), ink);
    }
}
