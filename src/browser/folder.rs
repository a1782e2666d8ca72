//! A folder that the player has picked, in browsers that can keep a handle to one.

use js_sys::{JSON, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    FileSystemDirectoryHandle, FileSystemFileHandle, FileSystemGetFileOptions,
    FileSystemWritableFileStream,
};

// web-sys keeps these behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = showDirectoryPicker)]
    async fn show_directory_picker(options: &JsValue) -> Result<JsValue, JsValue>;
    type Guarded;
    #[wasm_bindgen(catch, method, js_name = queryPermission)]
    async fn query_permission(this: &Guarded, options: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, method, js_name = requestPermission)]
    async fn request_permission(this: &Guarded, options: &JsValue) -> Result<JsValue, JsValue>;
}

fn for_writing() -> JsValue {
    JSON::parse(r#"{"mode":"readwrite"}"#).unwrap_or_default()
}

pub fn can_pick() -> bool {
    Reflect::get(&window(), &"showDirectoryPicker".into()).is_ok_and(|api| api.is_function())
}

#[derive(Clone)]
pub struct Folder(FileSystemDirectoryHandle);

impl Folder {
    /// `None` if the player picks none.
    pub async fn pick() -> Option<Self> {
        Self::from_handle(show_directory_picker(&for_writing()).await.ok()?)
    }

    pub fn from_handle(handle: JsValue) -> Option<Self> {
        handle.dyn_into().ok().map(Self)
    }

    /// What the database can keep of it.
    pub fn handle(&self) -> JsValue {
        self.0.clone().into()
    }

    pub fn name(&self) -> String {
        self.0.name()
    }

    /// Whether the browser still allows writing. It may forget between visits.
    pub async fn is_allowed(&self) -> bool {
        let answer = self.0.unchecked_ref::<Guarded>().query_permission(&for_writing()).await;
        answer.is_ok_and(|answer| answer == "granted")
    }

    /// Requests permission again. The browser only asks the player just after a tap.
    pub async fn ask_again(&self) {
        self.0.unchecked_ref::<Guarded>().request_permission(&for_writing()).await.ok();
    }

    pub async fn has(&self, name: &str) -> bool {
        JsFuture::from(self.0.get_file_handle(name)).await.is_ok()
    }

    /// The old text stays in the file until the new one is whole.
    pub async fn write(&self, name: &str, text: &str) -> Result<(), JsValue> {
        let options = FileSystemGetFileOptions::new();
        options.set_create(true);
        let file = JsFuture::from(self.0.get_file_handle_with_options(name, &options)).await?;
        let stream =
            JsFuture::from(file.unchecked_into::<FileSystemFileHandle>().create_writable());
        let stream: FileSystemWritableFileStream = stream.await?.unchecked_into();
        JsFuture::from(stream.write_with_str(text)?).await?;
        JsFuture::from(stream.close()).await.map(drop)
    }
}
