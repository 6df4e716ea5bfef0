//! What lies over a card's face: its glow, its worth, and what else is worth knowing about it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{pos2, vec2};

use super::art::{self, CARD, LIT_COIN, Print};
use super::backs::Back;
use super::badge::Badge;
use super::board::Board;
use super::cards::{Stance, arrange_cards};
use super::hand::Handling;
use super::meeting::Meeting;
use super::outlook::Outlook;
use super::study::Study;
use crate::ai::coach::Facts;
use crate::gui::art::motion::{Easing, Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture};
use crate::gui::frame::Step;
use crate::play::primes::{Face, Owner, Phase};
use crate::play::{Review, Screen};
use crate::present::primes::{Laid, Preview};
use crate::rules::Seat;
use crate::rules::tiles::{Tile, Worth, penalty};
use crate::words::number;

/// These multiply the colours of a ghost, and of a hand that must wait while tiles are laid out.
const GHOST_TINT: Color = Color::srgb(0.8, 0.92, 1.0);
const WAITING_TINT: Color = Color::srgb(0.82, 0.85, 0.87);
/// Of two people, the one who waits has a hand in shadow.
const OUT_OF_TURN_TINT: Color = Color::srgb(0.74, 0.77, 0.78);
const OUT_OF_TURN_BUST_TINT: Color = Color::srgb(0.76, 0.62, 0.62);

/// Each is a child of every card, from the bottom up.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Trimming {
    Glow,
    Ghost,
    /// The penalty for keeping the 5.
    Pennant,
    /// What is lit is for a mark that fires.
    LitIcon,
    Bust,
    LitCoin,
    /// How the round would end.
    Ending,
    /// A hint's, a lesson's or the coach's, an officer's reply, or a new mark.
    Advice,
}

/// A card, as far as its trimmings depend on it.
#[derive(Clone, Copy)]
struct Card {
    tile: Tile,
    owner: Seat,
    stance: Stance,
    print: Print,
    laid: Option<Laid>,
    worth: Worth,
    /// The total that it makes.
    total: i32,
}

/// All that decides which trimmings a card wears.
#[derive(SystemParam)]
struct Trimmer<'w, 's> {
    cards: Query<
        'w,
        's,
        (
            &'static Face,
            &'static Owner,
            &'static Stance,
            &'static Print,
        ),
    >,
    board: Res<'w, Board>,
    handling: Res<'w, Handling>,
    outlook: Res<'w, Outlook>,
    meeting: Res<'w, Meeting>,
    study: Study<'w>,
    phase: Res<'w, State<Phase>>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_trimmings, tint_cards)
            .after(arrange_cards)
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Primes)),
    );
}

pub fn spawn(card: &mut ChildSpawnerCommands) {
    use Trimming::*;
    let all = [Glow, Ghost, Pennant, LitIcon, Bust, LitCoin, Ending, Advice];
    for trimming in all {
        card.spawn((trimming, Layer::Over(trimming as usize), Picture::default()));
    }
    let lying = Motion::at(Pose::CENTRED);
    card.spawn((Back, Layer::Over(all.len()), Picture::default(), lying));
}

/// One that has no drawing keeps its last image while it fades. What lights up springs out.
fn show_trimmings(
    mut trimmings: Query<(&Trimming, &ChildOf, &mut Picture, &mut Motion)>,
    trimmer: Trimmer,
) -> Result {
    for (&trimming, parent, mut picture, mut motion) in &mut trimmings {
        let card = trimmer.card(parent.parent())?;
        let is_face_up = !matches!(card.stance, Stance::InDeck | Stance::Dealt);
        let wanted = trimmer.picture(trimming, card).filter(|_| is_face_up);
        let pose = trimmer.pose(trimming, card).shown(wanted.is_some());
        if wanted.is_some() && matches!(trimming, Trimming::LitIcon | Trimming::LitCoin) {
            if motion.destination().opacity == 0.0 {
                *motion = Motion::at(Pose::new(pose.at, pose.scale * 0.6).shown(false));
            }
            motion.aim(pose, Easing::SPRING);
        } else {
            motion.fade(pose);
        }
        picture.set_if_neq(wanted.unwrap_or_default());
    }
    Ok(())
}

fn tint_cards(mut cards: Query<(Entity, &mut Sprite), With<Face>>, trimmer: Trimmer) -> Result {
    for (entity, mut sprite) in &mut cards {
        let tint = trimmer.tint(trimmer.card(entity)?);
        let tint = tint.with_alpha(sprite.color.alpha());
        if sprite.color != tint {
            sprite.color = tint;
        }
    }
    Ok(())
}

impl Card {
    fn is_ghost(self) -> bool {
        self.laid.is_some_and(|laid| laid.is_ghost)
    }
}

impl Trimmer<'_, '_> {
    fn card(&self, entity: Entity) -> Result<Card> {
        let (&Face(tile), &Owner(owner), &stance, &print) = self.cards.get(entity)?;
        let (worth, total) = (self.outlook.worth(&self.board, owner, tile)).unwrap_or_default();
        Ok(Card {
            tile,
            owner,
            stance,
            print,
            laid: self.board.laid(owner, tile),
            worth,
            total,
        })
    }

