//! Who made what, and under which licence.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::{self, Button, Command, Dialog, HasPalette, Kit, theme};
use crate::words::say;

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
    let back = Button::new(say!("back"), Sheet::Settings).on(Command::Back);
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 620.0,
        buttons: vec![back.primary()],
    };
    let pressed = dialog.show(&mut kit.sheet_ui("about"), |ui| {
        let version = env!("CARGO_PKG_VERSION");
        kit::title(ui, &say!("about-title", version));
        kit::label(ui, theme::note(say!("about-licence")));
        kit::heading(ui, &say!("about-typefaces"));
        kit::remark(ui, &say!("about-typeface-credits"), ui.palette().text);
        kit::heading(ui, &say!("about-built-with"));
        kit::pairs(ui, &crates());
        kit::remark(ui, &say!("about-others"), ui.palette().note);
    });
    if let Some(next) = pressed {
        sheet.set(next);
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
