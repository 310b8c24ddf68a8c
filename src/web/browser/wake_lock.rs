use super::{use_window_event, window};
use js_sys::{Function, Promise, Reflect};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

/// Dropping the lock lets the screen sleep again.
struct WakeLock(JsValue);

impl Drop for WakeLock {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

/// The screen stays on while the component is drawn. Only a secure context can ask for that.
#[hook]
pub fn use_wake_lock() {
    let held: Rc<RefCell<Option<WakeLock>>> = use_mut_ref(|| None);
    let ask = Callback::from(move |()| {
        let held = held.clone();
        spawn_local(async move {
            let lock = request().await;
            held.replace(lock);
        });
    });
    // A browser takes the lock away from a page that is hidden.
    use_window_event("visibilitychange", ask.reform(|_| ()));
    use_effect_with((), move |()| ask.emit(()));
}

async fn request() -> Option<WakeLock> {
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok()?;
    let answer: Promise = call(&locks, "request", &"screen".into())?.unchecked_into();
    JsFuture::from(answer).await.ok().map(WakeLock)
}

/// web-sys has this interface only behind a compiler flag.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    let method: Function = Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    method.call1(object, argument).ok()
}
