//! What the screens know of hosting from this computer, which a web page cannot do.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct LocalNetwork {
    /// Where hosting would listen, and who could join.
    pub terms: String,
    /// Why it cannot.
    pub fault: Option<String>,
    /// Whether a browser can play from the link.
    pub has_page: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LocalNetwork>();
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(native::plugin);
}

#[cfg(target_family = "wasm")]
impl LocalNetwork {
    /// A page never offers it.
    pub fn host(_: &mut World, _: crate::rules::Game) {}
}

#[cfg(not(target_family = "wasm"))]
mod native {
    use bevy::prelude::*;

    use super::LocalNetwork;
    use crate::gui::frame::Step;
    use crate::gui::frame::language::LanguageChanged;
    use crate::gui::frame::rest::FrameClock;
    use crate::play::{Call, Request, Screen};
    use crate::rules::Game;
    use crate::server::hosting::Hosting;
    use crate::words::{self, say};

    pub fn plugin(app: &mut App) {
        let is_outdated = in_state(Screen::Invite).and_then(on_message::<LanguageChanged>);
        app.add_systems(OnEnter(Screen::Invite), survey)
            .add_systems(Update, survey.in_set(Step::React).run_if(is_outdated))
            .add_systems(
                Update,
                follow.in_set(Step::React).run_if(in_state(Screen::Room)),
            );
    }

    fn survey(hosting: Res<Hosting>, mut network: ResMut<LocalNetwork>) {
        match hosting.address() {
            Ok(address) => {
                let listening = say!("invite-network-listens", address = address.to_string());
                let guests = match hosting.has_page() {
                    true => say!("invite-network-any-browser"),
                    false => say!("invite-network-no-page"),
                };
                network.terms = words::sentences([listening, guests]);
                network.fault = None;
            }
            Err(fault) => network.fault = Some(fault.to_string()),
        }
    }

    fn follow(hosting: Res<Hosting>, mut network: ResMut<LocalNetwork>) {
        network.fault = hosting.failure().map(ToString::to_string);
        network.has_page = hosting.has_page();
    }

    impl LocalNetwork {
        /// Starts to listen, and opens a room for `game`.
        pub fn host(world: &mut World, game: Game) {
            match Hosting::start(world) {
                Ok(server) => {
                    let is_hosted_here = true;
                    world.write_message(Request::Online(Call::Open {
                        server,
                        game: game.into(),
                        is_hosted_here,
                    }));
                }
                Err(fault) => world.resource_mut::<Self>().fault = Some(fault.to_string()),
            }
            world.resource_mut::<FrameClock>().tick();
        }
    }
}
