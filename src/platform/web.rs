//! A program in a page. `web/app/host.js` is the other half.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*, render::settings::RenderCreation};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::{Element, HostEvent, OfferedFile, PadState, Sent, SizeLimit, Unread, host::HEAD_BYTES};

mod host {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        pub type File;
        #[wasm_bindgen(method, getter)]
        pub fn name(file: &File) -> String;
        #[wasm_bindgen(method, getter)]
        pub fn size(file: &File) -> f64;
        #[wasm_bindgen(method)]
        pub fn slice(file: &File, start: u16, end: u16) -> File;
        #[wasm_bindgen(method, catch, js_name = arrayBuffer)]
        pub async fn content(file: &File) -> Result<JsValue, JsValue>;
    }

    #[wasm_bindgen(js_namespace = ["minesweeper", "host"])]
    extern "C" {
        pub fn listen(listener: JsValue);
        pub fn ready();
        #[wasm_bindgen(js_name = giveUpDrawing)]
        pub fn give_up_drawing();
        #[wasm_bindgen(js_name = hasFullScreen)]
        pub fn has_full_screen() -> bool;
        #[wasm_bindgen(js_name = playSound)]
        pub fn play_sound(name: &str, amplitude: f32, pitch: f32);
        #[wasm_bindgen(js_name = firstPicture)]
        pub async fn first_picture();
        #[wasm_bindgen(js_name = fetchAsset)]
        pub async fn fetch_asset(path: &str) -> JsValue;
        #[wasm_bindgen(js_name = setZones)]
        pub fn set_zones(edges: Vec<f32>);
        pub fn mirror(json: &str);
        #[wasm_bindgen(js_name = isMac)]
        pub fn is_mac() -> bool;
        #[wasm_bindgen(js_name = installsApart)]
        pub fn installs_apart() -> bool;
        pub fn site() -> String;
        pub fn download(name: &str, parts: js_sys::Array);
        pub fn blob(bytes: &[u8]) -> JsValue;
        pub async fn sleep(ms: f64);
        pub async fn copy(text: String) -> JsValue;
        pub async fn paste() -> JsValue;
        #[wasm_bindgen(js_name = pickFiles)]
        pub async fn pick_files() -> JsValue;
        #[wasm_bindgen(js_name = wantsLog)]
        pub fn wants_log() -> bool;
        #[wasm_bindgen(js_name = touchMs)]
        pub fn touch_ms(id: f64) -> Option<f32>;
        #[wasm_bindgen(js_name = pressAges)]
        pub fn press_ages() -> Vec<f64>;
        #[wasm_bindgen(js_name = forgetLink)]
        pub fn forget_link();
        #[wasm_bindgen(js_name = describePage)]
        pub fn describe_page(title: &str, language: &str);
        #[wasm_bindgen(js_name = setDepth)]
        pub fn set_depth(depth: usize);
        #[wasm_bindgen(js_name = setNumberBoxes)]
        pub fn set_number_boxes(edges: Vec<f32>);
        #[wasm_bindgen(js_name = canVibrate)]
        pub fn can_vibrate() -> bool;
        pub fn vibrate(pattern_ms: &[u32]);
        pub async fn share(text: &str) -> JsValue;
        #[wasm_bindgen(js_name = drawText)]
        pub fn draw_text(text: &str, size: f32, height: u32) -> Vec<u8>;
        #[wasm_bindgen(js_name = toggleFullScreen)]
        pub fn toggle_full_screen() -> bool;
    }
}

pub use host::{
    can_vibrate, describe_page, first_picture, forget_link, has_full_screen, installs_apart,
    is_mac, play_sound, ready as uncover, set_depth, vibrate, wants_log,
};

pub const OWNS_WINDOW: bool = false;
pub const PASTES_BY_ITSELF: bool = true;
pub const MIRRORS_ELEMENTS: bool = true;
pub const PLAYS_SOUND_ITSELF: bool = true;
pub const DOWNLOADS_ASSETS: bool = true;
pub const HAS_FOLDERS: bool = false;
pub const HAS_THREADS: bool = false;
pub const HAS_SYSTEM_FONTS: bool = false;

/// Has `tell` called with each event.
pub fn listen(_: &mut App, tell: impl Fn(HostEvent) + 'static) {
    let pad = std::cell::Cell::new(PadState::default());
    let listener = move |kind: String, value: JsValue| {
        let (text, on) = (value.as_string().unwrap_or_default(), value.is_truthy());
        match kind.as_str() {
            "link" => tell(HostEvent::Link(text)),
            "text" => tell(HostEvent::Text(text)),
            "files" => tell(HostEvent::Files(unread(value))),
            "pad" => {
                let (buttons, right, down) = serde_json::from_str(&text).unwrap_or_default();
                let now = PadState(buttons).with_stick(right, down, pad.get());
                if pad.replace(now) != now {
                    tell(HostEvent::Pad(now));
                }
            }
            "reader" => request(&text)
                .map(HostEvent::Reader)
                .into_iter()
                .for_each(&tell),
            "release-missed" => tell(HostEvent::ReleaseMissed),
            "play" => tell(HostEvent::Play),
            "back" => tell(HostEvent::Back),
            "history" => tell(HostEvent::HistoryMoved),
            "typed" => tell(HostEvent::Typed(text)),
            "touchscreen" => tell(HostEvent::Touchscreen(on)),
            "dark" => tell(HostEvent::PrefersDark(on)),
            "contrast" => tell(HostEvent::PrefersContrast(on)),
            "reduced-motion" => tell(HostEvent::PrefersStillness(on)),
            "full-screen" => tell(HostEvent::FullScreen(on)),
            "graphics-lost" => tell(HostEvent::GraphicsLost(on)),
            "hidden" => tell(HostEvent::Hidden(Instant::now())),
            _ => warn!("the page sent an unknown event, {kind}"),
        }
    };
    host::listen(Closure::<dyn Fn(String, JsValue)>::new(listener).into_js_value());
}

