//! Who made what, and under which licence.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;

use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::theme::{self};
use crate::gui::kit::{self, Button, Dialog, HasPalette, Kit};

const TYPEFACES: &str = "Inter, by the Inter Project Authors, and Libertinus Serif, by the Libertinus Project Authors. \
                         Both are under the SIL Open Font License 1.1.";

/// Each crate in `Cargo.toml`, with its licence.
fn crates() -> Vec<[&'static str; 2]> {
    include_str!("../../../assets/credits.txt")
        .lines()
        .filter_map(|line| line.split_once(": "))
        .map(Into::into)
        .collect()
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_about
            .in_set(Pane::Sheet)
            .run_if(in_state(Sheet::About)),
    );
}

fn show_about(mut kit: Kit, mut sheet: ResMut<NextState<Sheet>>) {
    let buttons = vec![Button::new("Back").key(Key::Escape).primary()];
    let pressed = Dialog { bounds: kit.viewport.rect, width: 620.0, buttons }.show(&mut kit.sheet_ui("about"), |ui| {
        ui.label(theme::title(concat!("Wardroom ", env!("CARGO_PKG_VERSION")), 30.0));
        ui.label(theme::note("The code, the art and the sounds are under the MIT licence."));
        kit::heading(ui, "Typefaces");
        kit::remark(ui, TYPEFACES, ui.palette().text);
        kit::heading(ui, "Built with");
        kit::pairs(ui, &crates());
        kit::remark(
            ui,
            "These bring others with them, egui and wgpu among them. The file licences.txt, in each release and \
             beside the web page, names them all and has their licences.",
            ui.palette().note,
        );
    });
    if pressed.is_some() {
        sheet.set(Sheet::Settings);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_dependency_is_credited() {
        let sections = include_str!("../../../Cargo.toml").split("\n[");
        let shipped = sections
            .filter(|section| section.contains("dependencies]") && !section.starts_with("dev-"));
        let mut names: Vec<_> = shipped
            .flat_map(|section| section.lines().skip(1))
            .filter_map(|line| Some(line.split_once(" = ")?.0))
            .collect();
        names.sort_unstable();
        names.dedup();
        assert_eq!(
            super::crates()
                .iter()
                .map(|[name, _]| *name)
                .collect::<Vec<_>>(),
            names
        );
    }
}