    fn tint(&self, card: Card) -> Color {
        let is_waiting = self.board.is_laid_out() && self.board.mover() != Some(card.owner);
        match card.laid {
            None if self.is_out_of_turn(card) && card.worth.is_bust => OUT_OF_TURN_BUST_TINT,
            None if self.is_out_of_turn(card) => OUT_OF_TURN_TINT,
            _ if card.worth.is_bust => art::BUST_TINT,
            _ if card.is_ghost() => GHOST_TINT,
            None if is_waiting => WAITING_TINT,
            _ => Color::WHITE,
        }
    }

    fn is_out_of_turn(&self, card: Card) -> bool {
        self.board.is_on_one_screen()
            && *self.phase == Phase::Turns
            && card.owner != self.board.handled()
    }

    fn picture(&self, trimming: Trimming, card: Card) -> Option<Picture> {
        let Card { worth, print, .. } = card;
        let drawing = match trimming {
            Trimming::Glow => return self.glows(card).then(|| Picture::soft(glow())),
            Trimming::Ghost => card.is_ghost().then(ghost)?,
            Trimming::Pennant => pennant(self.owed(card)?),
            Trimming::Bust if !worth.is_bust => return None,
            Trimming::Bust => art::bust_over(card.tile.mark(), Some(card.total), print),
            Trimming::LitIcon => art::lit_icon(worth.fired?),
            Trimming::LitCoin => worth.fired.map(|_| art::lit_coin(worth.points, print))?,
            Trimming::Ending => self.ending(card)?.drawing(print),
            Trimming::Advice => self.advice(card)?.drawing(print),
        };
        Some(Picture::new(drawing))
    }

    /// A badge keeps clear of a mark's icon and name.
    fn pose(&self, trimming: Trimming, card: Card) -> Pose {
        let scale = card.print.enlargement();
        let foot = CARD.y / 2.0 - 6.0 - 12.0 * scale;
        match trimming {
            Trimming::Glow | Trimming::Ghost | Trimming::Bust => Pose::CENTRED,
            Trimming::Pennant => Pose::new(card.print.coin() + vec2(0.0, 31.0 * scale), scale),
            Trimming::LitIcon => card.print.icon(),
            Trimming::LitCoin => Pose::new(card.print.coin(), scale / LIT_COIN),
            Trimming::Advice if self.ending(card).is_some() => {
                Pose::new(pos2(0.0, -CARD.y / 2.0 - 6.0 * scale), scale)
            }
            Trimming::Ending | Trimming::Advice => match (card.tile.mark(), card.print) {
                (None, _) => Pose::new(pos2(0.0, foot), scale),
                (Some(_), Print::Usual) => Pose::new(pos2(4.0, 30.0), scale),
                (Some(_), _) => Pose::new(pos2(18.0, 34.0), scale * 0.9),
            },
        }
    }

    fn glows(&self, card: Card) -> bool {
        matches!(card.stance, Stance::Raised | Stance::Dragged) || self.advice(card).is_some()
    }

    fn owed(&self, card: Card) -> Option<i32> {
        let hand = self.board.hand(card.owner);
        (hand.five() == Some(card.tile)).then(|| penalty(hand))
    }

    fn ending(&self, card: Card) -> Option<Badge> {
        if card.owner != self.board.viewer || self.board.mover() != Some(card.owner) {
            return None;
        }
        let preview = Preview::on(&self.board, card.tile)?;
        if self.board.is_first_of_table() {
            return preview.ending.map(|_| Badge::EndsFirst);
        }
        let lead = preview.outcome(self.study.activity())?;
        Some(Badge::Ends(lead.seen_from(preview.side)))
    }

    fn advice(&self, card: Card) -> Option<Badge> {
        let viewer = self.board.viewer;
        let noted = self.study.review().and_then(Review::note);
        let advisee = noted.map_or(viewer, |note| note.seat);
        let hinted = self.handling.hint.as_ref();
        let hinted = hinted.map(|hint| (hint.tile(), Badge::Best));
        let advised = pointed_out(&self.study).or(hinted);
        let advised = advised.filter(|_| !self.board.is_laid_out());
        let reply = self.outlook.reply.map(|reply| (viewer.other(), reply.tile));
        let new = self.meeting.0.filter(|_| self.outlook.lifted.is_none());
        let badges = [
            advised.map(|(tile, badge)| ((advisee, tile), badge)),
            reply.map(|reply| (reply, Badge::Reply)),
            new.map(|new| (new, Badge::NewMark)),
        ];
        let is_its = |&(whose, _): &(_, Badge)| whose == (card.owner, card.tile);
        let (_, badge) = badges.into_iter().flatten().find(is_its)?;
        Some(badge)
    }
}

/// The tile that the coach or a lesson draws attention to.
fn pointed_out(study: &Study) -> Option<(Tile, Badge)> {
    if let Some(lesson) = study.lesson() {
        return Some((lesson.cue()?, Badge::PlayThis));
    }
    match &study.review()?.note()?.facts {
        Facts::Primes(facts) => Some((facts.better?, Badge::Better)),
        Facts::Sea(_) => None,
    }
}

fn glow() -> Drawing {
    Drawing::piece(include_str!("../../../assets/primes/halo.svg"))
}

fn ghost() -> Drawing {
    Drawing::piece(include_str!("../../../assets/primes/ghost.svg"))
}

pub fn pennant(penalty: i32) -> Drawing {
    Drawing::piece(include_str!("../../../assets/primes/pennant.svg"))
        .with_text("penalty", &number(penalty))
}
