//! Storage in the browser, through `web/app/store.js`.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{Change, Failure};

#[wasm_bindgen(js_namespace = ["minesweeper", "store"])]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn list(folder: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn read(paths: Vec<String>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn write(paths: Vec<String>, contents: Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = awaitOthers)]
    async fn await_others();
    #[wasm_bindgen(js_name = dropCaches)]
    async fn drop_caches();
    async fn persist() -> JsValue;
}

#[derive(Clone)]
pub struct Backend;

impl Backend {
    pub async fn list(&self, folder: &str) -> Result<Vec<String>, Failure> {
        let paths = Array::from(&list(folder).await.map_err(failure)?);
        Ok(paths.iter().filter_map(|path| path.as_string()).collect())
    }

    pub async fn read(&self, paths: &[String]) -> Result<Vec<Option<Vec<u8>>>, Failure> {
        let contents = Array::from(&read(paths.to_vec()).await.map_err(failure)?);
        let bytes =
            |value: JsValue| (!value.is_undefined()).then(|| Uint8Array::new(&value).to_vec());
        Ok(contents.iter().map(bytes).collect())
    }

    pub async fn write(&self, changes: &[Change]) -> Result<(), Failure> {
        let paths = changes.iter().map(|change| change.path.clone()).collect();
        let content =
            |change: &Change| JsValue::from(change.bytes.as_deref().map(Uint8Array::from));
        write(paths, changes.iter().map(content).collect())
            .await
            .map(drop)
            .map_err(failure)
    }

    /// Ends when another tab may have written something.
    pub async fn await_others(&self) {
        await_others().await;
    }

    /// Gives up the copy of the game that is kept for playing offline.
    pub async fn drop_own_caches(&self) {
        drop_caches().await;
    }

    /// Asks that what is stored be kept for good, and says whether it will be.
    pub async fn persist(&self) -> bool {
        persist().await.is_truthy()
    }

    /// A page is never told in time that it is ending, and could not wait if it were.
    pub fn write_before_exit(&self, _: &[Change]) -> Result<(), Failure> {
        Ok(())
    }
}

fn failure(error: JsValue) -> Failure {
    let error = error.unchecked_into::<js_sys::Error>();
    if error.name() == "QuotaExceededError" {
        Failure::Full
    } else {
        Failure::Other(error.message().into())
    }
}
