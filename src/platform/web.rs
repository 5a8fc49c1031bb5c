//! The game as a page. `web/host.js` is the other half.

use std::{process::ExitCode, time::Duration};

use bevy::{log::LogPlugin, platform::time::Instant, prelude::*};
use js_sys::Uint8Array;
use minefield::{phrase, text::Phrase};
use wasm_bindgen::prelude::*;
pub use wasm_bindgen_futures::spawn_local as spawn;

use super::Backend;
use crate::{
    board::Clock,
    exchange::{self, Incoming},
    input::LostFocus,
    mailbox::Mailbox,
    screens::Screen,
    settings::SystemTaste,
    storage::Saved,
};

mod host {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        pub type File;
        #[wasm_bindgen(method, getter)]
        pub fn name(file: &File) -> String;
        #[wasm_bindgen(method, getter)]
        pub fn size(file: &File) -> f64;
        #[wasm_bindgen(method, catch, js_name = arrayBuffer)]
        pub async fn content(file: &File) -> Result<JsValue, JsValue>;
    }

    #[wasm_bindgen(js_namespace = ["minesweeper", "host"])]
    extern "C" {
        pub fn listen(listener: JsValue);
        pub fn ready();
        pub fn site() -> String;
        pub fn download(name: &str, bytes: &[u8]);
        pub async fn sleep(ms: f64);
        pub async fn copy(text: String) -> JsValue;
        pub async fn paste() -> JsValue;
        #[wasm_bindgen(js_name = pickFile)]
        pub async fn pick_file() -> JsValue;
        #[wasm_bindgen(js_name = wantsLog)]
        pub fn wants_log() -> bool;
        #[wasm_bindgen(js_name = touchMs)]
        pub fn touch_ms(id: f64) -> Option<f32>;
        #[wasm_bindgen(js_name = forgetLink)]
        pub fn forget_link();
        #[wasm_bindgen(js_name = setTitle)]
        pub fn set_title(title: &str);
        #[wasm_bindgen(js_name = toggleFullScreen)]
        pub fn toggle_full_screen() -> bool;
    }
}

pub use host::{forget_link, set_title, site};

pub fn run() -> ExitCode {
    spawn(async {
        let filter = if host::wants_log() {
            "warn,minesweeper=debug"
        } else {
            "warn"
        }
        .into();
        let engine = super::engine().set(LogPlugin {
            filter,
            ..default()
        });
        let mut app = crate::app(engine, Saved::load(Backend).await);
        let mailbox = app.world().resource::<Mailbox>().clone();
        let listener = move |kind: String, value: JsValue| hear(&mailbox, &kind, value);
        host::listen(Closure::<dyn Fn(String, JsValue)>::new(listener).into_js_value());
        app.add_systems(OnExit(Screen::Loading), host::ready);
        app.run();
    });
    ExitCode::SUCCESS
}

/// Takes an event from the page.
fn hear(mailbox: &Mailbox, kind: &str, value: JsValue) {
    let (text, on) = (value.as_string().unwrap_or_default(), value.is_truthy());
    match kind {
        "link" => mailbox.post(|world| world.insert_resource(Incoming::Link(text))),
        "text" => mailbox.post(|world| world.insert_resource(Incoming::Text(text))),
        "file" => mailbox.send_for(read_file(value.unchecked_into()), exchange::receive),
        "dark" => mailbox.post(move |world| world.resource_mut::<SystemTaste>().dark = on),
        "reduced-motion" => mailbox.post(move |world| {
            world.resource_mut::<SystemTaste>().reduced_motion = on;
        }),
        "full-screen" => mailbox.post(move |world| {
            world
                .resource_mut::<crate::settings::Settings>()
                .full_screen = on;
        }),
        "hidden" => {
            // A hidden tab gets no frames, so the next may be hours away: note the moment now.
            let moment = Instant::now();
            mailbox.post(move |world| pause_as_of(world, moment));
        }
        _ => warn!("the page sent an unknown event, {kind}"),
    }
}

fn pause_as_of(world: &mut World, moment: Instant) {
    let time = world.resource::<Time<Real>>();
    let since = time
        .last_update()
        .map(|frame| frame.saturating_duration_since(moment));
    let then = time.elapsed().saturating_sub(since.unwrap_or_default());
    if world.resource::<crate::settings::Settings>().pause_on_blur {
        world.resource_mut::<Clock>().stop(then);
    }
    world.trigger(LostFocus);
}

async fn read_file(file: host::File) -> Result<Incoming, Phrase> {
    let name = file.name();
    exchange::check_size(&name, file.size() as u64)?;
    match file.content().await {
        Ok(buffer) => Ok(Incoming::File {
            name,
            bytes: Uint8Array::new(&buffer).to_vec(),
        }),
        Err(error) => {
            let cause = String::from(error.unchecked_into::<js_sys::Error>().message());
            Err(phrase!("file-unreadable", name = name, cause = cause))
        }
    }
}

pub async fn sleep(duration: Duration) {
    host::sleep(duration.as_secs_f64() * 1000.0).await;
}

pub async fn pick_file() -> Option<Result<Incoming, Phrase>> {
    let file = host::pick_file().await;
    if file.is_undefined() {
        None
    } else {
        Some(read_file(file.unchecked_into()).await)
    }
}

/// Hands the file to the browser's downloads, and gives its name.
pub async fn save_file(name: String, bytes: Vec<u8>) -> Result<Option<String>, String> {
    host::download(&name, &bytes);
    Ok(Some(name))
}

pub fn copy(_: &mut World, text: String) -> impl Future<Output = bool> + use<> {
    async { host::copy(text).await.is_truthy() }
}

pub fn paste(_: &mut World) -> impl Future<Output = Option<String>> + use<> {
    async { host::paste().await.as_string() }
}

/// How long a finger was down, by the browser's own time stamps.
pub fn touch_ms(id: u64) -> Option<f32> {
    host::touch_ms(id as f64)
}

/// Says whether the game is to be in full screen now. Only the browser knows if it was.
pub fn toggle_full_screen(_was: bool) -> bool {
    host::toggle_full_screen()
}
