//! The row of tabs.

use bevy_egui::egui::{Ui, vec2};

use crate::gui::kit::Button;
use crate::gui::kit::theme::TOUCH;
use crate::words::say;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Games,
    Results,
    Progress,
    Rankings,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Games, Self::Results, Self::Progress, Self::Rankings];

    fn label(self) -> String {
        match self {
            Self::Games => say!("records-tab-games"),
            Self::Results => say!("records-tab-results"),
            Self::Progress => say!("records-tab-progress"),
            Self::Rankings => say!("records-tab-rankings"),
        }
    }
}

/// Returns the tab pressed.
pub fn show(ui: &mut Ui, open: Tab) -> Option<Tab> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
    let buttons = Tab::ALL.map(|tab| Button::new(tab.label(), tab).selected(tab == open));
    Button::across(ui, row, buttons)
}
