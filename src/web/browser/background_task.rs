//! Long work runs in short slices, so that the page can draw and listen between them.

use gloo_events::EventListener;
use std::ops::ControlFlow;
use wasm_bindgen::JsValue;
use web_sys::{MessageChannel, MessagePort};

/// The work ends when this is dropped.
pub struct BackgroundTask {
    port: MessagePort,
    _listener: EventListener,
}

impl BackgroundTask {
    /// `slice` is called until it breaks. Timers would idle between slices, and crawl
    /// in a hidden tab.
    pub fn start(mut slice: impl FnMut() -> ControlFlow<()> + 'static) -> Option<Self> {
        let channel = MessageChannel::new().ok()?;
        let port = channel.port1();
        let sender = channel.port2();
        sender.post_message(&JsValue::NULL).ok()?;
        let listener = EventListener::new(&port, "message", move |_| {
            if slice().is_continue() {
                let _ = sender.post_message(&JsValue::NULL);
            }
        });
        port.start();
        Some(Self {
            port,
            _listener: listener,
        })
    }
}

impl Drop for BackgroundTask {
    fn drop(&mut self) {
        self.port.close();
    }
}
