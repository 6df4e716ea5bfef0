//! The round's total: on the brass gauge, and on the straight track beside it.

pub(super) mod bell;
pub(super) mod dial;
mod swing;
pub(super) mod track;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Ui, pos2};
use swing::Swing;

use super::art::Print;
use super::board::Board;
use super::felt::Cloth;
use super::layout::GAUGE;
use super::outlook::Outlook;
use crate::gui::art::Picture;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::frame::Step;
use crate::gui::kit::paint;
use crate::play::Screen;
use crate::play::primes::{Phase, Table};
use crate::present::Side;
use crate::present::primes::near_seat;
use crate::rules::tiles::Target;

#[derive(Component)]
struct Dial;

#[derive(Component)]
struct Track;

/// The dial's children. The dial itself is drawn once, and these move over it.
#[derive(Component, Clone, Copy)]
enum Part {
    Shadow,
    /// The band from this total to the next.
    Step(i32),
    Needle,
    Total,
    /// How far there is to go, where no track says so.
    Distance,
    /// The total that the lifted card would make.
    Tab,
}

/// What the gauge shows.
struct Reading {
    target: Target,
    /// Where the needle points, on its way to the total.
    needle: f32,
    counted: i32,
    /// The total without any ghosts.
    real: i32,
    has_track: bool,
    coming: Option<i32>,
    print: Print,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((swing::plugin, bell::plugin))
        .add_systems(OnEnter(Screen::Primes), spawn_gauge)
        .add_systems(
            Update,
            (show_dial, show_parts, show_track)
                .in_set(Step::Arrange)
                .run_if(in_state(Screen::Primes)),
        );
}

/// Shows the gauge in egui, at rest.
pub fn paint_gauge(ui: &Ui, centre: Pos2, diameter: f32, target: Target, total: i32) {
    let gauge = Pose::new(centre, diameter / GAUGE);
    paint::picture(ui, &dial::face(target, Print::at(gauge.scale)), gauge);
    let steps = (0..total.min(target.get())).map(|step| dial::step(step, target, true));
    let hub = [
        dial::needle(total as f32, target),
        (dial::total(total, target), Pose::CENTRED),
    ];
    for (drawing, pose) in steps.chain(hub) {
        let at = centre + pose.at.to_vec2() * gauge.scale;
        let scale = pose.scale * gauge.scale;
        paint::picture(ui, &drawing, Pose { at, scale, ..pose });
    }
}

fn spawn_gauge(mut commands: Commands) {
    let sprite = |name| {
        let lifetime = DespawnOnExit(Screen::Primes);
        (
            Name::new(name),
            lifetime,
            Layer::Figures,
            Picture::default(),
        )
    };
    commands.spawn((sprite("Track"), Track));
    commands
        .spawn((sprite("Gauge"), Dial))
        .with_children(|dial| {
            let steps = (0..*Target::RANGE.end()).map(|step| (Part::Step(step), Layer::Over(0)));
            let others = [
                (Part::Shadow, Layer::Beneath),
                (Part::Needle, Layer::Over(1)),
                (Part::Total, Layer::Over(2)),
                (Part::Distance, Layer::Over(2)),
                (Part::Tab, Layer::Over(3)),
            ];
            for (part, layer) in steps.chain(others) {
                dial.spawn((part, layer, Picture::default()));
            }
        });
}

/// It stays away until a deal has given it a target.
fn is_in_sight(cloth: &Cloth) -> bool {
    cloth.phase() != Phase::Dealing && cloth.shows(cloth.layout.track)
}

fn show_dial(sprite: Single<(&mut Picture, &mut Motion), With<Dial>>, table: Table, cloth: Cloth) {
    let (mut picture, mut motion) = sprite.into_inner();
    let pose = cloth.layout.gauge;
    if cloth.phase() != Phase::Dealing {
        let face = dial::face(table.target(), Print::at(pose.scale));
        picture.set_if_neq(Picture::new(face));
    }
    motion.fade(pose.shown(is_in_sight(&cloth)));
}

fn show_parts(
    mut parts: Query<(&Part, &mut Picture, &mut Motion)>,
    table: Table,
    cloth: Cloth,
    outlook: Res<Outlook>,
    board: Res<Board>,
    swing: Res<Swing>,
) {
    let reading = Reading {
        target: table.target(),
        needle: swing.needle(),
        counted: swing.counted(),
        real: table.total(),
        has_track: cloth.layout.has_track(),
        coming: (outlook.lifted).map(|tile| board.position().total + tile.value()),
        print: Print::at(cloth.layout.gauge.scale),
    };
    for (&part, mut picture, mut motion) in &mut parts {
        let Some((wanted, pose)) = reading.show(part) else {
            let gone = motion.destination().shown(false);
            motion.fade(gone);
            continue;
        };
        picture.set_if_neq(wanted);
        motion.fade(pose.shown(is_in_sight(&cloth)));
    }
}

impl Reading {
    fn show(&self, part: Part) -> Option<(Picture, Pose)> {
        let target = self.target;
        let (drawing, pose) = match part {
            Part::Shadow => {
                return Some((
                    Picture::soft(dial::shadow()),
                    Pose::new(pos2(6.0, 16.0), 1.0),
                ));
            }
            Part::Step(step) => {
                let reach = self.coming.unwrap_or(self.counted).min(target.get());
                let is_reached = step < self.counted.min(self.real);
                (step < reach).then(|| dial::step(step, target, is_reached))?
            }
            Part::Needle => dial::needle(self.needle, target),
            Part::Total => (dial::total(self.counted, target), Pose::CENTRED),
            Part::Distance if self.has_track => return None,
            Part::Distance => dial::distance(self.counted, target, self.print),
            Part::Tab => dial::tab(self.coming?, target, self.print),
        };
        Some((Picture::new(drawing), pose))
    }
}

fn show_track(
    sprite: Single<(&mut Picture, &mut Motion), With<Track>>,
    table: Table,
    cloth: Cloth,
    outlook: Res<Outlook>,
) {
    let (mut picture, mut motion) = sprite.into_inner();
    let area = cloth.layout.track;
    let played: Vec<_> = table
        .played()
        .into_iter()
        .map(|(owner, tile)| (Side::of(owner, near_seat(&table)), tile))
        .collect();
    let drawing = track::drawing(
        &played,
        outlook.lifted,
        table.target(),
        area.width().round(),
    );
    picture.set_if_neq(Picture::new(drawing));
    let is_shown = cloth.layout.has_track() && cloth.shows(area);
    motion.fade(Pose::new(area.center().round(), 1.0).shown(is_shown));
}
