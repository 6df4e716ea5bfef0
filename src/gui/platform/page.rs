//! What the game asks of its web page. The other half is `web/page/bridge.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = wardroomPage)]
extern "C" {
    pub fn greet(serif: &[u8], wake: JsValue);
    pub fn report(screen: &str, label: &str, resting: bool);
    pub fn say(text: &str);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = chosenSeed)]
    pub fn chosen_seed() -> Option<String>;
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = prefersStillness)]
    pub fn prefers_stillness() -> bool;

    #[wasm_bindgen(js_name = namedLanguage)]
    pub fn named_language() -> Option<String>;
    /// With no tag, it is the browser's.
    #[wasm_bindgen(js_name = askForLanguage)]
    pub fn ask_for_language(tag: Option<&str>);
    #[wasm_bindgen(js_name = takeLanguage)]
    pub fn take_language() -> Option<Translation>;
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show_language(tag: &str);
    #[wasm_bindgen(js_name = askForLetters)]
    pub fn ask_for_letters(letters: &str);
    #[wasm_bindgen(js_name = takeFont)]
    pub fn take_font() -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back() -> bool;
    #[wasm_bindgen(js_name = setDepth)]
    pub fn set_depth(depth: usize);
    #[wasm_bindgen(js_name = keepPlace)]
    pub fn keep_place(bookmark: &str, link: &str);
    #[wasm_bindgen(js_name = lastPlace)]
    pub fn last_place() -> Option<String>;

    #[wasm_bindgen(js_name = homeAddress)]
    pub fn home_address() -> String;
    #[wasm_bindgen(js_name = askHome)]
    pub fn ask_home();
    #[wasm_bindgen(js_name = takeHomeAnswer)]
    pub fn take_home_answer() -> Option<bool>;

    pub fn download(name: &str, text: &str);
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = takeCopied)]
    pub fn take_copied() -> Option<bool>;
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(is_export: bool, limit: usize);
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<File>;
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = takeStorageWarning)]
    pub fn take_storage_warning() -> bool;
    #[wasm_bindgen(js_name = skipStorageWarning)]
    pub fn skip_storage_warning();
}

#[wasm_bindgen]
extern "C" {
    /// A file that was dropped or picked.
    pub type File;
    #[wasm_bindgen(method, getter)]
    pub fn name(file: &File) -> String;
    #[wasm_bindgen(method, getter, js_name = isExport)]
    pub fn is_export(file: &File) -> bool;
    /// Nothing if it could not be read.
    #[wasm_bindgen(method, getter)]
    pub fn bytes(file: &File) -> Option<Vec<u8>>;
}

#[wasm_bindgen]
extern "C" {
    /// The language that was last asked for. Its font comes before it.
    pub type Translation;
    #[wasm_bindgen(method, getter)]
    pub fn tag(translation: &Translation) -> String;
    /// Its Fluent file, unless that or its font could not be fetched.
    #[wasm_bindgen(method, getter)]
    pub fn words(translation: &Translation) -> Option<String>;
}
