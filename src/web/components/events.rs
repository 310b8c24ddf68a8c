//! Event handlers that several components share.

use super::attention::Gesture;
use crate::trick::Position;
use yew::prelude::*;

/// Like [`Callback::reform`], but events that `choose` turns down are dropped.
pub fn emit_some<E, T: 'static>(callback: &Callback<T>, choose: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |event| choose(event).into_iter().for_each(|chosen| callback.emit(chosen)))
}

/// Points at whatever `find` makes of a hover. A finger enters and leaves with every scroll, so it taps instead.
pub fn hover(
    on_gesture: &Callback<Gesture>,
    find: impl Fn(&MouseEvent) -> Option<Position> + 'static,
) -> Callback<PointerEvent> {
    emit_some(on_gesture, move |event: PointerEvent| {
        (event.pointer_type() != "touch").then(|| Gesture::Point(find(&event)))
    })
}

/// A callback that stays equal from render to render, and calls the latest one. Whatever takes it needn't redraw.
#[hook]
pub fn use_steady<T: 'static>(callback: Callback<T>) -> Callback<T> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_callback((), move |value, ()| {
        let callback = latest.borrow().clone();
        callback.emit(value);
    })
}
