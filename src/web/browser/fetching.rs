use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Fetching<T> {
    Awaited,
    Fetched(T),
    /// The callback tries again.
    Failed(Callback<()>),
}

/// Calls `fetch` once `is_wanted` is true. `fetch` returns `None` if it fails.
#[hook]
pub fn use_fetch<T, F>(is_wanted: bool, fetch: fn() -> F) -> Fetching<T>
where
    T: Clone + 'static,
    F: Future<Output = Option<T>> + 'static,
{
    let result = use_state(|| None);
    let is_due = is_wanted && result.is_none();
    use_effect_with((is_due, result.setter()), move |(is_due, result)| {
        if *is_due {
            let result = result.clone();
            spawn_local(async move { result.set(Some(fetch().await)) });
        }
    });
    let on_retry = use_callback(result.setter(), |(), result| result.set(None));
    match Option::clone(&result) {
        None => Fetching::Awaited,
        Some(Some(fetched)) => Fetching::Fetched(fetched),
        Some(None) => Fetching::Failed(on_retry),
    }
}