fn request(json: &str) -> Option<accesskit::ActionRequest> {
    use accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
    let (id, event, value): (&str, &str, f64) = serde_json::from_str(json).ok()?;
    let action = match event {
        "click" => Action::Click,
        "input" => Action::SetValue,
        _ => Action::Focus,
    };
    Some(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id.parse().ok()?),
        data: Some(ActionData::NumericValue(value)),
    })
}

pub fn mirror(elements: &[Element]) {
    host::mirror(&serde_json::to_string(elements).expect("plain data can be written"));
}

/// It is read only when its turn comes, so that thousands need no memory.
pub struct UnreadFile {
    pub name: String,
    file: host::File,
}

fn unread(files: JsValue) -> Vec<UnreadFile> {
    let files = js_sys::Array::from(&files)
        .into_iter()
        .map(JsCast::unchecked_into::<host::File>);
    files
        .map(|file| UnreadFile {
            name: file.name(),
            file,
        })
        .collect()
}

impl UnreadFile {
    /// A page is handed only files.
    pub fn is_folder(&self) -> bool {
        false
    }

    pub fn contents(&self, _most: usize) -> Option<Vec<Self>> {
        Some(Vec::new())
    }

    pub async fn read(self, limit: SizeLimit) -> OfferedFile {
        let content = async {
            let limit = limit(&bytes_of(&self.file.slice(0, HEAD_BYTES)).await?);
            match self.file.size() > limit as f64 {
                true => Err(Unread::TooLarge(limit)),
                false => bytes_of(&self.file).await,
            }
        };
        let content = content.await;
        OfferedFile::new(self.name, content)
    }
}

async fn bytes_of(file: &host::File) -> Result<Vec<u8>, Unread> {
    match file.content().await {
        Ok(buffer) => Ok(Uint8Array::new(&buffer).to_vec()),
        Err(error) => Err(Unread::Failed(
            error.unchecked_into::<js_sys::Error>().message().into(),
        )),
    }
}

pub async fn download(path: &str) -> Option<Vec<u8>> {
    let bytes = host::fetch_asset(path).await;
    bytes.is_truthy().then(|| Uint8Array::new(&bytes).to_vec())
}

pub fn new_renderer(_: &mut World) -> Option<RenderCreation> {
    Some(RenderCreation::default())
}

/// A browser has one adapter, which draws in any canvas.
pub fn can_draw_in_window(_: &World) -> bool {
    true
}

/// Covers the page, and offers Reload.
pub fn give_up_drawing(_: &mut World) {
    host::give_up_drawing();
}

pub fn takes_drops() -> bool {
    true
}

/// The page has its own.
pub fn set_icon(_: &Image) {}

pub async fn sleep(duration: Duration) {
    host::sleep(duration.as_secs_f64() * 1000.0).await;
}

pub async fn pick_files() -> Vec<UnreadFile> {
    unread(host::pick_files().await)
}

pub use pick_files as pick_folder;

/// Hands the file to the browser's downloads, and gives its name.
pub async fn save_file(name: String, parts: Vec<Vec<u8>>) -> Result<Option<String>, String> {
    host::download(&name, parts.into_iter().map(|it| host::blob(&it)).collect());
    Ok(Some(name))
}

pub fn copy(_: &mut World, text: String) -> impl Future<Output = bool> + use<> {
    async { host::copy(text).await.is_truthy() }
}

/// Uses the share sheet, or else the clipboard.
pub fn send(_: &mut World, text: String) -> impl Future<Output = Sent> + use<> {
    async {
        if host::share(&text).await.is_truthy() {
            Sent::BySheet
        } else if host::copy(text).await.is_truthy() {
            Sent::Copied
        } else {
            Sent::Refused
        }
    }
}

pub fn site() -> Option<String> {
    Some(host::site())
}

fn edges(it: &Rect) -> [f32; 4] {
    [it.min.x, it.min.y, it.max.x, it.max.y]
}

/// A mouse that stays within one square of a grid, and crosses the edge of none of `boxes`, wakes nobody.
pub fn set_zones(corner: Vec2, side: f32, boxes: &[Rect]) {
    host::set_zones(
        [corner.x, corner.y, side]
            .into_iter()
            .chain(boxes.iter().flat_map(edges))
            .collect(),
    );
}

/// A tap in one of these, in physical pixels, raises a phone's keyboard.
pub fn set_number_boxes(boxes: &[Rect]) {
    host::set_number_boxes(boxes.iter().flat_map(edges).collect());
}

/// White RGBA letters in the browser's fonts, on a line that is `height` pixels high.
pub fn draw_text(text: &str, height: f32) -> Option<(UVec2, Vec<u8>)> {
    let rows = height.round().max(1.0) as u32;
    let pixels = host::draw_text(text, height / 1.2, rows);
    Some((UVec2::new(pixels.len() as u32 / 4 / rows, rows), pixels)).filter(|it| it.0.x > 0)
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
