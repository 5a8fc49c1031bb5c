//! A program in a page. `web/app/host.js` is the other half.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::{HostEvent, OfferedFile, SizeLimit, Unread};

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
        pub fn download(name: &str, parts: js_sys::Array);
        pub fn blob(bytes: &[u8]) -> JsValue;
        pub async fn sleep(ms: f64);
        pub async fn copy(text: String) -> JsValue;
        pub async fn paste() -> JsValue;
        #[wasm_bindgen(js_name = pickFile)]
        pub async fn pick_file() -> JsValue;
        #[wasm_bindgen(js_name = wantsLog)]
        pub fn wants_log() -> bool;
        #[wasm_bindgen(js_name = touchMs)]
        pub fn touch_ms(id: f64) -> Option<f32>;
        #[wasm_bindgen(js_name = pressAges)]
        pub fn press_ages() -> Vec<f64>;
        #[wasm_bindgen(js_name = forgetLink)]
        pub fn forget_link();
        #[wasm_bindgen(js_name = setTitle)]
        pub fn set_title(title: &str);
        #[wasm_bindgen(js_name = toggleFullScreen)]
        pub fn toggle_full_screen() -> bool;
    }
}

pub use host::{forget_link, ready as uncover, set_title, site, wants_log};

pub const OWNS_WINDOW: bool = false;
pub const PASTES_BY_ITSELF: bool = true;
pub const HAS_THREADS: bool = false;

/// Has `tell` called with each event.
pub fn listen(_: &mut App, limit: SizeLimit, tell: impl Fn(HostEvent) + Clone + 'static) {
    let listener = move |kind: String, value: JsValue| {
        let (text, on) = (value.as_string().unwrap_or_default(), value.is_truthy());
        match kind.as_str() {
            "link" => tell(HostEvent::Link(text)),
            "text" => tell(HostEvent::Text(text)),
            "file" => {
                let (file, tell) = (read_file(value.unchecked_into(), limit), tell.clone());
                super::spawn(async move { tell(HostEvent::File(file.await)) });
            }
            "dark" => tell(HostEvent::PrefersDark(on)),
            "reduced-motion" => tell(HostEvent::PrefersStillness(on)),
            "full-screen" => tell(HostEvent::FullScreen(on)),
            "graphics-lost" => tell(HostEvent::GraphicsLost(on)),
            "hidden" => tell(HostEvent::Hidden(Instant::now())),
            _ => warn!("the page sent an unknown event, {kind}"),
        }
    };
    host::listen(Closure::<dyn Fn(String, JsValue)>::new(listener).into_js_value());
}

async fn read_file(file: host::File, limit: SizeLimit) -> OfferedFile {
    let name = file.name();
    if file.size() > limit(&name) as f64 {
        return OfferedFile::new(name, Err(Unread::TooLarge));
    }
    let content = match file.content().await {
        Ok(buffer) => Ok(Uint8Array::new(&buffer).to_vec()),
        Err(error) => Err(Unread::Failed(
            error.unchecked_into::<js_sys::Error>().message().into(),
        )),
    };
    OfferedFile::new(name, content)
}

/// The page has its own.
pub fn set_icon(_: &Image) {}

pub async fn sleep(duration: Duration) {
    host::sleep(duration.as_secs_f64() * 1000.0).await;
}

pub async fn pick_file(limit: SizeLimit) -> Option<OfferedFile> {
    let file = host::pick_file().await;
    if file.is_undefined() {
        None
    } else {
        Some(read_file(file.unchecked_into(), limit).await)
    }
}

/// Hands the file to the browser's downloads, and gives its name.
pub async fn save_file(name: String, parts: Vec<Vec<u8>>) -> Result<Option<String>, String> {
    host::download(&name, parts.into_iter().map(|it| host::blob(&it)).collect());
    Ok(Some(name))
}

pub fn copy(_: &mut World, text: String) -> impl Future<Output = bool> + use<> {
    async { host::copy(text).await.is_truthy() }
}

pub fn paste(_: &mut World) -> impl Future<Output = Option<String>> + use<> {
    async { host::paste().await.as_string() }
}

/// How long ago each press of a key, and each press and lift of a pointer, really was. They are in
/// order, and each is given once.
pub fn press_ages() -> Vec<Duration> {
    let duration = |ms: f64| Duration::from_secs_f64(ms.max(0.0) / 1000.0);
    host::press_ages().into_iter().map(duration).collect()
}

/// How long a finger was down, by the browser's own time stamps.
pub fn touch_ms(id: u64) -> Option<f32> {
    host::touch_ms(id as f64)
}

/// Says whether the game is to be in full screen now. Only the browser knows if it was.
pub fn toggle_full_screen(_was: bool) -> bool {
    host::toggle_full_screen()
}
