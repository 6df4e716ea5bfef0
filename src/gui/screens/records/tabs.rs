//! The tabs of Records.

use crate::gui::screens::decor::Vignette;
use crate::gui::screens::folio::tabs;
use crate::words::say;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Games,
    Results,
    Progress,
    Rankings,
    Awards,
}

impl Tab {
    pub const ALL: [Self; 5] = [
        Self::Games,
        Self::Results,
        Self::Progress,
        Self::Rankings,
        Self::Awards,
    ];

    pub fn vignette(self) -> Vignette {
        match self {
            Self::Games => Vignette::of_logbook(),
            Self::Results => Vignette::of_medals(),
            Self::Progress => Vignette::of_course(),
            Self::Rankings => Vignette::of_trophy(),
            Self::Awards => Vignette::of_commendations(),
        }
    }

    pub fn pictured(self, open: Self) -> tabs::Tab<Self> {
        let (label, note) = match self {
            Self::Games => (say!("records-tab-games"), say!("records-tab-games-note")),
            Self::Results => (
                say!("records-tab-results"),
                say!("records-tab-results-note"),
            ),
            Self::Progress => (
                say!("records-tab-progress"),
                say!("records-tab-progress-note"),
            ),
            Self::Rankings => (
                say!("records-tab-rankings"),
                say!("records-tab-rankings-note"),
            ),
            Self::Awards => (say!("records-tab-awards"), say!("records-tab-awards-note")),
        };
        tabs::Tab {
            action: self,
            label,
            note,
            vignette: self.vignette(),
            is_open: self == open,
        }
    }
}
