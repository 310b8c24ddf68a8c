use yew::prelude::*;

/// This is like [`Callback::reform`], but drops the events for which `choose` returns `None`.
pub fn emit_some<E, T: 'static>(
    callback: &Callback<T>,
    choose: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |event| {
        if let Some(chosen) = choose(event) {
            callback.emit(chosen);
        }
    })
}
