//! These programs were written against each release of the library. If one fails, mend the library.

#[rustfmt::skip]
#[allow(clippy::all, reason = "a fixture doesn't change with the linter")]
#[path = "8d69325/api.rs"]
mod api_8d69325;
