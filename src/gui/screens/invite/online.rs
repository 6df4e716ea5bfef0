//! Where a room can be opened: on a server, or from this computer. Nothing connects before a press.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, Ui};

use super::page::Page;
use super::ways::Meeting;
use crate::gui::effects::Prop;
use crate::gui::frame::Sheet;
use crate::gui::kit::Button;
use crate::gui::screens::decor::{RULED, Vignette};
use crate::gui::screens::folio::picture::paint_vignette;
use crate::gui::screens::hosting::LocalNetwork;
use crate::play::{Call, CurrentPlayer, Request};
use crate::present::room::{HomeServer, server_in_use};
use crate::protocol::Server;
use crate::rules::Game;
use crate::words::say;

/// What a place takes of the sheet's height, on a phone.
const PLACE: f32 = 156.0;
/// A place this high has its picture too.
const PICTURED: f32 = 230.0;

#[derive(Clone)]
enum Action {
    OpenOn(Server),
    Host,
    NameServer,
    UseOneDevice,
}

/// Somewhere that a room could be.
struct Place {
    picture: Prop,
    title: String,
    text: String,
    is_fault: bool,
    buttons: Vec<Button<Action>>,
}

#[derive(SystemParam)]
pub struct Places<'w, 's> {
    player: Res<'w, CurrentPlayer>,
    home: Option<Res<'w, HomeServer>>,
    network: Res<'w, LocalNetwork>,
    commands: Commands<'w, 's>,
}

impl Places<'_, '_> {
    /// The sheet's, on a phone.
    pub fn height(&self) -> f32 {
        match self.home {
            Some(_) => PLACE + 30.0,
            None => 2.0 * PLACE + 24.0,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, page: Page, game: &Game) -> Option<Request> {
        let server = server_in_use(&self.player, self.home.as_deref());
        let on_server = self.on_server(server);
        let action = match self.home {
            Some(_) => on_server.show(ui, page.centred(520.0, 256.0)),
            None => show_both(ui, page, [self.on_network(server.is_none()), on_server]),
        };
        self.act(action?, game.clone())
    }

    fn on_server(&self, server: Option<&Server>) -> Place {
        let name = Button::new(say!("server-name"), Action::NameServer);
        let (text, buttons) = match (server, self.home.as_deref()) {
            (Some(server), _) => (
                say!("invite-server-named", server = server.to_string()),
                vec![
                    Button::new(say!("server-change"), Action::NameServer),
                    Button::new(say!("invite-open"), Action::OpenOn(server.clone())).primary(),
                ],
            ),
            (None, None) => (say!("invite-server-unnamed"), vec![name]),
            (None, Some(HomeServer::Unknown)) => (say!("invite-server-unknown"), vec![name]),
            (None, Some(_)) => (
                say!("invite-server-absent"),
                vec![
                    name,
                    Button::new(say!("invite-use-device"), Action::UseOneDevice).primary(),
                ],
            ),
        };
        Place {
            picture: Prop::Rose,
            title: say!("invite-server"),
            text,
            is_fault: false,
            buttons,
        }
    }

    fn on_network(&self, is_main: bool) -> Place {
        let host = Button::new(say!("invite-host"), Action::Host);
        let fault = self.network.fault.as_ref();
        Place {
            picture: Prop::Lantern,
            title: say!("invite-network"),
            text: fault.unwrap_or(&self.network.terms).clone(),
            is_fault: fault.is_some(),
            buttons: vec![if is_main { host.primary() } else { host }],
        }
    }

    fn act(&mut self, action: Action, game: Game) -> Option<Request> {
        match action {
            Action::OpenOn(server) => {
                let is_hosted_here = false;
                return Some(Request::Online(Call::Open {
                    server,
                    game: game.into(),
                    is_hosted_here,
                }));
            }
            Action::Host => self
                .commands
                .queue(|world: &mut World| LocalNetwork::host(world, game)),
            Action::NameServer => self.commands.set_state(Sheet::Server),
            Action::UseOneDevice => self.commands.insert_resource(Meeting::OnThisDevice),
        }
        None
    }
}

/// Side by side or one over the other, with a rule between them.
fn show_both(ui: &mut Ui, page: Page, [first, second]: [Place; 2]) -> Option<Action> {
    let whole = page.stack.rest;
    let gap = if page.is_roomy { 24.0 } else { 10.0 };
    let (one, other, rule) = if whole.aspect_ratio() > 1.25 {
        let (left, right) = whole.split_left_right_at_fraction(0.5);
        let rule = [left.right_top(), left.right_bottom()];
        (
            left.with_max_x(left.right() - gap),
            right.with_min_x(right.left() + gap),
            rule,
        )
    } else {
        let (upper, lower) = whole.split_top_bottom_at_fraction(0.53);
        let rule = [upper.left_bottom(), upper.right_bottom()];
        (
            upper.with_max_y(upper.bottom() - gap - 2.0),
            lower.with_min_y(lower.top() + gap),
            rule,
        )
    };
    ui.painter().line_segment(rule, Stroke::new(1.0, RULED));
    let pressed = first.show(ui, page.part(one));
    pressed.or(second.show(ui, page.part(other)))
}

impl Place {
    fn show(self, ui: &mut Ui, mut page: Page) -> Option<Action> {
        let room = page.stack.rest;
        if room.height() >= PICTURED {
            let picture = page.stack.top(room.height() * 0.29);
            let picture = picture.shrink2(egui::vec2(1.0, 0.0));
            paint_vignette(ui, picture, &Vignette::of_two_devices(self.picture));
        }
        page.subheading(ui, &self.title);
        let foot = page.foot();
        page.fill(ui, &self.text, self.is_fault);
        page.show_buttons(ui, foot, self.buttons)
    }
}
