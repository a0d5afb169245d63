//! What `element.js` supplies, because it differs between the app, the single script and a saved
//! page, or because not every browser has it.

use wasm_bindgen::prelude::*;
use web_sys::Blob;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Surroundings;

    pub type Fetched;

    #[wasm_bindgen(method, getter)]
    pub fn blob(this: &Fetched) -> Blob;

    /// Its address as a link to the app should give it. `None` if it is on another origin, or may be private.
    #[wasm_bindgen(method, getter, js_name = inLinks)]
    pub fn in_links(this: &Fetched) -> Option<String>;

    /// Where `overfit-lab.js` is. `None` if it was bundled into something else.
    #[wasm_bindgen(method, getter, js_name = scriptAddress)]
    pub fn script_address(this: &Surroundings) -> Option<String>;

    /// The page's own address, with nothing in it that is the person's.
    #[wasm_bindgen(method, js_name = pageAddress)]
    pub fn page_address(this: &Surroundings) -> String;

    /// Asks the browser, once, not to clear this site's storage when it wants room.
    #[wasm_bindgen(method, js_name = keepStorage)]
    pub fn keep_storage(this: &Surroundings);

    /// The address of the full app, if there is one beside the script.
    #[wasm_bindgen(method, js_name = findApp)]
    pub async fn find_app(this: &Surroundings) -> JsValue;

    /// The text of `overfit-lab.js`.
    #[wasm_bindgen(method, catch, js_name = scriptSource)]
    pub async fn script_source(this: &Surroundings) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn copy(this: &Surroundings, text: &str) -> Result<JsValue, JsValue>;

    /// Refuses another origin unless `may_leave_origin`, and stops soon after `most_bytes`.
    #[wasm_bindgen(method, catch, js_name = fetchFile)]
    pub async fn fetch_file(
        this: &Surroundings,
        address: &str,
        may_leave_origin: bool,
        most_bytes: usize,
    ) -> Result<Fetched, JsValue>;

    /// Its sheets, or `undefined` if the workbook reader cannot be had.
    #[wasm_bindgen(method, catch, js_name = readWorkbook)]
    pub async fn read_workbook(
        this: &Surroundings,
        file: &Blob,
        most_bytes: usize,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = setFullScreen)]
    pub fn set_full_screen(this: &Surroundings, is_on: bool);

    #[wasm_bindgen(method, js_name = setPageTheme)]
    pub fn set_page_theme(this: &Surroundings, is_dark: bool);

    /// Runs `work`, and stops every element with a message if it runs out of memory.
    #[wasm_bindgen(method)]
    pub fn guard(this: &Surroundings, work: &mut dyn FnMut());
}
